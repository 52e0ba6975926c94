"""Deck files as cards."""

import gc
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import (
    HEADER_ROWS,
    QUESTION_COLUMNS,
    TRIO_COLUMNS,
    Header,
    column_letters,
    is_header,
    read_header,
)
from voicehost.decks.faults import Findings, Unusable, quoted
from voicehost.decks.files import named, read_bytes
from voicehost.decks.rows import is_kind, looks_like_card, question, trio
from voicehost.decks.sheets import Sheet, read_sheets
from voicehost.errors import BadInput
from voicehost.table.cards import Card, Question

Placed = tuple[str, Card]  # a card, after the file and row that it came from

_CARD_CELLS = 6  # a clue, four options and the answer
_HEADERS = f"{','.join(QUESTION_COLUMNS)} or {','.join(TRIO_COLUMNS)}"


def read_deck(path: Path) -> tuple[Card, ...]:
    return read_decks([path])


def read_decks(paths: Iterable[Path], warn: Callable[[str], None] = lambda _: None) -> tuple[Card, ...]:
    """The cards of all the files in order, each with an id of its own. A file named twice counts once.

    `warn` is told of each column or sheet that is not used, and of an encoding that had to be inferred.
    """
    findings = Findings()
    cards: list[Card] = []
    for path in dict.fromkeys(paths):
        cards += (card for _, card in survey(path, findings))
        if len(cards) > limits.CARDS:
            raise BadInput(f"{named(path)}: it takes the game past {limits.CARDS:,} cards. Use fewer decks.")
    findings.refuse_faults()
    for warning in findings.warnings:
        warn(warning)
    return with_ids(cards)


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
def survey(path: Path, findings: Findings) -> list[Placed]:
    """The file's good cards, with ids as written. Whatever is wrong goes into the findings."""
    place, before = named(path), len(findings.faults)
    cards: list[Placed] = []
    try:
        for sheet in read_sheets(read_bytes(path), place, findings):
            for card in _cards(sheet, findings, before + limits.FAULTS):
                cards.append(card)
                if len(cards) > limits.CARDS:
                    raise BadInput(f"{place}: it has over {limits.CARDS:,} cards. Split the file.")
    except BadInput as refusal:
        findings.faults.append(str(refusal))
        return []
    if not cards and len(findings.faults) == before:
        findings.fault(
            place,
            f"there are no cards. They go under the header {_HEADERS}. "
            "For another program's quiz, use `voicehost deck import`.",
        )
    return cards


def with_ids(cards: Sequence[Card]) -> tuple[Card, ...]:
    """A missing id comes from the card's words, so that it lasts when rows move. A repeat gets a number."""
    written = {card.id for card in cards}
    uses: dict[str, int] = {}
    result = []
    for card in cards:
        unique = stem = card.id or _made_id(card)
        while unique in uses or (unique != card.id and unique in written):
            uses[stem] = uses.get(stem, 1) + 1
            unique = f"{stem}~{uses[stem]}"
        uses[unique] = 1
        result.append(card if unique == card.id else replace(card, id=unique))
    return tuple(result)


def _made_id(card: Card) -> str:
    text = "\n".join((card.clue if isinstance(card, Question) else "", *card.options))
    return f"{card.category}-{hashlib.blake2s(text.encode(), digest_size=5).hexdigest()}"


def _cards(sheet: Sheet, findings: Findings, most_faults: int) -> Iterator[Placed]:
    header = None
    filled = 0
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
            if row and row[0][:1] == "#" and _is_struck_out(row, header):
                continue
            try:
                yield place, _card(row, header, sheet.doubts.get(number))
                continue
            except Unusable as unusable:
                causes = unusable.args
        if is_header(row):  # the first, or a later one where two decks were joined
            try:
                header = read_header(row, place, findings)
            except Unusable as unusable:
                findings.fault(place, str(unusable))
                return
        elif header is None and (looks_like_card(row) or filled > HEADER_ROWS):
            return _without_header(row, place, findings)
        elif header is None:
            if sum(map(bool, row)) >= _CARD_CELLS:
                above.append(place)
        elif not _is_note(row):
            for cause in causes:
                findings.fault(place, cause)
    if header is None and filled:
        findings.warn(sheet.place, "it has no header, and is not used.")
    elif above:
        findings.warn(above[0], "rows above the header are not used. If this is a card, move it down.")


def _without_header(row: Sequence[str], place: str, findings: Findings) -> None:
    if looks_like_card(row):
        findings.fault(
            place,
            f"this card has no header above it. Add {_HEADERS}.",
        )
    else:
        findings.warn(place, "there is no header above this row, and the rest is not used.")


def _is_struck_out(row: Sequence[str], header: Header) -> bool:
    """A card with # put before it. An id such as "#1" and a clue such as "# of legs?" are not that."""
    kind_first = header.positions[1] == 0
    marked = row[0] == "#" if header.positions[0] == 0 else kind_first and is_kind(row[0])
    return marked and not is_header(row)


def _is_note(row: Sequence[str]) -> bool:
    """A remark after #, or a rule such as a Markdown table has under its header."""
    if row[0].startswith("#"):
        return not any(row[3:]) and not any(map(is_kind, row[1:]))
    return "---" in (joined := "".join(row)) and not joined.strip("-:")


def _card(row: list[str], header: Header, doubts: Mapping[int, str] | None) -> Card:
    width = len(row)
    cells = [row[n] if n is not None and n < width else "" for n in header.positions]
    if doubts and (causes := [doubts[n] for n in header.positions if n is not None and n in doubts]):
        raise Unusable(*causes)
    joined = "".join(cells)
    if len(joined) > limits.CELL_CHARACTERS or "\ufffd" in joined:
        _refuse_unfit(cells, header)
    if sum(map(bool, row)) == 1:
        raise Unusable(
            f"{quoted(''.join(row))} is not a card. Finish it, remove it, or begin the row with #."
        )
    for n in (*header.unnamed, *range(header.width, width)):
        if n < width and row[n]:
            raise Unusable(
                f"{quoted(row[n])} is in column {column_letters(n)}, which has no heading. "
                "Give it one, or put quotation marks round a cell that holds the separator."
            )
    return question(cells) if header.columns is QUESTION_COLUMNS else trio(cells)


def _refuse_unfit(cells: Sequence[str], header: Header) -> None:
    for name, cell in zip(header.columns, cells, strict=True):
        if len(cell) > limits.CELL_CHARACTERS:
            raise Unusable(
                f'the cell under "{name}" is over {limits.CELL_CHARACTERS:,} characters. Shorten it.'
            )
        if "\ufffd" in cell:
            raise Unusable(
                f"{quoted(cell)} has a letter in an unknown encoding. Mend it, and save as CSV UTF-8."
            )
