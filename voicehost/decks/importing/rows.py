"""One row of a quiz's table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Row:
    place: str
    cells: Sequence[str]
    doubts: Mapping[int, str] = field(default_factory=dict)

    def at(self, columns: Sequence[int]) -> list[str]:
        return [self.cells[n] if n < len(self.cells) else "" for n in columns]

    def first(self, columns: Sequence[int]) -> str:
        return next(filter(None, self.at(columns)), "")
