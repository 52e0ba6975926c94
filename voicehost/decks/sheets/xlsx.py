"""Excel's xlsx.

The cells are taken straight from the XML. openpyxl's reader makes several objects of each, which more than doubles
the time, and one of every cell in a merged range before any limit can be checked.
"""

import io
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_ISO8601, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.xml import constants as names

from voicehost.decks import limits
from voicehost.decks.sheets.grid import ERROR, SPECIAL, Grid, too_large
from voicehost.decks.sheets.numbers import power, shown
from voicehost.decks.sheets.sheet import Sheet
from voicehost.table.layout import Unusable

_TREE_BYTES = 16 * limits.MEGABYTE  # of a part that is held whole, in ten times the room
_STRICT = {  # Excel's "Strict Open XML" has other namespaces
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": names.SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": names.REL_NS.encode(),
}
_ROW, _CELL, _VALUE, _FORMULA, _INLINE, _STRING, _TEXT, _RUN, _MERGED = (
    f"{{{names.SHEET_MAIN_NS}}}{tag}" for tag in ("row", "c", "v", "f", "is", "si", "t", "r", "mergeCell")
)
_YES = ("1", "true")
_NO_RESULT = Unusable(
    "is a formula with no result. Save the file from a spreadsheet, or type the text after an apostrophe."
)


def sheets(parts: Mapping[str, bytes], grid: Grid) -> Iterator[Sheet]:
    book = _tree(parts[names.ARC_WORKBOOK])
    tabs = book.findall("{*}sheets/{*}sheet")
    links = {link.get("Id"): link.get("Target", "").lower() for link in _tree(parts[names.ARC_WORKBOOK_RELS])}
    # Some programs give the folder too.
    targets = [
        posixpath.normpath("xl/" + re.sub("^/?(?:xl/)?", "", links[tab.get(f"{{{names.REL_NS}}}id")]))
        for tab in tabs
    ]
    if sum(len(parts[target]) for target in targets) > limits.UNPACKED_BYTES:
        raise too_large(grid.place)  # tabs may share a part
    shared = parts.get(names.ARC_SHARED_STRINGS.lower())
    strings = [_joined(each) for each in _elements(shared, _STRING)] if shared else []
    formats = _formats(_tree(parts[names.ARC_STYLE])) if names.ARC_STYLE in parts else []
    late = any(each.get("date1904") in _YES for each in book.iterfind("{*}workbookPr"))
    for tab, target in zip(tabs, targets, strict=True):
        if grid.begin(tab.get("name", ""), len(tabs), tab.get("state", "visible") != "visible"):
            yield _sheet(parts[target], grid, strings, formats, late)


def _usual(xml: bytes) -> bytes:
    for strict, usual in _STRICT.items():
        xml = xml.replace(strict, usual)
    return xml


def _tree(xml: bytes) -> Element:
    if len(xml) > _TREE_BYTES:
        raise ValueError("XML that no spreadsheet writes")
    return fromstring(_usual(xml))


def _elements(xml: bytes, *tags: str) -> Iterator[Element]:
    for _, element in iterparse(io.BytesIO(_usual(xml))):
        if element.tag in tags:
            yield element
            element.clear()


def _formats(styles: Element) -> list[str]:
    """By the style's index; empty where a format is named only by a number that depends on the country."""
    known = {str(id): code for id, code in BUILTIN_FORMATS.items()} | {
        each.get("numFmtId", ""): each.get("formatCode", "")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return [known.get(style.get("numFmtId", "0"), "") for style in styles.iterfind("{*}cellXfs/{*}xf")]


def _sheet(xml: bytes, grid: Grid, strings: Sequence[str], formats: Sequence[str], late: bool) -> Sheet:
    merged, hidden = [], []
    number = 0
    for element in _elements(xml, _ROW, _MERGED):
        if element.tag == _MERGED:
            left, first, _, last = range_boundaries(element.get("ref"))
            merged.append((left - 1, first, last))
            continue
        number, column = max(int(float(element.get("r", number + 1))), 1), 0
        if element.get("hidden") in _YES:
            hidden.append(range(number, number + 1))
        for cell in element.findall(_CELL):
            column = coordinate_to_tuple(reference)[1] if (reference := cell.get("r")) else column + 1
            if text := _text(cell, strings, formats, late):
                grid.put(number, column - 1, text)
    return grid.finish(merged, hidden)


def _text(cell: Element, strings: Sequence[str], formats: Sequence[str], late: bool) -> str | Unusable:
    kind, value = cell.get("t", "n"), cell.findtext(_VALUE)
    if kind == "inlineStr" and (inline := cell.find(_INLINE)) is not None:
        return _joined(inline)
    if not value:
        return _NO_RESULT if kind != "str" and cell.find(_FORMULA) is not None else ""
    match kind:
        case "s":
            return strings[int(value)]
        case "b":
            return str(value in _YES).upper()
        case "e":
            return ERROR
        case "n" | "d":
            style = int(cell.get("s") or 0)
            number = to_excel(from_ISO8601(value)) if kind == "d" else float(value)
            return (
                shown(number, formats[style] if style < len(formats) else "General", late and kind == "n")
                or SPECIAL
            )
    return str(unescape(value))


def _joined(string: Element) -> str:
    text = string.findtext(_TEXT) or ""
    for run in string.findall(_RUN):
        raised = run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
        text += power(run.findtext(_TEXT) or "") if raised else run.findtext(_TEXT) or ""
    return str(unescape(text)) if "_x" in text else text
