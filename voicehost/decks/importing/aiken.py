"""Aiken: a question, options such as "A. Paris" or "A) Paris", then "ANSWER: A"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from voicehost.decks.cells import clean
from voicehost.decks.importing.items import Item, Skipped
from voicehost.plain import quoted
from voicehost.table.question_row import with_text

_ANSWER = "(?:(?:CORRECT |RIGHT )?ANS(?:WER|\\.)?|CORRECT)"
SIGN = re.compile(rf"^[^\S\n]*+\(?[B-H][.):].*+\s*+{_ANSWER}[^\S\n]*+:", re.MULTILINE | re.IGNORECASE)
_CLOSING = re.compile(f"{_ANSWER} ?:", re.IGNORECASE)
_OPTION = re.compile(r"(?:\((?=.\)))?([A-Za-z])[.):] ?(.*)")
_LETTERS = re.compile(r"([A-Z](?:[ ,;&]+[A-Z])*)[.)]?")
_WITH_TEXT = re.compile(r"([A-Za-z])(?: ?[.):-] ?| )(.+)")
_REMARK = re.compile(
    r"(?:\w+[ _])?(?:(?P<reason>explanation|feedback|rationale|reason)|(?P<level>level|difficulty)"
    r"|(?P<topic>topic|category)|hint|note|comment|reference|source|point|mark|tag)s? ?: ?(.*)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"\d{1,4}[.)] .*\?$")
_UNANSWERED = 'it has no line such as "ANSWER: B".'


def items(text: str) -> Iterator[Item | Skipped]:
    held: list[tuple[int, str]] = []
    last: list[Item | Skipped] = []  # kept back, since remarks on it may follow
    for number, line in enumerate(map(clean, text.split("\n")), 1):
        if found := _CLOSING.match(line):
            yield from last
            last, held = list(_answered(held or [(number, "")], line[found.end() :].strip())), []
        elif not held and (
            remark := _REMARK.fullmatch(line)
        ):  # or it would pass for the next question's start
            if last and isinstance(item := last[-1], Item):
                fields: dict[str, Any] = {
                    name: remark[4] for name, word in remark.groupdict().items() if word
                }
                last[-1] = replace(item, **fields)
        elif line:
            held.append((number, line))
    yield from last
    yield from _unanswered(held)


def _answered(held: Sequence[tuple[int, str]], answer: str) -> Iterator[Item | Skipped]:
    """Read upwards from the answer, since a question may itself begin "A. A. Milne"."""
    letters = [_letter(line) for _, line in held]
    first = max((n for n, letter in enumerate(letters) if letter == 0), default=len(held))
    start = max(first - 1, 0)
    while start and not _NUMBERED.match(held[start][1]) and not _ends_item(held, letters, start - 1):
        start -= 1
    yield from _unanswered(held[:start])
    place, clue = f"line {held[start][0]}", " ".join(line for _, line in held[start:first])
    options = [line.removeprefix("(")[2:].strip() for _, line in held[first:]]
    right = _right(re.sub(r"^\((?=\w\))", "", answer), options)
    if letters[first:] != list(range(len(held) - first)):
        yield Skipped(place, clue, "its options are not lettered in order, one on each line.")
    elif not right or right[-1] >= len(held) - first:
        yield Skipped(place, clue, f"its answer, {quoted(answer)}, is not the letter of an option.")
    else:
        yield Item(place, clue, options, right)


def _right(answer: str, options: Sequence[str]) -> list[int]:
    """Words may follow the letter, as in "D) Oslo", unless they tell of another option."""
    lettered = _LETTERS.fullmatch(answer.upper())
    if found := _WITH_TEXT.fullmatch(answer):
        place = ord(found[1].upper()) - ord("A")
        named = [
            n
            for n, option in enumerate(options)
            if option.casefold() in (found[2].casefold(), answer.casefold())
        ]
        if named:
            return named if named == [place] else []
        if answer[1] in ".)" and not re.search(r"(?<!\w)[A-Z]\)|^(?:and|or|&) ", found[2]):
            return [place]
    if not lettered:
        return sorted(with_text(answer, options))
    return sorted({ord(letter) - ord("A") for letter in re.findall("[A-Z]", lettered[1])})


def _ends_item(held: Sequence[tuple[int, str]], letters: Sequence[int | None], n: int) -> bool:
    """Whether this line is followed by a blank one, or is an option after another: not a question's start."""
    letter = letters[n]
    return held[n + 1][0] > held[n][0] + 1 or (letter is not None and n > 0 and letters[n - 1] == letter - 1)


def _unanswered(held: Sequence[tuple[int, str]]) -> Iterator[Skipped]:
    """One for each question, which is each line that follows an option and is not one."""
    for n, (number, line) in enumerate(held):
        if n == 0 or (_letter(line) is None and _letter(held[n - 1][1]) is not None):
            yield Skipped(f"line {number}", line, _UNANSWERED)


def _letter(line: str) -> int | None:
    found = _OPTION.fullmatch(line)
    return ord(found[1].upper()) - ord("A") if found else None
