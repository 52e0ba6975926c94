"""The judge on typed shouts, and on the same shouts in synthetic voices at a noisy table."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle

import numpy as np
import psutil
import soxr
from rapidfuzz import fuzz

from scripts.bench.grammars import reason_grammar
from scripts.bench.shouts import HELD_OUT, SHARED, TUNING, Case, cases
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
    """To save time, the system voice takes only every third card."""
    cards = list(dict.fromkeys(case.card for case in shouts))[:: 3 if voice_name == "system" else 1]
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
    print("| typed shouts | judged by | right ones taken | wrong ones taken |\n|---|---|---|---|")
    for name, shouts in sets.items():
        for label, judging in judgings.items():
            verdicts = [judging(case.card, case.text) for case in shouts]
            print(f"| {name} ({len(shouts)}) | {label} | {_shares(shouts, verdicts)} |")


def _by_kind(shouts: Sequence[Case], judge: Judge) -> None:
    print("\n| held-out shouts | taken | spend the try | baseline takes |\n|---|---|---|---|")
    for kind, right in dict.fromkeys((case.kind, case.right) for case in shouts):
        chosen = [case for case in shouts if case.kind == kind]
        verdicts = [judge.verdict(case.card, case.text) for case in chosen]
        plain = [baseline(case.card, case.text) for case in chosen]
        counts = verdicts.count(Verdict.RIGHT), verdicts.count(Verdict.WRONG), plain.count(Verdict.RIGHT)
        shares = " | ".join(f"{count / len(chosen):.0%}" for count in counts)
        print(f"| {'right' if right else 'wrong'}: {kind} | {shares} |")


def _cost(shouts: Sequence[Case], judge: Judge) -> None:
    """Before anything else has been judged, so that no cache helps."""
    before, began = psutil.Process().memory_info().rss, time.process_time()
    judge.warm()
    loading = time.process_time() - began
    print("| judged by | median ms | slowest ms | loading ms | added MB |\n|---|---|---|---|---|")
    for label, judging, load in (("the judge", judge.verdict, loading), ("baseline", baseline, 0.0)):
        times = []
        for case in shouts:
            began = time.process_time()
            judging(case.card, case.text)
            times.append(1000 * (time.process_time() - began))
        added, before = psutil.Process().memory_info().rss - before, psutil.Process().memory_info().rss
        figures = f"{statistics.median(times):.1f} | {max(times):.0f} | {1000 * load:.0f} | {added / 1e6:.0f}"
        print(f"| {label} | {figures} |")
    print()


def _spoken(shouts: Sequence[Case], judge: Judge) -> None:
    print("\n| held-out shouts | judged by | right ones taken | wrong ones taken |\n|---|---|---|---|")
    listener = Endpointer(open_ears("whisper", locale().accent))
    for name in engines.available():
        chosen = spoken_by(name, shouts)
        sounds = zip(chosen, clips(chosen, name), strict=True)
        heard = {
            "typed": [[case.text] for case in chosen],
            f"synthetic {name} voice, at the table": [
                overheard(listener, c.card, clip) for c, clip in sounds
            ],
        }
        for how, texts in heard.items():
            for label, judging in (("the judge", judge.verdict), ("baseline", baseline)):
                verdicts = [first_try(judging, c.card, each) for c, each in zip(chosen, texts, strict=True)]
                print(f"| {how} ({len(chosen)}) | {label} | {_shares(chosen, verdicts)} |")


def main() -> None:
    supply.get("minilm")
    files = {"shared, tuned on": SHARED, "ours, tuned on": TUNING, "ours, held out": HELD_OUT}
    judge, held_out = locale().judge(Embeddings().similarity), cases(HELD_OUT)
    _cost(held_out, judge)
    _typed({name: cases(path) for name, path in files.items() if path.exists()}, judge)
    _by_kind(held_out, judge)
    if SPEECH.is_dir():
        supply.get("whisper-base")
        _spoken(held_out, judge)
    else:
        print(f"\nSpoken shouts were not measured: the room and its noise are not in {SPEECH}.")


if __name__ == "__main__":
    main()
