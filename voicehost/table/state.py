"""What every game's state holds: the box, the seats, the card in play and the choices made on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, NewType, Self, TypeVar

from voicehost.table.cards import Card

FEWEST_PLAYERS = 2
MOST_PLAYERS = 16  # seats
BIG_TABLE = 7  # from so many seats, the poll and the scores are cut short

SeatId = NewType("SeatId", int)  # a place in `Table.seats`, which a player keeps even after leaving
Phase = Literal["first", "category", "choose", "race", "over"]
# A newcomer is "waiting" until the next turn; "out" keeps a place in the standings and "gone" does not.
Presence = Literal["in", "waiting", "out", "gone"]
Options = Mapping[str, bool | int]  # house rules, by name; one that is absent has its default

C = TypeVar("C", bound=Card, covariant=True)


def best_of(points: Mapping[SeatId, int]) -> tuple[SeatId, ...]:
    return tuple(seat for seat in points if points[seat] == max(points.values()))


@dataclass(frozen=True)
class Box(Generic[C]):
    """All that is fixed for a game, but that its piles may be added to once they have run out."""

    seed: int
    piles: dict[str, tuple[C, ...]]  # by category, in the order of drawing; none is empty
    board: tuple[str, ...] = ()
    options: Options = field(default_factory=dict)
    family: bool = False
    # A spent pile goes round again, rather than yielding to the others. It is set for each run, and not saved.
    endless: bool = field(default=True, compare=False)
    # These follow the table's wishes, and are saved with those.
    headings: tuple[str, ...] = field(default=(), compare=False)  # the table's own
    guest: SeatId | None = field(default=None, compare=False)  # of honour
    children: tuple[SeatId, ...] = field(default=(), compare=False)
    for_children: bool = field(default=False, compare=False)  # their cards are wanted


@dataclass(frozen=True)
class Seat:
    points: int = 0  # a score, or a space on the board
    presence: Presence = "in"


@dataclass(frozen=True)
class Entry:
    """One seat's choice: an option's position, a ranking, or nothing for a pass."""

    seat: SeatId
    choice: tuple[int, ...]
    secret: bool = False


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...]
    phase: Phase = "first"
    turn: int = 0
    leader: SeatId = field(default=SeatId(0))  # whose turn it is
    drawn: dict[str, int] = field(default_factory=dict)  # a pile is a ring: a used card is at the back
    category: str = ""  # of the card in play, which is the last one drawn; empty with none
    entries: tuple[Entry, ...] = ()
    winners: tuple[SeatId, ...] = ()
    sealed: Self | None = None  # the last card as it was revealed, kept while it may be corrected

    def seated(self, *presences: Presence) -> list[SeatId]:
        return [SeatId(n) for n, seat in enumerate(self.seats) if seat.presence in presences]

    @property
    def standing(self) -> dict[SeatId, int]:
        return {seat: self.seats[seat].points for seat in self.seated("in", "waiting", "out")}

    @property
    def leaders(self) -> tuple[SeatId, ...]:
        """Who would win if the game ended now."""
        return best_of(self.standing)

    @property
    def present(self) -> list[SeatId]:
        return self.seated("in")

    @property
    def choosers(self) -> list[SeatId]:
        """Who chooses on this card, from the leader's left."""
        return self.from_left(self.leader)

    @property
    def pending(self) -> list[SeatId]:
        """Who has yet to choose."""
        chosen = {entry.seat for entry in self.entries}
        return [n for n in self.choosers if n not in chosen] if self.phase == "choose" else []

    def from_left(self, seat: int) -> list[SeatId]:
        """Those present in seat order, from this seat's left round to itself."""
        return sorted(self.present, key=lambda n: (n - seat - 1) % len(self.seats))

    def entry(self, seat: SeatId) -> Entry | None:
        return next((entry for entry in self.entries if entry.seat == seat), None)

    def card(self, box: Box[C]) -> C:
        pile = box.piles[self.category]
        return pile[(self.drawn[self.category] - 1) % len(pile)]

    def cards_drawn(self, box: Box[C]) -> list[C]:
        return [card for kind, count in self.drawn.items() for card in box.piles[kind][:count]]

    def in_use(self, box: Box[C]) -> list[str]:
        """The piles that this game may draw from just now."""
        return list(box.piles)

    def stocked(self, box: Box[C]) -> list[str]:
        """The piles to draw from: those with cards unplayed or, if there are none, all."""
        return self.in_use(box) if box.endless else self.unspent(box) or self.in_use(box)

    def out_of_cards(self, box: Box[C]) -> bool:
        """Whether the card about to be picked, or just drawn and not yet chosen on, has been played before."""
        if box.endless or self.entries:
            return False
        if self.phase == "choose":
            return self.drawn[self.category] > len(box.piles[self.category])
        return self.phase == "category" and not self.unspent(box)

    def unspent(self, box: Box[C]) -> list[str]:
        return [kind for kind in self.in_use(box) if self.drawn.get(kind, 0) < len(box.piles[kind])]

    def with_seat(self, n: SeatId, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:n], seat, *self.seats[n + 1 :]))

    def with_points(self, n: SeatId, changed: Callable[[int], int]) -> Self:
        """In the sealed card too, so that the change outlasts a correction of it."""
        sealed = (
            self.sealed.with_points(n, changed) if self.sealed and n < len(self.sealed.seats) else self.sealed
        )
        return replace(
            self.with_seat(n, replace(self.seats[n], points=changed(self.seats[n].points))), sealed=sealed
        )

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

    def with_presence(self, n: SeatId, presence: Presence) -> Self:
        """Seat `n` comes or goes; one past the last seat is a newcomer."""
        seat = self.seats[n] if n < len(self.seats) else Seat(presence="gone")
        if presence in ("out", "gone"):
            entries = self.entries if self.phase == "race" else tuple(e for e in self.entries if e.seat != n)
            return replace(self.with_seat(n, replace(seat, presence=presence)), entries=entries)
        at_once = self.phase == "first" or (seat.presence == "out" and self.phase != "race")
        return self.with_seat(n, replace(seat, presence="in" if at_once else "waiting"))

    def comings_and_goings(self, since: "Table") -> list[tuple[SeatId, Presence]]:
        """The changes of presence that bring an earlier table up to this one, arrivals first."""
        here = ("in", "waiting")
        changes: list[tuple[SeatId, Presence]] = []
        for n, seat in enumerate(self.seats):
            was = since.seats[n].presence if n < len(since.seats) else None
            if was is None or (was not in here and seat.presence in here):
                changes.append((SeatId(n), "in"))
            if seat.presence not in here and seat.presence != was:
                changes.append((SeatId(n), seat.presence))
        return sorted(changes, key=lambda change: change[1] != "in")
