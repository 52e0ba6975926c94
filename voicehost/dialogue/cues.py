"""All that the host can do. A front end carries cues out in order."""

from dataclasses import dataclass
from typing import Literal

from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.record import Regular, Saved
from voicehost.dialogue.scene import Scene
from voicehost.dialogue.settings import Settings
from voicehost.language.grammar import Grammar
from voicehost.table.cards import Card
from voicehost.table.teller import Announce as Announce
from voicehost.table.teller import Earcon as Earcon


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Listen:
    """Wait for a reply. The id lasts as long as the question does, and is never used for another."""

    id: int
    about: About
    who: tuple[str, ...]
    examples: tuple[str, ...]
    grammar: Grammar
    tone: str  # the earcon that opens the floor
    manner: Manner


@dataclass(frozen=True)
class Timer:
    """Takes the place of any other. It starts once the host has stopped talking."""

    id: int
    seconds: float


@dataclass(frozen=True)
class Keep:
    """Save this game. It comes before all that is said of the move."""

    game: Saved
    resumed: Saved | None = None  # the save that it has just been taken up from


@dataclass(frozen=True)
class Used:
    card: Card


@dataclass(frozen=True)
class Flag:
    """The table threw this card out, or took that back."""

    card: Card
    flagged: bool


@dataclass(frozen=True)
class Shelve:
    """Keep these cards as an added deck, and say what it is called."""

    name: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Adjust:
    settings: Settings


@dataclass(frozen=True)
class Learn:
    """The speech just heard was this player's."""

    player: str


@dataclass(frozen=True)
class Renamed:
    old: str
    new: str


@dataclass(frozen=True)
class Remember:
    changes: dict[str, Regular | None]  # by folded name; None erases


@dataclass(frozen=True)
class Show:
    table: Scene
    seats: dict[str, Scene]


@dataclass(frozen=True)
class Caption:
    """What a player sent from a phone, for every screen."""

    player: str
    text: str


@dataclass(frozen=True)
class Whisper:
    """For one seat's phones alone: why its line was not taken, or the choice that it was taken for."""

    player: str
    text: str = ""
    choice: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Sheet:
    """Write this game's results."""

    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Chore:
    name: Literal["open-pads", "find-microphone", "erase-prints", "drop-save", "decline-save", "exit"]


Cue = (
    Say
    | Earcon
    | Announce
    | Listen
    | Timer
    | Keep
    | Used
    | Flag
    | Shelve
    | Adjust
    | Learn
    | Renamed
    | Remember
    | Show
    | Sheet
    | Caption
    | Whisper
    | Chore
)
