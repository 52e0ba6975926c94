"""A second opinion on lone letters and numbers, which are too short for Whisper to be sure of.

It is a pair of small classifiers on the encoder's output, trained by scripts/train/spotter.py.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from voicehost.audio.clips import RATE, Audio
from voicehost.language.deciding import Shape
from voicehost.language.lexicon import Lexicon
from voicehost.speech.ears.whisper.model import Floats, WhisperModel

PITCHES = (1.0, 1.1, 0.91)  # at which it hears each sound, since no real voice is quite like those it learned
CLEAR = -0.15  # a log-probability, which training keeps under -0.03
MOST_AGAINST = -3.75  # it has never heard the card's names, so it can't rule them out
# Nats for each letter and number, which are the usual replies; its last class is everything else. The voters
# take other sounds for C and D too readily, and a hint that starts with the letters tilts Whisper from the numbers.
FAVOUR = (2.6, 2.4, 0.4, 1.0, 2.2, 3.2, 4.4, 3.8)

# In noise the voters make the same mistakes, so a lead there is worth less than it looks.
TRUST_IN_QUIET, TRUST_IN_NOISE = 1.25, 0.65
QUIET = 200  # 46 dB: the voice's peak over the level just before it, in a quiet room
_BEFORE = 2400  # samples at the start of an utterance, which come before the voice

WEIGHTS = Path(__file__).with_name("spotter.npz")
WINDOW = 1.28  # seconds
_LEAD = 0.45  # seconds of the window that come before the loudest moment
_MOMENT = 3200  # samples


def spotted(lexicon: Lexicon) -> list[str]:
    """The letters and numbers as a prompt offers them, in the classifier's order."""
    return [spellings[0] for spellings in (*lexicon.answers.letters, *lexicon.answers.numbers)]


def features(model: WhisperModel, audio: Audio) -> Floats:
    """A row for each 40 ms around the loudest moment."""
    energy = np.cumsum(np.pad(audio, (0, _MOMENT)).astype(np.float64) ** 2)
    loudness = energy[_MOMENT:] - energy[:-_MOMENT]
    start = max(0, int(loudness.argmax() - _LEAD * RATE))
    gain = np.float32(0.1 / (np.sqrt(loudness.max() / _MOMENT) + 1e-9))
    encoded = model.encode(audio[start : start + int(WINDOW * RATE)] * gain, WINDOW)
    return (encoded[::2] + encoded[1::2]) / 2


def trust(audio: Audio) -> float:
    """What to multiply the scores by, once the votes are in."""
    return TRUST_IN_QUIET if np.abs(audio).max() > QUIET * audio[:_BEFORE].std() else TRUST_IN_NOISE


def log_softmax(values: Floats) -> Floats:
    shifted: Floats = values - np.logaddexp.reduce(values, axis=-1, keepdims=True)
    return shifted


def classify(weights: Mapping[str, Floats], rows: Floats) -> tuple[Floats, Floats, Floats]:
    """Each class's log-probability; then, for training, the hidden rows and the attention paid to each."""
    hidden = np.maximum(np.tensordot(rows, weights["hidden"], 1) + weights["offset"], 0)
    attention = np.exp(log_softmax(hidden @ weights["attention"]))
    pooled = (attention[..., None] * hidden).sum(axis=-2)
    return log_softmax(pooled @ weights["classes"] + weights["prior"]), hidden, attention


@dataclass(frozen=True, eq=False)
class Vote:
    lexicon: Lexicon
    votes: Floats
    shape: Shape
    clear: bool  # it is all but sure of one letter or number

    def __call__(self, text: str) -> float:
        """What to add to the score of a text that the sound might be."""
        answers, said = self.lexicon.answers, set(self.lexicon.words(text))
        spelt = enumerate((*answers.letters, *answers.numbers))
        classes = (n for n, spellings in spelt if any(said == {self.lexicon.run(word)} for word in spellings))
        return float(self.votes[next(classes, -1) if len(said) == 1 else -1])


class Spotter:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        with np.load(WEIGHTS) as stored:
            self._heads = [{name: stored[name][n].astype(np.float32) for name in stored} for n in range(2)]

    def vote(self, audio: Audio, lexicon: Lexicon) -> Vote:
        takes = [features(self._model, soxr.resample(audio, RATE, RATE / pitch)) for pitch in PITCHES]
        found = [classify(head, np.array(takes)) for head in self._heads]
        votes, (_, hidden, attention) = np.mean([odds for odds, _, _ in found], axis=(0, 1)), found[-1]
        pooled, is_letter = np.tensordot(attention, hidden, 2), votes.argmax() < len(FAVOUR)
        shape = tuple((pooled / np.linalg.norm(pooled)).tolist()) if is_letter else ()
        clear = bool(is_letter and votes.max() > CLEAR)
        votes[-1] = max(votes[-1], MOST_AGAINST)
        votes[:-1] += FAVOUR
        return Vote(lexicon, votes, shape, clear)
