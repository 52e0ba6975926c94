"""Who shouted, among four real speakers who have each said a name and three short answers."""

import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scripts.rig.table import SPEECH, at_table, close_up, loudest, recordings
from voicehost.audio.clips import RATE, Audio, read_clip
from voicehost.speech.models import supply
from voicehost.speech.prints.encoder import SpeakerEncoder, unit
from voicehost.speech.prints.frames import voiced
from voicehost.speech.prints.voice_prints import VoicePrints

ENROLMENT = (1.2, 0.7, 0.7, 0.7)  # seconds: "I'm Ann", and three answers
SHOUT = 1.5
SHORT_SHOUT = 0.7
WORD = 0.45
TABLES = 20
NEAR = 0.25  # seconds; a cut this near the change of speaker loses no word

Microphone = Callable[[Audio, int], Audio]


def speakers() -> dict[str, list[Audio]]:
    found = defaultdict(list)
    for row in recordings("voices"):
        found[row["speaker"]].append(read_clip(SPEECH / row["file"]))
    return dict(sorted(found.items()))


def opening(clip: Audio, seconds: float) -> Audio:
    """The first seconds of speech in a recording."""
    power = np.convolve(clip**2, np.ones(320), "same")
    first, *_, last = np.flatnonzero(power > power.max() / 100)
    part = clip[max(0, first - 400) : min(last + 400, first + int(seconds * RATE))]
    return part / np.float32(loudest(part))


def together(first: Audio, second: Audio, delay: int) -> Audio:
    mixed = np.pad(first, (0, max(0, delay + len(second) - len(first))))
    mixed[delay : delay + len(second)] += second
    return mixed


@dataclass
class Nearest:
    """The baseline: the nearest mean embedding, always named."""

    encoder: SpeakerEncoder
    prints: dict[str, Audio]

    def learn(self, name: str, audio: Audio) -> None:
        self.prints[name] = self.prints.get(name, 0) + self._embed(audio)

    def identify(self, audio: Audio, among: Sequence[str]) -> str:
        voice = self._embed(audio)
        return max(self.prints, key=lambda name: unit(self.prints[name]) @ voice)

    def _embed(self, audio: Audio) -> Audio:
        frames = voiced(audio)
        return (
            self.encoder.trace(frames.levelled()[:, None])[-1, 0]
            if len(frames)
            else np.zeros(256, np.float32)
        )


class Tally:
    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.cuts: dict[str, Counter[str]] = defaultdict(Counter)
        self.ms: dict[str, list[float]] = defaultdict(list)

    def name(
        self,
        trial: str,
        ears: Sequence[VoicePrints | Nearest],
        audio: Audio,
        among: Sequence[str],
        *spoke: str,
    ) -> None:
        for label, each in zip(("", "baseline "), ears, strict=True):
            began = time.process_time()
            named = each.identify(audio, among)
            self.ms[f"{label}identify"].append(1000 * (time.process_time() - began))
            self.counts[trial][
                label + ("asked" if named is None else "right" if named in spoke else "wrong")
            ] += 1
        self.counts[trial]["all"] += 1

    def cut(self, trial: str, prints: VoicePrints, audio: Audio, change: float | None) -> None:
        began = time.process_time()
        cuts = [turn.start / RATE for turn in prints.turns(audio)[1:]]
        self.ms["turns"].append(1000 * (time.process_time() - began))
        well = change is not None and len(cuts) == 1 and abs(cuts[0] - change) <= NEAR
        self.cuts[trial].update(["all", "well" if well else "badly" if cuts else "whole"])

    def part(self, trial: str, prints: VoicePrints, name: str, audio: Audio, change: float | None) -> None:
        part = prints.part_of(name, audio)
        well = part and change and abs((part.start or 0) / RATE - change) <= NEAR
        self.cuts[trial].update(["all", "well" if well else "badly" if part else "whole"])

    def shares(self, trial: str, *outcomes: str) -> str:
        count = (self.counts | self.cuts)[trial]
        return " | ".join([str(count["all"]), *(f"{count[each] / count['all']:.1%}" for each in outcomes)])


def _enrol(encoder: SpeakerEncoder, clips: dict[str, list[Audio]]) -> tuple[VoicePrints, Nearest]:
    with tempfile.TemporaryDirectory() as home:  # with no saved prints in it
        ears = VoicePrints(encoder, Path(home)), Nearest(encoder, {})
    for name, heard in clips.items():
        for audio in heard:
            for each in ears:
                each.learn(name, audio)
    return ears


def _table(encoder: SpeakerEncoder, said: dict[str, list[Audio]], mic: Microphone, tally: Tally) -> None:
    """The first four speakers play, and the fifth looks on. No recording is both learned and tested."""
    *players, stranger = said
    learned = {
        name: [
            mic(opening(clip, seconds), seat) for clip, seconds in zip(said[name], ENROLMENT, strict=False)
        ]
        for seat, name in enumerate(players)
    }
    shouts = {name: [opening(clip, SHOUT) for clip in said[name][len(ENROLMENT) :]] for name in said}
    ears = _enrol(encoder, learned)
    muddled = _enrol(
        encoder, {name: [*learned[name], learned[players[n - 1]][1]] for n, name in enumerate(players)}
    )
    for seat, name in enumerate(players):
        heard = [mic(shout, seat) for shout in shouts[name]]
        for audio in heard:
            tally.name("a shout of 1.5 s", ears, audio, players, name)
        tally.name("a shout of 0.7 s", ears, mic(opening(shouts[name][0], SHORT_SHOUT), seat), players, name)
        tally.name("one learned clip in five is another player's", muddled, heard[1], players, name)
        tally.name("a fifth player has no print", ears, heard[0], list(said), name)
        onlooker = mic(shouts[stranger][seat % len(shouts[stranger])], seat)
        tally.name("that fifth player shouts", ears, onlooker, list(said))
        tally.name("an onlooker shouts", ears, onlooker, players)
        other = players[seat - 1]
        first, second = shouts[name][0], shouts[other][1]
        overlap = mic(together(first, second, seat * RATE // 8), seat)
        tally.name("two overlap (right: either is named)", ears, overlap, players, name, other)
        gap = seat * RATE // 16
        following = mic(together(first, second, len(first) + gap), seat)
        tally.cut("two players, up to 0.2 s apart", ears[0], following, 0.3 + (len(first) + gap / 2) / RATE)
        word = mic(together(second, opening(first, WORD), len(second) + gap), seat)
        change = 0.3 + (len(second) + gap / 2) / RATE
        tally.part("the polled player's word, after another's talk", ears[0], name, word, change)
        tally.part("an onlooker's talk, while a player is polled", ears[0], name, onlooker, None)
        tally.cut("one player, up to 3 s", ears[0], mic(opening(said[name][-1], 3), seat), None)


def measure(encoder: SpeakerEncoder, voices: dict[str, list[Audio]], condition: str) -> Tally:
    rng, tally = np.random.default_rng(0), Tally()

    def mic(voice: Audio, seat: int) -> Audio:
        audio = at_table(voice, rng, seat) if condition == "table" else close_up(voice, rng)
        return audio[RATE // 5 : -RATE * 7 // 10]  # 0.3 s on each side, as an utterance has

    for _ in range(TABLES):
        names = rng.choice(list(voices), 5, replace=False).tolist()
        said = {name: [voices[name][n] for n in rng.permutation(len(voices[name]))] for name in names}
        _table(encoder, said, mic, tally)
    return tally


def main(tuning: bool = False) -> None:
    """Every other speaker was used to choose the method and its thresholds; the rest are reported."""
    if not SPEECH.is_dir():
        print(f"Voice prints were not measured: the recordings are not in {SPEECH}.")
        return
    encoder = SpeakerEncoder(supply.get("speaker"))
    voices = dict(list(speakers().items())[0 if tuning else 1 :: 2])
    tallies = {condition: measure(encoder, voices, condition) for condition in ("clean", "table")}
    print(
        "| who shouted | condition | clips | right player | wrong player | asks | baseline: right | wrong |"
    )
    print("|---|---|---|---|---|---|---|---|")
    for trial in tallies["clean"].counts:
        for condition, tally in tallies.items():
            shares = tally.shares(trial, "right", "wrong", "asked", "baseline right", "baseline wrong")
            print(f"| {trial} | {condition} | {shares} |")
    print(
        "\n| one utterance (baseline: never cut) | condition | clips | cut at the change | cut elsewhere | whole |"
    )
    print("|---|---|---|---|---|---|")
    for trial in tallies["clean"].cuts:
        for condition, tally in tallies.items():
            print(f"| {trial} | {condition} | {tally.shares(trial, 'well', 'badly', 'whole')} |")
    times = (f"{name} {statistics.median(ms):.0f} ms" for name, ms in tallies["table"].ms.items())
    print(f"\nMedian computing time: {', '.join(times)}.")


if __name__ == "__main__":
    main("--tuning" in sys.argv)
