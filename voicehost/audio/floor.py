"""The floor: who may speak. Counted in samples, so that it keeps step with the microphone."""

from typing import Generic, TypeVar

from voicehost.audio.clips import RATE

TAIL = 0.16  # seconds for which the room still rings after the host's last sound

Ask = TypeVar("Ask")


class Floor(Generic[Ask]):
    """One thread gives the floor and takes it; another asks, frame by frame, whose it is."""

    def __init__(self) -> None:
        self.ask: Ask | None = None  # what the table may answer; None while the host has more to say
        self.over: Ask | None = None  # what it may answer over the host, if the echo is being cancelled
        self.shared = False  # with a headset, the table may speak over the host
        self._ringing = 0

    def for_frame(self, samples: int, host_sounding: bool) -> Ask | None:
        """The ask that this frame may answer, or None if the host's own voice could be in it."""
        ringing = host_sounding or self._ringing > 0
        self._ringing = round(TAIL * RATE) if host_sounding else self._ringing - samples
        return None if ringing and not self.shared else self.ask
