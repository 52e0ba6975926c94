"""A nickname file: under the header `name,also`, a name and what else it is called, split by |."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from voicehost import paths
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import squeezed
from voicehost.decks.faults import Findings
from voicehost.decks.files import BUILT_IN_ENCODING, named, read_bytes
from voicehost.decks.sheets.formats import read_sheets
from voicehost.errors import BadInput
from voicehost.plain import quoted
from voicehost.table.layout import Columns
from voicehost.table.question_row import phrases

NICKNAMES_FILE = "nicknames.csv"
_COLUMNS = Columns(("name", "also"))


def all_nicknames(
    home: Path | None = None,
    warn: Callable[[str], None] = lambda _: None,
    refuse: Callable[[str], None] | None = None,
) -> Mapping[str, tuple[str, ...]]:
    """What else each name is called: the built-in nicknames, then the user's own.

    With `refuse`, a fault in the user's file goes to it and costs only that file, not the game.
    """
    findings = Findings()
    entries = read_nicknames(paths.bundled("decks") / NICKNAMES_FILE, findings, BUILT_IN_ENCODING)
    if home and os.access(home / NICKNAMES_FILE, os.F_OK):
        entries += read_nicknames(home / NICKNAMES_FILE, findings)
    findings.tell(warn, refuse)
    found: dict[str, dict[str, None]] = {}
    for name, also in entries:
        found.setdefault(name, {}).update(dict.fromkeys(also))
    return {name: tuple(also) for name, also in found.items()}


def read_nicknames(
    path: Path, findings: Findings, encoding: str | None = None
) -> list[tuple[str, tuple[str, ...]]]:
    """Whatever is wrong goes into the findings."""
    try:
        return list(_entries(path, findings, encoding))
    except BadInput as refusal:
        findings.faults.append(str(refusal))
        return []


def _entries(path: Path, findings: Findings, encoding: str | None) -> Iterator[tuple[str, tuple[str, ...]]]:
    for sheet in read_sheets(read_bytes(path), [_COLUMNS], named(path), findings, encoding):
        rows = [(number, row) for number, row in enumerate(map(cleaned, sheet.rows), 1) if any(row)]
        headings = ((n, list(map(squeezed, row))) for n, (_, row) in enumerate(rows))
        above, header = next((each for each in headings if "also" in each[1]), (-1, ["name"]))
        if "name" not in header:
            raise BadInput(f'{sheet.place}: the header has no column "name". A full header is name,also.')
        at = header.index("name")
        spare = {n for n, heading in enumerate(header) if heading and heading != "also"}
        for number, row in rows[above + 1 :]:
            # Nicknames typed with commas between them run on into the next columns.
            also = phrases("|".join(cell for n, cell in enumerate(row) if n not in spare))
            if "\ufffd" in "".join(row):
                cause = "it has a letter in an unknown encoding, and is not used. Save it as CSV UTF-8."
                findings.warn(f"{sheet.place}, row {number}", cause)
            elif also and any(row[at : at + 1]):
                yield row[at], also
            else:
                cause = f"{quoted(' '.join(row))} needs both a name and a nickname, and is not used."
                findings.warn(f"{sheet.place}, row {number}", cause)
