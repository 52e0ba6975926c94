"""What a recogniser is, and which one to use."""

from typing import Protocol

from voicehost.audio.clips import Audio
from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.language.deciding import Hearing
from voicehost.language.grammar import Grammar
from voicehost.speech import packages
from voicehost.speech.models import store

EARS = ("whisper", "vosk")


class Ears(Protocol):
    def hear(self, audio: Audio, grammar: Grammar) -> Hearing:
        """Recognise one utterance, mono at 16 kHz."""


@packages.explained()
def open_ears(name: str | None, accent: Accent) -> Ears:
    """The named recogniser. With no name it is Vosk for a user who has a model for it, and else Whisper."""
    if name not in (None, *EARS):
        raise BadInput(f"There is no such recogniser. Choose {' or '.join(EARS)}.")
    if store.uses_vosk(name) and (folder := store.own_vosk() or store.locate("vosk")):
        from voicehost.speech.ears.vosk import VoskEars

        return VoskEars(folder)
    if name == "vosk":
        raise BadInput(
            "There is no Vosk model. Run `voicehost models get vosk`, or set VOICEHOST_VOSK to yours."
        )
    if folder := store.locate("whisper"):
        from voicehost.speech.ears.whisper.voting import VotingEars

        return VotingEars(folder, accent)
    raise BadInput("The Whisper model is missing or damaged. Run `voicehost models get whisper`.")
