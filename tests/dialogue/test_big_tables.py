"""Sixteen seats, teams, the short poll and the leaders' scores."""

import pytest

from tests.dialogue.table import Table, said
from voicehost.cli import wiring
from voicehost.dialogue.cues import Keep, Learn
from voicehost.dialogue.events import Opened, PadsHeld, Tapped
from voicehost.dialogue.turns import ticket
from voicehost.errors import BadInput
from voicehost.home import schema
from voicehost.stage.plan import roster

NINE = "Ann,Bob,Cy,Dot,Eve,Fay,Gus,Hal,Ivy"


def after(table, *lines):
    return said([cue for line in lines for cue in table.type(line)])


def polled(game="dumb-ass", **more):
    table = Table(game, NINE, **more)
    after(table, "Ann", *["women"] * (game != "dumb-ass"), "ready")
    return table


def chosen(table):
    return {table.host.name(entry.seat): entry.choice for entry in table.host.state.entries}


def resumed(table):
    saved = [cue.game for cue in table.cues if isinstance(cue, Keep)][-1]
    read = schema.decode(schema.encode(saved), wiring.games())
    assert read == saved
    return Table(opening=Opened(read, resume=True))


def in_teams(**more):
    table = Table("dumb-ass", None, **more)
    after(table, "team Red is Ann and Bob", "Cy and Dot are a team", "Eve", "that's everyone")
    return table


def test_whoever_does_not_fit_is_named():
    table = Table("dumb-ass", None)
    heard = after(table, NINE, "Jo, Kit, Lou, Max, Ned, Oz, Pam, Quin, Ros")
    assert "no seat for Quin and Ros" in heard
    assert len(table.host.seats) == 16


def test_whoever_owns_to_nothing_is_asked_alone():
    table = polled()
    assert "Bob and Cy: A. Who says B" in after(table, "Bob and Cy")
    after(table, "nobody", "Dot: me", "no", "nobody")
    assert chosen(table) == {"Bob": (0,), "Cy": (0,), "Dot": (2,)}
    assert (table.ask.about, table.ask.who) == ("answer", ("Eve",))


@pytest.mark.parametrize(
    "line", ["B", "me", "pass", "everyone but me", "everyone, not Bob", "not Bob", "Bob, no, Cy", "I said C"]
)
def test_an_unclear_reply_gives_nobody_an_answer(line):
    table = polled()
    table.type(line)
    assert chosen(table) == {}


def test_a_choice_that_is_named_outranks_the_one_that_was_called():
    table = polled()
    after(table, "nobody", "Bob A and Cy A", "Dot says C")
    assert chosen(table) == {"Bob": (0,), "Cy": (0,), "Dot": (2,)}


def test_the_short_poll_is_corrected_undone_and_resumed():
    table = polled()
    after(table, "Bob and Cy", "Dot and Eve", "undo", "Cy says D")
    table = resumed(table)
    assert "Who says B" in said(table.cues)
    assert chosen(table) == {"Bob": (0,), "Cy": (3,)}


def test_a_revealed_answer_is_corrected_by_name():
    table = polled()
    after(table, "nobody", "everyone")
    assert "Cy meant: A" in after(table, "Cy said A")
    after(table, "Bob: yes")
    assert table.host.play.played[0].choices[2] == (0,)


def test_quiet_moves_on_only_after_a_name():
    table = polled(spoken=True)
    table.time_out()
    assert table.host.play.called == ()
    table.speak("me", "Gus")
    assert "Who says B" in said(table.time_out())
    assert chosen(table) == {"Gus": (0,)}


def test_everyone_else_leaves_out_phones():
    table = polled()
    table.send(PadsHeld(frozenset({"Bob", "Cy"})))
    table.send(Tapped("Bob", ticket(table.host), (3,)))
    after(table, "Dot: A", "Bob", "everyone else")
    assert chosen(table) == {"Bob": (3,)} | dict.fromkeys(("Dot", "Eve", "Fay", "Gus", "Hal", "Ivy"), (0,))


def test_a_guess_is_shared_but_never_by_the_roller():
    table = polled("marry-date-dump")
    assert "Who else says that?" in after(table, "two, one, three")
    after(table, "Ann", "everyone else")
    assert chosen(table) == dict.fromkeys(NINE.split(",")[1:], (1, 0, 2))
    assert table.ask.who == ("Ann",)


def test_a_program_gets_the_short_poll_only_by_asking():
    table = polled(driven=True)
    assert table.ask.about == "answer"
    table.type("ask us all together")
    assert table.ask.about == "hands"


def test_only_the_leaders_scores_are_read_unless_asked():
    table = polled()
    after(table, "give Gus a point", "Bob: yes")
    assert after(table, "scores").startswith("Gus 1. ")
    assert "Ivy 0" in after(table, "all the scores")


def test_any_member_speaks_for_a_team():
    table = in_teams(spoken=True)
    after(table, "everyone answers", "Dot")
    assert table.events("turn") == [{"player": "Blue"}]
    table.speak("C", "Bob")
    after(table, "Cy says B")
    assert chosen(table) == {"Red": (2,), "Blue": (1,)}
    after(table, "Ann: D")
    assert chosen(resumed(table)) == {"Red": (3,), "Blue": (1,)}


def test_a_voice_is_learnt_as_a_members_and_never_as_a_teams():
    table = in_teams(spoken=True)
    after(table, "Eve", "ready")
    table.cues = []
    table.speak("B")
    table.speak("this is Dot's voice")
    assert [cue.player for cue in table.cues if isinstance(cue, Learn)] == ["Dot"]


def test_a_member_leaves_or_is_renamed_without_the_team():
    table = in_teams()
    after(table, "Eve", "Ann: I'm leaving", "rename Cy to Cyril", "put Fay on team Red")
    assert [each.names for each in table.host.players] == [
        ("Red", "Bob", "Fay"),
        ("Blue", "Cyril", "Dot"),
        ("Eve",),
    ]
    after(table, "undo", "undo", "undo", "finish now", "play again")
    assert [each.members for each in table.host.players] == [("Ann", "Bob"), ("Cy", "Dot"), ()]


def test_seats_are_merged_only_before_the_first_card():
    table = Table("dumb-ass", "Ann,Bob,Cy,Dot")
    after(table, "Ann and Cy are team Owls", "Bob")
    assert "can't be merged" in after(table, "Bob and Dot are a team")
    assert list(table.host.standing) == ["Owls", "Bob", "Dot"]


@pytest.mark.parametrize("teams", [["Red"], ["Red="], ["=Ann"], ["Red=Ann", "Blue=ann"], ["Red=Red"]])
def test_a_bad_team_flag_is_refused(teams):
    with pytest.raises(BadInput, match="--team"):
        roster(wiring.locale(), None, None, teams)
