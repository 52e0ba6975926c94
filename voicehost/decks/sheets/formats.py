"""A file of any format as sheets. The content decides, since people rename files."""

from collections.abc import Iterable, Sequence

from voicehost.decks.faults import Findings
from voicehost.decks.files import as_text
from voicehost.decks.sheets.separated import read_separated
from voicehost.decks.sheets.sheet import Sheet
from voicehost.table.layout import Columns


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(
    content: bytes, known: Sequence[Columns], place: str, findings: Findings, encoding: str | None
) -> Iterable[Sheet]:
    """The `known` headers help to tell the separator."""
    if is_workbook(content):
        from voicehost.decks.sheets.workbook import read_workbook

        return read_workbook(content, place, findings)
    return [read_separated(as_text(content, place, findings, encoding), known, place, findings)]
