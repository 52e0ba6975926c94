"""Which column holds what, from a header in any case, order or usual wording."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.plain import listed, quoted
from voicehost.table.layout import AnyLayout, Columns, Unusable

Kinds = Mapping[str, tuple[str, AnyLayout]]  # by each word for a category: which it is, and whose

HEADER_ROWS = 100  # how far down a header is looked for

_HEADER_MATCHES = 3  # a card may have a cell or two that reads like a column's name
_MISSPELT = 0.8  # a heading this like a missing column's name was meant to be it
_REMARK = re.compile(r"[(（]|\s[-–—]\s")
_NUMBERING = re.compile(
    r"(?:(?:q|question|s|sl|sr)[ ._]*)?[(（]?(?:#|№|n[or]\.?|num(?:ber)?)[)）]?", re.IGNORECASE
)
_ALSO = {"cardid": "id", "type": "category", "kind": "category"}
_CATEGORY_NAMES = ("category", "deck")  # either stands for the category's column, whatever a game calls it


@dataclass(frozen=True)
class Header:
    columns: Columns
    kinds: Kinds
    positions: tuple[int | None, ...]  # of each column in the sheet
    unnamed: tuple[int, ...]  # positions with no heading
    width: int


def squeezed(text: str) -> str:
    """Only its letters and digits, in lower case: "Option A" and "option_a" are one."""
    folded = unicodedata.normalize("NFKC", text[: limits.CELL_CHARACTERS]).casefold()
    return "".join(filter(str.isalnum, folded))


def without_remark(heading: str) -> str:
    """Squeezed, up to what follows the name in "Answer (A-D)" or "Clue - be brief"."""
    return squeezed(_REMARK.split(heading, 1)[0])


def numbers_the_rows(heading: str) -> bool:
    """Such as "Question #", which is not the question."""
    return _NUMBERING.fullmatch(heading) is not None


def kinds(layouts: Sequence[AnyLayout]) -> Kinds:
    return {
        word: (category, layout)
        for layout in layouts
        for word, category in (
            *((squeezed(category), category) for category in layout.categories),
            *layout.spellings.items(),
        )
    }


def known_columns(row: Sequence[str], columns: Columns) -> Mapping[str, list[int]]:
    """Where each column is. One with its own name outranks one with another word for it."""
    names, other_names = (*columns.names, *_CATEGORY_NAMES), {**_ALSO, **columns.other_names}
    own: dict[str, list[int]] = {}
    also: dict[str, list[int]] = {}
    for position, cell in enumerate(row[: limits.COLUMNS]):
        name = "" if numbers_the_rows(cell) else squeezed(cell)
        if name and name not in names and name not in other_names:
            name = without_remark(cell)
        if name in names:
            own.setdefault(name, []).append(position)
        elif name in other_names:
            also.setdefault(other_names[name], []).append(position)
    found = also | own
    if kind := next((found[name] for name in (columns.names[1], *_CATEGORY_NAMES) if name in found), None):
        found[columns.names[1]] = kind
    return {name: found[name] for name in columns.names if name in found}


def headings(row: Sequence[str], known: Sequence[Columns]) -> int:
    """How many columns the row names, if it is a header."""
    # Options may well be the letters A to D, so those alone make no header.
    counts = (
        len(found)
        for columns in known
        if len(found := known_columns(row, columns)) >= min(_HEADER_MATCHES, len(columns.needed))
        and max(map(len, found)) > 1
        and not found.keys().isdisjoint(columns.needed[1:3])  # nor do the lists behind a sheet's drop-downs
    )
    return max(counts, default=0)


def read_header(row: Sequence[str], layouts: Sequence[AnyLayout], place: str, findings: Findings) -> Header:
    def fit(layout: AnyLayout) -> tuple[int, bool]:
        found = known_columns(row, layout.columns)
        return len(found), found.keys() >= set(layout.columns.needed)

    layout = max(layouts, key=fit)
    columns, found = layout.columns, known_columns(row, layout.columns)
    needed = [name for name in columns.needed if name not in found]
    if layout.quiz_category and needed[1:]:  # a quiz does without a category
        needed = [name for name in needed if name != columns.names[1]]
    if needed:
        lacking = listed([f'"{name}"' for name in needed], "or")
        raise Unusable(
            f"the header has no column {lacking}; it has {listed([quoted(cell) for cell in row if cell])}. "
            f"A full header is {','.join(columns.usual)}."
        )
    if twice := [name for name in found if len(found[name]) > 1]:
        raise Unusable(f'two columns are both "{twice[0]}". Rename or remove one.')
    positions = tuple(found[name][0] if name in found else None for name in columns.names)
    missing = [name for name in columns.usual if name not in found]
    for position, heading in enumerate(row):
        if heading and position not in positions and not numbers_the_rows(heading):
            _report_spare(heading, missing, columns, place, findings)
    alike = kinds([each for each in layouts if each.columns == columns])  # games may share a kind of card
    return Header(
        columns, alike, positions, tuple(n for n, heading in enumerate(row) if not heading), len(row)
    )


def _report_spare(
    heading: str, missing: Sequence[str], columns: Columns, place: str, findings: Findings
) -> None:
    from difflib import get_close_matches

    name = squeezed(heading)
    if meant := get_close_matches(name, missing, 1, _MISSPELT):
        findings.fault(
            place, f'the column {quoted(heading)} is unknown. If it means "{meant[0]}", rename it.'
        )
    elif name in columns.no_room:
        findings.fault(place, f"a card has no room for the column {quoted(heading)}. Remove it.")
    else:
        findings.warn(place, f"the column {quoted(heading)} is not part of a card, and is not used.")
