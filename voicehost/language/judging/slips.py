"""How easily a recogniser writes one run of words for another: "cone and oil" for "Conan Doyle"."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from rapidfuzz.distance import Levenshtein

from voicehost.language.words import Words


class Slips:
    def __init__(
        self, respellings: Sequence[tuple[str, str]], faint: str, neighbours: Sequence[tuple[float, str]]
    ) -> None:
        self._respellings = [(re.compile(spelling), sound) for spelling, sound in respellings]
        self._faint = faint
        self._neighbours = {
            frozenset(pair): cost
            for cost, groups in neighbours
            for group in groups.split()
            for pair in combinations(group, 2)
        }
        self._word_sounds = lru_cache(8192)(self._respelt)
        self.sounds = lru_cache(8192)(self._sounds)
        self.cost = lru_cache(16384)(self._cost)

    def _respelt(self, word: str) -> str:
        for spelling, sound in self._respellings:
            word = spelling.sub(sound, word)
        return word

    def _sounds(self, run: Words) -> str:
        return re.sub(r"(.)\1+", r"\1", "".join(map(self._word_sounds, run)))

    def _gap(self, sound: str) -> float:
        return 0.5 if sound in self._faint else 0.9

    def _cost(self, heard: str, meant: str) -> float:
        """Of hearing these sounds for those, for each sound meant: 0 when the same, 1 when unrelated."""
        if not meant or Levenshtein.normalized_distance(heard, meant) > 0.6:
            return 1.0
        gap, row = self._gap, [0.0]
        for sound in meant:
            row.append(row[-1] + gap(sound))
        for got in heard:
            above, row = row, [row[0] + gap(got)]
            for n, sound in enumerate(meant):
                swap = 0.0 if got == sound else self._neighbours.get(frozenset((got, sound)), 1.1)
                row.append(min(above[n] + swap, above[n + 1] + gap(got), row[n] + gap(sound)))
        return min(1.0, row[-1] / len(meant))
