"""What a move led to, in the order that it happened. A game adds facts of its own."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from voicehost.table.cards import Card
from voicehost.table.state import SeatId


class Fact:
    recap: ClassVar[Literal["none", "starts", "joins"]] = (
        "none"  # its telling's part in "what just happened?"
    )


@dataclass(frozen=True)
class TurnBegan(Fact):
    seat: SeatId
    resting: tuple[SeatId, ...] = ()
    joined: tuple[SeatId, ...] = ()


@dataclass(frozen=True)
class Drew(Fact):
    card: Card


@dataclass(frozen=True)
class Explained(Fact):
    """The race is over, or there was none: the reason may be told."""

    reason: str
    bonus: SeatId | None
    recap = "joins"


@dataclass(frozen=True)
class TurnOver(Fact):
    standing: dict[SeatId, int]


@dataclass(frozen=True)
class Won(Fact):
    seats: tuple[SeatId, ...]
    early: bool = False  # the game was cut short, and they were leading
