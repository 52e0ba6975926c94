"""What every card has, and the kinds that games share."""

from dataclasses import Field, dataclass
from typing import Any, ClassVar, Protocol

LETTERS = "ABCD"


class Card(Protocol):
    """A frozen dataclass, which a save stores field by field."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def id(self) -> str: ...

    @property
    def category(self) -> str: ...

    @property
    def options(self) -> tuple[str, ...]: ...


@dataclass(frozen=True, slots=True)
class Question:
    """A multiple-choice card. `answer` is a position in `options`."""

    id: str
    category: str
    clue: str
    options: tuple[str, ...]
    answer: int
    reason: str = ""
    others: tuple[str, ...] = ()  # key phrases true of the three that belong
    odd: tuple[str, ...] = ()  # key phrases true of the answer alone


@dataclass(frozen=True)
class Headings:
    """What three options are ranked under."""

    names: tuple[str, ...]
    also: tuple[tuple[str, ...], ...]  # other words for each
