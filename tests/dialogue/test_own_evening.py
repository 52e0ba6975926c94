"""Teams, records, wishes and lengths together, in the words that a table uses."""

from dataclasses import replace

import pytest

from tests.dialogue.table import Table, said
from tests.dialogue.test_wishes import NAMES, after, resumed
from voicehost.cli import wiring
from voicehost.dialogue import controls, regulars
from voicehost.dialogue.events import PadsHeld, Sent
from voicehost.dialogue.record import Regular
from voicehost.language.gist import Gist
from voicehost.speech.embeddings import Embeddings

QUIZ = "dumb-ass"
SIX = "Ann,Bob,Cy,Di,Eve,Fay"


def in_teams(*lines, game=QUIZ):
    teams = ("Ann and Bob against Cy and Di", "team Green is Eve and Fay")
    return after(*teams, *lines, game=game, players=SIX)


def teams(table):
    return {table.host.name(seat): table.host.players[seat].members for seat in table.host.seats}


def finish_turn(table):
    turn = table.host.state.turn
    while table.host.state.turn == turn:
        table.type(table.sensible_reply())


def card(table):
    return table.host.state.card(table.host.box)


@pytest.mark.parametrize(
    ("line", "red", "blue"),
    [
        ("Gus joins Red", ("Ann", "Bob", "Gus"), ("Cy", "Di")),
        ("add Gus to Cy's team", ("Ann", "Bob"), ("Cy", "Di", "Gus")),
        ("Ann is switching to Blue", ("Bob",), ("Cy", "Di", "Ann")),
        ("Ann: I have to go", ("Bob",), ("Cy", "Di")),
    ],
)
def test_members_come_and_go(line, red, blue):
    assert teams(in_teams("team Red", line)) == {"Red": red, "Blue": blue, "Green": ("Eve", "Fay")}


def test_a_teams_phone_is_asked_which_member_is_leaving():
    table = in_teams("Red")
    table.send(PadsHeld(frozenset({"Blue"})))
    for line in ("I'm leaving", "yes"):
        table.send(Sent("Blue", line, controls.moment(table.host)))
    assert (table.ask.who, table.ask.examples) == (("Blue",), ("Cy", "Di", "Blue"))
    table.send(Sent("Blue", "Di", controls.moment(table.host), True))
    assert teams(table)["Blue"] == ("Cy",)
    assert "Blue" not in teams(in_teams("Red", "Blue: I'm leaving", "Blue"))


@pytest.mark.parametrize(
    "line", ["team Green says B", "the Green team says B", "team Green: B", "Eve's team B"]
)
def test_a_team_that_is_named_gets_its_own_answer(line):
    table = in_teams("Red", "ready", line)
    assert [(table.host.name(each.seat), each.choice) for each in table.host.state.entries] == [
        ("Green", (1,))
    ]


def test_a_teams_win_is_recorded_for_its_members():
    table = in_teams("Red", "ready", "Blue: B", "Green: A")
    table.play_out()
    won = {name for seat in table.host.state.winners for name in table.host.players[seat].members}
    assert {each.name: each.wins for each in regulars.now(table.host).values()} == {
        name: name in won for name in SIX.split(",")
    }


@pytest.mark.parametrize(
    ("lines", "erased"),
    [
        (["Ann: erase my record"], {"ann"}),
        (["forget my wins", "Bob"], {"bob"}),
        (["erase Bob's record"], {"bob"}),
        (["erase the record for Anna"], {"anna"}),
        (["erase the record for Zed"], set()),
        (["erase our records"], {"ann", "anna", "bob"}),
    ],
)
def test_only_the_record_that_is_named_is_erased(lines, erased):
    table = Table(QUIZ)
    table.host.regulars = known = {name.lower(): Regular(name, 2, 1) for name in ("Ann", "Anna", "Bob")}
    for line in lines:
        table.type(line)
    assert set(known) - set(table.host.regulars) == erased


def test_nothing_is_erased_on_a_guess():
    table = Table(QUIZ, classifier=lambda words: Gist({"records-erase": 1.0}, ()))
    table.host.regulars = {"ann": Regular("Ann", 2, 1)}
    assert (
        "of everyone, for good? Yes" in said(table.type("get rid of that old stuff")) and table.host.regulars
    )
    table.type("yes")
    assert not table.host.regulars


def test_several_children_at_once():
    assert after("Bob and Cy are kids").host.setup.wishes.children == ("Bob", "Cy")


@pytest.mark.parametrize(
    ("wish", "field", "value"), [("kids' cards", "level", "kids"), ("cards about food", "topic", "food")]
)
def test_other_cards_come_in_mid_game_and_last_through_resuming(wish, field, value):
    table = after("Ann", game=QUIZ)
    in_hand = card(table)
    table.type(wish)
    assert card(table) == in_hand and getattr(in_hand, field) != value
    table = resumed(table)
    table.play_out()
    assert {
        getattr(each, field) for each in table.host.state.cards_drawn(table.host.box) if each != in_hand
    } == {value}


@pytest.mark.parametrize("game", [QUIZ, NAMES])
def test_undo_brings_the_old_cards_back(game):
    assert after("Ann", "hard cards", "undo", game=game).host.box == after("Ann", game=game).host.box


def test_a_card_that_was_put_back_is_not_called_revealed():
    table = after("kids' cards", "Ann", "any level")
    assert "revealed" not in said(table.type("undo")) and card(table).category == "characters"


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ((), 5),
        (("it's Cy's birthday",), 5),
        (("three cards",), 2),
        (("Cy is the guest of honour", "two cards"), 1),
    ],
)
def test_the_turns_left_are_those_that_are_played(lines, left):
    table = after(*lines, "Ann")
    finish_turn(table)
    assert table.host.worded(table.host.teller().progress()).startswith(f"{left} turn")
    for _ in range(left):
        assert not (table.host.state.winners or table.host.state.tied)
        finish_turn(table)
    assert table.host.state.winners or table.host.state.tied


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("everyone but Bob and Cy", "Bob,Cy"),
        ("all of us apart from Di", "Di"),
        ("not Bob", "Bob,Cy,Di,Eve,Fay"),
    ],
)
def test_whoever_is_left_out_of_a_show_of_hands_has_not_answered(line, left):
    names = Gist({"first": 1.0}, ())
    table = after("ask us all together", "Ann", "ready", game=QUIZ, players=SIX)
    table.host.kit = replace(table.host.kit, classifier=lambda words: names)
    table.type(line)
    assert table.host.names(table.host.state.pending) == tuple(left.split(","))


def test_a_name_is_said_back_whole_if_its_surname_is_in_another():
    table = after("the names are Dave B, Cher and Big Dave", "Ann", "ready")
    assert "Big Dave" in said(table.type("3 1 2"))


def test_two_more_rounds():
    table = after("Ann", "two more rounds", game=QUIZ)
    assert table.host.play.length.turns == 6


def test_the_guest_is_in_no_standing_and_is_named_again_after_undo():
    table = after("Cy is the guest of honour", "Cy")
    assert said(table.cues).count("is the guest of honour") == 1
    assert "Cy" not in said(table.type("scores") + table.type("who's winning"))
    table.type("Cy is leaving")
    assert "It's Cy's turn" in said(table.type("undo"))


def test_a_program_sees_the_characters_die_as_own_headings():
    assert after("kids' cards", "Ann", driven=True).events("roll") == [{"player": "Ann", "value": "own"}]


@pytest.mark.parametrize("game", [QUIZ, NAMES])
def test_a_phones_menus_are_short_and_fit_the_table(game):
    table = after("Ann", game=game, spoken=True)
    menus = {menu.title: menu.lines for menu in controls.menus(table.host)}
    assert len(menus["More"]) <= 10 and "finish now" in menus["Game length"]
    assert ("I'm the guest of honour" in menus["Game options"]) == (game == NAMES)
    table.type("family mode")
    offered = " ".join(line for menu in controls.menus(table.host) for line in menu.lines)
    assert "turn off family mode" in offered and "marry" not in offered


@pytest.mark.parametrize("line", ["ready", "let's go", "yes", "Bob"])
def test_with_a_guest_of_honour_any_word_to_go_starts_the_game(line):
    table = after("it's Bob's birthday", line, game="marry-date-dump")
    assert table.events("turn")[-1]["player"] == "Bob"


def test_well_known_headings_need_no_commas():
    table = after("can we make it kiss marry kill", game="marry-date-dump")
    assert table.host.setup.wishes.headings == ("kiss", "marry", "kill")


def test_a_game_that_is_ended_before_anyone_scores_is_nobodys_win():
    table = after("Ann", "finish now", game=QUIZ)
    assert table.ask.about == "again" and not regulars.now(table.host)


def test_a_child_may_give_a_name_and_an_age_in_one_breath():
    table = Table(QUIZ, None, classifier=Embeddings(wiring.locale().classifier).gist)
    for line in ("I'm Dad", "I'm Lily and I'm seven"):
        table.type(line)
    assert table.host.setup.wishes.children == ("Lily",) and table.ask.about == "players"


def test_the_other_game_can_be_asked_for_where_a_deck_is_wanted():
    table = Table("marry-date-dump", "Ann,Bob", classifier=Embeddings(wiring.locale().classifier).gist)
    table.type("Ann")
    assert table.ask.about == "deck"
    table.type("can we switch to dumb ass")
    assert table.host.setup.game == QUIZ


@pytest.mark.parametrize(
    ("line", "level", "topic"),
    [
        ("nothing too hard please", "easy", ""),
        ("no sport questions please", "", ""),
        ("we don't want history questions", "", ""),
        ("nothing but film questions", "", "film"),
    ],
)
def test_what_is_ruled_out_is_never_chosen(line, level, topic):
    table = Table(QUIZ, "Ann,Bob,Cy", classifier=Embeddings(wiring.locale().classifier).gist)
    table.type(line)
    assert (*table.host.setup.wishes.cards, table.ask.about) == (level, topic, "first")
