"""A voice in numbers: the encoder's embedding, and how its pitch is spread."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from voicehost.speech.prints.encoder import Floats, SpeakerEncoder, unit
from voicehost.speech.prints.frames import Frames

PITCH_SHARE = 0.17  # of a likeness. Pitch outlasts noise and echo, but it rises with excitement.
DISTINCT_PITCH_SHARE = 0.3  # the same, where the embeddings' likeness spreads about twice as widely
USUAL = Path(__file__).with_name("usual.npy")  # the mean embedding, by scripts/train/usual_voice.py


@dataclass(frozen=True, eq=False)
class Sample:
    embedding: Floats  # of unit length
    pitch: Floats  # shares that sum to 1, or all 0 for a whisper
    frames: int  # how much speech it rests on

    def timbre_likeness(self, other: "Sample") -> float:
        return float(self.embedding @ other.embedding)

    def likeness(self, other: "Sample") -> float:
        """Up to 1. Two short clips of one voice come to about 0.73, and a clip and its print to 0.85."""
        return self._with_pitch(other, self.timbre_likeness(other), PITCH_SHARE)

    def distinct_likeness(self, other: "Sample") -> float:
        """In what sets each apart from the usual voice. Unlike the plain likeness, noise hardly raises it."""
        timbre = unit(self.embedding - _usual()) @ unit(other.embedding - _usual())
        return self._with_pitch(other, float(timbre), DISTINCT_PITCH_SHARE)

    def _with_pitch(self, other: "Sample", timbre: float, share: float) -> float:
        return (1 - share) * timbre + share * float(np.sqrt(self.pitch * other.pitch).sum())


@cache
def _usual() -> Floats:
    usual: Floats = np.load(USUAL)
    return usual


def sample(encoder: SpeakerEncoder, clips: Sequence[Frames]) -> list[Sample]:
    embeddings = encoder.embed([clip.levelled() for clip in clips])
    votes = [clip.pitches.sum(axis=0) for clip in clips]
    return [
        Sample(embedding, pitch / max(pitch.sum(), 1e-9), len(clip))
        for clip, embedding, pitch in zip(clips, embeddings, votes, strict=True)
    ]


def blend(samples: Sequence[Sample]) -> Sample:
    weights = np.array([each.frames for each in samples], np.float32)
    weights /= weights.sum()
    return Sample(
        unit(weights @ np.array([each.embedding for each in samples])),
        weights @ np.array([each.pitch for each in samples]),
        sum(each.frames for each in samples),
    )
