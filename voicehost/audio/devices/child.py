"""The host's end of a device's process: starting it, watching it, and starting it again."""

import queue
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Protocol

from voicehost import children
from voicehost.audio.devices import wire
from voicehost.audio.devices.troubles import troubles
from voicehost.table.lines import Text

# Waits are counted in ticks, not read off a clock, so that a suspended host does not blame its devices.
_TICK = 0.25
OPEN_WITHIN = 10.0  # seconds; Bluetooth is slow, and so is a cold disk
STALLED_AFTER = 2.5  # seconds with no callback; a sound server's idle device can take two to start
RETRY_AFTER = (0.2, 1, 1, 1, 2, 2, 2, 3, 3, 5)  # seconds; the last repeats, and each try costs a new process
_BACKLOG = 250  # messages: five seconds of microphone


class Link:
    """One run of a device's process."""

    def __init__(self, job: str, kind: wire.Kind, name: str | None = None) -> None:
        self._process = children.start("voicehost.audio.devices.portaudio", job, kind, _argument(name))
        self._inbox: queue.Queue[wire.Message | None] = queue.Queue(_BACKLOG)
        threading.Thread(target=self._read, name=f"{kind} reader", daemon=True).start()

    def messages(self) -> Iterator[wire.Message]:
        """Until the process ends or falls silent."""
        patience, waited = OPEN_WITHIN, 0.0
        while waited < patience:
            try:
                message = self._inbox.get(timeout=_TICK)
            except queue.Empty:
                waited += _TICK
                continue
            if message is None:
                return
            yield message
            patience, waited = STALLED_AFTER, 0.0

    def send(self, message: wire.Message) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # it has ended, which `messages` reports
            wire.send(self._process.stdin, message)

    def end(self) -> None:
        self._process.kill()
        with suppress(subprocess.TimeoutExpired):  # stuck in a driver
            self._process.wait(1)

    def _read(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin, self._process.stdout:
            for message in wire.receive(self._process.stdout):
                self._keep(message)
        self._keep(None)

    def _keep(self, message: wire.Message | None) -> None:
        """When the host falls behind, the oldest sound is the one to lose."""
        if self._inbox.full():
            with suppress(queue.Empty):
                self._inbox.get_nowait()
        self._inbox.put_nowait(message)


def _argument(name: str | None) -> str:
    """A name from a settings file, as something that a command line can carry."""
    return (name or "").replace("\0", " ").encode(errors="replace").decode()[:300]


class Device(Protocol):
    def opened(self, link: Link, rate: int, channels: int) -> None: ...

    def receive(self, message: wire.Message) -> None: ...

    def closed(self) -> None:
        """After each attempt, whether or not it opened."""


class Keeper:
    """Keeps one device open, from a thread of its own. Each loss and each return is reported once."""

    def __init__(
        self,
        kind: wire.Kind,
        name: str | None,
        device: Device,
        on_lost: Callable[[Text], None],
        on_back: Callable[[], None],
    ) -> None:
        self._kind: wire.Kind = kind
        self._name = name
        self._device = device
        self._on_lost = on_lost
        self._on_back = on_back
        self._lock = threading.Lock()
        self._link: Link | None = None
        self._interrupted = threading.Event()  # the present attempt was ended on purpose
        self._closed = False
        self._failures = 0  # since it last worked
        self._reported_lost = False
        self._thread = threading.Thread(target=self._run, name=kind, daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def use(self, name: str | None) -> None:
        with self._lock:
            self._name = name
            self._interrupted.set()
            link = self._link
        if link:
            link.end()

    def close(self) -> None:
        self._closed = True
        self.use(None)
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(1)

    def _run(self) -> None:
        while not self._closed:
            trouble = self._attempt()
            if self._interrupted.is_set():
                self._device.closed()
                continue
            if not self._reported_lost:
                self._reported_lost = True
                self._on_lost(trouble)
            self._device.closed()
            self._interrupted.wait(RETRY_AFTER[min(self._failures, len(RETRY_AFTER) - 1)])
            self._failures += 1

    def _attempt(self) -> Text:
        """Hold the device for as long as it works, then say why it stopped."""
        with self._lock:
            if self._closed:
                self._interrupted.set()
                return ""
            self._interrupted.clear()
            try:
                link = self._link = Link("open", self._kind, self._name)
            except OSError as error:
                return troubles.no_process(troubles.term(self._kind), str(error.strerror))
        try:
            for message in link.messages():
                if self._interrupted.is_set():
                    break
                match message:
                    case wire.Failed(trouble):
                        return trouble
                    case wire.Opened(rate, channels):
                        self._device.opened(link, rate, channels)
                        self._failures = 0
                        if self._reported_lost:
                            self._reported_lost = False
                            self._on_back()
                    case _:
                        self._device.receive(message)
        finally:
            link.end()
        return troubles.device_stopped(troubles.term(self._kind))
