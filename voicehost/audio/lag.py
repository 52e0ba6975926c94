"""How late the speaker's sound reaches the microphone, and how fast that changes: each has its own clock."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.clips import RATE, Audio

LONGEST = RATE * 6 // 10  # samples; Bluetooth takes a third of a second
MOST_DRIFT = 400e-6
_PIECE, _HOP = 8192, 4096  # samples that are compared at a time
_BAND = slice(100, 3600)  # of a piece's spectrum: 200 to 7000 Hz
_CLEAR = 12.0  # times the usual size of the correlation, for its peak
_DRIFTS = np.arange(-MOST_DRIFT, MOST_DRIFT, 0.5e-6)
_FINE = 16  # steps to a sample
REACH = 16  # samples on each side, from which one between them is made


@dataclass(frozen=True)
class Lag:
    samples: float  # at the end of the sound that was measured
    drift: float  # samples gained for each sample


def measure(heard: Audio, played: Audio) -> Lag | None:
    """`played` ends with `heard`, and starts `LONGEST` earlier. None if there is no echo to be found."""
    size = 1 << len(played).bit_length()
    fit = np.abs(np.fft.irfft(_phases(np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj())))
    early = int(fit[:LONGEST].argmax())
    if fit[early] <= _CLEAR * fit[:LONGEST].mean():
        return None
    aligned = played[early : early + len(heard)]
    drift = _drift(heard, aligned)
    middle = float(np.average(np.arange(len(heard)), weights=np.abs(aligned) + 1e-12))
    return Lag(LONGEST - early + drift * (len(heard) - middle), drift)


def _drift(heard: Audio, played: Audio) -> float:
    """The room's response is the same in every piece but for a shift, which grows with the time between them."""
    pieces = [np.lib.stride_tricks.sliding_window_view(each, _PIECE)[::_HOP] for each in (heard, played)]
    ears, mouth = (np.fft.rfft(each * np.hanning(_PIECE).astype(np.float32)) for each in pieces)
    responses = np.zeros_like(ears)
    responses[:, _BAND] = _phases(ears * mouth.conj())[:, _BAND]
    fits = np.zeros(len(_DRIFTS))
    for apart in range(1, len(responses)):
        shifts = np.fft.irfft(
            (responses[apart:] * responses[:-apart].conj()).sum(axis=0), _PIECE * _FINE // 2
        )
        places = _DRIFTS * apart * _HOP * _FINE / 2
        near = np.arange(-1024, 1024)
        fits += np.interp(places, near, shifts[near])
    return float(_DRIFTS[fits.argmax()])


def _phases(spectrum: NDArray[np.complex128]) -> NDArray[np.complex128]:
    phases: NDArray[np.complex128] = spectrum / (np.abs(spectrum) + 1e-12)
    return phases


def delayed(played: Audio, end: float, count: int) -> Audio:
    """The `count` samples before `end`, which may fall between two."""
    whole = int(np.floor(end))
    offsets = np.arange(-REACH + 1, REACH + 1) - (end - whole)
    kernel = np.sinc(offsets) * np.cos(np.pi * offsets / (2 * REACH)) ** 2
    around = played[whole - count - REACH + 1 : whole + REACH]
    return np.correlate(around, kernel.astype(np.float32), "valid")
