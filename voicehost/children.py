"""Starting a module of ours in a process of its own, and reading the pipe from a parent."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO

Stream = int | IO[bytes] | None

_CREATE_NO_WINDOW = 0x08000000  # a console of its own, unseen; `subprocess` names it only on Windows


def start(
    module: str,
    *arguments: str,
    stdin: Stream = subprocess.PIPE,
    stdout: Stream = subprocess.PIPE,
    stderr: Stream = subprocess.DEVNULL,
) -> subprocess.Popen[bytes]:
    """Run `python -m module`, on this very copy of voicehost. Raises OSError.

    Ctrl-C and Ctrl-Break don't reach it: they are for the host, which may still have a goodbye to say.
    So the child must be ended, or end by itself when its input closes. On Windows it can't write on
    the host's console.
    """
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        env=_environment(),
        start_new_session=sys.platform != "win32",
        creationflags=_CREATE_NO_WINDOW if sys.platform == "win32" else 0,
    )


def _environment() -> dict[str, str]:
    """A `.pth` file won't do: Python skips one that iCloud has hidden, and 3.11 misreads accents in it."""
    root = Path(__file__).resolve().parents[1]
    if root.name in (
        "site-packages",
        "dist-packages",
    ):  # found anyway, and must not hide Python's own modules
        return dict(os.environ)
    folders = filter(None, [str(root), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(folders)}


def take_input() -> int:
    """Move standard input to a descriptor that only the caller knows. Raises OSError.

    Call it before any thread waits on a pipe there. A native library, such as numpy's, may look at
    standard input as it loads, and on Windows it then hangs for as long as that thread waits.
    """
    private = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return private
