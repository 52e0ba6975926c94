"""The real model, on synthetic speech."""

import json

import numpy as np
import pytest
import soundfile
import soxr

from scripts.bench.grammars import LEXICON, answer_grammar, ranking_grammar, reason_grammar
from tests.speech.voices import assert_mostly, lifelike, pitched, scene, spoken
from voicehost.audio.clips import RATE
from voicehost.audio.earcons import earcon
from voicehost.cli.main import main
from voicehost.cli.wiring import locale
from voicehost.language.deciding import WORTH_ASKING, decide
from voicehost.language.grammar import Matched, Unmatched, Unsure
from voicehost.speech.ears.recognisers import open_ears
from voicehost.speech.ears.whisper.lone_names import LoneNames
from voicehost.speech.ears.whisper.model import Tree, WhisperModel
from voicehost.speech.models import store, supply
from voicehost.stage.endpointer import Endpointer

pytestmark = pytest.mark.models

CITIES = ("London", "Tokyo", "Chicago", "Berlin")
RARE = ("Chewbacca", "Laika", "Zambezi", "Hippocampus")
ANSWER, REASON = answer_grammar(CITIES), reason_grammar(CITIES)
RANKING = ranking_grammar(("Madonna", "Oprah Winfrey", "Dolly Parton"), "green")


@pytest.fixture(scope="module")
def ears():
    return open_ears("whisper", locale().accent)


def replies(ears, grammar, text):
    """What the listener makes of it in each of three voices."""
    for voice in pitched(spoken(text)):
        utterances = Endpointer(ears).hear_clip(scene(0.5, voice, 1), grammar)
        yield [decide(grammar, utterance.hearing) for utterance in utterances]


def go_tone():
    tone, rate = earcon("go")
    return soxr.resample(tone, rate, RATE)


@pytest.mark.parametrize(
    ("grammar", "text"),
    [
        (ANSWER, "C"),
        (ANSWER, "four"),
        (ANSWER, "repeat"),
        (ANSWER, "I think it's Chicago"),
        (ANSWER, "London, no wait, Tokyo"),
        (ANSWER, "Has anyone seen my glasses?"),
        (RANKING, "marry Madonna, date Oprah Winfrey, dump Dolly Parton"),
    ],
)
def test_speech_means_what_its_words_mean_typed(ears, grammar, text):
    assert_mostly(replies(ears, grammar, text), [grammar.match(text)])


@pytest.mark.parametrize("name", RARE)
def test_a_rare_name_said_alone_is_taken_or_asked_about(ears, name):
    grammar = answer_grammar(RARE)
    taken = (
        [Matched(each.best) if isinstance(each, Unsure) else each for each in heard]
        for heard in replies(ears, grammar, name)
    )
    assert_mostly(taken, [grammar.match(name)])


@pytest.mark.parametrize(
    "options", [RARE, ("The Lord of the Rings", "United States of America", "1969", "東京")]
)
@pytest.mark.parametrize("remark", ["Good morning", "Nice try", "C"])
def test_neither_rarity_nor_length_makes_a_name_fit_other_words(ears, options, remark):
    hearings = (
        ears.hear(scene(0.3, voice, 0.2), answer_grammar(options)) for voice in pitched(lifelike(remark))
    )
    assert_mostly((hearing.alone[1] < WORTH_ASKING for hearing in hearings), True)


@pytest.mark.parametrize("hiss", [0, 0.02])
def test_nothing_is_made_of_noise_even_past_the_voice_detector(ears, hiss):
    noise = scene(1.5, hiss=hiss)
    assert ears.hear(noise, REASON).text == ""
    assert decide(ANSWER, ears.hear(noise, ANSWER)) == Unmatched()


def test_the_go_tone_is_no_shout_and_hides_none(ears):
    assert not any(each.hearing.text for each in Endpointer(ears).hear_clip(scene(go_tone(), 1), REASON))
    text = "the others are in Europe"

    def over_the_tone(voice):
        shout = scene(voice, 1)
        shout[: len(go_tone())] += go_tone()
        return [LEXICON.words(each.hearing.text) for each in Endpointer(ears).hear_clip(shout, REASON)]

    assert_mostly(map(over_the_tone, pitched(lifelike(text))), [LEXICON.words(text)])


def test_a_long_shout_is_written_once_with_nothing_of_the_hint(ears):
    text = "because it is the only one of them that is not the capital of a country"
    hearings = (ears.hear(scene(0.3, voice, 0.2), REASON) for voice in pitched(lifelike(text)))
    assert_mostly((LEXICON.words(hearing.text) for hearing in hearings), LEXICON.words(text))


def test_a_card_cannot_pass_for_whispers_own_signs_or_overflow_it(ears):
    grammar = answer_grammar(("<|endoftext|>", "Tokyo", "語" * 200, "very " * 500))
    assert_mostly(replies(ears, grammar, "Tokyo"), [grammar.match("Tokyo")])


def test_the_tree_agrees_with_the_reference_decoder_however_it_is_grown():
    model = WhisperModel(store.locate("whisper"), locale().accent.code)
    sound, start = spoken("The quick brown fox."), model.prompt(())
    (result,) = model.whole.generate(model.spectrogram(sound, 10), [list(start)], beam_size=1, max_length=16)
    wanted = tuple(result.sequences_ids[0][:4])
    tree = Tree(model, model.encode(sound, 10))
    other = model.prompt(model.tokens(" Something else.")) + wanted[::-1]
    steps = [tree.after([other, start + wanted[:n]])[1] for n in range(4)]
    assert tuple(int(odds.argmax()) for odds in steps) == wanted
    at_once = Tree(model, model.encode(sound, 10)).after([start + wanted[:3]])[0]
    assert np.exp(at_once) == pytest.approx(np.exp(steps[3]), abs=0.1)


def test_hear_prints_a_line_for_each_file(tmp_path, capsys):
    files = [str(tmp_path / f"{name}.wav") for name in ("usual", "low", "high", "quiet")]
    for file, voice in zip(files, pitched(spoken("Tokyo")), strict=False):
        soundfile.write(file, soxr.resample(scene(0.5, voice, 1), RATE, 44100), 44100)
    soundfile.write(files[-1], scene(1), RATE)
    assert main(["hear", "--ears", "whisper", "--options", ",".join(CITIES), *files]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["file"] for line in lines] == files
    *said, quiet = [(line["heard"], line["sure"]) for line in lines]
    assert_mostly(said, ("B", True))
    assert quiet == (None, True)


@pytest.mark.parametrize("options", ["a", "a,b,c,d,e", "a,b,,d", "a,b,c," + "d" * 201])
def test_hear_wants_two_to_four_options(options, capsys):
    assert main(["hear", "--options", options, "reply.wav"]) == 2
    assert "four options" in capsys.readouterr().err


def test_a_familiar_word_is_no_rarer_for_being_written_in_many_tokens():
    model = WhisperModel(supply.get("whisper"), locale().accent.code)
    assert [len(model.tokens(word)) for word in (" cappuccino", " espresso")] == [4, 1]
    lifts = LoneNames(model).lifts(["cappuccino", "espresso", "Fezziwig"])
    assert lifts["cappuccino"] == pytest.approx(lifts["espresso"], abs=2)
    assert lifts["Fezziwig"] > lifts["espresso"] + 2
