"""Train the spotter of letters and numbers, on synthetic speech and the real speakers who are tuned on.

    python -m scripts.train.spotter KOKORO_FOLDER KOKORO_VOICES_FOLDER PIPER_MODEL...

It needs ../shared and the programs flite and espeak-ng, and takes about twenty minutes on one core.
"""

import argparse
from pathlib import Path

import numpy as np

from scripts.train import speakers
from scripts.train.rooms import Random, noise, overheard, talking
from voicehost.audio.clips import RATE, Audio
from voicehost.cli.wiring import locale
from voicehost.speech.ears.whisper.model import Floats, WhisperModel
from voicehost.speech.ears.whisper.spotter import WEIGHTS, classify, features, spotted
from voicehost.speech.models import supply

WORDS = spotted(locale().lexicon)
HIDDEN = 128
EPOCHS = 8
BATCH = 64
STEP = 2e-3
DECAY = 0.1
DROPPED = 0.2  # the share of the encoder's outputs hidden at each step
SMOOTHING = 0.03  # real voices are less clear-cut than these, so it is taught never to be certain
NOISE_ALONE, TALK_ALONE = 0.03, 0.08  # shares of the examples


def examples(
    model: WhisperModel, takes: list[speakers.Take], talk: Audio, rng: Random
) -> tuple[Floats, list[int]]:
    rows, classes = [], []
    for word, voice in takes:
        if (draw := rng.random()) < NOISE_ALONE:
            word, audio = "", noise(RATE, talk, rng, 1)
        elif draw < NOISE_ALONE + TALK_ALONE:
            word, audio = "", talking(int(rng.uniform(0.4, 1.2) * RATE), talk, rng)
        else:
            audio = overheard(voice, talk, rng)
        rows.append(features(model, audio).astype(np.float16))
        classes.append(WORDS.index(word) if word in WORDS else len(WORDS))
    return np.array(rows), classes


def gradients(weights: dict[str, Floats], rows: Floats, wanted: Floats) -> dict[str, Floats]:
    odds, hidden, attention = classify(weights, rows)
    error = (np.exp(odds) - wanted) / len(rows)
    pooled = (attention[..., None] * hidden).sum(axis=1)
    at_pooled = error @ weights["classes"].T
    at_attention = attention * np.einsum("bth,bh->bt", hidden - pooled[:, None], at_pooled)
    at_hidden = attention[..., None] * at_pooled[:, None] + at_attention[..., None] * weights["attention"]
    at_hidden *= hidden > 0
    return {
        "hidden": np.tensordot(rows, at_hidden, ((0, 1), (0, 1))),
        "offset": at_hidden.sum(axis=(0, 1)),
        "attention": np.tensordot(at_attention, hidden, 2),
        "classes": pooled.T @ error,
        "prior": error.sum(axis=0),
    }


def fit(rows: Floats, classes: list[int], rng: Random) -> dict[str, Floats]:
    """By Adam with weight decay, on standardised rows; the standardising is then folded into the weights."""
    sample = rows[::10].astype(np.float32)
    mean, spread = sample.mean(axis=(0, 1)), sample.std(axis=(0, 1))
    count, width = len(WORDS) + 1, rows.shape[-1]
    wanted = np.eye(count, dtype=np.float32)[classes] * (1 - SMOOTHING) + SMOOTHING / count
    shapes = {
        "hidden": (width, HIDDEN),
        "offset": (HIDDEN,),
        "attention": (HIDDEN,),
        "classes": (HIDDEN, count),
    }
    weights = {name: rng.normal(0, 0.02, shape).astype(np.float32) for name, shape in shapes.items()}
    weights["prior"] = np.zeros(count, np.float32)
    first, second = ({name: np.zeros_like(value) for name, value in weights.items()} for _ in range(2))
    steps = EPOCHS * len(rows) // BATCH
    for step in range(1, steps + 1):
        batch = rng.integers(len(rows), size=BATCH)
        kept = (rng.random((BATCH, 1, width)) > DROPPED) / (spread * (1 - DROPPED))
        size = STEP * (1 - step / steps)
        for name, slope in gradients(
            weights, (rows[batch] - mean) * kept.astype(np.float32), wanted[batch]
        ).items():
            first[name] += 0.1 * (slope - first[name])
            second[name] += max(0.01, 1 / step) * (slope**2 - second[name])
            weights[name] -= size * (first[name] / (np.sqrt(second[name]) + 1e-8) + DECAY * weights[name])
    weights["hidden"] /= spread[:, None]
    weights["offset"] -= mean @ weights["hidden"]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kokoro", type=Path, help="a copy of onnx-community/Kokoro-82M-v1.0-ONNX")
    parser.add_argument("voices", type=Path, help="Kokoro's voices, as .bin files")
    parser.add_argument("piper", type=Path, nargs="+", help="Piper voices, as .onnx files")
    args = parser.parse_args()
    rng = np.random.default_rng(0)
    model = WhisperModel(supply.get("whisper"), locale().accent.code)
    plain = [
        *speakers.rule_based(rng),
        *(take for voice in args.piper for take in speakers.piper(voice, rng)),
    ]
    lifelike = [
        take
        for voice in sorted(args.voices.glob("*.bin"))
        for take in speakers.kokoro(args.kokoro, voice, rng)
    ]
    synthetic = plain * 2 + lifelike * 16
    rows, classes = examples(model, synthetic + speakers.real() * 24, speakers.talk(), rng)
    # So few real voices would mislead it about all others, so a second head never hears them.
    heads = [fit(rows[:count], classes[:count], rng) for count in (len(synthetic), len(rows))]
    stacked = {name: np.array([head[name] for head in heads], np.float16) for name in heads[0]}
    np.savez_compressed(WEIGHTS, allow_pickle=False, **stacked)


if __name__ == "__main__":
    main()
