"""A plain list of names, one a line, as people save one: numbered, under a title, or in a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import squeezed
from voicehost.decks.faults import Findings
from voicehost.decks.files import as_text, named, read_bytes
from voicehost.decks.sheets.formats import is_workbook, read_sheets
from voicehost.plain import quoted
from voicehost.table.wishes import LONGEST

_MARK = re.compile(r"^(?:[-–—*•·▪◦☐]\s*(?:\[[ x]?\]\s*)?|\(?\d{1,4}(?:[.):]\s*(?=\D)|\s-\s))", re.IGNORECASE)
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_TITLE = re.compile(
    r"\b(names|list|guests|people|players|party|(hen|stag) (do|night))\b|^(full |guest )?(name|guest|person|who)$",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"[?{}<>=\ufffd]|^\W*$")
_MOST_WORDS = 8


def read_names(path: Path, findings: Findings, encoding: str | None) -> list[str]:
    """Each name once, in the file's order. Nothing, if the file is something else."""
    content, place = read_bytes(path), named(path)
    if is_workbook(content):
        sheets = islice(read_sheets(content, (), place, findings, encoding), 1)
        rows = [row for sheet in sheets for row in islice(sheet.rows, limits.ROWS)]
    else:
        lines = as_text(content, place, findings, encoding).splitlines()[: limits.ROWS]
        rows = [
            _cells(line[: limits.CELL_CHARACTERS]) for line in lines if not line.startswith(("#", "sep="))
        ]
    rows = [
        [cell for cell in cleaned(row) if cell.strip("-=_ ") and not cell.rstrip(".").isdigit()]
        for row in rows
    ]
    rows = _untitled(rows, place, findings)
    if len(rows) == 1 or all(len(row) == 3 for row in rows):
        rows = [[cell] for row in rows for cell in row]
    names = [_MARK.sub("", _BOLD.sub(r"\1", ", ".join(row))).strip() for row in rows]
    unfit = (
        len(name) > LONGEST or name.count(" ") >= _MOST_WORDS or _NOT_A_NAME.search(name) for name in names
    )
    if any(len(row) > 2 for row in rows) or any(unfit):
        return []
    distinct: dict[str, str] = {}
    for name in names:
        distinct.setdefault(squeezed(name), name)
    return list(distinct.values())


def _cells(line: str) -> list[str]:
    separator = max("\t;,", key=line.count)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _untitled(rows: Sequence[list[str]], place: str, findings: Findings) -> list[list[str]]:
    """The filled rows, less the titles: at the top, or anywhere with a colon after them."""
    filled = [n for n, row in enumerate(rows) if row and not row[-1].endswith(":")]
    gaps = [n for n in filled[:-1] if not rows[n + 1]]
    if len(filled) > 3 and gaps == filled[:1] and not _TITLE.search(rows[filled[0]][0]):
        findings.warn(place, f"{quoted(rows[filled.pop(0)][0])} stands apart, so it is taken for a title.")
    while len(filled) > 1 and any(map(_TITLE.search, rows[filled[0]])):
        filled.pop(0)
    return [rows[n] for n in filled]
