"""All that has been said lately: the last few lines for the display, and a history for the phones."""

from collections import deque
from dataclasses import dataclass, replace

from voicehost.phones import limits


@dataclass(frozen=True)
class Caption:
    number: int
    speaker: str
    text: str

    def cut(self, characters: int) -> "Caption":
        return replace(self, text=self.text[:characters] + "…") if len(self.text) > characters else self


class Captions:
    def __init__(self) -> None:
        self._kept: deque[Caption] = deque(maxlen=limits.HISTORY)
        self.count = 0

    def add(self, speaker: str, text: str) -> None:
        self.count += 1
        self._kept.append(Caption(self.count, speaker, text).cut(limits.HISTORY_CHARACTERS))

    def since(self, number: int) -> list[Caption]:
        return [each for each in self._kept if each.number > number]

    def latest(self) -> list[Caption]:
        return [each.cut(limits.CAPTION_CHARACTERS) for each in self.since(self.count - limits.CAPTIONS)]
