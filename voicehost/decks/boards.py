"""Board files."""

import json
import tomllib
from collections.abc import Sequence
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.columns import squeezed
from voicehost.decks.faults import Findings
from voicehost.decks.files import as_text, named, read_bytes
from voicehost.errors import BadInput
from voicehost.plain import plain, quoted
from voicehost.table.layout import Board, Boards

_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')  # what a word processor does to typing


def survey_board(path: Path, kinds: Sequence[Boards], findings: Findings, encoding: str | None) -> Board:
    """The board as written, for the game that it suits best. Whatever is wrong goes into the findings."""
    try:
        text = as_text(read_bytes(path, limits.BOARD_BYTES), named(path), findings, encoding)
        written = _spaces(text, named(path), f"spaces = {json.dumps(kinds[0].example)}")
    except BadInput as refusal:
        findings.faults.append(str(refusal))
        return ()
    kind = min(kinds, key=lambda each: len(each.faults(_spelt(written, each))))
    board = _spelt(written, kind)
    for cause in kind.faults(board):
        findings.fault(named(path), f"{cause}.")
    return board


def _spelt(written: Board, kind: Boards) -> Board:
    known = {**{squeezed(space): space for space in kind.spaces}, **kind.spellings}
    return tuple(known.get(squeezed(space)) or quoted(space)[1:-1] for space in written)


def _spaces(text: str, place: str, example: str) -> Board:
    found = [value for key, value in _table(text, place, example).items() if squeezed(key) == "spaces"]
    if len(found) != 1 or not isinstance(found[0], list):
        raise BadInput(f"{place}: a board needs one list of spaces, above any [heading]: {example}")
    if len(found[0]) > limits.BOARD_SPACES:
        raise BadInput(f"{place}: it has over {limits.BOARD_SPACES:,} spaces. Shorten it.")
    for n, space in enumerate(found[0]):
        if not isinstance(space, str):
            raise BadInput(f"{place}: space {n} is not a word in quotation marks. Write it like {example}")
    return tuple(found[0])


def _table(text: str, place: str, example: str) -> dict[str, object]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(text.translate(_STRAIGHT))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{place}: this is not TOML: {plain(str(error))}. A board is like {example}") from None
