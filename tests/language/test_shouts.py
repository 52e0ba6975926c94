from dataclasses import replace

from scripts.bench.grammars import reason_grammar
from voicehost.language.grammar import Incomplete, Matched, Unmatched
from voicehost.language.meanings import Order, Shout

GRAMMAR = reason_grammar(("Paul McCartney", "Cheetah", "Sloth", "Snail"), ("Ann", "Paul"))


def test_a_name_signs_a_shout_unless_it_is_on_the_card():
    assert GRAMMAR.match("Ann, it runs") == Matched(Shout("it runs", "Ann"))
    assert GRAMMAR.match("Paul sings") == Matched(Shout("Paul sings"))
    assert GRAMMAR.match("Ann passes") == Matched(Shout("", "Ann"))


def test_a_shout_that_hangs_is_waited_for():
    assert GRAMMAR.match("it's the") == Incomplete()
    assert GRAMMAR.match("because").open_ended


def test_a_key_phrase_outranks_the_command_that_it_also_is():
    assert GRAMMAR.match("faster") == Matched(Order("faster"))
    assert replace(GRAMMAR, likely=["faster"]).match("faster") == Matched(Shout("faster"))


def test_without_its_reasons_a_race_still_takes_passes_and_commands():
    closed = GRAMMAR.without_reasons()
    assert not closed.free
    assert closed.match("it is slow") == Unmatched()
    for text in ("pass", "Ann, no idea", "repeat"):
        assert closed.match(text) == GRAMMAR.match(text) != Unmatched()
