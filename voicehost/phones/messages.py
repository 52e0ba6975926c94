"""What a page may send: one JSON object a message, named by its `type`."""

from typing import Annotated, Literal

import msgspec

_Text = Annotated[str, msgspec.Meta(max_length=200)]
_Place = Annotated[int, msgspec.Meta(ge=0, le=3)]


class _Message(msgspec.Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(_Message, frozen=True):
    """Always first. A seat's token does instead of the code."""

    page: Literal["pad", "display"]
    code: _Text = ""
    token: _Text = ""


class Sit(_Message, frozen=True):
    name: _Text


class Arrive(_Message, frozen=True):
    """A new player's name."""

    name: _Text


class Say(_Message, frozen=True):
    """It names no player: it is the seat's own."""

    line: _Text
    moment: _Text
    reply: bool = False


class Type(_Message, frozen=True):
    """A line is being written."""


class Leave(_Message, frozen=True):
    """The player will answer aloud from now on."""


class Tap(_Message, frozen=True):
    ticket: _Text
    choice: Annotated[tuple[_Place, ...], msgspec.Meta(max_length=3)]


class Buzz(_Message, frozen=True):
    ticket: _Text


class Pong(_Message, frozen=True):
    """Sent by the page's script: a browser answers WebSocket pings even for a page that it has frozen."""


Message = Join | Sit | Arrive | Say | Type | Leave | Tap | Buzz | Pong
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read(text: str) -> Message | None:
    """The message, or None if it has no shape that a page sends."""
    try:
        message = _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
    if isinstance(message, Tap) and len(message.choice) > 1 and sorted(message.choice) != [0, 1, 2]:
        return None
    return message
