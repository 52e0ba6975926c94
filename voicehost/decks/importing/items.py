"""What every quiz format comes down to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.decks import limits
from voicehost.decks.cells import clean
from voicehost.plain import quoted
from voicehost.table.cards import LETTERS, Question
from voicehost.table.layout import Unusable


@dataclass(frozen=True)
class Item:
    place: str  # within the file: "line 12"
    clue: str
    options: Sequence[str]
    right: Sequence[int]  # positions in the options
    reason: str = ""


@dataclass(frozen=True)
class Skipped:
    place: str
    clue: str
    cause: str


# A missing word, which no voice would say. Not the underscores of a name, such as __init__.
GAP = re.compile(r"_{3,}+|(?<!\w)__(?!\w)")
TRUE_OR_FALSE = "it is true or false, and a card needs four options."


def _gaps_spoken(clue: str) -> str:
    def word(gap: re.Match[str]) -> str:
        before, after = clue[gap.start() - 1 : gap.start()], clue[gap.end() : gap.end() + 1]
        return f"{' ' * before.isalnum()}blank{' ' * after.isalnum()}"

    return GAP.sub(word, clue)


def as_card(item: Item, category: str) -> Question:
    clue, *options = texts = [clean(text) for text in (_gaps_spoken(item.clue), *item.options)]
    if {option.casefold() for option in options} == {"true", "false"}:
        raise Unusable(TRUE_OR_FALSE)
    if len(options) != len(LETTERS):
        raise Unusable(f"a card needs four options, and it has {len(options)}.")
    if len(item.right) != 1:
        raise Unusable(f"a card needs one right answer, and it has {len(item.right)}.")
    if not all(texts):
        raise Unusable("an option has no text." if clue else "the question has no text.")
    texts.append(reason := clean(item.reason))
    if max(map(len, texts)) > limits.CELL_CHARACTERS:
        raise Unusable(
            f"its question, an option or its reason is over {limits.CELL_CHARACTERS:,} characters."
        )
    if lost := [text for text in texts if "\ufffd" in text]:
        raise Unusable(f"{quoted(lost[0])} has a letter in an unknown encoding.")
    if len(set(options)) < len(options):
        raise Unusable("two of its options are the same.")
    return Question("", category, clue, tuple(options), item.right[0], reason)
