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
_BLOCK = 1 << 16  # frames read at a time, so that many channels at a high rate never sit in memory whole


def read_clip(path: Path | str) -> Audio:
    """The file's sound, mono at 16 kHz."""
    import soundfile

    try:
        with Path(path).open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.samplerate not in _RATES:
                raise BadInput(f"{path}: its sample rate is {file.samplerate} Hz. Save it at 16000 Hz.")
            if file.frames > LONGEST_CLIP * file.samplerate:
                raise BadInput(
                    f"{path}: it lasts over {LONGEST_CLIP // 60} minutes. Cut it into shorter clips."
                )
            return _mono(file)
    except OSError as error:
        raise BadInput(f"{path}: can't read it ({error.strerror}). Check the name.") from None
    except soundfile.SoundFileError:
        raise BadInput(f"{path}: it is damaged or not a sound file. Save it as WAV or FLAC.") from None


def _mono(file: "soundfile.SoundFile") -> Audio:
    import soxr

    resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
    parts = []
    while len(block := file.read(_BLOCK, dtype="float32", always_2d=True)):
        parts.append(resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1)))
    parts.append(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
    return np.concatenate(parts)
