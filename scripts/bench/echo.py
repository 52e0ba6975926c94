"""On the sound server, under a loud echo through a room: does the host ever take its own voice for a reply?

All replies are typed, so whatever it hears is itself. After each game a voice cuts into its reading of the rules,
which shows that it was listening.
"""

import contextlib
import tempfile
import time
from pathlib import Path

from scripts.bench.endurance import line_for
from scripts.rig.live import LiveHost, RoomEcho, sound_server
from scripts.rig.players import said
from scripts.rig.table import speaker_response

GAMES = 10
WAIT = 0.6  # seconds before each reply, for the last of the echo to be heard


def play_to_the_end(host: LiveHost) -> None:
    while (ask := host.next_ask())["event"] != "end":
        time.sleep(WAIT)
        host.type(line_for(host, ask["about"], ask["who"], ask["examples"][0]))
    host.next_ask()


def can_be_cut_short(host: LiveHost) -> bool:
    host.type("rules")
    host.wait_for("say")
    time.sleep(1)
    host.speak(said("Host, take a break."))
    if paused := host.next_ask()["about"] == "paused":
        host.type("host, carry on")
        host.next_ask()
    return bool(paused)


def main() -> None:
    own: list[str] = []
    stopped = 0
    with sound_server() as env, tempfile.TemporaryDirectory() as folder:
        (board := Path(folder, "board.toml")).write_text('spaces = ["who", "what", "where", "end"]')
        game = ("play", "dumb-ass", "--players", "Ann,Bob", "--seed", 1, "--board", board, "--turns", 1)
        with (
            contextlib.closing(RoomEcho(env, speaker_response())),
            contextlib.closing(LiveHost(env, Path(folder), (*game, "--speed", 260))) as host,
        ):
            for _ in range(GAMES):
                seen = len(host.screen)
                play_to_the_end(host)
                own += [line for line in host.screen[seen:].splitlines() if line.startswith("heard")]
                stopped += can_be_cut_short(host)
                host.type("the other game")
    print("| games | times that it heard itself | interruptions that stopped it |\n|--:|--:|--:|")
    print(f"| {GAMES} | {len(own)} | {stopped} of {GAMES} |", *own, sep="\n")


if __name__ == "__main__":
    main()
