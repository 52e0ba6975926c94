"""The microphone and the speaker, chosen by name, and picked up again when they go."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE
from voicehost.audio.devices import wire
from voicehost.audio.devices.child import Keeper, Link
from voicehost.audio.devices.microphone import Microphone
from voicehost.audio.devices.speaker import Speaker
from voicehost.audio.devices.troubles import Change, Unusable, permission, troubles
from voicehost.audio.frames import Frame
from voicehost.table.lines import Text

_CLOCK_ERROR = 0.02  # seconds; drivers know their own latency only to about a block
_FAINTEST_VOICE = 0.002  # root mean square, above the room's own level
_CLEARLY_BETTER = 2.0  # times the level; otherwise the default, under whatever name, is kept
_SEARCH_SECONDS = 4.0


class Devices:
    """No method waits for a device or raises over one. Callbacks come from background threads.

    `on_frame` gets 512 samples at 16 kHz, and whether a sound that holds the floor could be among them.
    """

    def __init__(
        self,
        microphone: str | None,
        speaker: str | None,
        on_frame: Callable[[Frame, bool], None],
        on_change: Callable[[Change], None],
    ) -> None:
        self.volume = 1.0  # 0 to 1, for what is played from now on
        self.trouble: Text = ""  # the last cause and its remedy
        self._on_frame = on_frame
        self._on_change = on_change
        self._speaker = Speaker()
        self._microphone = Microphone(self._frame, self._silent)
        self._output = Keeper(
            "speaker",
            speaker,
            self._speaker,
            lambda trouble: self._report(Change.SPEAKER_LOST, trouble),
            lambda: on_change(Change.SPEAKER_BACK),
        )
        self._input = Keeper(
            "microphone",
            microphone,
            self._microphone,
            lambda trouble: self._report(Change.MICROPHONE_LOST, trouble),
            lambda: on_change(Change.MICROPHONE_BACK),
        )

    def open_speaker(self) -> None:
        """What is played while it opens waits for it."""
        self._speaker.expect()
        self._output.start()

    def open_microphone(self) -> None:
        self._input.start()

    def use_microphone(self, name: str | None) -> None:
        self._microphone.watch_for_silence()
        self._input.use(name)

    def search(self, on_found: Callable[[str | None], None], on_trouble: Callable[[Text], None]) -> None:
        """For the microphone that hears someone talk."""

        def listen() -> None:
            try:
                on_found(loudest_microphone(_SEARCH_SECONDS))
            except Unusable as fault:
                on_trouble(fault.trouble)

        threading.Thread(target=listen, name="search", daemon=True).start()

    def play(self, audio: NDArray[np.float32], rate: int, holds_floor: bool = True) -> None:
        """Queue a sound. With no speaker it is dropped."""
        gain = np.float32(min(1.0, max(0.0, self.volume)))
        self._speaker.play(np.asarray(audio, np.float32) * gain, rate, holds_floor)

    def mark(self, callback: Callable[[], None]) -> None:
        """Call back once all that is queued now has been heard, hushed or lost."""
        self._speaker.mark(callback)

    def hush(self) -> None:
        self._speaker.hush()

    def duck(self, gain: float) -> None:
        """Lower what is playing, or with 1 restore it."""
        self._speaker.duck(gain)

    def close(self) -> None:
        self._input.close()
        self._output.close()
        self._speaker.closed()  # marks fire even if it never got as far as opening

    def _frame(self, frame: Frame) -> None:
        if tape := self._speaker.tape:
            frame = replace(frame, played=tape.read(frame.began))
        self._on_frame(frame, self._speaker.sounding(frame.began - _CLOCK_ERROR, frame.ended))

    def _silent(self) -> None:
        self._report(
            Change.MICROPHONE_SILENT, troubles.only_silence(permission() or troubles.term("choose-another"))
        )

    def _report(self, change: Change, trouble: Text) -> None:
        self.trouble = trouble
        self._on_change(change)


def microphones() -> list[str]:
    """Their names, the default first."""
    return _names("microphone")


def speakers() -> list[str]:
    """Their names, the default first."""
    return _names("speaker")


def loudest_microphone(seconds: float) -> str | None:
    """Listen on all of them at once while someone talks, and name the one that hears it, if any does."""
    names = microphones()
    with ThreadPoolExecutor(max(1, len(names))) as pool:
        levels = list(pool.map(lambda name: _voice_level(name, seconds), names))
    enough = max(_FAINTEST_VOICE, max(levels, default=0) / _CLEARLY_BETTER)
    return next((name for name, level in zip(names, levels, strict=True) if level >= enough), None)


def _names(kind: wire.Kind) -> list[str]:
    link = Link("list", kind)
    try:
        match next(link.messages(), None):
            case wire.Listed(names):
                return names
            case wire.Failed(trouble):
                raise Unusable(trouble)
        raise Unusable(troubles.no_answer())
    finally:
        link.end()


def _voice_level(name: str, seconds: float) -> float:
    """How far the loud moments rise above the quiet ones, so that a steady hum counts for nothing."""
    levels: list[float] = []
    microphone = Microphone(lambda frame: levels.append(float(frame.samples.std())), lambda: None)
    link = Link("open", "microphone", name)
    try:
        for message in link.messages():
            if isinstance(message, wire.Opened):
                microphone.opened(link, *message)
            microphone.receive(message)
            if len(levels) * FRAME >= seconds * RATE:
                break
    finally:
        link.end()
    quiet, loud = np.percentile(levels or [0], [20, 95])
    return float(loud - quiet)
