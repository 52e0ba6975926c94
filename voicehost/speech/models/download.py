"""Bringing a model into the store: fetch, verify, unpack, prepare, and only then move into place.

What has been received waits in a hidden folder until the model is whole, so a later try goes on from there.
"""

import contextlib
import itertools
import os
import pkgutil
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import filelock

from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.speech import packages
from voicehost.speech.models import store, transfer
from voicehost.speech.models.progress import Audience, Progress
from voicehost.speech.models.transfer import Failed


def install(wanted: store.Manifest, audience: Audience) -> None:
    try:
        _install(wanted, audience)
    except BadInput:
        with contextlib.suppress(OSError):
            wanted.failure.touch()
        raise


def _install(wanted: store.Manifest, audience: Audience) -> None:
    root = wanted.folder.parent
    again = f"run `voicehost models get {wanted.name}`"
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(root / f".{wanted.name}.lock")
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            print(f"Waiting for another download of the {wanted.name} model.", file=sys.stderr)
            lock.acquire()
        try:
            bench = root / f".{wanted.name}.part"
            if store.fault(wanted, thorough=True):
                with packages.explained():
                    _build(wanted, bench, audience)
            shutil.rmtree(bench, ignore_errors=True)
            wanted.failure.unlink(missing_ok=True)
        finally:
            lock.release()
    except Failed as error:
        raise BadInput(plain(f"The {wanted.name} model: {error}, then {again}.")) from error
    except OSError as error:
        raise BadInput(
            plain(
                f"The {wanted.name} model can't be stored in {root}: {error.strerror or error}. "
                f"Make room there or set VOICEHOST_MODELS to a folder that you can write, then {again}."
            )
        ) from error


def _build(wanted: store.Manifest, bench: Path, audience: Audience) -> None:
    # Imported first, so that nothing is downloaded for a package that can't load.
    prepare = pkgutil.resolve_name(wanted.prepare) if wanted.prepare else None
    received, staging = bench / "received", bench / "new"
    for stale in set(bench.glob("*")) - {received}:
        shutil.rmtree(stale, ignore_errors=True)
    with contextlib.closing(Progress(wanted.name, wanted.size, audience)) as progress:
        done = 0
        for file in wanted.files:
            _bring(wanted, file, received / file.name, progress, done)
            done += file.size or 0
            progress.show(done)
    staging.mkdir(parents=True)
    try:
        _assemble(wanted, received, staging, prepare)
        _clear_place(wanted, bench / "old")
        staging.rename(wanted.folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _assemble(
    wanted: store.Manifest, received: Path, staging: Path, prepare: Callable[[Path], None] | None
) -> None:
    for file in wanted.files:
        source, target = received / file.name, staging / file.name
        if file.name.endswith(".zip"):
            _unpack(source, staging)
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.hardlink_to(source)  # so that a kill while it is being prepared loses no download
        except OSError:  # a memory stick has no links
            source.rename(target)
    if prepare:
        print(f"Preparing the {wanted.name} model.", file=sys.stderr)
        prepare(staging)
    for path in filter(Path.is_file, staging.rglob("*")):
        with path.open("rb+") as stored:  # or a power cut could leave a receipt for unwritten bytes
            os.fsync(stored.fileno())
    store.write_receipt(wanted, staging)


def _clear_place(wanted: store.Manifest, waste: Path) -> None:
    """Move away what has the model's name. What the user put there is kept."""
    folder = wanted.folder
    if not os.path.lexists(folder):
        return
    ours = {file.name for file in wanted.files}
    if (folder / store.RECEIPT).exists() or (folder.is_dir() and {p.name for p in folder.iterdir()} <= ours):
        folder.rename(waste)
        return
    places = (folder.with_name(f"{folder.name}.kept-{number}") for number in itertools.count(1))
    kept = folder.rename(next(place for place in places if not os.path.lexists(place)))
    print(plain(f"What was in {folder} is now in {kept}."), file=sys.stderr)


def _bring(wanted: store.Manifest, file: store.File, target: Path, progress: Progress, before: int) -> None:
    """`before` is the size of the model's earlier files."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if _sound(file, target):
        return
    if _sound(file, present := wanted.folder / file.name):
        target.unlink(missing_ok=True)
        shutil.copyfile(present, target)  # the sound part of a damaged model, or a file carried in by hand
        return
    had = target.stat().st_size if target.exists() else 0
    # A part that was kept may turn out to be of another file: a hotel's log-in page, or an earlier version.
    for start in (had, 0) if file.sha256 and 0 < had < (file.size or 0) else (0,):
        if not start:
            target.unlink(missing_ok=True)
        progress.begin(before + start)
        transfer.fetch(wanted, file, target, lambda size: progress.show(before + size))
        if not (flaw := _flaw(file, target)):
            return
    target.unlink()
    raise Failed(flaw)


def _sound(file: store.File, path: Path) -> bool:
    return bool(file.sha256) and path.is_file() and not _flaw(file, path)


def _flaw(file: store.File, path: Path) -> str:
    if file.size not in (None, size := path.stat().st_size):
        return f"{file.name} came with {size} bytes, not {file.size}. Check the network"
    if file.sha256 and store.checksum(path) != file.sha256:
        return f"{file.name} came with the wrong checksum. Check the network or update voicehost"
    return ""


def _unpack(path: Path, folder: Path) -> None:
    """A zip's content, without the one folder that it is wrapped in."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > transfer.LARGEST:
                    raise Failed(f"{path.name} is too large when unpacked. Update voicehost")
                archive.extractall(name)  # checks each CRC, makes no links and stays within the folder
        except (zipfile.BadZipFile, zlib.error, EOFError) as error:
            path.unlink()
            raise Failed(f"{path.name} came damaged ({error}). Check the network") from error
        content = list(Path(name).iterdir())
        if len(content) == 1 and content[0].is_dir():
            content = list(content[0].iterdir())
        for item in content:
            item.rename(folder / item.name)
