"""The host's voices: Piper where it is installed, and the system's own everywhere."""

import ctypes.util
import sys
from collections.abc import Callable
from typing import Protocol

from voicehost.audio.clips import Audio
from voicehost.errors import BadInput
from voicehost.speech import packages
from voicehost.speech.models import store
from voicehost.speech.voices.pronounce_file import load_pronunciations

SLOWEST, FASTEST = 100, 500  # words a minute; anything beyond is held to these
NO_ESPEAK = "espeak-ng is not installed. Run scripts/play, or: sudo apt install espeak-ng"


class VoiceFailed(Exception):
    """This sentence could not be spoken. The next one may be."""


class Voice(Protocol):
    @property
    def name(self) -> str: ...

    def speak(self, text: str, wpm: int) -> tuple[Audio, int]:
        """One sentence and its sample rate, with no silence at either end; empty if there is nothing to say.

        It blocks, and is for one thread at a time.
        """

    def close(self) -> None: ...


def available() -> list[str]:
    """The voices whose parts are installed, the best first. Nothing is loaded."""
    piper = packages.installed(*packages.PIPER) and store.locate("piper") is not None
    system = sys.platform in ("darwin", "win32") or any(
        map(ctypes.util.find_library, ("espeak-ng", "espeak"))
    )
    return [name for name, present in (("piper", piper), ("system", system)) if present]


@packages.explained()
def open_voice(name: str, warn: Callable[[str], None] | None = None) -> Voice:
    if name == "system":
        from voicehost.speech.voices.system import SystemVoice

        return SystemVoice(load_pronunciations(warn))
    if name != "piper":
        raise BadInput(f"There is no voice called {name!r}. Choose piper or system.")
    packages.require(*packages.PIPER)
    if (folder := store.locate("piper")) is None:
        raise BadInput("The Piper voice's model is missing. Run: voicehost models get piper")
    from voicehost.speech.voices.piper import PiperVoice

    return PiperVoice(folder, load_pronunciations(warn))
