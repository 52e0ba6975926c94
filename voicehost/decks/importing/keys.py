"""Which option each cell of an answer column means. One cell may leave doubt, so the whole column is asked."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.plain import quoted
from voicehost.table.layout import Unusable
from voicehost.table.question_row import TRUTHS, answer_position, in_doubt, with_amount, with_text

_MARK = re.compile(
    r"(?:(?:option|answer|choice|opt|ans)[ _]?)?[(\[]?0?([a-h]|[0-9])(?:[.,]0+)?[.):\]]?", re.IGNORECASE
)
_BETWEEN = re.compile(r"(?:[ ,;.&/|]|and)+")
_WORD = re.compile(r"[\w.]*\w")
# What a heading says of its own numbers: "Answer (0-3)", "1-based", "0 = A".
_STATED = re.compile(
    r"(?<![\d.])(0|1|zero|one)(?: ?(?:[-–]|to|\.\.) ?[2-5]\b|[ _-]?(?:based|indexed)| ?= ?(?:A\b|first)|, ?[12], ?[23])"
    r"|(?:from|starts? at|starting at) (0|1|zero|one)\b",
    re.IGNORECASE,
)
_HABIT = 3  # so many rows that agree, and none that differs, show how a column is kept


@dataclass(frozen=True)
class Key:
    place: str
    cell: str
    options: Sequence[str]  # empty ones too
    named: set[int]  # the options that the cell may be the text of
    letters: Sequence[int]
    numbers: Sequence[int]  # as written

    @property
    def marks(self) -> bool:
        """Whether it could give a position."""
        return any(n < len(self.options) for n in self.letters) or any(
            n <= len(self.options) for n in self.numbers
        )


def key_of(place: str, cell: str, options: Sequence[str]) -> Key:
    named = (with_text(cell, options) or with_amount(cell, options)) if cell else set()
    narrow = unicodedata.normalize("NFKC", cell)
    parts = [narrow] if named or _MARK.fullmatch(narrow) else list(filter(None, _BETWEEN.split(narrow)))
    marks = [found[1].lower() for part in parts if (found := _MARK.fullmatch(part))]
    marks = sorted(set(marks)) if len(marks) == len(parts) else []
    if not named and cell.upper() in ("T", "F") and (truth := with_text(TRUTHS[cell in "Ff"], options)):
        named, marks = truth, []
    letters = [ord(mark) - ord("a") for mark in marks if mark.isalpha()]
    return Key(place, cell, options, named, letters, [int(mark) for mark in marks if mark.isdigit()])


def stands_apart(keys: Sequence[Key]) -> bool:
    """Whether the column holds one more option, the right one, beside up to three wrong ones."""
    return bool(keys) and len(keys[0].options) < 4 and 3 * sum(map(_is_among, keys)) < len(keys)


def _is_among(key: Key) -> bool:
    """Also loosely, as "B) Odin" or "Paris, France" may be."""
    words = set(_WORD.findall(key.cell.casefold()))
    options = (set(_WORD.findall(option.casefold())) for option in key.options)
    return (
        key.marks
        or bool(key.named)
        or any(each and words and (each <= words or words <= each) for each in options)
    )


class KeyColumn:
    def __init__(self, keys: Sequence[Key], heading: str, first: str, template: bool, indexed: bool) -> None:
        """`first` is the first option's heading. Programmers count from 0 as often as not: that is `indexed`."""
        self._heading = quoted(heading)
        placed = [key for key in keys if key.marks and not key.named]
        self._worded = sum(bool(key.named) and not key.marks for key in keys)
        self._by_text = self._worded >= _HABIT and not placed
        self._by_letter = (
            not self._worded or sum(bool(key.letters) for key in placed) >= _HABIT * self._worded
        )
        index = bool(re.search("index|idx|^label$", heading, re.IGNORECASE))
        stated = _STATED.search(heading)
        self._by_number = not self._worded and (
            template
            or index
            or bool(stated)
            or bool(re.search(r"#|number|\bno\b", heading, re.IGNORECASE))
            or sum(bool(key.numbers) for key in placed) >= _HABIT
        )
        counted = [key for key in (keys if self._by_number else placed) if key.numbers and key.marks]
        self._start, self._doubt, self.assumed = 1, "", ""
        zero = next((key for key in counted if 0 in key.numbers), None)
        top = next((key for key in counted if _count(key.options) in key.numbers), None)
        strays = [key for key in keys if key.cell.isdigit() and not (key.marks or key.named)]
        if strays and 4 * len(strays) >= len(keys) and not template:
            self._doubt = f"may not give positions, since {strays[0].place} has {quoted(strays[0].cell)}"
        elif zero and top:
            self._doubt = f"counts from 0 in {zero.place}, but from 1 in {top.place}"
        elif stated:
            self._start = int((stated[1] or stated[2]).lower() in ("1", "one"))
            if against := (zero if self._start else top):
                self._doubt = f"counts from {self._start}, but {against.place} has {quoted(against.cell)}"
        elif zero and all(with_text(TRUTHS[0], key.options) for key in counted):
            self._doubt = "has 0 and 1, which may be positions, or false and true"
        elif zero or (not top and re.search(r"(?<!\d)0$", first)):
            self._start = 0
        elif not top and (index or indexed):
            self._doubt = "may count from 0 or from 1"
        elif counted and not top and not template:
            self.assumed = f"the column {self._heading} is taken to count from 1, so that 1 is option A."

    def right(self, key: Key) -> list[int]:
        if not key.cell:
            raise Unusable("the answer is empty. Give its letter, or its text.")
        if key.named and (self._by_text or not key.marks):
            return [_only(key, key.named)]
        if key.numbers and key.marks and self._doubt:
            raise Unusable(f"the column {self._heading} {self._doubt}. Give letters there.")
        places = [*key.letters, *(n - self._start for n in key.numbers)]
        if not places:
            return [answer_position(key.cell, key.options)]
        filled = [n for n in places if 0 <= n < len(key.options) and key.options[n]]
        if key.named and not (self._by_letter if key.letters else self._by_number):
            return [_only(key, key.named | set(filled))]
        if filled != places:
            raise Unusable(f"the right answer is {quoted(key.cell)}, but it has no such option.")
        return places


def _only(key: Key, meant: set[int]) -> int:
    if len(meant) > 1:
        raise in_doubt(key.cell, key.options, meant)
    return min(meant)


def _count(options: Sequence[str]) -> int:
    return max((n for n, option in enumerate(options, 1) if option), default=0)
