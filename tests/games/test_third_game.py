"""The real program, with one more folder in games/."""

import subprocess
from pathlib import Path

import pytest

from tests.games.third import dropped_in
from tests.stage.running import VOICEHOST


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    project = dropped_in(tmp_path_factory.mktemp("project"))

    def run(*arguments):
        done = subprocess.run([*VOICEHOST, *arguments], cwd=project, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_is_played_saved_and_resumed(run):
    run("replay", "--show", Path(__file__).with_name("herd.txt"))


def test_it_has_decks_of_its_own(run, tmp_path):
    run("deck", "new", tmp_path / "own.csv", "--game", "herd")
    assert "1 tastes" in run("deck", "check", tmp_path / "own.csv")


@pytest.mark.models
def test_it_is_played_through_the_real_ears(run, tmp_path):
    import soundfile

    from tests.speech.voices import assert_mostly, lifelike, pitched

    def won(clip):
        soundfile.write(tmp_path / "first.wav", clip, 16_000)
        return "Ann and Bob share the win" in run("replay", "--show", tmp_path / "heard.txt")

    start = "sound-checked\n$ voicehost play herd --players Ann,Bob --goal 1\nAnn: Ann\nAnn: ready\n"
    (tmp_path / "heard.txt").write_text(start + "someone: [first.wav]\n" * 2)
    assert_mostly(map(won, pitched(lifelike("The first one"))), True)
