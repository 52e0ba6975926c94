"""Playing a transcript through the real dialogue and the real ears, inline and on virtual time."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost import paths
from voicehost.dialogue import turns
from voicehost.dialogue.cues import Cue, Listen, Say, Timer
from voicehost.dialogue.events import (
    Buzzed,
    Elapsed,
    Event,
    MicrophoneFound,
    Notice,
    PadsHeld,
    Spoken,
    Tapped,
    from_line,
)
from voicehost.dialogue.settings import VOICES
from voicehost.errors import BadInput
from voicehost.home import settings_file
from voicehost.language.accent import Accent
from voicehost.language.deciding import Hearing
from voicehost.language.words import words
from voicehost.plain import plain
from voicehost.speech import packages
from voicehost.speech.models import supply
from voicehost.stage.json_events import as_event
from voicehost.stage.plan import Plan
from voicehost.stage.session import Session
from voicehost.transcripts.format import SOMEONE, Clip, Entry, Expect, Happening, Line, Start, Wait

if TYPE_CHECKING:
    from voicehost.stage.endpointer import Endpointer


class Departure(Exception):
    """The host did not do what the transcript expects."""


class Replay:
    def __init__(self, folder: Path, home: Path, plan: Callable[[Sequence[str]], Plan], show: bool) -> None:
        self._folder, self._home, self._plan, self._show = folder, home, plan, show
        self._running: Session | None = None
        self._ask: Listen | None = None
        self._timer: Timer | None = None
        self._cues: list[Cue] = []  # since the last line that was not an expectation
        self._read = {False: 0, True: 0}  # how far expectations have got through the words, and the events

    def play(self, entries: Sequence[tuple[int, Entry]]) -> int:
        """The number of expectations that held."""
        try:
            for number, entry in entries:
                try:
                    self._enter(entry)
                except (BadInput, Departure) as fault:
                    raise type(fault)(f"line {number}: {fault}") from None
        finally:
            self._stop()
        return sum(isinstance(entry, Expect) for _, entry in entries)

    @property
    def _session(self) -> Session:
        if not self._running:
            raise BadInput('no game has started. Put a "$ voicehost" line before this one.')
        return self._running

    def _stop(self) -> None:
        if self._running:
            self._running.close()

    def _enter(self, entry: Entry) -> None:
        if isinstance(entry, Expect):
            self._check(entry)
            return
        self._cues, self._read = [], {False: 0, True: 0}
        match entry:
            case Start(arguments):
                self._stop()
                first = not self._running
                self._running = Session(self._plan(arguments), self._home, VOICES)
                if first:
                    supply.fetch_judge()
                self._take(self._running.open())
            case Line(name, text, aloud=False):
                self._tell(name, text)
                self._handle(from_line(f"{name}: {text}" if name else text))
            case Line(name, text, cut_short=cut_short):
                self._tell(name, text)
                self._handle(Spoken(self._session.host.ask_id, Hearing(text), name, cut_short))
            case Clip():
                self._hear(entry)
            case Wait(seconds):
                while self._timer and self._timer.seconds <= seconds and not self._session.host.done:
                    timer = self._timer
                    self._timer, seconds = None, seconds - timer.seconds
                    self._handle(Elapsed(timer.id))
                self._timer = self._timer and Timer(self._timer.id, self._timer.seconds - seconds)
            case Happening(kind, detail):
                self._happen(kind, detail)

    def _happen(self, kind: str, detail: str) -> None:
        match kind:
            case "sound-checked":
                settings_file.update(self._home / "settings.toml", {"sound_checked": True})
            case "saved":
                try:
                    paths.write_whole(self._home / "saves/given.json", (self._folder / detail).read_bytes())
                except OSError as error:
                    raise BadInput(f"{detail} can't be read ({error.strerror}). Check the name.") from None
            case "notice":
                self._handle(Notice(detail))
            case "microphone":
                self._handle(MicrophoneFound(detail or None))
            case "phones":
                self._handle(PadsHeld(frozenset(filter(None, map(str.strip, detail.split(","))))))
            case _:
                host = self._session.host
                ticket = turns.ticket(host) if host.game else ""
                name, _, digits = detail.rpartition(" ")
                tap = from_line(f"#{digits}")
                if kind == "tap" and not isinstance(tap, Tapped):
                    raise BadInput('a tap is a name and digits, as in "tap Ann 2".')
                self._handle(
                    Tapped(name, ticket, tap.choice)
                    if kind == "tap" and isinstance(tap, Tapped)
                    else Buzzed(detail, ticket)
                )

    @packages.explained()
    def _hear(self, clip: Clip) -> None:
        import numpy as np

        from voicehost.audio.clips import read_clip

        assert self._ask
        ask = self._ask
        audio = np.concatenate([read_clip(self._folder / file) for file in clip.files])
        for utterance in _listener(self._session.plan.ears, self._session.plan.locale.accent).hear_clip(
            audio, ask.grammar
        ):
            self._tell(clip.name, f"[heard] {utterance.hearing.text}")
            self._handle(Spoken(ask.id, utterance.hearing, clip.name, clip.cut_short))

    def _handle(self, event: Event) -> None:
        if self._session.host.done:
            raise Departure("the host has already ended.")
        self._take(self._session.handle(event))

    def _take(self, cues: Sequence[Cue]) -> None:
        self._cues += cues
        for cue in cues:
            self._session.perform(cue)
            match cue:
                case Listen():
                    self._ask = cue
                case Timer() if self._session.plan.mode == "spoken":
                    self._timer = cue
                case Say(text):
                    self._tell("host", text)

    def _tell(self, name: str | None, text: str) -> None:
        if self._show:
            print(plain(f"{name or SOMEONE}: {text}"))

    def _check(self, expect: Expect) -> None:
        """Expectations are met in order, whatever the case and punctuation."""
        if expect.event:
            happened = [
                " ".join(_flat(event))
                for event in map(as_event, self._cues)
                if event and event["event"] != "say"
            ]
            text, wanted = "".join(f"| {' '.join(words(each))} " for each in happened), "| "
        else:
            happened = [cue.text for cue in self._cues if isinstance(cue, Say)]
            text, wanted = f" {' '.join(words(' '.join(happened)))} ", " "
        wanted += " ".join(words(expect.text))
        at = text.find(f"{wanted} ", self._read[expect.event] if expect.wanted else 0)
        if (at >= 0) != expect.wanted:
            got = (" / " if expect.event else " ").join(happened) or "(nothing)"
            raise Departure(f"expected{'' if expect.wanted else ' never'}: {expect.text}\nbut got: {got}")
        if expect.wanted:
            self._read[expect.event] = at + len(wanted)


@cache
def _listener(ears: str | None, accent: Accent) -> "Endpointer":
    from voicehost.speech.ears.recognisers import open_ears
    from voicehost.stage.endpointer import Endpointer

    supply.fetch_ears(ears)
    return Endpointer(open_ears(ears, accent))


def _flat(event: dict[str, object]) -> Iterator[str]:
    """An event's values in a row, closed by "only" so that an expectation can rule out more."""
    for name, value in event.items():
        if isinstance(value, dict):
            yield from (f"{key} {each}" for key, each in value.items())
        elif name != "examples":
            yield from map(str, value) if isinstance(value, list) else [str(value)]
    yield "only"
