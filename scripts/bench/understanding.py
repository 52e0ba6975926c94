"""Loosely worded lines, typed and in a synthetic voice at the table, as `score_utterances.py` classes them.

The scorer's hosts are run in this process, so that the line under test can be timed, or go through the ears.
"""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from importlib import import_module
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from scripts.rig.table import SPEECH, at_table
from voicehost.audio.clips import RATE
from voicehost.cli import main as cli
from voicehost.cli import play
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.dialogue.cues import Cue, Listen
from voicehost.dialogue.events import Event, Spoken, from_line
from voicehost.speech.ears.recognisers import open_ears
from voicehost.speech.models import supply
from voicehost.speech.voices import engines
from voicehost.speech.voices.voice import Voice
from voicehost.stage.endpointer import Endpointer
from voicehost.stage.json_events import as_event
from voicehost.stage.session import Session

SETS = {
    "held-out": Path(__file__).with_name("lines-held-out.jsonl"),
    "tuning": Path(__file__).with_name("lines-tuning.jsonl"),
    "shared": SPEECH.parent / "utterances" / "dev.jsonl",
}
PACES = (160, 175, 190)  # words a minute
_TESTED = "\0"  # before the line under test; the scorer's own replies are typed

Delivery = Callable[[str, Listen], Sequence[Event]]


def typed(line: str, ask: Listen) -> Sequence[Event]:
    return [from_line(line)]


def spoken(voice: Voice) -> Delivery:
    """A signed line is said in a voice that the host knows."""
    listener = Endpointer(open_ears("whisper", locale().accent))
    rng, paces = np.random.default_rng(0), cycle(PACES)

    def deliver(line: str, ask: Listen) -> Sequence[Event]:
        speaker, _, text = line.rpartition(": ")
        audio, rate = voice.speak(text, next(paces))
        heard = listener.hear_clip(at_table(soxr.resample(audio, rate, RATE), rng), ask.grammar)
        return [Spoken(ask.id, each.hearing, speaker or None) for each in heard]

    return deliver


def time_to_understand(line: str, ask: Listen) -> float:
    """In milliseconds of processor time."""
    began = time.process_time()
    ask.grammar.reconsider(line, ask.grammar.match(line))
    return 1000 * (time.process_time() - began)


def classed(scorer: Any, rows: Sequence[dict[str, str]], deliver: Delivery, show: bool) -> str:
    times: list[float] = []

    class Host(scorer.Host):  # type: ignore[misc]
        def __init__(self, *args: object, home: str | None = None) -> None:
            self.home, self.p1 = home or tempfile.mkdtemp(dir=scorer.ROOT), ""
            self.events: list[dict[str, Any]] = []
            self.log: list[tuple[str, str]] = []
            self.session = Session(play.plan(cli.parse([*map(str, args), "--json"])), Path(self.home))
            self.session.warm()
            self.process = argparse.Namespace(wait=self.close)
            self.note(self.session.open())

        def note(self, cues: Sequence[Cue]) -> str:
            events = [event for cue in cues if (event := as_event(cue))]
            self.events += [event for event in events if event["event"] != "say"]
            self.ask: Listen = next((cue for cue in cues if isinstance(cue, Listen)), None) or self.ask
            ended = self.session.host.done
            self.about, self.who = ("end", []) if ended else (str(self.ask.about), list(self.ask.who))
            return " ".join(str(event["text"]) for event in events if event["event"] == "say")

        def say(self, *lines: str) -> str:
            said = ""
            for line in (each for each in lines if self.about != "end"):
                text = line.removeprefix(_TESTED)
                events = (typed if text == line else deliver)(text, self.ask)
                if text != line:
                    times.append(time_to_understand(text, self.ask))
                said = " ".join([self.note(self.session.handle(event)) for event in events])
                heard = " / ".join(event.hearing.text for event in events if isinstance(event, Spoken))
                self.log.append((heard or text, said))
            return said

        def close(self) -> None:
            self.session.close()

    usual, scorer.Host = scorer.Host, Host
    counts: dict[bool, Counter[str]] = {False: Counter(), True: Counter()}
    for row in rows:
        outcome, talk = scorer.judge(row | {"text": _TESTED + row["text"].replace(" // ", f" // {_TESTED}")})
        counts[row["means"] == "none"][outcome] += 1
        if show and outcome != "RIGHT":
            print(outcome, row["moment"], row["means"], row["text"], [(a, b[:90]) for a, b in talk])
    scorer.Host = usual
    host, talk = counts[False], counts[True]
    shares = [n / host.total() for n in (host["RIGHT"], host["RIGHT"] + host["ASKED-BACK"], host["WRONG"])]
    figures = [
        f"{host.total()}",
        *(f"{share:.1%}" for share in shares),
        f"{talk['WRONG']} of {talk.total()}",
        f"{talk['ASKED-BACK'] / talk.total():.1%}",
        f"{statistics.median(times):.0f}, {np.percentile(times, 95):.0f}",
    ]
    return " | ".join(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=SETS, action="append", dest="sets")
    parser.add_argument("--how", choices=("typed", *engines.available()), action="append", dest="hows")
    parser.add_argument("--show", action="store_true", help="print each line that was not right at once")
    args = parser.parse_args()
    for model in ("minilm", "whisper-base"):
        supply.get(model)
    sys.path.append(str(SPEECH.parent / "tools"))
    scorer = import_module("score_utterances")
    print(
        "| lines | how | for the host | right at once | or after a question | wrong | talk acted on "
        "| talk questioned | ms: median, 95th percentile |\n|---|---|--:|--:|--:|--:|--:|--:|--:|"
    )
    for name in args.sets or SETS:
        rows = [json.loads(line) for line in SETS[name].read_text("utf-8").splitlines()]
        for how in args.hows or ["typed", *(engines.available() if name == "held-out" else ())]:
            if how == "typed":
                figures = classed(scorer, rows, typed, args.show)
            else:
                with closing(engines.open_voice(how, locale().accent, all_pronunciations())) as voice:
                    figures = classed(scorer, rows, spoken(voice), args.show)
            print(f"| {name} | {how} | {figures} |", flush=True)
    shutil.rmtree(scorer.ROOT)


if __name__ == "__main__":
    main()
