"""The parts of the lock, and which of them a command needs."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from scripts.setup.aloud import starts_spoken_game


@dataclass(frozen=True)
class Part:
    name: str
    what: str
    flags: tuple[str, ...]  # of `uv sync`
    without: str = ""  # what happens without it; empty if the command can't run


# Python 3.11 on Windows misreads a .pth file that names a folder with accents. Nothing relies on that file.
_PROJECT = ("--no-install-project",) if sys.platform == "win32" else ()
_WHOLE = ("--group=build", *_PROJECT)

TYPED = Part("typed", "the Python packages", ("--only-group=typed",))
JUDGE = Part(
    "judge", "the judge's packages", ("--only-group=judge",), "Reasons will be judged by their words alone."
)
SPEECH = Part("speech", "the speech packages", _WHOLE)
PIPER = Part("piper", "the Piper voice", (*_WHOLE, "--extra=piper"), "The system's voice will speak instead.")
VOSK = Part("vosk", "Vosk", (*_WHOLE, "--extra=vosk"), "Whisper can listen instead: add --ears whisper.")
TOOLS = Part("tools", "the test tools", (*_WHOLE, "--extra=dev"))


def wanted(task: str, args: list[str]) -> list[Part]:
    if task == "test":
        return [TYPED, SPEECH, PIPER, VOSK, TOOLS]
    command = args[0] if args else ""
    if {"-h", "--help"} & set(args) or command in ("deck", "prints") or args[:2] == ["models", "list"]:
        return [TYPED]
    vosk = [VOSK] if _uses_vosk(args) else []
    if starts_spoken_game(args) or command == "doctor":
        return [TYPED, SPEECH, PIPER, *vosk]
    if command == "hear" or (command == "replay" and any(map(_names_a_clip, args[1:]))):
        return [TYPED, SPEECH, *vosk]
    if command == "models" and args[1:] != ["get", "minilm"]:
        return [TYPED, SPEECH, *vosk]
    return [TYPED, JUDGE]


def _uses_vosk(args: list[str]) -> bool:
    if {"vosk", "--ears=vosk"} & set(args) or os.environ.get("VOICEHOST_VOSK"):
        return True
    try:
        from voicehost import paths
    except ImportError:  # the question is asked again inside the environment
        return False
    return (paths.models() / "vosk").is_dir()


def _names_a_clip(transcript: str) -> bool:
    try:
        with Path(transcript).open("rb") as file:
            return b"[" in file.read(10_000_000)
    except OSError:
        return False
