"""A workbook's sheets as their cells come in, within the limits. Each format's reader fills one of these."""

from collections import defaultdict
from collections.abc import Iterable

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decks.sheets.sheet import Sheet, column_letters
from voicehost.errors import BadInput
from voicehost.plain import counted, quoted
from voicehost.table.layout import Unusable

ERROR = Unusable("shows an error. Type its text, after an apostrophe.")
SPECIAL = Unusable(
    "is a number in a special format. Type it again after an apostrophe, or save the sheet as CSV."
)


def too_large(place: str) -> BadInput:
    return BadInput(
        f"{place}: it unpacks to over the limit of {limits.UNPACKED_BYTES:,} bytes. "
        "Split it, or save the cards as CSV."
    )


class Grid:
    """Rows count from 1, and columns from 0."""

    def __init__(self, place: str, findings: Findings) -> None:
        self.place, self._findings = place, findings
        self._height = self._characters = 0  # of all the sheets

    def begin(self, name: str, sheets: int, hidden: bool) -> bool:
        """Whether to read this sheet, one of so many."""
        if sheets > limits.SHEETS:
            raise BadInput(f"{self.place}: it has over {limits.SHEETS} sheets. Split it.")
        self._here = f"{self.place}, sheet {quoted(name)}" if sheets > 1 else self.place
        self._rows: list[list[str]] = []
        self._doubts: dict[int, dict[int, str]] = defaultdict(dict)
        self._width = 0
        if hidden:
            self._findings.warn(self._here, "it is hidden, and is not used.")
        return not hidden

    def put(self, number: int, column: int, text: str | Unusable) -> None:
        """The text as its writer sees it, or why that can't be known."""
        if number > len(self._rows) or column >= self._width:
            self._reach(number, column)
        if isinstance(text, Unusable):
            self._doubts[number][column] = f"cell {column_letters(column)}{number} {text}"
            return
        row = self._rows[number - 1]
        if column >= len(row):
            row += [""] * (column + 1 - len(row))
        row[column] = text
        self._characters += len(text)  # a shared string counts at each use
        if self._characters > limits.UNPACKED_BYTES:
            raise too_large(self.place)

    def finish(self, merged: Iterable[tuple[int, int, int]], hidden: Iterable[range]) -> Sheet:
        """Each merged range is its first column, and its first and last rows."""
        rows = self._rows
        reached: dict[int, int] = {}  # by column, so that ranges that overlap cost no more than one
        for left, first, last in sorted(merged):
            top, *below = range(max(first, reached.get(left, 0) + 1), min(last, len(rows)) + 1) or [0]
            reached[left] = max(last, reached.get(left, 0))
            for number in below:
                if left < len(rows[top - 1]) and any(rows[number - 1]):
                    self.put(number, left, rows[top - 1][left])
        unseen = [
            n for span in hidden for n in range(span.start, min(span.stop, len(rows) + 1)) if any(rows[n - 1])
        ]
        for number in unseen:
            rows[number - 1] = []
            self._doubts.pop(number, None)
        if unseen:
            self._findings.warn(
                f"{self._here}, row {unseen[0]}",
                f"{counted(len(unseen), 'hidden row')} left out. To play all, unhide them or clear the filter.",
            )
        self._height += len(rows)
        if self._height > limits.ROWS:
            raise BadInput(f"{self.place}: it has over {limits.ROWS:,} rows. Split it.")
        return Sheet(self._here, rows, dict(self._doubts))

    def _reach(self, number: int, column: int) -> None:
        height, self._width = max(len(self._rows), number), max(self._width, column + 1)
        if height > limits.ROWS or self._width > limits.COLUMNS or height * self._width > limits.GRID_CELLS:
            raise BadInput(
                f"{self._here}, row {number}: cell {column_letters(column)}{number} is too far out; the limit is "
                f"{limits.ROWS:,} rows, {limits.COLUMNS} columns and {limits.GRID_CELLS:,} cells. Clear it."
            )
        self._rows += [[] for _ in range(number - len(self._rows))]
