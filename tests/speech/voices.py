"""Synthetic speech and noise for the tests of hearing."""

import json
import shutil
import subprocess
import tempfile
from functools import cache
from itertools import islice

import numpy as np
import pytest
import soxr

from voicehost.audio.clips import RATE, read_clip
from voicehost.audio.inference import open_session
from voicehost.speech.models import store


@cache
def spoken(text, language="en-us"):
    """With no silence at either end."""
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng")
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["espeak-ng", "-v", language, "-s", "150", "-w", file.name, text], check=True)
        audio = read_clip(file.name)
    (loud,) = np.nonzero(np.abs(audio) > 0.003)
    return audio[loud[0] : loud[-1]] * 0.4


@cache
def _piper():
    piper = pytest.importorskip("piper")
    if (folder := store.locate("piper")) is None:
        pytest.skip("needs the Piper voice")
    model = next(folder.glob("*.onnx"))
    config = piper.PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
    return piper.PiperVoice(open_session(model), config), piper.SynthesisConfig(
        noise_scale=0, noise_w_scale=0
    )


@cache
def lifelike(text):
    """From Piper with its randomness off."""
    voice, steady = _piper()
    (chunk,) = voice.synthesize(f"{text}.", steady)
    return soxr.resample(chunk.audio_float_array, chunk.sample_rate, RATE) * 0.4


def pitched(audio):
    """Played faster and slower, one voice stands for three people."""
    return [soxr.resample(audio, RATE * pitch, RATE) for pitch in (1, 0.9, 1.06)]


def several(text):
    return [*pitched(lifelike(text)), spoken(text), spoken(text, "en-gb")]


def assert_mostly(outcomes, wanted, at_least=2, of=3):
    """Processors round differently, so any one clip may be misheard. It takes no more outcomes than it must."""
    seen = []
    for outcome in islice(outcomes, of):
        seen.append(outcome)
        if seen.count(wanted) == at_least:
            return
    pytest.fail(f"wanted {wanted} in {at_least} of {of}, and got {seen}")


def scene(*parts, hiss=2e-4):
    """Texts are spoken, numbers are seconds of quiet, and arrays are played as they are."""
    audio = np.concatenate([_sound(part) for part in parts])
    return (audio + np.random.default_rng(0).normal(0, hiss, len(audio))).astype(np.float32)


def _sound(part):
    if isinstance(part, str):
        return spoken(part)
    return part if isinstance(part, np.ndarray) else np.zeros(int(part * RATE))
