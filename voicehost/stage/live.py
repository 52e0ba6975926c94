"""A spoken game in a real room: the loop, with the machine's own time, devices, models and terminal."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial

from voicehost.audio.devices.pair import Devices
from voicehost.dialogue.cues import Announce, Cue, Listen
from voicehost.dialogue.events import Spoken
from voicehost.dialogue.settings import Settings
from voicehost.errors import BadInput
from voicehost.locales.loading import Locale
from voicehost.speech.ears.recognisers import open_ears
from voicehost.speech.prints.voice_prints import open_prints
from voicehost.speech.voices import engines
from voicehost.stage import memory, terminal
from voicehost.stage.aloud import open_voice, speaking
from voicehost.stage.clock import Clock
from voicehost.stage.endpointer import Endpointer
from voicehost.stage.fetching import Interval, fetch_first
from voicehost.stage.loop import Loop
from voicehost.stage.parts import Parts
from voicehost.stage.session import Session
from voicehost.table.cards import Question
from voicehost.table.lines import Text


def play(open_session: Callable[[Sequence[str]], Session], locale: Locale) -> None:
    memory.share_one_heap()
    available = engines.available()
    try:
        with contextlib.closing(open_session(available)) as session:
            session.take_port()
            deafness = fetch_first(session.plan.ears, session.host.settings, locale)
            available[:] = engines.available()  # in place, for the session holds this list
            interval = Interval(session.plan.ears, locale)
            _run(session, interval, real_parts(session, deafness))
    except BadInput as fault:
        with speaking(Settings(), locale) as say:
            say(str(fault))
        raise
    interval.finish(session.host.settings)


def real_parts(session: Session, deafness: Text = "") -> Parts:
    """`deafness` is why there will be no ears, if that is already known."""
    settings, locale = session.host.settings, session.plan.locale

    def endpointer() -> Endpointer:
        if deafness:
            raise BadInput(locale.wording.text(deafness))
        return Endpointer(open_ears(session.plan.ears, locale.accent))

    return Parts(
        partial(Devices, settings.microphone or None, settings.speaker or None),
        partial(open_voice, locale, session.home),
        endpointer,
        partial(open_prints, session.home),
        session.warm,
    )


def _run(session: Session, interval: Interval, parts: Parts) -> None:
    def show(shown: Cue | Spoken) -> None:
        if interval.open and session.playing:  # nothing is fetched during play; what has come is put to use
            interval.end()
            loop.ear.look_for_prints()
            clock.aside("warming", parts.warm)
        if (card := session.card_to_judge) and card not in prepared:  # while it is read out
            prepared[:] = [card]
            clock.aside("preparing", partial(session.judge.prepare, card))
        match shown:
            case Listen():
                session.awake.hold_machine()
            case Announce("standing"):  # between turns, where it delays no reply
                memory.give_back()
            case Announce("end") if not session.playing:
                interval.begin(session.host.settings)
        if loop.voiceless or not session.host.settings.quiet:
            terminal.show(shown, session)

    prepared: list[Question] = []
    clock = Clock()
    loop = Loop(session, clock, parts, show)
    try:
        loop.start()
        with loop.keyboard.reading():
            clock.run(lambda: loop.finished)
    finally:
        interval.stop()
        loop.close()
