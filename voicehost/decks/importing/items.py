"""What every quiz format comes down to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.decks import limits
from voicehost.decks.cells import clean
from voicehost.decks.importing.spreading import YES_AND_NO, points_at_options
from voicehost.plain import quoted
from voicehost.table.cards import LETTERS, Question
from voicehost.table.layout import Unusable
from voicehost.table.levels import level_called
from voicehost.table.question_row import TRUTHS


@dataclass(frozen=True)
class Item:
    place: str  # within the file: "line 12"
    clue: str
    options: Sequence[str]
    right: Sequence[int]  # positions in the options
    reason: str = ""
    level: str = ""
    topic: str = ""
    apart: bool = False  # the file keeps the right answer apart from the wrong ones, so it has no place yet
    category: str = ""  # which may be one of the game's own


@dataclass(frozen=True)
class Skipped:
    place: str
    clue: str
    cause: str


# A missing word, which no voice would say. Not the underscores of a name, such as __init__.
GAP = re.compile(r"_{3,}+|(?<!\w)__(?!\w)")
ROUND = re.compile(r"round \w+(?: ?[:.–—-] ?([^?]+))?", re.IGNORECASE)  # a title over a pub quiz's questions
PICTURE = "it has a picture or a recording, which the host can't show."
_NUMBERED = re.compile(r"^(?:\d{1,3}[.)]|Q(?:uestion)? ?\d{1,4}[.):]|Q(?:uestion)?:) (?=\S)")
_VERDICT = re.compile(r"(true|false)(?:[.!]?|(?:[.,:;!]| [-–—(]).*)", re.IGNORECASE)  # "False: it has eight"
_YES_OR_NO = re.compile(r"(?:is|are|was|were|do|does|did|can|could|has|have|will|yes or no)\b", re.IGNORECASE)


def _gaps_spoken(clue: str) -> str:
    def word(gap: re.Match[str]) -> str:
        before, after = clue[gap.start() - 1 : gap.start()], clue[gap.end() : gap.end() + 1]
        return f"{' ' * before.isalnum()}blank{' ' * after.isalnum()}"

    return GAP.sub(word, clue)


def as_card(item: Item, category: str) -> Question:
    """A question that came with only its answer has, so far, that one option."""
    clue, *options = texts = [clean(text) for text in (_gaps_spoken(item.clue), *item.options)]
    if not options:
        raise Unusable("a card needs two to four options, and it has 0.")
    if len(item.right) != 1:
        raise Unusable(f"a card needs one right answer, and it has {len(item.right)}.")
    if not all(texts):
        raise Unusable("an option has no text." if clue else "the question has no text.")
    texts += [reason := clean(item.reason), topic := clean(item.topic)]
    if max(map(len, texts)) > limits.CELL_CHARACTERS:
        raise Unusable(
            f"its question, an option or its reason is over {limits.CELL_CHARACTERS:,} characters."
        )
    if lost := [text for text in texts if "\ufffd" in text]:
        raise Unusable(f"{quoted(lost[0])} has a letter in an unknown encoding.")
    if len(set(options)) < len(options):
        raise Unusable("two of its options are the same.")
    clue, right = _NUMBERED.sub("", clue), options[item.right[0]]
    if pair := _pair(clue, options):
        options, right = list(pair), next(each for each in pair if each[0] == right[0].upper())
    if len(options) > len(LETTERS):
        if points_at_options([clue, *options, reason]):
            raise Unusable(
                f"a card has room for four options, and it has {len(options)} that refer to each other. Remove some."
            )
        spare = [option for option in options if option != right][len(LETTERS) - 1 :]
        options = [option for option in options if option not in spare]
    level = level_called(item.level)
    return Question(
        "", category, clue, tuple(options), options.index(right), reason, level=level, topic=topic
    )


def _pair(clue: str, options: Sequence[str]) -> tuple[str, ...]:
    """True and false, or yes and no, in their usual order, if that is what the options come to."""
    words = {option.capitalize() for option in options}
    if len(options) > 1:
        return next((pair for pair in (TRUTHS, YES_AND_NO) if words == set(pair) and len(options) == 2), ())
    if _VERDICT.fullmatch(options[0]) or (
        words < {"T", "F"} and (clue[-1] != "?" or "false" in clue.lower())
    ):
        return TRUTHS
    return YES_AND_NO if words < set(YES_AND_NO) and _YES_OR_NO.match(clue) else ()
