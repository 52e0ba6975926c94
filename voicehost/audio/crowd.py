"""Telling a voice that is meant for the host from the talk behind it, by its level and its onset."""

from collections import deque

from voicehost.audio.activity import speech_level
from voicehost.audio.clips import Audio

RISE = 2.5  # times the loudest of the talk so far: 8 dB
SWELL = 2.0  # times that, which the talk may reach by itself
FEWEST = 12  # voiced frames, for there to have been talk
_MEMORY = 94  # frames: 3 s
_ONSET = 5  # frames in which a voice reaches its strength
_SMOOTHING = 3  # frames


class Crowd:
    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=_SMOOTHING)
        self._voiced: deque[float] = deque(maxlen=_MEMORY)  # each frame's level, or 0 if it held no voice
        self.level = 0.0
        self.ceiling = (
            0.0  # a voice that stays under this is one of those that a player has had to speak over
        )

    def add(self, frame: Audio, voiced: bool) -> bool:
        """Whether a voice is rising well above the talk before it."""
        self._recent.append(speech_level(frame) ** 2)
        self.level = (sum(self._recent) / len(self._recent)) ** 0.5
        self._voiced.append(self.level * voiced)
        talk = [level for level in list(self._voiced)[:-_ONSET] if level]
        if len(talk) < FEWEST:
            self.ceiling = 0
            return False
        if rising := voiced and self.level > RISE * max(talk):
            self.ceiling = SWELL * max(talk)
        return rising
