"""One row's cells as a card."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from voicehost.decks.columns import squeezed
from voicehost.decks.faults import Unusable, quoted
from voicehost.language.words import listed
from voicehost.table.cards import CATEGORIES, LETTERS, NAME_DECKS, Question, Trio

_CATEGORIES = {name: name for name in CATEGORIES} | {"smartass": "smart"}
_DECKS = {name: name for name in NAME_DECKS} | {
    **dict.fromkeys(("woman", "womens", "female"), "women"),
    **dict.fromkeys(("man", "mens", "male"), "men"),
}
_LETTERS = {letter: n for n, capital in enumerate(LETTERS) for letter in (capital, capital.lower())}
# "2", "2.0", "(B)", "Option B", and with the option's text after it, "B) Odin".
_POSITION = re.compile(
    r"(?:(?:option|answer|choice) )?\(?(?:(?P<letter>[a-d])|0?(?P<number>[1-4])(?:[.,]0+)?)"
    r"(?:[.):]?|(?:[.):]| [-–]) (?P<text>.+))",
    re.IGNORECASE,
)


def question(cells: Sequence[str]) -> Question:
    """From cells in the order of QUESTION_COLUMNS. Unusable holds every cause that the row has."""
    card_id, category, clue, a, b, c, d, answer, reason, others, odd = cells
    options = (a, b, c, d)
    causes: list[str] = []
    category = _one_of(_CATEGORIES, category, "category", causes)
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
    return Question(card_id, category, clue, options, position, reason, phrases(others), phrases(odd))


def trio(cells: Sequence[str]) -> Trio:
    """From cells in the order of TRIO_COLUMNS."""
    names, hints = tuple(cells[2::2]), tuple(cells[3::2])
    causes: list[str] = []
    deck = _one_of(_DECKS, cells[1], "deck", causes)
    causes += [f"name{n} is empty. A card needs three names." for n, name in enumerate(names, 1) if not name]
    if causes:
        raise Unusable(*causes)
    return Trio(cells[0], deck, names, hints)


def phrases(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split("|"))))


def is_kind(cell: str) -> bool:
    """Whether it names a category or a name deck."""
    return squeezed(cell) in _CATEGORIES or squeezed(cell) in _DECKS


def looks_like_card(row: Sequence[str]) -> bool:
    """Whether a row that is under no header would be missed if it were taken for a title or a note."""
    filled = [squeezed(cell) for cell in row if cell]
    return (len(filled) >= 7 and not _CATEGORIES.keys().isdisjoint(filled)) or (
        len(filled) >= 4 and not _DECKS.keys().isdisjoint(filled)
    )


def _one_of(known: Mapping[str, str], cell: str, column: str, causes: list[str]) -> str:
    found = known.get(cell) or known.get(squeezed(cell), "")
    if not found:
        choices = listed(list(dict.fromkeys(known.values())), "or")
        causes.append(f"the {column} is {quoted(cell) if cell else 'empty'}, but it must be {choices}.")
    return found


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
        rivals = listed([f"{chr(ord('A') + n)} ({quoted(options[n])})" for n in sorted(meant)], "or")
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
