"""Wins and bests, kept from one evening to the next."""

import subprocess

import pytest

from tests.dialogue.table import Table
from tests.stage.running import VOICEHOST
from voicehost import paths
from voicehost.dialogue.cues import Remember
from voicehost.dialogue.record import Regular
from voicehost.home import regulars_file

# Bob reads Ann perfectly, and Ann gets none of Bob's: Bob 3, Ann 2.
GAME = ["Ann", "women", "1 2 3", "1 2 3", "men", "2 3 1", "1 2 3"]


@pytest.fixture
def run():
    def run(*arguments, typing=()):
        typed = "".join(f"{line}\n" for line in typing)
        done = subprocess.run([*VOICEHOST, *arguments], input=typed, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.fixture
def play(run):
    flags = ("play", "marry-date-dump", "--players", "Ann,Bob", "--turns", "1", "--seed", "1")
    return lambda typing, *more, mode="--text": run(*flags, mode, *more, typing=typing)[1]


def test_a_regular_is_greeted_and_can_hear_and_erase_the_record(play, run):
    assert "1 win" not in play(GAME)
    assert regulars_file.read(paths.home())["bob"] == Regular("Bob", 1, 1, {"marry-date-dump": 3})
    assert "1 win" in play([])
    assert "Bob: 1 win in 1 game. Best at Marry, Date, Dump: 3 points." in run("records")[1]
    assert "3 points" in play(["the record for Bob", "forget the record for Bob"])
    assert list(regulars_file.read(paths.home())) == ["ann"]
    play(["erase our records"])
    assert regulars_file.read(paths.home()) == {}


def test_a_program_is_neither_greeted_nor_counted(play):
    first = play(GAME, mode="--json")
    assert '"winners": ["Bob"]' in first
    assert regulars_file.read(paths.home()) == {}
    play(GAME)
    assert play(GAME, mode="--json") == first


def test_a_recording_of_regulars_replays(play, run, tmp_path):
    play(GAME)
    assert "1 win" in play(GAME, "--record", str(tmp_path / "evening.txt"))
    assert run("replay", str(tmp_path / "evening.txt"))[0] == 0


def test_a_win_that_is_taken_back_is_not_kept():
    table = Table("dumb-ass")
    table.play_out()
    table.type("undo")
    cues = table.type("yes")
    assert [cue.changes for cue in cues if isinstance(cue, Remember)] == [dict.fromkeys(("ann", "bob", "cy"))]


@pytest.mark.parametrize("content", ["{", '{"format": 2, "players": []}'])
def test_a_file_that_cannot_be_read_is_named_and_left_until_it_is_erased(content, play, run):
    path = paths.home() / regulars_file.NAME
    paths.write_whole(path, content.encode())
    told = play(GAME)
    assert "voicehost records erase" in told
    assert "Bob wins" in told
    assert (run("records")[0], path.read_text()) == (2, content)
    assert (run("records", "erase")[0], path.exists()) == (0, False)
