"""JSON of any design as a table: a row for each question, wherever it lies, and a column for each field."""

import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from voicehost.decks.cells import clean
from voicehost.decks.columns import squeezed
from voicehost.decks.importing.headings import roles
from voicehost.decks.importing.reshaping import TICKED

_DEPTH = 6  # of the lists and objects round a question
_TEXTS = ("text", "answer", "answertext", "option", "optiontext", "choice", "value", "content", "label")
_TICKS = ("correct", "iscorrect", "right", "isright", "isanswer")
_WRAPPER = re.compile(
    r"(?:quiz|question|result|item|card|round|record|row)s?|data|quizzes|q?\d+", re.IGNORECASE
)
_AROUND_MARK = re.compile(r"^(?:answer|option|choice)_?(?=[a-h\d](?:_correct)?$)|_correct$", re.IGNORECASE)


def questions_in(value: object, topic: str = "", depth: int = _DEPTH) -> Iterator[Mapping[str, object]]:
    """The name that a group of them stands under is their topic."""
    if isinstance(value, list) and depth:
        for each in value:
            yield from questions_in(each, topic, depth - 1)
    elif isinstance(value, dict) and depth:
        clues = [each for name, each in value.items() if "clue" in roles([name])]
        if any(isinstance(each, str) or (isinstance(each, dict) and "text" in each) for each in clues):
            yield {"round": topic, **value} if topic else value
        elif 2 * sum(name.endswith("?") for name in value) > len(value):
            yield from ({"question": name, "answer": each, "round": topic} for name, each in value.items())
        else:
            for name, each in value.items():
                yield from questions_in(each, topic if _WRAPPER.fullmatch(name) else name, depth - 1)


def cells(record: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """A list of options becomes a column for each: "options 1", "options 2"."""
    for name, value in record.items():
        if isinstance(value, dict) and isinstance(value.get("text"), list):
            value = value["text"]  # beside a list of their letters
        if isinstance(value, list) and "option" in roles([name]) | roles([f"{name} 1"]):
            yield from _ticks(value)
            value = [_field(each, _TEXTS) if isinstance(each, dict) else each for each in value]
        parts = dict(enumerate(value, 1)) if isinstance(value, list) else value
        for mark, part in parts.items() if isinstance(parts, dict) else [("", value)]:
            if isinstance(part, str | int):
                yield f"{name} {_AROUND_MARK.sub('', str(mark))}".strip(), clean(str(part))


def _ticks(options: list[object]) -> Iterator[tuple[str, str]]:
    """Where options say for themselves whether they are right. The wrong ones need not."""
    ticks = [_field(each, _TICKS) if isinstance(each, dict) else None for each in options]
    if any(tick is not None for tick in ticks):
        for letter, tick in zip(ascii_lowercase, ticks, strict=False):
            yield f"correct {letter}", str(str(tick).lower() in TICKED)


def _field(option: Mapping[str, object], names: tuple[str, ...]) -> object:
    fields = {squeezed(name): value for name, value in option.items()}
    return next((fields[name] for name in names if name in fields), None)
