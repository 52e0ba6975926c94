"""The host's side of the microphone: a device's own blocks, made into the frames that the ears take."""

from collections.abc import Callable

import numpy as np
import soxr
from numpy.typing import NDArray

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE
from voicehost.audio.devices import wire
from voicehost.audio.devices.child import Link
from voicehost.audio.frames import Frame

SILENT_AFTER = 5.0  # seconds of exact zeros from the start; a live microphone always has some hiss
_LEVEL_MEMORY = 1.0  # seconds over which the channels are compared
_CLEARLY_LOUDER = 4.0  # times the power, so that two live channels don't take turns


class Microphone:
    def __init__(self, on_frame: Callable[[Frame], None], on_silent: Callable[[], None]) -> None:
        self._on_frame = on_frame
        self._on_silent = on_silent
        self.watch_for_silence()

    def watch_for_silence(self) -> None:
        self._zeros: float | None = 0.0  # seconds of them; None once it has heard or been reported

    def opened(self, link: Link, rate: int, channels: int) -> None:
        self._rate = rate
        self._power = np.zeros(channels)
        self._channel = 0
        self._resampler = soxr.ResampleStream(rate, RATE, 1)
        self._rest = np.zeros(0, np.float32)

    def receive(self, message: wire.Message) -> None:
        if not isinstance(message, wire.Captured):
            return
        block = np.frombuffer(message.samples, np.float32).reshape(-1, len(self._power))
        self._notice_silence(block)
        self._rest = np.concatenate([self._rest, self._resampler.resample_chunk(self._live_channel(block))])
        while len(self._rest) >= FRAME:
            frame, self._rest = self._rest[:FRAME], self._rest[FRAME:]
            self._on_frame(Frame(frame, message.ended - (len(self._rest) + self._resampler.delay()) / RATE))

    def closed(self) -> None:
        """Part of a frame may be left over, and `opened` drops it."""

    def _live_channel(self, block: NDArray[np.float32]) -> NDArray[np.float32]:
        """One channel, not their mean, which a dead one would halve and an inverted one would cancel."""
        self._power *= max(0, 1 - len(block) / self._rate / _LEVEL_MEMORY)
        self._power += np.einsum("ij,ij->j", block, block)
        loudest = int(self._power.argmax())
        if self._power[loudest] > _CLEARLY_LOUDER * self._power[self._channel]:
            self._channel = loudest
        return np.ascontiguousarray(block[:, self._channel])

    def _notice_silence(self, block: NDArray[np.float32]) -> None:
        if self._zeros is None:
            return
        self._zeros += len(block) / self._rate
        if block.any():
            self._zeros = None
        elif self._zeros >= SILENT_AFTER:
            self._zeros = None
            self._on_silent()
