"""A workbook's visible sheets as rows of text.

python-calamine would read all three formats, but it tells neither a number's format nor which rows are hidden.
"""

import io
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decks.sheets.grid import Grid, too_large
from voicehost.decks.sheets.sheet import Sheet
from voicehost.errors import BadInput

_MOST_PARTS = 5_000
_REMEDY = "Save it as xlsx or CSV."


def read_workbook(content: bytes, place: str, findings: Findings) -> Iterator[Sheet]:
    grid = Grid(place, findings)
    try:
        if not content.startswith(b"PK"):
            from voicehost.decks.sheets import xls

            yield from xls.sheets(content, grid)
        elif "xl/workbook.xml" in (parts := _unpacked(content, place)):
            from voicehost.decks.sheets import xlsx

            yield from xlsx.sheets(parts, grid)
        elif b"office:spreadsheet" in parts.get("content.xml", b""):
            from voicehost.decks.sheets import ods

            yield from ods.sheets(parts["content.xml"], grid)
        else:
            raise BadInput(f"{place}: this is not an xlsx, xls or ods workbook. {_REMEDY}")
    except BadInput:
        raise
    except Exception:  # the libraries raise nearly every kind
        raise BadInput(f"{place}: the workbook is damaged, or has a password. {_REMEDY}") from None


def _unpacked(content: bytes, place: str) -> dict[str, bytes]:
    """The XML parts, within the limits and by lower-case name."""
    packed, parts = ZipFile(io.BytesIO(content)), {}
    entries = packed.infolist()
    if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES or len(entries) > _MOST_PARTS:
        raise too_large(place)
    for entry in entries:
        if (name := entry.filename.lower().replace("\\", "/")).endswith((".xml", ".rels")):
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("a compression that no spreadsheet uses, and whose output has no bound")
            xml = packed.open(entry).read(entry.file_size)  # no more than it declared, whatever it holds
            if (
                b"<!DOCTYPE" not in xml
            ):  # no part with cells has one, and its entities could grow without bound
                parts[name] = xml
    return parts
