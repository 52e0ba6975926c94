"""An id of its own for each card."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from voicehost.table.cards import Card
from voicehost.table.layout import AnyLayout, layout_of


def with_ids(cards: Sequence[Card], layouts: Sequence[AnyLayout]) -> tuple[Card, ...]:
    """A missing id comes from the card's words, so that it lasts when rows move. A repeat gets a number."""
    written = {card.id for card in cards}
    uses: dict[str, int] = {}
    result = []
    for card in cards:
        unique = stem = card.id or _made_id(card, layout_of(card, layouts))
        while unique in uses or (unique != card.id and unique in written):
            uses[stem] = uses.get(stem, 1) + 1
            unique = f"{stem}~{uses[stem]}"
        uses[unique] = 1
        result.append(card if unique == card.id else replace(card, id=unique))
    return tuple(result)


def _made_id(card: Card, layout: AnyLayout) -> str:
    return f"{card.category}-{hashlib.blake2s(layout.wording(card).encode(), digest_size=5).hexdigest()}"
