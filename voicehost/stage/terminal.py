"""What a spoken game prints: all that was said and heard, and each sound's name."""

import contextlib
from collections.abc import Callable

from voicehost.dialogue.cues import Cue, Earcon, Listen, Say
from voicehost.dialogue.events import Spoken
from voicehost.plain import plain
from voicehost.stage.console import as_text
from voicehost.stage.session import Session


class Terminal:
    def __init__(self, session: Session, voiceless: Callable[[], bool]) -> None:
        self._session = session
        self._voiceless = voiceless  # then even a quiet terminal must show the game

    def cue(self, cue: Cue) -> None:
        match cue:
            case Say(text):
                self._print(f"host: {plain(text)}")
            case Earcon(name) | Listen(tone=name) if name:
                self._print(f"[{name}]")
            case _:
                self._print(as_text(cue, self._session))

    def heard(self, spoken: Spoken) -> None:
        if spoken.hearing.text:
            self._print(plain(f"{spoken.voice or 'heard'}: {spoken.hearing.text}"))

    def _print(self, line: str) -> None:
        if line and (self._voiceless() or not self._session.host.settings.quiet):
            with contextlib.suppress(OSError):  # a game by voice can outlive its terminal
                print(line, flush=True)
