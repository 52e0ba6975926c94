"""The host's side of the speaker: what is queued, when it has been heard, and when the host is sounding."""

import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

from voicehost.audio.devices import wire
from voicehost.audio.devices.child import Link
from voicehost.audio.devices.tape import Tape

_REMEMBERED = 30.0  # seconds for which a finished sound is kept, for microphone frames that are read late


@dataclass(frozen=True)
class _Clip:
    number: int
    audio: NDArray[np.float32]
    rate: int


@dataclass
class _Span:
    """When a sound that holds the floor may be in the air: from its earliest start to its reported end."""

    number: int
    start: float
    end: float = math.inf


_Outbox = queue.SimpleQueue[_Clip | wire.Hush | wire.Duck | None]


class Speaker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._outbox: _Outbox | None = None  # None while there is no speaker
        self._number = 0
        self._busy_until = 0.0  # the earliest that all that is queued could end
        self._spans: deque[_Span] = deque()
        self._marks: deque[tuple[int, Callable[[], None]]] = deque()
        self._due: queue.SimpleQueue[tuple[float, Callable[[], None]]] = queue.SimpleQueue()
        self._calling = False
        self.tape: Tape | None = None
        self._channels = 1

    def expect(self) -> None:
        """Keep what is played from now on for a speaker that is about to open."""
        with self._lock:
            self._outbox = self._outbox or queue.SimpleQueue()

    def play(self, audio: NDArray[np.float32], rate: int, holds_floor: bool) -> None:
        with self._lock:
            if self._outbox is None or not len(audio):
                return
            self._number += 1
            now = time.monotonic()
            start = max(now, self._busy_until)
            self._busy_until = start + len(audio) / rate
            while self._spans and self._spans[0].end < now - _REMEMBERED:
                self._spans.popleft()
            if holds_floor:
                self._spans.append(_Span(self._number, start))
            self._outbox.put(_Clip(self._number, audio, rate))

    def mark(self, callback: Callable[[], None]) -> None:
        with self._lock:
            if self._outbox is None:
                self._call_at(0, callback)
                return
            self._number += 1
            self._marks.append((self._number, callback))
            self._outbox.put(_Clip(self._number, np.zeros(0, np.float32), 1))

    def hush(self) -> None:
        with self._lock:
            self._busy_until = 0
            if self._outbox is not None:
                self._outbox.put(wire.Hush())

    def duck(self, gain: float) -> None:
        with self._lock:
            if self._outbox is not None:
                self._outbox.put(wire.Duck(gain))

    def sounding(self, start: float, end: float) -> bool:
        with self._lock:
            return any(max(span.start, start) < min(span.end, end) for span in self._spans)

    def opened(self, link: Link, rate: int, channels: int) -> None:
        self.expect()
        self.tape, self._channels = Tape(rate), channels
        feed = (self._outbox, link, rate, channels)
        threading.Thread(target=_feed, args=feed, name="speaker feed", daemon=True).start()

    def receive(self, message: wire.Message) -> None:
        if isinstance(message, wire.Played):
            with self._lock:
                self._finish(message.number, message.ended)
        elif isinstance(message, wire.Sounded) and self.tape:
            first_channel = np.frombuffer(message.samples, np.float32)[:: self._channels]
            self.tape.write(first_channel.copy(), message.began)

    def closed(self) -> None:
        with self._lock:
            if self._outbox is not None:
                self._outbox.put(None)
            self._outbox = self.tape = None
            self._busy_until = 0
            self._finish(self._number, time.monotonic())

    def _finish(self, number: int, ended: float) -> None:
        for span in self._spans:
            if span.number <= number:
                span.end = min(span.end, ended)
        while self._marks and self._marks[0][0] <= number:
            self._call_at(ended, self._marks.popleft()[1])

    def _call_at(self, when: float, callback: Callable[[], None]) -> None:
        self._due.put((when, callback))
        if not self._calling:
            self._calling = True
            threading.Thread(target=self._call, name="speaker marks", daemon=True).start()

    def _call(self) -> None:
        """In order, outside the lock, and never on the caller's own thread."""
        while True:
            with self._lock:
                if self._due.empty():
                    self._calling = False
                    return
            when, callback = self._due.get()
            time.sleep(max(0, when - time.monotonic()))
            callback()


def _feed(outbox: _Outbox, link: Link, rate: int, channels: int) -> None:
    """A pipe can block, so this has a thread of its own."""
    while (order := outbox.get()) is not None:
        if isinstance(order, wire.Hush | wire.Duck):
            link.send(order)
            continue
        audio = soxr.resample(order.audio, order.rate, rate) if len(order.audio) else order.audio
        link.send(wire.Sound(order.number, np.repeat(audio.clip(-1, 1), channels).tobytes()))
