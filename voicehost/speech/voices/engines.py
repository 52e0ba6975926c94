"""The host's voices: Piper where it is installed, and the system's own everywhere."""

import ctypes.util
import sys
from collections.abc import Iterable

from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.language.pronunciation import Pronunciation
from voicehost.speech import packages
from voicehost.speech.models import store
from voicehost.speech.voices.pronounce import Pronunciations
from voicehost.speech.voices.voice import Voice

NO_ESPEAK = "espeak-ng is not installed. Run scripts/play, or: sudo apt install espeak-ng"


def available() -> list[str]:
    """The voices whose parts are installed, the best first. Nothing is loaded."""
    piper = packages.installed(*packages.PIPER) and store.locate("piper") is not None
    system = sys.platform in ("darwin", "win32") or any(
        map(ctypes.util.find_library, ("espeak-ng", "espeak"))
    )
    return [name for name, present in (("piper", piper), ("system", system)) if present]


@packages.explained()
def open_voice(name: str, accent: Accent, pronunciations: Iterable[tuple[str, Pronunciation]]) -> Voice:
    if name == "system":
        from voicehost.speech.voices.system import SystemVoice

        return SystemVoice(accent, Pronunciations(pronunciations))
    if name != "piper":
        raise BadInput(f"There is no voice called {name!r}. Choose piper or system.")
    packages.require(*packages.PIPER)
    if (folder := store.locate("piper")) is None:
        raise BadInput("The Piper voice's model is missing. Run: voicehost models get piper")
    from voicehost.speech.voices.piper import PiperVoice

    return PiperVoice(folder, accent, Pronunciations(pronunciations))
