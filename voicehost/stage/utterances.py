"""What is found in the microphone's frames. It needs no sound library, so that typed transcripts need none."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from voicehost.language.deciding import Hearing

if TYPE_CHECKING:
    from voicehost.audio.clips import Audio


@dataclass(frozen=True)
class Began:
    onset: int  # samples since the first frame


@dataclass(frozen=True, eq=False)
class Utterance:
    onset: int
    end: int
    audio: "Audio"
    hearing: Hearing
    clipped: bool  # speech was already under way as the floor opened
    ms: float  # computing time from the end of speech to the decision
