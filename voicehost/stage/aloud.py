"""Speaking before or after the game, for a player who can't read the terminal."""

import contextlib
import threading
from collections.abc import Callable, Iterator

from voicehost.audio.devices.pair import Devices
from voicehost.dialogue.cues import Chore, Say
from voicehost.dialogue.settings import Settings
from voicehost.language.accent import Accent
from voicehost.speech.voices import engines
from voicehost.stage.mouth import Mouth

_PATIENCE = 30  # seconds, for the last words to be said
_DONE = Chore("exit")


@contextlib.contextmanager
def speaking(settings: Settings, accent: Accent) -> Iterator[Callable[[str], None]]:
    """Gives a `say` that does not wait, in whatever voice there is. Leaving waits until all is said."""
    said = threading.Event()
    devices = Devices(None, settings.speaker or None, lambda frame, sounding: None, lambda change: None)
    devices.open_speaker()
    mouth = Mouth(
        devices,
        engines.available(),
        accent,
        lambda cue: said.set() if cue == _DONE else None,
        lambda text: None,
    )
    try:
        yield lambda text: mouth.perform([Say(text)], settings)
        mouth.perform([_DONE], settings)
        said.wait(_PATIENCE)
    finally:
        mouth.close()
        devices.close()
