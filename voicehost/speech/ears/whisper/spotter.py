"""A second opinion on lone letters and numbers, which are too short for Whisper to be sure of.

It is a small classifier on the encoder's output, trained on synthetic speech by scripts/train/spotter.py.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import soxr

from voicehost.audio.clips import RATE, Audio
from voicehost.language.lexicon import Lexicon
from voicehost.speech.ears.whisper.model import Floats, WhisperModel

PITCHES = (1.0, 1.1, 0.91)  # at which it hears each sound, since no real voice is quite like those it learned
MOST_AGAINST = -3.75  # it has never heard the card's names, so it can't rule them out
# Nats for each letter and number, which are the usual replies; its last class is everything else. It takes a real
# B for D too readily, and a hint that starts with the letters tilts Whisper away from the numbers.
FAVOUR = (2.0, 2.0, 1.5, 0.8, 3.5, 3.5, 3.5, 3.5)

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


class Spotter:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        with np.load(WEIGHTS) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored}

    def vote(self, audio: Audio, lexicon: Lexicon) -> Callable[[str], float]:
        """What to add to the score of each text that the sound might be."""
        takes = [features(self._model, soxr.resample(audio, RATE, RATE / pitch)) for pitch in PITCHES]
        votes = classify(self._weights, np.array(takes))[0].mean(axis=0)
        votes[-1] = max(votes[-1], MOST_AGAINST)
        votes[:-1] += FAVOUR
        answers = (*lexicon.answers.letters, *lexicon.answers.numbers)
        classes = {lexicon.run(word): n for n, spellings in enumerate(answers) for word in spellings}

        def vote(text: str) -> float:
            said = set(lexicon.words(text))
            return float(votes[classes.get(said.pop(), -1) if len(said) == 1 else -1])

        return vote
