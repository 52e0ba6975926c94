"""What a spoken game prints: all that was said and heard, and each sound's name."""

import contextlib

from voicehost.dialogue.cues import Cue, Earcon, Listen, Say
from voicehost.dialogue.events import Spoken
from voicehost.plain import plain
from voicehost.stage.console import as_text
from voicehost.stage.notices import notices
from voicehost.stage.session import Session


def show(shown: Cue | Spoken, session: Session) -> None:
    if line := as_line(shown, session):
        with contextlib.suppress(OSError):  # a game by voice can outlive its terminal
            print(line, flush=True)


def as_line(shown: Cue | Spoken, session: Session) -> str:
    worded = session.plan.locale.wording.text
    match shown:
        case Say(text):
            return worded(notices.shown_said(plain(text)))
        case Earcon(name) | Listen(tone=name) if name:
            return f"[{worded(notices.term(f'sound-{name}'))}]"
        case Spoken(_, hearing, voice):
            text = hearing.text
            return text and plain(f"{voice}: {text}" if voice else worded(notices.shown_heard(text)))
    return as_text(shown, session)
