"""What a transcript can't show: a judge in doubt, other decks, and the files that outlast an evening."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.dialogue.table import Table, said
from voicehost import paths
from voicehost.cli.main import main
from voicehost.language.judging.judge import Verdict

BOX = Path(__file__).parents[1] / "transcripts" / "box"
GAME = ("play", "dumb-ass", "--seed", "1", "--deck", BOX / "questions.csv", "--board", BOX / "plain.toml")


def played(*lines, arguments=(*GAME, "--players", "Ann,Bob,Cy")):
    command = [sys.executable, "-m", "voicehost", *arguments, "--json"]
    done = subprocess.run(command, input="\n".join(lines) + "\n", capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def in_doubt(players="Ann,Bob,Cy", **others):
    table = Table("dumb-ass", players, **others)
    table.host = replace(table.host, kit=replace(table.host.kit, judge=lambda card, shout: Verdict.UNSURE))
    while table.ask.about != "reason":
        table.type(table.sensible_reply())
    return table


@pytest.mark.parametrize(("ruling", "bonus"), [("yes", [{"player": "Bob"}]), ("no", [])])
def test_the_table_settles_a_doubtful_reason(ruling, bonus):
    table = in_doubt()
    assert said(table.type("Bob: he's Roman")) == "Bob says: he's Roman. Do we allow it?"
    table.type("Bob: yes")
    assert (table.ask.about, table.ask.who) == ("confirm", ("Ann", "Cy"))
    table.type(f"Ann: {ruling}")
    assert table.events("bonus") == bonus
    assert bonus or (table.ask.about, table.ask.who) == ("reason", ("Cy",))


def test_a_doubtful_shout_in_an_unknown_voice_is_ruled_on_before_it_is_claimed():
    table = in_doubt(spoken=True)
    table.speak("he's Roman")
    table.speak("yes")
    assert table.ask.about == "speaker"
    table.speak("Cy")
    assert table.events("bonus") == [{"player": "Cy"}]


def test_with_nobody_to_ask_a_doubtful_reason_is_refused():
    table = in_doubt("Ann")
    assert "Not that" in said(table.type("Ann: he's Roman"))


def test_a_card_that_is_thrown_out_is_flagged_until_that_is_undone(capsys):
    throwing = ("Ann", "everyone A", "Bob: throw that card out", "Cy: yes")
    played(*throwing, "undo")
    assert main(["deck", "flagged"]) == 0
    assert capsys.readouterr().out == "0 cards flagged.\n"
    played(*throwing)
    assert main(["deck", "flagged"]) == 0
    assert (
        capsys.readouterr().out == "who1 (who): Painters - Monet, Rembrandt, Renoir, Degas\n1 card flagged.\n"
    )


def test_a_damaged_list_of_flags_is_named_and_kept(capsys):
    (file := paths.home() / "flagged.json").write_text("{")
    events = played("Ann", "everyone A", "Bob: throw that card out", "Cy: yes")
    assert any("list of flagged cards" in event.get("text", "") for event in events)
    assert (main(["deck", "flagged"]), file.read_text()) == (2, "{")
    assert "--clear" in capsys.readouterr().err
    assert main(["deck", "flagged", "--clear"]) == 0


@pytest.mark.parametrize(
    ("reply", "taken"),
    [
        *((each, True) for each in ("yes", "confirm", "affirmative", "absolutely", "exactly")),
        *((each, False) for each in ("no", "definitely not")),
    ],
)
def test_the_reply_to_a_check_is_no_option(tmp_path, reply, taken):
    (deck := tmp_path / "deck.csv").write_text("category,clue,a,b,c,d,answer\nsmart,Well?,Yes,No,2,1,D\n")
    arguments = ("play", "dumb-ass", "--deck", deck, "--players", "Ann,Bob,Cy")
    *_, ask = events = played("Ann", "ready", "Bob: 1", reply, arguments=arguments)
    assert [event["about"] for event in events if event["event"] == "ask"][-2:] == ["confirm", "answer"]
    assert ask["who"] == ["Cy" if taken else "Bob"]
    assert not any(event.get("text", "").startswith("A, Yes") for event in events[-3:])


@pytest.mark.parametrize(
    "story",
    [
        "we went to see Mars Attacks last night",
        "my sister drove to Venus Beach yesterday",
        "the dog is called Pluto you know",
    ],
)
def test_a_story_that_names_an_option_is_no_answer(tmp_path, story):
    (deck := tmp_path / "deck.csv").write_text(
        "category,clue,a,b,c,d,answer\nsmart,Which is ours?,Mars,Venus,Pluto,Earth,D\n"
    )
    arguments = ("play", "dumb-ass", "--deck", deck, "--players", "Ann,Bob,Cy")
    assert played("Ann", "ready", story, arguments=arguments)[-1]["who"] == ["Bob"]
