"""On a real sound server of the test's own, whose microphone hears its speaker."""

import itertools
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np
import psutil
import pytest

from tests.audio.waiting import ended, until
from voicehost.audio.devices import child as link
from voicehost.audio.devices import microphone
from voicehost.audio.devices.pair import Devices, loudest_microphone, microphones, speakers
from voicehost.audio.devices.troubles import Change
from voicehost.cli.wiring import locale

pytestmark = [pytest.mark.rig, pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs pulseaudio")]

SERVER = """
load-module module-native-protocol-unix socket={folder}/socket auth-anonymous=1
load-module module-null-sink sink_name=room rate=48000 norewinds=1
load-module module-null-sink sink_name=cupboard rate=48000 norewinds=1
set-default-sink room
set-default-source room.monitor
"""
ALSA = """
pcm.!default { type pulse }
ctl.!default { type pulse }
pcm.cupboard { type pulse device cupboard.monitor }
"""
LOST = {Change.MICROPHONE_LOST, Change.SPEAKER_LOST}
BACK = {Change.MICROPHONE_BACK, Change.SPEAKER_BACK}


class Server:
    def __init__(self, folder):
        self.folder = folder
        (folder / "server.pa").write_text(SERVER.format(folder=folder))
        (folder / "alsa.conf").write_text(ALSA)

    def start(self):
        (self.folder / "socket").unlink(missing_ok=True)
        self.process = psutil.Popen(
            [
                shutil.which("pulseaudio"),
                "-nF",
                self.folder / "server.pa",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "--disable-shm",
            ],
            env={"HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)},
            stderr=subprocess.DEVNULL,
        )
        until(lambda: subprocess.run(["pactl", "info"], capture_output=True).returncode == 0)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Table:
    """The devices, and all that they have reported."""

    def __init__(self, microphone=None):
        self.frames, self.changes = [], []
        self.devices = Devices(
            microphone,
            None,
            lambda frame, sounding: self.frames.append((frame.samples, sounding)),
            self.changes.append,
        )

    def open(self):
        self.devices.open_speaker()
        self.devices.open_microphone()
        self.wait_frames(10)

    def wait_frames(self, count):
        enough = len(self.frames) + count
        until(lambda: len(self.frames) >= enough)

    def wait_played(self):
        played = threading.Event()
        self.devices.mark(played.set)
        assert played.wait(30)

    def echo(self, audio, holds_floor=True):
        """Each frame's level, and whether the host was said to be sounding in it."""
        self.wait_played()
        self.frames.clear()
        self.devices.play(audio, 22050, holds_floor)
        self.wait_played()
        self.wait_frames(15)
        frames, sounding = zip(*self.frames, strict=True)
        return np.std(frames, axis=1), np.array(sounding)


def tone(seconds):
    return (0.4 * np.sin(2 * np.pi * 500 * np.arange(seconds * 22050) / 22050)).astype(np.float32)


def device_processes(parent):
    return [
        each
        for each in parent.children()
        if not ended(each) and "voicehost.audio.devices.portaudio" in each.cmdline()
    ]


@pytest.fixture
def server(monkeypatch):
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are too long for a socket's name
        monkeypatch.setenv("PULSE_SERVER", f"unix:{name}/socket")
        monkeypatch.setenv("ALSA_CONFIG_PATH", f"{name}/alsa.conf")
        running = Server(Path(name))
        running.start()
        yield running
        running.kill()


@pytest.fixture
def table(server, monkeypatch):
    monkeypatch.setattr(microphone, "SILENT_AFTER", 1000)
    monkeypatch.setattr(link, "RETRY_AFTER", (0.1,))
    opened = Table()
    opened.open()
    yield opened
    opened.devices.close()
    assert not device_processes(psutil.Process())


def test_the_host_knows_its_own_sound(table):
    levels, sounding = table.echo(tone(0.5))
    assert levels.max() == pytest.approx(0.4 / 2**0.5, rel=0.05)
    assert sounding[levels > 0.01].all() and not sounding[-3:].any()

    table.devices.volume = 0.5
    levels, sounding = table.echo(tone(0.3), holds_floor=False)
    assert levels.max() == pytest.approx(0.2 / 2**0.5, rel=0.05) and not sounding.any()

    marks = []
    for number in range(3):
        table.devices.play(tone(60), 22050)
        table.devices.mark(lambda number=number: marks.append(number))
    until(lambda: table.frames[-1][0].std() > 0.1)
    assert not marks
    table.devices.hush()
    until(lambda: marks == [0, 1, 2])
    until(lambda: table.frames[-1][0].std() < 0.001 and not table.frames[-1][1])
    assert not table.changes


def test_the_server_dies_in_mid_sentence_and_comes_back(server, table, capfd):
    table.devices.play(tone(60), 22050)
    marked = threading.Event()
    table.devices.mark(marked.set)
    until(lambda: table.frames[-1][0].std() > 0.1)
    server.kill()
    until(lambda: set(table.changes) == LOST and marked.is_set())
    assert "has stopped" in locale().wording.text(table.devices.trouble)
    table.devices.play(tone(60), 22050)
    table.wait_played()
    server.start()
    until(lambda: set(table.changes) >= BACK)
    levels, sounding = table.echo(tone(0.2))
    assert levels.max() > 0.2 and not sounding[-1]
    assert len(table.changes) == 4 and capfd.readouterr() == ("", "")


def test_devices_that_just_stop_are_noticed(server, table):
    server.process.suspend()
    until(lambda: set(table.changes) == LOST)
    server.process.resume()
    until(lambda: set(table.changes) >= BACK)
    server.process.suspend()  # the fixture closes them in this state


def test_closing_does_not_wait_for_devices_that_never_answer(table, monkeypatch):
    monkeypatch.setattr(link, "STALLED_AFTER", float("inf"))  # so that any wait for them would be for ever
    table.wait_played()
    table.wait_frames(2)
    stopped = device_processes(psutil.Process())
    assert len(stopped) == 2
    for process in stopped:
        process.suspend()
    table.devices.play(tone(60), 22050)
    marked = threading.Event()
    table.devices.mark(marked.set)
    closing = threading.Thread(target=table.devices.close, daemon=True)
    closing.start()
    try:
        until(lambda: not closing.is_alive())
        assert all(map(ended, stopped))
        until(marked.is_set)  # on a thread of its own
    finally:
        for process in itertools.filterfalse(ended, stopped):
            process.kill()


def test_microphones_are_chosen_by_name(server, monkeypatch):
    assert microphones() == ["default", "cupboard"] and speakers()[0] == "default"
    monkeypatch.setattr(microphone, "SILENT_AFTER", 0.2)
    table = Table("Yeti")
    try:
        table.devices.open_microphone()
        until(lambda: table.changes)
        assert 'called "Yeti"' in locale().wording.text(table.devices.trouble)
        table.devices.use_microphone("cupboard")
        table.wait_frames(20)
    finally:
        table.devices.close()
    assert table.changes == [Change.MICROPHONE_LOST, Change.MICROPHONE_BACK, Change.MICROPHONE_SILENT]
    assert "Unmute" in locale().wording.text(table.devices.trouble)


def test_the_microphone_that_hears_is_found(server, tmp_path):
    assert loudest_microphone(0.2) is None
    (tmp_path / "talk").write_bytes(np.tile(np.pad(tone(0.1), (0, 4000)), 200).tobytes())
    command = ["pacat", "-d", "cupboard", "--format=float32le", "--rate=22050", "--channels=1"]
    with subprocess.Popen([*command, "--latency-msec=50", tmp_path / "talk"]) as talker:
        try:
            assert loudest_microphone(1) == "cupboard"
        finally:
            talker.kill()


def test_the_devices_die_with_a_killed_host(server):
    program = (
        "from voicehost.audio.devices.pair import *; d = Devices(None, None, lambda *_: None, lambda _: None);"
        "d.open_microphone(); d.open_speaker(); d.mark(lambda: print(flush=True)); input()"
    )
    with psutil.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        host.stdout.readline()
        children = device_processes(host)
        host.kill()
    assert len(children) == 2
    until(lambda: all(map(ended, children)))
