"""What the host and a device's process say to each other. Times are `time.monotonic`, which they share."""

import pickle
from collections.abc import Iterator
from typing import IO, Literal, NamedTuple

from voicehost.table.lines import Line

Kind = Literal["microphone", "speaker"]


class Listed(NamedTuple):
    names: list[str]  # the default first


class Opened(NamedTuple):
    rate: int
    channels: int


class Failed(NamedTuple):
    trouble: Line  # the cause and the remedy


class Captured(NamedTuple):
    samples: bytes  # interleaved float32
    ended: float  # when the last of them reached the microphone


class Sound(NamedTuple):
    number: int
    samples: bytes  # interleaved float32; none for a mark


class Hush(NamedTuple):
    """Drop every sound sent so far."""


class Played(NamedTuple):
    number: int  # this sound and all before it
    ended: float  # when its last sample leaves the speaker, a little in the future


class Duck(NamedTuple):
    gain: float  # for all that is played from now on


class Sounded(NamedTuple):
    """Each block, silent or not, or several silent ones."""

    samples: bytes  # interleaved float32
    began: float  # when the first of them leaves the speaker


Message = Listed | Opened | Failed | Captured | Sound | Hush | Duck | Played | Sounded


def send(pipe: IO[bytes], message: Message) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    """Until the other end closes, or dies in mid-message."""
    while True:
        try:
            message = pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
        yield message
