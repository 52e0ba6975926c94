"""What the server lets in: how many connections, for which host and origin, and to which files."""

import asyncio
import logging
from collections.abc import Callable
from typing import cast

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from voicehost.locales.loading import Locale
from voicehost.phones import limits, site
from voicehost.phones.address import authority
from voicehost.phones.connection import converse
from voicehost.phones.room import Room

# Older Safari does not count a WebSocket as 'self', and a policy can't name an IPv6 address: hence both.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

# aiohttp logs a traceback for each malformed request, which anyone nearby could send to the terminal.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class Door:
    def __init__(self, room: Room, name: str, locale: Locale) -> None:
        self._room, self._name = room, name
        self._files, self._words = site.files(locale.pages["pages"]), locale.pages["server"]
        self._connections: dict[asyncio.Transport, str] = {}
        self._deadlines: dict[asyncio.BaseTransport | None, asyncio.TimerHandle] = {}

    def runner(self) -> web.AppRunner:
        app = web.Application(middlewares=[self._check_host], client_max_size=limits.MESSAGE_BYTES)
        app.router.add_get("/link", self._link)
        for path in self._files:
            app.router.add_get(path, self._file)
        return web.AppRunner(app, access_log=None, logger=_LOG, shutdown_timeout=0.5, auto_decompress=False)

    def admit(self, transport: asyncio.Transport) -> bool:
        """Count a new connection, and give it a while to fetch its file or to join."""
        self._connections = {t: peer for t, peer in self._connections.items() if not t.is_closing()}
        address = (transport.get_extra_info("peername") or ("",))[0]
        neighbours = sum(peer == address for peer in self._connections.values())
        if len(self._connections) >= limits.CONNECTIONS or neighbours >= limits.CONNECTIONS_AN_ADDRESS:
            return False
        self._connections[transport] = address
        loop = asyncio.get_running_loop()
        self._deadlines[transport] = loop.call_later(limits.JOIN_SECONDS, self._expire, transport)
        return True

    def shut(self) -> None:
        for transport in self._connections:
            transport.abort()

    def _expire(self, transport: asyncio.Transport) -> None:
        del self._deadlines[transport]
        transport.abort()

    @web.middleware
    async def _check_host(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A site that points its own name at this machine would otherwise count as the same origin."""
        ip, port = request.get_extra_info("sockname", ("", 0))[:2]
        names = [self._name, ip, *(["localhost"] if ip in ("127.0.0.1", "::1") else [])]
        if request.headers.get(hdrs.HOST, "").lower() not in [authority(name, port) for name in names]:
            raise web.HTTPForbidden(text=self._words["wrong-address"])
        origin = request.headers.get(hdrs.ORIGIN)
        if (origin or request.path == "/link") and origin != f"http://{request.host}":
            raise web.HTTPForbidden(text=self._words["wrong-origin"])
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        content, kind = self._files[request.path]
        headers = {**_HEADERS, "Content-Security-Policy": _POLICY.format(host=request.host)}
        response = web.Response(text=content, content_type=kind, charset="utf-8", headers=headers)
        response.force_close()  # so that the deadline never cuts a second request short
        return response

    async def _link(self, request: web.Request) -> web.WebSocketResponse:
        def joined() -> None:
            if deadline := self._deadlines.pop(request.transport, None):
                deadline.cancel()

        transport = request.transport
        try:
            return await converse(request, self._room, joined)
        finally:
            if transport and transport.get_write_buffer_size():  # it has stopped reading, and would linger
                transport.abort()


class Doorstep(asyncio.Protocol):
    """aiohttp has no limit on connections, so each is counted before it is handed over."""

    def __init__(self, door: Door, server: Callable[[], asyncio.Protocol]) -> None:
        self._door, self._server = door, server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        connection = cast(asyncio.Transport, transport)
        if not self._door.admit(connection):
            connection.abort()
            return
        handler = self._server()
        connection.set_protocol(handler)
        handler.connection_made(connection)
