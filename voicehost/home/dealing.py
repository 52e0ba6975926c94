"""Filling a game's box with cards, the unplayed ones first."""

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

from voicehost import paths
from voicehost.decks import shelf
from voicehost.decks.boards import read_board
from voicehost.decks.reading import read_deck, read_decks
from voicehost.dialogue.record import Setup
from voicehost.errors import BadInput
from voicehost.rules.games import DUMB_ASS
from voicehost.table import chance
from voicehost.table.cards import CATEGORIES, NAME_DECKS, Card
from voicehost.table.state import Box

PILE = 200  # cards of each category that go into a game, and so into its save: far more than one can use
_REMEMBERED = 100_000  # played cards
_HEADER = "voicehost played cards, format 1"


class Dealer:
    def __init__(self, decks: Sequence[Path], played: Path | None, warn: Callable[[str], None]) -> None:
        """With no file of `played` cards, the order depends on the seed alone."""
        self._decks, self._own, self._played = decks, read_decks(decks, warn) if decks else (), played

    def require(self, game: str) -> None:
        if self._decks and not _suited(self._own, game):
            kind = "question" if game == DUMB_ASS else "name"
            raise BadInput(
                f"{self._decks[0]} has no {kind} cards, which {game} needs. Play the other game with it."
            )

    def deal(self, setup: Setup, seed: int) -> Box[Card]:
        cards = chance.shuffled(self._cards(setup), seed, "deal")
        if order := self._play_order():
            cards.sort(key=lambda card: order.get(_key(card), -1))
        piles = {
            category: pile
            for category in (*CATEGORIES, *NAME_DECKS)
            if (pile := tuple(card for card in cards if card.category == category)[:PILE])
        }
        board = read_board(setup.board or "standard") if setup.game == DUMB_ASS else ()
        return Box(seed, piles, board, setup.everyone_answers, setup.turns, setup.family)

    def adopt(self, setup: Setup, box: Box[Card]) -> None:
        """A resumed game's own cards serve for the next game too, though their file was not named this time."""
        cards = [card for pile in box.piles.values() for card in pile]
        if not (self._own or setup.deck) and {card.id for card in self._cards(setup)}.isdisjoint(
            c.id for c in cards
        ):
            self._own = tuple(cards)

    def used(self, card: Card) -> None:
        """One short appended line, which two hosts can write at once. A failure costs only a repeated card."""
        if self._played:
            with contextlib.suppress(OSError), self._played.open("a", encoding="ascii") as file:
                file.write(f"{'' if file.tell() else _HEADER}\n{_key(card)}")

    def _cards(self, setup: Setup) -> Sequence[Card]:
        added = shelf.added_decks().get(setup.deck) if setup.deck else None
        chosen = _suited(read_deck(added.path) if added else self._own, setup.game)
        return chosen or (shelf.built_in_questions() if setup.game == DUMB_ASS else shelf.built_in_trios())

    def _play_order(self) -> dict[str, int]:
        if not self._played:
            return {}
        try:
            keys = self._played.read_text("ascii", "replace").splitlines()[1:]
            if len(keys) > 2 * _REMEMBERED:
                paths.write_whole(self._played, "\n".join([_HEADER, *keys[-_REMEMBERED:]]).encode())
        except OSError:
            return {}
        return {key: n for n, key in enumerate(keys)}


def _suited(cards: Sequence[Card], game: str) -> list[Card]:
    return [card for card in cards if shelf.GAMES[type(card)] == game]


def _key(card: Card) -> str:
    """By content, since ids repeat from one deck to another."""
    text = "\n".join((getattr(card, "clue", ""), *card.options))
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
