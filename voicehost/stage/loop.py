"""The live loop. One thread steps the host; everything else posts to its queue."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicehost.audio.clips import Audio
from voicehost.audio.devices.pair import Change, Devices, loudest_microphone
from voicehost.dialogue.cues import Announce, Chore, Cue, Learn, Listen, Renamed, Say, Timer
from voicehost.dialogue.events import Elapsed, Event, MicrophoneFound, Notice, from_line
from voicehost.dialogue.host import likely_openings
from voicehost.dialogue.settings import Settings
from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.language.words import words
from voicehost.speech import packages
from voicehost.speech.prints.prints_file import erase
from voicehost.speech.voices import engines
from voicehost.stage import memory
from voicehost.stage.aloud import speaking
from voicehost.stage.console import HEARTBEAT
from voicehost.stage.ear import Ear, Speech
from voicehost.stage.fetching import Interval, fetch_first
from voicehost.stage.keyboard import Keyboard
from voicehost.stage.mouth import Mouth
from voicehost.stage.session import Session
from voicehost.stage.terminal import Terminal

_LONGEST_DELAY = 10.0  # seconds for which talk can hold a timer up; a television never stops
_LOOK_AGAIN = 0.1  # seconds, while it does
_SLOW_START = 3.0  # seconds after the first words, past which the wait for the ears is announced
_SEARCH_SECONDS = 4.0


@dataclass(frozen=True)
class _Clock:
    timer: int
    due: float


def play(open_session: Callable[[Sequence[str]], Session], accent: Accent) -> None:
    memory.share_one_heap()
    available = engines.available()
    try:
        with contextlib.closing(open_session(available)) as session:
            session.take_port()
            deafness = fetch_first(session.plan.ears, session.host.settings, accent)
            available[:] = engines.available()  # in place, for the session holds this list
            interval = Interval(session.plan.ears, accent)
            Loop(session, available, interval, deafness).run()
    except BadInput as fault:
        with speaking(Settings(), accent) as say:
            say(str(fault))
        raise
    interval.finish(session.host.settings)


class Loop:
    def __init__(self, session: Session, available: Sequence[str], interval: Interval, deafness: str) -> None:
        """`deafness` is why there will be no ears, if that is already known."""
        self._session, settings = session, session.host.settings
        self._interval, self._deafness = interval, deafness
        self._queue: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._terminal = Terminal(session, lambda: self._no_speaker or self._mouth.mute)
        self._ear = Ear(
            session.home,
            lambda: self._soon(self._barge_in),
            lambda speech: self._soon(self._heard, speech),
            self._notice,
        )
        self._devices = Devices(
            settings.microphone or None,
            settings.speaker or None,
            self._ear.on_frame,
            lambda change: self._soon(self._device_changed, change),
        )
        self._mouth = Mouth(
            self._devices,
            available,
            session.plan.locale.accent,
            lambda cue: self._soon(self._reached, cue),
            self._notice,
        )
        self._keyboard = Keyboard(
            lambda line: self._soon(self._typed, line), self._mouth.hush, by_key=True, echo=not settings.quiet
        )
        self._no_speaker = False
        self._ask: Listen | None = None  # the latest, which the voice may not have reached yet
        self._unlistened: Listen | None = None  # reached before the ears were ready
        self._clock: _Clock | None = None
        self._last_words = ""
        self._loading, self._deaf, self._ever_heard = True, False, False
        self._typing_over = self._finished = False
        session.post = self._post

    def run(self) -> None:
        opening = self._session.open()
        self._devices.open_speaker()
        try:
            self._carry_out(opening, None)
            if self._mouth.mute:
                self._notice(f"I have no voice here, so I'll write instead. {engines.NO_ESPEAK}")
            threading.Thread(target=self._load, name="loading", daemon=True).start()
            with self._keyboard.reading():
                while not self._finished:
                    with contextlib.suppress(queue.Empty):
                        self._queue.get(timeout=self._until_due())()
                    self._tick()
        finally:
            self._interval.stop()
            self._mouth.close()
            self._devices.close()

    # From other threads

    def _soon(self, work: Callable[..., None], *arguments: object) -> None:
        self._queue.put(lambda: work(*arguments))

    def _post(self, event: Event) -> None:
        self._soon(self._handle, event)

    def _notice(self, text: str) -> None:
        self._post(Notice(text))

    def _load(self) -> None:
        """After the greeting's first words, so that they don't wait for a core; and before the microphone."""
        self._mouth.started.wait()
        self._session.awake.hold_machine()
        if self._deafness:
            self._soon(self._loaded, self._deafness)
            return
        slow = threading.Timer(_SLOW_START, lambda: self._soon(self._still_loading))
        slow.daemon = True
        slow.start()
        try:
            with packages.explained():
                self._ear.load(self._session.plan.ears, self._session.plan.locale.accent)
        except BadInput as fault:
            self._soon(self._loaded, str(fault))
        except Exception as fault:  # from a native library, or a damaged model
            self._soon(self._loaded, f"The recogniser failed to load: {fault}. Run voicehost doctor.")
        else:
            self._devices.open_microphone()
            self._soon(self._loaded, "")
            self._session.judge.warm()

    def _search(self) -> None:
        try:
            self._post(MicrophoneFound(loudest_microphone(_SEARCH_SECONDS)))
        except BadInput as fault:
            self._notice(str(fault))

    # On the loop's own thread

    def _handle(self, event: Event, audio: Audio | None = None) -> None:
        microphone = self._session.host.settings.microphone
        cues = self._session.handle(event, audio)
        if self._interval.open and self._session.playing:
            self._next_game()
        self._carry_out(cues, audio)
        if self._session.host.settings.microphone != microphone:
            self._devices.use_microphone(self._session.host.settings.microphone)

    def _next_game(self) -> None:
        """Nothing is fetched during play, and what has come is put to use."""
        self._interval.end()
        self._ear.look_for_prints()
        threading.Thread(target=self._session.judge.warm, name="warming", daemon=True).start()

    def _carry_out(self, cues: Sequence[Cue], audio: Audio | None) -> None:
        host, floor = self._session.host, self._ear.floor
        self._ask = next((cue for cue in cues if isinstance(cue, Listen)), self._ask)
        floor.shared = host.settings.barge_in
        if any(isinstance(cue, Say) for cue in cues):
            floor.ask = self._ask if floor.shared else None
        if cues:
            self._mouth.perform(cues, host.settings)
        self._ear.players = [
            host.name(seat) for seat in host.people(host.seats) if host.settings.voice_prints
        ]
        self._keyboard.editor.digits_are_secret = self._ask is not None and self._ask.manner.card_open
        for cue in cues:
            self._teach(cue, audio)

    def _teach(self, cue: Cue, audio: Audio | None) -> None:
        match cue:
            case Learn(player) if audio is not None and self._ear.players:
                self._ear.with_prints(lambda prints: prints.learn(player, audio))
            case Renamed(old, new):
                self._ear.with_prints(lambda prints: prints.rename(old, new))
            case Chore("erase-prints"):
                self._ear.forget_voices(erase)

    def _reached(self, cue: Cue) -> None:
        match cue:
            case Listen() if cue is not self._ask:
                return  # the host has had more to say since
            case Listen() if self._loading:
                self._unlistened = cue
                return
            case Listen():
                self._ear.floor.ask = cue
                self._mouth.foresee(likely_openings(self._session.host), self._session.host.settings)
            case Timer(timer, seconds):
                self._clock = _Clock(timer, time.monotonic() + seconds)
            case Say(text):
                self._last_words = text
            case Announce("standing"):  # between turns, where it delays no reply
                memory.give_back()
            case Announce("end") if not self._session.playing:
                self._interval.begin(self._session.host.settings)
            case Chore("find-microphone"):
                threading.Thread(target=self._search, name="search", daemon=True).start()
            case Chore("exit"):
                self._finished = True
        self._session.perform(cue)
        self._terminal.cue(cue)
        if self._session.pads and isinstance(cue, Say | Listen):
            self._session.pads.listening(isinstance(cue, Listen) and not cue.manner.asleep and not self._deaf)

    def _heard(self, speech: Speech) -> None:
        spoken, said = speech.spoken, words(speech.spoken.hearing.text)
        if spoken.clipped and said and said == words(self._last_words)[-len(said) :]:
            return  # the host's own last words, late from a slow speaker
        self._ever_heard = True
        self._terminal.heard(spoken)
        if self._session.pads and spoken.hearing.text:
            self._session.pads.caption(spoken.voice or "", spoken.hearing.text)
        self._handle(spoken, speech.audio)

    def _barge_in(self) -> None:
        if self._ear.floor.shared:
            self._mouth.hush()

    def _typed(self, line: str | None) -> None:
        if line is None:
            self._typing_over = True
            self._give_up_if_cut_off()
        else:
            self._handle(from_line(line))

    def _still_loading(self) -> None:
        if self._loading and self._unlistened:
            self._handle(Notice("One moment: my ears are still warming up."))

    def _loaded(self, trouble: str) -> None:
        self._loading = False
        if trouble:
            self._go_deaf(f"I can't listen. {trouble}")
        elif self._unlistened:
            self._reached(self._unlistened)

    def _device_changed(self, change: Change) -> None:
        match change:
            case Change.MICROPHONE_LOST:
                remembered = (
                    self._session.host.settings.microphone and "microphone" not in self._session.plan.settings
                )
                if remembered and not self._ever_heard:
                    self._devices.use_microphone(None)  # the one of an earlier evening may be unplugged
                self._go_deaf(f"I have no microphone. {self._devices.trouble}")
            case Change.MICROPHONE_BACK:
                self._deaf = False
                self._handle(Notice("I can hear you again."))
            case Change.MICROPHONE_SILENT if not self._ever_heard:
                self._handle(Notice(self._devices.trouble))
            case Change.SPEAKER_LOST:
                self._no_speaker = True
                self._handle(
                    Notice(f"I have no speaker, so I'll write until it's back. {self._devices.trouble}")
                )
            case Change.SPEAKER_BACK:
                self._no_speaker = False
                self._handle(Notice("I have my voice back. Say repeat if you missed anything."))

    def _go_deaf(self, why: str) -> None:
        self._deaf = True
        self._handle(Notice(f"{why} You can type meanwhile."))
        self._give_up_if_cut_off()

    def _give_up_if_cut_off(self) -> None:
        """With no keyboard, no phones and a microphone that never worked, nothing can ever reach the host."""
        if self._typing_over and self._deaf and not self._ever_heard and not self._session.pads:
            self._mouth.perform([Chore("exit")], self._session.host.settings)

    def _until_due(self) -> float:
        return (
            min(HEARTBEAT, max(_LOOK_AGAIN, self._clock.due - time.monotonic())) if self._clock else HEARTBEAT
        )

    def _tick(self) -> None:
        clock, now = self._clock, time.monotonic()
        if not clock or now < clock.due:
            return
        engaged = self._ear.busy or self._keyboard.editor.line or not self._queue.empty()
        if self._loading or (engaged and now < clock.due + _LONGEST_DELAY):
            return
        self._clock = None
        if not self._deaf or (self._ask and not self._ask.manner.asks):  # typing has no time limits
            self._handle(Elapsed(clock.timer))
