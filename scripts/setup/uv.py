"""Running uv, the very version that the lock names. It is fetched for each set-up, so no pip is needed."""

import hashlib
import http.client
import io
import os
import re
import ssl
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from functools import cache

from scripts.setup import pythons
from scripts.setup.records import LOCK, ROOT, VENV, WORK, Failed

DOWNLOADS = WORK / "downloads"  # kept until a set-up succeeds, so that the next goes on from there
LOG = WORK / "uv.log"
PATIENCE = 60  # seconds of silence from the index

_NO_WHEEL = re.compile(r"Distribution `([\w.-]+)==.*can't be installed")
# What uv says, and what to do about it. The first that fits is the cause.
_CAUSES = {
    r"No space left|not enough space|quota exceeded": "The disk is full. Make room, and run this again.",
    r"Permission denied|Access is denied|Read-only file": "Set-up must be able to write in the checkout.",
    r"[Hh]ash mismatch": "A download is not the one that was locked. Try again, or on another network.",
    r"certificate": "The connection is not trusted. Check the clock, and any proxy.",
    r"sending request|dns error|timed out|[Cc]onnect|HTTP status": "Check the network, and run this again.",
}


class NoWheel(Failed):
    """Holds the package's name."""


def run(*arguments: str) -> str:
    """Gives what it printed. On a terminal its progress bars are shown, and only a failure is run for the log."""
    command = [program(), *arguments, "--project", str(ROOT)]
    # Whatever the user's own settings for uv say.
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"} | {
        "UV_PROJECT_ENVIRONMENT": str(VENV),
        "UV_CACHE_DIR": str(DOWNLOADS / "cache"),
        "UV_PYTHON_DOWNLOADS": "never",
        "UV_SYSTEM_CERTS": "1",
    }
    shown = arguments[0] == "sync" and sys.stderr.isatty()
    if shown and not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment):
        return ""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    if done.returncode:
        LOG.write_bytes(done.stderr)
        raise failure(done.stderr.decode(errors="replace"))
    return done.stdout.decode().strip()


def failure(said: str) -> Failed:
    if found := _NO_WHEEL.search(said):
        return NoWheel(found[1])
    lines = (
        re.findall(r"^\s*(?:error|cause): (.*)", said, re.MULTILINE) or said.splitlines() or ["no message"]
    )
    remedy = next((remedy for sign, remedy in _CAUSES.items() if re.search(sign, said)), "")
    return Failed(f"{lines[-1][:200].rstrip('.:')}. {remedy or f'There is more in {LOG}.'}")


@cache
def program() -> str:
    if own := os.environ.get("UV"):
        return own
    url, checksum = wheel(sys.platform, pythons.machine())
    path = DOWNLOADS / checksum[:8] / ("uv.exe" if sys.platform == "win32" else "uv")
    if not path.exists():
        with zipfile.ZipFile(io.BytesIO(_fetch(url, checksum))) as archive:
            member = next(name for name in archive.namelist() if name.endswith(f"/scripts/{path.name}"))
            path.parent.mkdir(parents=True, exist_ok=True)
            part = path.with_suffix(".part")
            part.write_bytes(archive.read(member))
        part.chmod(0o755)
        part.replace(path)
    return str(path)


def wheel(system: str, machine: str) -> tuple[str, str]:
    """uv's address and SHA-256. On Linux the static build is taken, which runs whatever the C library."""
    tag = {"darwin": "macosx_[0-9_]+_", "win32": "(win_|-)"}.get(system, "musllinux_1_1_") + machine
    (uv,) = (each for each in tomllib.loads(LOCK.read_text("utf-8"))["package"] if each["name"] == "uv")
    for each in uv["wheels"]:
        if re.search(rf"{tag}\.whl$", each["url"]):
            return each["url"], each["hash"].removeprefix("sha256:")
    raise Failed(f"uv has no build for {system} on {machine}. Install it yourself, and set UV to its path.")


def _fetch(url: str, checksum: str) -> bytes:
    trust = ssl.create_default_context()
    if sys.platform == "darwin":  # python.org's builds come with no roots
        trust.load_verify_locations("/etc/ssl/cert.pem")
    try:
        with urllib.request.urlopen(url, timeout=PATIENCE, context=trust) as reply:
            content: bytes = reply.read()
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise Failed(
            f"uv can't be fetched ({cause}). Connect to the internet, and run this again."
        ) from error
    if hashlib.sha256(content).hexdigest() != checksum:
        raise Failed("uv came with the wrong checksum. Try again, or on another network.")
    return content
