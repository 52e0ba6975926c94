"""A workbook's visible sheets as rows of text."""

import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decks.sheets.numbers import general, number_formats
from voicehost.decks.sheets.parts import STRINGS, WORKBOOK, repack, sheet_parts, too_large, unpack
from voicehost.decks.sheets.scan import Scan, scan, shared_bytes
from voicehost.decks.sheets.sheet import Sheet
from voicehost.errors import BadInput
from voicehost.plain import quoted

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),  # of the archive
    *(ParseError, CalamineError, LookupError, ValueError, ArithmeticError),  # of what it holds
)


def read_workbook(content: bytes, place: str, findings: Findings) -> Iterator[Sheet]:
    try:
        yield from _sheets(content, place, findings)
    except BaseException as error:
        # A panic in calamine is no Exception, and its class can't be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise BadInput(f"{place}: the workbook is damaged. Save it again as xlsx or CSV.") from None


def _sheets(content: bytes, place: str, findings: Findings) -> Iterator[Sheet]:
    parts = unpack(content, place) if content.startswith(b"PK") else {}
    if WORKBOOK not in parts:
        raise BadInput(
            f"{place}: this is not an xlsx workbook, or it has a password. Save it as xlsx or CSV."
        )
    xml, formats = sheet_parts(parts), number_formats(parts)
    if len(xml) > limits.SHEETS:
        raise BadInput(f"{place}: it has over {limits.SHEETS} sheets. Split it.")
    if sum(map(len, xml.values())) > limits.UNPACKED_BYTES:  # tabs may share a part
        raise too_large(place)
    sizes = list(map(len, parts.get(STRINGS, b"").split(b"<si")[1:]))
    workbook = CalamineWorkbook.from_filelike(repack(parts))
    height = 0
    for tab in workbook.sheets_metadata:
        here = f"{place}, sheet {quoted(tab.name)}" if len(xml) > 1 else place
        if tab.visible != SheetVisibleEnum.Visible:
            findings.warn(here, "it is hidden, and is not used.")
        elif tab.typ == SheetTypeEnum.WorkSheet:
            if shared_bytes(xml[tab.name], sizes) > limits.UNPACKED_BYTES:
                raise too_large(place)
            scanned = scan(xml[tab.name], formats, here)
            sheet = workbook.get_sheet_by_name(tab.name)
            height += sheet.end[0] if sheet.end else 0
            if height > limits.ROWS:
                raise BadInput(f"{place}: it has over {limits.ROWS:,} rows. Split it.")
            yield Sheet(here, _rows(sheet, scanned), dict(scanned.doubts))


def _rows(sheet: CalamineSheet, scanned: Scan) -> Iterator[list[str]]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # iter_rows keeps the empty rows above, but not the columns to the left
    merges: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        merges.setdefault(top + 1, []).append((column, bottom + 1))
    reaching: dict[int, tuple[int, str]] = {}  # by column: a merged cell's last row, and its text
    for number, values in enumerate(sheet.iter_rows(), 1):
        row = margin + [value if type(value) is str else _text(value) for value in values]
        for column, text in scanned.texts.get(number, {}).items():
            row[column : column + 1] = [text]
        if merges:
            reaching |= {n: (last, row[n]) for n, last in merges.get(number, ()) if n < len(row)}
            for column, (last, text) in reaching.items() if any(row) else ():
                row[column] = text if number <= last else row[column]
        yield row


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return general(value) if isinstance(value, float) else str(value)
