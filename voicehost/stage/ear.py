"""The worker that listens: frames in, and out come utterances, each with its ask and its speaker."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicehost.audio.clips import RATE, Audio
from voicehost.audio.floor import Floor
from voicehost.audio.frames import Frame
from voicehost.dialogue.cues import Listen
from voicehost.dialogue.events import Spoken
from voicehost.errors import BadInput
from voicehost.language.deciding import Hearing, decide
from voicehost.language.grammar import Matched, Unmatched
from voicehost.language.meanings import Choices
from voicehost.stage.clock import Clock, Work
from voicehost.stage.endpointer import Endpointer
from voicehost.stage.notices import notices
from voicehost.stage.parts import Prints, Tell
from voicehost.stage.utterances import Began, Utterance

_BACKLOG = 600  # frames, about 20 s; past that, new ones are dropped
_LULL = 6  # frames of quiet after a shout's endpoint, before the host may speak over a second shouter
_SEARCHED = range(3 * RATE // 2, 5 * RATE)  # samples of talk that may hide a reply
_LONGEST_HOLD = 150  # frames, about 5 s, for which shouts wait for that lull


@dataclass(frozen=True, eq=False)
class Speech:
    spoken: Spoken
    audio: Audio
    ask: Listen
    over_the_host: bool


class Ear:
    def __init__(
        self,
        clock: Clock,
        open_prints: Callable[[], Prints | None],
        on_voice: Callable[[bool], None],
        on_speech: Callable[[Speech], None],
        on_trouble: Tell,
    ) -> None:
        """`on_voice` is told when someone starts to speak, and when all is quiet again."""
        self._worker, self._find_prints = clock.worker("ear", _BACKLOG), open_prints
        self.floor: Floor[Listen] = Floor()
        self.players: Sequence[str] = ()  # whose voices to tell apart; none while voice prints are off
        self._on_voice, self._on_speech, self._on_trouble = on_voice, on_speech, on_trouble
        self._endpointer: Endpointer | None = None
        self._prints: Prints | None = None
        self._ask: Listen | None = None  # that the utterance under way began at
        self._over_the_host = False
        self._shouts: list[Speech] = []
        self._quiet = self._held = 0
        self._recognising = self._failed = False

    @property
    def busy(self) -> bool:
        """Someone is speaking, or has spoken and not yet been understood."""
        return self._recognising or bool(self._shouts)

    def start(self, endpointer: Endpointer) -> None:
        self._endpointer = endpointer
        self._later(self._open_prints)

    def on_frame(self, frame: Frame, host_sounding: bool) -> None:
        ask, over = self.floor.for_frame(len(frame.samples), host_sounding), self.floor.over
        self._later(lambda: self._feed(frame, ask, over))

    def with_prints(self, work: Callable[[Prints], None]) -> None:
        def run() -> None:
            if self._prints:
                work(self._prints)
                with contextlib.suppress(OSError, BadInput):  # a full disk has been reported for the save
                    self._prints.save()

        self._later(run)

    def forget_voices(self, erase: Work) -> None:
        """Erasing here too puts it after any saving that was still queued."""

        def forget() -> None:
            with contextlib.suppress(OSError, BadInput):
                erase()
            self._open_prints()

        self._later(forget)

    def look_for_prints(self) -> None:
        """Their model may have come since the start."""
        self._later(lambda: None if self._prints else self._open_prints())

    def _open_prints(self) -> None:
        with contextlib.suppress(BadInput):  # without them the host asks who shouted; `doctor` says why
            self._prints = self._find_prints()

    def _later(self, work: Work) -> None:
        def guarded() -> None:
            try:
                work()
            except Exception as fault:  # native recognisers raise all sorts, and a dead ear would be silent
                if self._endpointer:
                    self._endpointer.reset()
                if not self._failed:
                    self._on_trouble(notices.hearing_failed(str(fault)))
                self._recognising, self._failed = False, True

        self._worker(guarded)

    def _feed(self, frame: Frame, ask: Listen | None, over: Listen | None) -> None:
        endpointer = self._endpointer
        assert endpointer
        grammar, meanwhile = (each.grammar if each else None for each in (ask, over))
        for event in endpointer.feed(frame.samples, grammar, frame.played, meanwhile):
            if isinstance(event, Began):
                self._ask, self._over_the_host, self._recognising = ask or over, ask is None, True
                self._on_voice(True)
            elif self._ask and self._ask.manner.shouts:
                self._shouts += self._each_shout(event, self._ask)
            elif self._ask:
                self._on_speech(self._reply(event, self._ask))
        self._quiet = self._quiet + 1 if endpointer.quiet else 0
        self._held = self._held + 1 if self._shouts else 0
        if self._quiet >= _LULL or self._held >= _LONGEST_HOLD:
            for shout in self._shouts:
                self._on_speech(shout)
            self._shouts = []
        if self._recognising and endpointer.quiet:
            self._on_voice(False)
        self._recognising = not endpointer.quiet

    def _reply(self, utterance: Utterance, ask: Listen) -> Speech:
        """What seems only talk may begin or end with the polled player's answer, which is then checked."""
        assert self._endpointer
        audio, hearing = utterance.audio, utterance.hearing
        wanted = ask.manner.polled and ask.who[0] in self.players and hearing.text and len(audio) in _SEARCHED
        lost = wanted and decide(ask.grammar, hearing) == Unmatched()
        if lost and self._prints and (part := self._prints.part_of(ask.who[0], audio)):
            own = self._endpointer.ears.hear(audio[part], ask.grammar)
            match decide(ask.grammar, own):
                case Matched(Choices()):
                    return self._speech(audio[part], own, True, ask)
        return self._speech(audio, hearing, utterance.clipped, ask)

    def _each_shout(self, utterance: Utterance, ask: Listen) -> list[Speech]:
        """One voice hard on the heels of another is two shouts."""
        assert self._endpointer
        audio = utterance.audio
        turns = self._prints.turns(audio) if self._prints and self.players and utterance.hearing.text else []
        if len(turns) < 2:
            return [self._speech(audio, utterance.hearing, utterance.clipped, ask)]
        return [
            self._speech(audio[turn], self._endpointer.ears.hear(audio[turn], ask.grammar), False, ask)
            for turn in turns
        ]

    def _speech(self, audio: Audio, hearing: Hearing, clipped: bool, ask: Listen) -> Speech:
        voice = self._prints.identify(audio, self.players) if self._prints and hearing.text else None
        return Speech(Spoken(ask.id, hearing, voice, clipped), audio, ask, self._over_the_host)
