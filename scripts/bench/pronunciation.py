"""Each option and name of the built-in decks, spoken alone and recognised among its card's choices.

A first run takes about an hour. Clips and verdicts are kept in the user's cache folder, under a
fingerprint of the code that made them, so after a change to a card or a pronunciation only that is redone.
"""

import argparse
import dbm.dumb
import hashlib
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import platformdirs
import soxr

import voicehost
from scripts.bench.grammars import LEXICON, answer_grammar
from voicehost.audio.clips import RATE, Audio
from voicehost.cli import wiring
from voicehost.decks.nicknames import all_nicknames
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.dialogue.settings import Settings
from voicehost.language.deciding import decide
from voicehost.language.grammar import Matched, Unsure
from voicehost.language.replies import label
from voicehost.speech.ears.recognisers import open_ears
from voicehost.speech.models import supply
from voicehost.speech.voices.engines import available
from voicehost.speech.voices.pronounce import Pronunciations
from voicehost.speech.voices.system import SystemVoice
from voicehost.speech.voices.voice import Voice
from voicehost.stage.endpointer import Endpointer
from voicehost.table.cards import LETTERS, Card

SPEAKING = ("speech/voice_*.py",)
HEARING = (
    "speech/whisper*.*",
    "speech/ears*.py",
    "front/listener.py",
    "language/*.py",
    "audio/*.py",
)
FULL_SCALE = 32767
HISS = 1e-4  # no microphone gives exact zeros

Kept = MutableMapping[str | bytes, bytes]


class Verdict(NamedTuple):
    outcome: str  # what the host would do with it as a reply: at once, confirmed, wrong or missed
    likeliest: (
        bool  # whether it scored best of the card's names, though the host may have taken it for chatter
    )
    heard: str


def fingerprint(patterns: Sequence[str]) -> str:
    package = Path(voicehost.__file__).parent
    files = sorted(file for pattern in patterns for file in package.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def cards() -> list[Card]:
    """Shuffled, so that the misses printed early in a run are a fair sample."""
    deck: list[Card] = [*wiring.stock().cards("dumb-ass"), *wiring.stock().cards("marry-date-dump")]
    random.Random(0).shuffle(deck)
    return deck


def voice_with(name: str, pronunciations: Pronunciations) -> Voice:
    if name == "system":
        return SystemVoice(wiring.locale().accent, pronunciations)
    from voicehost.speech.voices.piper import PiperVoice

    return PiperVoice(supply.get("piper"), wiring.locale().accent, pronunciations)


def clip(voice: Voice, text: str, key: str, clips: Kept) -> Audio:
    if key not in clips:
        audio, rate = voice.speak(text, Settings().speed)
        clips[key] = (soxr.resample(audio, rate, RATE).clip(-1, 1) * FULL_SCALE).astype(np.int16).tobytes()
    audio = np.pad(np.frombuffer(clips[key], np.int16) / FULL_SCALE, RATE // 3)
    return (audio + np.random.default_rng(0).normal(0, HISS, len(audio))).astype(np.float32)


def recognised(listener: Endpointer, audio: Audio, options: Sequence[str], letter: str) -> Verdict:
    grammar = answer_grammar(options, nicknames=all_nicknames())
    hearings = [utterance.hearing for utterance in listener.hear_clip(audio, grammar)]
    text = " ".join(hearing.text for hearing in hearings)
    scores = sorted((pair for hearing in hearings for pair in hearing.scores), key=lambda pair: -pair[1])
    named = {LEXICON.words(option): LETTERS[place] for place, option in enumerate(options)}
    likeliest = (
        next((named[LEXICON.words(said)] for said, _ in scores if LEXICON.words(said) in named), None)
        == letter
    )
    for hearing in hearings:
        match decide(grammar, hearing):
            case Matched(meaning):
                return Verdict("at once" if label(meaning) == letter else "wrong", likeliest, text)
            case Unsure(meaning) if label(meaning) == letter:
                return Verdict("confirmed", likeliest, text)
    return Verdict("missed", likeliest, text)


def round_trips(
    name: str, pronunciations: Pronunciations, listener: Endpointer, clips: Kept, verdicts: Kept
) -> Iterator[tuple[str, Verdict]]:
    hearing = fingerprint(HEARING)
    with closing(voice_with(name, pronunciations)) as voice:
        for card in cards():
            for letter, option in zip(LETTERS, card.options, strict=False):
                text = f"{option}."
                spoken = (
                    list(pronunciations.pieces(text, wiring.locale().accent))
                    if name == "piper"
                    else pronunciations.respelt(text, wiring.locale().accent)
                )
                said = repr((Settings().speed, spoken))
                if (key := repr((hearing, said, card.options))) not in verdicts:
                    verdict = recognised(listener, clip(voice, text, said, clips), card.options, letter)
                    verdicts[key] = json.dumps(verdict).encode()
                yield option, Verdict(*json.loads(verdicts[key]))


def row(verdicts: Sequence[Verdict]) -> str:
    counts = Counter(verdict.outcome for verdict in verdicts)
    right = counts["at once"] + counts["confirmed"]
    shares = (right, counts["at once"], counts["wrong"], sum(verdict.likeliest for verdict in verdicts))
    return " | ".join([str(len(verdicts)), *(f"{share / len(verdicts):.1%}" for share in shares)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voices", nargs="+", choices=available(), default=available())
    voices = parser.parse_args().voices
    listener = Endpointer(open_ears("whisper", wiring.locale().accent))
    cache = platformdirs.user_cache_path("voicehost", False, ensure_exists=True)
    print("| voice | pronunciations | clips | right | at once | silently wrong | likeliest of the names |")
    print("|---|---|---|---|---|---|---|")
    for name in voices:
        stem = cache / f"{name}-{fingerprint(SPEAKING)}"
        with dbm.dumb.open(f"{stem}-clips") as clips, dbm.dumb.open(f"{stem}-verdicts") as kept:
            for title, pronunciations in (
                ("ours", Pronunciations(all_pronunciations())),
                ("none", Pronunciations()),
            ):
                verdicts = []
                for option, verdict in round_trips(name, pronunciations, listener, clips, kept):
                    verdicts.append(verdict)
                    if title == "ours" and verdict.outcome in ("wrong", "missed"):
                        print(f"{name}, clip {len(verdicts)}: {option}: {verdict}", file=sys.stderr)
                print(f"| {name} | {title} | {row(verdicts)} |", flush=True)


if __name__ == "__main__":
    main()
