"""What can stand above the game's own question. They stack, and the top one is what the host asks."""

from dataclasses import dataclass

from voicehost.dialogue.record import Saved, Unopened
from voicehost.language.deciding import Shape
from voicehost.language.meanings import Meaning, Order
from voicehost.table.facts import Fact
from voicehost.table.lines import Line
from voicehost.table.state import SeatId


@dataclass(frozen=True)
class Check:
    """A meaning that waits for a yes. After a no, the next of `otherwise` is offered."""

    meaning: Meaning
    speaker: SeatId | None
    who: tuple[SeatId, ...]
    question: Line
    otherwise: tuple[Meaning, ...] = ()
    needs_another: bool = False  # the speaker's own yes won't do
    refusal: Meaning | None = None  # what a no comes to
    shape: Shape = ()  # of the sound that is in doubt


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Untold:
    """Room for laughter after a reveal. The next turn has begun, but has not been told."""

    facts: tuple[Fact, ...]
    floor: bool = False  # a player has been asked to explain themselves


@dataclass(frozen=True)
class UnknownShouter:
    """The right reason came in a voice that the host does not know."""


@dataclass(frozen=True)
class UnknownAsker:
    """These orders wait to learn who their "me" is. The last is the newest."""

    orders: tuple[Order, ...]
    team: SeatId | None = None  # if it is known to be one of its members


@dataclass(frozen=True)
class SavedOffer:
    game: Saved
    listed: bool = False  # the table asked to hear its saved games
    older: tuple[Unopened, ...] = ()  # to offer next


Aside = Check | Paused | Untold | UnknownShouter | UnknownAsker | SavedOffer
