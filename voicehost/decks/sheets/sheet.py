"""What every format comes down to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Sheet:
    place: str
    rows: Iterable[list[str]]  # from row 1, blank ones too; they can be gone through once
    # By row number, then column index: why a cell's text is not what its writer sees.
    doubts: Mapping[int, Mapping[int, str]] = field(default_factory=dict)


def column_letters(position: int) -> str:
    """As a spreadsheet calls it: 0 is A, and 26 is AA."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
