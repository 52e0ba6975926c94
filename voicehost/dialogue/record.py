"""What is remembered of a game. `home/schema.py` says how it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from voicehost.table.cards import Card
from voicehost.table.lines import Line
from voicehost.table.players import Player
from voicehost.table.state import Box, Options, SeatId, Table
from voicehost.table.wishes import Wishes


@dataclass(frozen=True)
class Setup:
    game: str = ""
    deck: str = ""  # the name of an added deck; empty for the usual cards
    board: str = ""  # empty for the usual board
    options: Options = field(default_factory=dict)  # of any game, since the table may switch
    family: bool = False
    wishes: Wishes = field(default_factory=Wishes)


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
class Saved:
    setup: Setup
    box: Box[Card]
    play: Play
    past: tuple[Earlier, ...]
    wins: dict[str, int]  # in the evening's earlier games
    phones: bool = False  # they were in use


Unopened = Callable[
    [], Saved | None
]  # a saved game that is read only when its turn comes; None if it can't be
