"""Trying whether this speaker's echo can be taken out of this microphone."""

import math
import threading
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from voicehost.audio.cancelling import Canceller
from voicehost.audio.clips import RATE, Audio
from voicehost.audio.devices.pair import Devices
from voicehost.audio.frames import Frame

SECONDS = 4  # of speech
_PATIENCE = 20  # seconds


def echo_removed(microphone: str | None, speaker: str | None, phrases: Sequence[Audio]) -> float | None:
    """In decibels, after saying these phrases for a while. None if it is too little, or a device fails."""
    frames: list[Frame] = []
    listening, over = threading.Event(), threading.Event()

    def keep(frame: Frame, _: bool) -> None:
        frames.append(frame)
        listening.set()

    def give_up(_: object) -> None:
        over.set()
        listening.set()

    with closing(Devices(microphone, speaker, keep, give_up)) as devices:
        devices.open_speaker()
        devices.open_microphone()
        listening.wait(_PATIENCE)
        devices.play(np.resize(np.concatenate(phrases), SECONDS * RATE), RATE)
        devices.mark(over.set)
        over.wait(_PATIENCE)
    canceller = Canceller()
    for frame in frames:
        if frame.played is not None:
            canceller.clean(frame.samples, frame.played)
    return -20 * math.log10(canceller.leak + 1e-3) if canceller.works else None
