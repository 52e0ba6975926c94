"""A Question as a row of a sheet."""

import re
import unicodedata
from collections.abc import Sequence

from voicehost.plain import quoted
from voicehost.table.cards import LETTERS, Question
from voicehost.table.layout import Columns, Unusable

_RARE = ("also_others", "also_odd", "slang_others", "slang_odd", "near_misses")
PHRASES = ("others", "odd", *_RARE)  # in the order of a Question's fields
COLUMNS = Columns(
    ("id", "category", "clue", "a", "b", "c", "d", "answer", "reason", *PHRASES),
    optional=("id", "reason", *PHRASES),
    rare=_RARE,
    other_names={
        **{name.replace("_", ""): name for name in _RARE},
        **dict.fromkeys(("question", "questiontext"), "clue"),
        **dict.fromkeys(("correct", "correctanswer", "rightanswer", "correctoption"), "answer"),
        **dict.fromkeys(("explanation", "why"), "reason"),
        **{
            f"{word}{mark}": letter
            for word in ("option", "choice", "answer")
            for n, letter in enumerate("abcd", 1)
            for mark in (letter, n)
        },
    },
    no_room=("e", "optione", "option5", "choicee", "choice5", "answere", "answer5"),
)
_LETTERS = {letter: n for n, capital in enumerate(LETTERS) for letter in (capital, capital.lower())}
# "2", "2.0", "(B)", "Option B", and with the option's text after it, "B) Odin".
_POSITION = re.compile(
    r"(?:(?:option|answer|choice) )?\(?(?:(?P<letter>[a-d])|0?(?P<number>[1-4])(?:[.,]0+)?)"
    r"(?:[.):]?|(?:[.):]| [-–]) (?P<text>.+))",
    re.IGNORECASE,
)


def to_card(cells: Sequence[str]) -> Question:
    card_id, category, clue, a, b, c, d, answer, reason, *lists = cells
    options = (a, b, c, d)
    causes: list[str] = []
    if not clue:
        causes.append("the clue is empty. Write one.")
    if not all(options):
        causes += [
            f"option {letter} is empty. A card needs four options."
            for letter, option in zip(LETTERS, options, strict=True)
            if not option
        ]
    try:
        position = answer_position(answer, options)
    except Unusable as unusable:
        causes += unusable.args
    if causes:
        raise Unusable(*causes)
    return Question(card_id, category, clue, options, position, reason, *map(phrases, lists))


def to_cells(card: Question) -> tuple[str, ...]:
    lists = ("|".join(getattr(card, name)) for name in PHRASES)
    return card.id, card.category, card.clue, *card.options, LETTERS[card.answer], card.reason, *lists


def phrases(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split("|")))) if cell else ()


def answer_position(answer: str, options: Sequence[str]) -> int:
    # A bare letter is always a position, even where the options are letters.
    if (letter := unicodedata.normalize("NFKC", answer)) in _LETTERS:
        return _LETTERS[letter]
    if not answer:
        raise Unusable("the answer is empty. Give its letter, A to D.")
    meant = with_text(answer, options)
    if found := _POSITION.fullmatch(answer):
        position = _LETTERS[found["letter"]] if found["letter"] else int(found["number"]) - 1
        if found["number"] and not found["text"]:
            meant |= with_text(found["number"], options)
        if not found["text"] or position in with_text(found["text"], options):
            meant.add(position)
    if len(meant) == 1:
        return meant.pop()
    if meant:
        *firsts, last = (f"{chr(ord('A') + n)} ({quoted(options[n])})" for n in sorted(meant))
        rivals = f"{', '.join(firsts)} or {last}"
        raise Unusable(f"the answer {quoted(answer)} could mean option {rivals}. Give its letter.")
    raise Unusable(
        f"the answer is {quoted(answer)}, but the options are A to D. Give a letter, or an option's own text."
    )


def with_text(text: str, options: Sequence[str]) -> set[int]:
    """The options that the text is; case matters only where it tells two apart."""
    exact = {n for n, option in enumerate(options) if option == text}
    return exact or {n for n, option in enumerate(options) if _folded(option) == _folded(text)}


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")
