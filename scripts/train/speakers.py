"""Speakers saying the letters, the numbers and other short words, for training the spotter."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from scripts.bench.hearing import half
from scripts.rig.table import SPEECH, loudest
from voicehost.audio.clips import RATE, Audio, read_clip
from voicehost.audio.inference import open_session

Take = tuple[str, Audio]

# Each word's sounds: American first, then other accents.
SOUNDS = {
    "A": ("ˈeɪ",),
    "B": ("bˈiː",),
    "C": ("sˈiː",),
    "D": ("dˈiː",),
    "one": ("wˈʌn", "wˈɒn"),
    "two": ("tˈuː",),
    "three": ("θɹˈiː", "θɹˈiː", "θɾˈiː"),
    "four": ("fˈɔːɹ", "fˈɔː"),
}
OTHER_SOUNDS = {
    **{"yes": "jˈɛs", "no": "nˈoʊ", "what": "wˈʌt", "yeah": "jˈɛə", "oh": "ˈoʊ", "um": "ˈʌm", "me": "mˈiː"},
    **{"help": "hˈɛlp", "wait": "wˈeɪt", "who": "hˈuː", "right": "ɹˈaɪt", "okay": "oʊkˈeɪ", "hi": "hˈaɪ"},
    **{"stop": "stˈɑːp", "please": "plˈiːz", "wow": "wˈaʊ", "repeat": "ɹᵻpˈiːt", "ha": "hˈɑːhɑː"},
}
_OTHERS = """
    yes no what yeah oh um me help wait who right okay hi stop please wow repeat ha hmm huh well why sure nice
    good go you we so now sorry thanks cheers ouch oops pass hint quit undo pause scores ready again really
    maybe five six seven nine ten Ann Bob Kate Tom Lee Sue Joe Dave Paul Zeus Odin Rome Spain Peru Chad gold iron
    cat dog bear oak red blue green Mars Venus Paris Tokyo tennis piano coffee water pizza salt fish milk bread
    come-on oh-no I-know hang-on no-way not-me thank-you me-too that-one so-good look here there done fine cool
"""
_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-029", "en-gb-x-gbclan", "en-us-nyc")
_TIMBRES = (
    "m1",
    "m2",
    "m3",
    "m4",
    "m7",
    "f1",
    "f2",
    "f3",
    "f4",
    "klatt",
    "klatt2",
    "klatt3",
    "Andy",
    "Annie",
)


def _script(rng: np.random.Generator) -> list[str]:
    return [*SOUNDS, *rng.choice(_OTHERS.split(), 6)]


def _written(word: str, rng: np.random.Generator) -> str:
    return ("eigh" if word == "A" else word.replace("-", " ")) + str(rng.choice([".", ".", "?", "!", ","]))


def real() -> list[Take]:
    """Only the speakers who are tuned on. The others are kept for the report."""
    rows = [row for kind in ("letters", "letters", "numbers", "commands") for row in half(kind, tuning=True)]
    return [(row["label"], read_clip(SPEECH / row["file"])) for row in rows]


def talk() -> Audio:
    """The same half's sentences, run together without their pauses."""
    clips = [read_clip(SPEECH / row["file"]) for row in half("sentences", tuning=True)]
    blocks = np.concatenate([clip[: len(clip) // 2048 * 2048] / loudest(clip) for clip in clips]).reshape(
        -1, 2048
    )
    spoken: Audio = blocks[blocks.std(axis=1) > 0.1].ravel()
    return spoken


def rule_based(rng: np.random.Generator, rounds: int = 60) -> Iterator[Take]:
    """The programs flite and espeak-ng, in turn."""
    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/take.wav"
        for n in range(rounds):
            for word in _script(rng):
                if n % 3:
                    command = ["flite", "-voice", rng.choice(["kal16", "awb", "rms", "slt"]), "-o", file]
                    command += ["--setf", f"duration_stretch={rng.uniform(0.7, 1.3)}"]
                    command += ["-t", _written(word, rng)]
                else:
                    command = [
                        "espeak-ng",
                        "-v",
                        f"{rng.choice(_ACCENTS)}+{rng.choice(_TIMBRES)}",
                        "-w",
                        file,
                    ]
                    command += ["-s", str(rng.integers(130, 220)), "-p", str(rng.integers(25, 75))]
                    command += [_written(word, rng)]
                subprocess.run(command, check=True, capture_output=True)
                yield word, read_clip(file)


def piper(model: Path, rng: np.random.Generator, rounds: int = 10) -> Iterator[Take]:
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    voice = PiperVoice(open_session(model), config)
    for word in (word for _ in range(rounds) for word in _script(rng)):
        style = SynthesisConfig(length_scale=rng.uniform(0.85, 1.35))
        chunk = next(iter(voice.synthesize(_written(word, rng), style)))
        yield word, soxr.resample(chunk.audio_float_array, chunk.sample_rate, RATE)


def kokoro(folder: Path, voice: Path, rng: np.random.Generator) -> Iterator[Take]:
    """One of Kokoro's voices. Those made for other languages give foreign accents."""
    session = open_session(folder / "onnx" / "model.onnx")
    ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    styles = np.fromfile(voice, np.float32).reshape(-1, 1, 256)
    script = {word: str(rng.choice(sounds)) for word, sounds in SOUNDS.items()}
    script |= {word: OTHER_SOUNDS[word] for word in rng.choice(list(OTHER_SOUNDS), 2, replace=False)}
    for word, sounds in script.items():
        tokens = [ids[sign] for sign in sounds + str(rng.choice([".", ".", "?", "!"]))]
        inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": styles[len(tokens)]}
        sound = session.run(None, inputs | {"speed": np.array([rng.uniform(1, 1.35)], np.float32)})[0][0]
        yield word, soxr.resample(sound, 24_000, RATE)
