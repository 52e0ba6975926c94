"""What the two games share: the box, the seats, the card in play and the choices made on it."""

from dataclasses import dataclass, field, replace
from typing import Generic, Literal, Self, TypeVar

from voicehost.table.cards import Card
from voicehost.table.layout import Board

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10

Phase = Literal["first", "category", "choose", "race", "over"]
# A newcomer is "waiting" until the next turn; "out" keeps a place in the standings and "gone" does not.
Presence = Literal["in", "waiting", "out", "gone"]

C = TypeVar("C", bound=Card, covariant=True)


@dataclass(frozen=True)
class Box(Generic[C]):
    """All that is fixed for a game."""

    seed: int
    piles: dict[str, tuple[C, ...]]  # by category, in the order of drawing; none is empty
    board: Board = ()
    everyone_answers: bool = False
    turns: int = 2
    family: bool = False


@dataclass(frozen=True)
class Seat:
    """A seat's id is its place in `Table.seats`, which it keeps even after leaving."""

    points: int = 0  # a score, or a space on the board
    presence: Presence = "in"
    resting: bool = False
    turns: int = 0


@dataclass(frozen=True)
class Entry:
    """One seat's choice: an option's position, a ranking, or nothing for a pass."""

    seat: int
    choice: tuple[int, ...]
    secret: bool = False


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...]
    phase: Phase = "first"
    turn: int = 0
    leader: int = 0  # the Reader or the roller
    drawn: dict[str, int] = field(default_factory=dict)  # a pile is a ring: a used card is at the back
    category: str = ""  # of the card in play, which is the last one drawn; empty with none
    entries: tuple[Entry, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def standing(self) -> dict[int, int]:
        return {n: seat.points for n, seat in enumerate(self.seats) if seat.presence != "gone"}

    @property
    def present(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.presence == "in"]

    @property
    def choosers(self) -> list[int]:
        """Who chooses on this card, from the leader's left."""
        return self.from_left(self.leader)

    @property
    def pending(self) -> list[int]:
        """Who has yet to choose."""
        chosen = {entry.seat for entry in self.entries}
        return [n for n in self.choosers if n not in chosen] if self.phase == "choose" else []

    def from_left(self, seat: int) -> list[int]:
        """Those present in seat order, from this seat's left round to itself."""
        return sorted(self.present, key=lambda n: (n - seat - 1) % len(self.seats))

    def entry(self, seat: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.seat == seat), None)

    def card(self, box: Box[C]) -> C:
        pile = box.piles[self.category]
        return pile[(self.drawn[self.category] - 1) % len(pile)]

    def with_seat(self, n: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:n], seat, *self.seats[n + 1 :]))

    def with_entry(self, entry: Entry) -> Self:
        return replace(self, entries=(*(each for each in self.entries if each.seat != entry.seat), entry))

    def with_card(self, category: str) -> Self:
        drawn = self.drawn | {category: self.drawn.get(category, 0) + 1}
        return replace(self, phase="choose", category=category, drawn=drawn, entries=())

    def with_card_put_back(self) -> Self:
        if not self.category:
            return self
        drawn = self.drawn | {self.category: self.drawn[self.category] - 1}
        return replace(self, category="", drawn=drawn, entries=())

    def with_newcomers_seated(self) -> Self:
        seats = tuple(replace(s, presence="in") if s.presence == "waiting" else s for s in self.seats)
        return replace(self, seats=seats)

    def with_presence(self, n: int, presence: Presence) -> Self:
        """Seat `n` comes or goes; one past the last seat is a newcomer, who owes no turns already played."""
        seat = self.seats[n] if n < len(self.seats) else Seat(presence="gone")
        if presence in ("out", "gone"):
            entries = self.entries if self.phase == "race" else tuple(e for e in self.entries if e.seat != n)
            return replace(self.with_seat(n, replace(seat, presence=presence)), entries=entries)
        turns = max(seat.turns, min(self.seats[other].turns for other in self.present))
        at_once = self.phase == "first" or (seat.presence == "out" and self.phase != "race")
        return self.with_seat(n, replace(seat, presence="in" if at_once else "waiting", turns=turns))

    def comings_and_goings(self, since: "Table") -> list[tuple[int, Presence]]:
        """The changes of presence that bring an earlier table up to this one, arrivals first."""
        here = ("in", "waiting")
        changes: list[tuple[int, Presence]] = []
        for n, seat in enumerate(self.seats):
            was = since.seats[n].presence if n < len(since.seats) else None
            if was is None or (was not in here and seat.presence in here):
                changes.append((n, "in"))
            if seat.presence not in here and seat.presence != was:
                changes.append((n, seat.presence))
        return sorted(changes, key=lambda change: change[1] != "in")
