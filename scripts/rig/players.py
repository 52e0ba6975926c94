"""Players for a spoken game: real people's recordings, and a synthetic voice for the rest."""

import itertools
import random
from collections.abc import Iterator
from functools import cache

import numpy as np
import soxr

from scripts.rig import table
from scripts.rig.host import Driven, Event
from voicehost.audio.clips import RATE, Audio, read_clip
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.speech.voices.engines import available, open_voice
from voicehost.speech.voices.voice import Voice

QUICKLY = ("--speed", 380, "--race-seconds", 4)
_REACTS_WITHIN = 15  # seconds; even on a busy machine, or a second attempt would answer the next question


def synthetic(voice: Voice, text: str) -> Audio:
    audio, rate = voice.speak(text, 170)
    return np.asarray(soxr.resample(audio, rate, RATE) * 0.5, np.float32)


@cache
def _voice() -> Voice:
    return open_voice(available()[0], locale().accent, all_pronunciations())


@cache
def said(text: str) -> Audio:
    return synthetic(_voice(), text)


def real_people(kind: str, label: str) -> Iterator[Audio]:
    """An endless round of the recordings of one letter or command."""
    files = [row["file"] for row in table.recordings(kind) if row["label"] == label]
    random.Random(0).shuffle(files)
    clips = (read_clip(table.SPEECH / file) for file in files)
    return itertools.cycle(np.float32(0.1 / table.loudest(clip)) * clip for clip in clips)


def chatter() -> Iterator[Audio]:
    """Real people's coffee orders at the table, over kitchen noise, without end."""
    rng = np.random.default_rng(0)
    for row in itertools.cycle(table.recordings("sentences")):
        yield table.at_table(read_clip(table.SPEECH / row["file"]), rng)


def remarks(events: list[Event]) -> int:
    """How often the host spoke up."""
    return sum(kind == "say" for kind, _ in itertools.groupby(event["event"] for event in events))


def thrice(text: str) -> tuple[str, ...]:
    return text, f"{text} please.", f"Okay, {text}"


def reply(host: Driven, *attempts: Audio | str) -> Event:
    """Say each in turn, as a person would, until the host reacts; then wait for its next question."""
    for attempt in attempts:
        host.speak(said(attempt) if isinstance(attempt, str) else attempt)
        if host.wait_for("say", "turn", "roll", "card", "bonus", seconds=_REACTS_WITHIN):
            return host.next_ask()
    raise AssertionError(f"the host never reacted:\n{host.screen[-3000:]}")
