"""What is remembered of a game. These classes and the rules' states are the format of a save."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from voicehost.rules.games import State
from voicehost.table.state import Box, C

S = TypeVar("S", bound=State, covariant=True)


@dataclass(frozen=True)
class Player:
    name: str
    skill: str = ""  # a computer player's strength; empty for a person


@dataclass(frozen=True)
class Setup:
    game: str = ""
    deck: str = ""  # the name of an added deck; empty for the usual cards
    board: str = ""  # empty for the usual board
    everyone_answers: bool = False
    turns: int = 2
    family: bool = False


@dataclass(frozen=True)
class Guess:
    """How well one player read another on one card."""

    guesser: int
    roller: int
    matches: int


@dataclass(frozen=True)
class Play(Generic[S]):
    """One moment of a game: undo goes back to an earlier one."""

    players: tuple[Player, ...]  # by seat
    state: S
    ready: bool = False  # the table has said so, for this card
    later: tuple[int, ...] = ()  # who asked to be polled last
    reasons: tuple[tuple[int, str], ...] = ()  # given along with answers, and not yet judged
    recap: tuple[str, ...] = ()  # what the host said of the last reveal
    guesses: dict[int, tuple[Guess, ...]] = field(default_factory=dict)  # by turn
    likings: dict[int, tuple[int, tuple[str, ...]]] = field(
        default_factory=dict
    )  # by turn: roller, kinds ranked


@dataclass(frozen=True)
class Earlier(Generic[S]):
    play: Play[S]
    reply: str  # what was accepted next, in words that give away no secret


@dataclass(frozen=True)
class Saved(Generic[C, S]):
    setup: Setup
    box: Box[C]
    play: Play[S]
    past: tuple[Earlier[S], ...]
    wins: dict[str, int]  # in the evening's earlier games
    phones: bool = False  # they were in use
