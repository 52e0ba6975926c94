"""The lasting settings, in a file that a person can read and edit."""

import json
import tomllib
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import filelock

from voicehost import paths
from voicehost.dialogue.settings import RANGES, VOICES, Settings

FORMAT = 1
_LARGEST = 100_000  # bytes
_ABOUT = {
    "speed": "words a minute",
    "volume": "per cent",
    "brief": "say less",
    "voice": f"{' or '.join(VOICES)}; empty for the best there is",
    "race_seconds": "of quiet, before the race for the reason closes; 0 for never",
    "voice_prints": "learn voices, to tell who shouted",
    "barge_in": "let a voice cut the host short",
    "quiet": "print nothing in a spoken game",
    "microphone": "its name; empty for the default",
    "speaker": "its name; empty for the default",
    "sound_checked": "false to run the sound check again",
}


def load(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and what is wrong with the file. A bad one never stops a game: it gets its default."""
    try:
        with path.open("rb") as file:
            found = tomllib.loads(file.read(_LARGEST).decode("utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), []
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), [
            f"I can't read {path}: {error}. I'll use the usual settings until it is put right."
        ]
    defaults, good, faults = asdict(Settings()), {}, []
    if found.pop("format", FORMAT) != FORMAT:
        faults.append(f"{path} is from another version of voicehost. I'll use what I understand of it.")
    for name, value in found.items():
        if name not in defaults:
            faults.append(f"{path}: there is no setting called {name}. Check its spelling.")
        elif remedy := _remedy(name, value, defaults[name]):
            faults.append(f"{path}: {name} must be {remedy}. I'll use its usual value.")
        else:
            good[name] = value
    return Settings(**good), faults[:3]


def update(path: Path, changes: dict[str, Any]) -> None:
    """Change these alone, so that neither a flag nor another host's change is written over. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(path.with_suffix(".lock"), timeout=2):
        settings, faults = load(path)
        if faults:  # what the user wrote is not ours to lose
            paths.set_aside(path)
        lines = [
            f"{name} = {json.dumps(value, ensure_ascii=False)}  # {_ABOUT[name]}"
            for name, value in asdict(replace(settings, **changes)).items()
        ]
        paths.write_whole(path, "\n".join([f"format = {FORMAT}", *lines, ""]).encode(errors="replace"))


def _remedy(name: str, value: Any, default: object) -> str:
    if name in RANGES:
        least, most = RANGES[name]
        return (
            "" if type(value) is int and least <= value <= most else f"a whole number from {least} to {most}"
        )
    if name == "voice":
        return "" if value in ("", *VOICES) else " or ".join(f'"{voice}"' for voice in VOICES)
    if type(value) is type(default):
        return ""
    return "true or false" if isinstance(default, bool) else "text in quotes"
