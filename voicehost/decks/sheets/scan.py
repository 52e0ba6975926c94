"""A look at a sheet's XML before calamine reads it.

calamine lays out a grid up to the farthest cell, and ends the process if that doesn't fit. It gives an error
or an uncomputed formula as an empty cell, and a number without its format.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from voicehost.decks import limits
from voicehost.decks.sheets.numbers import GENERAL, shown
from voicehost.decks.sheets.sheet import column_letters
from voicehost.errors import BadInput

_REST = rb"(?P<attributes>(?:\s[^<>]*+)?/?)>"
_ANY_TAG = re.compile(rb"<(?P<tag>c|row)" + _REST)
# Passes over empty cells, and text within A1 to Z99999: nearly all of a deck, which keeps this quick.
_UNUSUAL_CELL = re.compile(
    rb'<(?P<tag>c)(?! r="[A-Z]\d{1,5}"(?: s="\d+")? t="(?:s|inlineStr)"[ >]| r="\w+"(?: s="\d+")?/>)' + _REST
)
_UNPLACED_CELL = re.compile(rb'<c(?! r=")[\s>/]')
_ATTRIBUTE = re.compile(rb"""\s([rst])\s*=\s*["']([^"']*)""")
_REFERENCE = re.compile(rb"([A-Za-z]{1,7})(\d{1,10})")
_CONTENT = re.compile(
    rb"\s*+(?P<formula><f[^<>]*+>(?:[^<]*+</f>)?)?\s*+(?:<v(?:\s[^<>]*+)?>(?P<value>[^<]*+)|(?P<inline><is))?"
)
_SHARED_USE = re.compile(rb"""t\s*=\s*["']s["'][^<]{0,200}+<v[^<>]{0,40}+>\s*(\d{1,9})""")


@dataclass
class Scan:
    """By row number, then column index."""

    texts: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    doubts: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))


def scan(xml: bytes, formats: Sequence[str], place: str) -> Scan:
    found = Scan()
    height = width = 0
    for row, column, attributes, content in _filled_cells(xml):
        cell = f"{column_letters(column)}{row}"
        height, width = max(height, row), max(width, column + 1)
        if height > limits.ROWS or width > limits.COLUMNS or height * width > limits.GRID_CELLS:
            raise BadInput(
                f"{place}, row {row}: cell {cell} is too far out; the limit is {limits.ROWS:,} rows, "
                f"{limits.COLUMNS} columns and {limits.GRID_CELLS:,} cells. Clear it."
            )
        kind, style = attributes.get(b"t", b"n"), int(attributes.get(b"s") or 0)
        code = formats[style] if style < len(formats) else GENERAL
        if kind == b"e":
            found.doubts[row][column] = f"cell {cell} shows an error. Type its text, after an apostrophe."
        elif content["formula"] and not content["value"] and kind != b"str":
            found.doubts[row][column] = (
                f"cell {cell} is a formula with no result. "
                "Save the file from a spreadsheet, or type the text after an apostrophe."
            )
        elif kind == b"n" and code != GENERAL and (text := shown(float(content["value"] or 0), code)):
            found.texts[row][column] = text
        elif kind == b"d" or (kind == b"n" and code != GENERAL):
            found.doubts[row][column] = (
                f"cell {cell} was turned into a date, a time or a special number. "
                "Type it again after an apostrophe, or save the sheet as CSV."
            )
    return found


def shared_bytes(xml: bytes, sizes: Sequence[int]) -> int:
    """At most how much text the sheet takes from the shared strings; each use of one is a copy."""
    bound = max(sizes, default=0) * xml.count(b"<v")
    if bound <= limits.UNPACKED_BYTES:
        return bound
    return sum(sizes[index] for index in map(int, _SHARED_USE.findall(xml)) if index < len(sizes))


def _filled_cells(xml: bytes) -> Iterator[tuple[int, int, dict[bytes, bytes], re.Match[bytes]]]:
    row, column = 0, -1
    # A cell that doesn't say where it is follows the one before it, so then every tag has to be counted.
    for tag in (_ANY_TAG if _UNPLACED_CELL.search(xml) else _UNUSUAL_CELL).finditer(xml):
        attributes = dict(_ATTRIBUTE.findall(tag["attributes"]))
        if tag["tag"] == b"row":
            row, column = int(attributes.get(b"r", row + 1)), -1
            continue
        row, column = _position(attributes[b"r"]) if b"r" in attributes else (row, column + 1)
        content = None if tag["attributes"].endswith(b"/") else _CONTENT.match(xml, tag.end())
        if content and (any(content.groups()) or attributes.get(b"t", b"n") != b"n"):
            yield row, column, attributes, content


def _position(reference: bytes) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference)
    if not found:
        raise ValueError("not a cell's reference")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + letter - ord("A") + 1
    return int(found[2]), column - 1
