"""A Question as a row of a sheet."""

import re
import unicodedata
from collections.abc import Sequence

from voicehost.plain import listed, quoted
from voicehost.table.cards import LETTERS, Question
from voicehost.table.layout import Columns, Unusable
from voicehost.table.levels import level_called

_RARE = ("also_others", "also_odd", "slang_others", "slang_odd", "near_misses")
PHRASES = ("others", "odd", *_RARE)  # in the order of a Question's fields
_LABELS = ("level", "topic", "borrowed")
TRUTHS = ("True", "False")
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
COLUMNS = Columns(
    ("id", "category", "clue", "a", "b", "c", "d", "answer", "reason", *PHRASES, *_LABELS),
    optional=("id", "c", "d", "reason", *PHRASES, *_LABELS),
    rare=(*_RARE, *_LABELS),
    other_names={
        **{name.replace("_", ""): name for name in _RARE},
        **dict.fromkeys(("question", "questiontext"), "clue"),
        **dict.fromkeys(("correct", "correctanswer", "rightanswer", "correctoption"), "answer"),
        "difficulty": "level",
        **dict.fromkeys(("explanation", "why"), "reason"),
        **{
            f"{word}{mark}": letter
            for word in ("option", "choice", "answer")
            for n, letter in enumerate("abcd", 1)
            for mark in (letter, n)
        },
    },
    no_room=("e", "optione", "option5", "choicee", "choice5", "answere", "answer5"),
)
_LETTERS = {letter: n for n, capital in enumerate(LETTERS) for letter in (capital, capital.lower())}
# "2", "2.0", "(B)", "Option B", and with the option's text after it, "B) Odin".
_POSITION = re.compile(
    r"(?:(?:option|answer|choice) )?\(?(?:(?P<letter>[a-d])|0?(?P<number>[1-4])(?:[.,]0+)?)"
    r"(?:[.):]?|(?:[.):]| [-–]) (?P<text>.+))",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?")
_LEADING = re.compile(rf"[$£€]?({_NUMBER.pattern}|(?:{'|'.join(NUMBER_WORDS)})\b)(?![/:,.]?\d)")


def to_card(cells: Sequence[str]) -> Question:
    card_id, category, clue, a, b, c, d, answer, reason, *lists, level, topic, borrowed = cells
    options: tuple[str, ...] = (a, b, c, d) if d else (a, b, c) if c else (a, b)
    if not any(options) and answer.capitalize() in TRUTHS:
        options = TRUTHS
    causes: list[str] = []
    if not clue:
        causes.append("the clue is empty. Write one.")
    if not all(options):
        causes += [
            f"option {letter} is empty. A card needs two to four options, from A on."
            for letter, option in zip(LETTERS, options, strict=False)
            if not option
        ]
    try:
        position = answer_position(answer, options)
    except Unusable as unusable:
        causes += unusable.args
    if causes:
        raise Unusable(*causes)
    others, odd, also_others, also_odd, slang_others, slang_odd, near_misses = map(phrases, lists)
    return Question(
        *(card_id, category, clue, options, position, reason),
        *(others, odd, also_others, also_odd, slang_others, slang_odd, near_misses),
        *(level_called(level), topic, borrowed.lower() in ("yes", "true")),
    )


def to_cells(card: Question) -> tuple[str, ...]:
    options = (*card.options, "", "")[: len(LETTERS)]
    lists = ("|".join(getattr(card, name)) for name in PHRASES)
    labels = card.level, card.topic, "yes" if card.borrowed else ""
    return card.id, card.category, card.clue, *options, LETTERS[card.answer], card.reason, *lists, *labels


def phrases(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split("|")))) if cell else ()


def answer_position(answer: str, options: Sequence[str]) -> int:
    # A bare letter is always a position, even where the options are letters.
    if (position := _LETTERS.get(unicodedata.normalize("NFKC", answer), len(options))) < len(options):
        return position
    span = f"A to {chr(ord('A') + len(options) - 1)}"
    if not answer:
        raise Unusable(f"the answer is empty. Give its letter, {span}.")
    meant = set() if answer in _LETTERS else with_text(answer, options) or with_amount(answer, options)
    if found := _POSITION.fullmatch(answer):
        position = _LETTERS[found["letter"]] if found["letter"] else int(found["number"]) - 1
        if found["number"] and not found["text"]:
            meant |= with_text(found["number"], options)
        if position < len(options) and (not found["text"] or position in with_text(found["text"], options)):
            meant.add(position)
    if len(meant) == 1:
        return meant.pop()
    if meant:
        raise in_doubt(answer, options, meant)
    raise Unusable(
        f"the answer is {quoted(answer)}, but the options are {span}. Give a letter, or an option's own text."
    )


def in_doubt(answer: str, options: Sequence[str], meant: set[int]) -> Unusable:
    rivals = listed([f"{chr(ord('A') + n)} ({quoted(options[n])})" for n in sorted(meant)], "or")
    return Unusable(f"the answer {quoted(answer)} could mean option {rivals}. Give its letter.")


def with_text(text: str, options: Sequence[str]) -> set[int]:
    """The options that the text is; case matters only where it tells two apart."""
    exact = {n for n, option in enumerate(options) if option == text}
    return exact or {n for n, option in enumerate(options) if _folded(option) == _folded(text)}


def with_amount(number: str, options: Sequence[str]) -> set[int]:
    """Where the options are amounts, those of a bare number: 4 may be "4 years" or "Four", 10000 "10,000"."""
    if not _NUMBER.fullmatch(number):
        return set()
    amounts = {n: found[1] for n, option in enumerate(options) if (found := _LEADING.match(option.lower()))}
    same = {n for n, amount in amounts.items() if _value(amount) == _value(number)}
    return same if len(amounts) > 1 else set()


def _value(amount: str) -> float:
    return NUMBER_WORDS.index(amount) if amount in NUMBER_WORDS else float(amount.replace(",", ""))


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")
