"""The worker that speaks. It synthesises ahead of the speaker, and reports each cue as its moment comes."""

import itertools
import re
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from voicehost.audio.clips import RATE, Audio
from voicehost.audio.earcons import earcon
from voicehost.audio.floor import TAIL
from voicehost.dialogue.cues import Cue, Earcon, Listen, Say
from voicehost.dialogue.settings import Settings
from voicehost.errors import BadInput
from voicehost.language.wording import Wording
from voicehost.speech.voices.voice import Voice, VoiceFailed
from voicehost.stage.clock import Clock
from voicehost.stage.notices import notices
from voicehost.stage.parts import Speaker, Tell

CACHED = 96  # sentences
PAUSE = 0.16  # seconds between sentences at the usual speed
BRIEF_PAUSE = 0.09
_USUAL_SPEED = Settings().speed


def sentences(text: str, wording: Wording) -> list[str]:
    """None ends at an initial or a title: "J. K. Rowling", "Dr. Seuss"."""
    shortened = ("[A-Z]", *map(re.escape, wording.list("titles", notices.book)))
    return re.split(r"(?<=[.?!])" + "".join(rf"(?<!\b{each}\.)" for each in shortened) + r"\s+", text)


def pause(settings: Settings) -> float:
    return (BRIEF_PAUSE if settings.brief else PAUSE) * _USUAL_SPEED / settings.speed


class Mouth:
    def __init__(
        self,
        clock: Clock,
        speaker: Speaker,
        voices: Sequence[str],
        open_voice: Callable[[str, Tell], Voice],
        wording: Wording,
        reached: Callable[[Cue], None],
        trouble: Tell,
    ) -> None:
        self._worker, self._speaker, self._wording = clock.worker("mouth"), speaker, wording
        self._voices, self._open_voice = list(voices), open_voice
        self._reached, self._trouble = reached, trouble
        self._count = itertools.count()
        self._hushed = self._foreseen = -1  # jobs up to these numbers are no longer wanted
        self._playing = threading.Lock()
        self._voice: Voice | None = None
        self._spoke = False  # the last sound was a sentence
        self._synthesise = lru_cache(CACHED)(self._speak)
        self.started = threading.Event()  # the first words are out, or never will be

    @property
    def mute(self) -> bool:
        return not self._voices

    def perform(self, cues: Sequence[Cue], settings: Settings) -> None:
        number = self._foreseen = next(self._count)
        self._worker(lambda: self._perform(number, cues, settings))

    def foresee(self, texts: Sequence[str], settings: Settings) -> None:
        """Have these ready, if there is time."""
        for text in texts:
            number = next(self._count)

            def prepare(text: str = text, number: int = number) -> None:
                if number > self._foreseen:
                    self._sound(sentences(text, self._wording)[0], settings)

            self._worker(prepare)

    def hush(self) -> None:
        """Cut short all that is queued. Its cues are still reported, at once."""
        with self._playing:
            self._hushed = next(self._count)
            self._speaker.hush()

    def close(self) -> None:
        self.hush()
        self._foreseen, closed = next(self._count), threading.Event()
        self._worker(self._close_voice)
        self._worker(closed.set)
        closed.wait(2)

    def _close_voice(self) -> None:
        if self._voice:
            self._voice.close()
        self._voice = None

    def _perform(self, number: int, cues: Sequence[Cue], settings: Settings) -> None:
        self._speaker.volume = settings.volume / 100
        for cue in cues:
            if isinstance(cue, Listen):
                self._hand_over(number, cue)
            self._speaker.mark(lambda cue=cue: self._reached(cue))  # type: ignore[misc]
            match cue:
                case Say(text):
                    for sentence in sentences(text, self._wording):
                        if number > self._hushed and (sound := self._sound(sentence, settings)):
                            self._play(number, _silence(pause(settings) * self._spoke), RATE)
                            self._play(number, *sound)
                            self._spoke = True
                        self.started.set()
                case Earcon(name):
                    self._play(number, *earcon(name), holds_floor=name != "understood")
                    self._spoke = False
                case Listen(tone="go"):  # a shout may start on it
                    self._play(number, *earcon("go"), holds_floor=False)
        self.started.set()

    def _hand_over(self, number: int, ask: Listen) -> None:
        """The ask opens once the room is quiet. Hard on the host's voice, even a tone is taken for speech."""
        if ask.tone == "listening":
            self._play(number, *earcon(ask.tone))
        if ask.tone or self._spoke:
            self._play(number, _silence(TAIL), RATE, holds_floor=False)
        self._spoke = False

    def _play(self, number: int, audio: Audio, rate: int, holds_floor: bool = True) -> None:
        with self._playing:
            if number > self._hushed and len(audio):
                self._speaker.play(audio, rate, holds_floor)

    def _sound(self, sentence: str, settings: Settings) -> tuple[Audio, int] | None:
        """From the chosen voice, or else from any that works."""
        for name in sorted(self._voices, key=lambda name: name != settings.voice):
            try:
                return self._synthesise(name, sentence, settings.speed)
            except VoiceFailed:
                continue
            except Exception as fault:  # whatever a speech library raises, the game must go on
                self._voices.remove(name)
                self._trouble(
                    str(fault) if isinstance(fault, BadInput) else notices.voice_failed(name, str(fault))
                )
        return None

    def _speak(self, name: str, sentence: str, speed: int) -> tuple[Audio, int]:
        if self._voice and self._voice.name != name:
            self._close_voice()
        self._voice = self._voice or self._open_voice(name, self._trouble)
        return self._voice.speak(sentence, speed)


def _silence(seconds: float) -> Audio:
    return np.zeros(round(seconds * RATE), np.float32)
