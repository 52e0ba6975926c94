"""A spoken game, as a test or a benchmark drives it."""

from abc import ABC, abstractmethod
from typing import Any

from voicehost.audio.clips import Audio

PATIENCE = 90  # seconds, for anything that must happen

Event = dict[str, Any]


class Driven(ABC):
    events: list[Event]  # those that have been waited for, or past

    @property
    @abstractmethod
    def screen(self) -> str: ...

    @abstractmethod
    def wait_for(self, *kinds: str, seconds: float = PATIENCE) -> Event | None:
        """The next event of one of these kinds, or None if none comes in time."""

    @abstractmethod
    def speak(self, audio: Audio) -> None:
        """Into the microphone, returning when it has been said."""

    @abstractmethod
    def type(self, line: str) -> None: ...

    def next_ask(self) -> Event:
        """The next `ask`, or the `end`."""
        if event := self.wait_for("ask", "end"):
            return event
        raise TimeoutError(f"the host asked nothing:\n{self.screen[-3000:]}")

    def last(self, kind: str) -> Event:
        return next(event for event in reversed(self.events) if event["event"] == kind)
