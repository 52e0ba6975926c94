"""The wins and bests of those who have played here."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import msgspec

from voicehost import paths
from voicehost.decoding import decoded
from voicehost.dialogue.record import Regular
from voicehost.errors import BadInput
from voicehost.plain import plain

FORMAT = 1
NAME = "records.json"


class _File(msgspec.Struct):
    format: int
    players: list[Regular]


def read(home: Path) -> dict[str, Regular]:
    """By folded name."""
    path = home / NAME
    try:
        text = decoded(path.read_bytes(), str(path), lambda warning: None)
        file = msgspec.json.decode(text, type=_File)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, msgspec.MsgspecError, RecursionError) as error:
        raise BadInput(f"{path} can't be read ({error}). Mend it, or run: voicehost records erase") from None
    if file.format > FORMAT:
        raise BadInput(f"{path} is from a newer voicehost. Update, or run: voicehost records erase")
    return {plain(each.name).casefold(): replace(each, name=plain(each.name)) for each in file.players}


def encode(players: Iterable[Regular]) -> bytes:
    return msgspec.json.encode(_File(FORMAT, list(players)))


def update(home: Path, changes: Mapping[str, Regular | None]) -> None:
    """None erases a player. A file that can't be read is left as it is."""
    try:
        paths.write_whole(home / NAME, encode(filter(None, {**read(home), **changes}.values())))
    except OSError as error:
        raise BadInput(f"{home / NAME} can't be written ({error.strerror}). Check the folder.") from None
