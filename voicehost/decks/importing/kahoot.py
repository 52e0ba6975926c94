"""Kahoot's spreadsheet, and any other with a question, four answers and the right one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from voicehost.decks.cells import cleaned
from voicehost.decks.columns import HEADER_ROWS, known_columns
from voicehost.decks.faults import Findings
from voicehost.decks.importing.items import Item, Skipped
from voicehost.decks.sheets.sheet import Sheet
from voicehost.plain import quoted
from voicehost.table.layout import Unusable
from voicehost.table.question_row import COLUMNS, answer_position

_NEEDED = ("clue", "a", "b", "c", "d", "answer")
# The template's own layout, for a header in another language: B, C to F, and H, under row 8.
_TEMPLATE_ROW = 8
_TEMPLATE = (1, 2, 3, 4, 5, 7)
_NUMBERS = re.compile(r"[1-4](?:[ ,;.&/]+[1-4])*,?")  # where commas are decimal, "1,3" is stored as 1.3
_KAHOOTS_OWN = re.compile(r"time(?: ?limit| in sec| ?[(（]|$)|correct answer[(（]s", re.IGNORECASE)
_MORE_OPTIONS = re.compile(r"(?:(?:answer|option|choice) ?[5-9e-h]|[e-h]$)\b", re.IGNORECASE)


def items(sheets: Iterable[Sheet], place: str, findings: Findings) -> Iterator[Item | Skipped]:
    for sheet in sheets:
        tab = sheet.place.removeprefix(place).removeprefix(", ")
        rows = enumerate(map(cleaned, sheet.rows), 1)
        header, columns = _header(rows)
        if not columns:
            if tab:
                yield Skipped(tab, "", "it has no header with a question, four answers and the right one.")
            continue
        more = [n for n, heading in enumerate(header) if _MORE_OPTIONS.match(heading)]
        # Kahoot's numbers are positions. In another sheet, a number may as well be an option's text.
        numbered = columns is _TEMPLATE or any(map(_KAHOOTS_OWN.match, header))
        reason = known_columns(header, COLUMNS).get("reason", [])[:1]
        for n, heading in enumerate(header if columns is not _TEMPLATE else ()):
            if heading and n not in (*columns, *more, *reason) and not _KAHOOTS_OWN.match(heading):
                findings.warn(sheet.place, f"the column {quoted(heading)} is not used.")
        for number, row in rows:
            cells = [row[n] if n < len(row) else "" for n in (*columns[:-1], *more, columns[-1])]
            doubts = sheet.doubts.get(number, {})
            here = f"{tab}, row {number}" if tab else f"row {number}"
            if doubt := next((doubts[n] for n in (*columns, *reason) if n in doubts), None):
                yield Skipped(here, cells[0], doubt)
            elif any(row[len(header) :]):
                yield Skipped(here, cells[0], "it has more cells than the header.")
            elif any(cells):  # the template numbers its empty rows
                yield _item(here, cells, numbered, "".join(row[n] for n in reason if n < len(row)))


def _header(rows: Iterator[tuple[int, list[str]]]) -> tuple[Sequence[str], Sequence[int]]:
    for number, row in rows:
        found = known_columns(row, COLUMNS)
        if found.keys() >= set(_NEEDED):
            return row, [found[name][0] for name in _NEEDED]
        if number == _TEMPLATE_ROW and _is_template_header(row):
            return row, _TEMPLATE
        if number > HEADER_ROWS:
            break
    return (), ()


def _is_template_header(row: Sequence[str]) -> bool:
    """In any language, the four answers' headings differ only in their numbers."""
    headings = {heading.replace(str(n), "", 1) for n, heading in enumerate(row[2:6], 1)}
    return len(row) > _TEMPLATE[-1] and len(headings) == 1 and all(row[n] for n in _TEMPLATE)


def _item(place: str, cells: Sequence[str], numbered: bool, reason: str) -> Item | Skipped:
    clue, *options, answer = cells
    filled = [n for n, option in enumerate(options) if option]
    try:
        if numbered and _NUMBERS.fullmatch(answer):
            right = sorted({int(digit) - 1 for digit in re.findall(r"\d", answer)})
        else:
            right = [answer_position(answer, options)]
    except Unusable as unusable:
        return Skipped(place, clue, str(unusable))
    if not set(right) <= set(filled):
        return Skipped(place, clue, f"the right answer is {quoted(answer)}, but that option is empty.")
    return Item(place, clue, [options[n] for n in filled], [filled.index(n) for n in right], reason)
