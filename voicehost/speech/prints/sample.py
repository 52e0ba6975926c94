"""A voice in numbers: the encoder's embedding, and how its pitch is spread."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicehost.speech.prints.encoder import Floats, SpeakerEncoder, unit
from voicehost.speech.prints.frames import Frames

PITCH_SHARE = 0.17  # of a likeness. Pitch outlasts noise and echo, but it rises with excitement.


@dataclass(frozen=True, eq=False)
class Sample:
    embedding: Floats  # of unit length
    pitch: Floats  # shares that sum to 1, or all 0 for a whisper
    frames: int  # how much speech it rests on

    def timbre_likeness(self, other: "Sample") -> float:
        return float(self.embedding @ other.embedding)

    def likeness(self, other: "Sample") -> float:
        """Up to 1. Two short clips of one voice come to about 0.73, and a clip and its print to 0.85."""
        shared_pitch = float(np.sqrt(self.pitch * other.pitch).sum())
        return (1 - PITCH_SHARE) * self.timbre_likeness(other) + PITCH_SHARE * shared_pitch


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
