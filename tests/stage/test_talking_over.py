"""Talking over the host: the real loop, ears and voice, under a loud echo, on the virtual clock."""

import contextlib

import numpy as np
import pytest

from scripts.rig.players import said
from scripts.rig.table import speaker_response
from scripts.rig.virtual import virtual_host
from tests.stage.running import BOX, GAME
from voicehost.stage.loop import DUCKED

pytestmark = [pytest.mark.models, pytest.mark.shared]
DECK = ("--seed", 1, "--deck", BOX / "questions.csv", "--board", BOX / "plain.toml")


@contextlib.contextmanager
def reading_the_card(home, *flags):
    """The host has just begun its first option."""
    with virtual_host(home, *GAME, *DECK, *flags) as host:
        host.room.response = speaker_response()
        host.next_ask()
        host.type("Ann")
        while "Monet" not in host.wait_for("say")["text"]:
            pass
        yield host


def says(host, since):
    return [event["text"] for event in host.events[since:] if event["event"] == "say"]


def test_stop_stops_it_and_the_card_is_not_lost(tmp_path):
    with reading_the_card(tmp_path) as host:
        began = host.clock.now()
        host.speak(said("Host, take a break.") / 2)
        assert host.next_ask()["about"] == "paused", host.screen
        assert host.clock.now() - began < 8  # its own reply included; the card alone would take longer
        mark = len(host.events)
        host.type("host, carry on")
        host.next_ask()
        assert says(host, mark).count("D: Degas.") == 1


def test_after_a_command_it_says_what_went_unheard(tmp_path):
    with reading_the_card(tmp_path) as host:
        host.speak(said("Slow down a bit.") / 2)
        while "words a minute" not in host.wait_for("say")["text"]:
            pass
        mark = len(host.events)
        assert host.next_ask()["about"] == "ready"
        assert "D: Degas." in says(host, mark) and "Painters." not in says(host, mark)


def test_it_lowers_its_voice_for_talk_and_carries_on(tmp_path):
    with reading_the_card(tmp_path) as host:
        talk, mark = said("Did anyone remember to feed the cat?") / 2, len(host.events)
        onset = int((abs(talk) > abs(talk).max() / 5).argmax())
        host.speak(talk[: onset + 3200])
        assert host.room.gain == DUCKED
        host.speak(talk[onset + 3200 :])
        assert host.next_ask()["about"] == "ready"
        assert says(host, mark)[:3] == ["B: Rembrandt.", "C: Renoir.", "D: Degas."]
        assert "heard:" not in host.screen
        host.wait_for("say", seconds=1)
        assert host.room.gain == 1


def test_an_answer_that_begins_on_the_question_counts(tmp_path):
    with reading_the_card(tmp_path) as host:
        host.next_ask()
        host.type("ready")
        host.wait_for("say")
        host.speak(said("I think it's Rembrandt.") / 2)
        while "Rembrandt" not in host.wait_for("say")["text"]:
            pass
        assert host.next_ask()["who"] == ["Cy"], host.screen


@pytest.mark.parametrize("later", [30, 400, 3000])
def test_it_does_not_hear_itself_when_the_echo_suddenly_changes(tmp_path, later):
    with reading_the_card(tmp_path) as host:
        host.room.response = np.pad(host.room.response, (later, 0)) * 2
        assert host.next_ask()["about"] == "ready"
        assert host.wait_for("say", seconds=2) is None and "heard:" not in host.screen, host.screen


def test_it_can_be_turned_off(tmp_path):
    with reading_the_card(tmp_path, "--no-talk-over") as host:
        host.speak(said("Host, take a break.") / 2)
        assert host.next_ask()["about"] == "ready"
