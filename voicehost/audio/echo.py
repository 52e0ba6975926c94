"""The path from the speaker to the microphone, learnt as it is used.

The filter is linear, with no suppressor after it: a suppressor removes the player along with the echo.
"""

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import Audio

Spectra = NDArray[np.complex64]

PARTS = 10  # frames of the room's response: 320 ms
BENT_PARTS = (
    2  # of the response to the speaker's distortion, which is too faint to be worth following further
)
_BINS = FRAME + 1
_STEADY = 0.9998  # from one frame to the next, how much of the response is expected to stay the same
_FADING = 0.5  # the expected power of each part of the response, beside the one before
_SMOOTHING = 0.7
_TINY = 1e-10


class Filter:
    """A Kalman filter for each frequency and each part of the response, after Enzner and Vary."""

    def __init__(self, loudness: float) -> None:
        """`loudness` is about the echo's power, over that of what is played."""
        rows = PARTS + BENT_PARTS
        self._played: Spectra = np.zeros((rows, _BINS), np.complex64)
        self._response: Spectra = np.zeros((rows, _BINS), np.complex64)
        prior = np.concatenate([_FADING ** np.arange(PARTS), 0.1 * _FADING ** np.arange(BENT_PARTS)])
        self._doubt = np.outer(loudness * prior, np.ones(_BINS)).astype(np.float32)
        self._last = np.zeros(FRAME, np.float32)
        self._others = np.zeros(_BINS, np.float32)  # the power of all that is not echo

    def cancel(self, heard: Audio, played: Audio) -> Audio:
        both, self._last = np.concatenate([self._last, played]), played
        spectra = self._played
        spectra[1:] = spectra[:-1]
        spectra[0], spectra[PARTS] = np.fft.rfft([both, both**3])
        left = heard - np.fft.irfft((spectra * self._response).sum(axis=0))[FRAME:]
        error = np.fft.rfft(np.concatenate([np.zeros(FRAME, np.float32), left]))
        power = spectra.real**2 + spectra.imag**2
        self._others += (1 - _SMOOTHING) * (np.abs(error) ** 2 - self._others)
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._others + _TINY)
        step = np.fft.irfft(gain * spectra.conj() * error)
        step[:, FRAME:] = 0
        self._response += np.fft.rfft(step) * 2
        self._doubt *= 1 - 0.5 * gain * power
        self.age(1)
        return left.astype(np.float32)

    def age(self, frames: int) -> None:
        """People move, and so does the room's response."""
        self._doubt += (1 - _STEADY**frames) * (np.abs(self._response) ** 2 - self._doubt)
