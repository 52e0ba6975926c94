"""Own names and headings, a guest of honour, levels, topics and children."""

import random
import subprocess
import sys

import pytest

from tests.dialogue.table import Table, said
from voicehost.cli import wiring
from voicehost.dialogue.cues import Keep
from voicehost.dialogue.events import Opened
from voicehost.games.marry_date_dump.rules import GENTLE
from voicehost.home import schema

NAMES = "marry-date-dump"


def after(*lines, game=NAMES, **more):
    table = Table(game, **more)
    for line in lines:
        table.type(line)
    return table


def resumed(table):
    kept = [cue.game for cue in table.cues if isinstance(cue, Keep)][-1]
    return Table(players=None, opening=Opened(schema.decode(schema.encode(kept), wiring.games()), True))


def view(table):
    return table.host.game.view(table.host.box, table.host.state, None)


def cards(table):
    return [card for pile in table.host.box.piles.values() for card in pile]


def run(*arguments, lines=()):
    command = [sys.executable, "-m", "voicehost", *map(str, arguments)]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("The names are Dave, Steve and Gary.", ("Dave", "Steve", "Gary")),
        ("host the names are dave steve and gary please", ("dave", "steve", "gary")),
        ("Bob: names: McFly; DJ Zoë; my boss", ("McFly", "DJ Zoë", "my boss")),
        ("use the names Ant and Dec, Mr. O'Hara, and 2 Chainz", ("Ant and Dec", "Mr. O'Hara", "2 Chainz")),
    ],
)
def test_names_are_dealt_at_once_as_they_were_written(line, names):
    assert view(after("Ann", "women", line)).face.options == names


def test_talk_of_the_names_changes_nothing_and_spoken_ones_are_read_back_first():
    table = after("Ann", "women", "the names are all so weird", spoken=True)
    assert table.host.setup.wishes.names == ()
    assert "Put Al, Mo and Di on the cards?" in said(table.speak("the names are Al, Mo and Di"))


def test_names_can_come_one_at_a_time_and_last_through_resume_and_another_game():
    table = resumed(after("add the name Al", "add the name Mo", "Ann", "add the name Di"))
    table.play_out()
    table.type("play again")
    table.type("Ann")
    assert view(table).face.options == ("Al", "Mo", "Di")


def test_undo_takes_back_a_wish_after_a_resume_too():
    table = after("Ann", "women")
    before = view(table), table.host.box.piles, table.host.setup
    for line in (
        "the names are Al, Mo and Di",
        "change the headings to hug, hire, fire",
        "Bob is the guest of honour",
    ):
        table.type(line)
    table = resumed(table)
    assert (view(table).headings, table.host.state.leader) == (("hug", "hire", "fire"), 1)
    for _ in range(3):
        table.type("undo")
    assert (view(table), table.host.box.piles, table.host.setup) == before


def test_headings_wait_for_the_next_turn_once_someone_has_chosen():
    table = after("Ann", "women", "ready", "123")
    before = view(table).headings
    assert "next turn" in said(table.type("only marry, date, dump"))
    assert view(table).headings == before
    table.play_out()
    assert {roll["value"] for roll in table.events("roll")[1:]} == {"own"}


def test_a_ranking_is_understood_under_own_headings():
    lines = "the names are Dave, Steve and Gary", "change the headings to snog marry avoid", "Ann", "ready"
    assert after(*lines, "avoid Dave, snog Steve").host.state.entries[0].choice == (1, 2, 0)


def test_the_guest_rolls_every_turn_under_a_new_name_too_and_a_guesser_wins():
    table = after("Bob is the guest of honour", "rename Bob to Robert", "Ann")
    table.play_out()
    assert [turn["player"] for turn in table.events("turn")] == ["Robert"] * 8  # with the tie-break
    assert table.events("end") == [{"winners": ["Ann", "Cy"]}]


def test_a_spent_list_can_give_way_to_the_built_in_cards(tmp_path):
    (path := tmp_path / "list.txt").write_text("Al\nMo\nDi\n")
    table = after("Ann", "ready", "123", "123", "123", "mix in the built-in cards", "men", decks=[path])
    assert [card["category"] for card in table.events("card")] == ["names", "men"]


@pytest.mark.parametrize("seed", range(6))
def test_characters_and_their_headings_never_part_whatever_is_said(seed):
    wishes = [
        *(
            "family mode",
            "family mode off",
            "kids' cards",
            "any level",
            "Bob is a child",
            "Bob is a grown-up",
        ),
        *("only marry, date, dump", "change the headings to snog, wed, avoid", "the usual headings"),
        *("undo", "undo", "skip this card", "Ann: I said 321", "Cy: yes", "throw that card out"),
        *("Cy is the guest of honour", "the names are Al, Mo and Di"),
    ]
    rng, table, seen = random.Random(seed), after("Bob is a child", "Ann", seed=seed), set()
    for step in range(120):
        table = resumed(table) if step % 40 == 39 and not table.host.state.winners else table
        before = len(table.events("card"))
        table.type(rng.choice(wishes) if rng.random() < 0.5 else table.sensible_reply())
        state = table.host.state
        for each in filter(lambda each: each and each.category, (state, state.sealed)):
            seen.add(each.category)
            assert (each.category == "characters") == (each.group in GENTLE)
        if "characters" in [card["category"] for card in table.events("card")[before:]]:
            assert table.host.setup.family and not table.host.setup.wishes.headings
    assert "characters" in seen


def test_kids_cards_refuse_own_headings():
    table = after("kids' cards", "Ann")
    assert "only the characters" in said(table.type("only marry, date, dump"))
    assert table.host.state.group in GENTLE


def test_cards_are_chosen_by_level_and_topic_and_those_for_kids_are_not_in_an_ordinary_game():
    table = after(game="dumb-ass")
    assert {card.level for card in cards(table)} == {"easy", "medium", "hard"}
    table.type("hard questions")
    table.type("questions about mythology")
    assert {(card.level, card.topic) for card in cards(table)} == {("hard", "myths")}
    assert "no such cards" in said(table.type("questions about movies"))
    table.type("Ann")
    table.play_out()
    assert table.host.state.winners


def test_a_topic_that_the_next_game_lacks_is_dropped_aloud():
    table = after("questions about geography", "the other game instead", game="dumb-ass")
    assert "no such cards" in said(table.cues)
    assert table.ask.about == "first"


def test_a_child_gets_easier_cards_and_moves_for_a_wrong_answer_but_not_for_a_pass():
    table = resumed(after("Bob is a child", "Cy is nine years old", "Ann", "ready", game="dumb-ass"))
    assert {card.level for card in cards(table)} == {"kids", "easy"}
    table.type("ABCD"[table.host.state.card(table.host.box).answer - 1])
    table.type("pass")
    assert (table.host.standing["Bob"], table.host.standing["Cy"]) == (3, 0)


@pytest.mark.parametrize(
    ("lines", "driven", "answers"),
    [((), False, True), ((), True, False), (["the Reader sits out"], False, False)],
)
def test_a_lone_player_answers_as_reader_too(lines, driven, answers):
    table = after(*lines, "Ann", game="dumb-ass", players="Ann", driven=driven)
    assert (table.host.state.leader == 0 and 0 in table.host.state.pending) == answers


def test_flags_and_typed_wishes_are_replayed_and_a_kept_deck_is_offered(tmp_path):
    flags = (
        "--players",
        "Ann,Bob",
        "--headings",
        "Hug,Hire,Wine and Dine",
        "--guest",
        "bob",
        "--level",
        "easy",
    )
    lines = "Bob", "women", "the names are Al, Mo and DeeDee", "keep them as a deck called Hen Night"
    played = run("play", NAMES, "--text", *flags, "--record", tmp_path / "game.txt", lines=lines)
    assert "Hug, Hire, Wine and Dine." in played.stdout
    assert run("replay", tmp_path / "game.txt").returncode == 0
    assert (
        "Al, Mo and DeeDee"
        in run("--text", lines=["no", "hen night", "Ann, Bob", "that's everyone", "Ann"]).stdout
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--headings", "Hug,hug,Hire"], "three different"),
        (["--level", "kids", "--headings", "Snog,Marry,Avoid"], "headings of their own"),
        (["--topic", "gravel"], "The topics are"),
        (["--children", "Tim"], "not playing"),
    ],
)
def test_flags_that_make_no_game_are_refused(flags, cause):
    done = run("play", NAMES, "--json", "--players", "Ann,Bob", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
