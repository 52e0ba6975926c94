"""What both voices do to a sentence: pacing, trimming and levelling."""

import numpy as np

from voicehost.audio.clips import Audio

LEVEL = 0.12  # root mean square of the spoken part, about -18 dB, which leaves room for the peaks
_PEAK = 0.95
_STEP = 0.005  # seconds; loudness is measured in pieces this long
_SILENCE = 0.01  # of the loudest piece: 40 dB down, under the faintest "f" or "th"
_SPOKEN = 0.1  # of the loudest piece
_NOTHING = 1e-3  # an engine's own hiss

_GRAIN = 0.02  # seconds: a few periods of a voice, and shorter than a consonant
_SEARCH = 0.005  # seconds either way: one whole period of a voice at 100 Hz

_SHORT_PHRASE = (15, 35)  # letters or phonemes
_LINGERING = (1.45, 1.0)


def lingering(phrase: str) -> float:
    """How much longer to take. A word or two has no context to help the ear, so people slow down for it."""
    return float(np.interp(len(phrase), _SHORT_PHRASE, _LINGERING))


def polish(audio: Audio, rate: int) -> Audio:
    """With no silence or click at either end, and as loud as every other sentence."""
    step = round(_STEP * rate)
    pieces = np.pad(audio, (0, -len(audio) % step)).reshape(-1, step)
    levels = np.sqrt(np.square(pieces).mean(axis=1))
    if (loudest := levels.max(initial=0)) < _NOTHING:
        return audio[:0]
    sounding = np.flatnonzero(levels > _SILENCE * loudest)
    kept = pieces[max(0, sounding[0] - 1) : sounding[-1] + 2].ravel()
    level = np.sqrt(np.square(levels[levels > _SPOKEN * loudest]).mean())
    kept *= min(LEVEL / level, _PEAK / np.abs(kept).max())
    ramp = np.linspace(0, 1, step, dtype=np.float32)
    kept[:step] *= ramp
    kept[-step:] *= ramp[::-1]
    return kept


def hasten(audio: Audio, rate: int, factor: float) -> Audio:
    """`factor` times as fast at the same pitch, by overlapping grains where their waveforms agree (WSOLA)."""
    hop, search = round(_GRAIN * rate / 2), round(_SEARCH * rate)
    grain = 2 * hop
    window = np.hanning(grain + 1)[:-1].astype(np.float32)
    length = round(len(audio) / factor)
    grains = length // hop + 2
    source = np.pad(audio, (hop + search, round(2 * hop * factor) + 2 * (grain + search)))
    result = np.zeros((grains + 1) * hop, np.float32)
    follows = search  # where the last grain would have gone on
    for index in range(grains):
        earliest = round(index * hop * factor)
        nearby = source[earliest : earliest + 2 * search + grain]
        likeness = np.correlate(nearby, source[follows : follows + grain])
        start = earliest + (int(likeness.argmax()) if likeness.any() else search)
        result[index * hop : index * hop + grain] += window * source[start : start + grain]
        follows = start + hop
    return result[hop : hop + length]
