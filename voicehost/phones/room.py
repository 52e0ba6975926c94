"""The pages that are open: who sits where, what each is shown, and which taps reach the host."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehost.dialogue.events import Buzzed, PadEvent, PadsHeld, Tapped
from voicehost.dialogue.scene import Scene
from voicehost.locales.loading import Locale
from voicehost.phones import limits
from voicehost.phones.messages import Buzz, Join, Leave, Message, Sit, Tap
from voicehost.phones.seats import Holder, Seats

Update = dict[str, object]
Refusal = Literal["no-code", "wrong-code", "wait"]


@dataclass(eq=False)
class Visitor:
    """An open page that has given the code or a token."""

    page: Literal["pad", "display"]
    wake: Callable[[], None]  # called when there may be something new to send it
    holder: Holder | None = None
    replaced: bool = False  # the same phone has connected again, or in another tab
    notes: list[Update] = field(default_factory=list)  # to be sent once each


class Room:
    """Lives on the server's thread."""

    def __init__(
        self, seats: Seats, welcome: Update, locale: Locale, post: Callable[[PadEvent], None]
    ) -> None:
        self._seats, self._welcome, self._post = seats, welcome, post
        self._guesses = limits.Guesses()
        self._visitors: list[Visitor] = []
        title, status = locale.pages["pages"]["product"], locale.pages["server"]["getting-ready"]
        self._table = Scene(title, "lobby", status, (), (), {}, None, None, "")
        self._scenes: dict[str, Scene] = {}
        self._held: frozenset[str] = frozenset()
        self._captions: deque[Update] = deque(maxlen=limits.CAPTIONS)
        self._captioned = 0
        self._listening = False

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        self._table, self._scenes = table, dict(seats)
        self._changed()

    def rename(self, old: str, new: str) -> None:
        self._seats.rename(old, new)
        if old in self._scenes:
            self._scenes[new] = self._scenes.pop(old)
        self._changed()

    def caption(self, speaker: str, text: str) -> None:
        self._captioned += 1
        if len(text) > limits.CAPTION_CHARACTERS:
            text = text[: limits.CAPTION_CHARACTERS] + "…"
        self._captions.append({"number": self._captioned, "speaker": speaker, "text": text})
        self._wake_displays()

    def listening(self, on: bool) -> None:
        self._listening = on
        self._wake_displays()

    def enter(self, join: Join, address: str, wake: Callable[[], None]) -> Visitor | Refusal:
        holder = self._seats.holder(join.token) if join.page == "pad" else None
        if holder is None:
            if not join.code:
                return "no-code"
            if not self._guesses.allowed(address):  # the right code too, or the refusal would tell
                return "wait"
            if not self._seats.is_code(join.code):
                self._guesses.count_wrong(address)
                return "wrong-code"
        for earlier in self._visitors:
            if holder and earlier.holder is holder:
                earlier.holder, earlier.replaced = None, True
        visitor = Visitor(join.page, wake, holder)
        if join.page == "display":
            visitor.notes.append({"type": "welcome", **self._welcome})
        elif join.token and holder is None:
            visitor.notes.append({"type": "unseated"})
        self._visitors.append(visitor)
        self._changed()
        return visitor

    def exit(self, visitor: Visitor) -> None:
        self._visitors.remove(visitor)
        self._changed()

    def receive(self, visitor: Visitor, message: Message) -> None:
        if visitor.page != "pad" or visitor.replaced:
            return
        match message:
            case Sit(name):
                self._sit(visitor, name)
            case Leave():
                self._seats.release(visitor.holder)
                self._changed()
            case Tap() | Buzz():
                self._press(visitor, message)

    def updates(self, visitor: Visitor) -> list[Update]:
        """The whole present state for this page, and nothing that it may not know."""
        if visitor.page == "display":
            return [
                {"type": "scene", "scene": self._table},
                {"type": "talk", "captions": list(self._captions), "listening": self._listening},
            ]
        name = self._seat_of(visitor)
        if name is None or visitor.holder is None:
            seats = [{"name": seat, "taken": seat in self._held} for seat in self._scenes]
            return [{"type": "scene", "scene": self._table, "seats": seats}]
        scene = self._scenes[name]
        chosen = scene.seat is not None and scene.seat.choice is not None
        return [{"type": "scene", "scene": _own_choice_only(scene, visitor.holder), "chosen": chosen}]

    def _seat_of(self, visitor: Visitor) -> str | None:
        name = self._seats.name(visitor.holder)
        return name if name in self._scenes else None

    def _sit(self, visitor: Visitor, name: str) -> None:
        if name not in self._scenes or name in self._held or self._seat_of(visitor):
            return  # its list of seats was out of date, and the new one is on its way
        self._seats.release(visitor.holder)
        card, seat = self._scenes[name].card, self._scenes[name].seat
        # The last holder's tap may not have been shown yet.
        inherits = self._seats.is_held(name) or (seat and seat.choice is not None)
        token = self._seats.seat(name, card.ticket if card and inherits else "")
        visitor.holder = self._seats.holder(token)
        visitor.notes.append({"type": "seated", "token": token})
        self._changed()

    def _press(self, visitor: Visitor, press: Tap | Buzz) -> None:
        """Only a button that the seat's scene offers can be pressed, so none gets ahead of the voice."""
        name = self._seat_of(visitor)
        if name is None or visitor.holder is None:
            return
        card, seat = self._scenes[name].card, self._scenes[name].seat
        if card is None or seat is None or card.ticket != press.ticket:
            return
        if isinstance(press, Buzz) and seat.may_buzz:
            self._post(Buzzed(name, press.ticket))
        elif isinstance(press, Tap) and seat.may_choose:
            visitor.holder.tapped = press.choice
            self._post(Tapped(name, press.ticket, press.choice))
            self._seats.save()

    def _changed(self) -> None:
        held = frozenset(name for visitor in self._visitors if (name := self._seat_of(visitor)))
        if held != self._held:
            self._held = held
            self._post(PadsHeld(held))
        for visitor in self._visitors:
            visitor.wake()

    def _wake_displays(self) -> None:
        for visitor in self._visitors:
            if visitor.page == "display":
                visitor.wake()


def _own_choice_only(scene: Scene, holder: Holder) -> Scene:
    """Until the reveal, a phone is told no choice but one that it sent itself.

    Anyone with the code can take a free seat, whose choice may have come from another phone or from
    the keyboard. On the card where it took over, a phone's tap is echoed without being compared with
    that choice: else a tap too late to count would test a guess.
    """
    card, seat = scene.card, scene.seat
    if seat is None or seat.choice is None or (card and card.answer):
        return scene
    known = seat.choice == holder.tapped or (card and card.ticket == holder.took_over_on)
    return replace(scene, seat=replace(seat, choice=holder.tapped if known else None))
