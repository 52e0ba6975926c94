"""Board files."""

import os
import tomllib
from pathlib import Path

from voicehost import paths
from voicehost.decks import limits
from voicehost.decks.columns import squeezed
from voicehost.decks.faults import Findings, quoted
from voicehost.decks.files import as_text, named, read_bytes
from voicehost.errors import BadInput
from voicehost.games.dumb_ass.board import SPACES, Board, faults
from voicehost.plain import plain

BUILT_IN_BOARDS = ("short", "standard")

_SPACES = {space: space for space in SPACES} | {
    "smartass": "smart",
    "dumbass": "dumb",
    "restyourass": "rest",
    "theend": "end",
}
_EXAMPLE = 'spaces = ["who", "what", "where", "smart", "end"]'
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')  # what a word processor does to typing


def read_board(name_or_path: str) -> Board:
    path = Path(name_or_path)
    if name_or_path.lower() in BUILT_IN_BOARDS:
        path = paths.bundled("decks") / "boards" / f"{name_or_path.lower()}.toml"
    elif name_or_path.isalpha() and not os.access(path, os.F_OK):
        raise BadInput(f"There is no board {quoted(name_or_path)}. Choose short, standard or a TOML file.")
    findings = Findings()
    board = survey_board(path, findings)
    findings.refuse_faults()
    return board


def survey_board(path: Path, findings: Findings) -> Board:
    """The board as written. Whatever is wrong goes into the findings."""
    try:
        board = _spaces(path)
    except BadInput as refusal:
        findings.faults.append(str(refusal))
        return ()
    for cause in faults(board):
        findings.fault(named(path), f"{cause}.")
    return board


def _spaces(path: Path) -> Board:
    place = named(path)
    text = as_text(read_bytes(path, limits.BOARD_BYTES), place, Findings())
    found = [value for key, value in _table(text, place).items() if squeezed(key) == "spaces"]
    if len(found) != 1 or not isinstance(found[0], list):
        raise BadInput(f"{place}: a board needs one list of spaces, above any [heading]: {_EXAMPLE}")
    if len(found[0]) > limits.BOARD_SPACES:
        raise BadInput(f"{place}: it has over {limits.BOARD_SPACES:,} spaces. Shorten it.")
    for n, space in enumerate(found[0]):
        if not isinstance(space, str):
            raise BadInput(f"{place}: space {n} is not a word in quotation marks. Write it like {_EXAMPLE}")
    return tuple(_SPACES.get(squeezed(space)) or quoted(space)[1:-1] for space in found[0])


def _table(text: str, place: str) -> dict[str, object]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(text.translate(_STRAIGHT))
    except (ValueError, RecursionError) as error:
        raise BadInput(
            f"{place}: this is not TOML: {plain(str(error))}. A board is like {_EXAMPLE}"
        ) from None
