"""The stretches of a clip that hold a voice, as the mel frames that the speaker encoder was trained on."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.clips import RATE
from voicehost.speech.prints.encoder import Floats

WINDOW = 400
HOP = 160  # so a frame is a hundredth of a second
LONGEST = 15 * RATE  # samples looked at
BANDS = 40
SPEECH_BANDS = 32  # up to about 4 kHz; above that, clatter outweighs voices
LEVEL = 10 ** (-28 / 10)  # the encoder takes power, not its logarithm, so all speech is brought to one level
RANGE = 10 ** (-25 / 10)  # frames this far below the loudest are pauses or echo
OVER_NOISE = 3  # and so are those with less than this many times the power of the quietest quarter
EDGE = 3  # frames kept on each side of the voice, for its soft consonants
MOST_LULLS = 5  # each costs two runs of the encoder
BETWEEN_LULLS = 20  # frames

PITCHES = np.linspace(np.log(60), np.log(400), 48)  # the steps of a pitch profile, in log hertz
PITCH_WINDOW = 640  # two periods of the deepest voice
PITCH_BLUR = 0.06  # about a semitone
HARMONICS = (55, 1560)  # hertz; the band in which they stand clear of noise

_TAPER = np.hanning(WINDOW + 1)[:-1]


def _mel_bank() -> NDArray[np.float64]:
    """Slaney's filters: even steps up to 1 kHz, even ratios above, each of unit area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = sliding_window_view(edges, 3)
    return np.array([np.interp(bins, each, [0, 2 / (each[2] - each[0]), 0]) for each in triangles]).T


_BANK = _mel_bank()


@dataclass(frozen=True)
class Frames:
    mels: Floats
    power: Floats  # of each frame
    pitches: Floats  # each frame's vote on the steps of PITCHES
    places: NDArray[np.intp]  # where each frame is in the clip, in samples

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, part: slice) -> "Frames":
        return Frames(self.mels[part], self.power[part], self.pitches[part], self.places[part])

    def lulls(self, margin: int) -> list[int]:
        """The quietest moments that have at least `margin` frames on each side."""
        if len(self) <= 2 * margin:
            return []
        loudness = np.convolve(np.log(self.power + 1e-12), np.ones(2 * EDGE), "same")
        loudness[1:] -= np.diff(self.places) // HOP  # frames that were dropped as silence
        found: list[int] = []
        for at in margin + np.argsort(loudness[margin:-margin]):
            if len(found) < MOST_LULLS and all(abs(at - other) >= BETWEEN_LULLS for other in found):
                found.append(int(at))
        return found

    def place(self, lull: int) -> int:
        """In samples, between that frame and the one before."""
        return int(self.places[lull - 1] + self.places[lull]) // 2

    def levelled(self) -> Floats:
        levelled: Floats = self.mels * (LEVEL / self.power.mean())
        return levelled


def voiced(audio: Floats) -> Frames:
    """No frames at all for silence or a steady noise."""
    audio = np.nan_to_num(audio[:LONGEST]).clip(-1, 1)
    padded = np.pad(audio, WINDOW // 2)
    spectra = np.abs(np.fft.rfft(sliding_window_view(padded, WINDOW)[::HOP] * _TAPER)) ** 2
    mels = spectra @ _BANK
    loudness = mels[:, :SPEECH_BANDS].sum(axis=1)
    noise = loudness[loudness <= np.percentile(loudness, 25)].mean()
    loud = loudness > max(loudness.max() * RANGE, noise * OVER_NOISE, 1e-9)
    kept = np.flatnonzero(np.convolve(loud, np.ones(2 * EDGE + 1))[EDGE:-EDGE])
    power = spectra[kept].sum(axis=1) * 2 / WINDOW / (_TAPER**2).sum()
    pitches = _pitches(audio, kept * HOP) * power[:, None] ** 0.25
    return Frames(
        mels[kept].astype(np.float32), power.astype(np.float32), pitches.astype(np.float32), kept * HOP
    )


def _pitches(audio: Floats, places: NDArray[np.intp]) -> NDArray[np.float64]:
    """By autocorrelation. A frame's vote grows with how periodic it is, so noise has little say."""
    windows = sliding_window_view(np.pad(audio, PITCH_WINDOW // 2), PITCH_WINDOW)[places]
    spectra = np.abs(np.fft.rfft(windows * np.hanning(PITCH_WINDOW), 2048))
    bins = np.fft.rfftfreq(2048, 1 / RATE)
    echoes = np.fft.irfft(spectra * ((bins > HARMONICS[0]) & (bins < HARMONICS[1])))
    shortest, longest = (RATE / np.exp(PITCHES[[-1, 0]])).round().astype(int)
    lags = shortest + echoes[:, shortest:longest].argmax(axis=1)
    strength = np.maximum(echoes[np.arange(len(lags)), lags], 0) / (echoes[:, 0] + 1e-9)
    near = np.exp(-0.5 * ((np.log(RATE / lags)[:, None] - PITCHES) / PITCH_BLUR) ** 2)
    votes: NDArray[np.float64] = near * strength[:, None] ** 2
    return votes
