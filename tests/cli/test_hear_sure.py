import pytest

from scripts.bench.grammars import answer_grammar
from voicehost.cli.hear import first_reply
from voicehost.language.deciding import Hearing
from voicehost.stage.utterances import Utterance


@pytest.mark.parametrize(("text", "sure"), [("repeat", True), ("B", True), ("quit", False), ("undo", False)])
def test_hear_is_not_sure_of_what_the_host_would_check(text, sure):
    utterance = Utterance(0, 1, None, Hearing(text), False, 0)
    reply = first_reply([utterance], answer_grammar(("Zeus", "Odin", "Hera", "Apollo")))
    assert (reply["heard"], reply["sure"]) == (text, sure)
