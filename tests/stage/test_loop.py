"""Turn-taking in the loop of live play, with real sound, on the virtual clock."""

import contextlib
import itertools
from unittest import mock

import numpy as np
import pytest

from scripts.rig.players import chatter, remarks, reply
from scripts.rig.table import loudest
from scripts.rig.virtual import virtual_host
from tests.speech.voices import assert_mostly, lifelike, pitched, spoken
from tests.stage.running import BOX
from voicehost.language.deciding import Hearing
from voicehost.speech.prints import prints_file

pytestmark = pytest.mark.models
GAME = ("play", "dumb-ass", "--players", "Ann,Bob,Lucy", "--seed", 1, "--deck", BOX / "questions.csv")


@contextlib.contextmanager
def polling_bob(home, *flags):
    with virtual_host(home, *GAME, "--voice", "system", *flags) as host:
        for line in ("Ann", "ready"):
            host.next_ask()
            host.type(line)
        assert host.next_ask()["who"] == ["Bob"]
        yield host


def in_most_voices(test):
    """The test must pass at two pitches of three. Lucy has Piper's voice, and Bob has espeak's."""

    def outcome(home, take):
        home.mkdir()
        try:
            test(home, *(lambda text, say=say: pitched(say(text))[take] for say in (lifelike, spoken)))
        except AssertionError as failure:
            return str(failure)
        return "a pass"

    def run(tmp_path):
        assert_mostly((outcome(tmp_path / str(take), take) for take in range(3)), "a pass")

    return run


def knows_lucy(host, lucy):
    """As from earlier turns."""
    for text in ("I think it's the second one", "The others are all French", "Is it my turn now"):
        host.loop.ear.with_prints(lambda prints, text=text: prints.learn("Lucy", lucy(text)))


@in_most_voices
def test_a_pass_in_another_voice_is_checked_first_and_teaches_no_print(home, lucy, bob):
    with polling_bob(home) as host:
        knows_lucy(host, lucy)
        assert reply(host, lucy("I have no idea"))["about"] == "confirm", host.screen
        assert "Lucy: " in host.screen and "Bob: pass?" in host.last("say")["text"], host.screen
    assert set(prints_file.load(home)) == {"Lucy"}


@in_most_voices
def test_a_voice_is_learnt_only_from_its_own_answer(home, lucy, bob):
    with polling_bob(home) as host:
        reply(host, bob("I think it's the first one"))
        assert set(prints_file.load(home)) == {"Bob"}, host.screen
        reply(host, lucy("Lucy says the third one"))
        assert "C, Renoir" in host.screen
        assert set(prints_file.load(home)) == {"Bob"}, host.screen


@in_most_voices
def test_an_answer_in_another_voice_counts_and_teaches_no_print(home, lucy, bob):
    with polling_bob(home) as host:
        knows_lucy(host, lucy)
        assert reply(host, lucy("I think it's the first one"))["who"] == ["Lucy"], host.screen
    assert set(prints_file.load(home)) == {"Lucy"}


@in_most_voices
def test_an_answer_hard_on_the_heels_of_other_talk_is_found_by_its_voice(home, lucy, bob):
    with polling_bob(home) as host:
        host.type("A")
        assert host.next_ask()["who"] == ["Lucy"]
        knows_lucy(host, lucy)
        talk = [bob("the traffic was shocking"), lucy("Rembrandt")]
        with mock.patch.object(host.loop.ear._endpointer, "ears", Drowned(host, sum(map(len, talk)))):
            assert (
                reply(host, np.concatenate([each / loudest(each) / 12 for each in talk]))["about"]
                == "confirm"
            )
        assert "Rembrandt?" in host.last("say")["text"], host.screen


class Drowned:
    """Ears that lose a reply in the talk before it, as the real ones do only now and then."""

    def __init__(self, host, samples):
        self.ears, self.samples = host.loop.ear._endpointer.ears, samples

    def hear(self, audio, grammar):
        whole = len(audio) > 0.8 * self.samples
        return Hearing("the traffic was shocking again") if whole else self.ears.hear(audio, grammar)


@in_most_voices
def test_a_shout_on_the_go_tone_is_kept(home, lucy, bob):
    with polling_bob(home, "--race-seconds", 0) as host:
        host.type("everyone B")
        assert host.next_ask()["about"] == "reason"
        host.speak(lucy("Bob says the others are French"))
        assert host.wait_for("bonus", seconds=30) == {"event": "bonus", "player": "Bob"}, host.screen


@in_most_voices
def test_a_race_does_not_close_on_a_shout(home, lucy, bob):
    with polling_bob(home, "--race-seconds", 2) as host:
        host.type("everyone B")
        assert host.next_ask()["about"] == "reason"
        assert host.wait_for("say", seconds=1) is None
        host.speak(lucy("Bob says the others are all French painters"))
        assert host.wait_for("bonus", "roll") == {"event": "bonus", "player": "Bob"}, host.screen


@pytest.mark.shared
def test_ten_minutes_of_chatter_change_nothing_and_draw_two_remarks_at_most(tmp_path):
    with polling_bob(tmp_path) as host:
        start, before, end = len(host.events), host.session.host.state, host.clock.now() + 600
        for audio in itertools.takewhile(lambda _: host.clock.now() < end, chatter()):
            host.speak(audio)
        host.wait_for("none", seconds=3)
        assert host.screen.count("heard: ") > 50, "it heard next to nothing"
        assert host.session.host.state == before, host.screen
        assert remarks(host.events[start:]) <= 2, host.screen
