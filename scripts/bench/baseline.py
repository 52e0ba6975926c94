"""The usual way to hear a reply, which ours is measured against."""

import time
from collections import deque

import numpy as np

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import Audio
from voicehost.audio.endpoint import PRE_ROLL, STARTS, Stretch
from voicehost.cli.wiring import locale
from voicehost.language.deciding import Hearing
from voicehost.language.grammar import Grammar
from voicehost.speech.ears.recognisers import Ears
from voicehost.speech.ears.whisper.model import WhisperModel
from voicehost.speech.models import supply
from voicehost.stage.endpointer import open_activity
from voicehost.stage.utterances import Began, Utterance

END_SILENCE = 0.7  # seconds
WINDOW = 30  # seconds


class FreeText:
    """Whisper's greedy free text on its whole window. The grammar's fuzzy matching then reads it."""

    def __init__(self) -> None:
        self._model = WhisperModel(supply.get("whisper"), locale().accent.code)

    def hear(self, audio: Audio, grammar: Grammar) -> Hearing:
        model = self._model
        sound = model.spectrogram(audio, WINDOW)
        (result,) = model.whole.generate(sound, [list(model.prompt(()))], beam_size=1, max_length=128)
        return Hearing(model.written(result.sequences_ids[0]))


class BaselineEndpointer:
    """Waits out a fixed silence and only then recognises. It stands in for `Endpointer`."""

    def __init__(self, ears: Ears | None = None) -> None:
        self.ears = ears or FreeText()
        self._activity = open_activity()
        self._before: deque[Audio] = deque(maxlen=PRE_ROLL)
        self._turn: tuple[Stretch, Grammar] | None = None
        self._now = 0

    @property
    def quiet(self) -> bool:
        return self._turn is None

    def feed(self, frame: Audio, grammar: Grammar | None, *echo: object) -> list[Began | Utterance]:
        start, self._now = self._now, self._now + FRAME
        voice = self._activity.voice(frame)
        if self._turn is None:
            if grammar is None:
                self._before.clear()
            elif voice < STARTS:
                self._before.append(frame)
            else:
                self._turn = Stretch(self._before, frame, voice, start), grammar
                self._before.clear()
            return [Began(start)] if self._turn else []
        stretch, asked = self._turn
        stretch.add(frame, voice)
        if grammar is not None and stretch.silence < END_SILENCE and stretch.seconds < WINDOW - 1:
            return []
        self._turn, began = None, time.perf_counter()
        hearing = Hearing("") if grammar is None else self.ears.hear(stretch.audio(), asked)
        ms = (time.perf_counter() - began) * 1000
        return [Utterance(stretch.onset, stretch.end, stretch.audio(), hearing, False, ms)]

    def hear_clip(self, audio: Audio, grammar: Grammar) -> list[Utterance]:
        self._activity.reset()
        self._before.clear()
        frames = np.pad(audio, (0, -len(audio) % FRAME + 64 * FRAME)).reshape(-1, FRAME)
        events = [event for frame in frames for event in self.feed(frame, grammar)]
        return [event for event in events if isinstance(event, Utterance)]
