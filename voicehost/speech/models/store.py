"""The model store: what the manifests in `models/` promise, and which of it is on this machine.

A model's folder appears whole, by one rename, with a receipt of what it was made from and what it holds.
"""

import json
import os
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from voicehost import paths
from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.speech import packages

RECEIPT = ".receipt.json"
RECEIPT_VERSION = 1
REST = 15 * 60  # seconds for which a model that play can do without is left alone, after it has failed

Stage = Literal["first", "later", "optional"]  # before a first spoken game, between games, or when asked for


@dataclass(frozen=True)
class File:
    """Is in its model's `repo`, comes from `url`, or is the `member` of a `wheel`.

    A zip's own CRCs can stand in for a checksum.
    """

    name: str
    path: str = ""  # within the repo, if that is not its name
    url: str = ""
    wheel: str = ""
    member: str = ""
    size: int | None = None
    sha256: str = ""


@dataclass(frozen=True)
class Manifest:
    name: str
    purpose: str
    licence: str
    source: str
    stage: Stage
    files: tuple[File, ...]
    repo: str = ""  # on Hugging Face
    commit: str = ""
    prepare: str = ""  # "module:function", called on the folder before it is moved into place
    prepare_was: str = ""  # its first name, which receipts keep, so that moving it makes nobody fetch again
    revision: int = 0  # raised whenever `prepare` comes to write something else

    @property
    def folder(self) -> Path:
        return paths.models() / self.name

    @property
    def size(self) -> int:
        return sum(file.size or 0 for file in self.files)

    @property
    def failure(self) -> Path:
        """An empty file, dated when a download last failed."""
        return paths.models() / f".{self.name}.failed"

    @property
    def recipe(self) -> list[str]:
        """What decides the folder's content. A new address for the same bytes changes nothing."""
        prepared = (self.prepare_was or self.prepare) + (f" {self.revision}" if self.revision else "")
        return [prepared, *(f"{file.name} {file.sha256 or file.url}" for file in self.files)]


def names() -> list[str]:
    return sorted(path.stem for path in paths.bundled("models").glob("*.toml"))


def of_stage(*stages: Stage) -> list[str]:
    return [name for name in names() if manifest(name).stage in stages]


def manifest(name: str) -> Manifest:
    if name not in names():
        raise BadInput(f'There is no model called "{plain(name)[:60]}". The models are {", ".join(names())}.')
    path = paths.bundled("models") / f"{name}.toml"
    try:
        fields = tomllib.loads(path.read_text(encoding="utf-8"))
        files = tuple(File(**file) for file in fields.pop("files"))
        return Manifest(name=name, files=files, **fields)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BadInput(f"{path} is not a model's manifest ({error}). Install voicehost again.") from error


def locate(name: str) -> Path | None:
    """The model's folder, if it is whole."""
    if name not in names():
        return None
    wanted = manifest(name)
    return None if fault(wanted) else wanted.folder


def own_vosk() -> Path | None:
    own = os.environ.get("VOICEHOST_VOSK")
    return Path(own).expanduser() if own else None


def uses_vosk(ears: str | None) -> bool:
    """With no recogniser named it is Vosk for a user who has it, and else Whisper."""
    if ears:
        return ears == "vosk"
    return bool(own_vosk() or (locate("vosk") and packages.installed("vosk")))


def offline() -> bool:
    """Read as huggingface_hub reads it, which is too slow to import for the asking."""
    return os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE")


def resting(name: str) -> bool:
    try:
        return abs(time.time() - manifest(name).failure.stat().st_mtime) < REST
    except OSError:
        return False


def fault(wanted: Manifest, *, thorough: bool = False) -> str | None:
    """Why the model can't be used. Unless `thorough`, only files touched since they were stored are read."""
    try:
        receipt = json.loads((wanted.folder / RECEIPT).read_bytes())
        if receipt["version"] != RECEIPT_VERSION or receipt["recipe"] != wanted.recipe:
            return "out of date"
        for name, stored in receipt["files"].items():
            if not _intact(wanted.folder / name, stored, thorough):
                return f"damaged in {plain(name)}"
    except (FileNotFoundError, NotADirectoryError):
        return "not downloaded"
    except OSError:
        return "unreadable"
    except (ValueError, KeyError, TypeError, AttributeError):
        return f"damaged in {RECEIPT}"
    return None


def write_receipt(wanted: Manifest, folder: Path) -> None:
    files = {
        path.relative_to(folder).as_posix(): {
            "size": path.stat().st_size,
            "modified": path.stat().st_mtime_ns,
            "sha256": checksum(path),
        }
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    receipt = {"version": RECEIPT_VERSION, "recipe": wanted.recipe, "files": files}
    paths.write_whole(folder / RECEIPT, json.dumps(receipt, indent=1).encode())


def checksum(path: Path) -> str:
    import hashlib  # loads OpenSSL, which a start with untouched models does without

    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _intact(path: Path, stored: dict[str, Any], thorough: bool) -> bool:
    if not path.is_file() or (status := path.stat()).st_size != stored["size"]:
        return False
    untouched = not thorough and status.st_mtime_ns == stored["modified"]
    return bool(untouched or checksum(path) == stored["sha256"])
