"""Where set-up works, and what it remembers from one start to the next."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCK = ROOT / "uv.lock"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
RECORDS = VENV / "setup"  # within the environment, so that they go when it goes
WORK = ROOT / ".setup"  # uv, its downloads and its log

# A failure is left alone for this many times as long as it took: one that is quick, as with no network,
# is soon tried again, and one that hangs does not hold up every start.
REST_FACTOR = 100
SHORTEST_REST, LONGEST_REST = 60, 3600  # seconds


class Failed(Exception):
    """One line: the cause and the remedy."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def inside() -> bool:
    """Whether this Python is the environment's own."""
    return Path(sys.prefix).resolve() == VENV.resolve()


def read(name: str) -> list[str]:
    try:
        return (RECORDS / name).read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return []


def write(name: str, lines: list[str]) -> None:
    RECORDS.mkdir(exist_ok=True)
    part = RECORDS / f"{name}.{os.getpid()}.part"
    part.write_text("\n".join(lines), encoding="utf-8")
    part.replace(RECORDS / name)


def resting(step: str, wanted: list[str]) -> str | None:
    """Why this very attempt failed, if it is too soon for another."""
    match read(f"{step}.failed"):
        case [subject, until, why] if subject == ascii(wanted) and until.isdecimal():
            return why if 0 < int(until) - time.time() <= LONGEST_REST else None
    return None


def attempt(step: str, wanted: list[str], install: Callable[[], None], *, insist: bool) -> None:
    """Install something that play can go on without."""
    if not insist and (why := resting(step, wanted)):
        say(why)
        return
    began = time.monotonic()
    try:
        install()
    except Failed as error:
        say(str(error))
        rest = min(max(REST_FACTOR * (time.monotonic() - began), SHORTEST_REST), LONGEST_REST)
        with suppress(OSError):  # on a read-only disk the next start just tries again
            write(f"{step}.failed", [ascii(wanted), str(int(time.time() + rest)), str(error)])
