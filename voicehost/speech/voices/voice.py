"""What a voice is."""

from typing import Protocol

from voicehost.audio.clips import Audio

SLOWEST, FASTEST = 100, 500  # words a minute; anything beyond is held to these


class VoiceFailed(Exception):
    """This sentence could not be spoken. The next one may be."""


class Voice(Protocol):
    @property
    def name(self) -> str: ...

    def speak(self, text: str, wpm: int) -> tuple[Audio, int]:
        """One sentence and its sample rate, with no silence at either end; empty if there is nothing to say.

        It blocks, and is for one thread at a time.
        """

    def close(self) -> None: ...
