"""The text and JSON front ends: append-only lines, no colour, no sound and no timers."""

import contextlib
import json
import queue
from collections.abc import Callable, Sequence

from voicehost.dialogue.cues import Announce, Cue, Listen, Say
from voicehost.dialogue.events import Event, from_line
from voicehost.plain import plain
from voicehost.stage import lingering
from voicehost.stage.clock import HEARTBEAT
from voicehost.stage.json_events import as_event
from voicehost.stage.keyboard import Keyboard
from voicehost.stage.notices import notices
from voicehost.stage.session import Session

_BACKLOG = 1000  # lines and taps


class Console:
    """A typed game. With no voice to wait for, each cue's moment comes at once."""

    def __init__(self, session: Session, show: Callable[[Cue], None]) -> None:
        self._session, self._show = session, show
        self._events: queue.Queue[Event | None] = queue.Queue(_BACKLOG)
        session.post = self._events.put
        self.keyboard = Keyboard(
            lambda line: self._events.put(None if line is None else from_line(line)),
            lambda: None,
            session.plan.locale.shortcuts,
            by_key=session.plan.mode != "json",
        )

    def start(self) -> None:
        self._carry_out(self._session.open())

    def take_next(self) -> bool:
        """Waits for a line or a tap. False at the end of the input."""
        if event := _next(self._events):
            self._carry_out(self._session.handle(event))
        return bool(event)

    def _carry_out(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            if isinstance(cue, Listen):  # before the card shows, for quick fingers
                self.keyboard.editor.digits_are_secret = cue.manner.card_open
        pads = self._session.pads if self._session.plan.mode != "json" else None
        pauses = lingering.pauses(cues)
        if pads and (any(pauses) or any(isinstance(cue, Announce) and cue.event == "rewind" for cue in cues)):
            pads.catch_up()  # so the screens are never more than one reveal behind
        for cue, seconds in zip(cues, pauses, strict=True):
            if pads and seconds:
                pads.linger(seconds)
            self._session.perform(cue)
            self._show(cue)


def play(session: Session) -> None:
    def show(cue: Cue) -> None:
        if session.plan.mode == "json":
            if event := as_event(cue):
                print(json.dumps(event), flush=True)
        elif text := as_text(cue, session):
            print(text, flush=True)

    console = Console(session, show)
    with console.keyboard.reading():
        console.start()
        while not session.host.done and console.take_next():
            pass


def _next(events: queue.Queue[Event | None]) -> Event | None:
    while True:
        with contextlib.suppress(queue.Empty):
            return events.get(timeout=HEARTBEAT)


def as_text(cue: Cue, session: Session) -> str:
    match cue:
        case Say(text):
            return plain(text)
        case Announce("pads") if pads := session.pads:
            phones = notices.shown_phones(pads.address, pads.code, pads.display_address)
            return f"{session.plan.locale.wording.text(phones)}\n{pads.qr_text}"
    return ""
