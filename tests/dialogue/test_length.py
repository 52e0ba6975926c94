"""Games that end early, and the quiz with its sheet."""

import csv
import time

import pytest

from tests.dialogue.table import Table
from tests.dialogue.test_big_tables import after, resumed
from voicehost import paths
from voicehost.cli import main, play
from voicehost.dialogue.events import Ticked, Typed
from voicehost.stage.session import Session
from voicehost.transcripts.recorder import Recorder

each_game = pytest.mark.parametrize("game", ["dumb-ass", "marry-date-dump"])


def one_card(table):
    turn = table.host.state.turn
    while table.host.state.turn == turn and not table.host.state.winners:
        table.type(table.sensible_reply())


def leaders(table):
    standing = table.events("standing")[-1]["standing"]
    return [name for name in standing if standing[name] == max(standing.values())]


def session(*words):
    started = Session(
        play.plan(main.parse(["play", "dumb-ass", "--text", *words])), paths.home(), (), Recorder
    )
    started.open()
    return started


@each_game
def test_a_number_of_cards_holds_through_resuming_and_for_the_next_game(game):
    table = Table(game)
    after(table, "two cards", "Ann")
    one_card(table)
    table = resumed(table)
    one_card(table)
    assert table.events("end") == [{"winners": leaders(table)}]
    table.cues = []
    table.type("play again")
    table.play_out()
    assert len(table.events("card")) == 2


@each_game
def test_the_last_round_evens_the_turns(game):
    table = Table(game)
    table.type("Bob")
    one_card(table)
    table.type("last round")
    table.play_out()
    assert len(table.events("turn")) == 3
    assert table.events("end") == [{"winners": leaders(table)}]


@each_game
def test_finishing_on_a_tie_shares_the_win_and_can_be_undone(game):
    table = Table(game, driven=True)
    after(table, "Ann", "finish now")
    assert table.events("end") == [{"winners": ["Ann", "Bob", "Cy"]}]
    table.type("undo")
    one_card(table)
    assert not table.host.state.winners


def test_finishing_in_a_race_counts_the_card():
    table = Table("dumb-ass")
    after(table, "Ann", "ready", "A", "B", "finish now")
    assert table.events("end") == [{"winners": ["Bob"]}]


@each_game
def test_the_clock_counts_neither_the_lobby_nor_pauses(game):
    table = Table(game)
    for line in ("twenty minutes", "Ann", "pause", "carry on"):
        table.type(line)
        table.send(Ticked(300))
    one_card(table)
    table = resumed(table)
    assert "10 minutes to go" in after(table, "how long is left")
    table.send(Ticked(600))
    one_card(table)
    assert table.events("end") == [{"winners": leaders(table)}]


@pytest.mark.parametrize(
    "line", ["ten cards", "twenty five minutes", "half an hour", "last round", "finish now"]
)
def test_aloud_the_game_is_cut_short_only_after_a_yes(line):
    table = Table("dumb-ass", spoken=True)
    table.type("Ann")
    before = table.host.play
    table.speak(line)
    assert (table.ask.about, table.host.play) == ("confirm", before)
    table.speak("yes")
    assert table.host.play != before


@pytest.mark.parametrize("line", ["the pizza comes in twenty minutes", "zero cards", "5000 minutes"])
def test_what_is_no_length_changes_nothing(line):
    table = Table("dumb-ass")
    before = table.host.play
    table.type(line)
    assert table.host.play == before


def test_a_timed_game_of_teams_replays(tmp_path, monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    record = tmp_path / "game.txt"
    game = session("--team=Red=Ann,Bob", "--team=Blue=Cy", "--minutes=1", "--seed=1", f"--record={record}")
    for line in ("Bob", "Cy: B"):
        now[0] += 70
        game.handle(Typed(line))
    game.close()
    monkeypatch.undo()
    assert "Time's up" in record.read_text()
    arguments = main.parse(["replay", str(record)])
    assert arguments.run(arguments) == 0


def test_a_quiz_asks_each_card_once_and_its_sheet_keeps_text_as_text(tmp_path):
    deck = tmp_path / "class.csv"
    deck.write_text(
        "category,clue,a,b,c,d,answer\n"
        "smart,A half of a match,30 minutes,45 minutes,60 minutes,90 minutes,B\n"
        "smart,A formula,=SUM(A1),Total,Plus,Tally,A\n"
    )
    game = session("--quiz", "--players=@Ann,Bob", f"--deck={deck}", "--seed=1")
    game.handle(Typed("Bob"))
    while not game.host.state.winners:
        halves = game.host.state.card(game.host.box).answer == 1
        game.handle(Typed("Ann: 45 minutes" if halves else "Ann: A"))
        game.handle(Typed("Bob: pass"))
    game.close()
    (path,) = (paths.home() / "results").iterdir()
    _, _, ann, bob, right = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert (ann[:5], sorted(ann[5:])) == (["'@Ann", "", "2", "2", "2"], ["'=SUM(A1)", "45 minutes"])
    assert (bob, right[5:]) == (["Bob", "", "0", "0", "2", "pass", "pass"], ["1", "1"])
