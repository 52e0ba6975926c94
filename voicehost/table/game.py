"""All that the host knows of a game. docs/architecture.md shows how to add one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from voicehost.table.cards import Card
from voicehost.table.facts import Fact, Won
from voicehost.table.layout import Boards, Layout
from voicehost.table.lines import Line
from voicehost.table.moves import Move
from voicehost.table.players import Player
from voicehost.table.state import Box, Options, Seat, SeatId, Table
from voicehost.table.teller import GameLines, Teller
from voicehost.table.view import Face, View
from voicehost.table.wants import Want

C = TypeVar("C", bound=Card)
S = TypeVar("S", bound=Table)


@dataclass(frozen=True)
class Option:
    """A house rule, and its flag: a switch, or with `most` a number from 1."""

    name: str
    help: str
    default: int = 0
    most: int = 0

    def of(self, options: Options) -> int:
        return options.get(self.name, self.default)


QUIZ = Option("quiz", "ask each card once, for a point, and write a sheet of results")  # for a game to offer


@dataclass(frozen=True)
class Ruling:
    """What one of a game's own commands comes to."""

    line: Line
    options: Options = field(default_factory=dict)  # house rules that it sets
    move: Move | None = None
    headings: tuple[str, ...] = ()  # that it makes the table's own


class Game(Protocol[C, S]):
    """Each game's folder has one, as `Game`, which is made from the folder's words in the host's language."""

    id: str
    called: Sequence[str]  # what the table may say to choose it, the usual name first
    lines: GameLines
    layout: Layout[C]
    state_type: type[S]
    teller: Callable[..., Teller[C, S]]  # given the fields of a Teller
    boards: Boards | None = None
    options: Sequence[Option] = ()
    alone: Sequence[Option] = ()  # the switches that let a lone player answer every card
    ranks: bool = False  # the leader ranks names, so it takes own headings and a guest of honour
    commands: Mapping[str, Callable[[str], Ruling]] = {}  # by the ids of its sentences; given their `value`
    sounds: Mapping[str, Line] = {}  # earcons that mean something of its own, for the sound tour

    def __init__(self, words: Mapping[str, Any]) -> None:
        self.called = words["called"]

    def start(self, seats: tuple[Seat, ...]) -> S:
        return self.state_type(seats)

    def wants(self, box: Box[C], state: S) -> Want:
        """Once someone has started, and until it is over. For a sealed state, what it wanted then."""

    def apply(self, box: Box[C], state: S, move: Move) -> tuple[S, list[Fact]]: ...

    def finish(self, state: S) -> tuple[S, list[Fact]]:
        """End it early, at any moment. Its `leaders` win, and a card in play counts for nothing."""
        over = replace(state.with_card_put_back(), phase="over", winners=state.leaders)
        return over, [Won(over.winners, early=True)]

    def face(self, card: C) -> Face: ...

    def view(self, box: Box[C], state: S, seat: SeatId | None, told: bool = False) -> View:
        """For a seat, or the whole table. `told` is for a sealed state, whose card keeps no secret."""

    def computer(self, box: Box[C], state: S, seat: SeatId, players: Sequence[Player]) -> Move:
        """What a computer player does about the present want. In a race, `Award` to itself or to nobody."""

    def rules(self, options: Options) -> Line: ...

    def from_format_1(self, state: Mapping[str, Any], play: Mapping[str, Any]) -> dict[str, Any]:
        """The state's own fields, from a save of format 1. Only a game that was released then has any."""
        return {}


AnyGame = Game[Any, Any]
