"""Vosk as ears: a free decode, checked against one that is held to the prompt's phrases."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import vosk

from voicehost.audio.clips import RATE, Audio
from voicehost.errors import BadInput
from voicehost.language.deciding import Hearing
from voicehost.language.grammar import Grammar
from voicehost.language.lexicon import Lexicon
from voicehost.paths import for_native

_UNKNOWN = ("[unk]", "<unk>", "<UNK>")  # models spell it differently
_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf")
_GRAPHS = (("graph/HCLr.fst", "graph/Gr.fst"), ("graph/HCLG.fst",))  # only the first kind takes a grammar
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")

# A grammar forces any sound onto a phrase, so its choice counts only if the free decode is about as short.
SPARE_WORDS = 1


def model_folder(folder: Path) -> Path:
    """The model in this folder, or one level down, where unpacking a zip often leaves it."""
    try:
        inner = sorted(path.parents[1] for path in folder.glob(f"*/{_NEEDED[0]}"))
        found = inner[0] if inner and not (folder / _NEEDED[0]).exists() else folder
        missing = [name for name in _NEEDED if not _present(found / name)]
        if not any(all(_present(found / name) for name in graph) for graph in _GRAPHS):
            missing.append("graph")
    except OSError as error:
        raise BadInput(f"{folder}: can't read it ({error.strerror}). Choose another Vosk model.") from None
    if missing:
        raise BadInput(
            f"{folder} is not a whole Vosk model: it lacks {missing[0]}. Download and unpack it again."
        )
    return found


def _present(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


class VoskEars:
    def __init__(self, folder: Path) -> None:
        folder = model_folder(folder)
        path = str(for_native(folder))
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(path)  # with no path it would go to the network
        except Exception:  # the library raises nothing narrower
            raise BadInput(f"{folder}: Vosk can't load this model. Download and unpack it again.") from None
        self._takes_grammar = all(_present(folder / name) for name in _GRAPHS[0])
        self._unknown = [word for word in _UNKNOWN if self._knows(word)][:1]

    def hear(self, audio: Audio, grammar: Grammar) -> Hearing:
        sound = (audio.clip(-1, 1) * 32767).astype(np.int16).tobytes()
        text = self._decode(sound)
        if grammar.free or not text:
            return Hearing(text)
        words = grammar.lexicon.words
        phrases = self.sayable(grammar.lexicon, [*grammar.phrases(), *grammar.vocabulary()])
        held = self._decode(sound, phrases) if phrases and self._takes_grammar else ""
        if not held or words(held) == words(text) or len(text.split()) > len(held.split()) + SPARE_WORDS:
            return Hearing(text)
        # The two disagree. On level terms with each other and with "something else", neither is acted on unasked.
        return Hearing(text, ((text, 0.0), (held, 0.0)), otherwise=0.0)

    def sayable(self, lexicon: Lexicon, phrases: Sequence[str]) -> list[str]:
        """The phrases in words that the model knows. It would drop the others with only a line in its log."""
        kept = []
        for phrase in phrases:
            spelt = [self._spelling(lexicon, word) for word in _WORD.findall(lexicon.numerals.spoken(phrase))]
            kept.append(" ".join(filter(None, spelt)))  # a famous name often has one known half
        return list(dict.fromkeys(filter(None, kept)))

    def _spelling(self, lexicon: Lexicon, word: str) -> str:
        plain = " ".join(lexicon.words(word))
        tried = (plain,) if plain in lexicon.numbers else (word.lower(), plain, word.upper())
        return next(filter(self._knows, tried), "")

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _decode(self, sound: bytes, phrases: Sequence[str] = ()) -> str:
        # A new recogniser each time: changing one's grammar can abort the process, and so can an empty grammar.
        held = [json.dumps([*phrases, *self._unknown], ensure_ascii=False)] if phrases else []
        recogniser = vosk.KaldiRecognizer(self._model, RATE, *held)
        recogniser.AcceptWaveform(sound)
        said = json.loads(recogniser.FinalResult())["text"].split()
        return " ".join(word for word in said if word not in _UNKNOWN)
