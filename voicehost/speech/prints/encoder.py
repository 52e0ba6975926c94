"""Resemblyzer's speaker encoder, three LSTM layers and a projection."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.inference import open_session

Floats = NDArray[np.float32]

CONVERTED = "encoder.onnx"
TRAINED_ON = 160  # frames
SETTLED = 80  # frames; from here on the embedding is steady enough to be averaged


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


class SpeakerEncoder:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / CONVERTED)

    def trace(self, mels: Floats) -> Floats:
        """For mel frames by time and clip, the embedding of each clip as it stands after each frame."""
        return unit(self._session.run(None, {"frames0": mels})[0])

    def embed(self, clips: Sequence[Floats]) -> Floats:
        """One unit vector for each clip's mel frames. A short clip is repeated to the length of training."""
        lengths = [max(TRAINED_ON, len(clip)) for clip in clips]
        trace = self.trace(
            np.stack([np.resize(clip, (max(lengths), clip.shape[1])) for clip in clips], axis=1)
        )
        return unit(np.array([trace[SETTLED:length, n].mean(axis=0) for n, length in enumerate(lengths)]))
