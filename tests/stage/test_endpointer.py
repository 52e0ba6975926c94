"""Turn-taking, on real voice activity and with ears that hear what they are told to."""

import numpy as np
import pytest

from scripts.bench.grammars import answer_grammar, ranking_grammar, reason_grammar
from tests.speech.voices import scene, spoken
from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE
from voicehost.errors import BadInput
from voicehost.language.deciding import Hearing
from voicehost.stage.endpointer import LONGEST, Endpointer
from voicehost.stage.utterances import Began, Utterance

pytestmark = pytest.mark.models

GODS = ("Zeus", "Odin", "Hera", "Apollo")
ANSWER, REASON = answer_grammar(GODS), reason_grammar(GODS)
RANKING = ranking_grammar(("Adele", "Cher", "Dolly Parton"), "green")


class ToldEars:
    def __init__(self, *texts):
        self.texts, self.asked = list(texts), []

    def hear(self, audio, grammar):
        self.asked.append((audio, grammar))
        return Hearing(self.texts.pop(0) if len(self.texts) > 1 else self.texts[0])


def listen(ears, audio, floor):
    """Each event with the second at which it came. `floor` gives the grammar at a second."""
    listener, events = Endpointer(ears), []
    for start in range(0, len(audio) - FRAME, FRAME):
        found = listener.feed(audio[start : start + FRAME], floor(start / RATE))
        events += [((start + FRAME) / RATE, event) for event in found]
    assert [type(event) for _, event in events] == [Began, Utterance] * (len(events) // 2)
    assert listener.quiet
    return events[1::2]


def wait_after(text, grammar):
    ((when, utterance),) = listen(ToldEars(text), scene(0.5, "Odin", 2.5), lambda _: grammar)
    return when - utterance.end / RATE


def test_an_utterance_knows_where_it_began_and_ended():
    ((_, utterance),) = listen(ToldEars("Apollo"), scene(1, "Apollo", 1), lambda _: ANSWER)
    assert utterance.onset / RATE == pytest.approx(1, abs=0.15)
    assert utterance.end / RATE == pytest.approx(1 + len(spoken("Apollo")) / RATE, abs=0.15)
    assert len(utterance.audio) > len(spoken("Apollo")) + 0.3 * RATE
    assert not utterance.clipped


def test_the_less_complete_a_reply_the_longer_the_wait():
    waits = [
        wait_after("Odin", ANSWER),
        wait_after("pass the salt", ANSWER),
        wait_after("marry Adele, date Cher", RANKING),
        wait_after("marry Adele", RANKING),
    ]
    assert waits == sorted(set(waits))
    assert waits[0] < 0.35
    assert waits[-1] > 1.5


class Faint:
    """Voice activity that just opens a stretch, as a clatter's does."""

    def voice(self, frame):
        return 0.3 * frame.any()

    def reset(self): ...


def test_a_sound_that_never_seems_a_voice_is_not_recognised():
    ears = ToldEars("A")
    (utterance,) = Endpointer(ears, Faint()).hear_clip(np.pad(np.ones(2000, np.float32) / 9, RATE), ANSWER)
    assert (utterance.hearing, ears.asked) == (Hearing(""), [])


def test_a_short_reply_is_recognised_once():
    ears = ToldEars("Odin")
    listen(ears, scene(0.5, "Odin", 2), lambda _: ANSWER)
    assert len(ears.asked) == 1


def test_close_shouts_stay_apart_but_a_dangling_because_waits():
    close = scene(0.5, "he is Norse", 0.55, "they are Greek", 1)
    assert len(listen(ToldEars("he is Norse"), close, lambda _: REASON)) == 2
    hanging = scene(0.5, "because", 0.75, "he is Polish", 1)
    ((_, utterance),) = listen(ToldEars("because", "because he is Polish"), hanging, lambda _: REASON)
    assert utterance.hearing.text == "because he is Polish"


def test_none_of_the_hosts_sound_reaches_the_ears():
    host = scene(0.2, "Bob, your answer", 0.2)
    ears = ToldEars("Odin")
    opens = len(host) / RATE
    audio = np.concatenate([host, scene("Odin", 1)])
    ((_, utterance),) = listen(ears, audio, lambda second: ANSWER if second >= opens else None)
    assert utterance.onset >= len(host)
    assert len(utterance.audio) < len(spoken("Odin")) + 0.3 * RATE
    assert not utterance.clipped


def test_speech_under_way_as_the_floor_opens_is_clipped():
    audio = scene(0.3, "I really believe it will be Apollo", 1)
    first, *_ = listen(ToldEars("Apollo"), audio, lambda second: ANSWER if second > 0.8 else None)
    assert first[1].clipped


def test_the_host_taking_the_floor_ends_an_utterance_unheard():
    audio = scene(0.3, "I really believe it will be Apollo", 1)
    ((_, utterance),) = listen(ToldEars("Apollo"), audio, lambda second: ANSWER if second < 0.8 else None)
    assert utterance.hearing.text == ""


def test_the_grammar_is_the_one_at_the_onset():
    ears = ToldEars("Apollo")
    listen(ears, scene(0.3, "Apollo", 1), lambda second: ANSWER if second < 0.6 else REASON)
    assert [grammar for _, grammar in ears.asked] == [ANSWER]


@pytest.mark.parametrize(("gap", "text"), [(0, "the weather"), (0.4, "the weather"), (0.9, "marry Adele")])
def test_endless_talk_comes_in_bounded_pieces_at_a_bounded_cost(gap, text):
    audio = scene(0.3, *["and now the weather", gap] * 24, 2)
    ears = ToldEars(text)
    pieces = listen(ears, audio, lambda _: RANKING)
    assert len(pieces) > 1
    assert max(len(utterance.audio) for _, utterance in pieces) < (LONGEST + 3) * RATE
    assert sum(len(sound) for sound, _ in ears.asked) < 3 * len(audio)


@pytest.mark.parametrize("gain", [0.02, 1, 20])
def test_any_microphone_gain_will_do(gain):
    assert len(Endpointer(ToldEars("Odin")).hear_clip(scene(1, "Odin", 1) * gain, ANSWER)) == 1


@pytest.mark.parametrize("hiss", [0, 0.001, 0.05])
def test_silence_and_steady_noise_are_never_recognised(hiss):
    ears = ToldEars("Thank you.")
    assert Endpointer(ears).hear_clip(scene(10, hiss=hiss), ANSWER) == ears.asked == []


def test_a_broken_frame_does_not_deafen_it():
    audio = scene(0.5, np.full(FRAME, np.nan), 0.5, "Odin", 1)
    assert len(Endpointer(ToldEars("Odin")).hear_clip(audio, ANSWER)) == 1


def test_a_clip_cut_tight_is_heard_whole():
    (utterance,) = Endpointer(ToldEars("Apollo")).hear_clip(spoken("Apollo"), ANSWER)
    assert len(utterance.audio) >= len(spoken("Apollo"))


def test_a_missing_detector_is_named_with_its_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    with pytest.raises(BadInput, match="voicehost models get silero"):
        Endpointer(ToldEars("Odin"))


def at_a_party(*replies):
    """Faint talk throughout, and a loud word at each of these seconds."""
    audio = scene(0.3, *["and now the weather for tomorrow", 0.05] * 6, 1) / 8
    for second in replies:
        audio[second * RATE :][: len(spoken("Apollo"))] += spoken("Apollo")
    return audio


def test_a_reply_is_cut_out_of_the_talk_behind_it():
    ears = ToldEars("Apollo")
    heard = [each for each in Endpointer(ears).hear_clip(at_a_party(2, 6), ANSWER) if each.hearing.text]
    assert [each.onset / RATE for each in heard] == pytest.approx([2, 6], abs=0.3)
    assert max(len(sound) for sound, _ in ears.asked) < len(spoken("Apollo")) + 0.6 * RATE


def test_a_quiet_player_is_heard_once_the_talk_has_stopped():
    audio = np.concatenate([at_a_party(2), scene(3, "Odin", 1) / 8])
    *_, last = Endpointer(ToldEars("Odin")).hear_clip(audio, ANSWER)
    assert last.hearing.text == "Odin" and last.onset > len(audio) - 3 * RATE
