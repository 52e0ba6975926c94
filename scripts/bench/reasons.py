"""The judge on typed shouts, and on the same shouts in synthetic voices at a noisy table."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle, groupby

import numpy as np
import psutil
import soxr
from rapidfuzz import fuzz

from scripts.bench.grammars import reason_grammar
from scripts.bench.shouts import BLIND_HELD_OUT, BLIND_TUNING, HELD_OUT, SHARED, TUNING, Case, cases
from scripts.rig.table import SPEECH, at_table
from voicehost.audio.clips import RATE, Audio
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.language.deciding import decide
from voicehost.language.grammar import Matched, Unsure
from voicehost.language.judging.judge import Judge, Verdict, likely_words
from voicehost.language.meanings import Shout
from voicehost.language.replies import Prompt
from voicehost.speech.ears.recognisers import open_ears
from voicehost.speech.embeddings import Embeddings
from voicehost.speech.models import supply
from voicehost.speech.voices import engines
from voicehost.stage.endpointer import Endpointer
from voicehost.table.cards import Question

Judging = Callable[[Question, str], Verdict]

PLAYERS = ("Ann", "Bob", "Carmen", "Dmitri")
PACES = (160, 175, 190)  # words a minute
BLIND_COLUMNS = (
    "| right ones taken | other true reasons taken | near misses taken | plainly wrong ones taken "
    "| put to the table | talk that counts as a try |\n|---|---|---|---|---|---|---|"
)


def baseline(card: Question, shout: str) -> Verdict:
    near = any(fuzz.partial_ratio(phrase.lower(), shout.lower()) >= 80 for phrase in card.odd + card.others)
    return Verdict.RIGHT if near else Verdict.WRONG


def race_grammar(card: Question) -> Prompt:
    """As live play builds it."""
    return reason_grammar(card.options, PLAYERS, likely_words(card))


def clips(spoken: Sequence[Case], voice_name: str) -> Iterator[Audio]:
    rng = np.random.default_rng(0)
    with closing(engines.open_voice(voice_name, locale().accent, all_pronunciations())) as voice:
        for case, pace in zip(spoken, cycle(PACES)):
            audio, rate = voice.speak(case.text, pace)
            yield at_table(soxr.resample(audio, rate, RATE), rng)


def overheard(listener: Endpointer, card: Question, clip: Audio) -> list[str]:
    """The texts that live play would hand to the judge."""
    grammar = race_grammar(card)
    replies = (decide(grammar, utterance.hearing) for utterance in listener.hear_clip(clip, grammar))
    return [text for reply in replies if (text := _shouted(reply))]


def spoken_by(voice_name: str, shouts: Sequence[Case]) -> list[Case]:
    """To save time Piper takes every second card, and the system voice every fourth."""
    cards = list(dict.fromkeys(case.card for case in shouts))[:: 4 if voice_name == "system" else 2]
    return [case for case in shouts if case.card in cards]


def _shouted(reply: object) -> str:
    match reply:
        case Matched(Shout(text)) | Unsure(Shout(text)):
            return text
    return ""


def first_try(judging: Judging, card: Question, texts: Sequence[str]) -> Verdict:
    verdicts = (judging(card, text) for text in texts)
    return next((verdict for verdict in verdicts if verdict is not Verdict.CHATTER), Verdict.CHATTER)


def _shares(shouts: Sequence[Case], verdicts: Sequence[Verdict]) -> str:
    pairs = list(zip(shouts, verdicts, strict=True))
    taken = ([v is Verdict.RIGHT for case, v in pairs if case.right is truth] for truth in (True, False))
    return " | ".join(f"{statistics.fmean(each):.1%}" for each in taken)


def _typed(sets: dict[str, list[Case]], judge: Judge) -> None:
    judgings: dict[str, Judging] = {
        "the judge": judge.verdict,
        "without the embedding model": locale().judge().verdict,
        "cards with a reason alone": lambda card, text: judge.verdict(replace(card, others=(), odd=()), text),
        "baseline: `partial_ratio` ≥ 80": baseline,
    }
    print("| older shouts, typed | judged by | right ones taken | wrong ones taken |\n|---|---|---|---|")
    for name, shouts in sets.items():
        for label, judging in judgings.items():
            verdicts = [judging(case.card, case.text) for case in shouts]
            print(f"| {name} ({len(shouts)}) | {label} | {_shares(shouts, verdicts)} |")


def _blind_row(label: str, shouts: Sequence[Case], verdicts: Sequence[Verdict]) -> None:
    def share(chosen: Callable[[Case], bool], *counted: Verdict) -> str:
        return f"{statistics.fmean(v in counted for c, v in zip(shouts, verdicts, strict=True) if chosen(c)):.1%}"

    shares = (
        share(lambda case: case.right, Verdict.RIGHT),
        *(share(_of_kind(kind), Verdict.RIGHT) for kind in ("other-true", "near-miss", "wrong")),
        share(lambda case: True, Verdict.UNSURE),
        share(_of_kind("talk"), Verdict.RIGHT, Verdict.WRONG, Verdict.UNSURE),
    )
    print(f"| {label} ({len(shouts)}) | {' | '.join(shares)} |")


def _of_kind(kind: str) -> Callable[[Case], bool]:
    return lambda case: case.kind == kind


def _blind(tuning: Sequence[Case], held_out: Sequence[Case], judge: Judge) -> None:
    def keys_only(card: Question, text: str) -> Verdict:
        bare = replace(card, also_others=(), also_odd=(), slang_others=(), slang_odd=(), near_misses=())
        return judge.verdict(bare, text)

    rows: dict[str, tuple[Sequence[Case], Judging]] = {
        "tuned on": (tuning, judge.verdict),
        "held out": (held_out, judge.verdict),
        "held out, without the embedding model": (held_out, locale().judge().verdict),
        "held out, without the five further columns": (held_out, keys_only),
        "held out, baseline: `partial_ratio` ≥ 80": (held_out, baseline),
    }
    print(f"| blind shouts, typed {BLIND_COLUMNS}")
    for label, (shouts, judging) in rows.items():
        _blind_row(label, shouts, [judging(case.card, case.text) for case in shouts])
    print()


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def _cost(shouts: Sequence[Case], judge: Judge) -> None:
    """Before anything else has been judged, so that no cache helps. Cards are prepared as in a spoken game."""
    before = psutil.Process().memory_info().rss
    times: dict[str, list[float]] = {"loading the model": [_milliseconds(judge.warm)]}
    for card, its_shouts in groupby(shouts, lambda case: case.card):
        times.setdefault("preparing a card", []).append(_milliseconds(partial(judge.prepare, card)))
        each = [_milliseconds(partial(judge.verdict, card, case.text)) for case in its_shouts]
        times.setdefault("a shout", []).extend(each)
    print("| CPU ms | median | 95th percentile | slowest |\n|---|---|---|---|")
    for label, taken in times.items():
        print(f"| {label} | {' | '.join(f'{ms:.1f}' for ms in np.percentile(taken, (50, 95, 100)))} |")
    print(f"\nThe judge adds {(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB.\n")


def _spoken(shouts: Sequence[Case], judge: Judge) -> None:
    print(f"\n| blind shouts, held out {BLIND_COLUMNS}")
    listener = Endpointer(open_ears("whisper", locale().accent))
    for name in engines.available():
        chosen = spoken_by(name, shouts)
        _blind_row("typed", chosen, [judge.verdict(case.card, case.text) for case in chosen])
        sounds = zip(chosen, clips(chosen, name), strict=True)
        verdicts = [first_try(judge.verdict, c.card, overheard(listener, c.card, clip)) for c, clip in sounds]
        _blind_row(f"synthetic {name} voice, at the table", chosen, verdicts)


def main() -> None:
    supply.get("minilm")
    files = {"shared, tuned on": SHARED, "ours, tuned on": TUNING, "ours, held out": HELD_OUT}
    judge, held_out = locale().judge(Embeddings().similarity), cases(BLIND_HELD_OUT)
    _cost(held_out, judge)
    _blind(cases(BLIND_TUNING), held_out, judge)
    _typed({name: cases(path) for name, path in files.items() if path.exists()}, judge)
    if SPEECH.is_dir():
        supply.get("whisper-base")
        _spoken(held_out, judge)
    else:
        print(f"\nSpoken shouts were not measured: the room and its noise are not in {SPEECH}.")


if __name__ == "__main__":
    main()
