"""Which cards suit a table: by level, by topic, and by who is playing."""

from collections import Counter
from collections.abc import Sequence

from voicehost.dialogue.boxing import Unplayable
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Setup
from voicehost.language.words import words
from voicehost.plain import listed, quoted
from voicehost.table.cards import Card
from voicehost.table.layout import AnyLayout
from voicehost.table.levels import KIDS, LEVELS

_TOPICS_TOLD = 15


def topics(cards: Sequence[Card]) -> list[str]:
    """The commonest first."""
    return [topic for topic, _ in Counter(filter(None, map(_topic, cards))).most_common(_TOPICS_TOLD)]


def fitting(cards: Sequence[Card], setup: Setup, layout: AnyLayout, built_in: bool) -> list[Card]:
    """With no level chosen, the built-in cards for children are dealt only if a child is playing.

    Those that are for family mode alone are then kept in the box, so that a table can turn to them in mid-game.
    """
    wishes = setup.wishes
    if wishes.topic:
        wanted = _stems(wishes.topic)
        cards = [card for card in cards if wanted <= _stems(_topic(card))]
    if wishes.level:
        return [card for card in cards if _level(card) == wishes.level]
    if not built_in:
        return list(cards)
    levels = (KIDS, "easy") if wishes.children else set(LEVELS) - {KIDS}
    usual = [card for card in cards if _level(card) in ("", *levels) or card.category in layout.family_only]
    return usual or list(cards)


def playable(cards: Sequence[Card], setup: Setup, layout: AnyLayout, built_in: bool) -> list[Card]:
    """Those that fit. Raises Unplayable if no game could be played with them."""
    found, wishes = fitting(cards, setup, layout, built_in), setup.wishes
    if not found:
        asked = [f"at the level {wishes.level}"] * bool(wishes.level)
        asked += [f"about {quoted(wishes.topic)}"] * bool(wishes.topic)
        known = (
            {"levels": [each for each in LEVELS if each in set(map(_level, cards))]} if wishes.level else {}
        )
        known |= {"topics": topics(cards)} if wishes.topic else {}
        there = (
            f"The {kind} are {listed(all)}." if all else f"These cards have no {kind}."
            for kind, all in known.items()
        )
        raise Unplayable(
            f"There are no {layout.noun} cards {' and '.join(asked)}. {' '.join(there)}", lines.nothing_fits()
        )
    if all(card.category in layout.family_only for card in found) and (wishes.headings or not setup.family):
        raise Unplayable(
            "Cartoon and storybook characters are dealt only in family mode, under headings of their own. "
            f"Choose other cards, or {'do without your headings' if wishes.headings else 'use family mode'}.",
            lines.characters_only(),
        )
    return found


def _level(card: Card) -> str:
    return getattr(card, "level", "")


def _topic(card: Card) -> str:
    return getattr(card, "topic", "")


def _stems(topic: str) -> set[str]:
    return {word.removesuffix("s") for word in words(topic)}
