"""All that the loop is given to hear and speak with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicehost.audio.clips import Audio
from voicehost.audio.devices.troubles import Change
from voicehost.audio.frames import Frame
from voicehost.speech.voices.voice import Voice
from voicehost.stage.endpointer import Endpointer
from voicehost.table.lines import Text

Tell = Callable[[Text], None]  # has the table told of something, from any thread


class Speaker(Protocol):
    volume: float

    def open_speaker(self) -> None: ...
    def play(self, audio: Audio, rate: int, holds_floor: bool = True) -> None: ...
    def mark(self, callback: Callable[[], None]) -> None: ...
    def hush(self) -> None: ...


class Room(Speaker, Protocol):
    """The speaker and the microphone. `Devices` is the real one, and says what each method does."""

    @property
    def trouble(self) -> Text: ...
    def duck(self, gain: float) -> None: ...
    def open_microphone(self) -> None: ...
    def use_microphone(self, name: str | None) -> None: ...
    def search(self, on_found: Callable[[str | None], None], on_trouble: Tell) -> None: ...
    def close(self) -> None: ...


class Prints(Protocol):
    def identify(self, audio: Audio, among: Sequence[str]) -> str | None: ...
    def turns(self, audio: Audio) -> list[slice]: ...
    def part_of(self, name: str, audio: Audio) -> slice | None: ...
    def learn(self, name: str, audio: Audio) -> None: ...
    def rename(self, old: str, new: str) -> None: ...
    def save(self) -> None: ...


@dataclass(frozen=True)
class Parts:
    """Each is opened when, and on the thread where, the loop wants it."""

    room: Callable[[Callable[[Frame, bool], None], Callable[[Change], None]], Room]
    voice: Callable[[str, Tell], Voice]
    endpointer: Callable[[], Endpointer]  # raises BadInput without a model
    prints: Callable[[], Prints | None]
    warm: Callable[[], None] = lambda: None  # loads the rest, once the host can hear
