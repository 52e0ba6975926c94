"""Excel's older xls."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from voicehost.decks.sheets.grid import ERROR, SPECIAL, Grid
from voicehost.decks.sheets.numbers import power, shown
from voicehost.decks.sheets.sheet import Sheet
from voicehost.table.layout import Unusable

_RAISED = 1  # a font's escapement


def sheets(content: bytes, grid: Grid) -> Iterator[Sheet]:
    book = xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if grid.begin(sheet.name, book.nsheets, sheet.visibility != 0):
            for row in range(sheet.nrows):
                for column, cell in enumerate(sheet.row(row)):
                    if cell.value != "":
                        runs = sheet.rich_text_runlist_map.get((row, column), ())
                        grid.put(row + 1, column, _text(book, cell, runs))
            yield grid.finish(
                [(left, first + 1, last) for first, last, left, _ in sheet.merged_cells],
                [range(row + 1, row + 2) for row, info in sorted(sheet.rowinfo_map.items()) if info.hidden],
            )
        book.unload_sheet(index)


def _text(book: Any, cell: Any, runs: Any) -> str | Unusable:
    """Each of the `runs` is where a font begins, and which."""
    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            starts = [(0, 0), *runs, (len(cell.value), 0)]
            return "".join(
                (power if book.font_list[font].escapement == _RAISED else str)(cell.value[start:end])
                for (start, font), (end, _) in pairwise(starts)
            )
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value)).upper()
        case xlrd.XL_CELL_ERROR:
            return ERROR
    code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
    return shown(cell.value, code or "", book.datemode == 1) or SPECIAL
