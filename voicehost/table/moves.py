"""What can be done in any game. A move that the state does not allow raises Illegal."""

from dataclasses import dataclass

from voicehost.table.state import Entry, Presence, SeatId


class Illegal(Exception):
    pass


def require(allowed: bool) -> None:
    if not allowed:
        raise Illegal


class Move:
    """A game may add its own, for its commands to make."""


@dataclass(frozen=True)
class First(Move):
    seat: SeatId


@dataclass(frozen=True)
class Draw(Move):
    """The reply to a `OneOf`, such as the leader's pick of category."""

    category: str


@dataclass(frozen=True)
class Choose(Move):
    entry: Entry


@dataclass(frozen=True)
class Reveal(Move):
    pass


@dataclass(frozen=True)
class Try(Move):
    """A player's one try in a race; a pass is a wrong one."""

    seat: SeatId
    right: bool


@dataclass(frozen=True)
class Award(Move):
    """End the race with this winner or none. Once it has ended, the table's overruling."""

    seat: SeatId | None


@dataclass(frozen=True)
class Correct(Move):
    """Change a choice after its reveal. It is made only on a state that is sealed, or in a race."""

    entry: Entry


@dataclass(frozen=True)
class Shift(Move):
    """The table gives points or, with fewer than none, takes them away."""

    seat: SeatId
    points: int


@dataclass(frozen=True)
class SkipCard(Move):
    pass


@dataclass(frozen=True)
class Restart(Move):
    """Begin the turn again by the table's new wishes, if nobody has chosen yet."""


@dataclass(frozen=True)
class Reseat(Move):
    seat: SeatId
    presence: Presence
