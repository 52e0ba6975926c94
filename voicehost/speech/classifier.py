"""The network that tells what a line means. `scripts/train/gist.py` makes its weights.

Each word gets a vector from MiniLM, in its context, and from tables of words and pairs of words. One hidden
layer is pooled over the line to give its label, and read word by word to find new names. It was also trained
without MiniLM, so that it does its best before that model has come.
"""

from collections.abc import Callable, Container, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.language.gist import NUMBER, OPTION, PLAYER, Gist
from voicehost.language.words import Words

Vectors = NDArray[np.float32]
OUTSIDE, NAME_STARTS, NAME_GOES_ON = range(3)
_STAND_INS = {PLAYER: "john", OPTION: "xerxes", NUMBER: "250"}


def readable(words: Words) -> Words:
    return tuple(_STAND_INS.get(word, word) for word in words)


def clues(words: Sequence[str], known: Container[str]) -> list[tuple[str, str, str]]:
    """For each word: itself, and its pairs with the one before and the one after. Rare words are all alike."""
    padded = ["^", *(word if word in known else "?" for word in words), "$"]
    return [(w, f"{a} {w}|", f"|{w} {b}") for a, w, b in zip(padded, padded[1:], padded[2:], strict=False)]


class Network:
    def __init__(self, weights: Path, in_context: Callable[[Words], Vectors | None]) -> None:
        with np.load(weights) as file:
            self._weights = {name: file[name] for name in file}
        self._rows = {clue: n for n, clue in enumerate(self._weights["clues"].item().split("\n"))}
        self._in_context = in_context

    def gist(self, words: Words) -> Gist:
        own = self._weights
        rows = [[self._rows.get(clue, 0) for clue in each] for each in clues(words, self._rows)]
        hidden = own["table"][rows].sum(axis=1, dtype=np.float32) * own["step"] + own["bias"]
        vectors = self._in_context(readable(words))
        hidden += own["bare"] if vectors is None else vectors @ own["mixing"].astype(np.float32)
        hidden = np.maximum(hidden, 0)
        scores = np.concatenate([hidden.max(axis=0), hidden.mean(axis=0)]) @ own["labelling"] + own["prior"]
        odds = np.exp(scores - scores.max())
        names: list[tuple[int, int]] = []
        for n, tag in enumerate((hidden @ own["tagging"]).argmax(axis=1)):
            if words[n] == PLAYER:
                continue
            if tag == NAME_GOES_ON and names and names[-1][1] == n:
                names[-1] = names[-1][0], n + 1
            elif tag != OUTSIDE:
                names.append((n, n + 1))
        return Gist(
            dict(zip(own["labels"].tolist(), (odds / odds.sum()).tolist(), strict=True)), tuple(names)
        )
