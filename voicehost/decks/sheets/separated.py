"""CSV or TSV as rows of text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from voicehost.decks import limits
from voicehost.decks.columns import HEADER_ROWS, headings
from voicehost.decks.faults import Findings
from voicehost.decks.sheets.sheet import Sheet
from voicehost.errors import BadInput
from voicehost.plain import quoted
from voicehost.table.layout import Columns

_SEPARATORS = "\t;,|"  # on a tie the first, since a cell is likelier to hold a later one
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's own way to name the separator
_HEAD_CHARACTERS = 100_000
_PADDING = re.compile(r"(?<!;);++$", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*+"')
_COMMA_IN_PROSE = re.compile(r"(?<![^,])[^,]*[^,\s], +[^,\s][^,]*")
_ROWS_NAMED = 10
_QUOTE_FAULT = (
    "a quotation mark is not closed, or has text after it. "
    'Put the whole cell in quotation marks and double those within it: "The ""Boss""".'
)


def is_table(text: str, known: Sequence[Columns]) -> bool:
    return any(_fit(text[:_HEAD_CHARACTERS], separator, known)[0] for separator in _SEPARATORS)


def read_separated(text: str, known: Sequence[Columns], place: str, findings: Findings) -> Sheet:
    if text.count("\n") > limits.ROWS:
        raise BadInput(f"{place}: it has over {limits.ROWS:,} rows. Split the file.")
    declared = _DECLARED.match(text)
    if declared and declared[1] != '"':
        return Sheet(place, _rows("\n" + text[declared.end() :], declared[1], place, findings))
    separator = _separator(text[:_HEAD_CHARACTERS], known)
    # A spreadsheet that expects semicolons splits a comma file at the few it holds, and pads the other lines.
    if separator == "," and text[:_HEAD_CHARACTERS].partition("\n")[0].endswith(";"):
        text = _PADDING.sub("", text)
    return Sheet(place, _rows(text, separator, place, findings))


def _separator(head: str, known: Sequence[Columns]) -> str:
    """A full header on the first line settles it, which saves trying every cell below as a heading."""
    first, full = head.partition("\n")[0], max((len(columns.usual) for columns in known), default=1)
    plain = (each for each in _SEPARATORS if _fit(first, each, known)[0] >= full)
    return next(plain, None) or max(_SEPARATORS, key=lambda each: _fit(head, each, known))


def _fit(head: str, separator: str, known: Sequence[Columns]) -> tuple[int, int]:
    """Best is the separator that shows a deck's header; failing that, the one that splits most rows."""
    rows = list(
        islice(csv.reader(io.StringIO(head), delimiter=separator, skipinitialspace=True), HEADER_ROWS)
    )
    return max((headings(row, known) for row in rows), default=0), sum(len(row) > 1 for row in rows)


def _rows(text: str, separator: str, place: str, findings: Findings) -> Iterator[list[str]]:
    # Some programs quote nothing in a TSV, so that there a cell may simply begin with a quotation mark.
    bare = separator == "\t" and not _quotes_pair(text)
    lines = io.StringIO(text).readlines()
    rows = csv.reader(
        lines,
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
    )
    split: dict[int, str] = {}
    for number in range(1, limits.ROWS + 2):
        first = rows.line_num
        try:
            row = next(rows)
        except StopIteration:
            break
        except csv.Error as error:
            too_long = (
                f"a cell is over {limits.CELL_CHARACTERS:,} characters. Shorten it, or close its quotes."
            )
            findings.fault(f"{place}, row {number}", too_long if "limit" in str(error) else _QUOTE_FAULT)
            row = []
        if rows.line_num > first + 1 and _holds_a_row(row, separator):
            findings.fault(f"{place}, row {number}", _QUOTE_FAULT)
            row = []
        elif separator == "," and row and (text := _split_text(lines[first : rows.line_num])):
            split[number] = text
        yield row
    if split:
        _warn_of_commas(split, place, findings)


def _holds_a_row(row: Sequence[str], separator: str) -> bool:
    """Two stray quotation marks on different lines make one cell of all that lies between them."""
    return len(row) > 3 and any(
        "\n" in cell and cell.count(separator) - cell.count(f"{separator} ") >= len(row) - 1 for cell in row
    )


def _split_text(lines: Sequence[str]) -> str:
    """Where a row's other commas have no space after them, one that has was probably meant as text."""
    line = "".join(lines)
    if ", " not in line:
        return ""
    bare = _QUOTED.sub("", line)
    found = _COMMA_IN_PROSE.search(bare) if 0 < 2 * bare.count(", ") < bare.count(",") else None
    return found[0] if found else ""


def _warn_of_commas(split: Mapping[int, str], place: str, findings: Findings) -> None:
    """Once for a file, since the host reads warnings out."""
    first, *later = split
    rest = ", ".join(map(str, later[:_ROWS_NAMED])) + (" and on" if later[_ROWS_NAMED:] else "")
    findings.warn(
        f"{place}, row {first}",
        f"{quoted(split[first])} is read as two cells. If it is one, put quotation marks round it."
        + (f" Rows like it: {rest}." if later else ""),
    )


def _quotes_pair(text: str) -> bool:
    try:
        for _ in csv.reader(io.StringIO(text), delimiter="\t", skipinitialspace=True, strict=True):
            pass
    except csv.Error:
        return False
    return True
