"""Words as the ears compare them where numbers matter: each number is one word, however it was said or written."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import combinations

from voicehost.language.numerals import Numerals
from voicehost.language.words import Words, words

SMALL = 20  # numbers up to here are kept as words, as `Lexicon.words` has them
_LONGEST_PART = 5  # words
_PAUSE = re.compile(r"[,;:.!?]")
_DIGITS = re.compile(r"[0-9]{1,15}")


class Figures:
    def __init__(self, numerals: Numerals) -> None:
        self._numerals = numerals
        self.measures, self.links = frozenset(words(numerals.measures)), frozenset(words(numerals.links))
        self._sign = re.compile(numerals.signs)
        # Each word's value, and the ending that its number takes in digits.
        self._values: dict[str, tuple[int, str]] = {}
        self._small: dict[str, str] = {}
        for n, cardinal, ordinal in numerals.values:
            for word, ending, has_plural in ((cardinal, "", n >= 2), (ordinal, numerals.nth, n >= 3)):
                (word,) = words(word)
                self._values[word] = n, ending
                if has_plural:
                    self._values[numerals.plural(word)] = n, numerals.plural(ending)
                if n <= SMALL:
                    self._small[f"{n}{ending}"] = word
        self.words = lru_cache(1024)(self._words)
        self.are_in = lru_cache(1024)(self._are_in)

    def is_number(self, word: str) -> bool:
        return word[0].isdigit() or word in self._values

    def is_figure(self, word: str) -> bool:
        """A number or a sign."""
        return self.is_number(word) or bool(self._sign.fullmatch(word))

    def among(self, said: Words) -> Words:
        return tuple(filter(self.is_figure, said))

    def whole_numbers(self, said: Words) -> list[int | None]:
        """For each number or other word: "350", "three hundred and fifty" and "three fifty" are the same."""
        return [int(word) if _DIGITS.fullmatch(word) else None for word in self._in_digits(said).split()]

    def ways(self, option: str) -> list[Words]:
        """The other ways in which people say it, the host's own first."""
        numerals, own = self._numerals, self.words(option)
        texts = option, self._in_digits(self._plain(option))
        changed = {numerals.rewritten(text, (rule,)): None for rule in numerals.ways for text in texts}
        others = (numerals.spoken(option), option.lower(), *changed)
        return [way for way in dict.fromkeys(map(self.words, others)) if way and way != own]

    def parts(self, said: Words) -> Iterator[Words]:
        """Its short stretches that hold a number. A sign stays with its number: "minus forty", "three quarters"."""
        pairs = ((n, said[max(0, n - 1) : n + 1]) for n in range(len(said) + 1))
        cuts = [n for n, pair in pairs if len(self.among(pair)) < 2 or all(map(self.is_number, pair))]
        for part in (said[start:end] for start, end in combinations(cuts, 2) if end - start <= _LONGEST_PART):
            if any(map(self.is_number, part)) and self.links.isdisjoint((part[0], part[-1])):
                yield part

    def _are_in(self, name: str) -> bool:
        return any(map(self.is_figure, words(self._numerals.heard(name))))

    def _words(self, text: str) -> Words:
        said = self._in_digits(self._plain(text)).split()
        return tuple(self._small.get(word, word) for word in said)

    def _plain(self, text: str) -> Words:
        clauses = filter(None, map(words, _PAUSE.split(self._numerals.heard(text))))
        return tuple(word for clause in clauses for word in (",", *clause))[1:]

    def _in_digits(self, said: Words) -> str:
        numerals = self._numerals
        same = numerals.rewritten(" ".join(said), numerals.same_words).split()
        return numerals.rewritten(" ".join(self._merged(same)), numerals.same_figures).replace(" ,", "")

    def _merged(self, said: Sequence[str]) -> Iterator[str]:
        at = 0
        while at < len(said):
            value, ending, end = self._whole(said, at)
            places, after = ("", end) if ending else self._decimals(said, end)
            scale, mark = self._values.get(said[after], (0, "")) if after < len(said) else (0, "")
            if places and scale > 100 and not mark:
                yield f"{(Decimal(f'{value}.{places}') * scale).normalize():f}"
                after += 1
            elif places:
                yield f"{value}.{places}"
            else:
                yield f"{value}{ending}" if end > at else said[at]
            at = max(after, at + 1)

    def _whole(self, said: Sequence[str], start: int) -> tuple[int, str, int]:
        """The longest whole number from there: its value, its ending, and where it stops."""
        total = group = 0
        room, end = 100, start  # what is added next must be less than `room`
        for at in range(start, len(said)):
            word, first = said[at], at == start
            if first and _DIGITS.fullmatch(word):
                group, room, end = int(word), 0, at + 1
                continue
            if word == self._numerals.joint and room == 100 and at == end > start:
                continue
            if word not in self._values:
                break
            value, ending = self._values[word]
            if value < room and (value or first):
                group, room = group + value, 10 if value >= 20 else 0
            elif value == 100 and at == end and (first or 0 < group < 100):
                group, room = (group or 1) * 100, 100
            elif value > 100 and at == end and (first or group):
                total, group, room = total + (group or 1) * value, 0, 100
            else:
                break
            end = at + 1
            if ending:
                return total + group, ending, end
        return total + group, "", end

    def _decimals(self, said: Sequence[str], start: int) -> tuple[str, int]:
        """The digits after a point that stands there, and where they stop."""
        places, at = "", start + 1
        while self._numerals.point in said[start : start + 1]:
            value, ending, end = self._whole(said[: at + 2], at)
            if value >= 100:  # "point five million"
                value, ending, end = self._whole(said[: at + 1], at)
            if end == at or ending or value >= 100:
                break
            places, at = f"{places}{value}", end
        return places, at if places else start
