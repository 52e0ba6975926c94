"""All that can happen to the host."""

import re
from dataclasses import dataclass

from voicehost.dialogue.record import Saved
from voicehost.language.deciding import Hearing


@dataclass(frozen=True)
class Opened:
    """The program has started."""

    saved: Saved | None = None
    resume: bool = False  # go straight on with the saved game, without offering it


@dataclass(frozen=True)
class Typed:
    """A line, perhaps starting with `Name:`. It answers whatever is being asked."""

    line: str


@dataclass(frozen=True)
class Spoken:
    ask: int  # the id of the ask that was open when the speech began
    hearing: Hearing
    voice: str | None = None  # whose voice print it matched
    clipped: bool = False  # its start was lost under the host's own voice


@dataclass(frozen=True)
class Elapsed:
    timer: int


@dataclass(frozen=True)
class Ticked:
    """Time has passed since the last event. Only a game with a time limit is told."""

    seconds: int


@dataclass(frozen=True)
class Tapped:
    """A secret choice, from a pad or by unechoed keys: an option, a name for each heading, or a pass."""

    player: str | None  # None is whoever the keyboard is likeliest to be with
    ticket: str | None  # the card that a pad was showing; keys have none, as they are never late
    choice: tuple[int, ...]


@dataclass(frozen=True)
class Buzzed:
    player: str
    ticket: str


@dataclass(frozen=True)
class PadsHeld:
    """The players whose phones are connected now, and those whose phones have their seats but are silent."""

    players: frozenset[str]
    asleep: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Arrived:
    """Someone has typed their name on a phone."""

    name: str


@dataclass(frozen=True)
class Sent:
    """A line from a seat's phone, typed or on a button."""

    player: str
    line: str
    moment: str  # that of the scene in which it was begun
    reply: bool = False  # a button of that very question, which means nothing at any other


@dataclass(frozen=True)
class Typing:
    """A line is being written on a phone, so the wait for it starts afresh."""


@dataclass(frozen=True)
class Notice:
    """Something that the table must be told, such as a lost microphone."""

    text: str


@dataclass(frozen=True)
class MicrophoneFound:
    """The end of a sound check: the name of the microphone that heard someone, if one did."""

    name: str | None


Reply = Typed | Spoken | Tapped
PadEvent = Tapped | Buzzed | PadsHeld | Arrived | Sent | Typing
Event = Opened | Reply | Elapsed | Ticked | Notice | MicrophoneFound | PadEvent

_SECRET = re.compile(r"([^#]*)#([0-9 ]{0,9})")


def from_line(line: str) -> Typed | Tapped:
    """A typed line. `#213` or `Ann: #2` is a secret choice, which must not be shown; `#0` passes."""
    secret = _SECRET.fullmatch(line.rstrip())
    if not secret or not secret[2].strip():
        return Typed(line)
    digits = secret[2].replace(" ", "")
    return Tapped(
        secret[1].strip(" :") or None,
        None,
        () if digits == "0" else tuple(int(digit) - 1 for digit in digits),
    )
