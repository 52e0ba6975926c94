"""The room in which a spoken transcript is replayed. Speech takes no time in it, the host's or a player's."""

import itertools
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from voicehost.audio.activity import FRAME, Activity
from voicehost.audio.clips import RATE, Audio
from voicehost.audio.devices.troubles import Change
from voicehost.audio.floor import TAIL
from voicehost.audio.frames import Frame
from voicehost.dialogue.cues import Cue
from voicehost.dialogue.events import Spoken
from voicehost.language.accent import Accent
from voicehost.language.deciding import Hearing
from voicehost.language.grammar import Grammar
from voicehost.speech.ears.recognisers import Ears, open_ears
from voicehost.speech.models import supply
from voicehost.stage.clock import VirtualClock
from voicehost.stage.endpointer import LINGERING, Endpointer, open_activity
from voicehost.stage.loop import Loop
from voicehost.stage.parts import Parts, Tell
from voicehost.stage.session import Session

_QUIET = np.zeros(FRAME, np.float32)
_RINGING = round(TAIL * RATE / FRAME)  # frames
_WORD = round(LINGERING * RATE / FRAME) + 2  # frames: the least that can't be the host's own voice lingering
_VOICED = 0.5  # the activity of a frame that the transcript vouches for


class _Talker:
    """Stands in for the models, as far as the transcript gives their findings: the voice, words and speaker."""

    name: str | None = None
    said: str | Audio | None = (
        ""  # the words, or the very sound that the ears were given; None if it is to be cut
    )
    models: tuple[Activity, Ears] | None = None  # for a clip
    voiced: bool | None = False  # None leaves this frame to the models

    def voice(self, frame: Audio) -> float:
        found = self.models[0].voice(frame) if self.models and self.said is None else 0.0
        return found if self.voiced is None else max(found, _VOICED) * self.voiced

    def reset(self) -> None:
        if self.models:
            self.models[0].reset()

    def hear(self, audio: Audio, grammar: Grammar) -> Hearing:
        if isinstance(self.said, str):
            return Hearing(self.said)
        assert self.models
        return self.models[1].hear(audio if self.said is None else self.said, grammar)

    def identify(self, audio: Audio, among: Sequence[str]) -> str | None:
        return self.name

    def turns(self, audio: Audio) -> list[slice]:
        return [slice(None)]

    def part_of(self, name: str, audio: Audio) -> None: ...
    def learn(self, name: str, audio: Audio) -> None: ...
    def rename(self, old: str, new: str) -> None: ...
    def save(self) -> None: ...


class _Voice:
    def __init__(self, name: str, tell: Tell) -> None:
        self.name = name

    def speak(self, text: str, wpm: int) -> tuple[Audio, int]:
        return _QUIET, RATE

    def close(self) -> None: ...


class ScriptedRoom:
    """The loop's microphone and speaker. It gives frames only while a line of the transcript is being said."""

    volume, trouble = 1.0, ""

    def __init__(self, session: Session, clock: VirtualClock, show: Callable[[Cue | Spoken], None]) -> None:
        self._plan, self._clock, self._talker = session.plan, clock, _Talker()
        self._answered = False  # the host has begun to speak, so it hears no more of this line
        parts = Parts(
            self._join, _Voice, lambda: Endpointer(self._talker, self._talker), lambda: self._talker
        )
        self.loop = Loop(session, clock, parts, show)

    def say(self, name: str | None, said: str | Audio, cut_short: bool, whole: bool = True) -> None:
        """A sound that is `whole` is not cut again, which could change a doubtful word."""
        talker = self._talker
        talker.name, talker.said, self._answered = name, "", False
        for sounding in [True] * 2 + [False] * _RINGING:  # the end of the host's question
            self._give(_QUIET, cut_short, sounding)
        talker.said, frames = said if whole else None, np.tile(_QUIET, (_WORD, 1))
        if not isinstance(said, str):
            talker.models = _models(self._plan.ears, self._plan.locale.accent)
            if not whole:
                frames = np.pad(said, (0, FRAME + -len(said) % FRAME)).reshape(-1, FRAME)
        talker.reset()
        vouched = _WORD if whole else 0
        silence = itertools.takewhile(lambda _: self.loop.ear.busy, itertools.repeat(_QUIET))
        for n, samples in enumerate(itertools.chain(frames, silence)):
            self._give(samples, n < vouched or None, self._answered)

    def _give(self, samples: Audio, voiced: bool | None, sounding: bool) -> None:
        self._talker.voiced = voiced
        self._on_frame(Frame(samples, self._clock.now()), sounding)
        self._clock.settle()

    def _join(
        self, on_frame: Callable[[Frame, bool], None], on_change: Callable[[Change], None]
    ) -> "ScriptedRoom":
        self._on_frame = on_frame
        return self

    def play(self, audio: Audio, rate: int, holds_floor: bool = True) -> None:
        self._answered |= holds_floor

    def mark(self, callback: Callable[[], None]) -> None:
        callback()

    def search(self, on_found: Callable[[str | None], None], on_trouble: Tell) -> None:
        """The transcript says what was found."""

    def open_speaker(self) -> None: ...
    def open_microphone(self) -> None: ...
    def use_microphone(self, name: str | None) -> None: ...
    def hush(self) -> None: ...
    def duck(self, gain: float) -> None: ...
    def close(self) -> None: ...


@cache
def _models(ears: str | None, accent: Accent) -> tuple[Activity, Ears]:
    supply.fetch_ears(ears)
    return open_activity(), open_ears(ears, accent)
