"""Where a stretch of speech starts and pauses, counted in samples."""

from collections.abc import Iterable

import numpy as np

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE, Audio

STARTS = 0.2  # the voice activity that opens a stretch. Low, since a lone letter across a room scores little
SPOKEN = 0.5  # and the activity that it must reach, or it was only a clatter
GOES_ON = 0.45  # the share of the stretch's highest activity that keeps it going
PRE_ROLL = 12  # frames kept from before a start, since voice activity is noticed late
TAIL = 6  # frames kept after the last voiced one
# Where other people are talking too:
CLOSE_PRE_ROLL = 8
OWN = 0.27  # the share of the stretch's highest level, from which a frame is still its speaker's
FAINT = 0.22  # and under which it is someone else's, once there have been
LEFT_OVER = 24  # this many voiced frames like it


class Stretch:
    """The sound from one start of speech until now."""

    def __init__(
        self, before: Iterable[Audio], frame: Audio, voice: float, onset: int, crowded: bool = False
    ) -> None:
        self.onset, self.crowded = onset, crowded
        self.end = onset + FRAME  # of the last voiced frame
        self._frames = [*list(before)[-CLOSE_PRE_ROLL if crowded else 0 :], frame]
        self._silent = 0
        self._highest = voice
        self.loudest = 0.0
        self._faint = self._faint_voiced = 0  # frames since the last that was not faint

    def add(self, frame: Audio, voice: float, level: float = 0) -> None:
        self._frames.append(frame)
        self._silent += 1
        self._highest, self.loudest = max(self._highest, voice), max(self.loudest, level)
        voiced, faint = voice >= max(STARTS, GOES_ON * self._highest), level < FAINT * self.loudest
        self._faint, self._faint_voiced = (self._faint + 1, self._faint_voiced + voiced) if faint else (0, 0)
        if not self.crowded and self._faint_voiced >= LEFT_OVER:
            self.crowded = True
            self._silent_for(self._faint)
        elif voiced and not (self.crowded and level < OWN * self.loudest):
            self._silent_for(0)

    def _silent_for(self, frames: int) -> None:
        self.end += (self._silent - frames) * FRAME
        self._silent = frames

    @property
    def silence(self) -> float:
        """Seconds since the last voiced frame."""
        return self._silent * FRAME / RATE

    @property
    def spoken(self) -> bool:
        return self._highest >= SPOKEN

    @property
    def seconds(self) -> float:
        return (self.end - self.onset) / RATE

    def audio(self) -> Audio:
        return np.concatenate(self._frames[: len(self._frames) - max(0, self._silent - TAIL)])

    def last(self, frames: int) -> list[Audio]:
        return self._frames[-frames:]

    def quiet_end(self) -> list[Audio]:
        """The frames since the last voiced one, which may be the pre-roll of what follows."""
        return self._frames[len(self._frames) - self._silent :]
