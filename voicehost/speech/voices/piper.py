"""Piper, a neural voice."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import piper
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voicehost import paths
from voicehost.audio.clips import Audio
from voicehost.audio.inference import open_session
from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.plain import plain
from voicehost.speech.voices.polish import hasten, lingering, polish
from voicehost.speech.voices.pronounce import Pronunciations
from voicehost.speech.voices.voice import FASTEST, SLOWEST, VoiceFailed

# Words a minute as measured on card text, and the length scale that gives each. A shorter scale swallows
# consonants and never reaches 400, so beyond the last of these the finished sound is hastened.
_PACES = (93, 108, 127, 151, 185)
_LENGTH_SCALES = (1.78, 1.5, 1.25, 1.0, 0.75)
_NOISE = 0.33  # half the model's own, which slurs a word now and then
_LONGEST_BREATH = 100  # phonemes at the natural pace; the model's memory grows with the sound it makes
_BREAKS = (re.compile(r".*[.!?] "), re.compile(r".*[,:;] "), re.compile(r".* "))  # the best place first
_EDGES = re.compile(r"([,:;.!?]?)(.*)", re.DOTALL)
_STRESS = re.compile("([ˈˌ])([^aeiouɐɑɒɔəɛɜɪʊʌ ]+)")


class PiperVoice:
    name = "piper"

    def __init__(self, folder: Path, accent: Accent, pronunciations: Pronunciations) -> None:
        self._accent, self._pronunciations = accent, pronunciations
        try:
            (model,) = folder.glob("*.onnx")
            config = piper.PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
            # Optimising more than doubles the time to load, and speaks no faster.
            session = open_session(model, optimise=False)
        except Exception:  # onnxruntime's errors share no narrower base
            remedy = "Run: voicehost models get piper"
            raise BadInput(f"{plain(str(folder))}: the voice is damaged. {remedy}") from None
        self._config = config
        data = paths.for_native(ESPEAK_DATA_DIR)  # espeak ends the whole process if it can't open them
        self._voice: piper.PiperVoice | None = piper.PiperVoice(session, config, espeak_data_dir=data)

    def speak(self, text: str, wpm: int) -> tuple[Audio, int]:
        voice, rate = self._voice, self._config.sample_rate
        if voice is None:
            raise VoiceFailed("The Piper voice is closed.")
        wpm = min(FASTEST, max(SLOWEST, wpm))
        parts = [np.zeros(0, np.float32)]
        try:
            phonemes = self.phonemes(text)
            scale = float(np.interp(wpm, _PACES, _LENGTH_SCALES)) * lingering(phonemes)
            settings = piper.SynthesisConfig(length_scale=scale, noise_scale=_NOISE)
            for breath in breaths(phonemes, round(_LONGEST_BREATH / max(1, scale))):
                audio = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(breath)), settings)
                parts.append(np.asarray(audio, np.float32))
        except Exception as error:  # as above
            raise VoiceFailed(f"The Piper voice failed ({plain(str(error))}).") from None
        audio = np.concatenate(parts)
        if (factor := wpm / _PACES[-1]) > 1:
            audio = hasten(audio, rate, factor)
        return polish(audio, rate), rate

    def phonemes(self, text: str) -> str:
        """Joined here, because Piper's own inline IPA loses the comma or question mark after a name."""
        said = ""
        for piece in self._pronunciations.pieces(text, self._accent):
            if not isinstance(piece, str):
                said += " " + _STRESS.sub(r"\2\1", piece.ipa)  # espeak marks the vowel, not the syllable
            elif self._voice and (edges := _EDGES.fullmatch(piece)):
                sentences = self._voice.phonemize(edges[2])
                said += " ".join([edges[1] if said else "", *map("".join, sentences)])
        for sound, nearest in self._accent.nearest_sounds:
            said = said.replace(sound, nearest)
        known = "".join(sign for sign in said if sign in (self._accent.learned_sounds or sign))
        return " ".join(known.split()) if any(map(str.isalpha, known)) else ""

    def close(self) -> None:
        self._voice = None


def breaths(phonemes: str, longest: int) -> Iterator[str]:
    """In parts of at most that length, broken at a stop or a comma where there is one."""
    while len(phonemes) > longest:
        shortest = min(longest // 4, len(phonemes) - longest)
        latest = min(longest, len(phonemes) - longest // 4)  # a stray last word would sound odd
        found = (pattern.match(phonemes, shortest, latest) for pattern in _BREAKS)
        end = next((each.end() for each in found if each), latest)
        yield phonemes[:end].strip()
        phonemes = phonemes[end:]
    if phonemes:
        yield phonemes
