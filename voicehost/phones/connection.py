"""One page's WebSocket, from its join message to its last heartbeat."""

import asyncio
import contextlib
import json
from collections.abc import Callable

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from voicehost.phones import limits, messages
from voicehost.phones.room import Room, Update, Visitor

_CLOSING_SECONDS = 1.0  # a sleeping phone never answers a close


async def converse(request: web.Request, room: Room, joined: Callable[[], None]) -> web.WebSocketResponse:
    # Without autoping every frame reaches `_next`, and so counts against the allowance.
    socket = web.WebSocketResponse(
        timeout=_CLOSING_SECONDS, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES
    )
    await socket.prepare(request)
    with contextlib.suppress(ConnectionError, TimeoutError):
        join = await _next(socket)
        if isinstance(join, messages.Join):
            stirred = asyncio.Event()
            visitor = room.enter(join, request.remote or "", stirred.set)
            if isinstance(visitor, Visitor):
                joined()
                await _attend(socket, room, visitor, stirred)
            else:
                await socket.send_str(_encode({"type": "refused", "why": visitor}))
        await socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
    return socket


async def _attend(
    socket: web.WebSocketResponse, room: Room, visitor: Visitor, stirred: asyncio.Event
) -> None:
    allowance = limits.Allowance(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)
    sending = [asyncio.create_task(_send(socket, room, visitor, stirred)), asyncio.create_task(_ping(socket))]
    try:
        while (message := await _next(socket)) and allowance.spend():
            room.receive(visitor, message)
    finally:
        room.exit(visitor)
        for task in sending:
            task.cancel()


async def _next(socket: web.WebSocketResponse) -> messages.Message | None:
    """None ends the link: the page has closed it, or sent what no page of ours sends."""
    frame = await socket.receive(limits.SILENCE_SECONDS)
    if frame.type in (WSMsgType.PING, WSMsgType.PONG):
        if frame.type is WSMsgType.PING:
            await socket.pong(frame.data)
        return messages.Pong()
    return messages.read(frame.data) if frame.type is WSMsgType.TEXT else None


async def _send(socket: web.WebSocketResponse, room: Room, visitor: Visitor, stirred: asyncio.Event) -> None:
    """Send what has changed. A slow phone skips to the newest state, so nothing queues up for it."""
    sent: dict[object, Update] = {}
    with contextlib.suppress(ConnectionError):
        while await stirred.wait():
            stirred.clear()
            if visitor.replaced:
                await socket.send_str(_encode({"type": "refused", "why": "replaced"}))
                return
            while visitor.notes:
                await socket.send_str(_encode(visitor.notes.pop(0)))
            for update in room.updates(visitor):
                if sent.get(update["type"]) != update:
                    sent[update["type"]] = update
                    await socket.send_str(_encode(update))


async def _ping(socket: web.WebSocketResponse) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            await asyncio.sleep(limits.PING_SECONDS)
            await socket.send_str(_encode({"type": "ping"}))


def _encode(update: Update) -> str:
    return json.dumps(msgspec.to_builtins(update))  # escapes even a lone surrogate in somebody's name
