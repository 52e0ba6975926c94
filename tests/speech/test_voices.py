import json
import os
import statistics
import subprocess
import sys
from contextlib import closing

import numpy as np
import onnx
import psutil
import pytest

from tests.audio.waiting import ended, until
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.errors import BadInput
from voicehost.language.pronunciation import Pronunciation
from voicehost.speech.voices import system as voice_system
from voicehost.speech.voices.engines import available, open_voice
from voicehost.speech.voices.polish import LEVEL, hasten, polish
from voicehost.speech.voices.pronounce import Pronunciations
from voicehost.speech.voices.voice import VoiceFailed

CARD = "The trumpet is a brass instrument; the others have strings, and you play them with a bow."
RATE = 22050
TAKES = 5  # Piper never says a sentence the same way twice


@pytest.fixture(scope="module", params=["system", pytest.param("piper", marks=pytest.mark.models)])
def voice(request, tmp_path_factory):
    if request.param not in available():
        pytest.skip(f"the {request.param} voice is not installed")
    home = tmp_path_factory.mktemp("home")
    (home / "pronunciations.csv").write_text("Xy,Alexandra Montgomery the Magnificent")
    with closing(open_voice(request.param, locale().accent, all_pronunciations(home))) as opened:
        yield opened


@pytest.fixture
def system():
    if "system" not in available():
        pytest.skip("the system voice is not installed")
    with closing(voice_system.SystemVoice(locale().accent, Pronunciations())) as opened:
        yield opened


def seconds(voice, text, wpm=180):
    audio, rate = voice.speak(text, wpm)
    return len(audio) / rate


def usual_seconds(voice, text, wpm=180):
    return statistics.median(seconds(voice, text, wpm) for _ in range(TAKES))


def child():
    (found,) = [each for each in psutil.Process().children() if "system_process" in each.cmdline()[-1]][-1:]
    return found


def test_a_sentence_is_trimmed_and_level(voice):
    trimmed = level = 0
    for _ in range(2 * TAKES):
        audio, rate = voice.speak("Bob rolls four, to eleven.", 180)
        assert audio.dtype == np.float32 and audio.ndim == 1
        assert audio[0] == audio[-1] == 0
        assert audio.std() <= LEVEL and np.abs(audio).max() < 1
        edge = rate // 25
        trimmed += min(np.abs(audio[:edge]).max(), np.abs(audio[-edge:]).max()) > 0.003
        level += audio.std() > 0.55 * LEVEL
    assert min(trimmed, level) >= 0.8 * 2 * TAKES


@pytest.mark.parametrize("wpm", [100, 200, 400])
def test_the_speed_is_the_one_asked_for(voice, wpm):
    # This sentence's words are shorter than a card's usually are.
    assert 1 < len(CARD.split()) / usual_seconds(voice, CARD, wpm) * 60 / wpm < 1.45


@pytest.mark.parametrize("text", ["", "  ", "...", "[[]]", "\x00\ud800", "😀"])
def test_nothing_to_say_gives_no_sound(voice, text):
    assert seconds(voice, text) == 0


def test_markup_is_read_and_not_obeyed(voice):
    plain = usual_seconds(voice, "banana b")
    assert usual_seconds(voice, "[[banana]] <b>") == pytest.approx(plain, rel=0.25)


def test_the_users_pronunciation_is_spoken(voice):
    assert usual_seconds(voice, "Xy") > 2 * usual_seconds(voice, "Xo")


def test_foreign_text_is_spoken_with_nothing_printed(voice, capfd, caplog):
    assert usual_seconds(voice, "Ann, Иван, 李") > 0.3
    assert capfd.readouterr() == ("", "") and not caplog.records


def test_every_sentence_of_a_run_comes_back_whole(system):
    lengths = [seconds(system, "Bob, your answer?") for _ in range(30)]
    assert 0.7 < min(lengths) <= max(lengths) < 1.1 * min(lengths)


def test_an_engine_that_crashed_is_replaced(system):
    crashed = child()
    crashed.kill()
    until(lambda: ended(crashed))
    assert seconds(system, "Hello.") > 0.2


def test_an_engine_that_hangs_fails_one_sentence(system, monkeypatch):
    child().suspend()
    with monkeypatch.context() as patch, pytest.raises(VoiceFailed, match="stopped answering"):
        patch.setattr(voice_system, "PATIENCE", 0.2)
        system.speak("Hello.", 180)
    assert seconds(system, "Hello.") > 0.2


def test_the_engine_dies_with_a_killed_host(system):
    program = (
        "from voicehost.speech.voices.engines import *; from voicehost.cli.wiring import locale;"
        "v = open_voice('system', locale().accent, ()); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as host:
        assert host.stdout.readline().strip() == b""
        (engine,) = psutil.Process(host.pid).children()
        host.kill()
    until(lambda: ended(engine))


def test_a_missing_engine_names_the_remedy(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no eSpeak here')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(BadInput, match=r"no eSpeak here.*choose the piper voice"):
        open_voice("system", locale().accent, ())


def test_a_missing_voice_names_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    assert "piper" not in available()
    with pytest.raises(BadInput, match=r"models get piper|pip install"):
        open_voice("piper", locale().accent, ())
    with pytest.raises(BadInput, match="piper or system"):
        open_voice("hal", locale().accent, ())


@pytest.mark.models
def test_piper_keeps_letters_ipa_and_punctuation():
    if "piper" not in available():
        pytest.skip("the piper voice is not installed")
    from voicehost.speech.models.store import locate
    from voicehost.speech.voices.piper import PiperVoice

    piper = PiperVoice(
        locate("piper"), locale().accent, Pronunciations([("Niamh", Pronunciation("Neeve", "ˈniːv"))])
    )
    assert piper.phonemes("Niamh, was that A, Niamh?") == "nˈiːv, wɒz ðat ˈeɪ, nˈiːv?"
    piper.close()
    with pytest.raises(VoiceFailed):
        piper.speak("Hello.", 180)


@pytest.mark.models
def test_piper_is_given_only_signs_that_it_was_trained_on():
    if "piper" not in available():
        pytest.skip("the piper voice is not installed")
    from voicehost.speech.models.store import locate
    from voicehost.speech.voices.piper import PiperVoice

    (file,) = locate("piper").glob("*.onnx")
    ids = json.loads(file.with_suffix(".onnx.json").read_bytes())["phoneme_id_map"]
    (table,) = (
        onnx.numpy_helper.to_array(w) for w in onnx.load(file).graph.initializer if w.dims == [256, 192]
    )
    # A sign that training never touched still has its small starting weights.
    trained = {sign for sign, (row,) in ids.items() if np.linalg.norm(table[row]) > 0.5}
    assert trained - set("^_$") == set(locale().accent.learned_sounds)
    piper = PiperVoice(
        locate("piper"), locale().accent, Pronunciations([("Jo", Pronunciation("Jo-Ann", "dʒoʊˈan"))])
    )
    assert piper.phonemes("Jo, the others.") == "dʒəʊˈan, ðɪ ˈʌðəz."


def test_a_long_sentence_is_made_in_short_breaths():
    pytest.importorskip("piper")
    from voicehost.speech.voices.piper import breaths

    assert list(breaths("one two three, four five six seven", 24)) == [
        "one two three,",
        "four five six seven",
    ]
    for text in ("x" * 1000, "word " * 200, "a, " + "x" * 300):
        parts = list(breaths(text, 50))
        assert max(map(len, parts)) <= 50
        assert "".join(parts).replace(" ", "") == text.replace(" ", "")


def test_hastening_keeps_the_pitch_and_the_level():
    tone = np.sin(2 * np.pi * 210 * np.arange(2 * RATE) / RATE).astype(np.float32)
    quick = hasten(tone, RATE, 2)
    assert len(quick) == RATE
    assert np.abs(np.fft.rfft(quick)).argmax() == 210
    assert quick.std() == pytest.approx(tone.std(), rel=0.02)


def test_an_engines_hiss_is_not_turned_up():
    assert not len(polish(np.random.default_rng(0).normal(0, 1e-4, RATE).astype(np.float32), RATE))
