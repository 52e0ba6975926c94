"""Simulated throats, rooms, microphones and noises, to make a few synthetic voices stand for many real ones."""

from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from scripts.rig.table import loudest, through
from voicehost.audio.clips import RATE, Audio

Random = np.random.Generator


def overheard(voice: Audio, talk: Audio, rng: Random) -> Audio:
    """The voice as the listener might cut it out. `talk` is other speech, for the background."""
    voice = soxr.resample(_trimmed(voice, rng), RATE * rng.uniform(0.86, 1.16), RATE)
    if rng.random() < 0.3:  # a scrap of the speech on either side
        before, after = (
            talk[n : n + rng.integers(1, RATE // 14)] for n in rng.integers(len(talk) - RATE, size=2)
        )
        voice = np.concatenate([before * np.hanning(len(before)), voice, after * np.hanning(len(after))])
    voice = _coloured(voice, rng, 5)
    if rng.random() < 0.4:  # a telephone or a Bluetooth headset
        voice = soxr.resample(soxr.resample(voice, RATE, 8000), 8000, RATE)
    if rng.random() < 0.3:  # a cheap microphone's own noise, behind a gate
        voice = voice + noise(len(voice), talk, rng, 0) * loudest(voice) * _decibels(rng, -40, -18)
    audio = np.pad(voice, (int(rng.uniform(0.15, 0.5) * RATE), int(rng.uniform(0.1, 0.5) * RATE)))
    if rng.random() < 0.8:
        audio = through(audio, _room(rng))
    audio, party = audio / loudest(audio), rng.random() < 0.4
    if party:
        audio += talking(len(audio), talk, rng) * _decibels(rng, -24, -10)
    level = _decibels(rng, -24, -8) if rng.random() < (0.2 if party else 0.8) else _decibels(rng, -60, -24)
    return (audio + noise(len(audio), talk, rng) * level).astype(np.float32)


def talking(size: int, talk: Audio, rng: Random) -> Audio:
    """One or two other people, across the room. Their loudest moment is 1."""
    starts = rng.integers(len(talk) - size - RATE // 4, size=rng.integers(1, 3))
    voices = np.sum([talk[start : start + size + RATE // 4] for start in starts], 0)
    heard = through(_coloured(voices, rng, 3), _room(rng))[-size:]
    return heard / np.float32(loudest(heard))


def noise(size: int, talk: Audio, rng: Random, clatter: float = 0.6) -> Audio:
    """A steady rush, perhaps with crockery and distant talk. Its loudest moment is 1."""
    sound = _coloured(rng.normal(size=size), rng, 6, tilt=rng.uniform(-6, 0))
    sound *= np.interp(np.linspace(0, 5, size), range(6), rng.uniform(0.6, 1, 6)) / loudest(sound)
    if rng.random() < clatter:
        for start in rng.integers(size, size=rng.integers(1, 6)):
            time = np.arange(size - start) / RATE
            ring = sum(np.sin(2 * np.pi * pitch * time) for pitch in rng.uniform(300, 7000, 4))
            hit = (ring * rng.random() + rng.normal(size=len(time))) * np.exp(
                -time / rng.uniform(0.005, 0.12)
            )
            sound[start:] += hit * rng.uniform(0.3, 3)
    if rng.random() < clatter / 3:
        murmur = np.sum([talk[start : start + size] for start in rng.integers(len(talk) - size, size=4)], 0)
        sound += murmur / loudest(murmur) * rng.uniform(0.3, 1.5)
    return (sound / loudest(sound)).astype(np.float32)


def _trimmed(voice: Audio, rng: Random) -> Audio:
    """Without the silence around it, and sometimes without its faint first and last sounds."""
    levels = np.sqrt(np.convolve(voice**2, np.ones(160), "same"))
    (loud,) = np.nonzero(levels > levels.max() * _decibels(rng, -45, -16))
    voice = voice[loud[0] : loud[-1] + 1]
    return voice[: int(len(voice) * min(1, rng.uniform(0.6, 1.5)))]


def _coloured(sound: NDArray[np.floating[Any]], rng: Random, spread: float, tilt: float = 0) -> Audio:
    """Through a random equaliser. `spread` is in decibels, and `tilt` in decibels an octave."""
    size = 1 << len(sound).bit_length()
    octaves = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 62.5) / 62.5)
    gains = np.interp(octaves, range(8), rng.normal(0, spread, 8)) + (tilt + rng.normal(0, 1.5)) * octaves
    return np.fft.irfft(np.fft.rfft(sound, size) * 10 ** (gains / 20), size)[: len(sound)].astype(np.float32)


def _room(rng: Random) -> Audio:
    dying = rng.uniform(0.2, 0.9)  # seconds to fall by 60 dB
    time = np.arange(int(dying * RATE)) / RATE
    echoes = rng.normal(size=len(time)) * (rng.random(len(time)) < 0.01 + (time / 0.05) ** 2)
    response = _coloured(echoes * 10 ** (-3 * time / dying), rng, 2)
    response *= _decibels(rng, -6, 9) / np.linalg.norm(response)
    response[0] = 1
    return response


def _decibels(rng: Random, low: float, high: float) -> float:
    return float(10 ** (rng.uniform(low, high) / 20))
