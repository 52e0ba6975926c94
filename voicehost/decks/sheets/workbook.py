"""A workbook's visible sheets as rows of text.

openpyxl's readers of links, strings and rows are called one by one. `load_workbook` makes an object of every
cell in a merged range, a million for a whole column, before any limit can be checked. When read-only, it loses
merged cells, and can't tell a formula with no result from an empty cell.
"""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, MERGE_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml import constants as names
from openpyxl.xml.functions import fromstring, iterparse

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decks.sheets.numbers import GENERAL, general, number_formats, shown
from voicehost.decks.sheets.sheet import Sheet, column_letters
from voicehost.errors import BadInput
from voicehost.plain import quoted
from voicehost.table.layout import Unusable

Cell = dict[str, Any]  # as openpyxl's parser gives it

_STRINGS = names.ARC_SHARED_STRINGS.lower()
_MOST_PARTS = 5_000
_TREES = (names.ARC_WORKBOOK, names.ARC_WORKBOOK_RELS, names.ARC_STYLE)  # held whole, in ten times the room
_TREE_BYTES = 16 * limits.MEGABYTE
_STRICT = {  # Excel's "Strict Open XML" has other namespaces, which openpyxl doesn't know
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": names.SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": names.REL_NS.encode(),
}
_STRING, _FONT, _RAISING = (f"{{{names.SHEET_MAIN_NS}}}{tag}" for tag in ("si", "rPr", "vertAlign"))
_POWER = re.compile(r"-?\d")


def read_workbook(content: bytes, place: str, findings: Findings) -> Iterator[Sheet]:
    try:
        yield from _sheets(content, place, findings)
    except BadInput:
        raise
    except Exception:  # openpyxl has no error of its own, and raises nearly every kind
        raise BadInput(f"{place}: the workbook is damaged. Save it again as xlsx or CSV.") from None


def _unpacked(content: bytes, place: str) -> ZipFile:
    """The XML parts, within the limits and by lower-case name."""
    packed, copy = ZipFile(io.BytesIO(content)), io.BytesIO()
    entries = packed.infolist()
    if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES or len(entries) > _MOST_PARTS:
        raise _too_large(place)
    with ZipFile(copy, "w") as parts:
        for name, entry in {entry.filename.lower().replace("\\", "/"): entry for entry in entries}.items():
            if name.endswith((".xml", ".rels")):
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise ValueError("a compression that no spreadsheet uses, and whose output has no bound")
                xml = packed.open(entry).read(entry.file_size)  # no more than it declared, whatever it holds
                if b"<!DOCTYPE" in xml or (name in _TREES and len(xml) > _TREE_BYTES):
                    raise ValueError("XML that no spreadsheet writes")
                for strict, usual in _STRICT.items():
                    xml = xml.replace(strict, usual)
                parts.writestr(name, xml)
    return ZipFile(copy)


def _too_large(place: str) -> BadInput:
    return BadInput(
        f"{place}: it unpacks to over the limit of {limits.UNPACKED_BYTES:,} bytes. "
        "Split it, or save the cards as CSV."
    )


def _sheets(content: bytes, place: str, findings: Findings) -> Iterator[Sheet]:
    parts = _unpacked(content, place) if content.startswith(b"PK") else None
    if parts is None or names.ARC_WORKBOOK not in (present := parts.namelist()):
        raise BadInput(
            f"{place}: this is not an xlsx workbook, or it has a password. Save it as xlsx or CSV."
        )
    tabs = fromstring(parts.read(names.ARC_WORKBOOK)).findall("{*}sheets/{*}sheet")
    if len(tabs) > limits.SHEETS:
        raise BadInput(f"{place}: it has over {limits.SHEETS} sheets. Split it.")
    links = get_dependents(parts, names.ARC_WORKBOOK_RELS)
    targets = [links.get(tab.get(f"{{{names.REL_NS}}}id")).target.lower() for tab in tabs]
    targets = [target.replace("xl/xl/", "xl/") for target in targets]  # some programs give the folder too
    if sum(parts.getinfo(target).file_size for target in targets) > limits.UNPACKED_BYTES:
        raise _too_large(place)  # tabs may share a part
    strings = list(_strings(parts.open(_STRINGS))) if _STRINGS in present else []
    formats = number_formats(parts.read(names.ARC_STYLE)) if names.ARC_STYLE in present else []
    height = characters = 0
    for tab, target in zip(tabs, targets, strict=True):
        here = f"{place}, sheet {quoted(tab.get('name', ''))}" if len(tabs) > 1 else place
        if tab.get("state", "visible") != "visible":
            findings.warn(here, "it is hidden, and is not used.")
        elif "chartsheets/" not in target:
            rows, doubts = _rows(parts.open(target), strings, formats, here)
            height += len(rows)
            characters += sum(len(text) for row in rows for text in row)  # a shared string counts at each use
            if height > limits.ROWS:
                raise BadInput(f"{place}: it has over {limits.ROWS:,} rows. Split it.")
            if characters > limits.UNPACKED_BYTES:
                raise _too_large(place)
            yield Sheet(here, rows, doubts)


def _elements(part: IO[bytes]) -> Iterator[Any]:
    """openpyxl refuses some programs' fonts, so only whether text is raised is left of them."""
    for _, element in iterparse(part):
        if element.tag == _FONT:
            element[:] = element.findall(_RAISING)
        yield element


def _strings(part: IO[bytes]) -> Iterator[str]:
    for element in _elements(part):
        if element.tag == _STRING:
            yield _joined(CellRichText.from_tree(element))
            element.clear()


def _cells(part: IO[bytes], strings: Sequence[str], merged: list[str]) -> Iterator[Cell]:
    """The filled ones; merged ranges go into `merged`. The parser's own loop refuses some of Excel's filters."""
    parser = WorkSheetParser(None, strings, data_only=True, rich_text=True)
    for element in _elements(part):
        if element.tag == MERGE_TAG:
            merged += (each.get("ref") for each in element)
        elif element.tag == ROW_TAG:
            for cell, written in zip(parser.parse_row(element)[1], element, strict=True):
                if cell["value"] is not None:
                    yield cell
                elif cell["data_type"] != "str" and written.find(FORMULA_TAG) is not None:
                    yield cell | {"value": "", "data_type": "f"}
            element.clear()
            parser.row_dimensions.clear()


def _rows(
    part: IO[bytes], strings: Sequence[str], formats: Sequence[str], place: str
) -> tuple[list[list[str]], dict[int, dict[int, str]]]:
    rows: list[list[str]] = []
    doubts: dict[int, dict[int, str]] = defaultdict(dict)
    merged: list[str] = []
    width = 0
    for cell in _cells(part, strings, merged):
        number, column = cell["row"], cell["column"] - 1
        height, width = max(len(rows), number), max(width, column + 1)
        if height > limits.ROWS or width > limits.COLUMNS or height * width > limits.GRID_CELLS:
            raise BadInput(
                f"{place}, row {number}: cell {column_letters(column)}{number} is too far out; the limit is "
                f"{limits.ROWS:,} rows, {limits.COLUMNS} columns and {limits.GRID_CELLS:,} cells. Clear it."
            )
        rows += [[] for _ in range(number - len(rows))]
        try:
            _put(rows[number - 1], column, _text(cell, formats))
        except Unusable as doubt:
            doubts[number][column] = f"cell {column_letters(column)}{number} {doubt}"
            if cell["data_type"] not in ("e", "f"):
                _put(rows[number - 1], column, str(cell["value"]))
    reached: dict[int, int] = {}  # by column, so that ranges that overlap cost no more than one
    for left, first, _, last in sorted(map(range_boundaries, merged)):
        top, *below = rows[max(first - 1, reached.get(left, 0)) : last] or [[]]
        reached[left] = max(last, reached.get(left, 0))
        for row in filter(any, below) if left <= len(top) else ():
            _put(row, left - 1, top[left - 1])
    return rows, dict(doubts)


def _put(row: list[str], column: int, text: str) -> None:
    row += [""] * (column + 1 - len(row))
    row[column] = text


def _text(cell: Cell, formats: Sequence[str]) -> str:
    """As its writer sees it. Unusable says why that can't be known."""
    value, style = cell["value"], cell["style_id"] or 0
    match cell["data_type"]:
        case "s":
            return str(unescape(_joined(value)))
        case "b":
            return str(value).upper()
        case "e":
            raise Unusable("shows an error. Type its text, after an apostrophe.")
        case "f":
            raise Unusable(
                "is a formula with no result. Save the file from a spreadsheet, or type the text after an apostrophe."
            )
        case "n" if style >= len(formats) or formats[style] == GENERAL:
            return general(value)
        case "n" if text := shown(value, formats[style]):
            return text
    raise Unusable(
        "was turned into a date, a time or a special number. "
        "Type it again after an apostrophe, or save the sheet as CSV."
    )


def _joined(text: Any) -> str:
    return text if isinstance(text, str) else "".join(map(_run, text))


def _run(run: Any) -> str:
    """A stretch of a cell in one font. A 10 with a raised 3 must not become 103."""
    raised = not isinstance(run, str) and run.font.vertAlign == "superscript"
    return f"^{run}" if raised and _POWER.match(str(run)) else str(run)
