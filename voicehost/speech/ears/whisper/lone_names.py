"""A second look at a short sound: is it one of this prompt's names, said alone?

Whisper's score for a text is partly how it sounds and partly how usual it is, so "Laika" loses to "like her".
At a prompt that offers Laika, her rarity is no evidence against her, and is given back.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from voicehost.audio.clips import RATE
from voicehost.language.deciding import WORTH_ASKING
from voicehost.speech.ears.whisper.model import Tokens, Tree, WhisperModel
from voicehost.speech.ears.whisper.search import Search

LONGEST_SOUND = 2.5  # seconds, with the quiet kept around it
LONGEST_NAME = 8  # tokens
# Together these make a fit about the log-odds that the name was said rather than some short remark.
GIVEN_BACK = 0.4  # of the name's rarity. A score is the mean of two, and the hinted one minds rarity little
EVEN = -2.2  # the score, with that given back, at which it is as likely as not
_REMEMBERED = 256  # names


class LoneNames:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        # With no sound at all Whisper can't even finish a word, and "cappuccino" would seem very rare.
        self._hiss = model.encode(np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32), 4)
        self._rarity = lru_cache(_REMEMBERED)(self._surprise)

    def lifts(self, names: Iterable[str]) -> dict[str, float]:
        """What turns each name's score into its fit."""
        return {
            name: GIVEN_BACK * self._rarity(tokens) - EVEN
            for name in names
            if len(tokens := self._tokens(name)) <= LONGEST_NAME
        }

    def best(self, search: Search, lifts: dict[str, float]) -> tuple[str, float]:
        """The name that fits best, and its fit. One that starts too badly to matter is not scored."""
        tried = [name for name in lifts if search.opening(self._tokens(name)) + lifts[name] > WORTH_ASKING]
        scores = search.score([self._tokens(name) for name in tried]) if tried else []
        fits = [(name, score + lifts[name]) for name, score in zip(tried, scores, strict=True)]
        return max(fits, key=lambda pair: pair[1], default=("", -math.inf))

    def _tokens(self, name: str) -> Tokens:
        return self._model.tokens(f" {name}")

    def _surprise(self, name: Tokens) -> float:
        """In nats, how unlikely Whisper finds the name with only a hiss to go by."""
        prompt = self._model.prompt(())
        odds = Tree(self._model, self._hiss).after([prompt + name[:n] for n in range(len(name))])
        return -float(odds[range(len(name)), name].sum())
