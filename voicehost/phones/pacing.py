"""With no voice to set the pace, the screens are given time to be read while the host goes on."""

import asyncio
from collections import deque
from collections.abc import Callable


class Pacer:
    """Does work in order, with pauses. It lives on the server's thread."""

    def __init__(self, after: Callable[[float, Callable[[], None]], asyncio.Handle]) -> None:
        self._after = after
        self._queue: deque[Callable[[], None] | float] = deque()
        self._pause: asyncio.Handle | None = None

    def add(self, work_or_seconds: Callable[[], None] | float) -> None:
        self._queue.append(work_or_seconds)
        if not self._pause:
            self._go_on()

    def catch_up(self) -> None:
        if self._pause:
            self._pause.cancel()
        self._queue = deque(each for each in self._queue if callable(each))
        self._go_on()

    def _go_on(self) -> None:
        self._pause = None
        while self._queue and not self._pause:
            if callable(each := self._queue.popleft()):
                each()
            else:
                self._pause = self._after(each, self._go_on)
