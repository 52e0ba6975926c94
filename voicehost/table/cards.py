"""The cards of both games."""

from dataclasses import dataclass

CATEGORIES = ("who", "what", "where", "smart")
NAME_DECKS = ("women", "men")
LETTERS = "ABCD"


@dataclass(frozen=True, slots=True)
class Question:
    """A Dumb Ass card. `answer` is a position in `options`."""

    id: str
    category: str
    clue: str
    options: tuple[str, ...]
    answer: int
    reason: str = ""
    others: tuple[str, ...] = ()  # key phrases true of the three that belong
    odd: tuple[str, ...] = ()  # key phrases true of the answer alone


@dataclass(frozen=True, slots=True)
class Trio:
    """A Marry, Date, Dump card. `category` is its deck; a hint may be empty."""

    id: str
    category: str
    options: tuple[str, ...]
    hints: tuple[str, ...] = ("", "", "")


Card = Question | Trio


@dataclass(frozen=True)
class Headings:
    """What three options are ranked under."""

    names: tuple[str, ...]
    also: tuple[tuple[str, ...], ...]  # other words for each
