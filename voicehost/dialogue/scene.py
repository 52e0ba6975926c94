"""What a phone or the table display is shown. A scene holds nothing that its viewer may not know."""

from dataclasses import dataclass
from typing import Literal

Showing = Literal["lobby", "waiting", "choosing", "race", "reveal", "paused", "over"]
PlayerStatus = Literal["", "choosing", "chosen", "resting", "away", "racing", "winner"]


@dataclass(frozen=True)
class PlayerScene:
    name: str  # unique at the table; pads know a seat by it
    standing: int  # a space on the board, or a score
    computer: bool
    leads: bool  # the Reader or the roller
    status: PlayerStatus


@dataclass(frozen=True)
class CardScene:
    ticket: str  # new whenever the card changes; a tap or a buzz must quote it
    kind: str  # such as "Who: which is the odd one out?"
    clue: str  # empty on a name card
    options: tuple[str, ...]  # four to pick from, or three to rank
    headings: tuple[str, ...]  # three on a name card, else none
    hints: tuple[str, ...]  # one for each name, perhaps empty; none on a question card
    answer: tuple[int, ...]  # empty until revealed: the right option, or the roller's name for each heading
    reason: str  # empty until the race is over


@dataclass(frozen=True)
class SeatScene:
    name: str
    may_choose: bool  # also true after choosing, until the choice can no longer be changed
    may_buzz: bool
    choice: tuple[int, ...] | None  # this seat's own; empty for a pass
    prompt: str  # what this player should do now, in a sentence


@dataclass(frozen=True)
class Scene:
    title: str
    stage: Showing
    status: str  # what the table is waiting for, in a sentence
    players: tuple[PlayerScene, ...]
    board: tuple[str, ...]  # each space's kind, as in a board file; none in a game of scores
    space_names: dict[str, str]  # what each kind is called
    card: CardScene | None
    seat: SeatScene | None  # None for the display, and for a phone with no seat
