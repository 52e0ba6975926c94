"""What a move led to, in the order that it happened."""

from dataclasses import dataclass
from typing import Literal

from voicehost.games.marry_date_dump.card import Trio
from voicehost.table.cards import Card, Question
from voicehost.table.state import Entry


@dataclass(frozen=True)
class TurnBegan:
    seat: int
    resting: tuple[int, ...] = ()
    joined: tuple[int, ...] = ()


@dataclass(frozen=True)
class Drew:
    card: Card


@dataclass(frozen=True)
class NoOneToAnswer:
    pass


@dataclass(frozen=True)
class Marked:
    card: Question
    entries: tuple[Entry, ...]
    right: tuple[int, ...]
    race: bool


@dataclass(frozen=True)
class Explained:
    """The race is over, or there was none: the reason may be told."""

    card: Question
    bonus: int | None


@dataclass(frozen=True)
class Moved:
    seat: int
    roll: int
    space: int
    bonus: Literal["none", "added", "dropped"]
    set_back: bool
    rests: bool
    takes_lead: bool


@dataclass(frozen=True)
class Rolled:
    seat: int
    group: str


@dataclass(frozen=True)
class Scored:
    card: Trio
    group: str
    roller: int
    entries: tuple[Entry, ...]
    matches: dict[int, int]  # each guesser's names in the right place
    points: dict[int, int]  # what was added to each score


@dataclass(frozen=True)
class TieBreak:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class TurnOver:
    standing: dict[int, int]


@dataclass(frozen=True)
class Won:
    seats: tuple[int, ...]


Fact = (
    TurnBegan
    | Drew
    | NoOneToAnswer
    | Marked
    | Explained
    | Moved
    | Rolled
    | Scored
    | TieBreak
    | TurnOver
    | Won
)
