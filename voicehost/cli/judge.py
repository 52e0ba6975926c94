"""`voicehost judge`: judge shouted reasons from a file, as live play would."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from voicehost.cli.wiring import locale, stock
from voicehost.decoding import decoded
from voicehost.errors import BadInput
from voicehost.language.judging.judge import Verdict
from voicehost.speech.embeddings import Embeddings
from voicehost.speech.models import supply
from voicehost.table.cards import LETTERS, Question
from voicehost.table.question_row import PHRASES, phrases

LONGEST_LINE = 8000  # bytes; a card and a shout take a few hundred
_LARGEST = 100_000_000  # bytes


class _Line(msgspec.Struct):
    options: list[str]
    answer: str
    shout: str
    id: Any = None  # a file may number its lines as it likes
    clue: str | None = None
    reason: str | None = None
    others: list[str] | str | None = None
    odd: list[str] | str | None = None
    also_others: list[str] | str | None = None
    also_odd: list[str] | str | None = None
    slang_others: list[str] | str | None = None
    slang_odd: list[str] | str | None = None
    near_misses: list[str] | str | None = None


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="JSON Lines, each with clue, options, answer, reason, others, odd and shout"
    )
    parser.add_argument(
        "--unsure", action="store_true", help="mark the shouts that would be put to the table"
    )


def run(args: argparse.Namespace) -> int:
    cases = list(_cases(args.file))  # all are read first, so that a bad line leaves no half of an output
    supply.fetch_judge()
    judge = locale().judge(Embeddings().similarity)
    for card, shout in cases:
        verdict = judge.verdict(card, shout)
        doubt = {"unsure": True} if args.unsure and verdict is Verdict.UNSURE else {}
        print(json.dumps({"right": verdict is Verdict.RIGHT} | doubt))
    return 0


def _cases(path: Path) -> Iterator[tuple[Question, str]]:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. Give the path of a JSON Lines file.") from error
    if len(content) > _LARGEST:
        raise BadInput(f"{path}: it is over {_LARGEST:,} bytes. Split it.")
    text = decoded(content, str(path), lambda warning: print(f"warning: {warning}", file=sys.stderr))
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield _case(line.encode(), f"{path}, line {number}")


def _case(raw: bytes, place: str) -> tuple[Question, str]:
    if len(raw) > LONGEST_LINE:
        raise BadInput(f"{place}: it is over {LONGEST_LINE} bytes. Put one card and one shout on each line.")
    try:
        line = msgspec.json.decode(raw, type=_Line)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(
            f"{place}: {error}. Each line is a JSON object, in UTF-8, with a card's fields and a shout."
        ) from error
    if not 2 <= len(line.options) <= len(LETTERS):
        raise BadInput(f"{place}: there are {len(line.options)} options, but a card has two to four.")
    letter = line.answer.strip().upper()
    if letter not in (letters := tuple(LETTERS[: len(line.options)])):
        raise BadInput(
            f"{place}: the answer is {json.dumps(line.answer[:40])}, but the options are A to {letters[-1]}."
        )
    options, answer = tuple(line.options), LETTERS.index(letter)
    alike = _built_in().get((options, answer)) or [Question("", "", "", options, answer)]
    card = next((each for each in alike if each.id == line.id), alike[0])
    lists: dict[str, Any] = {name: _phrases(getattr(line, name)) or getattr(card, name) for name in PHRASES}
    return replace(card, clue=line.clue or card.clue, reason=line.reason or card.reason, **lists), line.shout


@cache
def _built_in() -> dict[tuple[tuple[str, ...], int], list[Question]]:
    """By options and answer."""
    found = defaultdict(list)
    for game, layout in stock().layouts.items():
        for card in stock().cards(game) if layout.card_type is Question else ():
            found[card.options, card.answer].append(card)
    return found


def _phrases(field: list[str] | str | None) -> tuple[str, ...]:
    """From a list, or from one text split by "|" as in a deck."""
    return phrases(field if isinstance(field, str) else "|".join(field or ()))
