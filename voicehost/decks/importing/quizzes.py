"""A quiz file of any known format as cards, with an account of what was left out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import HEADER_ROWS, kinds, squeezed
from voicehost.decks.faults import Findings
from voicehost.decks.files import as_text, named, read_bytes
from voicehost.decks.ids import with_ids
from voicehost.decks.importing import aiken, gift, pairs, tables, trivia_db, trivia_qa
from voicehost.decks.importing.items import Item, Skipped, as_card
from voicehost.decks.importing.like_answers import LikeAnswers
from voicehost.decks.importing.spreading import is_lopsided, spread
from voicehost.decks.sheets.formats import is_workbook, read_sheets
from voicehost.decks.sheets.separated import is_table, read_separated
from voicehost.decks.sheets.sheet import Sheet
from voicehost.errors import BadInput
from voicehost.plain import counted, quoted
from voicehost.table.cards import Card, Question
from voicehost.table.layout import Columns, Layout, Unusable

FORMATS = "a sheet, JSON, OpenTriviaQA, Aiken or GIFT"


@dataclass(frozen=True)
class Imported:
    cards: tuple[Card, ...]
    skipped: tuple[str, ...]  # a line for each item: the place and the cause
    warnings: tuple[str, ...]


def import_quiz(path: Path, layout: Layout[Question], encoding: str | None = None) -> Imported:
    place, findings = named(path), Findings()
    sheets, written = opened(path, [layout.columns], findings, encoding)
    items, lacking = [written], ""
    for sheet, head in sheets:
        if found := tables.find_plan(head):
            items.append(tables.items(sheet, *found, place, findings))
        else:
            lacking = lacking or tables.lacks(head)
            findings.warn(sheet.place, "it has no header with a question and its answer, and is not used.")
    cards = [card for _, card in as_cards(chain(*items), layout, place, findings)]
    if not cards and not findings.skipped:
        refusal = f"{place}: no questions were found. A quiz is {FORMATS}."
        raise BadInput(" ".join(filter(None, [refusal, lacking, *findings.faults[:1], *findings.assumed])))
    return Imported(
        with_ids(cards, [layout]), (*findings.skipped, *findings.faults), tuple(findings.warnings)
    )


def opened(
    path: Path, known: Sequence[Columns], findings: Findings, encoding: str | None
) -> tuple[Iterable[tuple[Sheet, list[list[str]]]], Iterable[Item | Skipped]]:
    """Either sheets, each with its first rows, or the items of a quiz in text. The content decides."""
    content, place = read_bytes(path), named(path)
    if is_workbook(content):
        return map(_with_head, read_sheets(content, known, place, findings, encoding)), ()
    text = as_text(content, place, findings, encoding)
    if text.count("\n") > limits.LINES:
        raise BadInput(f"{place}: it has over {limits.LINES:,} lines. Split the file.")
    if trivia_db.SIGN.match(text):
        return (), trivia_db.items(text, place, findings)
    reader = next((each for each in (trivia_qa, aiken, gift, pairs) if each.SIGN.search(text)), None)
    if reader and not is_table(text, known) and not _has_header(text, known):
        return (), reader.items(text)
    return [_with_head(read_separated(text, known, place, findings))], ()


def _has_header(text: str, known: Sequence[Columns]) -> bool:
    """A sheet's cell may hold what looks like another format, as a question about code does."""
    _, head = _with_head(read_separated(text[: limits.ITEM_CHARACTERS], known, "", Findings()))
    return bool((found := tables.find_plan(head)) and found[0])


def _with_head(sheet: Sheet) -> tuple[Sheet, list[list[str]]]:
    rows = iter(sheet.rows)
    head = list(islice(rows, 2 * HEADER_ROWS))
    return replace(sheet, rows=chain(head, rows)), [cleaned(row[: limits.COLUMNS]) for row in head]


def as_cards(
    items: Iterable[Item | Skipped], layout: Layout[Question], place: str, findings: Findings
) -> list[tuple[str, Question]]:
    """Each after its place. What makes no card goes into the findings, as skipped."""

    def skip(item: Item | Skipped, cause: Unusable) -> None:
        which = f" {quoted(item.clue)}" if item.clue.strip() else ""
        findings.skipped.append(f"{place}, {item.place}: skipped{which}: {cause}")

    made = list(_distinct(items, layout, place, skip))
    bare = any(len(card.options) == 1 for _, card in made)
    like = LikeAnswers([card for _, card in made if bare and len(card.options) != 2])
    lopsided = is_lopsided([card for item, card in made if not item.apart and card.options[1:]])
    cards = []
    for item, card in made:
        try:
            whole = card if card.options[1:] else like.filled(card)
        except Unusable as cause:
            skip(item, cause)
        else:
            moved = item.apart or lopsided or whole.borrowed
            cards.append((f"{place}, {item.place}", spread(whole) if moved else whole))
    if borrowed := sum(card.borrowed for _, card in cards):
        findings.warn(
            place, f"wrong options are drawn from like answers for {counted(borrowed, 'question')}."
        )
    if cut := [item.place for item, card in made if len(item.options) > len(card.options)]:
        findings.warn(
            f"{place}, {cut[0]}",
            f"a card has room for four options, so spare wrong ones are left out of {counted(len(cut), 'question')}.",
        )
    return cards


def _distinct(
    items: Iterable[Item | Skipped],
    layout: Layout[Question],
    place: str,
    skip: Callable[[Item | Skipped, Unusable], None],
) -> Iterator[tuple[Item, Question]]:
    first: dict[tuple[str, str, frozenset[str]], str] = {}
    categories = kinds([layout])
    for count, item in enumerate(items, 1):
        if count > limits.CARDS:
            raise BadInput(f"{place}: it has over {limits.CARDS:,} questions. Split the file.")
        try:
            if isinstance(item, Skipped):
                raise Unusable(item.cause)
            card = as_card(item, layout.quiz_category)
            if own := categories.get(squeezed(item.category)):
                card = replace(card, category=own[0], topic="" if item.topic == item.category else card.topic)
            same = card.clue, card.options[card.answer], frozenset(card.options)
            if same in first:
                raise Unusable(f"it repeats {first[same]}.")
            first[same] = item.place
            yield item, card
        except Unusable as cause:
            skip(item, cause)
