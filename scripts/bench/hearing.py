"""How often a reply is heard right: ours, beside Whisper's free text.

Real speakers are split in two. Thresholds were chosen on one half, and the other is reported; `--tuning`
shows the first instead. The rest is synthetic speech about the built-in cards.
"""

import argparse
import random
import re
import statistics
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np
import soxr

from scripts.bench.baseline import BaselineEndpointer
from scripts.bench.grammars import HEADINGS, LEXICON, answer_grammar, menu_grammar, ranking_grammar
from scripts.rig.table import SPEECH, at_table, close_up, recordings
from voicehost.audio.clips import RATE, Audio, read_clip
from voicehost.cli import wiring
from voicehost.decks.nicknames import all_nicknames
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.language.deciding import decide
from voicehost.language.grammar import Grammar, Matched, Unsure
from voicehost.language.menus import Menu
from voicehost.language.replies import Prompt
from voicehost.speech.ears.recognisers import EARS, open_ears
from voicehost.speech.voices.engines import available, open_voice
from voicehost.stage.endpointer import Endpointer

COFFEES = ("americano", "cappuccino", "espresso", "latte")
PLAYERS = (
    "Ann",
    "Bob",
    "Priya",
    "Mohammed",
    "Siobhan",
    "Kenji",
    "Lucy",
    "Tom",
    "Olga",
    "Diego",
    "Grace",
    "Femi",
)
REMARKS = """
    Good grief. Watch it. Nearly. Rubbish. Well played. Not fair. Any cake? Lights out. Who knew? Stay there.
    Naturally. Budge up. Coming! How odd. My knee. Delicious. Later on. Oh, bother. Fancy that. Mind the cat.
"""
SYNTHETIC_CLIPS = 80
WPM = 170
CONDITIONS = {"clean": close_up, "table": at_table}


@dataclass(frozen=True)
class Case:
    voice: Audio
    grammar: Grammar
    meant: Hashable  # None for chatter


def typed(voice: Audio, grammar: Grammar, text: str) -> Case:
    """Speech should mean what its words mean when they are typed."""
    heard = grammar.match(text)
    return Case(voice, grammar, heard.meaning if isinstance(heard, Matched) else None)


def half(kind: str, tuning: bool) -> list[dict[str, str]]:
    rows = recordings(kind)
    if kind == "sentences":  # their speakers are not named
        return rows[0 if tuning else 1 :: 2]
    if kind == "numbers":
        return [row for row in rows if (row["speaker"] != "jackson") == tuning]
    speakers = sorted(
        {row["speaker"] for each in ("letters", "commands", "voices") for row in recordings(each)}
    )
    return [row for row in rows if row["speaker"] in speakers[0 if tuning else 1 :: 2]]


def real(kind: str, labels: tuple[str, ...], grammar: Grammar, tuning: bool) -> Iterator[Case]:
    for row in half(kind, tuning):
        if not labels or row["label"] in labels:
            yield typed(read_clip(SPEECH / row["file"]), grammar, row["label"])


def chatter(tuning: bool) -> Iterator[Case]:
    grammar = answer_grammar(COFFEES)
    talk = [
        read_clip(SPEECH / row["file"]) for row in half("sentences", tuning) if row["label"] not in COFFEES
    ]
    return (Case(voice, grammar, None) for voice in [*talk, *[np.zeros(2 * RATE, np.float32)] * 10])


def option_name(rng: random.Random) -> tuple[Grammar, str]:
    options = rng.choice(wiring.stock().cards("dumb-ass")).options
    wording = rng.choice(["{}.", "{}.", "I think it's {}.", "I'll go with {}."])
    return answer_grammar(options, nicknames=all_nicknames()), wording.format(rng.choice(options))


def remark(rng: random.Random) -> tuple[Grammar, str]:
    """Chatter as short as a reply, which is the hardest kind to ignore."""
    options = rng.choice(wiring.stock().cards("dumb-ass")).options
    return answer_grammar(options, nicknames=all_nicknames()), rng.choice(re.findall(r"\w[^.?!]*.", REMARKS))


def ranking(rng: random.Random) -> tuple[Grammar, str]:
    names, group = rng.choice(wiring.stock().cards("marry-date-dump")).options, rng.choice(list(HEADINGS))
    parts = [
        f"{heading} {name}" for heading, name in zip(HEADINGS[group].names, rng.sample(names, 3), strict=True)
    ]
    return ranking_grammar(names, group, nicknames=all_nicknames()), f"{', '.join(parts)}."


def player_name(rng: random.Random) -> tuple[Grammar, str]:
    players = rng.sample(PLAYERS, 5)
    return menu_grammar({name: [name] for name in players}, players), f"{rng.choice(players)}."


def synthetic(reply: Callable[[random.Random], tuple[Grammar, str]], tuning: bool) -> Iterator[Case]:
    rng = random.Random(tuning)
    with closing(open_voice(available()[0], wiring.locale().accent, all_pronunciations())) as voice:
        for _ in range(SYNTHETIC_CLIPS):
            grammar, text = reply(rng)
            sound, rate = voice.speak(text, WPM)
            # Played faster or slower, one voice stands for larger and smaller people.
            yield typed(soxr.resample(sound, rate * rng.uniform(0.8, 1.1), RATE), grammar, text)


_CARD = answer_grammar(COFFEES)
SETS: dict[str, Callable[[bool], Iterator[Case]]] = {
    "letters": partial(real, "letters", (), _CARD),
    "numbers": partial(real, "numbers", (), _CARD),
    "commands": partial(real, "commands", ("repeat", "help", "stop"), _CARD),
    "yes-no": partial(
        real, "commands", ("yes", "no"), Prompt(LEXICON, (Menu(LEXICON, LEXICON.menus.yes_no),))
    ),
    "sentences": partial(real, "sentences", COFFEES, _CARD),
    "chatter": chatter,
    "synthetic-options": partial(synthetic, option_name),
    "synthetic-remarks": partial(synthetic, remark),
    "synthetic-rankings": partial(synthetic, ranking),
    "synthetic-players": partial(synthetic, player_name),
}


def outcome(listener: Endpointer | BaselineEndpointer, audio: Audio, case: Case) -> str:
    for utterance in listener.hear_clip(audio, case.grammar):
        match decide(case.grammar, utterance.hearing):
            case Matched(meaning):
                return "at once" if meaning == case.meant else "wrong"
            case Unsure(best):
                return "confirmed" if best == case.meant else "asked"
    return "at once" if case.meant is None else "missed"


def row(listener: Endpointer | BaselineEndpointer, clips: list[Audio], cases: list[Case]) -> str:
    outcomes, times = [], []
    for audio, case in zip(clips, cases, strict=True):
        began = time.process_time()
        outcomes.append(outcome(listener, audio, case))
        times.append(time.process_time() - began)
    shares = [f"{outcomes.count(kind) / len(cases):.1%}" for kind in ("at once", "confirmed", "wrong")]
    return " | ".join([*shares, f"{statistics.median(times) * 1000:.0f}"])


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=CONDITIONS)
    parser.add_argument("--ears", choices=EARS, default="whisper")
    parser.add_argument("--tuning", action="store_true")
    args = parser.parse_args(arguments)
    listeners: dict[str, Endpointer | BaselineEndpointer] = {
        "ours": Endpointer(open_ears(args.ears, wiring.locale().accent)),
        "free text": BaselineEndpointer(),
    }
    print(
        "| set | condition | clips | heard by | right at once | after confirming | silently wrong | CPU ms a clip |"
    )
    print("|---|---|--:|---|--:|--:|--:|--:|")
    for name in args.sets:
        cases = list(SETS[name](args.tuning))
        for condition in args.conditions:
            rng = np.random.default_rng(0)
            clips = [CONDITIONS[condition](case.voice, rng) for case in cases]
            for who, listener in listeners.items():
                print(
                    f"| {name} | {condition} | {len(cases)} | {who} | {row(listener, clips, cases)} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
