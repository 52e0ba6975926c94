"""What a reply can mean. Equal meanings are equal values, however they were worded."""

from dataclasses import dataclass, field
from enum import Enum

EVERYONE = "*"
SOMEONE = ":"  # a player who was only called "he" or "her"; no name has a colon


@dataclass(frozen=True)
class Pick:
    """One of a card's options, by position."""

    option: int
    reason: str = field(default="", compare=False)  # what was said along with it


@dataclass(frozen=True)
class Rank:
    """The position on the card of the name under each heading."""

    order: tuple[int, ...]
    stated: tuple[int, ...] = field(
        default=(), compare=False
    )  # the headings given, if the third was inferred


@dataclass(frozen=True)
class Pass:
    """No answer."""


@dataclass(frozen=True)
class Later:
    """A wish to be polled last."""


@dataclass(frozen=True)
class Same:
    """Another player's choice; with no name, the last one given."""

    player: str | None


@dataclass(frozen=True)
class Swap:
    """A ranking that was given, with two of its names changed round."""

    options: frozenset[int]


Choice = Pick | Rank | Pass | Later | Same | Swap


@dataclass(frozen=True)
class Choices:
    """One or several choices in a breath, each for a name, for EVERYONE, or (None) for whoever spoke."""

    given: tuple[tuple[str | None, Choice], ...]
    correcting: bool = False  # "I said C"
    wordy: bool = field(default=False, compare=False)  # a sentence or a shrug, which may have been only talk
    late: bool = False  # it corrects a card that has been revealed
    instead_of: int | None = field(default=None, compare=False)  # the D of "B, not D"


class Word(Enum):
    """One of the host's own set replies."""

    YES = "yes"
    NO = "no"
    READY = "ready"
    AGREED = "agreed"
    DONE = "done"
    UNCLEAR = "unclear"
    EITHER = "either"
    SAME = "same"
    OTHER = "other"
    NONE = "none"
    WAKE = "wake"
    ME = "me"
    CHANCE = "chance"
    NOBODY = "nobody"
    REST = "rest"


@dataclass(frozen=True)
class Item:
    """One of the things that a menu was given to offer."""

    value: str
    own: bool = False  # it is something that the user added


@dataclass(frozen=True)
class Called:
    """One or more of a menu of players."""

    who: tuple[str | Word, ...]
    but: tuple[str, ...] = ()  # who is left out of "everyone"


@dataclass(frozen=True)
class Shout:
    """A try at the reason; empty text is a pass."""

    text: str
    player: str | None = None
    earnest: float = field(
        default=0.5, compare=False
    )  # the odds, by its sense, that it is a try and not talk
    allowed: bool | None = None  # the table's ruling on it


@dataclass(frozen=True)
class Names:
    """New players. `own` is an introduction, whose voice goes with the name."""

    names: tuple[str, ...]
    own: bool = False
    fixing: bool = False  # in place of the last name heard
    spelt: bool = False


@dataclass(frozen=True)
class Order:
    """A command, by its id, with whom and what it is about."""

    command: str
    player: str | None = None
    value: str = ""
    guessed: bool = field(default=False, compare=False)  # from its sense, and not its words
    members: tuple[str, ...] = field(default=(), kw_only=True)  # of a team, or several players
    rivals: tuple[str, ...] = field(default=(), kw_only=True)  # a second team's


@dataclass(frozen=True)
class Several:
    """Two or more wishes in one breath."""

    meanings: "tuple[Meaning, ...]"


Meaning = Choices | Shout | Names | Order | Word | Item | Called | Several
