# mypy: disable-error-code="empty-body"
"""How a game is told. A game's teller overrides what it tells in its own way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Generic, Literal, TypeVar

from voicehost.table.facts import Fact, Won
from voicehost.table.lines import Line, Script, Text, letter
from voicehost.table.players import Player
from voicehost.table.state import BIG_TABLE, Box, C, SeatId, Table, best_of
from voicehost.table.view import Face

S = TypeVar("S", bound=Table, covariant=True)


class GameLines(Script):
    """Those that the host asks any game for. The host's own book words all but `blurb`."""

    def pitch(self, title: Text) -> Line: ...
    def blurb(self) -> Line: ...
    def no_such_option(self) -> Line: ...
    def can_also_say(self) -> Line: ...
    def ask_first(self) -> Line: ...
    def ask_pick(self, name: str) -> Line: ...
    def leader_title(self) -> Line: ...
    def for_a_child(self) -> Line: ...
    def turn_of(self, name: str) -> Line: ...
    def sits_card_out(self, name: str) -> Line: ...
    def as_written(self, text: Text) -> Line: ...
    def option(self, letter: Text, option: str) -> Line: ...
    def placed(self, heading: str, name: str) -> Line: ...
    def caption(self, category: Text) -> Line: ...
    def name_and_points(self, name: str, points: int) -> Line: ...
    def scores(self, standing: Text) -> Line: ...
    def score(self, name: str, points: int) -> Line: ...
    def final(self, standing: Text) -> Line: ...
    def feat(self, count: int) -> Line: ...
    def victory(self, name: str) -> Line: ...


@dataclass(frozen=True)
class Earcon:
    name: str
    once: bool = field(default=False, compare=False)  # one serves for all that is told in one go


@dataclass(frozen=True)
class Announce:
    """A game event, as outside programs get it."""

    event: str
    fields: dict[str, object]


@dataclass(frozen=True)
class Spellable:
    """What "spell that" now means."""

    word: str


@dataclass(frozen=True)
class Remark:
    """True things that might be said, the best first. The host says one at most."""

    lines: tuple[Line, ...]
    # Of earlier play; of this card alone; or a question, after which the host waits while the table talks.
    kind: Literal["memory", "quip", "question"] = "memory"


@dataclass(frozen=True)
class Prize:
    title: Line
    seats: tuple[SeatId, ...]
    deed: Line  # what it is for


@dataclass(frozen=True)
class Roll:
    seat: SeatId
    pips: int = 0
    colour: str = ""  # of a face with no pips, as CSS names it
    label: Text = ""  # what that face is called
    via: int | None = None  # the space that the piece goes to first, if it is sent on from there


@dataclass(frozen=True)
class Sight:
    """What the screens gain as the next line is said. What a teller leaves out comes at the turn's end."""

    places: tuple[int, ...] = ()  # in the view's answer
    choosers: tuple[SeatId, ...] = ()  # whose choices are turned over; a ranking, only in the places told
    reason: bool = False
    points: Mapping[SeatId, int] = field(default_factory=dict)  # new standings
    resting: tuple[SeatId, ...] = ()
    roll: Roll | None = None
    progress: Line | None = None
    prizes: tuple[Prize, ...] = ()


Told = Iterable[Line | Earcon | Announce | Spellable | Remark | Sight]


def prize(
    title: Line, deed: Callable[[int], Line], counts: Mapping[SeatId, int], least: int = 1
) -> list[Prize]:
    """For the highest count, unless it is too low or too many share it."""
    best = best_of(counts)
    return (
        [Prize(title, best, deed(counts[best[0]]))] if 0 < len(best) <= 3 and counts[best[0]] >= least else []
    )


def run_of(marks: Sequence[bool]) -> int:
    """How many at the end are true."""
    return sum(1 for _ in takewhile(bool, reversed(marks)))


@dataclass(frozen=True)
class Teller(Generic[C, S]):
    """For one moment of a game. After a move, `state` is already the one that it led to."""

    lines: GameLines
    box: Box[C]
    state: S
    players: Sequence[Player]
    brief: bool
    has_said: Callable[[Line], bool]
    every_score: bool = field(default=False, kw_only=True)  # even at a big table
    most_turns: int | None = field(default=None, kw_only=True)  # left, in a game that is cut short

    def fact(self, fact: Fact) -> Told:
        """After the host has told what any game would."""
        if isinstance(fact, Won):
            yield self.lines.final(self.ranked(self.state.standing))

    def turn(self) -> Told:
        """What a table that has lost its place must hear again before the card."""
        return ()

    def card(self, face: Face) -> Told:
        yield self.lines.as_written(face.clue)
        yield from self.options(face)

    def options(self, face: Face) -> Told:
        return (self.lines.option(letter(n), option) for n, option in enumerate(face.options))

    def caption(self, face: Face, revealed: bool) -> Line:
        """Over the card, on a screen."""
        return self.lines.caption(self.lines.term(face.category))

    def progress(self) -> Line | None:
        """How much of the game is left, on a screen."""
        return None

    def standing(self) -> Line:
        return self.lines.scores(self.ranked(self.state.standing))

    def where(self, seat: SeatId) -> Line:
        return self.lines.score(self.name(seat), self.state.seats[seat].points)

    def ahead(self, seat: SeatId) -> Line:
        return self.where(seat)

    def offers(self, board_chosen: bool) -> Told:
        """House rules that may suit this table, before its first game."""
        return ()

    def turned_family(self) -> Told:
        """Family mode has come on in mid-game."""
        return ()

    def victory(self, seat: SeatId) -> Iterable[Line]:
        """Remarks on a sole winner, the best first."""
        yield self.lines.victory(self.name(seat))

    def prizes(self) -> Iterable[Prize]:
        """All that have been earned, the best first. The host gives a few."""
        return ()

    def feat(self, seat: SeatId) -> int:
        """What is kept as a player's best, and is worded by the line `feat`."""
        return self.state.seats[seat].points

    def name(self, seat: SeatId) -> str:
        return self.players[seat].name

    def names(self, seats: Iterable[SeatId]) -> tuple[str, ...]:
        return tuple(map(self.name, seats))

    def ranked(self, points: Mapping[SeatId, int]) -> tuple[Line, ...]:
        best_first = sorted(points, key=lambda seat: -points[seat])
        if len(points) >= BIG_TABLE and not self.every_score:  # the first three, and never part of a tie
            best, fourth = points[best_first[0]], points[best_first[3]]
            best_first = [seat for seat in best_first if points[seat] > fourth or points[seat] == best]
        return tuple(self.lines.name_and_points(self.name(seat), points[seat]) for seat in best_first)
