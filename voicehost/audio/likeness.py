"""A last witness against the host's own voice, which needs no filter to be right."""

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.clips import RATE, Audio

SAME = 0.72  # from this a sound is the host's. Its echo gives about 0.9, and a player over it up to 0.7
_WINDOW, _HOP = 512, 128
_BAND = slice(5, 128)  # 150 to 4000 Hz
_LONGEST = 3 * RATE  # samples of a sound that are compared


def likeness(sound: Audio, played: Audio) -> float:
    """How well its spectrogram fits that of what was played, at the moment where it fits best."""
    own, host = _spectrogram(sound[-_LONGEST:]), _spectrogram(played)
    fits = own @ host.T
    starts = range(len(host) - len(own) + 1)
    energy = np.convolve(np.square(host).sum(axis=1), np.ones(len(own)), "valid") * np.square(own).sum()
    return float((np.array([fits.trace(start) for start in starts]) / np.sqrt(energy + 1e-12)).max())


def _spectrogram(sound: Audio) -> NDArray[np.float32]:
    """Its harmonics alone, since all voices are alike in their broad shape, and a room changes that."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(sound, (0, _WINDOW)), _WINDOW)[::_HOP]
    levels = np.sqrt(np.abs(np.fft.rfft(windows * np.hanning(_WINDOW))))
    broad = sum(np.roll(levels, shift, axis=1) for shift in range(-4, 5)) / 9
    return np.asarray((levels - broad)[:, _BAND], np.float32)
