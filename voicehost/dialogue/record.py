"""What is remembered of a game. `home/schema.py` says how it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from voicehost.table.cards import Card
from voicehost.table.lines import Line
from voicehost.table.players import Player
from voicehost.table.state import Box, Options, SeatId, Table
from voicehost.table.wishes import Wishes


@dataclass(frozen=True)
class Length:
    """When a game is cut short: at the first of these that is set."""

    cards: int = 0
    seconds: int = 0  # on the game's clock
    turns: int = 0


@dataclass(frozen=True)
class Result:
    """A card that has been played."""

    turn: int
    pile: str
    place: int
    answer: tuple[int, ...]
    choices: dict[SeatId, tuple[int, ...]]


@dataclass(frozen=True)
class Setup:
    game: str = ""
    deck: str = ""  # the name of an added deck; empty for the usual cards
    board: str = ""  # empty for the usual board
    options: Options = field(default_factory=dict)  # of any game, since the table may switch
    family: bool = False
    wishes: Wishes = field(default_factory=Wishes)
    length: Length = field(default=Length(), kw_only=True)
    short_poll: bool | None = field(default=None, kw_only=True)  # None leaves it to the table's size


@dataclass(frozen=True)
class Play:
    """One moment of a game: undo goes back to an earlier one."""

    players: tuple[Player, ...]  # by seat
    state: Table
    ready: bool = False  # the table has said so, for this card
    later: tuple[SeatId, ...] = ()  # who asked to be polled last
    reasons: tuple[tuple[SeatId, str], ...] = ()  # given along with answers, and not yet judged
    recap: tuple[Line, ...] = ()  # what the host said of the last reveal
    refused: tuple[SeatId, ...] = ()  # whose reasons were, in the last race
    thrown: tuple[tuple[str, int], ...] = ()  # the cards thrown out, by pile and place
    refills: tuple[
        dict[str, int], ...
    ] = ()  # the sizes of the piles, before each time that they were added to
    length: Length = field(default=Length(), kw_only=True)
    results: tuple[Result, ...] = field(default=(), kw_only=True)
    # In the short poll: the choices that are done with, and whether someone has owned to the next.
    called: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    raised: bool = field(default=False, kw_only=True)

    @property
    def played(self) -> tuple[Result, ...]:
        """Without a card that was thrown out."""
        return tuple(each for each in self.results if each.turn < self.state.turn or self.state.winners)

    def most_turns(self, state: Table) -> int | None:
        """That a limit of cards or turns leaves, from this moment of the game, with the one in hand."""
        limits = []
        if self.length.cards:
            limits.append(self.length.cards - sum(each.turn < state.turn for each in self.results))
        if self.length.turns:
            limits.append(self.length.turns - state.turn)
        return max(0, min(limits)) if limits else None

    def unrefilled(self, box: Box[Card], keeping: int = 0) -> Box[Card]:
        """The box with only so many of its refills."""
        if keeping >= len(self.refills):
            return box
        return replace(box, piles={kind: box.piles[kind][:n] for kind, n in self.refills[keeping].items()})


@dataclass(frozen=True)
class Earlier:
    play: Play
    reply: Line  # what was accepted next, in words that give away no secret
    wished: tuple[Wishes, bool] | None = None  # with family mode, as they were, if that reply changed them


@dataclass(frozen=True)
class Regular:
    """Someone who has finished a game here."""

    name: str
    games: int = 0
    wins: int = 0
    bests: dict[str, int] = field(default_factory=dict)  # by game


@dataclass(frozen=True)
class Saved:
    setup: Setup
    box: Box[Card]
    play: Play
    past: tuple[Earlier, ...]
    wins: dict[str, int]  # in the evening's earlier games
    phones: bool = False  # they were in use
    seconds: int = field(default=0, kw_only=True)  # on the game's clock
    remarked: frozenset[str] = frozenset()  # the wordings of remarks that the evening has used


Unopened = Callable[
    [], Saved | None
]  # a saved game that is read only when its turn comes; None if it can't be
