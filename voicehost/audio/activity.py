"""Whether a frame of sound holds a voice, however near the microphone and whatever its gain."""

from collections import deque
from pathlib import Path

import numpy as np

from voicehost.audio.clips import RATE, Audio
from voicehost.audio.inference import open_session

FRAME = 512  # samples: 32 ms

_MEMORY = 125  # frames over which the room's levels are known: 4 s
# Silero misses faint voices, so the sound is turned up until the room's noise or its loudest moment is usual.
_USUAL_NOISE = 0.004
_LOUD = 0.2
_MOST_GAIN = 16.0
_NOISE_SHARE = 0.15  # the share of recent frames that are taken to hold nothing but the room's noise
_ABOVE_NOISE = 1.4  # 3 dB. Silero lingers in noise after a voice stops; a voice must also stand above it
_FIRST, _PLAIN = 16, 0.5  # frames, and the activity that is believed within them
_SETTLED, _CATCHING_UP = 8, 3  # frames of that noise after which Silero rests, and that it hears on waking
_SPEECH_BAND = slice(5, 110)  # of a frame's spectrum: 150 to 3400 Hz
_TAPER = np.hanning(FRAME).astype(np.float32)
_OVERLAP = 64  # samples of the frame before, which Silero wants ahead of each frame


def speech_level(frame: Audio) -> float:
    """About the root mean square of what could be speech."""
    return float(np.linalg.norm(np.fft.rfft(frame * _TAPER)[_SPEECH_BAND])) * 2.3 / FRAME


class _Silero:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "model.onnx")
        self.reset()

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._sound = np.zeros(_OVERLAP, np.float32)

    def voice(self, frame: Audio) -> float:
        self._sound = np.concatenate([self._sound[-_OVERLAP:], frame], dtype=np.float32)
        inputs = {"input": self._sound[None], "state": self._state, "sr": np.array(RATE, np.int64)}
        voice, self._state = self._session.run(None, inputs)
        return float(voice[0, 0])


class Activity:
    def __init__(self, folder: Path) -> None:
        """`folder` holds Silero's model."""
        self._silero = _Silero(folder)
        self._levels: deque[float] = deque(maxlen=_MEMORY)
        self._unheard: deque[Audio] = deque(maxlen=_CATCHING_UP)
        self._still = 0  # frames running that held only the room's noise

    def reset(self) -> None:
        self._silero.reset()
        self._levels.clear()
        self._unheard.clear()

    def voice(self, frame: Audio) -> float:
        """From 0 to 1."""
        level = speech_level(frame)
        self._levels.append(level)
        levels = sorted(self._levels)
        noise = levels[int(len(levels) * _NOISE_SHARE)]
        gain = max(1.0, min(_MOST_GAIN, _USUAL_NOISE / (noise + 1e-9), _LOUD / (levels[-1] + 1e-9)))
        self._still = self._still + 1 if len(levels) > _FIRST and level <= _ABOVE_NOISE * noise else 0
        self._unheard.append(frame * gain)
        if self._still > _SETTLED:
            return 0.0
        while self._unheard:
            voice = self._silero.voice(self._unheard.popleft())
        # At the very start the room is unknown: the first frames may already be a voice.
        known = len(levels) > _FIRST or voice < _PLAIN
        return 0.0 if known and level <= _ABOVE_NOISE * noise else voice
