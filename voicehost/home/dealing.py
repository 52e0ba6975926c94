"""Filling a game's box with cards, the unplayed ones first."""

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

from voicehost import paths
from voicehost.decks.shelf import Shelf
from voicehost.dialogue.record import Setup
from voicehost.errors import BadInput
from voicehost.home import choosing
from voicehost.table import chance
from voicehost.table.cards import Card
from voicehost.table.layout import AnyLayout, Board, layout_of
from voicehost.table.state import Box

PILE = 200  # cards of each category that go into a game, and so into its save: far more than one can use
_REMEMBERED = 100_000  # played cards
_HEADER = "voicehost played cards, format 1"


class Dealer:
    def __init__(
        self,
        shelf: Shelf,
        decks: Sequence[Path],
        played: Path | None,
        warn: Callable[[str], None],
        encoding: str | None = None,
    ) -> None:
        """With no file of `played` cards, the order depends on the seed alone."""
        self._shelf, self._stock, self._encoding = shelf, shelf.stock, encoding
        self._decks, self._own, self._played = decks, shelf.stock.read(decks, warn, encoding), played
        self._boards: dict[str, Board] = {}  # of resumed games, by their files

    def located(self, board: str) -> str:
        """A board's name, or its file as it is found from any folder."""
        return str(Path(board).resolve()) if self._is_file(board) else board

    def require(self, setup: Setup) -> None:
        game = setup.game
        layout = self._stock.layouts[game]
        if self._decks and not any(map(layout.holds, self._own)):
            raise BadInput(
                f"{self._decks[0]} has no {layout.noun} cards, which {game} needs. Play another game with it."
            )
        if self._decks or setup.wishes.level or setup.wishes.topic:
            self._chosen(setup)

    def deal(self, setup: Setup, seed: int) -> Box[Card]:
        board: Board = ()
        if setup.game in self._stock.boards:
            board = self._boards.get(setup.board) or self._stock.board(
                setup.board, setup.game, self._encoding
            )
        return Box(seed, self._piles(self._chosen(setup), setup, seed), board, setup.options, setup.family)

    def built_in(self, setup: Setup, seed: int) -> dict[str, tuple[Card, ...]]:
        """To mix in, when the table's own cards have run out."""
        return self._piles(
            choosing.fitting(self._stock.cards(setup.game), setup, self._layout(setup), True), setup, seed
        )

    def topics(self, setup: Setup) -> list[str]:
        return choosing.topics(self._cards(setup))

    def adopt(self, setup: Setup, box: Box[Card]) -> None:
        """A resumed game's own cards and board serve for the next game too, wherever their files are now."""
        if self._is_file(setup.board):
            self._boards[setup.board] = box.board
        cards = [card for pile in box.piles.values() for card in pile]
        if not (self._own or setup.deck) and {card.id for card in self._cards(setup)}.isdisjoint(
            c.id for c in cards
        ):
            self._own = tuple(cards)

    def used(self, card: Card) -> None:
        """One short appended line, which two hosts can write at once. A failure costs only a repeated card."""
        if self._played:
            key = _key(card, layout_of(card, self._stock.all_layouts))
            with contextlib.suppress(OSError), self._played.open("a", encoding="ascii") as file:
                file.write(f"{'' if file.tell() else _HEADER}\n{key}")

    def _is_file(self, board: str) -> bool:
        return bool(board) and not any(board.lower() in each.built_in for each in self._stock.boards.values())

    def _piles(self, cards: Sequence[Card], setup: Setup, seed: int) -> dict[str, tuple[Card, ...]]:
        layout = self._layout(setup)
        cards = chance.shuffled(cards, seed, "deal")
        if order := self._play_order():
            cards.sort(key=lambda card: order.get(_key(card, layout), -1))
        return {
            category: pile
            for category in layout.categories
            if (pile := tuple(card for card in cards if card.category == category)[:PILE])
        }

    def _layout(self, setup: Setup) -> AnyLayout:
        return self._stock.layouts[setup.game]

    def _chosen(self, setup: Setup) -> list[Card]:
        cards = self._cards(setup)
        return choosing.playable(
            cards,
            setup,
            self._layout(setup),
            not (setup.deck or any(map(self._layout(setup).holds, self._own))),
        )

    def _cards(self, setup: Setup) -> Sequence[Card]:
        added = self._shelf.added_decks().get(setup.deck) if setup.deck else None
        cards = self._stock.read([added.path]) if added else self._own
        return list(filter(self._stock.layouts[setup.game].holds, cards)) or self._stock.cards(setup.game)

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


def _key(card: Card, layout: AnyLayout) -> str:
    """By content, since ids repeat from one deck to another."""
    return hashlib.blake2b(layout.wording(card).encode(errors="replace"), digest_size=8).hexdigest()
