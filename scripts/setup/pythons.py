"""Which Pythons have wheels for all of the lock. tests/setup/test_lock.py holds the lock to this."""

import sys
from pathlib import Path

OLDEST = (3, 11)


def version(python: str | Path) -> tuple[int, int] | None:
    """None unless it starts, and is new enough."""
    import subprocess

    command = [python, "-c", "import sys; print(*sys.version_info[:2])"]
    try:
        said = subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        major, minor = map(int, said.split())
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None
    return (major, minor) if (major, minor) >= OLDEST else None


def newest(system: str, machine: str, macos: int = 0) -> tuple[int, int] | None:
    """None where no Python has them. The limits are onnxruntime's, and on Windows soxr's too."""
    if system == "darwin":
        return None if macos < 13 else (3, 14) if machine == "arm64" and macos >= 14 else (3, 13)
    return (3, 14) if machine in ("x86_64", "aarch64", "amd64") else None


def machine() -> str:
    """What this Python was built for, which on Windows need not be the processor."""
    import platform
    import sysconfig

    return sysconfig.get_platform().removeprefix("win-") if sys.platform == "win32" else platform.machine()


def newest_here() -> tuple[int, int] | None:
    import platform

    return newest(sys.platform, machine(), int(platform.mac_ver()[0].partition(".")[0] or 0))


def advice(own: tuple[int, int]) -> str:
    """For a package that has no wheel for this Python."""
    best = newest_here()
    if best and own > best:
        return "Install Python 3.13, from python.org or your package manager, and run this again."
    if sys.platform == "win32":
        return "Install the 64-bit x86 Python 3.13 from python.org, and set VOICEHOST_PYTHON to its path."
    return "Speech needs macOS 13 or newer, or a 64-bit Linux with glibc 2.28, and Python 3.11 to 3.13."
