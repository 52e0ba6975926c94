"""A small deck is never dealt again in silence."""

import random

import pytest

from tests.dialogue.table import Table, said
from tests.dialogue.test_anything_at_any_prompt import anything
from tests.stage.running import BOX
from voicehost.cli import wiring
from voicehost.dialogue.cues import Keep
from voicehost.dialogue.events import Opened, PadsHeld
from voicehost.home import schema
from voicehost.speech.embeddings import Embeddings

DECKS = [
    ("dumb-ass", "smart.csv", 2),
    ("dumb-ass", "questions.csv", 4),
    ("marry-date-dump", "women.csv", 2),
    ("marry-date-dump", "names.csv", 2),
]
each_deck = pytest.mark.parametrize(("game", "deck", "size"), DECKS)


def play_until(table, *abouts):
    for _ in range(200):
        if table.ask.about in abouts:
            return table
        table.type(table.sensible_reply())
    raise AssertionError(said(table.cues[-12:]))


def run_out(game="dumb-ass", deck="smart.csv", **how):
    return play_until(Table(game, "Ann,Bob,Cy,Dee", decks=[BOX / deck], **how), "refill")


def cards(table):
    return [card["id"] for card in table.events("card")]


def resumed(table):
    saved = next(cue.game for cue in reversed(table.cues) if isinstance(cue, Keep))
    opened = schema.decode(schema.encode(saved), wiring.games())
    return Table(players=None, opening=Opened(opened, resume=True))


@each_deck
@pytest.mark.parametrize("spoken", [False, True])
def test_every_card_is_played_once_and_finishing_makes_the_leaders_win(game, deck, size, spoken):
    table = run_out(game, deck, spoken=spoken)
    assert len(cards(table)) == len(set(cards(table))) == size
    assert "This is the last card." in said(table.cues)
    assert said(table.cues).endswith("Shall we finish here, mix in the built-in cards or go round again?")
    standing = table.host.standing
    table.speak("finish") if spoken else table.type("finish")
    leaders = [name for name in standing if standing[name] == max(standing.values())]
    assert (table.events("end"), table.ask.about) == ([{"winners": leaders}], "again")


@each_deck
def test_going_round_again_deals_each_card_once_more_and_then_asks_again(game, deck, size):
    table = Table(game, "Ann,Bob,Cy", decks=[BOX / deck])
    play_until(table, "ready")
    for _ in range(3):
        while table.ask.about != "refill":
            table.type("skip this card")
        table.type("go round again")
    assert sorted(cards(table)[: 3 * size]) == sorted(cards(table)[:size] * 3)


@each_deck
def test_the_built_in_cards_follow_the_table_s_own_to_the_end(game, deck, size):
    table = run_out(game, deck)
    table.type("mix in the built-in cards")
    play_until(table, "again", "refill")
    faces = [tuple(card["options"]) for card in table.events("card")]
    assert table.ask.about == "again" and len(faces) == len(set(faces)) > size


@each_deck
@pytest.mark.parametrize("reply", ["mix them in", "go round again"])
def test_the_offer_and_its_answer_survive_a_save_and_can_be_undone(game, deck, size, reply):
    table = resumed(run_out(game, deck))
    assert table.ask.about == "refill"
    before = table.host.dealt
    table.type(reply)
    after, table = table.host.dealt, resumed(table)
    assert table.host.dealt == after and table.ask.about in ("ready", "answer", "deck", "category")
    table.type("undo")
    assert (table.host.dealt, table.ask.about) == (before, "refill")


def test_finishing_can_be_undone():
    table = run_out()
    before = table.host.dealt
    table.type("finish")
    table.type("undo")
    assert (table.host.dealt, table.ask.about) == (before, "refill")


def test_the_card_that_is_held_back_is_not_given_away_or_answered():
    table = run_out()
    held, before = table.host.state.card(table.host.box), table.host.dealt
    for line in ("repeat", "read the clue", "read the options", "#2", "skip this card", "pause", "carry on"):
        told = said(table.type(line))
        assert held.clue not in told and held.options[0] not in told
    assert (table.host.dealt, table.ask.about) == (before, "refill")


def test_a_card_that_was_thrown_out_does_not_come_round_again():
    table = run_out()
    kept, _ = cards(table)
    for line in (
        "Ann: throw that question out",
        "Bob: yes",
        "go round again",
        "skip this card",
        "go round again",
    ):
        table.type(line)
    assert cards(table)[2:] == [kept, kept]


def test_a_program_is_told_and_offered_nothing():
    table = Table("marry-date-dump", decks=[BOX / "names.csv"], driven=True)
    play_until(table, "again", "refill")
    assert table.ask.about == "again" and set(cards(table)) == {"women1"}
    assert "The Women cards have run out, so they go round again." in said(table.cues)


def test_the_next_game_says_once_that_its_cards_are_old():
    table = run_out()
    table.type("finish")
    assert "earlier game" not in said(table.cues)
    table.type("play again")
    assert said(play_until(table, "refill").cues).count("earlier game") == 1


@pytest.mark.models
@pytest.mark.parametrize(
    ("reply", "told"),
    [
        *(
            (reply, "whoever leads")
            for reply in ("finish here", "let's finish the game", "end the game", "let's call it a day")
        ),
        *(
            (reply, "own cards are in")
            for reply in ("mix in the built-in cards", "yeah mix them in please", "let's use your cards")
        ),
        *(
            (reply, "same cards again")
            for reply in ("go round again", "let's go around again", "again", "the same cards again")
        ),
        ("I reckon we ought to finish now, it's late", "Finish here?"),
        ("can you say that again", "run out of cards"),
        ("what's the score again", "The End is"),
        ("quit", "Quit the game?"),
    ],
)
def test_it_is_answered_aloud_in_everyday_words(reply, told):
    table = run_out(spoken=True, classifier=Embeddings(wiring.locale().classifier).gist)
    assert told in said(table.speak(reply))


@each_deck
def test_it_ends_whatever_the_table_does(game, deck, size):
    rng = random.Random(size)
    table = run_out(game, deck, spoken=size > 2, computers="easy")
    for _ in range(150):
        if not table.host.done:
            table.type(
                rng.choice(table.ask.examples[1:])
            ) if table.ask.about == "refill" and rng.random() < 0.3 else anything(table, rng)
    table.send(PadsHeld(frozenset()))
    table.play_out()
    assert table.events("end")
