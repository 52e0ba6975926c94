"""The real loop, ears, voice and voice prints, in a simulated room on a virtual clock.

Sound takes its own time there, and computing takes none: a busy machine plays the same game as an idle one.
"""

import contextlib
import itertools
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import soxr

from scripts.rig.host import PATIENCE, Driven, Event
from scripts.rig.table import HISS, through
from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE, Audio
from voicehost.audio.devices.troubles import Change
from voicehost.audio.frames import Frame
from voicehost.cli import main, play
from voicehost.dialogue.cues import Cue
from voicehost.dialogue.events import Spoken, from_line
from voicehost.speech.voices import engines
from voicehost.stage.clock import VirtualClock
from voicehost.stage.json_events import as_event
from voicehost.stage.live import real_parts
from voicehost.stage.loop import Loop
from voicehost.stage.parts import Tell
from voicehost.stage.session import Session
from voicehost.stage.terminal import as_line
from voicehost.transcripts.recorder import Recorder

ECHO_DELAY = RATE * 40 // 1000  # samples, from the speaker to the microphone


@dataclass
class _Sound:
    left: Audio
    holds_floor: bool


class EchoingRoom:
    volume, trouble = 1.0, ""

    def __init__(self, on_frame: Callable[[Frame, bool], None], on_change: Callable[[Change], None]) -> None:
        self._on_frame, self._listening = on_frame, False
        self._queued: deque[_Sound | Callable[[], None]] = deque()
        self.response = np.ones(1, np.float32)  # of the room, to the speaker
        self.gain = 1.0
        self._in_the_air = np.zeros(ECHO_DELAY + RATE, np.float32)
        self._rng = np.random.default_rng(0)

    def carry(self, voices: Audio, ended: float) -> None:
        """One frame of the players' sound, while the speaker plays as much."""
        played, sounding = np.zeros(0, np.float32), False
        while self._queued and len(played) < FRAME:
            if isinstance(first := self._queued.popleft(), _Sound):
                taken, first.left = np.split(first.left, [FRAME - len(played)])
                played, sounding = np.concatenate([played, taken]), sounding or first.holds_floor
                self._queued.extendleft([first] if len(first.left) else [])
            else:
                first()
        played = np.pad(played, (0, FRAME - len(played))) * np.float32(self.gain)
        air = self._in_the_air
        if played.any():
            echo = through(np.pad(played, (0, len(self.response))), self.response)
            air[ECHO_DELAY : ECHO_DELAY + len(echo)] += echo
        self._in_the_air = np.pad(air[FRAME:], (0, FRAME))
        if self._listening:
            heard = voices + air[:FRAME] + self._rng.normal(0, HISS, FRAME)
            self._on_frame(Frame(heard.astype(np.float32), ended, played), sounding)

    def play(self, audio: Audio, rate: int, holds_floor: bool = True) -> None:
        self._queued.append(_Sound(soxr.resample(audio, rate, RATE) * np.float32(self.volume), holds_floor))

    def mark(self, callback: Callable[[], None]) -> None:
        self._queued.append(callback)

    def hush(self) -> None:
        self._queued = deque(each for each in self._queued if not isinstance(each, _Sound))

    def duck(self, gain: float) -> None:
        self.gain = gain

    def open_microphone(self) -> None:
        self._listening = True

    def search(self, on_found: Callable[[str | None], None], on_trouble: Tell) -> None:
        on_found(None)

    def open_speaker(self) -> None: ...
    def use_microphone(self, name: str | None) -> None: ...
    def close(self) -> None: ...


class VirtualHost(Driven):
    def __init__(self, session: Session) -> None:
        self.session, self.clock, self.events = session, VirtualClock(), []
        self._unread: deque[Event] = deque()
        self._lines: list[str] = []
        self.background: Iterator[Audio] = itertools.repeat(np.zeros(FRAME, np.float32))  # frame by frame
        self.loop = Loop(session, self.clock, replace(real_parts(session), room=self._furnish), self._show)

    @property
    def screen(self) -> str:
        return "\n".join(self._lines)

    def wait_for(self, *kinds: str, seconds: float = PATIENCE) -> Event | None:
        deadline = self.clock.now() + seconds
        while self._unread or (self.clock.now() < deadline and not self.loop.finished):
            if not self._unread:
                self._pass(np.zeros(FRAME, np.float32))
                continue
            self.events.append(self._unread.popleft())
            if self.events[-1]["event"] in kinds:
                return self.events[-1]
        return None

    def speak(self, audio: Audio) -> None:
        lead = RATE // 8
        for voices in np.pad(audio, (lead, -(lead + len(audio)) % FRAME)).reshape(-1, FRAME):
            self._pass(voices)

    def type(self, line: str) -> None:
        self.session.post(from_line(line))
        self.clock.settle()

    def _pass(self, voices: Audio) -> None:
        self.clock.advance(FRAME / RATE)
        self.room.carry(voices + next(self.background), self.clock.now())
        self.clock.settle()

    def _furnish(
        self, on_frame: Callable[[Frame, bool], None], on_change: Callable[[Change], None]
    ) -> EchoingRoom:
        self.room = EchoingRoom(on_frame, on_change)
        return self.room

    def _show(self, shown: Cue | Spoken) -> None:
        self._lines += filter(None, [as_line(shown, self.session)])
        if not isinstance(shown, Spoken) and (event := as_event(shown)):
            self._unread.append(event)


@contextlib.contextmanager
def virtual_host(home: Path, *arguments: object) -> Iterator[VirtualHost]:
    plan = play.plan(main.parse([*map(str, arguments)]))
    with contextlib.closing(Session(plan, home, engines.available(), Recorder)) as session:
        host = VirtualHost(session)
        with contextlib.closing(host.loop):
            host.loop.start()
            yield host
