"""A pub quiz in text: a question on one line, and "Answer: Paris" or "A: Paris" on the next, or after a dash."""

import re
from collections.abc import Iterator

from voicehost.decks.cells import clean
from voicehost.decks.importing.items import ROUND, Item, Skipped

_ANSWER = re.compile(r"^[^\S\n]*+(?:answer|ans|a)[^\S\n]*+:[^\S\n]*+\S", re.MULTILINE | re.IGNORECASE)
_AFTER = r"\? (?:[-–—=]|answer:) (?=\S)"
_SAME_LINE = re.compile(_AFTER, re.IGNORECASE)
SIGN = re.compile(rf"{_ANSWER.pattern}|{_AFTER}[^\t\n]*+$", re.MULTILINE | re.IGNORECASE)
_OPTION = re.compile(r"\(?[B-Db-d][.):] ")


def items(text: str) -> Iterator[Item | Skipped]:
    held: list[tuple[int, str]] = []
    topic = ""
    lines = [(number, line) for number, line in enumerate(map(clean, text.split("\n")), 1) if line]
    for n, (number, line) in enumerate(lines):
        if title := ROUND.fullmatch(line):
            topic = title[1] or ""
        elif (dash := _SAME_LINE.search(line)) and not any(
            _ANSWER.match(after) for _, after in lines[n : n + 2]
        ):
            yield from _unanswered(held)
            clue, held = line[: dash.start() + 1], []
            yield Item(f"line {number}", clue, [line[dash.end() :]], [0], topic=topic, apart=True)
        elif not _ANSWER.match(line):
            held.append((number, line))
        elif held:
            *before, (start, clue) = held
            if _OPTION.match(clue) or any(_OPTION.match(after) for _, after in lines[n + 1 : n + 2]):
                yield Skipped(f"line {start}", clue, 'it has options, but no line such as "ANSWER: B".')
            else:
                yield from _unanswered(before)
                yield Item(f"line {start}", clue, [line.partition(":")[2]], [0], topic=topic, apart=True)
            held = []
    yield from _unanswered(held)


def _unanswered(held: list[tuple[int, str]]) -> Iterator[Skipped]:
    for number, line in held:
        yield Skipped(f"line {number}", line, 'the next line is not one such as "Answer: Paris".')
