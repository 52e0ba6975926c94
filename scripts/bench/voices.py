"""The voices' true speed, how well it can be followed, and what they cost in time and memory."""

import subprocess
import sys
from collections.abc import Sequence

import numpy as np
import soxr
from rapidfuzz.distance import Levenshtein

from scripts.bench.grammars import LEXICON, reason_grammar
from voicehost.audio.clips import RATE, Audio
from voicehost.cli import wiring
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.speech.ears.recognisers import Ears, open_ears
from voicehost.speech.models import supply
from voicehost.speech.voices.engines import available, open_voice
from voicehost.speech.voices.polish import polish

SPEEDS = (100, 180, 300, 400)
COST = """
import resource, time, psutil
from voicehost.cli import wiring
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.speech.voices.engines import open_voice
voice = open_voice({name!r}, wiring.locale().accent, all_pronunciations())
voice.speak("Hello, and welcome.", 180)
me = psutil.Process()
def cpu():
    return sum(sum(each.cpu_times()[:2]) for each in (me, *me.children()))
def held():
    return sum(each.memory_info().rss for each in (me, *me.children())) >> 20
print(f"{{cpu():.2f}} s", end=" | ")
for _ in range(2):
    for sentence in {sentences!r}:
        voice.speak(sentence, 180)
    print(held(), end=" MB | ")
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10, end=" MB")
"""


def sentences() -> list[str]:
    """Reasons and hints from across the decks; the speeds were calibrated on others."""
    reasons = [card.reason for card in wiring.stock().cards("dumb-ass") if card.reason]
    return [*reasons[11::25], *(card.hints[1] for card in wiring.stock().cards("marry-date-dump")[17::33])]


def words_lost(ears: Ears, text: str, audio: Audio, rate: int) -> int:
    """Whisper sometimes repeats itself, so whatever follows the sentence is not counted."""
    clip = np.pad(soxr.resample(audio, rate, RATE), RATE // 4)
    said, heard = LEXICON.words(text), LEXICON.words(ears.hear(clip, reason_grammar(())).text)
    return min(Levenshtein.distance(said, heard[:end]) for end in range(len(heard) + 1))


def row(title: str, asked: int, ears: Ears, texts: Sequence[str], clips: Sequence[tuple[Audio, int]]) -> None:
    minutes = sum(len(audio) / rate for audio, rate in clips) / 60
    pace = sum(len(text.split()) for text in texts) / minutes
    lost = sum(words_lost(ears, text, *clip) for text, clip in zip(texts, clips, strict=True))
    print(
        f"| {title} | {asked} | {pace:.0f} | {1 - lost / sum(len(LEXICON.words(t)) for t in texts):.0%} |",
        flush=True,
    )


def plain_piper(texts: Sequence[str], wpm: int) -> list[tuple[Audio, int]]:
    """The usual way: a length scale in inverse proportion to the speed, from a natural 162."""
    import piper

    voice = piper.PiperVoice.load(next(supply.get("piper").glob("*.onnx")))
    settings, rate = piper.SynthesisConfig(length_scale=162 / wpm), voice.config.sample_rate
    spoken = ([chunk.audio_float_array for chunk in voice.synthesize(text, settings)] for text in texts)
    return [(polish(np.concatenate(chunks), rate), rate) for chunks in spoken]


def main() -> None:
    texts = sentences()
    print("| voice | processor time to first sentence | memory after 24 sentences | after 48 | own peak |")
    print("|---|---|---|---|---|")
    for name in available():
        program = COST.format(name=name, sentences=texts)
        cost = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
        print(f"| {name} | {cost.stdout} |", flush=True)
    ears = open_ears(
        "whisper", wiring.locale().accent
    )  # only now, because a process starts with its parent's peak
    print(
        "\n| voice | words a minute asked | measured | words that Whisper tiny gets right |\n|---|---|---|---|"
    )
    for name in available():
        voice = open_voice(name, wiring.locale().accent, all_pronunciations())
        for wpm in SPEEDS:
            row(name, wpm, ears, texts, [voice.speak(text, wpm) for text in texts])
        voice.close()
        if name == "piper":
            row(
                "baseline: Piper's length scale alone",
                SPEEDS[-1],
                ears,
                texts,
                plain_piper(texts, SPEEDS[-1]),
            )


if __name__ == "__main__":
    main()
