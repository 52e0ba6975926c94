from dataclasses import replace

import pytest

from tests.stage.running import GAME, run
from voicehost import paths
from voicehost.cli.wiring import locale
from voicehost.dialogue.settings import Settings
from voicehost.home import settings_file


def test_spoken_settings_last_and_flags_do_not():
    run(*GAME, "--text", "--volume", 30, typing="faster\nsay less\nno time limit\n")
    assert settings_file.load(paths.home() / "settings.toml") == (
        Settings(speed=230, brief=True, race_seconds=0),
        [],
    )


def test_a_file_of_format_1_is_read_whole(tmp_path):
    (tmp_path / "s.toml").write_text(
        '\ufeffformat = 1\r\nspeed = 400\r\nvolume = 10\nbrief = true\nvoice = "system"\nrace_seconds = 0\n'
        "voice_prints = false\nbarge_in = true\nquiet = true\n"
        'microphone = "Mic"\nspeaker = "Box"\nsound_checked = true\n'
    )
    expected = Settings(400, 10, True, "system", 0, False, True, True, "Mic", "Box", True)
    assert settings_file.load(tmp_path / "s.toml") == (expected, [])


@pytest.mark.parametrize(("encoding", "told"), [("utf-16", []), ("cp1252", [True])])
def test_a_file_that_an_editor_saved_in_another_encoding_is_read(tmp_path, encoding, told):
    (tmp_path / "s.toml").write_text('microphone = "Zoë"\n', encoding=encoding)
    settings, notices = settings_file.load(tmp_path / "s.toml")
    assert settings.microphone == "Zoë"
    assert ["taken for Windows-1252" in notice for notice in notices] == told


def test_a_no_break_space_is_a_space_but_within_a_name(tmp_path):
    (tmp_path / "s.toml").write_text('speed\xa0=\xa0250\nspeaker = "Sortie\xa01"', encoding="utf-8")
    assert settings_file.load(tmp_path / "s.toml") == (Settings(speed=250, speaker="Sortie\xa01"), [])


def test_any_device_name_reads_back(tmp_path):
    name = 'Zoë\'s "mic" \\ #2\n🎤'
    settings_file.update(tmp_path / "s.toml", {"microphone": name})
    assert settings_file.load(tmp_path / "s.toml") == (replace(Settings(), microphone=name), [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("speed = 9", "from 100 to 450"),
        ("speed = true", "whole number"),
        ("sped = 200", "sped"),
        ("= =", "line 1"),
    ],
)
def test_a_bad_file_is_named_and_never_lost(tmp_path, content, cause):
    path = tmp_path / "s.toml"
    path.write_text(content)
    settings, (fault,) = settings_file.load(path)
    assert settings == Settings()
    assert cause in locale().wording.text(fault)
    settings_file.update(path, {"brief": True})
    assert path.read_text().startswith(content)
    assert settings_file.load(path) == (Settings(brief=True), [fault])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("typo", "named"),
    [
        ("brief = True", "brief must be true or false"),
        ("voice = piper", 'voice must be "piper" or "system"'),
        ('microphone = "Desk', "microphone must be text in quotes"),
        ('speaker = """', "speaker must be text in quotes"),
        ("quiet = [", "quiet must be true or false"),
        ("quiet: true", 'line 3: I can\'t read "quiet: true"'),
        ("[sound]", "line 3"),
        ("race_seconds = 30", "race_seconds is set more than once"),
    ],
)
def test_a_bad_line_is_named_and_costs_no_other_setting_and_no_comment(tmp_path, typo, named, encoding):
    path = tmp_path / "s.toml"
    text = (
        f"# For Gran\nspeed   = 250  # no faster\n{typo}\n\nrace_seconds = 20\nvolume = 40 # the neighbours\n"
    )
    path.write_text(text, encoding=encoding)
    settings, (fault,) = settings_file.load(path)
    assert settings == Settings(speed=250, volume=40, race_seconds=20)
    assert named in locale().wording.text(fault)
    settings_file.update(path, {"volume": 60})
    assert path.read_text() == text.replace("40", "60")


def test_a_setting_that_is_said_takes_the_place_of_its_bad_line():
    path = paths.home() / "settings.toml"
    path.write_text("speed = 250\nbrief = True")
    assert "brief must be" in run(*GAME, "--text", typing="louder\nsay less\n").stdout
    assert settings_file.load(path) == (Settings(speed=250, volume=100, brief=True), [])
    assert "# brief = True\n" in path.read_text()


@pytest.mark.parametrize("content", [b"\x81\0\xff" * 9, b"#" * 100_001], ids=["binary", "huge"])
def test_a_file_that_cannot_be_read_at_all_is_kept_aside(tmp_path, content):
    path = tmp_path / "s.toml"
    path.write_bytes(content)
    assert "I can't read" in locale().wording.text(settings_file.load(path)[1][0])
    settings_file.update(path, {"brief": True})
    assert settings_file.load(path) == (Settings(brief=True), [])
    assert [kept.read_bytes() for kept in tmp_path.glob("*.damaged")] == [content]
