"""The text and JSON front ends: append-only lines, no colour, no sound and no timers."""

import contextlib
import json
import queue
from collections.abc import Sequence

from voicehost.dialogue.cues import Announce, Cue, Listen, Say
from voicehost.dialogue.events import Event, from_line
from voicehost.plain import plain
from voicehost.stage.json_events import as_event
from voicehost.stage.keyboard import Keyboard
from voicehost.stage.session import Session

HEARTBEAT = 0.25  # seconds; a wait with no end can sleep through Ctrl-C, if another thread takes the signal
_BACKLOG = 1000  # lines and taps


def play(session: Session) -> None:
    as_json = session.plan.mode == "json"
    events: queue.Queue[Event | None] = queue.Queue(_BACKLOG)
    session.post = events.put
    keyboard = Keyboard(
        lambda line: events.put(None if line is None else from_line(line)), lambda: None, not as_json
    )

    def show(cues: Sequence[Cue]) -> None:
        for ask in (
            cue for cue in cues if isinstance(cue, Listen)
        ):  # before the card shows, for quick fingers
            keyboard.editor.digits_are_secret = ask.manner.card_open
        for cue in cues:
            session.perform(cue)
            if as_json and (event := as_event(cue)):
                print(json.dumps(event), flush=True)
            elif not as_json and (text := as_text(cue, session)):
                print(text, flush=True)

    opening = session.open()
    with keyboard.reading():
        show(opening)
        while not session.host.done and (event := _next(events)) is not None:
            show(session.handle(event))


def _next(events: queue.Queue[Event | None]) -> Event | None:
    while True:
        with contextlib.suppress(queue.Empty):
            return events.get(timeout=HEARTBEAT)


def as_text(cue: Cue, session: Session) -> str:
    match cue:
        case Say(text):
            return plain(text)
        case Announce("pads") if pads := session.pads:
            return (
                f"Phones: {pads.address}, code {pads.code}\nDisplay: {pads.display_address}\n{pads.qr_text}"
            )
    return ""
