# mypy: disable-error-code="empty-body"
"""What befalls a sound device, and each cause with its remedy. The words are in each locale's notices.toml."""

import sys
from enum import Enum, auto

from voicehost.table.lines import Line, Script


class Change(Enum):
    MICROPHONE_LOST = auto()
    MICROPHONE_BACK = auto()
    MICROPHONE_SILENT = auto()
    SPEAKER_LOST = auto()
    SPEAKER_BACK = auto()


class _Troubles(Script):
    def no_portaudio(self) -> Line: ...
    def no_sound_system(self, cause: str) -> Line: ...
    def no_answer(self) -> Line: ...
    def no_process(self, kind: Line, cause: str) -> Line: ...
    def no_device(self, kind: Line) -> Line: ...
    def no_such_device(self, kind: Line, wanted: str, names: tuple[str, ...]) -> Line: ...
    def would_not_open(self, kind: Line, name: str, cause: str, remedy: Line) -> Line: ...
    def would_not_start(self, kind: Line, cause: str, remedy: Line) -> Line: ...
    def device_stopped(self, kind: Line) -> Line: ...
    def only_silence(self, otherwise: Line) -> Line: ...
    def allow_it(self, how: Line) -> Line: ...
    def free_it(self) -> Line: ...


troubles = _Troubles("notices")


class Unusable(Exception):
    def __init__(self, trouble: Line) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def permission() -> Line | None:
    """How to let the host use a microphone, on a system that can forbid it."""
    return troubles.term(f"allow-on-{sys.platform}") if sys.platform in ("darwin", "win32") else None
