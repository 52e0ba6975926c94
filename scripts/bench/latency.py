"""On the sound server: from a short reply's end to the host's first sound, and from start to first word."""

import contextlib
import random
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from scripts.rig import table
from scripts.rig.live import PLAY, LiveHost, Tap, sound_server
from voicehost.audio.clips import Audio, read_clip

REPLIES = 27  # three cards
BRISK = ("--speed", "380")  # shortens the run, and not the wait for a first sound
TURN_SECONDS = 1.5  # for the reply to be made before the other host hears anything
SLOWEST_SECONDS = 1.3  # more, for a slow one; any later and it is the host's "sorry"
STARTS = 5
USUAL = (sys.executable, "-m", "scripts.bench.usual_host")
# Ten seats, so that most replies are followed by a plain "B, Odin. Cy?" and not by a long reveal.
PLAYERS = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")
GAME = ("play", "dumb-ass", "--players", ",".join(PLAYERS), "--seed", "1", "--race-seconds", "0")


class TakingTurns(LiveHost):
    """Two hosts are timed reply by reply in turn, so that a machine growing busier favours neither."""

    _turn = threading.Lock()

    def speak(self, audio: Audio) -> None:
        with self._turn:
            super().speak(audio)
            time.sleep(TURN_SECONDS)


def letters() -> Iterator[Audio]:
    """Real people's, at an even level."""
    files = [row["file"] for row in table.recordings("letters")]
    random.Random(0).shuffle(files)
    for clip in (read_clip(table.SPEECH / file) for file in files):
        yield clip * np.float32(0.1 / table.loudest(clip))


def reply_times(host: LiveHost, env: Mapping[str, str]) -> list[float]:
    """In milliseconds. Answers are spoken and timed, confirmed ones too; all else is typed."""
    times: list[float] = []
    clips = letters()
    with (
        contextlib.closing(Tap(env, "mic")) as mic,
        contextlib.closing(Tap(env, "speaker.monitor")) as speaker,
    ):
        ask = host.next_ask()
        while len(times) < REPLIES:
            if ask.get("about") != "answer":
                typed = {"reason": "carry on", "confirm": "yes"}
                host.type(typed.get(ask["about"], ask["examples"][0]) if "about" in ask else "play again")
                ask = host.next_ask()
                continue
            time.sleep(0.7)  # as a person would, and past the listening tone
            host.speak(next(clips))
            heard = host.wait_for("say", seconds=SLOWEST_SECONDS)
            if not heard:
                host.type("pass")
            ask, ended = host.next_ask(), mic.loud[-1]
            if heard and (after := [moment for moment in speaker.loud if moment > ended]):
                times.append(1000 * (after[0] - ended))
    return times


def first_word(env: Mapping[str, str], home: Path) -> float:
    with contextlib.closing(Tap(env, "speaker.monitor")) as speaker:
        began = time.monotonic()
        with contextlib.closing(LiveHost(env, home, ())):
            while not speaker.loud and time.monotonic() < began + 30:
                time.sleep(0.01)
            return speaker.loud[0] - began


def play(command: Sequence[str]) -> list[float]:
    with (
        sound_server() as env,
        tempfile.TemporaryDirectory() as home,
        contextlib.closing(TakingTurns(env, Path(home), (*GAME, *BRISK), command)) as host,
    ):
        return reply_times(host, env)


def main() -> None:
    print("| host | replies | median | 95th percentile |\n|---|---|---|---|")
    with ThreadPoolExecutor(2) as pool:
        for name, times in zip(("voicehost", "baseline"), pool.map(play, (PLAY, USUAL)), strict=True):
            median, slow = np.percentile(times, [50, 95])
            print(f"| {name} | {len(times)} | {median:.0f} ms | {slow:.0f} ms |", flush=True)
    with sound_server() as env, tempfile.TemporaryDirectory() as home:
        start = np.median([first_word(env, Path(home)) for _ in range(STARTS)])
    print(f"\nFrom start to first word: {start:.2f} s")


if __name__ == "__main__":
    main()
