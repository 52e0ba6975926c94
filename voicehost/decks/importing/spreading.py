"""Moving right answers about, where their place in the file would give them away."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from voicehost.table.cards import Question
from voicehost.table.question_row import TRUTHS

YES_AND_NO = ("Yes", "No")
_SUMMING_UP = re.compile(
    r"\b(?:all|none|both|neither) of (?:the above|these|them)\b|^(?:both|neither)$", re.IGNORECASE
)
_POINTING = re.compile(r"\b[A-E1-4] ?(?:and|or|nor|&|,) ?[A-E1-4]\b|\b(?i:option|answer|choice) [A-E1-5]\b")
_FEWEST, _SHARE = 3, 0.8  # of so many cards, such a share in one place is no accident


def points_at_options(texts: Sequence[str]) -> bool:
    """As "both A and B" does, so that no option may move."""
    return any(map(_POINTING.search, texts))


def spread(card: Question) -> Question:
    """The right answer's place comes from the question, so it is the same each time."""
    if card.options in (TRUTHS, YES_AND_NO) or points_at_options((*card.options, card.reason)):
        return card
    options = list(card.options)
    right = options.pop(card.answer)
    options.insert(hashlib.blake2s(card.clue.encode()).digest()[0] % len(card.options), right)
    options.sort(key=lambda option: _SUMMING_UP.search(option) is not None)
    return replace(card, options=tuple(options), answer=options.index(right))


def is_lopsided(cards: Sequence[Question]) -> bool:
    places = Counter(card.answer for card in cards if card.options not in (TRUTHS, YES_AND_NO))
    return places.total() >= _FEWEST and max(places.values()) >= _SHARE * places.total()
