"""What a game says of its deck files and its board files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from voicehost.table.cards import Card

C = TypeVar("C", bound=Card)
Board = tuple[str, ...]  # the kind of each space, from the start
Look = Literal["person", "thing", "place", "idea", "back", "rest", "end"]  # what the display can draw


class Unusable(Exception):
    """One row or item makes no card. Each argument is a cause with its remedy; the catcher knows the place."""


@dataclass(frozen=True)
class Columns:
    """A sheet's headings are matched in lower case, with only their letters and digits."""

    names: tuple[str, ...]  # for a deck: "id", then the category's column, then the rest
    optional: tuple[str, ...] = ("id",)
    other_names: Mapping[str, str] = field(default_factory=dict)  # a heading, and the column that it means
    no_room: tuple[str, ...] = ()  # headings that are a fault, not a note: one option too many
    rare: tuple[str, ...] = ()  # optional ones that are neither shown nor written until a card uses them

    @cached_property
    def usual(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.rare)

    @cached_property
    def needed(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.optional)


@dataclass(frozen=True)
class Layout(Generic[C]):
    card_type: type[C]
    noun: str  # as in "question cards"
    categories: tuple[str, ...]
    columns: Columns
    to_card: Callable[[Sequence[str]], C]  # from a cell for each column, empty or not; raises Unusable
    to_cells: Callable[[C], Sequence[str]]
    examples: tuple[C, ...]  # for a new deck
    files: tuple[str, ...]  # the built-in decks: in the game's folder, or else in the project's decks/
    clue: Callable[[C], str] = lambda card: ""  # what, besides its options, tells one card from another
    spellings: Mapping[str, str] = field(default_factory=dict)  # other words for the categories
    quiz_category: str = ""  # what the questions of another program's quiz become, if the game takes them
    from_names: Callable[[Sequence[str]], list[C]] | None = None  # cards, if a plain list of names makes any
    of_names: str = ""  # the category of those cards
    family_only: tuple[str, ...] = ()  # categories for family mode, and never for the table's own headings

    def holds(self, card: Card) -> bool:
        return type(card) is self.card_type and card.category in self.categories

    def wording(self, card: C) -> str:
        """What a card is known by, wherever it is filed. Made-up ids and played cards depend on it."""
        return "\n".join((self.clue(card), *card.options))


AnyLayout = Layout[Any]


def layout_of(card: Card, layouts: Sequence[AnyLayout]) -> AnyLayout:
    return next(layout for layout in layouts if layout.holds(card))


@dataclass(frozen=True)
class Boards:
    looks: Mapping[str, Look]  # for each kind of space
    faults: Callable[[Board], list[str]]  # why a board can't be played
    built_in: tuple[str, ...]  # each is boards/NAME.toml, where the built-in decks are looked for
    usual: str
    example: Board
    goal: str  # what the last space is called
    spellings: Mapping[str, str] = field(default_factory=dict)  # other words for the spaces

    @property
    def spaces(self) -> tuple[str, ...]:
        return tuple(self.looks)
