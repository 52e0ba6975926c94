"""Whole games of Dumb Ass at a party, on the virtual clock: what does a card cost in repeats and questions?

Two people talk throughout, 15 dB below the players, in a real living room's response, and the host's echo is loud.
Letters, yes and no are real people's recordings, and "ready" is synthetic. A third of the answers come early, on the
host's last word, and a third late; in a quarter, another player says something at the same time. Reasons are passed.
"""

import argparse
import itertools
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from scripts.bench.hearing import COFFEES, half
from scripts.rig.host import Event
from scripts.rig.players import said
from scripts.rig.table import SPEECH, in_the_lounge, recordings, speaker_response
from scripts.rig.virtual import VirtualHost, virtual_host
from voicehost.audio.activity import FRAME
from voicehost.audio.clips import Audio, read_clip

PLAYERS = ("Ann", "Bob", "Cy", "Eve")
BOARD = [*["who", "what", "where"] * 2, "end"]
LEVEL = 0.07
TALK, MUTTER = LEVEL / 10 ** (15 / 20), LEVEL / 10 ** (8 / 20)
PATIENCE = 3.5  # seconds that a player waits for the host before saying it again
MOST_TRIES = 4  # and then it is typed


def talk(rng: np.random.Generator) -> Iterator[Audio]:
    files = [row["file"] for row in recordings("sentences") if row["label"] not in COFFEES]
    talkers = [
        np.concatenate(
            [in_the_lounge(read_clip(SPEECH / file), seat, TALK) for file in rng.choice(files, 30)]
        )
        for seat in (1, 2)
    ]
    size = min(map(len, talkers)) // FRAME * FRAME
    return itertools.cycle((talkers[0][:size] + talkers[1][:size]).reshape(-1, FRAME))


class Party:
    def __init__(self, host: VirtualHost, seed: int, tuning: bool) -> None:
        self.host, self.rng, self.counts = host, np.random.default_rng(seed), Counter[str]()
        self._rows = half("letters", tuning) + half("commands", tuning)
        host.room.response, host.background = speaker_response(), talk(self.rng)

    def play(self) -> None:
        ask = self._next_ask()
        while ask.get("about", "again") != "again":
            match ask["about"]:
                case "answer":
                    ask = self._answer(ask["who"], str(self.rng.choice(list("ABCD"))))
                case "ready":
                    ask = self._say("ready")
                case "confirm":  # that the talk drew
                    self.counts["questions"] += 1
                    ask = self._say("no")
                case about:
                    self.host.type(
                        {"reason": "carry on", "paused": "host, carry on"}.get(about, ask["examples"][0])
                    )
                    ask = self._next_ask()
        self.counts["cards"] = sum(event["event"] == "card" for event in self.host.events)

    def _answer(self, who: list[str], letter: str) -> Event:
        start, option = len(self.host.events), self.host.last("card")["options"]["ABCD".index(letter)]
        self.counts["answers"] += 1
        ask = self._say(letter)
        while ask.get("about") == "confirm" or (ask.get("about"), ask.get("who")) == ("answer", who):
            if ask["about"] == "confirm":
                self.counts["questions"] += 1
                ask = self._say("yes" if self.host.last("say")["text"].startswith(f"{option}?") else "no")
            else:
                self.counts["repeats"] += 1
                ask = self._say(letter)
        lines = [event["text"] for event in self.host.events[start:] if event["event"] == "say"]
        self.counts["wrong"] += f"{option}." not in lines
        return ask

    def _say(self, word: str) -> Event:
        """Again and again, until the host reacts."""
        for _ in range(MOST_TRIES):
            self.host.speak(self._voice(word))
            if self.host.wait_for("say", seconds=PATIENCE):
                return self._next_ask()
            self.counts["repeats"] += 1
        self.host.type(word)
        return self._next_ask()

    def _voice(self, word: str) -> Audio:
        files = [row["file"] for row in self._rows if row["label"] == word]
        voice = in_the_lounge(read_clip(SPEECH / self.rng.choice(files)) if files else said(word), 0, LEVEL)
        if self.rng.random() < 1 / 4:
            mutter = in_the_lounge(said("Oh, that's a hard one."), 1, MUTTER)
            voice = np.pad(voice, (0, len(mutter))) + np.pad(mutter, (0, len(voice)))
        return voice

    def _next_ask(self) -> Event:
        """It returns when the player starts to speak: on the last word of a poll, at once, or late."""
        host, manner = self.host, self.rng.choice(("early", "prompt", "late"))
        while manner == "early" and (event := host.wait_for("say", "ask", "end")):
            if event["event"] != "say":
                return event
            if event["text"].rstrip("?") in PLAYERS:
                return {"event": "ask", "about": "answer", "who": [event["text"].rstrip("?")]}
        ask = host.next_ask()
        if host.wait_for("say", seconds=0.3 if manner == "prompt" else self.rng.uniform(2, 5)):
            return self._next_ask()
        return ask


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--show", action="store_true", help="print the games")
    args = parser.parse_args()
    total = Counter[str]()
    for seed in range(args.games):
        with tempfile.TemporaryDirectory() as home:
            (board := Path(home, "board.toml")).write_text(f"spaces = {json.dumps(BOARD)}")
            game = ("play", "dumb-ass", "--players", ",".join(PLAYERS), "--board", board, "--seed", seed)
            with virtual_host(Path(home), *game, "--brief") as host:
                (party := Party(host, seed, args.tuning)).play()
                total += party.counts
                if args.show:
                    print(host.screen)
    print(
        "| cards | answers | repeats a card | questions a card | answers taken wrongly |\n|--:|--:|--:|--:|--:|"
    )
    each = [f"{total[kind] / total['cards']:.1f}" for kind in ("repeats", "questions")]
    print(f"| {total['cards']} | {total['answers']} | {' | '.join(each)} | {total['wrong']} |")


if __name__ == "__main__":
    main()
