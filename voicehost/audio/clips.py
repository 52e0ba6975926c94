"""Sound files as the ears take them. The libraries load late, for a transcript with no clips needs neither."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from voicehost.errors import BadInput

if TYPE_CHECKING:
    import soundfile

Audio = NDArray[np.float32]

RATE = 16_000
LONGEST_CLIP = 600  # seconds
_RATES = range(4_000, 384_001)
_STEPS = 1 << 23
_BLOCK = 1 << 16  # frames read at a time, so that many channels at a high rate never sit in memory whole


def as_stored(audio: Audio) -> Audio:
    """Rounded to 24 bits, as a recording keeps it, so that a replay gives the ears the very same sound."""
    return np.asarray(np.round(audio * _STEPS).clip(-_STEPS, _STEPS - 1) / _STEPS, np.float32)


def read_clip(path: Path | str) -> Audio:
    """The file's sound, mono at 16 kHz."""
    return _read(path, apart=False)[:, 0]


def read_with_played(path: Path | str) -> tuple[Audio, Audio]:
    """A file's two channels: the microphone, and what the speaker played."""
    heard, played = _read(path, apart=True).T
    return heard, played


def _read(path: Path | str, apart: bool) -> Audio:
    import soundfile

    try:
        with Path(path).open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.samplerate not in _RATES:
                raise BadInput(f"{path}: its sample rate is {file.samplerate} Hz. Save it at 16000 Hz.")
            if file.frames > LONGEST_CLIP * file.samplerate:
                raise BadInput(
                    f"{path}: it lasts over {LONGEST_CLIP // 60} minutes. Cut it into shorter clips."
                )
            if apart and file.channels != 2:
                raise BadInput(
                    f"{path}: --played needs two channels, the microphone and then the speaker, "
                    f"and it has {file.channels}. Record both, or leave out --played."
                )
            return _resampled(file, apart)
    except OSError as error:
        raise BadInput(f"{path}: can't read it ({error.strerror}). Check the name.") from None
    except soundfile.SoundFileError:
        raise BadInput(f"{path}: it is damaged or not a sound file. Save it as WAV or FLAC.") from None


def _resampled(file: "soundfile.SoundFile", apart: bool) -> Audio:
    import soxr

    channels = file.channels if apart else 1
    resampler = soxr.ResampleStream(file.samplerate, RATE, channels)
    parts = []
    while len(block := file.read(_BLOCK, dtype="float32", always_2d=True)):
        block = np.nan_to_num(block).clip(-1, 1)
        parts.append(resampler.resample_chunk(block if apart else block.mean(axis=1, keepdims=True)))
    parts.append(resampler.resample_chunk(np.zeros((0, channels), np.float32), last=True))
    return np.concatenate(parts)
