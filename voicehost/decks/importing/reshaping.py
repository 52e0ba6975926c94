"""Tables that keep their options or their answer some other way, given the columns that they lack."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from voicehost.decks import limits
from voicehost.decks.importing.headings import Plan
from voicehost.decks.importing.rows import Row
from voicehost.decks.importing.spreading import YES_AND_NO
from voicehost.table.question_row import TRUTHS

Table = tuple[Plan, Sequence[Row]]

TICKED = ("true", "yes", "y", "1", "x", "correct", "✓", "✔")
_SAID_RIGHT = re.compile(
    r" ?[(\[](?:correct|right)(?: answer)?[)\]]$| ?[✓✔✅]\ufe0f?$|^[✓✔✅]\ufe0f? ?", re.IGNORECASE
)
_STAR = re.compile(r"^\* ?(?=[^*]+$)|(?<=[^*]) ?\*$")
_LISTED = re.compile(r"(.+?[?:.]) (\(?[Aa][.)] .+ \(?[Bb][.)] .+)")
_ASKS_FOR_MORE = re.compile(
    r"\b(?:how|what|which|who|when|where)\b.*\?|^(?:how|what|which)\b|[=+*/^]|\d ?-", re.IGNORECASE
)
_VERDICTS = (  # each word with its option
    {"1": TRUTHS[0], "0": TRUTHS[1]},
    {"yes": YES_AND_NO[0], "y": YES_AND_NO[0], "no": YES_AND_NO[1], "n": YES_AND_NO[1]},
)
_EMPTY = ("NULL", "nan", "NaN")  # as a program writes an empty cell
_DASHES = ("-", "--", "–", "—")
_HABIT = 3  # rows
_SAMPLE = 200  # rows in which a mark is looked for, where a column gives the answers anyway


def is_marked(options: Sequence[str]) -> bool:
    """Whether one option is shown to be right, as in "*Paris" or "Paris (correct)"."""
    return sum(bool(_SAID_RIGHT.search(option) or _STAR.search(option)) for option in options) == 1


def reshaped(plan: Plan, rows: Sequence[Row]) -> Table:
    if plan["option"]:
        plan, rows = _with_marks(plan, rows)
    elif not plan["wrong"]:
        plan, rows = _with_listed_options(plan, rows) or _with_verdicts(plan, rows) or (plan, rows)
    return plan, _unpadded(plan, rows)


def _added(plan: Plan, rows: Sequence[Row], role: str, heading: str, cells: Sequence[str]) -> Table:
    at = len(plan.headings)
    return (
        replace(plan, headings=[*plan.headings, heading], columns={**plan.columns, role: [*plan[role], at]}),
        [replace(row, cells=[*row.at(range(at)), cell]) for row, cell in zip(rows, cells, strict=True)],
    )


def _clue(plan: Plan, row: Row) -> str:
    """Empty if it is too long for a card, and so not worth searching."""
    clue = row.first(plan["clue"])
    return clue if len(clue) <= limits.CELL_CHARACTERS else ""


def _changed(row: Row, columns: Sequence[int], cells: Sequence[str]) -> Row:
    new = dict(zip(columns, cells, strict=True))
    return replace(row, cells=[new.get(n, cell) for n, cell in enumerate(row.cells)])


def _with_marks(plan: Plan, rows: Sequence[Row]) -> Table:
    """A tick beside an option, or a mark in it, as a letter. Only with no answer column is a star a mark."""
    columns, keyed = plan["option"], bool(plan["key"])
    mark = _SAID_RIGHT if keyed else re.compile(f"{_SAID_RIGHT.pattern}|{_STAR.pattern}", re.IGNORECASE)
    if keyed and not (
        columns[1:] and any(mark.search(cell) for row in rows[:_SAMPLE] for cell in row.at(columns))
    ):
        return plan, rows
    bare, letters = [], []
    for row in rows:
        options = row.at(columns)
        if plan["tick"] and not keyed:
            right = [cell.lower() in TICKED for cell in row.at(plan["tick"])]
        else:
            right = [bool(mark.search(option) and mark.sub("", option)) for option in options]
            options = [mark.sub("", option) or option for option in options]
        bare.append(_changed(row, columns, options))
        letters.append(
            ",".join(letter for letter, is_right in zip(ascii_uppercase, right, strict=False) if is_right)
        )
    return _added(plan, bare, "key", "the marks", letters)


def _with_listed_options(plan: Plan, rows: Sequence[Row]) -> Table | None:
    """Options in the question's own cell: "Which hoots? A) Cow B) Owl"."""
    found = [_LISTED.fullmatch(_clue(plan, row)) for row in rows]
    if plan["clue"][1:] or not any(found):
        return None
    asked = [
        _changed(row, plan["clue"], [each[1]]) if each else row for row, each in zip(rows, found, strict=True)
    ]
    return _added(plan, asked, "option", "Options", [each[2] if each else "" for each in found])


def _with_verdicts(plan: Plan, rows: Sequence[Row]) -> Table | None:
    """A whole column of 1 and 0, or of Y and N, beside statements."""
    answers = [row.first(plan["key"]).lower() for row in rows]
    words = next((each for each in _VERDICTS if each.keys() >= set(answers)), None)
    if not words or plan["key"][1:] or any(_ASKS_FOR_MORE.search(_clue(plan, row)) for row in rows):
        return None
    worded = [_changed(row, plan["key"], [words[each]]) for row, each in zip(rows, answers, strict=True)]
    return _added(plan, worded, "option", "Options", ["|".join(dict.fromkeys(words.values()))] * len(rows))


def _unpadded(plan: Plan, rows: Sequence[Row]) -> Sequence[Row]:
    """Without what only fills the last options' cells. A dash among signs is a minus, and NULL may be meant."""
    columns = plan["option"][2:] or plan["wrong"][1:]
    last = Counter(row.first(columns[::-1]) for row in rows)
    padding = {"N/A", "n/a", *_DASHES, *(word for word in _EMPTY if last[word] >= _HABIT)}
    if padding.isdisjoint(last):
        return rows
    kept = []
    for row in rows:
        cells = row.at(columns)
        signs = not any(map(str.isalnum, row.first(plan["option"] or plan["wrong"])))
        for n in reversed(range(len(cells))):
            keys = (cells[n].upper(), chr(ord("C") + n), str(n + 3))
            if cells[n] and (signs or cells[n] not in padding or row.first(plan["key"]).upper() in keys):
                break
            cells[n] = ""
        kept.append(_changed(row, columns, cells))
    return kept
