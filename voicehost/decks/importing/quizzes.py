"""A quiz file of any known format as cards, with an account of what was left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decks.files import as_text, named, read_bytes
from voicehost.decks.importing import aiken, gift, kahoot, trivia_db, trivia_qa
from voicehost.decks.importing.items import Item, Skipped, as_card
from voicehost.decks.reading import with_ids
from voicehost.decks.sheets.formats import is_workbook, read_sheets
from voicehost.decks.sheets.separated import is_table
from voicehost.errors import BadInput
from voicehost.plain import quoted
from voicehost.table.cards import Card, Question
from voicehost.table.layout import Layout, Unusable
from voicehost.table.question_row import COLUMNS


@dataclass(frozen=True)
class Imported:
    cards: tuple[Card, ...]
    skipped: tuple[str, ...]  # a line for each item: the place and the cause
    warnings: tuple[str, ...]


def import_quiz(path: Path, layout: Layout[Question], category: str, encoding: str | None = None) -> Imported:
    place, findings = named(path), Findings()
    cards: list[Card] = []
    skipped = []
    first: dict[tuple[str, str, frozenset[str]], str] = {}
    for count, item in enumerate(_items(read_bytes(path), place, findings, encoding), 1):
        if count > limits.CARDS:
            raise BadInput(f"{place}: it has over {limits.CARDS:,} questions. Split the file.")
        try:
            if isinstance(item, Skipped):
                raise Unusable(item.cause)
            card = as_card(item, category)
            same = card.clue, card.options[card.answer], frozenset(card.options)
            if same in first:
                raise Unusable(f"it repeats {first[same]}.")
            first[same] = item.place
            cards.append(card)
        except Unusable as cause:
            which = f" {quoted(item.clue)}" if item.clue.strip() else ""
            skipped.append(f"{place}, {item.place}: skipped{which}: {cause}")
    if not cards and not skipped:
        formats = "Open Trivia DB's JSON, Kahoot's spreadsheet, OpenTriviaQA, Aiken and GIFT"
        refusal = f"{place}: no questions were found. The formats are {formats}."
        raise BadInput(" ".join([refusal, *findings.assumed]))
    return Imported(with_ids(cards, [layout]), (*skipped, *findings.faults), tuple(findings.warnings))


def _items(content: bytes, place: str, findings: Findings, encoding: str | None) -> Iterator[Item | Skipped]:
    """The content decides the format: three of them are all called .txt."""
    text = "" if is_workbook(content) else as_text(content, place, findings, encoding)
    if text.count("\n") > limits.LINES:
        raise BadInput(f"{place}: it has over {limits.LINES:,} lines. Split the file.")
    if trivia_db.SIGN.match(text):
        return trivia_db.items(text, place)
    if trivia_qa.SIGN.search(text):
        return trivia_qa.items(text)
    if aiken.SIGN.search(text):
        return aiken.items(text)
    if gift.SIGN.search(text) and not is_table(text, [COLUMNS]):
        return gift.items(text)
    return kahoot.items(read_sheets(content, [COLUMNS], place, findings, encoding), place, findings)
