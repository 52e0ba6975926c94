"""Nothing leaves the machine: strace watches every call that the host and its children make."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from scripts.rig.live import ROOT, LiveHost, sound_server
from scripts.rig.players import QUICKLY, reply
from voicehost import paths

pytestmark = [pytest.mark.models, pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")]

BOX = ROOT / "tests/transcripts/box"
GAME = ["play", "dumb-ass", "--players", "Ann,Bob", "--seed", "1"]
GAME += ["--deck", BOX / "questions.csv", "--board", BOX / "tiny.toml"]
# The reason has none of the card's words, so that the judge must load its model.
REPLIES = {
    "first": "Ann is the oldest.",
    "answer": "The second one.",
    "reason": "Because he worked in Amsterdam.",
    "confirm": "Yes.",
    "speaker": "Bob.",
}
# A socket of the internet's kind, or what the C library turns to for a name.
OUTWARD = re.compile(r"AF_INET|/etc/resolv\.conf|/etc/hosts|systemd/resolve")


class Watch:
    def __init__(self, folder):
        self.home, self._log = folder / "empty home", folder / "calls.txt"
        self.home.mkdir()
        self.strace = ["strace", "--seccomp-bpf", "-fqq", "-e", "trace=%network,openat", "-o", self._log]
        self.voicehost = [*self.strace, sys.executable, "-m", "voicehost"]
        # Nothing of the tests' own environment, where a library may see CI, or be told to stay offline.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "PYTHONPATH": str(ROOT),
            "VOICEHOST_HOME": str(folder / "saves"),
            "VOICEHOST_MODELS": str(paths.models()),
        }

    def calls(self, pattern):
        return [
            line for line in self._log.read_text(errors="replace").splitlines() if re.search(pattern, line)
        ]

    def left_at_home(self):
        return [path.relative_to(self.home).as_posix() for path in self.home.rglob("*") if path.is_file()]


@pytest.fixture
def watch(tmp_path):
    return Watch(tmp_path)


@pytest.mark.parametrize("deed", ["gethostbyname('localhost')", "socket().connect(('127.0.0.1', {port}))"])
def test_the_watch_sees_a_look_up_and_a_connection(watch, deed):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket; socket.{deed.format(port=server.getsockname()[1])}"
        subprocess.run([*watch.strace, sys.executable, "-c", code], check=True)
    assert watch.calls(OUTWARD)


def test_a_typed_game_reaches_for_nothing(watch):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*watch.voicehost, *GAME, "--json"], env=watch.environment, cwd=ROOT, **pipes
    ) as host:
        for event in map(json.loads, host.stdout):
            if event["event"] == "ask":
                print(REPLIES[event["about"]], file=host.stdin, flush=True)
    assert event["winners"]
    assert watch.calls("minilm/model.onnx"), "onnxruntime was never used"
    assert watch.calls(OUTWARD) == []
    assert watch.left_at_home() == []


@pytest.mark.rig
@pytest.mark.shared
def test_a_spoken_game_reaches_for_nothing(watch, tmp_path):
    with sound_server() as server:
        environment = watch.environment | {
            name: server[name] for name in ("PULSE_SERVER", "ALSA_CONFIG_PATH")
        }
        with closing(LiveHost(environment, tmp_path / "saves", [*GAME, *QUICKLY], watch.voicehost)) as host:
            ask = host.next_ask()
            for _ in range(40):
                if ask["event"] == "end":
                    break
                line = REPLIES[ask["about"]]
                ask = reply(host, line, f"Okay, {line}", f"Well, {line}")
            assert host.next_ask()["about"] == "again", host.screen
            host.type("quit")
            assert host.process.wait(60) == 0, host.screen
    assert ask["winners"], host.screen
    for model in ("silero", "whisper", "piper", "speaker", "minilm"):
        assert watch.calls(rf"/{model}/.*\.onnx"), f"the {model} model was never used"
    assert watch.calls(OUTWARD) == []
    assert [name for name in watch.left_at_home() if not name.startswith(".config/pulse/")] == []
