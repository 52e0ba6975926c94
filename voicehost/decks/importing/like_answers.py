"""Wrong options for questions that come with only their answers: years for a year, people for a person."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain

from rapidfuzz.fuzz import ratio

from voicehost.decks.importing.kinds import KNOWN, kinds_of
from voicehost.table import chance
from voicehost.table.cards import LETTERS, Question
from voicehost.table.layout import Unusable
from voicehost.table.question_row import NUMBER_WORDS

_MANY_RIGHT = re.compile(
    r"\bof (?:these|the following)\b|^which (?:one )?is (?:an?|not)\b"
    r"|^(?:name|give|list) (?:an?|any|one|two|three|four|five)\b",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"([$£€]?)(-?\d{1,3}(?:,\d{3}){1,4}|-?\d{1,15})(\.\d{1,6})?(\D*)")
_DATE = re.compile(
    r"\d.*\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^[a-z]+ \d\d?(?:\w\w)?,? \d{4}$"
)
_ASIDE = re.compile(r"(?<=\S) [(\[].*[)\]]$")  # "Paris (accept Lutetia)"
_SMALL_WORDS = frozenset(("the", "a", "an", "of", "and", "or", "accept", "also", "in"))
_LOOKED_AT = 24  # like answers, for one card


@dataclass(frozen=True)
class _Answer:
    text: str
    words: frozenset[str]  # of the answer with its asides
    asked: frozenset[str]  # of its question
    kinds: tuple[str, ...]  # the narrowest first
    amount: Decimal | None


class LikeAnswers:
    def __init__(self, cards: Sequence[Question]) -> None:
        """The right answers of all these cards may serve as wrong ones."""
        self._answers = {(card.clue, card.options[card.answer]): _answer(card) for card in cards}
        self._right: dict[frozenset[str], set[str]] = defaultdict(set)  # a question may be there twice
        pools: dict[str, dict[str, _Answer]] = defaultdict(dict)
        for answer in self._answers.values():
            self._right[answer.asked].add(answer.text)
            for kind in answer.kinds:
                pools[kind].setdefault(answer.text, answer)
        self._pools = {
            kind: sorted(pool.values(), key=lambda each: (each.amount or 0, each.text))
            for kind, pool in pools.items()
        }

    def filled(self, card: Question) -> Question:
        """The card with its one option, and then up to three wrong ones."""
        if _MANY_RIGHT.search(card.clue):
            raise Unusable("it needs wrong options of its own, since another answer may be right too.")
        right = self._answers[card.clue, card.options[0]]
        chosen = [right]
        for kind in right.kinds:
            # A card with fewer options is better than one with an option that can't be meant.
            if len(chosen) > (2 if kind in ("person", "title") else 1):
                break
            for other in chain(
                self._near(right, kind, card.clue), _known(kind, right, card.clue), _made_up(right, card.clue)
            ):
                if not self._may_be_right(other, right, chosen):
                    chosen.append(other)
                if len(chosen) == len(LETTERS):
                    break
        if len(chosen) == 1:
            raise Unusable("it has no wrong options, and no other answer is like its own. Give it some.")
        return replace(card, options=tuple(each.text for each in chosen), borrowed=True)

    def _near(self, right: _Answer, kind: str, clue: str) -> list[_Answer]:
        pool = self._pools[kind]
        if right.amount is None:
            start = int(chance.fraction(clue) * len(pool))
            return [pool[(start + n) % len(pool)] for n in range(min(len(pool), _LOOKED_AT))]
        at = bisect_left(pool, right.amount, key=lambda each: each.amount or Decimal())
        size, close = abs(right.amount), pool[max(at - 4, 0) : at + 5]
        return chance.shuffled(
            (each for each in close if size / 5 <= abs(each.amount or Decimal()) <= size * 5), clue
        )

    def _may_be_right(self, other: _Answer, right: _Answer, chosen: Sequence[_Answer]) -> bool:
        if other.text in self._right[right.asked]:
            return True
        if right.amount is not None:
            return any(other.amount == each.amount for each in chosen)
        return (
            any(_is_same(other, each) for each in chosen)
            or other.words <= right.asked
            or right.words <= other.asked  # Paris, which is "the capital of France", where France is right
        )


def _is_same(one: _Answer, other: _Answer) -> bool:
    """Such as "Da Vinci" and "Leonardo da Vinci", "USA" and "United States of America", or a misspelling."""
    return (
        one.words <= other.words
        or other.words <= one.words
        or ratio(one.text.casefold(), other.text.casefold()) > 85
        or any(
            short.text.isupper()
            and len(initials := re.sub("[^A-Z]", "", long.text)) > 1
            and short.text.replace(".", "").startswith(initials)
            for short, long in ((one, other), (other, one))
        )
    )


def _words(text: str) -> frozenset[str]:
    words = re.findall(r"\w+", re.sub("[\u0300-\u036f.]", "", unicodedata.normalize("NFKD", text.casefold())))
    return frozenset(word.removesuffix("s") for word in words if word not in _SMALL_WORDS) or frozenset(
        [text]
    )


def _answer(card: Question) -> _Answer:
    written, clue = card.options[card.answer], card.clue.casefold()
    text, amount = _ASIDE.sub("", written), None
    kinds: tuple[str, ...]
    if text.casefold() in NUMBER_WORDS:
        text = str(NUMBER_WORDS.index(text.casefold()))
    if _DATE.search(text.casefold()) and len(text.split()) <= 3:
        kinds = ("date",)
    elif (found := _AMOUNT.fullmatch(text)) and (not re.search("[A-Z][a-z]", found[4]) or "how " in clue):
        amount = Decimal(found[2].replace(",", "") + (found[3] or ""))
        year = text.isdigit() and "how " not in clue and (1000 <= amount <= 2100 or "year" in clue)
        unit = re.sub("^(?:st|nd|rd)\\b", "th", found[4].casefold())
        kinds = ("year" if year else f"{found[1]}#{unit}",)
    else:
        kinds = (*kinds_of(clue, text.casefold()), "words")
    return _Answer(text, _words(written), _words(clue), kinds, amount)


def _known(kind: str, right: _Answer, clue: str) -> Iterator[_Answer]:
    for name in chance.shuffled(KNOWN.get(kind, ()), clue):
        yield replace(right, text=name, words=_words(name), asked=frozenset())


def _made_up(right: _Answer, clue: str) -> Iterator[_Answer]:
    """Numbers near the right one, for when the file has too few of its kind."""
    found = _AMOUNT.fullmatch(right.text)
    if right.amount is None or not found:
        return
    decimals, ordinal = len(found[3] or ".") - 1, right.kinds[0].startswith("#th")
    zeros = len(found[2].replace(",", "")) - len(found[2].replace(",", "").rstrip("0"))
    step = Decimal(10) ** (-decimals if decimals or right.kinds == ("year",) or right.amount < 20 else zeros)
    for times in chance.shuffled((-3, -2, -1, 1, 2, 3), clue):
        amount = right.amount + times * step
        if amount > 0 or right.amount < 0:
            unit = found[4]
            if ordinal:
                last = 0 if 10 < amount % 100 < 14 else int(amount % 10)
                unit = {1: "st", 2: "nd", 3: "rd"}.get(last, "th") + unit[2:]
            digits = f"{amount:{',' if ',' in found[2] else ''}.{decimals}f}"
            yield replace(right, text=f"{found[1]}{digits}{unit}", amount=amount)
