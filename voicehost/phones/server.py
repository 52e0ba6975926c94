"""The pads' server, as the host's loop sees it. It runs on a thread of its own."""

import asyncio
import contextlib
import socket
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from voicehost.dialogue.cues import Whisper
from voicehost.dialogue.events import PadEvent
from voicehost.dialogue.scene import Scene
from voicehost.locales.loading import Locale
from voicehost.phones import address
from voicehost.phones.door import Door, Doorstep
from voicehost.phones.pacing import Pacer
from voicehost.phones.room import Room, Update
from voicehost.phones.seats import Seats

_FAREWELL_SECONDS = 0.1  # for the last scene, with the winner in it, to go out
_STOP_SECONDS = 2.0


class Pads:
    """`host` None is the local network. `port` None is a short one if free, and 0 is any free one.

    `post` is called on the server's thread. The attributes are set by `start`; the other methods may
    be called from any thread, and do nothing unless the server is running.
    """

    address: str
    display_address: str  # with the code, so that it opens at a click
    code: str
    invitation: str
    qr_text: str
    _room: Room
    _pacer: Pacer

    def __init__(
        self, home: Path, locale: Locale, host: str | None, port: int | None, post: Callable[[PadEvent], None]
    ) -> None:
        self._home, self._locale = home, locale
        self._host, self._port, self._post = host, port, post
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None
        self._stopping = asyncio.Event()

    def start(self) -> None:
        """Return once the server listens, or raise BadInput."""
        seats = Seats(self._home / "pads.json")
        name = address.public_name(self._host, self._locale)
        listener = address.listen(
            self._host or name, address.ports_to_try(self._port, seats.port), self._locale
        )
        seats.port = listener.getsockname()[1]
        seats.save()

        place = address.authority(name, seats.port)
        self.address, self.code = f"http://{place}", seats.code
        self.display_address = f"{self.address}/display#{self.code}"
        self.invitation = address.invitation(name, seats.port, self.code, self._locale)
        url = f"{self.address}/#{self.code}"
        self.qr_text = address.qr_text(url)
        welcome: Update = {"address": place, "code": self.code, "qr": address.qr_rows(url)}
        self._room = Room(seats, welcome, self._locale, self._tell_host)

        loop = asyncio.new_event_loop()
        self._pacer = Pacer(loop.call_later)
        arguments = (loop, Door(self._room, name, self._locale), listener)
        thread = threading.Thread(target=self._run, args=arguments, name="pads", daemon=True)
        self._running = loop, thread
        thread.start()

    def stop(self) -> None:
        if self._running:
            thread = self._running[1]
            self.catch_up()
            self._soon(self._stopping.set)
            self._running = None
            thread.join(_STOP_SECONDS)

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        """The display's scene, and each human player's own by name."""
        own = dict(seats)
        self._soon(lambda: self._room.show(table, own))

    def rename(self, old: str, new: str) -> None:
        self._soon(lambda: self._room.rename(old, new))

    def caption(self, speaker: str, text: str) -> None:
        """`speaker` is "host", a player's name, or empty."""
        self._soon(lambda: self._room.caption(speaker, text))

    def whisper(self, whisper: Whisper) -> None:
        self._soon(lambda: self._room.whisper(whisper))

    def farewell(self) -> None:
        """The host is ending on purpose, so the pages need not say that they have lost it."""
        self._soon(lambda: self._room.farewell())

    def listening(self, on: bool) -> None:
        self._soon(lambda: self._room.listening(on))

    def linger(self, seconds: float) -> None:
        """What comes next reaches the screens so much later. The caller is not held up."""
        self._soon(seconds)

    def catch_up(self) -> None:
        """Cut short all lingering."""
        self._on_thread(lambda: self._pacer.catch_up())

    def _soon(self, work: Callable[[], None] | float) -> None:
        self._on_thread(lambda: self._pacer.add(work))

    def _on_thread(self, work: Callable[[], None]) -> None:
        if running := self._running:
            with contextlib.suppress(RuntimeError):  # the loop has just closed
                running[0].call_soon_threadsafe(work)

    def _tell_host(self, event: PadEvent) -> None:
        if not self._stopping.is_set():  # phones dropped by our own stopping are no news
            self._post(event)

    def _run(self, loop: asyncio.AbstractEventLoop, door: Door, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._serve(door, listener))

    async def _serve(self, door: Door, listener: socket.socket) -> None:
        runner = door.runner()
        await runner.setup()
        handlers = runner.server
        assert handlers is not None
        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: Doorstep(door, handlers), sock=listener)
        await self._stopping.wait()
        await asyncio.sleep(_FAREWELL_SECONDS)
        server.close()
        door.shut()
        await runner.cleanup()
