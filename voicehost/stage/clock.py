"""The loop's time and its threads: real in play, and virtual in a replay."""

import contextlib
import heapq
import itertools
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import ParamSpec

HEARTBEAT = 0.25  # seconds; a wait with no end can sleep through Ctrl-C, if another thread takes the signal
_ROUNDING = 1e-6  # seconds

Work = Callable[[], object]
Worker = Callable[[Work], object]  # does each piece in turn
_P = ParamSpec("_P")


class Clock:
    """Does work on the thread that runs it: first what has been posted, and then what is due."""

    def __init__(self) -> None:
        self._posted: queue.SimpleQueue[Work] = queue.SimpleQueue()
        self._due: list[tuple[float, int, Work]] = []
        self._count = itertools.count()

    def now(self) -> float:
        return time.monotonic()

    @property
    def idle(self) -> bool:
        return self._posted.empty()

    def soon(self, work: Callable[_P, object], *arguments: _P.args, **named: _P.kwargs) -> None:
        """From any thread, as is `after`."""
        self._posted.put(partial(work, *arguments, **named))

    def after(self, seconds: float, work: Work) -> None:
        self.soon(heapq.heappush, self._due, (self.now() + seconds, next(self._count), work))

    def worker(self, name: str, backlog: int = 0) -> Worker:
        """A thread of its own. With a backlog, work beyond it is dropped."""
        waiting: queue.Queue[Work] = queue.Queue(backlog)

        def serve() -> None:
            while True:
                waiting.get()()

        def take(work: Work) -> None:
            with contextlib.suppress(queue.Full):
                waiting.put_nowait(work)

        threading.Thread(target=serve, name=name, daemon=True).start()
        return take

    def aside(self, name: str, work: Work) -> None:
        threading.Thread(target=work, name=name, daemon=True).start()

    def run(self, finished: Callable[[], bool]) -> None:
        while not finished():
            left = self._due[0][0] - self.now() if self._due else HEARTBEAT
            try:
                work = self._posted.get(timeout=max(0, min(HEARTBEAT, left)))
            except queue.Empty:
                if left > 0:
                    continue
                work = heapq.heappop(self._due)[2]
            work()


class VirtualClock(Clock):
    """Time passes only when it is told to, and work takes none. There are no threads."""

    _now = 0.0

    def now(self) -> float:
        return self._now

    def worker(self, name: str, backlog: int = 0) -> Worker:
        return lambda work: work()

    def aside(self, name: str, work: Work) -> None:
        work()

    def settle(self) -> None:
        while not self.idle:
            self._posted.get()()

    def advance(self, seconds: float) -> None:
        end = self._now + seconds
        self.settle()
        while self._due and self._due[0][0] <= end + _ROUNDING:
            self._now, _, work = heapq.heappop(self._due)
            work()
            self.settle()
        self._now = end
