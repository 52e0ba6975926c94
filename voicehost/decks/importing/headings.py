"""What each column of another program's quiz, or of a sheet of someone's own design, is for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicehost.decks.columns import numbers_the_rows, squeezed, without_remark

_OPTION = "(?:answer)?(?:option|choice|answer|opt|ans|alternative|response)"
_MARK = r"(?:\d|[a-h]|one|two|three|four|five)"
_NTH = r"(?:first|second|third|fourth|fifth|\d(?:st|nd|rd|th))"
_FORM = "(?:text|letter|key|index|idx|number|num|no|id)?"
_ROLES = {  # the first that fits
    "clue": "(?:the|your|quiz|trivia)?questions?(?:text|title|stem|name|body|content)?"
    "|q|ques|clue|prompt|stem|statement|front|definition",
    "key": rf"(?:the|your)?(?:(?:correct|right){_OPTION}?s?{_FORM}|(?:good|true|real)answer)"
    rf"|(?:the|your)?answers?{_FORM}|ans|key|true(?:or)?false|tf|back|term",
    "solution": "solution",
    "label": "label|answeroption",
    "text": "text",
    "tick": rf"(?:is)?correct{_OPTION}?s?{_MARK}|{_OPTION}{_MARK}(?:is)?correct",
    "wrong": rf"(?:an?|another)?{_NTH}?(?:incorrect|wrong|bad|false|fake|other|distract[oe]r|decoy|foil)"
    rf"{_OPTION}?s?(?:{_MARK}|\d{{3}})?(?<!^others)",
    "option": rf"(?:possible)?{_OPTION}s?(?:{_MARK}|i{{1,3}}|iv)?(?:text)?|{_NTH}{_OPTION}|op[a-h]|a?\d|[a-h]",
    "reason": "(?:answer)?(?:explanation|rationale)|reason|why",
    "level": "difficulty(?:level)?|level",
    "topic": "topic|subject|theme",
    "category": "category(?:name)?",
    "round": "round(?:name|title)?",
    "media": "(?:question)?(?:image|img|picture|photo|audio|video|media)(?:link|url|file)?",
    "type": "(?:question)?type",
    "spare": "time(?:limit|insec.*|sec.*)?|timer|points?|marks?|score|(?:question)?id|typinganswer",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_PROGRAMS_OWN = re.compile(r"time(?: ?limit| in sec| ?[(（]|$)|correct answer[(（]s", re.IGNORECASE)
_MARKED_RIGHT = re.compile(r"\((?:correct|right)(?: answer)?\)$", re.IGNORECASE)  # "Answer 1 (correct)"
_PATH = re.compile(r"^(?:results|questions|data)(?:__|[./])")  # left by a converter from JSON
_SERIES = ("abcdefgh", "123456789", "0123456789")
_KAHOOT_ROW = 8
_KAHOOT = {"clue": [1], "option": [2, 3, 4, 5], "spare": [0, 6], "key": [7]}


@dataclass(frozen=True)
class Plan:
    headings: Sequence[str]
    columns: Mapping[str, Sequence[int]]  # by role
    template: bool = False  # of a program such as Kahoot, where a number is an option's position

    def __getitem__(self, role: str) -> Sequence[int]:
        return self.columns.get(role, ())


def plan_of(row: Sequence[str], number: int, marked: bool = False) -> Plan | None:
    """If the row is a header, with a question and its answer. That needs no column if it is `marked` in the options."""
    columns = roles(row)
    if "key" not in columns and "solution" in columns:
        columns["key"] = columns.pop("solution")
    options = len(columns.get("option", ()))
    for role, vague in ("key", "label"), ("clue", "text"):
        if (found := columns.pop(vague, None)) and options:
            columns.setdefault(role, found)
    if "key" not in columns and [squeezed(row[n]) for n in columns.get("option", ())] == ["a"]:
        columns["key"] = columns.pop("option")  # "Q, A"
    if "key" in columns or len(columns.get("tick", ())) < options:
        columns.pop("tick", None)
    if "clue" in columns and ("key" in columns or (options > 1 and (marked or "tick" in columns))):
        names = {n: without_remark(row[n]).removesuffix("text") for n in columns.get("option", ())}
        if len({name[:-1] for name in names.values()}) == 1:
            # Whichever way round the columns stand, "B" is the one headed B.
            columns["option"] = sorted(names, key=names.__getitem__)
            marks = "".join(names[n][-1:] for n in columns["option"])
            # The answer's own column is the first.
            if marks[:1] in ("b", "2") and "wrong" not in columns and "key" in columns:
                columns["wrong"] = columns.pop("option")
            elif len(set(marks)) > 1 and not any(each.startswith(marks) for each in _SERIES):
                columns["gapped"] = columns["option"]
        if "tick" in columns:
            columns["tick"].sort(key=lambda n: squeezed(row[n]))
        return Plan(row, columns, any(map(_PROGRAMS_OWN.match, row)))
    return Plan(row, _KAHOOT, True) if number == _KAHOOT_ROW and _is_kahoots(row) else None


def roles(row: Sequence[str]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    role = ""
    for n, heading in enumerate(row):
        # One heading may be merged across all the options.
        spans = not heading and role in ("option", "wrong") and any(row[n:]) and _is_plural(row[:n])
        if role := role if spans else _role(heading):
            found.setdefault(role, []).append(n)
    return found


def _is_plural(before: Sequence[str]) -> bool:
    return without_remark(next(filter(None, reversed(before)))).endswith("s")


@lru_cache(maxsize=1024)
def _role(heading: str) -> str:
    if numbers_the_rows(heading):
        return "spare"
    if _MARKED_RIGHT.search(heading):
        return "key"
    heading = _PATH.sub("", heading)
    names = squeezed(heading), without_remark(heading)
    return next((role for name in names for role, each in _PATTERNS.items() if each.fullmatch(name)), "")


def _is_kahoots(row: Sequence[str]) -> bool:
    """In any language, the four answers' headings differ only in their numbers."""
    headings = {heading.replace(str(n), "#", 1) for n, heading in enumerate(row[2:6], 1)}
    return len(row) > 7 and len(headings) == 1 and len(row[2]) > 4 and "#" in headings.pop() and all(row[1:6])
