from pathlib import Path

import pytest

from voicehost import paths
from voicehost.cli.main import main

FOLDER = Path(__file__).parent
GAME = f"$ voicehost play dumb-ass --seed 1 --deck '{FOLDER}/box/questions.csv' --players Ann,Bob,Cy"
AT_THE_POLL = ("sound-checked", GAME, "Ann: Ann", "Ann: ready")


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*lines):
        (tmp_path / "game.txt").write_text("\n".join(lines), encoding="utf-8")
        return main(["replay", str(tmp_path / "game.txt")]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_transcript(path, capsys):
    assert main(["replay", "--show", str(path)]) == 0, "".join(capsys.readouterr())[-1500:]


@pytest.mark.parametrize("game", ["dumb-ass", "marry-date-dump"])
def test_a_recording_by_the_first_release_plays_to_its_winner(replay, game):
    status, printed = replay((FOLDER / f"format-1/{game}.txt").read_text())
    assert status == 0 and "older wording" in printed, printed


@pytest.mark.parametrize(
    ("said", "altered"),
    [("host: Bob wins!", "host: Cy wins!"), ("host: B, ", "host: C, "), ("format 1", "format 2")],
)
def test_such_a_recording_still_departs_at_an_answer_or_the_winner(replay, said, altered):
    status, printed = replay((FOLDER / "format-1/dumb-ass.txt").read_text().replace(said, altered))
    assert status == 1 and "but got" in printed


def test_the_users_own_home_plays_no_part(replay):
    for name in ("nicknames.csv", "pronunciations.csv", "settings.toml"):
        (paths.home() / name).write_bytes(b'"\0 = =')
    before = sorted(paths.home().rglob("*"))
    never = [f"host never: {word}" for word in ("nicknames", "pronunciations", "settings")]
    status, printed = replay(GAME, *never, "Ann (aloud): Ann", "expect card who1", *never)
    assert status == 0, printed
    assert sorted(paths.home().rglob("*")) == before


def test_only_a_wait_takes_time(replay):
    talk = ["someone (aloud): did anyone feed the cat this morning", "expect no say"]
    status, printed = replay(*AT_THE_POLL, *talk, "wait 44.9s", "expect no say", "wait 0.1s", "host: Bob?")
    assert status == 0, printed


def test_the_hosts_own_last_word_is_no_reply(replay):
    status, printed = replay(
        *AT_THE_POLL, "someone (aloud): A", "someone (aloud, cut short): Cy", "wait 3s", "expect no say"
    )
    assert status == 0, printed


def test_a_typed_game_may_hold_speech(replay):
    status, printed = replay(f"{GAME} --text", "Ann: Ann", "Ann: ready", "Bob (aloud): A", "host: A, Monet")
    assert status == 0, printed


@pytest.mark.parametrize("line", ["Ann: ready", "Ann (aloud): ready"])
def test_nothing_can_be_said_to_a_host_that_has_ended(replay, line):
    status, printed = replay(GAME, "Ann: Ann", "Ann: quit", line)
    assert status == 1 and "line 4: the host has already ended" in printed


def test_no_break_spaces_are_spaces(replay):
    lines = (f"{GAME} --text", "Ann: Bob", "host: Bob reads")
    status, printed = replay(*(line.replace(" --", "\xa0--").replace(": ", ":\xa0") for line in lines))
    assert status == 0, printed
