"""Deck files as cards."""

import gc
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import (
    HEADER_ROWS,
    Header,
    Kinds,
    headings,
    kinds,
    known_columns,
    read_header,
    squeezed,
)
from voicehost.decks.faults import Findings
from voicehost.decks.files import named
from voicehost.decks.ids import with_ids
from voicehost.decks.importing import tables
from voicehost.decks.importing.quizzes import FORMATS, as_cards, opened
from voicehost.decks.markup import without_tags
from voicehost.decks.name_lists import read_names
from voicehost.decks.sheets.sheet import Sheet, column_letters
from voicehost.errors import BadInput
from voicehost.plain import listed, quoted
from voicehost.table.cards import Card
from voicehost.table.layout import AnyLayout, Unusable
from voicehost.table.levels import LEVELS, level_called

Filed = tuple[str, Card]  # a card, after the file and row that it came from

_TITLE_CELLS = 5  # a row with more is no title
_TICKS = ("", "TRUE", "FALSE")  # what a column of checkboxes holds
_SERIAL = re.compile(r"\S*\d|")
_SKIPS_TOLD = 2  # the host reads them out


def read_decks(
    paths: Iterable[Path],
    layouts: Sequence[AnyLayout],
    warn: Callable[[str], None] = lambda _: None,
    encoding: str | None = None,
    skip: Callable[[str], None] | None = None,
) -> tuple[Card, ...]:
    """The cards of all the files in order, each with an id of its own. A file named twice counts once.

    `warn` is told of each column or sheet that is not used, and of an encoding that was guessed.
    `skip` is told of each item of a quiz that makes no card; without it, `warn` is told of them in short.
    """
    findings = Findings()
    cards: list[Card] = []
    for path in dict.fromkeys(paths):
        cards += (card for _, card in survey(path, layouts, findings, encoding))
        if len(cards) > limits.CARDS:
            raise BadInput(f"{named(path)}: it takes the game past {limits.CARDS:,} cards. Use fewer decks.")
    findings.refuse_faults()
    for warning in findings.warnings:
        warn(warning)
    for line in findings.skipped[: None if skip else _SKIPS_TOLD]:
        (skip or warn)(line)
    if not skip and (more := len(findings.skipped[_SKIPS_TOLD:])):
        warn(f"Skipped {more:,} more, which `voicehost deck check` will list.")
    return with_ids(cards, layouts)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Cards hold no cycles, and searching a growing heap of them for some takes a fifth of the time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@_collector_paused()
def survey(
    path: Path, layouts: Sequence[AnyLayout], findings: Findings, encoding: str | None = None
) -> list[Filed]:
    """The file's good cards, with ids as written. Whatever is wrong goes into the findings."""
    place, before, known = named(path), len(findings.faults), [layout.columns for layout in layouts]
    quiz = next((layout for layout in layouts if layout.quiz_category), None)
    cards: list[Filed] = []
    skips, lacking = len(findings.skipped), ""
    warned, headed = len(findings.warnings), False
    try:
        sheets, written = opened(path, known, findings, encoding)
        items, own = [written], False
        for sheet, head in sheets:
            found = tables.find_plan(head) if quiz else None
            headed = headed or bool(found and found[0]) or any(headings(row, known) for row in head)
            if found and not _is_own(head, found[0], layouts):
                items.append(tables.items(sheet, *found, place, findings))
                continue
            own = True
            if not any(headings(row, known) for row in head):
                lacking = lacking or tables.lacks(head)
            for card in _cards(sheet, layouts, findings, before + limits.FAULTS):
                cards.append(card)
                if len(cards) > limits.CARDS:
                    raise BadInput(f"{place}: it has over {limits.CARDS:,} cards. Split the file.")
        if quiz:
            cards += as_cards(chain(*items), quiz, place, findings)
        if not (cards or headed) and (trios := _from_names(path, layouts, encoding, listing := Findings())):
            del findings.faults[before:], findings.skipped[skips:]
            findings.warnings[warned:] = listing.warnings
            return trios
        if not own:  # a quiz's unreadable rows are skipped, like its other ones
            findings.skipped += findings.faults[before:]
            del findings.faults[before:]
    except BadInput as refusal:
        findings.faults.append(str(refusal))
        return []
    if not cards and len(findings.faults) == before:
        if findings.skipped[skips:]:
            findings.faults += findings.skipped[skips:]
            del findings.skipped[skips:]
        else:
            wanted = f"They go under the header {_headers(layouts)}, or in a quiz: {FORMATS}."
            if not headed and any(layout.from_names for layout in layouts):
                wanted += " A plain list needs three names or more, one a line, of up to eight words each."
            findings.fault(place, " ".join(filter(None, ("there are no cards.", lacking, wanted))))
    return cards


def _from_names(
    path: Path, layouts: Sequence[AnyLayout], encoding: str | None, findings: Findings
) -> list[Filed]:
    make = next((layout.from_names for layout in layouts if layout.from_names), None)
    cards = make(read_names(path, findings, encoding)) if make else []
    return [(f"{named(path)}, card {n}", card) for n, card in enumerate(cards, 1)]


def _headers(layouts: Sequence[AnyLayout]) -> str:
    return " or ".join(dict.fromkeys(",".join(layout.columns.usual) for layout in layouts))


def _is_own(head: Sequence[Sequence[str]], start: int, layouts: Sequence[AnyLayout]) -> bool:
    """Whether a sheet with a quiz's header in row `start` is a deck in a game's own columns and categories."""
    if not start:
        return False
    if any(
        headings(row, [each.columns for each in layouts if not each.quiz_category]) for row in head[:start]
    ):
        return True
    columns, categories = next(each.columns for each in layouts if each.quiz_category), kinds(layouts)
    found = known_columns(head[start - 1], columns)
    if not found.keys() >= set(columns.needed):
        return False
    at = found[columns.names[1]][0]
    words = [squeezed("".join(row[at : at + 1])) for row in head[start:] if any(row)]
    # Under the template's own headings, one unknown word is a slip. Several, and no other, are topics.
    return not categories.keys().isdisjoint(words) or (
        len(words) < 2 and "clue" in map(squeezed, head[start - 1])
    )


def _cards(
    sheet: Sheet, layouts: Sequence[AnyLayout], findings: Findings, most_faults: int
) -> Iterator[Filed]:
    known, categories = [layout.columns for layout in layouts], kinds(layouts)
    header = None
    filled = 0
    lists = levelled = False
    above: list[str] = []  # rows over the header that are too full for a title
    for number, raw in enumerate(sheet.rows, 1):
        place = f"{sheet.place}, row {number}"
        if len(findings.faults) >= most_faults:
            raise BadInput(
                f"{place}: reading stopped here, after {limits.FAULTS:,} faults. Mend those first."
            )
        if any(raw[limits.COLUMNS :]):
            findings.fault(place, f"it has over {limits.COLUMNS} columns. Remove the spare ones.")
            continue
        row = cleaned(raw[: limits.COLUMNS])
        if not any(row) and number not in sheet.doubts:
            continue
        filled += 1
        causes: Sequence[str] = ()
        if header:
            if row and row[0][:1] == "#" and _is_struck_out(row, header) and not headings(row, known):
                continue
            cells = [row[n] if n is not None and n < len(row) else "" for n in header.positions]
            if number not in sheet.doubts and _is_unfilled(cells, row, header) and not headings(row, known):
                continue
            try:
                yield place, _card(cells, row, header, sheet.doubts.get(number))
                levelled = levelled or _warned_of_level(cells, header, place, findings)
                continue
            except Unusable as unusable:
                causes = unusable.args
        if headings(row, known):  # the first, or a later one where two decks were joined
            try:
                header = read_header(row, layouts, place, findings)
            except Unusable as unusable:
                findings.fault(place, str(unusable))
                return
        elif header is None and not lists and _looks_like_card(row, categories):
            return findings.fault(place, f"this card has no header above it. Add {_headers(layouts)}.")
        elif header is None and filled > HEADER_ROWS:
            return findings.warn(place, "there is no header above this row, and the rest is not used.")
        elif header is None:
            lists = lists or any(len(known_columns(row, columns)) > 1 for columns in known)
            if sum(map(bool, row)) > _TITLE_CELLS:
                above.append(place)
        elif not _is_note(row, categories):
            for cause in causes:
                findings.fault(place, cause)
    if header is None and filled:
        findings.warn(sheet.place, "it has no header, and is not used.")
    elif above:
        findings.warn(above[0], "rows above the header are not used. If this is a card, move it down.")


def _looks_like_card(row: Sequence[str], categories: Kinds) -> bool:
    """Whether a row that is under no header would be missed if it were taken for a title or a note."""
    filled = [squeezed(cell) for cell in row if cell]
    return any(
        len(filled) >= len(categories[cell][1].columns.needed) for cell in filled if cell in categories
    )


def _is_struck_out(row: Sequence[str], header: Header) -> bool:
    """A card with # put before it. An id such as "#1" and a clue such as "# of legs?" are not that."""
    kind_first = header.positions[1] == 0
    return row[0] == "#" if header.positions[0] == 0 else kind_first and squeezed(row[0]) in header.kinds


def _is_note(row: Sequence[str], categories: Kinds) -> bool:
    """A remark after #, or a rule such as a Markdown table has under its header."""
    if row[0].startswith("#"):
        return not any(row[3:]) and not any(squeezed(cell) in categories for cell in row[1:])
    return "---" in (joined := "".join(row)) and not joined.strip("-:")


def _is_unfilled(cells: Sequence[str], row: Sequence[str], header: Header) -> bool:
    """A row made ready for a card, with no more than its number, its category and a checkbox."""
    return (
        not any(cells[2:])
        and _SERIAL.fullmatch(cells[0]) is not None
        and (not cells[1] or squeezed(cells[1]) in header.kinds)
        and all(cell in _TICKS or cell in cells or cell.isdigit() for cell in row)
    )


def _warned_of_level(cells: Sequence[str], header: Header, place: str, findings: Findings) -> bool:
    word = cells[header.columns.names.index("level")] if "level" in header.columns.names else ""
    if unknown := bool(word and not level_called(word)):
        findings.warn(place, f"a level such as {quoted(word)} is not used. Give {listed(LEVELS, 'or')}.")
    return unknown


def _card(cells: list[str], row: list[str], header: Header, doubts: Mapping[int, str] | None) -> Card:
    width = len(row)
    if doubts and (causes := [doubts[n] for n in header.positions if n is not None and n in doubts]):
        raise Unusable(*causes)
    joined = "".join(cells)
    if len(joined) > limits.CELL_CHARACTERS or "\ufffd" in joined:
        _refuse_unfit(cells, header)
    if "<" in joined:
        cells = without_tags(cells[2], cells)
    if sum(map(bool, row)) == 1:
        raise Unusable(
            f"{quoted(''.join(row))} is not a card. Finish it, remove it, or begin the row with #."
        )
    for n in (*header.unnamed, *range(header.width, width)):
        if n < width and row[n] not in _TICKS:
            raise Unusable(
                f"{quoted(row[n])} is in column {column_letters(n)}, which has no heading. "
                "Give it one, or put quotation marks round a cell that holds the separator."
            )
    return _from_cells(cells, header)


def _from_cells(cells: list[str], header: Header) -> Card:
    """Unusable holds every cause that the row has."""
    names, causes = header.columns.names, []
    kind = header.kinds.get(cells[1]) or header.kinds.get(squeezed(cells[1]))
    if not kind:
        choices = listed(list(dict.fromkeys(category for category, _ in header.kinds.values())), "or")
        causes.append(
            f"the {names[1]} is {quoted(cells[1]) if cells[1] else 'empty'}, but it must be {choices}."
        )
    cells[1], layout = kind or next(iter(header.kinds.values()))
    try:
        card: Card = layout.to_card(cells)
    except Unusable as unusable:
        raise Unusable(*causes, *unusable.args) from None
    causes += [
        f'the cell under "{name}" is empty. Fill it in.'
        for name, cell in zip(names, cells, strict=True)
        if not cell and name not in header.columns.optional
    ]
    if causes:
        raise Unusable(*causes)
    return card


def _refuse_unfit(cells: Sequence[str], header: Header) -> None:
    for name, cell in zip(header.columns.names, cells, strict=True):
        if len(cell) > limits.CELL_CHARACTERS:
            raise Unusable(
                f'the cell under "{name}" is over {limits.CELL_CHARACTERS:,} characters. Shorten it.'
            )
        if "\ufffd" in cell:
            raise Unusable(
                f"{quoted(cell)} has a letter in an unknown encoding. Mend it, and save as CSV UTF-8."
            )
