"""On the sound server, under a loud echo: from the start of a real person's letter until the host is quieter.

Each of the two voices carries a steady tone here, above its speech, whose level shows the moment.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

import numpy as np

from scripts.bench.latency import letters
from scripts.bench.speakers import opening
from scripts.rig.live import LiveHost, RoomEcho, Tap, sound_server
from scripts.rig.table import speaker_response
from voicehost.audio.clips import RATE, Audio
from voicehost.cli import main as cli
from voicehost.speech.voices import piper
from voicehost.speech.voices.polish import polish
from voicehost.stage.loop import DUCKED

SPEECH_ENDS, PLAYER, HOST = 5000, 5700, 6500  # hertz
LEVEL = 0.02  # of a tone
TRIALS = 20
GAME = ("play", "dumb-ass", "--players", "Ann,Bob", "--volume", 100, "--speed", 130)


def marked(audio: Audio, rate: int, hertz: int) -> Audio:
    spectrum = np.fft.rfft(audio) * (np.fft.rfftfreq(len(audio), 1 / rate) < SPEECH_ENDS)
    tone = LEVEL * np.sin(2 * np.pi * hertz * np.arange(len(audio)) / rate)
    return (np.fft.irfft(spectrum, len(audio)) + tone).astype(np.float32)


def gain(chunk: Audio, hertz: int) -> float:
    taper = np.hanning(len(chunk))
    wave = np.exp(2j * np.pi * hertz * np.arange(len(chunk)) / RATE)
    return float(2 * abs((chunk * taper) @ wave) / taper.sum() / LEVEL)


def main() -> None:
    times: list[float] = []
    with (
        sound_server() as env,
        tempfile.TemporaryDirectory() as home,
        closing(RoomEcho(env, speaker_response())),
        closing(LiveHost(env, Path(home), GAME, (sys.executable, "-m", "scripts.bench.ducking"))) as host,
        closing(Tap(env, "mic", lambda chunk: gain(chunk, PLAYER) > 0.5)) as voice,
        closing(Tap(env, "speaker.monitor", lambda chunk: 0.1 < gain(chunk, HOST) < DUCKED + 0.05)) as lower,
    ):
        host.next_ask()
        for trial, clip in zip(range(TRIALS), letters(), strict=False):
            if trial % 10 == 0:
                host.type("rules")
            time.sleep(1.2)
            voice.loud.clear()
            host.speak(marked(opening(clip, 1) * np.float32(0.1), RATE, PLAYER))
            time.sleep(0.5)
            after = [moment - voice.loud[0] for moment in lower.loud if moment > voice.loud[0]]
            # A sentence's fading end passes that level too, but does not stay there.
            times += [
                1000 * first for first, last in zip(after, after[5:], strict=False) if last - first < 0.05
            ][:1]
    median, slow = np.percentile(times, [50, 95])
    print("| voices | it was lowered for | median | 95th percentile |\n|--:|--:|--:|--:|")
    print(f"| {TRIALS} | {len(times)} | {median:.0f} ms | {slow:.0f} ms |")


if __name__ == "__main__":
    if sys.argv[1:]:  # as the host
        with mock.patch.object(piper, "polish", lambda audio, rate: marked(polish(audio, rate), rate, HOST)):
            sys.exit(cli.main())
    main()
