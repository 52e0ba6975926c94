"""Keeping the machine, and if need be its screen, awake while nobody touches it."""

import contextlib
import queue
import sys
import threading
from typing import Literal

_Mode = Literal["running", "presenting"]


class Awake:
    """No method waits for the system. Where it offers no way, nothing happens."""

    def __init__(self) -> None:
        self._held: set[_Mode] = set()
        self._wanted: queue.SimpleQueue[_Mode | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._keep, name="awake", daemon=True)
        self._asking = threading.Lock()

    def hold_machine(self) -> None:
        self._hold("running")
        if sys.platform == "win32":  # with Modern Standby, a laptop sleeps once its screen goes off
            self._hold("presenting")

    def hold_screen(self) -> None:
        self._hold("running")  # on Linux, holding off the screen saver does not always hold off sleep
        self._hold("presenting")

    def release(self) -> None:
        self._wanted.put(None)
        if self._thread.is_alive():
            self._thread.join(1)

    def _hold(self, mode: _Mode) -> None:
        with self._asking:
            if not self._held:
                self._thread.start()
            if mode not in self._held:
                self._held.add(mode)
                self._wanted.put(mode)

    def _keep(self) -> None:
        """wakepy wants a mode left by the thread that entered it."""
        from wakepy import keep

        with contextlib.ExitStack() as modes:
            while mode := self._wanted.get():
                modes.enter_context(getattr(keep, mode)(on_fail="pass"))
