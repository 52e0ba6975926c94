"""Playing a transcript through the loop of live play, on a virtual clock."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost import paths
from voicehost.dialogue import controls, turns
from voicehost.dialogue.cues import Cue, Say
from voicehost.dialogue.events import (
    Arrived,
    Buzzed,
    Event,
    MicrophoneFound,
    Notice,
    PadsHeld,
    Sent,
    Spoken,
    Tapped,
    Ticked,
    from_line,
)
from voicehost.dialogue.settings import VOICES
from voicehost.errors import BadInput
from voicehost.home import last_table, regulars_file, settings_file
from voicehost.plain import plain
from voicehost.speech import packages
from voicehost.speech.models import supply
from voicehost.stage.clock import VirtualClock
from voicehost.stage.console import Console
from voicehost.stage.json_events import as_event
from voicehost.stage.plan import Plan
from voicehost.stage.session import Session
from voicehost.table.players import Player
from voicehost.transcripts.format import (
    FORMAT,
    SOMEONE,
    Clip,
    Entry,
    Expect,
    Format,
    Happening,
    Line,
    Start,
    Wait,
)

if TYPE_CHECKING:
    from voicehost.transcripts.room import ScriptedRoom

# An option as it is read out or said back, and the winner: these are worded as they were in format 1.
_SAME_WORDS = re.compile(r"(?:[^:]+: )?[A-D][:,] |.+ wins!$")


class Departure(Exception):
    """The host did not do what the transcript expects."""


class Replay:
    def __init__(self, folder: Path, home: Path, plan: Callable[[Sequence[str]], Plan], show: bool) -> None:
        self._folder, self._home, self._plan, self._show = folder, home, plan, show
        self._running: Session | None = None
        self._format = FORMAT
        self.reworded = 0  # lines of format 1 that the host no longer says
        self._clock = VirtualClock()
        self._voices: Sequence[str] = VOICES
        self._prefix = ""  # of what is heard, when it is shown
        self._cues: list[Cue] = []  # since the last line that was not an expectation
        self._read = {False: 0, True: 0}  # how far expectations have got through the words, and the events

    def play(self, entries: Sequence[tuple[int, Entry]]) -> int:
        """The number of expectations that held."""
        try:
            for place, (number, entry) in enumerate(entries):
                try:
                    self._enter(entry, (each for _, each in itertools.islice(entries, place + 1, None)))
                except (BadInput, Departure) as fault:
                    raise type(fault)(f"line {number}: {fault}") from None
        finally:
            self._stop()
        return sum(isinstance(entry, Expect) for _, entry in entries) - self.reworded

    @property
    def _session(self) -> Session:
        if not self._running:
            raise BadInput('no game has started. Put a "$ voicehost" line before this one.')
        return self._running

    def _stop(self) -> None:
        if self._running:
            self._running.close()

    def _enter(self, entry: Entry, following: Iterator[Entry]) -> None:
        if isinstance(entry, Expect):
            self._check(entry)
            return
        self._cues, self._read = [], {False: 0, True: 0}
        match entry:
            case Format(number):
                self._format = number
            case Start(arguments):
                run = itertools.takewhile(lambda each: not isinstance(each, Start), following)
                self._start(
                    replace(self._plan(arguments), format_1=self._format == 1), any(map(_is_speech, run))
                )
            case Line(name, text, aloud=False):
                self._tell(name, text)
                self._post(from_line(f"{name}: {text}" if name else text))
            case Line(name, text, cut_short=cut_short):
                self._prefix = ""
                self._room().say(name, text, cut_short)
            case Clip():
                self._prefix = "[heard] "
                self._hear(entry)
            case Wait(seconds):
                self._clock.advance(seconds)
            case Happening(kind, detail):
                self._happen(kind, detail)

    @packages.explained()
    def _start(self, plan: Plan, with_speech: bool) -> None:
        self._stop()
        first = not self._running
        aloud = plan.mode == "spoken" or with_speech
        self._running, self._clock = Session(plan, self._home, self._voices if aloud else ()), VirtualClock()
        if first:
            supply.fetch_judge()
        self._front: Console | ScriptedRoom
        if aloud:
            from voicehost.transcripts import room  # it brings in the sound libraries

            self._front = room.ScriptedRoom(self._running, self._clock, self._shown)
            self._front.loop.start()
            self._clock.settle()
        else:
            self._front = Console(self._running, self._shown)
            self._front.start()

    def _happen(self, kind: str, detail: str) -> None:
        match kind:
            case "sound-checked":
                settings_file.update(self._home / "settings.toml", {"sound_checked": True})
            case "one-voice":
                self._voices = VOICES[:1]
            case "last-table":
                seats = (each.strip().partition("#") for each in detail.split(","))
                last_table.write(self._home, [Player(name, skill) for name, _, skill in seats if name])
            case "last-team":
                name, _, members = detail.partition("=")
                team = Player(name, members=tuple(map(str.strip, members.split(","))))
                table = last_table.read(self._home)
                last_table.write(self._home, [team if each.name == name else each for each in table])
            case "clock":
                if not (seconds := re.fullmatch(r"([0-9]{1,9}) *s", detail)):
                    raise BadInput('give the clock whole seconds, as in "clock 90s".')
                self._post(Ticked(int(seconds[1])))
            case "records":
                paths.write_whole(self._home / regulars_file.NAME, detail.encode())
            case "saved":
                try:
                    paths.write_whole(self._home / "saves/given.json", (self._folder / detail).read_bytes())
                except OSError as error:
                    raise BadInput(f"{detail} can't be read ({error.strerror}). Check the name.") from None
            case "notice":
                self._post(Notice(detail))
            case "microphone":
                self._post(MicrophoneFound(detail or None))
            case "phones":
                names = frozenset(filter(None, map(str.strip, detail.split(","))))
                awake = frozenset(name for name in names if not name.endswith("#asleep"))
                self._post(PadsHeld(awake, frozenset(name.removesuffix("#asleep") for name in names - awake)))
            case "arrive":
                self._post(Arrived(detail))
            case "send" | "send-late":
                name, colon, line = detail.partition(":")
                if not colon:
                    raise BadInput('a line from a phone has a name and words, as in "send Ann: undo".')
                late = "late" * (kind == "send-late")
                self._post(Sent(name, line.strip(), late + controls.moment(self._session.host)))
            case _:
                host = self._session.host
                ticket = turns.ticket(host)
                name, _, digits = detail.rpartition(" ")
                tap = from_line(f"#{digits}")
                if kind == "tap" and not isinstance(tap, Tapped):
                    raise BadInput('a tap is a name and digits, as in "tap Ann 2".')
                self._post(
                    Tapped(name, ticket, tap.choice)
                    if kind == "tap" and isinstance(tap, Tapped)
                    else Buzzed(detail, ticket)
                )

    @packages.explained()
    def _hear(self, clip: Clip) -> None:
        import numpy as np

        from voicehost.audio.clips import read_clip

        audio = np.concatenate([read_clip(self._folder / file) for file in clip.files])
        self._room().say(clip.name, audio, clip.cut_short, whole=clip.aloud)

    def _room(self) -> "ScriptedRoom":
        self._require_host()
        assert not isinstance(self._front, Console)
        return self._front

    def _post(self, event: Event) -> None:
        self._require_host()
        self._session.post(event)
        if isinstance(self._front, Console):
            self._front.take_next()
        self._clock.settle()

    def _require_host(self) -> None:
        if self._session.host.done:
            raise Departure("the host has already ended.")

    def _shown(self, shown: Cue | Spoken) -> None:
        if isinstance(shown, Spoken):
            self._tell(shown.voice, f"{self._prefix}{shown.hearing.text}")
            return
        self._cues.append(shown)
        if isinstance(shown, Say):
            self._tell("host", shown.text)

    def _tell(self, name: str | None, text: str) -> None:
        if self._show:
            print(plain(f"{name or SOMEONE}: {text}"))

    def _check(self, expect: Expect) -> None:
        """Expectations are met in order, whatever the case and punctuation."""
        words = self._session.plan.locale.lexicon.words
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
        if self._format == 1 and expect.wanted and not (expect.event or _SAME_WORDS.match(expect.text)):
            self.reworded += f"{wanted} " not in text
        elif (at >= 0) != expect.wanted:
            got = (" / " if expect.event else " ").join(happened) or "(nothing)"
            raise Departure(f"expected{'' if expect.wanted else ' never'}: {expect.text}\nbut got: {got}")
        elif expect.wanted:
            self._read[expect.event] = at + len(wanted)


def _is_speech(entry: Entry) -> bool:
    return isinstance(entry, Clip) or (isinstance(entry, Line) and entry.aloud)


def _flat(event: dict[str, object]) -> Iterator[str]:
    """An event's values in a row, closed by "only" so that an expectation can rule out more."""
    for name, value in event.items():
        if isinstance(value, dict):
            yield from (f"{key} {each}" for key, each in value.items())
        elif name != "examples":
            yield from map(str, value) if isinstance(value, list) else [str(value)]
    yield "only"
