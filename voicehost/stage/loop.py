"""The loop of a spoken game, live or replayed. The clock's thread steps the host; all else posts to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicehost.audio.clips import Audio
from voicehost.audio.devices.troubles import Change
from voicehost.dialogue.cues import Chore, Cue, Learn, Listen, Renamed, Say, Timer
from voicehost.dialogue.events import Elapsed, Event, MicrophoneFound, Notice, Spoken, from_line
from voicehost.dialogue.host import likely_openings
from voicehost.errors import BadInput
from voicehost.language.deciding import decide
from voicehost.language.grammar import Matched, Unsure
from voicehost.speech import packages
from voicehost.speech.prints.prints_file import erase
from voicehost.stage.clock import Clock
from voicehost.stage.ear import Ear, Speech
from voicehost.stage.interrupting import Unsaid
from voicehost.stage.keyboard import Keyboard
from voicehost.stage.mouth import Mouth
from voicehost.stage.notices import notices
from voicehost.stage.parts import Parts
from voicehost.stage.session import Session
from voicehost.table.lines import Text

DUCKED = 0.35  # the gain of the host's voice while someone speaks over it
_LONGEST_DUCK = 2.5  # seconds; longer talk is not for the host
_LONGEST_DELAY = 10.0  # seconds for which talk can hold a timer up; a television never stops
_LOOK_AGAIN = 0.1  # seconds, while it does
_SLOW_START = 3.0  # seconds after the first words, past which the wait for the ears is announced


class Loop:
    def __init__(
        self, session: Session, clock: Clock, parts: Parts, show: Callable[[Cue | Spoken], None]
    ) -> None:
        """`show` gets each cue as its moment comes, and all that is heard."""
        self._session, self._clock, self._parts, self._show = session, clock, parts, show
        self.ear = Ear(
            clock,
            parts.prints,
            lambda speaking: clock.soon(self._voice, speaking),
            lambda speech: clock.soon(self._heard, speech),
            lambda notice: clock.soon(self._notice, notice),
        )
        self._room = parts.room(self.ear.on_frame, lambda change: clock.soon(self._device_changed, change))
        self._mouth = Mouth(
            clock,
            self._room,
            session.host.kit.voices,
            parts.voice,
            session.plan.locale.wording,
            lambda cue: clock.soon(self._reached, cue),
            lambda notice: clock.soon(self._notice, notice),
        )
        self.keyboard = Keyboard(
            lambda line: clock.soon(self._typed, line),
            self._mouth.hush,
            session.plan.locale.shortcuts,
            by_key=True,
            echo=not session.host.settings.quiet,
        )
        self._ask: Listen | None = None  # the latest, which the voice may not have reached yet
        self._unlistened: Listen | None = None  # reached before the ears were ready
        self._timer: Timer | None = None
        self._last_words = ""
        self._unsaid = Unsaid()
        self._early = False  # the voice under way began before the question did
        self._ducks = 0
        self._loading, self._deaf, self._ever_heard = True, False, False
        self._no_speaker = self._typing_over = self.finished = False
        session.post = lambda event: clock.soon(self._handle, event)

    @property
    def voiceless(self) -> bool:
        return self._no_speaker or self._mouth.mute

    def start(self) -> None:
        """From here on, running the clock plays the game."""
        opening = self._session.open()
        self._room.open_speaker()
        self._carry_out(opening, None)
        if self._mouth.mute:
            self._notice(notices.no_voice())
        self._clock.aside("loading", self._load)

    def close(self) -> None:
        self._mouth.close()
        self._room.close()

    def _load(self) -> None:
        """After the greeting's first words, so that they don't wait for a core; and before the microphone."""
        self._mouth.started.wait()
        self._clock.after(_SLOW_START, self._still_loading)
        try:
            with packages.explained():
                self.ear.start(self._parts.endpointer())
        except BadInput as fault:
            self._clock.soon(self._loaded, str(fault))
        except Exception as fault:  # from a native library, or a damaged model
            self._clock.soon(self._loaded, notices.ears_damaged(str(fault)))
        else:
            self._room.open_microphone()
            self._clock.soon(self._loaded, "")
            self._parts.warm()

    # On the clock's thread

    def _notice(self, notice: Text) -> None:
        self._handle(Notice(self._session.plan.locale.wording.text(notice)))

    def _handle(self, event: Event, audio: Audio | None = None, over_the_host: bool = False) -> None:
        microphone = self._session.host.settings.microphone
        cues = self._session.handle(event, audio)
        if over_the_host and any(isinstance(cue, Say | Listen) for cue in cues):
            self._unsaid.cut()
            self._mouth.hush()
        self._carry_out(cues, None if over_the_host else audio)  # a voice is not learnt through an echo
        if self._session.host.settings.microphone != microphone:
            self._room.use_microphone(self._session.host.settings.microphone)

    def _carry_out(self, cues: Sequence[Cue], audio: Audio | None) -> None:
        host, floor = self._session.host, self.ear.floor
        self._ask = next((cue for cue in cues if isinstance(cue, Listen)), self._ask)
        cues = self._unsaid.queue(cues)
        floor.shared, floor.over = host.settings.barge_in, self._ask if host.settings.talk_over else None
        if any(isinstance(cue, Say) for cue in cues):
            floor.ask = self._ask if floor.shared else None
        if cues:
            self._mouth.perform(cues, host.settings)
        self.ear.players = [
            name
            for seat in host.people(host.seats)
            for name in host.players[seat].people
            if host.settings.voice_prints
        ]
        self.keyboard.editor.digits_are_secret = self._ask is not None and self._ask.manner.card_open
        for cue in cues:
            self._teach(cue, audio)

    def _teach(self, cue: Cue, audio: Audio | None) -> None:
        match cue:
            case Learn(player) if audio is not None and self.ear.players:
                self.ear.with_prints(lambda prints: prints.learn(player, audio))
            case Renamed(old, new):
                self.ear.with_prints(lambda prints: prints.rename(old, new))
            case Chore("erase-prints"):
                self.ear.forget_voices(lambda: erase(self._session.home))

    def _reached(self, cue: Cue) -> None:
        self._unsaid.reached(cue)
        match cue:
            case Listen() if cue is not self._ask:
                return  # the host has had more to say since
            case Listen() if self._loading:
                self._unlistened = cue
                return
            case Listen():
                self.ear.floor.ask = cue
                self._mouth.foresee(likely_openings(self._session.host), self._session.host.settings)
            case Timer(_, seconds):
                self._timer = cue
                self._ring_after(seconds, cue, self._clock.now() + seconds + _LONGEST_DELAY)
            case Say(text):
                self._last_words = text
            case Chore("find-microphone"):
                self._room.search(
                    lambda name: self._session.post(MicrophoneFound(name)),
                    lambda trouble: self._clock.soon(self._notice, trouble),
                )
            case Chore("exit"):
                self.finished = True
        self._session.perform(cue)
        self._show(cue)
        if self._session.pads and isinstance(cue, Say | Listen):
            self._session.pads.listening(isinstance(cue, Listen) and not cue.manner.asleep and not self._deaf)

    def _ring_after(self, seconds: float, timer: Timer, latest: float) -> None:
        self._clock.after(seconds, lambda: self._ring(timer, latest))

    def _ring(self, timer: Timer, latest: float) -> None:
        if timer is not self._timer:
            return
        engaged = self.ear.busy or self.keyboard.editor.line or not self._clock.idle
        if self._loading or (engaged and self._clock.now() < latest):
            self._ring_after(_LOOK_AGAIN, timer, latest)
        elif not self._deaf or (self._ask and not self._ask.manner.asks):  # typing has no time limits
            self._handle(Elapsed(timer.id))

    def _heard(self, speech: Speech) -> None:
        words = self._session.plan.locale.lexicon.words
        spoken, said = speech.spoken, words(speech.spoken.hearing.text)
        if spoken.clipped and said and said == words(self._last_words)[-len(said) :]:
            return  # the host's own last words, late from a slow speaker
        if speech.over_the_host:
            heard = decide(speech.ask.grammar, spoken.hearing)
            if not (
                self._unsaid.yields_to(heard) if self._unsaid.lines else isinstance(heard, Matched | Unsure)
            ):
                return
            spoken = replace(
                spoken, clipped=spoken.clipped or self._early
            )  # it may be meant for the last question
        self._ever_heard = True
        self._show(spoken)
        if self._session.pads and spoken.hearing.text:
            self._session.pads.caption(spoken.voice or "", spoken.hearing.text)
        self._handle(spoken, speech.audio, speech.over_the_host)

    def _voice(self, speaking: bool) -> None:
        if speaking:
            self._early = bool(self._unsaid.before_the_question)
        if speaking and self.ear.floor.shared:
            self._mouth.hush()
        self._duck(speaking and bool(self._unsaid.lines))

    def _duck(self, ducked: bool) -> None:
        self._ducks = count = self._ducks + 1
        self._room.duck(DUCKED if ducked else 1)
        if ducked:
            self._clock.after(_LONGEST_DUCK, lambda: self._duck(False) if count == self._ducks else None)

    def _typed(self, line: str | None) -> None:
        if line is None:
            self._typing_over = True
            self._give_up_if_cut_off()
        else:
            self._handle(from_line(line))

    def _still_loading(self) -> None:
        if self._loading and self._unlistened:
            self._notice(notices.warming_up())

    def _loaded(self, trouble: Text) -> None:
        self._loading = False
        if trouble:
            self._go_deaf(notices.cannot_listen(trouble))
        elif self._unlistened:
            self._reached(self._unlistened)

    def _device_changed(self, change: Change) -> None:
        match change:
            case Change.MICROPHONE_LOST:
                remembered = (
                    self._session.host.settings.microphone and "microphone" not in self._session.plan.settings
                )
                if remembered and not self._ever_heard:
                    self._room.use_microphone(None)  # the one of an earlier evening may be unplugged
                self._go_deaf(notices.microphone_lost(self._room.trouble))
            case Change.MICROPHONE_BACK:
                self._deaf = False
                self._notice(notices.microphone_back())
            case Change.MICROPHONE_SILENT if not self._ever_heard:
                self._notice(self._room.trouble)
            case Change.SPEAKER_LOST:
                self._no_speaker = True
                self._notice(notices.speaker_lost(self._room.trouble))
            case Change.SPEAKER_BACK:
                self._no_speaker = False
                self._notice(notices.speaker_back())

    def _go_deaf(self, notice: Text) -> None:
        self._deaf = True
        self._notice(notice)
        self._give_up_if_cut_off()

    def _give_up_if_cut_off(self) -> None:
        """With no keyboard, no phones and a microphone that never worked, nothing can ever reach the host."""
        if self._typing_over and self._deaf and not self._ever_heard and not self._session.pads:
            self._mouth.perform([Chore("exit")], self._session.host.settings)
