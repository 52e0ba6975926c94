"""Cards as CSV that a spreadsheet leaves alone and that reads back the same."""

import csv
import io
from collections.abc import Sequence
from itertools import compress, groupby
from pathlib import Path

from voicehost.decks.cells import guarded
from voicehost.decks.files import named
from voicehost.errors import BadInput
from voicehost.paths import write_whole
from voicehost.table.cards import Card
from voicehost.table.layout import AnyLayout, layout_of


def write_deck(path: Path, cards: Sequence[Card], layouts: Sequence[AnyLayout]) -> None:
    """Tabs for a .tsv file, else commas. Each run of one kind of card goes under its own header."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
    for layout, run in groupby(cards, lambda card: layout_of(card, layouts)):
        columns, rows = layout.columns, [layout.to_cells(card) for card in run]
        kept = [name in columns.usual or any(row[n] for row in rows) for n, name in enumerate(columns.names)]
        writer.writerow(compress(columns.names, kept))
        writer.writerows(map(guarded, compress(row, kept)) for row in rows)
    text = out.getvalue()
    try:
        # Without the byte-order mark, Excel takes UTF-8 for the local encoding and garbles accents.
        write_whole(path, text.encode("ascii" if text.isascii() else "utf-8-sig"))
    except OSError as error:
        raise BadInput(
            f"{named(path)}: it can't be written ({error.strerror}). Check the folder and its free space."
        ) from None
