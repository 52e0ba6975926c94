"""Shouts in synthetic speech, through the real ears to the judge."""

from dataclasses import replace

import numpy as np
import pytest

from scripts.bench.grammars import answer_grammar, reason_grammar
from tests.speech.voices import assert_mostly, lifelike, pitched, scene, several
from voicehost.cli.wiring import locale
from voicehost.language.grammar import Matched
from voicehost.language.judging.judge import Verdict, likely_words
from voicehost.language.meanings import Shout
from voicehost.speech.ears.whisper.replies import WhisperEars
from voicehost.speech.ears.whisper.sentence import Leaning
from voicehost.speech.ears.whisper.voting import LARGER, VotingEars
from voicehost.speech.models import store
from voicehost.table.cards import Question

GODS, PLAYERS = ("Zeus", "Odin", "Hera", "Apollo"), ("Ann", "Bob")
CARD = Question(
    "gods", "who", "Gods", GODS, 1, "Odin is Norse; the others are Greek.", ("Greek",), ("Norse",)
)
RACE = reason_grammar(GODS, PLAYERS, likely_words(CARD))


def opened():
    if (folder := store.locate("whisper")) is None:
        pytest.skip("needs the Whisper model")
    return VotingEars(folder, locale().accent)


def heard(ears, voices, race=RACE):
    return (ears.hear(scene(0.4, voice, 0.2), race).text for voice in voices)


def is_reason(text):
    match RACE.match(text):
        case Matched(Shout(reason)):
            return bool(reason)
    return False


@pytest.fixture(scope="module", params=["tiny alone", "both"])
def ears(request):
    ears = opened()
    if request.param == "tiny alone":
        first = scene(0.4, lifelike("he is Norse"), 0.2)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(store, "locate", lambda name: None)
            ears.hear(first, RACE)
    elif store.locate(LARGER) is None:
        pytest.skip("needs the larger Whisper model")
    return ears


@pytest.mark.models
@pytest.mark.parametrize(
    ("shout", "verdict"),
    [
        ("the others are Greek", Verdict.RIGHT),
        ("Odin isn't Norse", Verdict.WRONG),
        ("Odin is Greek", Verdict.WRONG),
        ("is there any more wine", Verdict.CHATTER),
    ],
)
def test_a_spoken_shout_gets_its_verdict(ears, shout, verdict):
    texts = heard(ears, pitched(lifelike(shout)))
    assert_mostly((locale().judge().verdict(CARD, text) for text in texts), verdict)


@pytest.mark.models
@pytest.mark.parametrize("said", ["pass", "repeat that", "no idea", "pause"])
def test_other_replies_are_not_bent_into_reasons(ears, said):
    assert_mostly(map(RACE.match, heard(ears, several(said))), RACE.match(said), at_least=4, of=5)


@pytest.mark.models
@pytest.mark.parametrize("said", ["Paris", "glass", "cars", "yes"])
def test_short_shouts_are_not_bent_into_other_replies(ears, said):
    assert_mostly(map(is_reason, heard(ears, several(said))), True, at_least=4, of=5)


@pytest.mark.models
@pytest.mark.parametrize("key", ["kelp", "pests"])
def test_a_key_word_that_sounds_like_another_reply_is_still_the_reason(ears, key):
    card = replace(CARD, reason=f"Odin is Norse; the others are {key}.", others=(key,))
    texts = heard(ears, pitched(lifelike(key)), replace(RACE, likely=likely_words(card)))
    assert_mostly((locale().judge().verdict(card, text) for text in texts), Verdict.RIGHT)


@pytest.mark.models
def test_a_pass_is_no_key_word_that_sounds_a_little_like_it(ears):
    card = replace(CARD, reason="Odin wrote music; the others were painters.", others=("painters",))
    texts = heard(ears, several("pass"), replace(RACE, likely=likely_words(card)))
    wins = (locale().judge().verdict(card, text) is Verdict.RIGHT for text in texts)
    assert_mostly(wins, False, at_least=4, of=5)


@pytest.mark.models
def test_no_more_is_made_of_noise_than_by_the_ordinary_ears(ears):
    ordinary = WhisperEars(store.locate("whisper"), locale().accent)
    for noise in (scene(0.7, hiss=0.02), scene(2, hiss=0.02), np.zeros(8000, np.float32)):
        assert ears.hear(noise, RACE).text in ("", ordinary.hear(noise, RACE).text)


@pytest.mark.models
def test_the_larger_model_is_not_looked_for_before_a_shout(monkeypatch):
    ears, asked = opened(), []
    sound = scene(0.4, lifelike("I think it is Odin"), 0.2)
    monkeypatch.setattr(store, "locate", asked.append)
    ears.hear(sound, answer_grammar(GODS))
    assert asked == []
    ears.hear(sound, RACE)
    assert asked == [LARGER]


def test_a_phrase_left_unfinished_gives_its_bonus_back():
    leaning = Leaning({(1, 2, 3): 3.0})
    assert leaning.bonus((9, 1, 2), ended=False) == 3
    assert leaning.bonus((9, 1, 2), ended=True) == 0
    assert leaning.bonus((9, 1, 2, 9), ended=False) == 0


def test_a_phrase_said_twice_earns_once():
    assert Leaning({(1, 2): 3.0, (4,): 1.0}).bonus((1, 2, 4, 1, 2), ended=True) == 4
