"""Having uv make .venv and fill it from the lock."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from scripts.setup import needs, parts, pythons, records, uv
from scripts.setup.parts import Part
from scripts.setup.records import PYTHON, RECORDS, VENV, WORK, Failed, say


def install(wanted: list[Part]) -> None:
    with _alone():
        if not needs.packages(wanted):  # another start has done it all meanwhile
            return
        if why := needs.fault():
            _make(why, _suitable_python() or _this_python())
        elif _too_new() and not os.environ.get("VOICEHOST_PYTHON") and (better := _suitable_python()):
            _make("a more suitable Python is here", better)
        for part in needs.packages(wanted):
            if part.without and parts.TOOLS not in wanted:
                records.attempt(part.name, needs.fingerprint(), partial(_add, part), insist=True)
            else:
                _add(part)
        shutil.rmtree(uv.DOWNLOADS, ignore_errors=True)


def _too_new() -> bool:
    return (pythons.version(PYTHON) or ()) > (pythons.newest_here() or ())


def _this_python() -> str:
    """Or the one that its environment was made from."""
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def _suitable_python() -> str | None:
    """The user's choice; or else one with wheels for everything, and of those this one first."""
    if chosen := os.environ.get("VOICEHOST_PYTHON"):
        return chosen
    if (newest := pythons.newest_here()) is None:
        return None
    if sys.version_info[:2] <= newest:
        return _this_python()
    uv.program()  # so that only "none found" is passed over below
    with suppress(Failed):
        return uv.run("python", "find", "--system", f">=3.{pythons.OLDEST[1]},<3.{newest[1] + 1}")
    return None


def _make(why: str, python: str) -> None:
    if pythons.version(python) is None:
        raise Failed(
            f"{python} is not Python 3.11 or newer. Set VOICEHOST_PYTHON to the path of one that is."
        )
    say(f"Making {VENV} again, since {why}." if VENV.exists() else f"Making a Python environment in {VENV}.")
    uv.program()  # first, so that with no network what is there is left alone
    if VENV.is_dir():
        shutil.rmtree(VENV)
    uv.run("venv", "--python", python, str(VENV))
    records.write("python", [os.environ.get("VOICEHOST_PYTHON", "")])


def _add(part: Part) -> None:
    say(f"Installing {part.what}.")
    records.write("contents", needs.contents())
    records.write("busy", [part.name])
    sources = [] if part is parts.VOSK else ["--no-build"]  # one of Vosk's is plain Python, with no wheel
    try:
        uv.run("sync", "--frozen", "--inexact", "--python", str(PYTHON), *sources, *part.flags)
    except Failed as error:
        raise Failed(_explained(error, part)) from error
    records.write("contents", needs.contents())
    records.write(f"{part.name}.done", needs.fingerprint())
    (RECORDS / "busy").unlink()


def _explained(error: Failed, part: Part) -> str:
    cause, instead = str(error), part.without
    if isinstance(error, uv.NoWheel) and (version := pythons.version(PYTHON)):
        cause = f"{error} is not made for Python 3.{version[1]} on this machine. {pythons.advice(version)}"
        instead = instead or ("Meanwhile you can play by typing: add --text." if part is parts.SPEECH else "")
    return f"Set-up could not install {part.what}: {cause} {instead}".rstrip()


@contextmanager
def _alone() -> Iterator[None]:
    """One set-up at a time. The system frees the lock however its holder ends."""
    try:
        WORK.mkdir(exist_ok=True)
        with (WORK / "lock").open("ab") as file:
            if not _seize(file.fileno()):
                say("Waiting for another set-up to finish.")
                while not _seize(file.fileno()):
                    time.sleep(0.2)
            yield
    except OSError as error:
        raise Failed(
            f"{error.filename or VENV}: {error.strerror}. "
            "Set-up needs the checkout to be in a folder that you can write and that has room."
        ) from error


def _seize(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
