# mypy: disable-error-code="empty-body"
"""The lasting settings, in a file that a person can read and edit."""

import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import filelock

from voicehost import paths
from voicehost.decoding import decoded
from voicehost.dialogue.settings import RANGES, VOICES, Settings
from voicehost.errors import BadInput
from voicehost.plain import quoted
from voicehost.table.lines import Line, Script, Text

FORMAT = 1
_LARGEST = 100_000  # bytes
_MOST_FAULTS = 5  # the host reads them out
_HIDDEN = "#\uffff"  # before a faulty line, while the file is edited; no text holds this character
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f]")  # which TOML forbids even in a comment
_BEFORE_VALUE = re.compile(r"^[\w \xa0=]+", re.MULTILINE)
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
    def setting_garbled(self, path: str, number: int, text: str) -> Line: ...
    def setting_twice(self, path: str, name: str) -> Line: ...
    def setting_unknown(self, path: str, name: str) -> Line: ...
    def setting_wrong(self, path: str, name: str, wanted: Text) -> Line: ...
    def wanted_number(self, least: int, most: int) -> Line: ...
    def wanted_one_of(self, choices: tuple[str, ...]) -> Line: ...
    def wanted_text(self) -> Line: ...


lines = _Lines("notices")


def load(path: Path) -> tuple[Settings, list[Text]]:
    """The settings, and what is wrong with the file. A bad line never stops a game, and costs no other."""
    faults: list[Text] = []
    try:
        text = _text(path, faults.append)
    except BadInput as refusal:
        cause = str(refusal).removeprefix(f"{path}: ").rstrip(".")
        return Settings(), [lines.settings_unreadable(str(path), cause)]
    except OSError as error:
        return Settings(), [lines.settings_unreadable(str(path), str(error.strerror))]
    found, faulty = _parsed(text, str(path))
    faults += faulty.values()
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
    return Settings(**good), faults[:_MOST_FAULTS]


def update(path: Path, changes: dict[str, Any]) -> None:
    """Change these alone, so that no flag, comment or other host's change is written over. Raises OSError."""
    import tomlkit  # slow to load, and most runs change no setting

    path.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(path.with_suffix(".lock"), timeout=2):
        try:
            text = _text(path, lambda warning: None)
        except BadInput:  # what the user wrote is not ours to lose
            paths.set_aside(path)
            text = ""
        rows = text.split("\n")
        for n in _parsed(text, str(path))[1]:  # they stay, to be mended, unless the change replaces them
            rows[n] = f"# {rows[n]}" if _name(rows[n]) in changes else _HIDDEN + rows[n]
        document = tomlkit.parse("\n".join(rows))
        for name, value in (changes if text else {"format": FORMAT} | asdict(Settings()) | changes).items():
            is_new = name not in document
            document[name] = item = tomlkit.item(value)
            if is_new and name in _ABOUT:
                item.comment(_ABOUT[name])
        paths.write_whole(path, document.as_string().replace(_HIDDEN, "").encode(errors="replace"))


def _text(path: Path, warn: Callable[[str], None]) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    if len(content) > _LARGEST:
        raise BadInput(f"it is over {_LARGEST // 1000} kB")
    text = _CONTROLS.sub(" ", decoded(content, str(path), warn))
    return _BEFORE_VALUE.sub(lambda start: start[0].replace("\xa0", " "), text)  # as pasted from a page


def _parsed(text: str, place: str) -> tuple[dict[str, Any], dict[int, Line]]:
    """The values, and the fault of each line that keeps the file from being plain TOML, by its place."""
    if (whole := _values(text)) is not None:
        return whole, {}
    found: dict[str, Any] = {}
    places: dict[str, int] = {}
    faulty, defaults = {}, asdict(Settings())
    for n, row in enumerate(text.split("\n")):
        values, name = _values(row), _name(row)
        if values is None and name in defaults and "=" in row:
            faulty[n] = lines.setting_wrong(place, name, _remedy(name, None, defaults[name]) or "")
        elif values is None:
            faulty[n] = lines.setting_garbled(place, n + 1, quoted(row))
        for name, value in (values or {}).items():
            if name in found:
                faulty[places[name]] = lines.setting_twice(place, name)
            found[name], places[name] = value, n
    return found, faulty


def _values(text: str) -> dict[str, Any] | None:
    """None if it is not TOML, or has a [heading], which would swallow the settings below it."""
    with suppress(ValueError, RecursionError):
        values = tomllib.loads(text)
        return None if any(isinstance(value, dict | list) for value in values.values()) else values
    return None


def _name(row: str) -> str:
    return re.split("[=:]", row)[0].strip()


def _remedy(name: str, value: Any, default: object) -> Line | None:
    if name in RANGES:
        least, most = RANGES[name]
        return None if type(value) is int and least <= value <= most else lines.wanted_number(least, most)
    if name == "voice":
        return None if value in ("", *VOICES) else lines.wanted_one_of(tuple(map(json.dumps, VOICES)))
    if type(value) is type(default):
        return None
    return lines.wanted_one_of(("true", "false")) if isinstance(default, bool) else lines.wanted_text()
