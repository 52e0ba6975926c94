"""What is missing. Every start asks, so the usual answer, nothing, takes no process and no network."""

import os
import sys
import zlib
from functools import cache
from pathlib import Path

from scripts.setup import pythons, records
from scripts.setup.parts import Part

# Debian's package, and the library that is loaded from it. Elsewhere than on Linux, sounddevice brings
# its own PortAudio and pyttsx3 uses the system's voices.
LIBRARIES = {"libportaudio2": "portaudio", "espeak-ng": "espeak-ng"}


def packages(wanted: list[Part]) -> list[Part]:
    """The parts that are not installed as the lock now has them."""
    if fault():
        return wanted
    return [part for part in wanted if records.read(f"{part.name}.done") != fingerprint()]


@cache
def fingerprint() -> list[str]:
    return [str(zlib.crc32(records.LOCK.read_bytes()))]


def fault() -> str | None:
    """Why the environment must be made from nothing."""
    if not _runs():
        return "its Python does not start"
    if why := records.read("damaged"):
        return why[0]
    expected, present = set(records.read("contents")), set(contents())
    if records.read("busy") and present != expected:
        return "its set-up was cut short"
    if lost := expected - present:
        return f"it has lost {min(lost)}"
    if (chosen := os.environ.get("VOICEHOST_PYTHON")) and records.read("python") != [chosen]:
        return "VOICEHOST_PYTHON has changed"
    return None


def contents() -> list[str]:
    pattern = "Lib/site-packages/*" if sys.platform == "win32" else "lib/python*/site-packages/*"
    return [path.name for path in records.VENV.glob(pattern) if path.name != "__pycache__"]


def _runs() -> bool:
    if not (records.PYTHON.exists() and (records.VENV / "pyvenv.cfg").exists()):
        return False
    return records.inside() or pythons.version(records.PYTHON) is not None


def system(testing: bool) -> list[str]:
    """The system's packages that are missing, by Debian's names."""
    wanting: set[str] = set()
    if sys.platform == "linux":
        wanting = {package for package, library in LIBRARIES.items() if not _loadable(library)}
    if testing and sys.platform != "win32":
        import shutil

        if not shutil.which("espeak-ng"):  # the tests' synthetic players
            wanting.add("espeak-ng")
    return sorted(wanting)


def _loadable(library: str) -> bool:
    index = Path("/etc/ld.so.cache")
    if index.is_file() and f"lib{library}.so".encode() in index.read_bytes():
        return True
    import ctypes.util  # the general way, which starts up to three programs

    return ctypes.util.find_library(library) is not None
