import random
from collections import Counter

import pytest

from tests.dialogue.table import Table, said
from voicehost.cli import wiring
from voicehost.dialogue.cues import Learn, Say
from voicehost.dialogue.events import Spoken, Typed
from voicehost.dialogue.host import likely_openings, step
from voicehost.games.marry_date_dump.tastes import kind_of
from voicehost.language.deciding import Hearing

TALK = [
    "did you see the match last night",
    "I could really do with a cup of tea",
    "no I told him that on Tuesday",
    "hang on",
    "plan B then",
    "oh come on",
    "who left the door open",
    "not C, surely",
    "it is a bit cold in here",
]


def at_the_poll(game="dumb-ass"):
    table = Table(game, spoken=True)
    while table.ask.about not in ("answer", "ranking"):
        table.type(table.sensible_reply())
    return table


@pytest.mark.parametrize("game", wiring.games())
@pytest.mark.parametrize("seed", range(10))
def test_ten_minutes_of_chatter_change_nothing_and_draw_two_remarks_at_most(game, seed):
    table, rng, remarks = at_the_poll(game), random.Random(seed), 0
    before = table.host.dealt
    for _ in range(150):
        cues = table.time_out() if rng.random() < 0.15 else table.speak(rng.choice(TALK))
        remarks += any(isinstance(cue, Say) for cue in cues)
    assert table.host.dealt == before
    assert remarks <= 2


def test_a_reply_to_an_earlier_question_is_dropped():
    table = at_the_poll()
    stale = table.ask.id
    table.speak("A")
    assert table.send(Spoken(stale, Hearing("B"))) == []


def test_a_step_leaves_the_old_state_alone():
    host = at_the_poll().host
    before = repr(host)
    assert said(step(host, Typed("everyone B"))[1]) == said(step(host, Typed("everyone B"))[1])
    assert repr(host) == before


def test_what_is_foreseen_is_what_is_said():
    table = at_the_poll()
    foreseen = likely_openings(table.host)
    assert said(table.speak("A or C")) in foreseen
    assert next(cue.text for cue in table.speak("charlie") if isinstance(cue, Say)) == foreseen[2]


def test_only_a_players_own_answer_is_offered_for_learning():
    table = at_the_poll()
    assert Learn("Bob") in table.speak("A")
    assert not any(isinstance(cue, Learn) for cue in table.speak("Cy says B"))


def test_stronger_computers_win_more_races():
    wins = Counter()
    for seed in range(40):
        table = Table("dumb-ass", "Ann", "easy,medium,hard", seed)
        while table.ask.about != "again":
            table.type("pass" if table.ask.about == "answer" else table.sensible_reply())
        wins[table.host.players[table.host.state.winners[0]].skill] += 1
    assert wins["hard"] > wins["medium"] > wins["easy"]


def test_a_computers_taste_is_steady_from_game_to_game():
    above = set()
    for seed in range(12):
        table = Table("marry-date-dump", "Ann", "easy", seed)
        table.play_out()
        for seat, kinds in ((past.roller, past.kinds) for past in table.host.state.rounds.values()):
            above |= {(kinds[a], kinds[b]) for a, b in ((0, 1), (1, 2)) if seat == 1 and kinds[a] != kinds[b]}
    assert len(above) >= 4
    assert not any((lower, higher) in above for higher, lower in above)
    assert (
        kind_of("A singer from London", wiring.locale().read("words.toml", "marry-date-dump")["kinds"])
        == "musician"
    )


def doubtful(table, letter, shape):
    table.send(Spoken(table.ask.id, Hearing(letter, ((letter, 0.0),), otherwise=-1, shape=shape)))
    return table.ask.about == "confirm"


@pytest.mark.parametrize(
    ("verdict", "letter", "shape", "asks"),
    [
        ("yes", "B", (0.96, 0.28), False),
        ("yes", "B", (0.6, 0.8), True),  # it sounds otherwise
        ("yes", "D", (0.96, 0.28), True),  # the ears and the memory disagree
        ("no", "B", (0.96, 0.28), True),
    ],
)
def test_a_letter_that_a_player_confirmed_is_not_asked_about_again(verdict, letter, shape, asks):
    table = at_the_poll()
    player = table.ask.who
    assert doubtful(table, "B", (1, 0))
    table.speak(verdict)
    if verdict == "yes":
        assert doubtful(table, "B", (1, 0)), "it is only that player's own"
        table.speak("no")
    while (table.ask.about, table.ask.who) != ("answer", player):
        table.type(table.sensible_reply())
    assert doubtful(table, letter, shape) == asks


def test_amid_talk_the_polled_players_own_voice_needs_no_check():
    for own, about in ((True, "answer"), (False, "confirm")):
        table = at_the_poll()
        for line in TALK[:3]:
            table.speak(line)
        table.send(Spoken(table.ask.id, Hearing("B"), table.ask.who[0] if own else None))
        assert table.ask.about == about


def test_a_faint_yeah_settles_nothing():
    table = at_the_poll()
    assert doubtful(table, "B", ())
    doubtful(table, "yeah", ())
    assert not table.host.state.entries


@pytest.mark.parametrize(("doubt", "settled"), [("B", True), ("quit", False)])
def test_a_faint_yes_settles_an_answer_and_nothing_graver(doubt, settled):
    table = at_the_poll()
    assert doubtful(table, doubt, ())
    assert doubtful(table, "yes", ()) != settled and not table.host.done
