"""The real program on a private sound server, for the benchmarks and the tests."""

import contextlib
import json
import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from scripts.rig.host import PATIENCE, Driven, Event
from scripts.rig.table import HISS, through
from voicehost.audio.clips import RATE, Audio

ROOT = Path(__file__).resolve().parents[2]
RIG = ROOT.parent / "shared/tools/rig.sh"
PLAY = (str(ROOT / "scripts/play"),)
_RAW = ("--raw", "--format=float32le", f"--rate={RATE}", "--channels=1")
_AUDIBLE = 0.003
_BLOCK = 320  # samples


@contextlib.contextmanager
def sound_server(echo_ms: int | None = None) -> Iterator[dict[str, str]]:
    """The environment in which the server is the only sound card."""
    names = ("PULSE_SERVER", "ALSA_CONFIG_PATH", "RIG_SERVER_PID")
    with subprocess.Popen(
        [RIG, "sh", "-c", f"printenv {' '.join(names)}; cat"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | ({"RIG_ECHO_MS": str(echo_ms)} if echo_ms else {}),
    ) as rig:
        assert rig.stdout
        yield os.environ | {name: rig.stdout.readline().strip() for name in names}


class LiveHost(Driven):
    def __init__(
        self, env: Mapping[str, str], home: Path, arguments: Sequence[object], command: Sequence[str] = PLAY
    ) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self.env, self._events, self._screen = env, home / "events.jsonl", home / "screen.txt"
        self._events.write_text("")
        self._file = self._events.open("rb")
        self._line = b""  # as much of the next event as has been written
        self.events: list[Event] = []
        with self._screen.open("w") as screen:
            self.process = subprocess.Popen(
                [*command, *map(str, arguments), "--events", self._events],
                stdin=subprocess.PIPE,
                stdout=screen,
                stderr=subprocess.STDOUT,
                text=True,
                cwd=ROOT,
                env={**env, "VOICEHOST_HOME": str(home)},
            )

    @property
    def screen(self) -> str:
        return self._screen.read_text()

    def close(self) -> None:
        self.process.terminate()
        try:
            self.process.communicate(timeout=PATIENCE)
        finally:
            self.process.kill()
            self._file.close()

    def wait_for(self, *kinds: str, seconds: float = PATIENCE) -> Event | None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self._line += self._file.readline()
            if self._line.endswith(b"\n"):
                self.events.append(json.loads(self._line))
                self._line = b""
                if self.events[-1]["event"] in kinds:
                    return self.events[-1]
            elif self.process.poll() is not None:
                break
            else:
                time.sleep(0.01)
        return None

    def speak(self, audio: Audio) -> None:
        padded = np.pad(audio, (RATE // 8, RATE // 16)).astype("<f4")
        play = ["paplay", *_RAW, "--latency-msec=30", "-d", "mic_in"]
        subprocess.run(play, input=padded.tobytes(), env=self.env, check=True, timeout=PATIENCE)

    def type(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)


@contextlib.contextmanager
def live_host(home: Path, *arguments: object, echo_ms: int | None = 40) -> Iterator[LiveHost]:
    with sound_server(echo_ms) as env, contextlib.closing(LiveHost(env, home, arguments)) as host:
        yield host


def _audible(chunk: Audio) -> bool:
    return bool(chunk.std() > _AUDIBLE)


class Tap:
    """When a device of the sound server carried sound, to 5 ms, on the monotonic clock."""

    def __init__(
        self, env: Mapping[str, str], device: str, sought: Callable[[Audio], bool] = _audible
    ) -> None:
        self.loud: list[float] = []
        self._sought = sought
        record = ["parecord", *_RAW, "--latency-msec=10", "-d", device]
        self._process = subprocess.Popen(record, stdout=subprocess.PIPE, env=env)
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._process.terminate()
        self._thread.join()
        self._process.communicate()

    def _read(self) -> None:
        assert self._process.stdout
        while len(chunk := self._process.stdout.read(RATE // 200 * 4)) == RATE // 200 * 4:
            if self._sought(np.frombuffer(chunk, "<f4")):
                self.loud.append(time.monotonic())


class RoomEcho:
    """Carries the speaker's sound to the microphone, distorted and through a room's response."""

    def __init__(self, env: Mapping[str, str], response: Audio) -> None:
        record = ["parecord", *_RAW, "--latency-msec=20", "-d", "speaker.monitor"]
        play = ["paplay", *_RAW, "--latency-msec=120", "-d", "mic_in"]
        self._speaker = subprocess.Popen(record, stdout=subprocess.PIPE, env=env)
        self._microphone = subprocess.Popen(play, stdin=subprocess.PIPE, bufsize=0, env=env)
        self._thread = threading.Thread(target=self._carry, args=(response,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._speaker.terminate()
        self._thread.join()
        self._microphone.terminate()
        for process in (self._speaker, self._microphone):
            process.communicate()

    def _carry(self, response: Audio) -> None:
        assert self._speaker.stdout and self._microphone.stdin
        air, rng = np.zeros(_BLOCK + len(response), np.float32), np.random.default_rng(0)
        while len(chunk := self._speaker.stdout.read(4 * _BLOCK)) == 4 * _BLOCK:
            if (played := np.frombuffer(chunk, "<f4")).any():
                air += through(np.pad(np.tanh(played), (0, len(response))), response)
            self._microphone.stdin.write((air[:_BLOCK] + rng.normal(0, HISS, _BLOCK)).astype("<f4").tobytes())
            air = np.pad(air[_BLOCK:], (0, _BLOCK))
