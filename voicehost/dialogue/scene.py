"""What a phone or the table display is shown. A scene holds nothing that its viewer may not know."""

from dataclasses import dataclass
from typing import Literal

from voicehost.table.layout import Look

Showing = Literal["lobby", "waiting", "choosing", "race", "reveal", "paused", "over"]
UNTOLD = -1  # in a ranking, for a place that the host has not come to
PlayerStatus = Literal["", "choosing", "chosen", "resting", "away", "joining", "racing", "winner"]


@dataclass(frozen=True)
class PlayerScene:
    name: str  # unique at the table; pads know a seat by it
    standing: int  # a space on the board, or a score
    computer: bool
    leads: bool  # it is their turn
    status: PlayerStatus
    colour: int = 0  # it stays the same when others leave
    members: tuple[str, ...] = ()  # of a team
    choice: tuple[int, ...] | None = None  # on a card that is being revealed
    gained: int = 0  # on that card


@dataclass(frozen=True)
class CardScene:
    ticket: str  # new whenever the card changes; a tap or a buzz must quote it
    kind: str  # what the card asks, as a heading
    clue: str  # perhaps empty
    options: tuple[str, ...]  # two to four to pick from, or three to rank
    headings: tuple[str, ...]  # three for a ranking, and none for an answer
    hints: tuple[str, ...]  # none, or one for each option, perhaps empty
    answer: tuple[
        int, ...
    ]  # empty until revealed: the right options if any, or the leader's for each heading
    reason: str  # empty until the race is over
    leader: str = ""  # whose turn it was drawn on


@dataclass(frozen=True)
class RollScene:
    name: str
    pips: int
    colour: str = ""  # of a face with no pips
    label: str = ""
    via: int | None = None  # the space that the piece goes to first


@dataclass(frozen=True)
class AwardScene:
    title: str
    names: tuple[str, ...]
    deed: str


@dataclass(frozen=True)
class MenuScene:
    title: str
    lines: tuple[str, ...]  # a button for each


@dataclass(frozen=True)
class SeatScene:
    name: str
    may_choose: bool  # also true after choosing, until the choice can no longer be changed
    may_buzz: bool
    choice: tuple[int, ...] | None  # this seat's own; empty for a pass
    prompt: str  # what this player should do now, in a sentence
    moment: str = ""  # new with each question; a line must quote it
    question: str = ""  # the host's, if this seat has replies to it
    replies: tuple[str, ...] = ()  # a button for each
    writes: bool = False  # the question wants this player's own words
    menus: tuple[MenuScene, ...] = ()
    result: str = ""  # how they did on the last card to be revealed
    result_of: str = ""  # that card's ticket
    phones: int = 1  # how many may share the seat


@dataclass(frozen=True)
class Scene:
    title: str
    stage: Showing
    status: str  # what the table is waiting for, in a sentence
    players: tuple[PlayerScene, ...]
    board: tuple[Look, ...]  # its spaces; none in a game of scores
    space_names: dict[Look, str]  # what this game calls each
    card: CardScene | None
    seat: SeatScene | None  # None for the display, and for a phone with no seat
    leader_title: str  # what this game calls the player who leads, as within a sentence
    telling: bool = False  # the host is part of the way through a move
    roll: RollScene | None = None
    headings: tuple[str, ...] = ()  # of a card that is yet to be drawn
    progress: str = ""  # how much of the game is left
    awards: tuple[AwardScene, ...] = ()
