"""What can be done in a game. A move that the state does not allow raises Illegal."""

from dataclasses import dataclass

from voicehost.table.state import Entry, Presence


class Illegal(Exception):
    pass


def require(allowed: bool) -> None:
    if not allowed:
        raise Illegal


@dataclass(frozen=True)
class First:
    seat: int


@dataclass(frozen=True)
class Draw:
    """The leader's pick of category or deck."""

    category: str


@dataclass(frozen=True)
class Choose:
    entry: Entry


@dataclass(frozen=True)
class Reveal:
    pass


@dataclass(frozen=True)
class Try:
    """A right player's one try at the reason; a pass is a wrong one."""

    seat: int
    right: bool


@dataclass(frozen=True)
class Award:
    """End the race with this winner or none. Once it has ended, the table's overruling."""

    seat: int | None


@dataclass(frozen=True)
class Correct:
    """Change a choice after its reveal."""

    entry: Entry


@dataclass(frozen=True)
class SkipCard:
    pass


@dataclass(frozen=True)
class Reseat:
    seat: int
    presence: Presence


Move = First | Draw | Choose | Reveal | Try | Award | Correct | SkipCard | Reseat
