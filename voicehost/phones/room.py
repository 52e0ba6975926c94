"""The pages that are open: who sits where, what each is shown, and which taps reach the host."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehost.dialogue.cues import Whisper
from voicehost.dialogue.events import Arrived, Buzzed, PadEvent, PadsHeld, Sent, Tapped, Typing
from voicehost.dialogue.scene import Scene
from voicehost.language.names import typed_name
from voicehost.locales.loading import Locale
from voicehost.phones import limits
from voicehost.phones.captions import Captions
from voicehost.phones.messages import Arrive, Buzz, Join, Leave, Message, Say, Sit, Tap, Type
from voicehost.phones.seats import Holder, Seats
from voicehost.plain import plain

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
    arriving: str = ""  # the name that it has asked the host for
    captioned: int = 0  # the number of the last caption that it was sent


class Room:
    """Lives on the server's thread."""

    def __init__(
        self, seats: Seats, welcome: Update, locale: Locale, post: Callable[[PadEvent], None]
    ) -> None:
        self._seats, self._welcome, self._post = seats, welcome, post
        self._locale, self._words = locale, locale.pages["server"]
        self._guesses, self._names = (
            limits.Guesses(),
            limits.Allowance(limits.NAME_BURST, limits.NAMES_A_SECOND),
        )
        self._lines: dict[str, limits.Allowance] = {}  # by seat, so that reconnecting gains nothing
        self._writers: dict[str, list[Holder]] = {}  # each seat's phones, when it last sent a line
        self._seen: set[Holder | None] = set()  # in this run: a phone of an earlier evening is not asleep
        self._visitors: list[Visitor] = []
        title, status = locale.pages["pages"]["product"], locale.pages["server"]["getting-ready"]
        self._table = Scene(title, "lobby", status, (), (), {}, None, None, "")
        self._scenes: dict[str, Scene] = {}
        self._held, self._captions = PadsHeld(frozenset()), Captions()
        self._listening = self._closed = False

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        self._table, self._scenes = table, dict(seats)
        for visitor in self._visitors:
            for name in seats if visitor.arriving else ():
                if self._alike(name, visitor.arriving):  # one who comes back keeps their spelling
                    self._sit(visitor, name)
        self._changed()

    def rename(self, old: str, new: str) -> None:
        self._seats.rename(old, new)
        if old in self._scenes:
            self._scenes[new] = self._scenes.pop(old)
        self._changed()

    def caption(self, speaker: str, text: str) -> None:
        self._captions.add(speaker, text)
        self._wake()

    def whisper(self, whisper: Whisper) -> None:
        """To the phones that had the seat when its line was sent, and none that has taken it since."""
        holders = self._writers.get(whisper.player, [])
        if whisper.choice is not None:
            self._remember(holders, whisper.choice)
        for visitor in self._visitors:
            if whisper.text and visitor.holder in holders:
                visitor.notes.append({"type": "note", "text": whisper.text})
        self._wake()

    def farewell(self) -> None:
        self._closed = True
        self._wake()

    def listening(self, on: bool) -> None:
        self._listening = on
        self._wake()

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
            case Arrive(name) if not self._seat_of(visitor):
                self._arrive(visitor, name)
            case Say() if seat := self._seat_of(visitor):
                self._say(visitor, seat, message)
            case Type() if self._seat_of(visitor):
                self._post(Typing())
            case Leave():
                self._seats.release(visitor.holder)
                self._changed()
            case Tap() | Buzz():
                self._press(visitor, message)

    def updates(self, visitor: Visitor) -> list[Update]:
        """The whole present state for this page, and nothing that it may not know. A pad gets each caption once."""
        closed: list[Update] = [{"type": "closed"}] if self._closed else []
        if visitor.page == "display":
            talk: Update = {"type": "talk", "captions": self._captions.latest(), "listening": self._listening}
            return [{"type": "scene", "scene": self._table}, talk, *closed]
        new, first = self._captions.since(visitor.captioned), not visitor.captioned
        visitor.captioned = self._captions.count
        history: list[Update] = [{"type": "talk", "captions": new, "afresh": first}] if new else []
        return [self._pad_scene(visitor), *history, *closed]

    def _pad_scene(self, visitor: Visitor) -> Update:
        name = self._seat_of(visitor)
        if name is None or visitor.holder is None:
            seats = [{"name": seat, "taken": self._is_full(seat)} for seat in self._scenes]
            return {
                "type": "scene",
                "scene": self._table,
                "seats": seats,
                "asleep": sorted(self._held.asleep),
            }
        scene = self._scenes[name]
        chosen = scene.seat is not None and scene.seat.choice is not None
        return {"type": "scene", "scene": _own_choice_only(scene, visitor.holder), "chosen": chosen}

    def _seat_of(self, visitor: Visitor) -> str | None:
        name = self._seats.name(visitor.holder)
        return name if name in self._scenes else None

    def _awake(self, name: str) -> list[Holder]:
        return [each for each in self._seats.holders(name) if any(v.holder is each for v in self._visitors)]

    def _places(self, name: str) -> int:
        seat = self._scenes[name].seat
        return seat.phones if seat else 1

    def _is_full(self, name: str) -> bool:
        return len(self._awake(name)) >= self._places(name)

    def _has_room(self, name: str) -> bool:
        """Without putting out a phone that is only asleep."""
        return len(self._seen.intersection(self._seats.holders(name))) < self._places(name)

    def _sit(self, visitor: Visitor, name: str) -> None:
        visitor.arriving = ""
        if name not in self._scenes or self._is_full(name) or self._seat_of(visitor):
            return  # its list of seats was out of date, and the new one is on its way
        self._seats.release(visitor.holder)
        card, seat, holders = self._scenes[name].card, self._scenes[name].seat, self._seats.holders(name)
        # The last holder's tap may not have been shown yet.
        inherits = holders or (seat and seat.choice is not None)
        beside = sorted(holders, key=lambda each: each not in self._awake(name))[: self._places(name) - 1]
        token = self._seats.seat(name, card.ticket if card and inherits else "", beside)
        visitor.holder = self._seats.holder(token)
        visitor.notes.append({"type": "seated", "token": token})
        self._changed()

    def _arrive(self, visitor: Visitor, typed: str) -> None:
        """A name that the host has already is that seat, if no phone has it. A new one waits for the host."""
        name = typed_name(self._locale.lexicon, typed)
        names = (*(each.name for each in self._table.players), *self._scenes)
        teams = (p.name for p in self._table.players if any(self._alike(each, name) for each in p.members))
        known = next((each for each in names if self._alike(each, name)), next(teams, None))
        if not name:
            self._refuse(visitor, self._words["bad-name"])
        elif known in self._scenes and self._has_room(known):
            self._sit(visitor, known)
        elif known or any(self._alike(v.arriving, name) for v in self._visitors if v is not visitor):
            self._refuse(visitor, self._words["name-taken"])
        elif not self._names.spend():
            self._refuse(visitor, self._words["too-fast"])
        else:
            visitor.arriving = name
            self._post(Arrived(name))

    def _alike(self, one: str, other: str) -> bool:
        return self._locale.lexicon.words(one) == self._locale.lexicon.words(other)

    def _say(self, visitor: Visitor, name: str, say: Say) -> None:
        allowance = self._lines.setdefault(name, limits.Allowance(limits.LINE_BURST, limits.LINES_A_SECOND))
        if not allowance.spend():
            self._refuse(visitor, self._words["too-fast"])
        elif line := plain(say.line):
            self._writers[name] = self._seats.holders(name)
            self._post(Sent(name, line, say.moment, say.reply))

    def _refuse(self, visitor: Visitor, why: str) -> None:
        visitor.notes.append({"type": "note", "text": why})
        visitor.wake()

    def _remember(self, holders: list[Holder], choice: tuple[int, ...]) -> None:
        for holder in holders:
            holder.tapped = choice
        self._seats.save()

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
            self._post(Tapped(name, press.ticket, press.choice))
            self._remember(self._seats.holders(name), press.choice)

    def _changed(self) -> None:
        self._seen = {
            each for each in (*self._seen, *(v.holder for v in self._visitors)) if self._seats.name(each)
        }
        awake = frozenset(name for visitor in self._visitors if (name := self._seat_of(visitor)))
        seated = frozenset(
            name for name in self._scenes if self._seen.intersection(self._seats.holders(name))
        )
        if (held := PadsHeld(awake, seated - awake)) != self._held:
            self._held = held
            self._post(held)
        self._wake()

    def _wake(self) -> None:
        for visitor in self._visitors:
            visitor.wake()


def _own_choice_only(scene: Scene, holder: Holder) -> Scene:
    """Until the reveal, a phone is told no choice but one that was sent while it had the seat.

    Anyone with the code can take a free seat, whose choice may have come from another phone or from
    the keyboard. On the card where it took over, a phone's tap is echoed without being compared with
    that choice: else a tap too late to count would test a guess.
    """
    card, seat = scene.card, scene.seat
    if seat is None or seat.choice is None or (card and card.answer):
        return scene
    known = seat.choice == holder.tapped or (card and card.ticket == holder.took_over_on)
    return replace(scene, seat=replace(seat, choice=holder.tapped if known else None))
