"""OpenDocument's ods, which keeps each cell's text as it is shown."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from voicehost.decks.sheets.grid import ERROR, Grid
from voicehost.decks.sheets.numbers import power
from voicehost.decks.sheets.sheet import Sheet
from voicehost.table.layout import Unusable

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_UP = re.compile("super|[1-9]")  # a style's text position


def sheets(xml: bytes, grid: Grid) -> Iterator[Sheet]:
    count = len(re.findall(rb"<table:table[\s>]", xml))
    unseen: set[str | None] = set()  # names of styles
    raised: set[str | None] = set()
    merged: list[tuple[int, int, int]] = []
    hidden: list[range] = []
    number, reading = 1, False
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        if element.tag == f"{_TABLE}table":
            if event == "start":
                number, merged, hidden = 1, [], []
                reading = grid.begin(
                    element.get(f"{_TABLE}name", ""), count, element.get(f"{_TABLE}style-name") in unseen
                )
            elif reading:
                yield grid.finish(merged, hidden)
        elif event == "start":
            continue
        elif element.tag == f"{_STYLE}style":
            for each in element:
                if each.get(f"{_TABLE}display") == "false":
                    unseen.add(element.get(f"{_STYLE}name"))
                if _UP.match(each.get(f"{_STYLE}text-position", "")):
                    raised.add(element.get(f"{_STYLE}name"))
        elif element.tag == f"{_TABLE}table-row":
            numbers = range(number, number + _times(element, "rows-repeated"))
            if element.get(f"{_TABLE}visibility", "visible") != "visible":
                hidden.append(numbers)
            for column, text, depth in _cells(element, raised) if reading else ():
                for each_number in numbers:
                    grid.put(each_number, column, text)
                if depth > 1:
                    merged.append((column, number, number + depth - 1))
            number = numbers.stop
            element.clear()


def _times(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _cells(row: Element, raised: set[str | None]) -> Iterator[tuple[int, str | Unusable, int]]:
    """The filled ones: the column, the text, and how many rows it spans."""
    column = 0
    for cell in row:
        columns = range(column, column + _times(cell, "columns-repeated"))
        column = columns.stop
        if cell.tag == f"{_TABLE}table-cell" and (text := _text(cell, raised)):
            yield from ((each, text, _times(cell, "rows-spanned")) for each in columns)


def _text(cell: Element, raised: set[str | None]) -> str | Unusable:
    if cell.get(f"{_CALC}value-type") == "error":
        return ERROR
    if truth := cell.get(f"{_OFFICE}boolean-value"):
        return truth.upper()
    text = " ".join(_joined(each, raised) for each in cell if each.tag == f"{_TEXT}p")
    return text or cell.get(f"{_OFFICE}value") or cell.get(f"{_OFFICE}string-value", "")


def _joined(element: Element, raised: set[str | None]) -> str:
    """An element with nothing in it is a space, a tab or a line break."""
    text = (element.text or "") + "".join(
        (_joined(each, raised) or " " * (each.tag != f"{_TEXT}span")) + (each.tail or "") for each in element
    )
    return power(text) if element.get(f"{_TEXT}style-name") in raised else text
