"""The voices and microphones of Windows and macOS, over stand-ins for the systems themselves."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from pyttsx3.voice import Voice

from voicehost.audio.devices import wire
from voicehost.audio.devices.child import Link
from voicehost.cli.wiring import locale
from voicehost.speech.voices import system_process

ACCENT = locale().accent
ENGLISH = ACCENT.code, ACCENT.espeak, ACCENT.plain_voices
FRENCH, AMERICAN, BRITISH = "40C", "409", "809"
REFUSING = """
import os, sys, types
sys.platform = {platform!r}
class PortAudioError(Exception): pass
default = types.SimpleNamespace(device=dict(input=0, output=0))
def query_devices():
    return [dict(name="Array", index=0, hostapi=0, max_input_channels=1, max_output_channels=1,
                 default_samplerate=16000)]
class RawInputStream:
    samplerate, channels = 16000, 1
    def __init__(self, **_):
        if {step!r} == "open": self.start()
    def start(self): raise PortAudioError("Unanticipated host error", -9999)
RawOutputStream = RawInputStream
"""
TELLS_OF_ITS_INPUT = "import os, stat; raise RuntimeError(f'pipe: {stat.S_ISFIFO(os.fstat(0).st_mode)}')"


@contextmanager
def speaking(*arguments):
    with subprocess.Popen(
        [sys.executable, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:
        watchdog = threading.Timer(60, child.kill)
        watchdog.start()

        def trouble(text, file):
            print(json.dumps([ENGLISH, text, 200, str(file)]), file=child.stdin, flush=True)
            return json.loads(child.stdout.readline() or '"it hung"')

        try:
            yield trouble
        finally:
            watchdog.cancel()


def first_message(kind):
    link = Link("open", kind)
    try:
        return next(link.messages())
    finally:
        link.end()


@pytest.mark.parametrize(
    ("installed", "used"),
    [
        ([FRENCH, AMERICAN], AMERICAN),
        ([BRITISH, AMERICAN], BRITISH),
        ([FRENCH], FRENCH),
        ([AMERICAN, "409;9"], AMERICAN),  # which the driver can't list
    ],
)
def test_windows_speaks_sentence_after_sentence_in_english_if_it_can(tmp_path, installed, used):
    with speaking(Path(__file__).with_name("com.py"), *installed) as trouble:
        assert "No such file" in trouble("Lost.", tmp_path / "missing" / "said")
        for text in ("Ready?", "Ann, your answer?"):
            assert trouble(text, tmp_path / "said") == ""
            assert (tmp_path / "said").read_text() == f"{used}: {text}"


def test_a_french_mac_gets_a_plain_english_voice():
    languages = {"Albert": "en_US", "Bad News": "en_US", "Samantha": "en_US", "Thomas": "fr_FR"}
    voices = [Voice(f"com.apple.{name}", name, [language]) for name, language in languages.items()]
    properties = {"voices": voices, "voice": "com.apple.Thomas"}
    engine = SimpleNamespace(driver_name="nsss", getProperty=properties.get)
    assert system_process._voice(engine, *ENGLISH) == "com.apple.Samantha"


@pytest.mark.parametrize("step", ["open", "start"])
@pytest.mark.parametrize(
    ("platform", "kind", "remedy"),
    [
        ("win32", "microphone", "First allow desktop apps in Settings, Privacy"),
        ("darwin", "microphone", "First allow your terminal"),
        ("linux", "microphone", "Close any other"),
        ("win32", "speaker", "Close any other"),
    ],
)
def test_a_microphone_that_refuses_may_be_forbidden(tmp_path, monkeypatch, step, platform, kind, remedy):
    (tmp_path / "sounddevice.py").write_text(REFUSING.format(platform=platform, step=step))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    message = first_message(kind)
    assert isinstance(message, wire.Failed)
    assert f"would not {step} (Unanticipated host error). {remedy}" in locale().wording.text(message.trouble)


def test_a_library_that_loads_in_a_child_does_not_find_the_busy_pipe(tmp_path, monkeypatch):
    for library in ("sounddevice", "pyttsx3"):
        (tmp_path / f"{library}.py").write_text(TELLS_OF_ITS_INPUT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert "pipe: False" in locale().wording.text(first_message("speaker").trouble)
    with speaking("-m", "voicehost.speech.voices.system_process") as trouble:
        assert trouble("Hello.", tmp_path / "said") == "pipe: False"
