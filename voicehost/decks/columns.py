"""Which column holds what, from a header in any case, order or usual wording."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voicehost.decks import limits
from voicehost.decks.faults import Findings, Unusable, quoted
from voicehost.language.words import listed

QUESTION_COLUMNS = ("id", "category", "clue", "a", "b", "c", "d", "answer", "reason", "others", "odd")
TRIO_COLUMNS = ("id", "deck", "name1", "hint1", "name2", "hint2", "name3", "hint3")
HEADER_ROWS = 100  # how far down a header is looked for

_OPTIONAL = frozenset(("id", "reason", "others", "odd", "hint1", "hint2", "hint3"))
_HEADER_MATCHES = 3  # a card may have a cell or two that reads like a column's name
_MISSPELT = 0.8  # a heading this like a missing column's name was meant to be it
_ALSO = {
    "cardid": "id",
    "type": "category",
    "kind": "category",
    "question": "clue",
    "questiontext": "clue",
    "correct": "answer",
    "correctanswer": "answer",
    "rightanswer": "answer",
    "correctoption": "answer",
    "explanation": "reason",
    "why": "reason",
} | {
    f"{word}{mark}": letter
    for word in ("option", "choice", "answer")
    for n, letter in enumerate("abcd", 1)
    for mark in (letter, n)
}
_OWN = frozenset(QUESTION_COLUMNS + TRIO_COLUMNS)


@dataclass(frozen=True)
class Header:
    columns: tuple[str, ...]  # QUESTION_COLUMNS or TRIO_COLUMNS
    positions: tuple[int | None, ...]  # of each of those in the sheet
    unnamed: tuple[int, ...]  # positions with no heading
    width: int


def squeezed(text: str) -> str:
    """Only its letters and digits, in lower case: "Smart Ass" and "smart_ass" are one."""
    folded = unicodedata.normalize("NFKC", text[: limits.CELL_CHARACTERS]).casefold()
    return "".join(filter(str.isalnum, folded))


def known_columns(row: Sequence[str]) -> Mapping[str, list[int]]:
    """Where each column is. One with its own name outranks one with another word for it."""
    own: dict[str, list[int]] = {}
    also: dict[str, list[int]] = {}
    for position, cell in enumerate(row[: limits.COLUMNS]):
        name = squeezed(cell)
        if name not in _OWN and name not in _ALSO:
            name = squeezed(cell.partition("(")[0].partition(" - ")[0])  # "Answer (A-D)", "Clue - be brief"
        if name in _OWN:
            own.setdefault(name, []).append(position)
        elif name in _ALSO:
            also.setdefault(_ALSO[name], []).append(position)
    return also | own


def is_header(row: Sequence[str]) -> bool:
    # Options may well be the letters A to D, so those alone make no header.
    found = known_columns(row)
    return len(found) >= _HEADER_MATCHES and not {"a", "b", "c", "d"}.issuperset(found)


def read_header(row: Sequence[str], place: str, findings: Findings) -> Header:
    found = dict(known_columns(row))
    columns = max((QUESTION_COLUMNS, TRIO_COLUMNS), key=lambda names: len(found.keys() & set(names)))
    kind, other = ("deck", "category") if columns is TRIO_COLUMNS else ("category", "deck")
    if kind not in found and other in found:
        found[kind] = found[other]
    missing = [name for name in columns if name not in found]
    if "category" in missing and _OPTIONAL.issuperset(missing[missing.index("category") + 1 :]):
        raise Unusable(
            'the header has no column "category". Add one with who, what, where or smart, '
            "or make them all Smart Ass cards with `voicehost deck import`."
        )
    if needed := [name for name in missing if name not in _OPTIONAL]:
        lacking = listed([f'"{name}"' for name in needed], "or")
        raise Unusable(f"the header has no column {lacking}. A full header is {','.join(columns)}.")
    if twice := [name for name in columns if len(found.get(name, ())) > 1]:
        raise Unusable(f'two columns are both "{twice[0]}". Rename or remove one.')
    positions = tuple(found[name][0] if name in found else None for name in columns)
    for position, heading in enumerate(row):
        if heading and position not in positions:
            _report_spare(heading, missing, place, findings)
    return Header(columns, positions, tuple(n for n, heading in enumerate(row) if not heading), len(row))


def _report_spare(heading: str, missing: Sequence[str], place: str, findings: Findings) -> None:
    from difflib import get_close_matches

    name = squeezed(heading)
    if meant := get_close_matches(name, missing, 1, _MISSPELT):
        findings.fault(
            place, f'the column {quoted(heading)} is unknown. If it means "{meant[0]}", rename it.'
        )
    elif name in ("e", "optione", "option5", "choicee", "choice5", "answere", "answer5", "name4"):
        findings.fault(place, f"a card has no room for the column {quoted(heading)}. Remove it.")
    else:
        findings.warn(place, f"the column {quoted(heading)} is not part of a card, and is not used.")


def column_letters(position: int) -> str:
    """As a spreadsheet calls it: 0 is A, and 26 is AA."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
