import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.stage.running import BOX, GAME, VOICEHOST, events, run
from voicehost import paths
from voicehost.cli import wiring
from voicehost.cli.main import main
from voicehost.dialogue.events import Typed
from voicehost.home import last_table
from voicehost.stage.plan import Plan, roster
from voicehost.stage.session import Session
from voicehost.transcripts.recorder import Recorder


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "not a command"),
        (["play", "chess", "--text"], "dumb-ass"),
        ([*GAME, "--text", "--json"], "not allowed"),
        ([*GAME, "--text", "--speed", "9"], "from 100 to 450"),
        ([*GAME, "--text", "--turns", "²"], "from 1 to 20"),
        ([*GAME, "--text", "--deck", "nowhere.csv"], "nowhere.csv"),
        ([*GAME, "--text", "--deck", BOX / "names.csv"], "no question cards"),
        ([*GAME, "--text", "--board", "huge"], "huge"),
        ([*GAME, "--text", "--events", BOX], "can't be written"),
        ([*GAME, "--text", "--record", BOX / "names.csv"], "Choose a new name"),
        ([*GAME, "--text", "--computers", "genius"], "easy, medium, hard"),
        (["play", "dumb-ass", "--text", "--players", "Ann,ANN"], "already in use"),
        (["play", "dumb-ass", "--text", "--players", "Ann,,Bob"], "name 2"),
        (
            ["play", "dumb-ass", "--text", "--players", ",".join(f"P{n}" for n in range(18))],
            "leaves out P16, P17",
        ),
        (["resume", "--text"], "no unfinished game"),
        (["replay", "nowhere.txt"], "can't be read"),
        (["replay", BOX / "names.csv"], "line 1"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause, capsys):
    assert main([str(argument) for argument in arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.slow
def test_a_deck_is_played_and_replayed_in_the_encoding_named(tmp_path):
    deck, record = tmp_path / "mac.csv", tmp_path / "game.txt"
    rows = "".join(f"{kind},Björk,Pelé,Zoë\n" for kind in ("men", "women"))
    deck.write_text(f"deck,name1,name2,name3\n{rows}", encoding="mac-roman")
    game = ["play", "marry-date-dump", "--players", "Ann,Bob,Cy", "--text", "--deck", deck]
    assert "taken for Windows-1252" in run(*game).stdout
    played = run(*game, "--encoding", "mac-roman", "--record", record, typing="Ann\nready\nmen\n").stdout
    assert "Björk" in played
    assert "taken for" not in played
    record.write_text(record.read_text("utf-8"), encoding="cp1252")
    replayed = run("replay", record)
    assert replayed.returncode == 0, replayed.stdout
    assert "game.txt: its encoding was taken for Windows-1252" in replayed.stderr


def test_every_line_gets_exactly_one_ask_however_odd():
    lines = [b"", b"\xff\xfe\x00", b"x" * 3_000_000, "💃".encode(), b"\x1b[2J\r", b"#7", b"Ann"]
    asks = events(*GAME, typing=b"\n".join(lines), kinds={"ask", "end"})
    assert [ask["about"] for ask in asks] == ["first"] * 7 + ["ready"]


def test_quit_ends_with_no_winners_and_resume_goes_on():
    before = events(*GAME, typing="Bob\nready\nA\nquit\n", kinds={"ask", "end"})
    assert before[-1] == {"event": "end", "winners": []}
    rewind, ask = events("resume", kinds={"rewind", "ask", "turn", "card"})
    assert (rewind["standing"], ask) == ({"Ann": 0, "Bob": 0, "Cy": 0}, before[-2])


@pytest.mark.slow
def test_a_seed_gives_the_same_game_and_no_seed_gives_fresh_cards():
    def cards(*flags):
        return [
            card["id"]
            for card in events(*GAME, *flags, typing="Ann\n" + "skip this card\n" * 49, kinds={"card"})
        ]

    seeded = cards("--seed", 5)
    first, second, third = cards(), cards(), cards()
    assert len(set(first + second)) == 100
    assert third == first
    assert cards("--seed", 5) == seeded


def test_text_mode_is_plain_and_loads_no_sound_library(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("category,clue,a,b,c,d,answer\nwho,\x1b]0;hi\x07{name} %s,Elm,Oak,Ash,Yew,A\n")
    program = "import sys; from voicehost.cli.main import main; main(); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", program, *GAME, "--text", "--deck", deck],
        input="Ann\n",
        capture_output=True,
        text=True,
    )
    assert "{name} %s" in done.stdout
    assert all(line.isprintable() for line in done.stdout.split("\n"))
    assert not {"numpy", "sounddevice", "vosk", "ctranslate2", "aiohttp"} & set(done.stderr.split())


def test_the_events_file_gets_what_json_mode_prints(tmp_path):
    printed = events(*GAME, "--events", tmp_path / "new/events.jsonl", typing="Ann\nready\n")
    assert [json.loads(line) for line in (tmp_path / "new/events.jsonl").read_text().splitlines()] == printed


@pytest.mark.slow
def test_a_recording_replays_and_a_departure_is_named(tmp_path):
    record = tmp_path / "evening.txt"
    run(*GAME, "--text", "--record", record, typing="Ann\nBob: #2\n\nwhat?!\nA\nfaster\nundo\nquit\n")
    assert run("replay", record).returncode == 0
    record.write_text(record.read_text().replace("host: Ann reads", "host: Cy reads"))
    done = run("replay", record)
    assert done.returncode == 1
    assert "expected: Cy reads" in done.stdout


def test_a_recording_holds_no_secret_before_its_reveal(tmp_path):
    run(*GAME, "--text", "--record", tmp_path / "evening.txt", typing="Ann\nBob: #2\nundo\nscores\n")
    assert "#" not in (tmp_path / "evening.txt").read_text()


def test_a_transcript_writes_no_files(tmp_path):
    (tmp_path / "t.txt").write_text(f"$ voicehost --text --events {tmp_path}/written\n")
    assert run("replay", tmp_path / "t.txt").returncode == 2
    assert not (tmp_path / "written").exists()


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann,Bob and Cy", ["Ann", "Bob", "Cy"]),
        ("Ann, Bob, and Cy", ["Ann", "Bob", "Cy"]),
        ("Ann AND Bob & Cy", ["Ann", "Bob", "Cy"]),
        ("Ann;Bob", ["Ann", "Bob"]),
        ("Ann\r\nBob\r\n", ["Ann", "Bob"]),
        ("Ann,Bob, ", ["Ann", "Bob"]),
        ("Mum and Dad,Roland Anders", ["Mum and Dad", "Roland Anders"]),
    ],
)
def test_players_are_listed_as_people_write_lists(typed, names):
    *people, easy, hard = roster(wiring.locale(), typed, "Easy and hard")
    assert [player.name for player in people] == names
    assert (easy.skill, hard.skill) == ("easy", "hard")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [[*GAME, "--text"], ["deck", "list"], ["--help"]])
def test_output_that_cannot_be_written_gets_one_line(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*VOICEHOST, *arguments], input="", stdout=full, stderr=subprocess.PIPE, text=True
        )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "No space left" in line


@pytest.mark.parametrize("module", ["voicehost.cli.main", "voicehost.plain", "voicehost.stage.session"])
def test_ctrl_c_while_the_program_loads_gets_one_line(module):
    program = (
        "import runpy, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"sys.addaudithook(lambda event, args: event == 'import' and args[0] == {module!r}"
        " and signal.raise_signal(signal.SIGINT)); runpy.run_module('voicehost', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", program, "--text"], input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "voicehost: interrupted.\n")


@pytest.mark.parametrize(
    ("mode", "voices"), [("text", ()), ("spoken", ("system",)), ("spoken", ("piper", "system"))]
)
def test_a_recording_replays_without_the_voices_settings_and_last_players_of_its_machine(
    mode, voices, tmp_path, capsys
):
    last_table.write(paths.home(), roster(wiring.locale(), "Di,Ed", "hard"))
    (paths.home() / "settings.toml").write_text("voice_prints = false")
    plan = Plan(wiring.locale(), wiring.games(), wiring.stock(), mode, record=tmp_path / "game.txt")
    session = Session(plan, paths.home(), voices, Recorder)
    session.open()
    for line in ("change voice", "what are the settings", "same players as last time"):
        session.handle(Typed(line))
    session.close()
    assert "Di, Ed and Pixel" in plan.record.read_text()
    assert main(["replay", str(plan.record)]) == 0, capsys.readouterr().out
