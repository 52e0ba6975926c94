"""Speaking before or after the game, for a player who can't read the terminal."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from voicehost import paths
from voicehost.audio.devices.pair import Devices
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.dialogue.cues import Chore, Say
from voicehost.dialogue.settings import Settings
from voicehost.locales.loading import Locale
from voicehost.speech.voices import engines
from voicehost.speech.voices.voice import Voice
from voicehost.stage.clock import Clock
from voicehost.stage.mouth import Mouth
from voicehost.stage.notices import notices
from voicehost.stage.parts import Tell
from voicehost.table.lines import Text

_PATIENCE = 30  # seconds, for the last words to be said
_DONE = Chore("exit")


def open_voice(locale: Locale, home: Path, name: str, tell: Tell) -> Voice:
    pronunciations = all_pronunciations(home, tell, lambda fault: tell(notices.no_pronunciations(fault)))
    return engines.open_voice(name, locale.accent, pronunciations)


@contextlib.contextmanager
def speaking(settings: Settings, locale: Locale) -> Iterator[Callable[[Text], None]]:
    """Gives a `say` that does not wait, in whatever voice there is. Leaving waits until all is said."""
    said = threading.Event()
    devices = Devices(None, settings.speaker or None, lambda frame, sounding: None, lambda change: None)
    devices.open_speaker()
    mouth = Mouth(
        Clock(),
        devices,
        engines.available(),
        partial(open_voice, locale, paths.home()),
        locale.wording,
        lambda cue: said.set() if cue == _DONE else None,
        lambda notice: None,
    )
    try:
        yield lambda text: mouth.perform([Say(locale.wording.text(text))], settings)
        mouth.perform([_DONE], settings)
        said.wait(_PATIENCE)
    finally:
        mouth.close()
        devices.close()
