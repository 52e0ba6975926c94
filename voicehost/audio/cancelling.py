"""Taking the host's own voice out of the microphone's frames, and knowing how well that is going."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicehost.audio import lag, likeness
from voicehost.audio.activity import FRAME, speech_level
from voicehost.audio.clips import Audio
from voicehost.audio.echo import PARTS, Filter

MOST_LEAK = 0.4  # of the echo's level, that may be left if the table is to be heard over it
_MEMORY = 192  # frames, 6 s, from which the lag is measured and a new filter learns
_REVIEWS = (32, 64, 112, 192)  # frames of the host's sound after which that is done
_LATER_REVIEWS, _HURRIED_REVIEWS = 128, 24  # and then between reviews, while all is well and while not
_LEAD = 64  # samples of the response that come before its peak
_MOVED = 48  # samples; a lag that has changed by this much has jumped
_RINGING = lag.LONGEST // FRAME + PARTS  # frames for which a sound may come back
_DYING = 0.7  # of the echo's level, that may still leak in the next frame
_FORGETTING = 0.96  # the same, of its loudest moment
_LEAST_LEAK = (
    0.045  # of that moment. Anything fainter may be a scrap of the host's voice, however good the filter
)
_JUDGED, _FEWEST_JUDGED = 96, 16  # loud frames, on which the leak is measured
_USUAL = 0.7  # the share of them that leak no more than the measure
_ALIKE, _ALIKE_AT_ONCE = (
    0.5,
    0.8,
)  # the correlation from which two sounds are one: over a few frames, and in one
_MARGIN = lag.LONGEST + 2 * FRAME


@dataclass(frozen=True, eq=False)
class Cleaned:
    samples: Audio
    leak: float | None = 0  # about the level of what is left of the host's voice; None if there is no telling


class _Path:
    """One account of the echo: its lag, its filter, and how much gets past them."""

    def __init__(self, found: lag.Lag, heard: Audio, played: Audio) -> None:
        """It learns from the sound that the lag was found in."""
        self.lag, self.drift = found.samples - found.drift * len(heard), found.drift
        self._filter = Filter(float(heard @ heard / (played @ played)))
        self._leaks: deque[float] = deque(maxlen=_JUDGED)
        self._echo = self._loudest = 0.0
        self._products = np.zeros(3)
        self._rested = 0
        for end in range(FRAME, len(heard) + 1, FRAME):
            so_far = played[: len(played) - len(heard) + end]
            if so_far[-_RINGING * FRAME :].any():
                self.cancel(heard[end - FRAME : end], so_far)
            else:
                self.rest()

    @property
    def leak(self) -> float:
        """The share of the echo's level that is usually left."""
        known = len(self._leaks) >= _FEWEST_JUDGED
        return sorted(self._leaks)[int(_USUAL * len(self._leaks))] if known else 1

    @property
    def lately(self) -> float:
        return float(np.median(list(self._leaks)[-_FEWEST_JUDGED:] or 1))

    def rest(self) -> None:
        self.lag, self._echo, self._rested = self.lag + self.drift * FRAME, 0, self._rested + 1

    def cancel(self, heard: Audio, played: Audio) -> Cleaned:
        if self._rested:
            self._filter.age(self._rested)
        self.lag, self._rested = self.lag + self.drift * FRAME, 0
        back = min(max(self.lag - _LEAD, lag.REACH), lag.LONGEST)
        left = self._filter.cancel(heard, lag.delayed(played, len(played) - back, FRAME))
        echo = speech_level(heard - left)
        self._echo, self._loudest = max(echo, _DYING * self._echo), max(echo, _FORGETTING * self._loudest)
        if echo > self._loudest / 4:
            self._leaks.append(speech_level(left) / self._echo)
        if (leak := self.leak) > MOST_LEAK:
            return Cleaned(left, None)
        own = speech_level(left) if self._resembles(left, heard - left) else 0
        return Cleaned(left, max(leak * self._echo, _LEAST_LEAK * self._loudest, own))

    def _resembles(self, left: Audio, echo: Audio) -> bool:
        """What is left is like the echo when the filter is suddenly wrong, as when the volume is turned."""
        now = np.array([left @ echo, left @ left, echo @ echo])
        self._products = _DYING * self._products + now
        trials = (self._products, _ALIKE), (now, _ALIKE_AT_ONCE)
        return any(both**2 > least**2 * of_left * of_echo for (both, of_left, of_echo), least in trials)


class _Memory:
    """The latest samples, in a row. They are moved back only now and then."""

    def __init__(self, size: int) -> None:
        self._size = self._end = size
        self._samples = np.zeros(2 * size, np.float32)

    def add(self, frame: Audio) -> Audio:
        if self._end + len(frame) > len(self._samples):
            self._samples[: self._size] = self._samples[self._end - self._size : self._end]
            self._end = self._size
        self._end += len(frame)
        self._samples[self._end - len(frame) : self._end] = frame
        return self._samples[self._end - self._size : self._end]


class Canceller:
    def __init__(self) -> None:
        self._memories = _Memory(_MEMORY * FRAME), _Memory(_MEMORY * FRAME + _MARGIN)
        self._heard, self._played = (memory.add(np.zeros(0, np.float32)) for memory in self._memories)
        self._path: _Path | None = None
        self._silent = _RINGING  # frames since the speaker's last sound
        self._sounded = self._reviewed = 0  # frames of sound in all, now and at the last review

    @property
    def leak(self) -> float:
        """The share of the echo's level that is left."""
        return self._path.leak if self._path else 1

    @property
    def works(self) -> bool:
        return self.leak <= MOST_LEAK

    def is_own(self, sound: Audio) -> bool:
        """Whether what has just been heard was the host after all."""
        return likeness.likeness(sound, self._played) >= likeness.SAME

    def clean(self, heard: Audio, played: Audio) -> Cleaned:
        """Both are the next frame. What is played must not come later than its echo."""
        self._heard, self._played = map(_Memory.add, self._memories, (heard, played))
        self._silent = 0 if played.any() else self._silent + 1
        if self._silent >= _RINGING:
            if self._path:
                self._path.rest()
            return Cleaned(heard)
        cleaned = self._path.cancel(heard, self._played) if self._path else Cleaned(heard, None)
        self._sounded += not self._silent
        if self._is_due():
            self._review()
        return cleaned

    def _is_due(self) -> bool:
        since = self._sounded - self._reviewed
        if self._sounded <= _REVIEWS[-1]:
            return since > 0 and self._sounded in _REVIEWS
        ailing = self._path and self._path.lately > MOST_LEAK and self._path.leak < 1
        return since >= (_HURRIED_REVIEWS if ailing else _LATER_REVIEWS)

    def _review(self) -> None:
        """Measure the lag again. A new filter takes over if it would have done better."""
        self._reviewed, path = self._sounded, self._path
        found = lag.measure(self._heard, self._played[_MARGIN - lag.LONGEST :])
        if found is None:
            return
        young = path is None or self._sounded <= _REVIEWS[-1]
        if path and not young:
            sounding = float(self._played[_MARGIN:].reshape(-1, FRAME).any(axis=1).mean())
            jumped = abs(found.samples - path.lag) > _MOVED
            if not jumped and path.lately <= MOST_LEAK:
                path.drift += sounding**3 / 2 * (found.drift - path.drift)
                return
            found = lag.Lag(found.samples, path.drift if path.leak <= MOST_LEAK or jumped else found.drift)
        rival = _Path(found, self._heard, self._played)
        if path is None or young or rival.lately < path.lately:
            self._path = rival
