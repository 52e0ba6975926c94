"""On the sound server: memory over ten spoken games, the load while waiting, and ten minutes of chatter."""

import contextlib
import itertools
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import numpy as np
import psutil

from scripts.rig import players, table
from scripts.rig.live import LiveHost, sound_server
from scripts.rig.players import synthetic
from voicehost.audio.clips import RATE, read_clip
from voicehost.cli import wiring
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.speech.voices.engines import available, open_voice

GAMES = 10
WAIT_SECONDS = 20
CHATTER_SECONDS = 600
_GAME_EVENTS = ("turn", "card", "roll", "bonus", "standing", "rewind", "end")


def family(host: LiveHost) -> list[psutil.Process]:
    """The host's sound devices and system voice are in child processes, which count too."""
    process = psutil.Process(host.process.pid)
    return [process, *process.children(recursive=True)]


def megabytes(host: LiveHost) -> int:
    return int(sum(process.memory_info().rss for process in family(host))) >> 20


def load(host: LiveHost, meanwhile: Callable[[], None]) -> float:
    def used() -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in family(host)))

    began, before = time.monotonic(), used()
    meanwhile()
    return (used() - before) / (time.monotonic() - began)


def line_for(host: LiveHost, about: str, who: list[str], example: str) -> str:
    if about in ("answer", "reason"):
        card = next(card for card in wiring.stock().cards("dumb-ass") if card.id == host.last("card")["id"])
        return card.options[card.answer] if about == "answer" else f"{who[0]}. {card.reason}"
    if about == "confirm" and host.last("say")["text"].startswith("Did you"):  # no command was given
        return "no"
    return {"again": "the other game", "confirm": "yes"}.get(about, example)


def ten_games(host: LiveHost) -> list[int]:
    """Answers, reasons and rankings are spoken by a synthetic voice. The rest, and what goes unheard, is typed."""
    voice = open_voice(available()[0], wiring.locale().accent, all_pronunciations())
    memory: list[int] = []
    while len(memory) < GAMES:
        ask = host.next_ask()
        if ask["event"] == "end":
            memory.append(megabytes(host))
            continue
        line = line_for(host, ask["about"], ask["who"], ask["examples"][0])
        if spoken := ask["about"] in ("answer", "reason", "ranking"):
            host.speak(synthetic(voice, line))
        if not (spoken and host.wait_for("say", "bonus", seconds=4)):
            host.type("carry on" if ask["about"] == "reason" else line)
    voice.close()
    return memory


def chatter(host: LiveHost) -> None:
    end = time.monotonic() + CHATTER_SECONDS
    for audio in itertools.takewhile(lambda _: time.monotonic() < end, players.chatter()):
        host.speak(audio)


@contextlib.contextmanager
def hosting(*arguments: object) -> Iterator[LiveHost]:
    with sound_server(40) as env, tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board.toml")
        board.write_text('spaces = ["who", "what", "where", "end"]')
        game = ["play", "dumb-ass", "--seed", "1", "--board", board, "--turns", "1", *arguments]
        with contextlib.closing(LiveHost(env, Path(folder), game)) as host:
            yield host


def evening() -> list[str]:
    with hosting("--players", "Ann,Bob", "--speed", "400", "--brief") as host:
        return [f"memory after each of ten games, MB | {', '.join(map(str, ten_games(host)))}"]


def waiting() -> list[str]:
    with hosting("--players", "Ann,Bob,Cy") as host:
        host.type("Ann")
        host.type("ready")
        while host.next_ask()["about"] != "answer":
            pass
        time.sleep(5)  # the likely replies are synthesised first, which is not waiting
        kitchen = read_clip(table.SPEECH / "kitchen.flac")[: WAIT_SECONDS * RATE]
        kitchen *= np.float32(0.02 / table.loudest(kitchen))
        noisy, silent = load(host, lambda: host.speak(kitchen)), load(host, lambda: time.sleep(10))
        host.type("host, carry on")
        host.wait_for("none", seconds=6)
        start = len(host.events)
        busy = load(host, lambda: chatter(host))
        host.wait_for("none", seconds=3)
        kinds = [event["event"] for event in host.events[start:]]
        remarks = players.remarks(host.events[start:])
        return [
            f"share of a core while waiting, in silence and in kitchen noise | {silent:.1%}, {noisy:.1%}",
            f"ten minutes of chatter at a prompt: remarks by the host | {remarks}",
            f"changes to the game | {sum(kind in _GAME_EVENTS for kind in kinds)}",
            f"share of a core meanwhile, and memory afterwards | {busy:.0%}, {megabytes(host)} MB",
        ]


def main() -> None:
    print("| measure | figure |\n|---|---|")
    with ThreadPoolExecutor(2) as pool:
        for part in as_completed([pool.submit(evening), pool.submit(waiting)]):
            print(*(f"| {row} |" for row in part.result()), sep="\n", flush=True)


if __name__ == "__main__":
    main()
