"""Cards as CSV that a spreadsheet leaves alone and that reads back the same."""

import csv
import io
from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path

from voicehost.decks.cells import guarded
from voicehost.decks.columns import QUESTION_COLUMNS, TRIO_COLUMNS
from voicehost.decks.files import named
from voicehost.errors import BadInput
from voicehost.paths import write_whole
from voicehost.table.cards import LETTERS, Card, Question


def write_deck(path: Path, cards: Sequence[Card]) -> None:
    """Tabs for a .tsv file, else commas. Each run of one kind of card goes under its own header."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
    for kind, run in groupby(cards, type):
        writer.writerow(QUESTION_COLUMNS if kind is Question else TRIO_COLUMNS)
        writer.writerows(map(guarded, as_cells(card)) for card in run)
    text = out.getvalue()
    try:
        # Without the byte-order mark, Excel takes UTF-8 for the local encoding and garbles accents.
        write_whole(path, text.encode("ascii" if text.isascii() else "utf-8-sig"))
    except OSError as error:
        raise BadInput(
            f"{named(path)}: it can't be written ({error.strerror}). Check the folder and its free space."
        ) from None


def as_cells(card: Card) -> tuple[str, ...]:
    if isinstance(card, Question):
        solution = LETTERS[card.answer], card.reason, "|".join(card.others), "|".join(card.odd)
        return card.id, card.category, card.clue, *card.options, *solution
    return card.id, card.category, *chain.from_iterable(zip(card.options, card.hints, strict=True))
