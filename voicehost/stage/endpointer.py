"""From the microphone's frames to utterances. Synchronous, and counted in samples.

Recognition starts at the first pause. What it finds decides how long a silence ends the utterance.
"""

import time
from collections import deque
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from voicehost.audio.activity import FRAME, Activity, speech_level
from voicehost.audio.cancelling import Canceller
from voicehost.audio.clips import RATE, Audio, as_stored
from voicehost.audio.crowd import Crowd
from voicehost.audio.endpoint import PRE_ROLL, STARTS, Stretch
from voicehost.audio.floor import Floor
from voicehost.errors import BadInput
from voicehost.language.deciding import Hearing, decide
from voicehost.language.grammar import Grammar, Incomplete, Matched, Unsure
from voicehost.speech.ears.recognisers import Ears
from voicehost.speech.models.store import locate
from voicehost.stage.utterances import Began, Utterance

# Seconds of silence at which recognition starts.
FIRST_PAUSE = 0.09  # after a word or two
LATER_PAUSE = 0.28  # in longer speech, which is full of short pauses and costs more to recognise
# Seconds of silence that end an utterance.
AFTER_REPLY = 0.22
AFTER_SENTENCE = 0.4  # a longer reply, a doubtful word, or a shout: the next may follow closely
AFTER_DOUBT = 0.55  # chatter, or a sentence that would have to be confirmed
AFTER_OPEN_END = 1.0  # enough to act on, though people usually go on
AFTER_HALF = 1.6  # half a ranking, or a dangling "because"

SHORT = 1.0  # seconds of speech that count as a word or two
LONGEST = 12  # seconds of speech in one piece
MOST_DRAFTS = 3  # after this many, only the final pause is recognised, or endless talk could outrun us
BEHIND = 0.4  # seconds of a stretch that must come before a louder voice, to be cut off as the crowd's
OVER_LEAK, KEEPS_OVER_LEAK = 2.7, 1.6  # times the host's leak, for a voice to start and to go on
LINGERING = 0.2  # seconds for which voice activity outlasts the host's own last word


@dataclass
class _Turn:
    stretch: Stretch
    grammar: Grammar
    clipped: bool
    draft: Utterance | None = None  # what was recognised at the latest pause
    drafts: int = 0
    echoing: bool = False  # the host's voice was in the air
    patience: float = 0.0  # the silence after which the draft stands

    @property
    def pause(self) -> float:
        if self.drafts >= MOST_DRAFTS:
            return max(self.patience, AFTER_DOUBT)
        return FIRST_PAUSE if self.stretch.seconds < SHORT else LATER_PAUSE

    def utterance(self, hearing: Hearing, ms: float = 0) -> Utterance:
        return Utterance(
            self.stretch.onset, self.stretch.end, self.stretch.audio(), hearing, self.clipped, ms
        )


class Detector(Protocol):
    def voice(self, frame: Audio) -> float: ...
    def reset(self) -> None: ...


def open_activity() -> Activity:
    if folder := locate("silero"):
        return Activity(folder)
    raise BadInput("The voice detector's model is missing or damaged. Run `voicehost models get silero`.")


class Endpointer:
    def __init__(self, ears: Ears, activity: Detector | None = None) -> None:
        self.ears = ears
        self._activity = activity or open_activity()
        self._before: deque[Audio] = deque(maxlen=PRE_ROLL)
        self._crowd, self._canceller = Crowd(), Canceller()
        self._turn: _Turn | None = None
        self._now = 0
        self._talked_over = 0  # how many frames running have been voiced while the host had the floor

    @property
    def quiet(self) -> bool:
        """Whether every `Began` has had its `Utterance`."""
        return self._turn is None

    def reset(self) -> None:
        self._activity.reset()
        self._before.clear()
        self._crowd, self._turn, self._talked_over = Crowd(), None, 0

    def feed(
        self, frame: Audio, grammar: Grammar | None, played: Audio | None = None, over: Grammar | None = None
    ) -> list[Began | Utterance]:
        """Take the next 512 samples. With no grammar the host has the floor, and speech is dropped.

        But speech may answer `over` even then, for as long as the echo of what was `played` can be taken out.
        """
        frame = np.nan_to_num(frame).clip(-1, 1)  # also a copy, so the caller may reuse its buffer
        if over and played is not None:
            cleaned = self._canceller.clean(frame, played)
            if self._canceller.works and cleaned.leak is not None:
                return self._take(cleaned.samples, grammar or over, cleaned.leak)
        return self._take(frame, grammar, 0)

    def _take(self, frame: Audio, grammar: Grammar | None, leak: float) -> list[Began | Utterance]:
        """`leak` is about the level of what is left in the frame of the host's own voice."""
        frame = as_stored(frame)
        start, self._now = self._now, self._now + FRAME
        voice = self._activity.voice(frame)
        if leak and speech_level(frame) < (KEEPS_OVER_LEAK if self._turn else OVER_LEAK) * leak:
            voice = 0
        rising = self._crowd.add(frame, voice >= STARTS and grammar is not None)
        clipped = self._talked_over > 1
        self._talked_over = self._talked_over + 1 if grammar is None and voice >= STARTS else 0
        turn = self._turn
        if grammar is None:
            self._before.clear()
            self._turn = None
            return [turn.utterance(Hearing(""))] if turn else []
        if turn is None:
            if voice < STARTS:
                self._before.append(frame)
                return []
            self._turn = _Turn(
                Stretch(self._before, frame, voice, start, rising or leak > 0), grammar, clipped
            )
            self._before.clear()
            return [Began(start)]
        if rising and start - turn.stretch.onset >= BEHIND * RATE:  # what came before was only the crowd
            self._turn = _Turn(
                Stretch(turn.stretch.last(PRE_ROLL), frame, voice, start, True), grammar, False
            )
            return [turn.utterance(Hearing("")), Began(start)]
        turn.stretch.crowded |= rising
        turn.echoing |= leak > 0
        turn.stretch.add(frame, voice, self._crowd.level)
        if (utterance := self._ended(turn)) is None:
            return []
        self._turn = None
        self._before.extend(turn.stretch.quiet_end())
        return [utterance]

    def hear_clip(self, audio: Audio, grammar: Grammar, played: Audio | None = None) -> list[Utterance]:
        """Feed a whole clip, and then silence until its last utterance has ended."""
        self.reset()
        silence, self._canceller, events = np.zeros(FRAME, np.float32), Canceller(), []
        both = np.stack([audio, np.zeros_like(audio) if played is None else played])
        heard, sounded = np.pad(both, ((0, 0), (0, FRAME + -len(audio) % FRAME))).reshape(2, -1, FRAME)
        floor, sounding = Floor[Grammar](), np.flatnonzero(sounded.any(axis=1))
        floor.ask = grammar
        for n, frame in enumerate(heard):
            speaking = len(sounding) > 0 and sounding[0] <= n <= sounding[-1]
            events += self.feed(frame, floor.for_frame(FRAME, speaking), sounded[n], grammar)
        while not self.quiet:
            events += self.feed(silence, grammar)
        return [event for event in events if isinstance(event, Utterance)]

    def _ended(self, turn: _Turn) -> Utterance | None:
        stretch = turn.stretch
        full = stretch.seconds >= LONGEST
        if turn.clipped and stretch.silence and stretch.seconds < LINGERING:
            return turn.utterance(Hearing(""))
        if stretch.silence < turn.pause and not full:
            return None
        if turn.draft is None or turn.draft.end != stretch.end:
            began = time.perf_counter()
            behind = 0 < stretch.loudest < self._crowd.ceiling
            own = turn.echoing and self._canceller.is_own(stretch.audio())
            heeded = stretch.spoken and not (behind or own)
            hearing = self.ears.hear(stretch.audio(), turn.grammar) if heeded else Hearing("")
            turn.patience = _patience(turn, hearing)
            turn.draft = turn.utterance(hearing, (time.perf_counter() - began) * 1000)
            turn.drafts += 1
        return turn.draft if full or stretch.silence >= turn.patience else None


def _patience(turn: _Turn, hearing: Hearing) -> float:
    match decide(turn.grammar, hearing):
        case Incomplete():
            return AFTER_HALF
        case Matched(open_ended=True):
            return AFTER_OPEN_END
        case Matched():
            return AFTER_REPLY if turn.stretch.seconds < SHORT and not turn.grammar.free else AFTER_SENTENCE
        case Unsure() if turn.stretch.seconds < SHORT:
            return AFTER_SENTENCE
    return AFTER_DOUBT
