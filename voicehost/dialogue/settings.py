"""The table's lasting preferences."""

from dataclasses import dataclass

SLOWEST, FASTEST = 100, 450  # words a minute
QUIETEST, LOUDEST = 10, 100  # per cent
LONGEST_RACE = 120  # seconds of quiet
RANGES = {"speed": (SLOWEST, FASTEST), "volume": (QUIETEST, LOUDEST), "race_seconds": (0, LONGEST_RACE)}
VOICES = ("piper", "system")


@dataclass(frozen=True)
class Settings:
    speed: int = 190
    volume: int = 80
    brief: bool = False
    voice: str = ""  # empty for the best one there is
    race_seconds: int = 8  # of quiet, before the race for the reason closes; 0 for never
    voice_prints: bool = True
    barge_in: bool = False
    quiet: bool = False
    microphone: str = ""
    speaker: str = ""
    sound_checked: bool = False
    talk_over: bool = True
