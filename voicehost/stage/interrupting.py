"""What the host has yet to say: whether a voice may cut it short, and what must then be said again."""

from collections.abc import Sequence

from voicehost.dialogue.cues import Announce, Chore, Cue, Listen, Say
from voicehost.language.grammar import Heard, Matched
from voicehost.language.meanings import Choices, Item, Meaning, Order, Several, Word

_MOVING_ON = ("card", "rewind")  # after these events, what went unheard is out of date


class Unsaid:
    def __init__(self) -> None:
        self._cues: list[Cue] = []  # from the line that is being said
        self._owed: list[str] = []

    @property
    def lines(self) -> list[str]:
        return [cue.text for cue in self._cues if isinstance(cue, Say)]

    @property
    def before_the_question(self) -> list[str]:
        """The lines still to come before it. It is the last line, if anything is asked."""
        asked = any(isinstance(cue, Listen) and cue.manner.asks for cue in self._cues)
        return self.lines[:-1] if asked else self.lines

    def reached(self, cue: Cue) -> None:
        for n, each in enumerate(self._cues):
            if each is cue:
                del self._cues[: n + (not isinstance(cue, Say))]
                return

    def yields_to(self, heard: Heard) -> bool:
        """Only what is plainly understood stops the host. Agreeing with it, or a name in passing, does not."""
        return isinstance(heard, Matched) and (not self.before_the_question or self._is_urgent(heard.meaning))

    def _is_urgent(self, meaning: Meaning) -> bool:
        card_to_come = any(isinstance(cue, Announce) and cue.event == "card" for cue in self._cues)
        match meaning:
            case Order() | Choices(correcting=True):
                return True
            case Several(meanings):
                return all(map(self._is_urgent, meanings))
            case Choices() | Item() | Word.READY:
                return not card_to_come
        return False

    def cut(self) -> None:
        """The question is not owed, for the host puts it again or has a new one."""
        self._owed += self.before_the_question
        self._cues = []

    def queue(self, cues: Sequence[Cue]) -> list[Cue]:
        """The cues to carry out: these, with anything that is owed before their question."""
        queued = list(cues)
        said = [n for n, cue in enumerate(cues) if isinstance(cue, Say)]
        ask = next((cue for cue in cues if isinstance(cue, Listen)), None)
        if Chore("exit") in cues or any(
            isinstance(cue, Announce) and cue.event in _MOVING_ON for cue in cues
        ):
            self._owed = []
        elif ask and not ask.manner.asleep:
            at = said[-1] if said and ask.manner.asks else queued.index(ask)
            queued[at:at] = [Say(text) for text in self._owed if Say(text) not in cues]
            self._owed = []
        self._cues += queued
        return queued
