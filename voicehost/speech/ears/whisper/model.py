"""Whisper itself: sound in, and the odds of each next token out, for many texts at once."""

import json
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicehost.audio.clips import RATE, Audio
from voicehost.audio.inference import open_session
from voicehost.paths import for_native

Tokens = tuple[int, ...]
Floats = NDArray[np.float32]

ENCODER, SOUND, TEXT, FILTERS = "int8", "sound.onnx", "text.onnx", "filters.npy"
WINDOW = 10  # seconds. On a shorter one Whisper hears letters worse; a longer one only costs time
SPARE = 3  # seconds of silence after long speech, or Whisper says it all again
LONGEST_AUDIO = 27  # seconds, since the encoder knows no place beyond 30
PEAK = 0.5  # that every utterance is brought to
LONGEST_PHRASE = 16  # tokens
_SPAN, _HOP = 400, 160  # samples in a column of the spectrogram, and between columns
_TAPER = np.hanning(_SPAN + 1)[:-1].astype(np.float32)
_DEPTH = 8  # powers of ten that the spectrogram keeps below its peak


class WhisperModel:
    def __init__(self, folder: Path, language: str) -> None:
        self.sound, self.text = open_session(folder / SOUND), open_session(folder / TEXT)
        encoder = str(for_native(folder / ENCODER))
        self.whole = ctranslate2.models.Whisper(encoder, compute_type="int8", intra_threads=1)
        self._worker = ThreadPoolExecutor(1, "encoder")
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._filters: Floats = np.load(folder / FILTERS)
        self.suppressed: list[int] = json.loads((folder / ENCODER / "config.json").read_bytes())[
            "suppress_ids"
        ]
        self._start = self._special(f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>")
        self._earlier = self._special("<|startofprev|>")
        (self.no_speech,) = self._special("<|nocaptions|>")
        (self.end,) = self._special("<|endoftext|>")

    def _special(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def tokens(self, text: str) -> Tokens:
        """A card that says "<|endoftext|>" is only text."""
        return tuple(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def spellings(self, phrases: Iterable[str]) -> set[Tokens]:
        """Each as it is written within a sentence and at its start, unless it is too long."""
        spelt = {each for phrase in phrases for each in (phrase, phrase[:1].upper() + phrase[1:])}
        return {tokens for each in spelt if len(tokens := self.tokens(f" {each}")) <= LONGEST_PHRASE}

    def written(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(list(tokens)).strip()

    def starts_word(self, token: int) -> bool:
        return self._tokenizer.decode([token]).startswith(" ")

    def prompt(self, earlier: Tokens) -> Tokens:
        """What comes before a transcript. Whisper spells and phrases it like the `earlier` text."""
        return (*self._earlier, *earlier, *self._start) if earlier else self._start

    def spectrogram(self, audio: Audio, seconds: float) -> ctranslate2.StorageView:
        """Of the audio followed by silence, `seconds` in all."""
        padded = np.pad(audio, (_SPAN // 2, _SPAN))
        columns = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::_HOP][
            : int(seconds * RATE / _HOP)
        ]
        power = np.abs(np.fft.rfft(columns * _TAPER)) ** 2
        mel = np.full((1, len(self._filters), int(seconds * RATE / _HOP)), -10, np.float32)
        # einsum keeps to one thread, where a matrix product would wake a pool of them.
        mel[0, :, : len(power)] = np.log10(np.einsum("mf,tf->mt", self._filters, power) + 1e-10)
        return ctranslate2.StorageView.from_array((np.maximum(mel, mel.max() - _DEPTH) + 4) / 4)

    def encode(self, audio: Audio, seconds: float) -> Floats:
        """A row for each 20 ms of the window."""
        return self._encoded(self.spectrogram(audio, seconds))

    def encoding(self, utterance: Audio, least: int = WINDOW) -> Future[Floats]:
        """Start to encode it, at the usual level and on a window that suits it. Another core does the work."""
        window = max(least, len(utterance) // RATE + SPARE)
        levelled = utterance * (PEAK / np.abs(utterance).max())
        return self._worker.submit(self._encoded, self.spectrogram(levelled, window))

    def _encoded(self, spectrogram: ctranslate2.StorageView) -> Floats:
        encoded: Floats = np.array(self.whole.encode(spectrogram))[0]
        return encoded


class Tree:
    """The texts tried so far on one sound. What they have in common is computed once."""

    def __init__(self, model: WhisperModel, encoded: Floats) -> None:
        self._model = model
        sound = model.sound.run(None, {"encoded": encoded})
        self._sound = {f"sound{n}": part for n, part in enumerate(sound)}
        self._past = [part[:, :0] if n % 2 else part[:, :, :0] for n, part in enumerate(sound)]
        self._lines: dict[Tokens, list[int]] = {(): []}  # where each text's tokens are in the past
        self._size = 0

    def silence(self) -> float:
        """Whisper's own probability that nobody speaks."""
        return float(np.exp(self.after([self._model.prompt(())[:1]])[0, self._model.no_speech]))

    def after(self, texts: Sequence[Tokens]) -> Floats:
        """For each text, the log-probability of every token that could come next."""
        new: list[tuple[int, list[int]]] = []
        wanted = []
        for text in texts:
            for length in range(1, len(text) + 1):
                if length == len(text) or text[:length] not in self._lines:
                    self._lines[text[:length]] = [*self._lines[text[: length - 1]], self._size + len(new)]
                    new.append((text[length - 1], self._lines[text[:length]]))
            wanted.append(len(new) - 1)
        mask = np.full((len(new), self._size + len(new)), -1e9, np.float32)
        for row, (_, line) in enumerate(new):
            mask[row, line] = 0
        self._size += len(new)
        inputs = {
            "tokens": np.array([token for token, _ in new], np.int64),
            "places": np.array([len(line) - 1 for _, line in new], np.int64),
            "wanted": np.array(wanted, np.int64),
            "mask": mask,
            **{f"past{n}": part for n, part in enumerate(self._past)},
        }
        odds: Floats
        odds, *self._past = self._model.text.run(None, inputs | self._sound)
        return odds
