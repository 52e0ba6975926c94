# mypy: disable-error-code="empty-body"
"""The lasting settings, in a file that a person can read and edit."""

import json
import tomllib
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import filelock

from voicehost import paths
from voicehost.decoding import decoded
from voicehost.dialogue.settings import RANGES, VOICES, Settings
from voicehost.errors import BadInput
from voicehost.table.lines import Line, Script, Text

FORMAT = 1
_LARGEST = 100_000  # bytes
_ABOUT = {
    "speed": "words a minute",
    "volume": "per cent",
    "brief": "say less",
    "voice": f"{' or '.join(VOICES)}; empty for the best there is",
    "race_seconds": "of quiet, before the race for the reason closes; 0 for never",
    "voice_prints": "learn voices, to tell who shouted",
    "talk_over": "listen while the host speaks, wherever its echo can be cancelled",
    "barge_in": "let any voice cut the host short; for a headset",
    "quiet": "print nothing in a spoken game",
    "microphone": "its name; empty for the default",
    "speaker": "its name; empty for the default",
    "sound_checked": "false to run the sound check again",
}


class _Lines(Script):
    def settings_unreadable(self, path: str, cause: str) -> Line: ...
    def settings_other_version(self, path: str) -> Line: ...
    def setting_unknown(self, path: str, name: str) -> Line: ...
    def setting_wrong(self, path: str, name: str, wanted: Line) -> Line: ...
    def wanted_number(self, least: int, most: int) -> Line: ...
    def wanted_one_of(self, choices: tuple[str, ...]) -> Line: ...
    def wanted_text(self) -> Line: ...


lines = _Lines("notices")


def load(path: Path) -> tuple[Settings, list[Text]]:
    """The settings, and what is wrong with the file. A bad one never stops a game: it gets its default."""
    faults: list[Text] = []
    try:
        with path.open("rb") as file:
            found = tomllib.loads(decoded(file.read(_LARGEST), str(path), faults.append))
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), []
    except BadInput as refusal:
        return Settings(), [
            lines.settings_unreadable(str(path), str(refusal).removeprefix(f"{path}: ").rstrip("."))
        ]
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), [lines.settings_unreadable(str(path), str(error))]
    defaults, good = asdict(Settings()), {}
    if found.pop("format", FORMAT) != FORMAT:
        faults.append(lines.settings_other_version(str(path)))
    for name, value in found.items():
        if name not in defaults:
            faults.append(lines.setting_unknown(str(path), name))
        elif remedy := _remedy(name, value, defaults[name]):
            faults.append(lines.setting_wrong(str(path), name, remedy))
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
        rows = [
            f"{name} = {json.dumps(value, ensure_ascii=False)}  # {_ABOUT[name]}"
            for name, value in asdict(replace(settings, **changes)).items()
        ]
        paths.write_whole(path, "\n".join([f"format = {FORMAT}", *rows, ""]).encode(errors="replace"))


def _remedy(name: str, value: Any, default: object) -> Line | None:
    if name in RANGES:
        least, most = RANGES[name]
        return None if type(value) is int and least <= value <= most else lines.wanted_number(least, most)
    if name == "voice":
        return None if value in ("", *VOICES) else lines.wanted_one_of(tuple(map(json.dumps, VOICES)))
    if type(value) is type(default):
        return None
    return lines.wanted_one_of(("true", "false")) if isinstance(default, bool) else lines.wanted_text()
