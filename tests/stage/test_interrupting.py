"""What may cut the host short, and what it then owes the table."""

import pytest

from voicehost.dialogue.cues import Announce, Listen, Say
from voicehost.dialogue.manner import About, Manner
from voicehost.language.grammar import Matched, Unsure
from voicehost.language.meanings import Choices, Names, Order, Pick, Word
from voicehost.stage.interrupting import Unsaid

ANSWER = Choices(((None, Pick(1)),))


def asking(**manner):
    return Listen(1, About.READY, (), (), None, "", Manner(**manner))


def reading(so_far):
    unsaid = Unsaid()
    cues = unsaid.queue(
        [Say("Ann reads."), Announce("card", {}), Say("A."), Say("B."), Say("Ready?"), asking()]
    )
    unsaid.reached(cues[so_far])
    return unsaid


def texts(cues):
    return [cue.text for cue in cues if isinstance(cue, Say)]


@pytest.mark.parametrize(
    ("heard", "from_line"),
    [
        (Matched(Order("pause")), 0),
        (Matched(ANSWER), 2),
        (Matched(Word.AGREED), 4),
        (Matched(Names(("Ann",))), 4),
        (Unsure(Order("pause")), 5),
    ],
)
def test_when_each_kind_of_reply_begins_to_count(heard, from_line):
    assert [n for n in (0, 2, 3, 4) if reading(n).yields_to(heard)] == [
        n for n in (0, 2, 3, 4) if n >= from_line
    ]


def test_what_went_unheard_comes_before_the_next_question():
    (unsaid := reading(3)).cut()
    assert texts(unsaid.queue([Say("Louder."), Say("All set?"), asking()])) == ["Louder.", "B.", "All set?"]
    assert texts(unsaid.queue([Say("Ready?"), asking()])) == ["Ready?"]


def test_it_is_kept_through_a_pause_and_not_said_twice():
    (unsaid := reading(0)).cut()
    assert texts(unsaid.queue([Say("Paused."), asking(asleep=True)])) == ["Paused."]
    again = [Say("A."), Say("B."), Say("Ready?"), asking()]
    assert sorted(texts(unsaid.queue(again))) == ["A.", "Ann reads.", "B.", "Ready?"]


@pytest.mark.parametrize("event", ["card", "rewind"])
def test_it_is_dropped_once_it_is_out_of_date(event):
    (unsaid := reading(2)).cut()
    assert texts(unsaid.queue([Announce(event, {}), Say("Bob?"), asking()])) == ["Bob?"]
