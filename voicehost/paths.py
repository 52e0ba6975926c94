"""Where things are kept, and how they are written there."""

import hashlib
import os
import secrets
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from voicehost.errors import BadInput
from voicehost.plain import plain


def home() -> Path:
    """The folder of saves, settings, voice prints and added decks. It may not exist yet."""
    return Path(os.environ.get("VOICEHOST_HOME") or platformdirs.user_data_path("voicehost", False))


def models() -> Path:
    """The folder of downloaded models. It may not exist yet."""
    chosen = os.environ.get("VOICEHOST_MODELS")
    return Path(chosen) if chosen else platformdirs.user_data_path("voicehost", False) / "models"


def bundled(folder: str) -> Path:
    """The project's own `decks` or `models` folder: inside a wheel, or beside the package in a checkout."""
    package = Path(__file__).resolve().parent
    packed = package / "bundled" / folder
    return packed if packed.is_dir() else package.parent / folder


def for_native(path: Path) -> Path:
    """An existing file or folder, for reading by a library that can't open a path with accents on Windows.

    It may be a copy, which is kept for the next time. Raises BadInput.
    """
    if sys.platform != "win32" or str(path).isascii():
        return path
    path = path.absolute()
    if spelt := _in_ascii(path):
        return spelt
    for place in filter(None, map(os.environ.get, ("TEMP", "PROGRAMDATA", "PUBLIC"))):
        if folder := _in_ascii(Path(place)):
            with suppress(OSError):
                return _copy(path, folder / "voicehost-copies")
    raise BadInput(
        f"{plain(str(path))}: the speech libraries can't read a path with such letters, and no copy could"
        " be made. Free some disk space, or keep voicehost and VOICEHOST_MODELS in a folder such as C:\\Games."
    )


def _in_ascii(path: Path) -> Path | None:
    """The last parts stay as they are if they can, since a library may go by a name's ending."""
    if str(path).isascii():
        return path
    start = path
    while start.name and start.name.isascii():
        start = start.parent
    spelt = Path(_short_name(start)) / path.relative_to(start)
    return spelt if str(spelt).isascii() else None


def _short_name(path: Path) -> str:
    """The 8.3 name, or the path as it is: a disk need not keep such names."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(32768)  # the longest path that there is
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), name, len(name)):
            return name.value
    return str(path)


def _copy(path: Path, copies: Path) -> Path:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    versions = copies / _digest(str(path))
    state = _digest([(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files])
    copy = versions / state / path.name.encode("ascii", "replace").decode().replace("?", "_")
    # A cleaner of temporary files may have taken some of it.
    if not all((copy / file.relative_to(path)).exists() for file in files) or not copy.exists():
        shutil.rmtree(versions, ignore_errors=True)
        versions.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=versions) as part:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, Path(part, copy.name))
            copy.parent.mkdir(exist_ok=True)
            Path(part, copy.name).replace(copy)
    return copy


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that it is never written over. Raises OSError."""
    return path.rename(path.with_name(f"{path.stem}.{secrets.token_hex(3)}.damaged"))


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file so that a kill or a power cut leaves the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    part = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    if os.name == "posix":  # the rename itself is durable only once the folder is synced
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
