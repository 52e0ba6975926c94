"""What the speaker played, dealt out beside the microphone's frames."""

import threading

import numpy as np
import soxr

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE, Audio

EARLY = 0.04  # seconds; drivers know their latency only roughly, and a sound must not come after its echo
ASTRAY = 0.1  # seconds by which the two devices may seem to part before they are lined up again
_KEPT = 8 * RATE  # samples, for a microphone whose frames are read late
_SMOOTHING = 0.02  # of each new reading of the clocks
_PATIENCE = 0.05  # seconds, for sound that has been played but not yet reported
_BATCHED = 0.2  # seconds; so long a report is of silence, and the next may be as far off


class Tape:
    """Frames follow each other sample for sample, since a filter for the echo can't follow the clocks' jitter."""

    def __init__(self, rate: int) -> None:
        self._rate, self._resampler = rate, soxr.ResampleStream(rate, RATE, 1)
        self._more = threading.Condition()
        self._ring = np.zeros(_KEPT, np.float32)
        self._taken = self._written = 0  # samples so far, at the speaker's rate and at ours
        self._origin: float | None = None  # when the first of them sounded, by the latest ones' times
        self._place: int | None = None
        self._astray = 0.0
        self._resting = False

    def write(self, samples: Audio, began: float) -> None:
        origin, resampled = began - self._taken / self._rate, self._resampler.resample_chunk(samples)
        self._taken += len(samples)
        with self._more:
            self._origin = (
                origin if self._origin is None else self._origin + _SMOOTHING * (origin - self._origin)
            )
            self._ring.put(self._written + np.arange(len(resampled)), resampled, mode="wrap")
            self._resting = len(resampled) > _BATCHED * RATE
            self._written += len(resampled)
            self._more.notify()

    def read(self, began: float) -> Audio:
        """Beside the microphone's next frame."""
        with self._more:
            if self._origin is None:
                return np.zeros(FRAME, np.float32)
            due = round((began + EARLY - self._origin) * RATE)
            if self._place is not None:
                self._astray += _SMOOTHING * ((due - self._place) / RATE - self._astray)
            if self._place is None or abs(self._astray) > ASTRAY or self._astray > EARLY:
                self._place, self._astray = due, 0
            places = np.arange(self._place, self._place + FRAME)
            self._place += FRAME
            if 0 < places[-1] + 1 - self._written < _PATIENCE * RATE and not self._resting:
                self._more.wait_for(lambda: self._written > places[-1], _PATIENCE)
            kept = (places >= max(0, self._written - _KEPT)) & (places < self._written)
            return self._ring.take(places, mode="wrap") * kept
