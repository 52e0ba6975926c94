"""Where voice prints are kept between evenings: a name and some numbers each, and never any sound."""

import time
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated

import filelock
import msgspec

from voicehost import paths
from voicehost.errors import BadInput

VERSION = 1  # of the layout and of the encoder, since another encoder's numbers would mean nothing
MOST_PLAYERS = 64  # those who played longest ago are forgotten
LARGEST = 2_000_000  # bytes; a full file takes a quarter of this
PATIENCE = 5  # seconds to wait for another host that is saving

_ALL_FILES = ("voice-prints*.json", "voice-prints.*.damaged", ".voice-prints.json.*.part")
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Kept(msgspec.Struct, frozen=True):
    embedding: Annotated[list[_Share], msgspec.Meta(min_length=256, max_length=256)]
    pitch: Annotated[list[_Share], msgspec.Meta(min_length=48, max_length=48)]
    saved: float = msgspec.field(default_factory=time.time)


class _File(msgspec.Struct):
    version: int
    prints: dict[str, Kept]


def _path(home: Path) -> Path:
    return home / "voice-prints.json"


def _lock(home: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(home / ".voice-prints.lock", timeout=PATIENCE)


def _read(home: Path) -> dict[str, Kept] | None:
    """None for a file that is damaged or of another version."""
    try:
        with _path(home).open("rb") as file:
            content = msgspec.json.decode(file.read(LARGEST), type=_File)
    except FileNotFoundError:
        return {}
    except (OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return content.prints if content.version == VERSION else None


def load(home: Path) -> dict[str, Kept]:
    return _read(home) or {}


def update(home: Path, changed: Mapping[str, Kept], dropped: Collection[str]) -> None:
    """Change only these names, so that what another host has saved meanwhile stays."""
    path = _path(home)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _lock(home):
            present = _read(home)
            if present is None:
                paths.set_aside(path)
            prints = {name: kept for name, kept in (present or {}).items() if name not in dropped}
            newest = sorted((prints | dict(changed)).items(), key=lambda item: -item[1].saved)
            paths.write_whole(path, msgspec.json.encode(_File(VERSION, dict(newest[:MOST_PLAYERS]))))
    except OSError as error:
        raise BadInput(
            f"{path}: voice prints can't be saved ({error.strerror or 'another host is saving'}). "
            "Make room there, or set VOICEHOST_HOME to a folder that you can write."
        ) from error


def erase(home: Path) -> bool:
    """Remove every saved print, with files set aside or left half written. Whether there was any.

    Prints that are open must then be opened anew.
    """
    try:
        if not home.is_dir():
            return False
        with _lock(home):
            files = [file for pattern in _ALL_FILES for file in home.glob(pattern)]
            for file in files:
                file.unlink()
    except OSError as error:
        raise BadInput(
            f"{_path(home)}: voice prints can't be erased ({error.strerror or 'another host is saving'}). "
            "Delete the file by hand."
        ) from error
    return bool(files)
