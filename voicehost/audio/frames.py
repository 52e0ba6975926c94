"""The microphone's sound, as the ears take it."""

from dataclasses import dataclass

from voicehost.audio.clips import RATE, Audio


@dataclass(frozen=True, eq=False)
class Frame:
    samples: Audio
    ended: float  # when the last of them was in the air
    played: Audio | None = None  # by the speaker meanwhile, if that is known

    @property
    def began(self) -> float:
        return self.ended - len(self.samples) / RATE
