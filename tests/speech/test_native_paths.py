"""Paths with accents, on a made-up Windows."""

import ctypes
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from voicehost import paths
from voicehost.errors import BadInput
from voicehost.speech.voices.engines import available


@pytest.fixture
def model(tmp_path):
    folder = tmp_path / "José Díaz" / "long model name"
    (folder / "graph").mkdir(parents=True)
    (folder / "graph" / "words.txt").write_text("one")
    return folder


@pytest.fixture
def short_names(monkeypatch, tmp_path):
    """Those that the disk keeps. The temporary folder has accents too, as it does for such a user."""
    names = {}

    def look_up(path, buffer, _size):
        buffer.value = names.get(path, path)
        return len(buffer.value)

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=look_up))
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setenv("TEMP", str(tmp_path / "José Díaz" / "Temp"))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "ProgramData"))
    monkeypatch.delenv("PUBLIC", raising=False)
    return names


def test_other_systems_take_any_path(model, monkeypatch):
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="darwin"))
    assert paths.for_native(model) == model


def test_a_plain_path_is_left_alone(short_names, tmp_path):
    assert paths.for_native(tmp_path) == tmp_path


def test_only_the_start_with_the_accents_is_shortened(short_names, model, tmp_path):
    short_names[str(model.parent)] = str(tmp_path / "JOSDAZ~1")
    assert paths.for_native(model) == tmp_path / "JOSDAZ~1" / "long model name"


def test_with_no_short_name_one_copy_is_kept_whole_and_up_to_date(short_names, model, tmp_path):
    def words():
        copy = paths.for_native(model)
        assert str(copy).isascii() and copy.name == model.name
        return copy / "graph" / "words.txt"

    made = words().stat().st_ctime_ns
    assert words().stat().st_ctime_ns == made
    words().unlink()
    assert words().read_text() == "one"
    (model / "graph" / "words.txt").write_text("one two")
    assert words().read_text() == "one two"
    assert len(list((tmp_path / "ProgramData").rglob("words.txt"))) == 1


def test_a_single_file_is_copied_under_a_plain_name(short_names, model):
    (model / "modèle.bin").write_text("weights")
    copy = paths.for_native(model / "modèle.bin")
    assert str(copy).isascii() and copy.suffix == ".bin" and copy.read_text() == "weights"


def test_with_nowhere_to_copy_to_the_remedy_is_named(short_names, model, tmp_path):
    (tmp_path / "ProgramData").write_text("not a folder")
    with pytest.raises(BadInput, match=r"José Díaz.*C:\\Games"):
        paths.for_native(model)


@pytest.mark.models
def test_pipers_espeak_reads_the_data_that_it_is_given(tmp_path):
    """In a process of its own, since espeak starts only once."""
    if "piper" not in available():
        pytest.skip("the piper voice is not installed")
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    copy = tmp_path / "copy"
    shutil.copytree(ESPEAK_DATA_DIR, copy)
    program = (
        "import pathlib, sys; from voicehost import paths; from voicehost.speech.voices.engines import open_voice;"
        "from voicehost.cli.wiring import locale; paths.for_native = lambda _: pathlib.Path(sys.argv[1]);"
        "sys.exit(not open_voice('piper', locale().accent, ()).phonemes('Hi'))"
    )

    def speaks():
        return subprocess.run([sys.executable, "-c", program, copy], capture_output=True).returncode == 0

    assert speaks()
    (copy / "phontab").unlink()
    assert not speaks()
