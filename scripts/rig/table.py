"""The table condition: a voice one metre from the microphone in a room, with kitchen noise at 12 dB."""

import csv
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.clips import RATE, Audio, read_clip

SPEECH = Path(__file__).resolve().parents[3] / "shared" / "speech"
SNR_DB = 12
LEVELS = (0.03, 0.12)  # of a voice's loudest moment at the microphone
HISS = 1e-4
_MOMENT = 2048  # samples
_DIRECT = 40  # samples of a response that come straight from the source


def recordings(kind: str) -> list[dict[str, str]]:
    """The rows of the recordings' index, each with its `file`, `label` and `speaker`."""
    with (SPEECH / "index.tsv").open() as index:
        return [row for row in csv.DictReader(index, delimiter="\t") if row["kind"] == kind]


def loudest(audio: Audio) -> float:
    """The level of the loudest 128 ms, which is what the signal-to-noise ratio compares."""
    moments = np.pad(audio, (0, -len(audio) % _MOMENT)).reshape(-1, _MOMENT)
    return float(np.sqrt(np.square(moments).mean(axis=1).max())) + 1e-9


def through(audio: Audio, response: Audio) -> Audio:
    size = 1 << (len(audio) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size), size)[: len(audio)].astype(
        np.float32
    )


def close_up(voice: Audio, rng: np.random.Generator) -> Audio:
    """The clean condition: half a second of quiet, the voice, and a second more."""
    return _recorded(np.pad(voice, (RATE // 2, RATE)), rng.uniform(*LEVELS), rng)


def at_table(voice: Audio, rng: np.random.Generator, seat: int | None = None) -> Audio:
    """Padded like `close_up`, from one of four seats. A silent voice gives the noise alone."""
    seats, kitchen = _room()
    audio = through(
        np.pad(voice, (RATE // 2, RATE)), seats[rng.integers(len(seats)) if seat is None else seat]
    )
    level = rng.uniform(*LEVELS)
    start = rng.integers(max(1, len(kitchen) - len(audio)))
    noise = np.resize(kitchen[start:], len(audio))
    return _recorded(audio, level, rng) + noise * np.float32(level / loudest(noise) / 10 ** (SNR_DB / 20))


def in_the_lounge(voice: Audio, seat: int, level: float) -> Audio:
    """Through a real living room's response, from one of its three seats."""
    audio = through(np.pad(voice, (0, RATE // 2)), _lounge()[seat])
    return audio * np.float32(level / loudest(audio))


@cache
def _lounge() -> Audio:
    seats: Audio = soundfile.read(SPEECH / "lounge.wav", dtype="float32")[0].T
    return seats


def speaker_response() -> Audio:
    """From a laptop's speaker to its own microphone, which is too close for the room to count for much."""
    response = _room()[0][0].copy()
    peak = int(np.abs(response).argmax())
    response[peak + _DIRECT :] *= 0.2
    return np.asarray(response / np.linalg.norm(response), np.float32)


def _recorded(audio: Audio, level: float, rng: np.random.Generator) -> Audio:
    return (audio * level / loudest(audio) + rng.normal(0, HISS, len(audio))).clip(-1, 1).astype(np.float32)


@cache
def _room() -> tuple[Audio, Audio]:
    return soundfile.read(SPEECH / "room.wav", dtype="float32")[0].T, read_clip(SPEECH / "kitchen.flac")
