"""The microphone's sound, as the ears take it."""

from dataclasses import dataclass

from voicehost.audio.clips import RATE, Audio


@dataclass(frozen=True, eq=False)
class Frame:
    """Its time tells what the speaker was playing meanwhile, which is what a filter for the echo would need."""

    samples: Audio
    ended: float  # when the last of them was in the air

    @property
    def began(self) -> float:
        return self.ended - len(self.samples) / RATE
