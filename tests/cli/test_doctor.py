import argparse
import ctypes
import importlib
import os
import re
import shutil
import subprocess
import sys
import tomllib

import numpy as np
import pytest

from tests.setup.hub import ROOT
from voicehost.cli import doctor
from voicehost.speech import packages
from voicehost.speech.models import store
from voicehost.speech.voices import engines

RIG = ROOT.parent / "shared" / "tools" / "rig.sh"


@pytest.fixture
def examine(tmp_path, monkeypatch, capsys):
    """Runs the checks of the named parts, and gives their lines."""
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    checks = doctor._checks

    def examine(*parts, strict=False):
        monkeypatch.setattr(
            doctor, "_checks", lambda args: (c for c in checks(args) if {c[0], c[0].split()[0]} & set(parts))
        )
        status = doctor.run(argparse.Namespace(microphone=None, speaker=None, strict=strict))
        lines = capsys.readouterr().out.splitlines()
        assert status == (strict and lines[-1] != "All is well.")
        return lines

    return examine


def test_a_sound_installation_is_well(examine):
    assert examine("Python", "Home", "Decks", strict=True)[3:] == ["All is well."]


@pytest.mark.models
def test_the_real_voices_speak_and_the_real_ears_hear_them(examine):
    if not all(store.locate(name) for name in ("whisper", "minilm", "speaker")) or not engines.available():
        pytest.skip("needs the default models and a voice: run scripts/play")
    parts = [f"Voice {name}" for name in engines.available()] + ["Ears whisper", "Judge", "Voice prints"]
    lines = examine(*parts)
    assert lines[len(parts) :] == ["All is well."], lines


def test_each_missing_model_comes_with_its_command(examine, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "models"))
    for damaged in ("minilm", "speaker"):
        (tmp_path / "models" / damaged).mkdir(parents=True)
    *lines, summary = examine("Model whisper", "Ears", "Judge", "Voice prints", strict=True)
    for line, name in zip(lines, ["whisper", "whisper", "minilm", "speaker"], strict=True):
        assert line.startswith("Problem. ")
        assert f"voicehost models get {name}" in line
    assert summary == "Needs attention: Model whisper; Ears whisper; Judge; Voice prints."


def test_a_model_that_comes_between_games_is_no_problem_and_is_not_fetched(examine, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "models"))
    later = ["minilm", "speaker", "whisper-base"]
    lines = examine(*(f"Model {name}" for name in later), "Judge", "Voice prints", strict=True)
    assert [line.rpartition("voicehost models get ")[2] for line in lines[:3]] == later
    assert lines[-1] == "All is well."
    assert not (tmp_path / "models").exists()


def test_the_packages_checked_are_those_that_voicehost_depends_on():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = {re.split(r"[^\w-]", line)[0].replace("-", "_").replace("pyyaml", "yaml") for line in declared}
    assert {*doctor.TYPED, *packages.SPOKEN} == names - {"netifaces_plus"}  # which play can do without


def test_a_missing_package_is_named(examine, monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    assert examine("Python")[0].startswith("Problem. Python packages: segno is not installed.")


def test_a_speech_package_with_no_wheel_is_named_with_the_pythons_that_have_one(examine, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    *lines, _ = examine("Python", "Voice piper", "Ears", "Judge")
    assert len(lines) >= 4
    for line in lines:
        assert re.match("Problem.*onnxruntime is not installed.*Python 3.11 to 3.13.*--text", line)


@pytest.mark.parametrize(
    "error",
    [
        ImportError("DLL load failed while importing onnxruntime_pybind11_state: Module introuvable."),
        FileNotFoundError("Could not find module 'ctranslate2.dll' (or one of its dependencies)."),
    ],
)
@pytest.mark.parametrize(("runtime", "cause"), [(False, "is missing"), (True, "may be too old")])
def test_on_windows_the_visual_cpp_runtime_is_named(examine, monkeypatch, error, runtime, cause):
    def fail(name):
        raise error

    def load(library):
        if not runtime:
            raise FileNotFoundError(library)

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "CDLL", load)
        windows.setattr(importlib, "import_module", fail)
        line = examine("Python")[0]
    assert f"Visual C++ runtime, which {cause}" in line
    assert "vc_redist.x64.exe" in line


def test_a_home_that_cannot_be_written_is_named(examine, tmp_path):
    (tmp_path / "home").write_text("a file in the way")
    assert "set VOICEHOST_HOME" in examine("Home")[0]


def test_a_damaged_added_deck_is_named(examine, tmp_path):
    (tmp_path / "home" / "decks").mkdir(parents=True)
    (tmp_path / "home" / "decks" / "films.csv").touch()
    assert examine("Decks")[0].startswith("Problem. Decks: damaged: films.")


@pytest.mark.parametrize(
    ("saved", "flag", "tried"),
    [
        ("", None, [None, None]),
        ('microphone = "Yeti"\nspeaker = "Soundbar"', None, ["Yeti", "Soundbar"]),
        ('microphone = "Yeti"\nspeaker = "Soundbar"', "Headset", ["Headset", "Soundbar"]),
        ('microphone = "Yeti"', "", [None, None]),
    ],
)
def test_the_devices_tried_are_those_that_a_game_would_use(tmp_path, monkeypatch, saved, flag, tried):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    (tmp_path / "settings.toml").write_text(saved)
    for check in ("_microphone", "_speaker"):
        monkeypatch.setattr(doctor, check, lambda name: name)
    checks = dict(doctor._checks(argparse.Namespace(microphone=flag, speaker=None)))
    assert [checks["Microphone"](), checks["Speaker"]()] == tried


def test_a_voice_that_gives_silence_is_a_problem(examine, monkeypatch):
    class Mute:
        def speak(self, text, wpm):
            return np.zeros(8000, np.float32), 8000

        def close(self):
            pass

    monkeypatch.setattr(engines, "open_voice", lambda *_: Mute())
    assert "only silence" in examine("Voice piper")[0]


def test_a_crash_in_one_part_is_one_plain_line_and_hides_no_other(examine, monkeypatch):
    def crash():
        raise RuntimeError("two\nlines \x1b[31mred")

    monkeypatch.setattr(doctor, "_packages", crash)
    crashed, home, _ = examine("Python", "Home")
    assert crashed == f"Problem. Python packages: RuntimeError: two lines [31mred. {doctor.REINSTALL}"
    assert home.startswith("OK. ")


@pytest.mark.rig
def test_devices_are_really_tried(tmp_path):
    if not RIG.exists() or not shutil.which("pulseaudio"):
        pytest.skip("needs ../shared and PulseAudio")
    code = "from voicehost.cli import doctor; print(doctor._speaker(None), doctor._microphone(None))"
    hiss = "head -c 2000000 /dev/urandom | pacat --latency-msec=20 -d mic_in >/dev/null 2>&1 &"
    done = subprocess.run(
        [RIG, "sh", "-c", f'{hiss} "$@"', "sh", sys.executable, "-c", code],
        env=os.environ | {"VOICEHOST_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.stdout.startswith("it played a short tone"), done.stderr
    assert done.stdout.endswith("it gives sound.\n")
