"""The cards that a table threw out, kept so that their writer can mend them."""

from pathlib import Path

import msgspec

from voicehost import paths
from voicehost.errors import BadInput

FORMAT = 1


class Flagged(msgspec.Struct, frozen=True):
    id: str
    category: str
    clue: str
    options: tuple[str, ...]


class _File(msgspec.Struct):
    format: int
    cards: list[Flagged]


def read(home: Path) -> list[Flagged]:
    path = home / "flagged.json"
    try:
        return msgspec.json.decode(path.read_bytes(), type=_File).cards if path.exists() else []
    except (OSError, msgspec.MsgspecError) as error:
        raise BadInput(
            f"{path} can't be read ({error}). Mend it, or run: voicehost deck flagged --clear"
        ) from None


def write(home: Path, cards: list[Flagged]) -> None:
    """Raises OSError."""
    paths.write_whole(home / "flagged.json", msgspec.json.encode(_File(FORMAT, cards)))


def mark(home: Path, card: Flagged, flagged: bool) -> None:
    write(home, [*(each for each in read(home) if each != card), *[card] * flagged])
