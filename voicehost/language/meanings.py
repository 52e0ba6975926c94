"""What a reply can mean. Equal meanings are equal values, however they were worded."""

from dataclasses import dataclass, field

EVERYONE = "*"


@dataclass(frozen=True)
class Pick:
    """One of a question's four options, by position."""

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


Choice = Pick | Rank | Pass | Later | Same


@dataclass(frozen=True)
class Choices:
    """One or several choices in a breath, each for a name, for EVERYONE, or (None) for whoever spoke."""

    given: tuple[tuple[str | None, Choice], ...]
    correcting: bool = False  # "I said C"
    wordy: bool = field(default=False, compare=False)  # a sentence or a shrug, which may have been only talk
    late: bool = False  # it corrects a card that has been revealed


@dataclass(frozen=True)
class Word:
    """One of a prompt's few set replies: a category, a deck, a game, a player, yes or no."""

    value: str


@dataclass(frozen=True)
class Shout:
    """A try at the reason; empty text is a pass."""

    text: str
    player: str | None = None


@dataclass(frozen=True)
class Names:
    """New players. `own` is an introduction, whose voice goes with the name."""

    names: tuple[str, ...]
    own: bool = False
    fixing: bool = False  # in place of the last name heard
    spelt: bool = False


@dataclass(frozen=True)
class Command:
    name: str
    player: str | None = None
    value: str = ""
