"""Excel's xlsx.

The cells are taken straight from the XML. openpyxl takes about as long to import as this takes to read 4,000
cards, and makes an object of every cell in a merged range before any limit can be checked.
"""

import io
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring, iterparse

from voicehost.decks import limits
from voicehost.decks.sheets.grid import ERROR, SPECIAL, Grid, too_large
from voicehost.decks.sheets.numbers import power, shown
from voicehost.decks.sheets.sheet import Sheet
from voicehost.table.layout import Unusable

_TREE_BYTES = 16 * limits.MEGABYTE  # of a part that is held whole, in ten times the room
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_STRICT = {  # Excel's "Strict Open XML" has other namespaces
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": _MAIN.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": _LINKS.encode(),
}
_ROW, _CELL, _VALUE, _FORMULA, _INLINE, _STRING, _TEXT, _RUN, _MERGED = (
    f"{{{_MAIN}}}{tag}" for tag in ("row", "c", "v", "f", "is", "si", "t", "r", "mergeCell")
)
_BUILT_IN = {  # the formats that a workbook names only by number; those not here depend on the country
    **dict(enumerate(("General", "0", "0.00", "#,##0", "#,##0.00"))),
    **dict(enumerate(('"$"#,##0', '"$"#,##0', '"$"#,##0.00', '"$"#,##0.00', "0%", "0.00%"), 5)),
    **dict(enumerate(("# ?/?", "# ??/??", "mm-dd-yy", "d-mmm-yy", "d-mmm", "mmm-yy"), 12)),
    **dict(enumerate(("h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss", "m/d/yy h:mm"), 18)),
    **dict(enumerate(("#,##0", "#,##0", "#,##0.00", "#,##0.00", "#,##0", '"$"#,##0'), 37)),
    **dict(enumerate(("#,##0.00", '"$"#,##0.00', "mm:ss", "[h]:mm:ss"), 43)),
    49: "@",
}
_RANGE = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_YES = ("1", "true")
_NO_RESULT = Unusable(
    "is a formula with no result. Save the file from a spreadsheet, or type the text after an apostrophe."
)


def sheets(parts: Mapping[str, bytes], grid: Grid) -> Iterator[Sheet]:
    book = _tree(parts["xl/workbook.xml"])
    tabs = book.findall("{*}sheets/{*}sheet")
    links = {
        link.get("Id"): link.get("Target", "").lower() for link in _tree(parts["xl/_rels/workbook.xml.rels"])
    }
    # Some programs give the folder too.
    targets = [
        posixpath.normpath("xl/" + re.sub("^/?(?:xl/)?", "", links[tab.get(f"{{{_LINKS}}}id")]))
        for tab in tabs
    ]
    if sum(len(parts[target]) for target in targets) > limits.UNPACKED_BYTES:
        raise too_large(grid.place)  # tabs may share a part
    shared = parts.get("xl/sharedstrings.xml")
    strings = [_joined(each) for each in _elements(shared, _STRING)] if shared else []
    formats = _formats(_tree(parts["xl/styles.xml"])) if "xl/styles.xml" in parts else []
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
    known = {str(id): code for id, code in _BUILT_IN.items()} | {
        each.get("numFmtId", ""): each.get("formatCode", "")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return [known.get(style.get("numFmtId", "0"), "") for style in styles.iterfind("{*}cellXfs/{*}xf")]


def _sheet(xml: bytes, grid: Grid, strings: Sequence[str], formats: Sequence[str], late: bool) -> Sheet:
    merged, hidden = [], []
    number = 0
    for element in _elements(xml, _ROW, _MERGED):
        if element.tag == _MERGED:
            if span := _RANGE.fullmatch(element.get("ref", "")):
                merged.append((_column(span[1]) - 1, int(span[2]), int(span[3])))
            continue
        number, column = max(int(float(element.get("r", number + 1))), 1), 0
        if element.get("hidden") in _YES:
            hidden.append(range(number, number + 1))
        for cell in element.findall(_CELL):
            column = _column(reference.rstrip("0123456789")) if (reference := cell.get("r")) else column + 1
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
            number = _days(value) if kind == "d" else float(value)
            return (
                shown(number, formats[style] if style < len(formats) else "General", late and kind == "n")
                or SPECIAL
            )
    return _unescaped(value)


def _joined(string: Element) -> str:
    text = string.findtext(_TEXT) or ""
    for run in string.findall(_RUN):
        raised = run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
        text += power(run.findtext(_TEXT) or "") if raised else run.findtext(_TEXT) or ""
    return _unescaped(text)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _days(written: str) -> float:
    """Strict workbooks write a date or a time out."""
    start = datetime(1899, 12, 30)
    when = datetime.fromisoformat(written if "-" in written else f"{start.date()}T{written}")
    return (when.replace(tzinfo=None) - start) / timedelta(days=1)


@lru_cache(maxsize=limits.COLUMNS)
def _column(letters: str) -> int:
    """A is 1."""
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("no column's name")
    return sum((ord(letter) - ord("A") + 1) * int(26**n) for n, letter in enumerate(reversed(letters)))
