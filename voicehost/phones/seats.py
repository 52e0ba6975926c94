"""pads.json: the join code, the port and who holds each seat, so that phones get their seats back."""

import contextlib
import hashlib
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from voicehost.paths import write_whole

VERSION = 1
_CODE_DIGITS = 6
_SEATS_KEPT = 50  # several tables' worth; the seats taken longest ago are forgotten


class Holder(msgspec.Struct, eq=False):
    """The phone that has a seat."""

    digest: str  # of its token, so that the file lets nobody sit down
    took_over_on: str  # the ticket of a card for which somebody else may have chosen in this seat
    tapped: tuple[int, ...] | None = None  # the last choice that it sent


class _Versioned(msgspec.Struct):
    version: int


class _Kept(_Versioned):
    code: Annotated[str, msgspec.Meta(pattern=rf"^[0-9]{{{_CODE_DIGITS}}}\Z")]
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)]
    seats: dict[str, Holder]
    sharing: dict[str, list[Holder]] = {}  # each seat's further phones


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Seats:
    """A lost or damaged file costs only a new code, so no fault of the disk stops play."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._ours = True  # false for a file of a later version, which is left alone
        kept = _Kept(VERSION, f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}", 0, {})
        with contextlib.suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            content = path.read_bytes()
            self._ours = msgspec.json.decode(content, type=_Versioned).version <= VERSION
            if self._ours:
                kept = msgspec.json.decode(content, type=_Kept)
        self.code, self.port = kept.code, kept.port
        self._holders = {name: [first, *kept.sharing.get(name, ())] for name, first in kept.seats.items()}

    def save(self) -> None:
        first = {name: held[0] for name, held in self._holders.items() if held}
        further = {name: held[1:] for name, held in self._holders.items() if held[1:]}
        if self._ours:
            with contextlib.suppress(OSError, UnicodeError):  # write_whole makes a file owner-only
                write_whole(
                    self._path, msgspec.json.encode(_Kept(VERSION, self.code, self.port, first, further))
                )

    def is_code(self, code: str) -> bool:
        return secrets.compare_digest(code.encode(), self.code.encode())

    def holder(self, token: str) -> Holder | None:
        digest = _digest(token)
        return next((each for held in self._holders.values() for each in held if each.digest == digest), None)

    def name(self, holder: Holder | None) -> str | None:
        """The seat that this phone holds, unless another has taken it since."""
        return next((name for name, held in self._holders.items() if holder in held), None)

    def holders(self, name: str) -> list[Holder]:
        return list(self._holders.get(name, ()))

    def seat(self, name: str, ticket: str, beside: Sequence[Holder]) -> str:
        """Give the seat a new token, which ends all its others but those of `beside`."""
        token = secrets.token_urlsafe(24)
        self._holders.pop(name, None)
        self._holders[name] = [*beside, Holder(_digest(token), ticket)]
        self._holders = dict(list(self._holders.items())[-_SEATS_KEPT:])
        self.save()
        return token

    def release(self, holder: Holder | None) -> None:
        if holder and (name := self.name(holder)) is not None:
            self._holders[name].remove(holder)
            self.save()

    def rename(self, old: str, new: str) -> None:
        held = self._holders.pop(old, None)
        self._holders.pop(new, None)  # a namesake from an earlier game does not get this player's seat
        if held:
            self._holders[new] = held
        self.save()
