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
    """A card with two to four options. `answer` is a position in `options`."""

    id: str
    category: str
    clue: str
    options: tuple[str, ...]
    answer: int
    reason: str = ""
    others: tuple[str, ...] = ()  # key phrases true of the three that belong
    odd: tuple[str, ...] = ()  # key phrases true of the answer alone
    also_others: tuple[str, ...] = ()  # true reasons besides the card's own
    also_odd: tuple[str, ...] = ()
    slang_others: tuple[str, ...] = ()  # looser words for the card's own reason
    slang_odd: tuple[str, ...] = ()
    near_misses: tuple[str, ...] = ()  # likely to be shouted, and no reason whoever they are said of
    level: str = ""  # one of levels.LEVELS, or none
    topic: str = ""
    borrowed: bool = False  # its writer gave only the answer, and the wrong options are drawn from like ones

    @property
    def true_of_others(self) -> tuple[str, ...]:
        return self.others + self.slang_others + self.also_others

    @property
    def true_of_odd(self) -> tuple[str, ...]:
        return self.odd + self.slang_odd + self.also_odd


@dataclass(frozen=True)
class Headings:
    """What three options are ranked under."""

    names: tuple[str, ...]
    also: tuple[tuple[str, ...], ...]  # other words for each
