"""Voice prints, on the real encoder."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from scripts.bench.speakers import opening, speakers, together
from scripts.rig.table import SPEECH
from tests.speech.voices import assert_mostly
from voicehost.errors import BadInput
from voicehost.paths import home
from voicehost.speech.prints import prints_file
from voicehost.speech.prints.convert import read_weights
from voicehost.speech.prints.frames import PITCHES, voiced
from voicehost.speech.prints.prints_file import erase
from voicehost.speech.prints.voice_prints import CLIPS, open_prints

RATE = 16_000
TABLE = ["Ann", "Bob"]
KEPT = prints_file.Kept([1 / 16] * 256, [1 / 48] * 48)


@pytest.fixture(autouse=True)
def file(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home/voice-prints.json"


def hum(hertz):
    time = np.arange(RATE) / RATE
    tone = sum(np.sin(2 * np.pi * hertz * n * time) / n for n in range(1, 12))
    return np.pad(0.05 * tone, RATE // 3).astype(np.float32)


@pytest.fixture(scope="module")
def said():
    if not SPEECH.is_dir():
        pytest.skip("real people's recordings are not here")
    everyone = speakers()
    return {name: everyone[who] for name, who in (("Ann", "fbbh"), ("Bob", "mcel"), ("Cy", "mdxs"))}


def enrolled(said):
    prints = open_prints(home())
    for name in TABLE:
        for clip in said[name][:4]:
            prints.learn(name, clip)
    return prints


@pytest.mark.models
def test_players_are_told_apart_at_any_loudness(said):
    prints = enrolled(said)
    for gain in (1, 0.05):
        for name in TABLE:
            assert_mostly((prints.identify(clip * gain, TABLE) for clip in said[name][5:]), name)


@pytest.mark.models
def test_nobody_is_named_for_a_voice_with_no_print_or_not_at_the_table(said):
    prints = enrolled(said)
    assert_mostly((prints.identify(clip, [*TABLE, "Cy"]) for clip in said["Cy"][5:]), None)
    assert_mostly((prints.identify(clip, ["Bob", "Cy"]) for clip in said["Ann"][5:]), None)
    assert prints.identify(said["Ann"][5], []) is None


@pytest.mark.models
def test_an_onlooker_is_not_named_though_every_player_has_a_print(said):
    prints = enrolled(said)
    assert_mostly((prints.identify(clip, TABLE) for clip in said["Cy"][5:]), None)


@pytest.mark.models
def test_an_answer_given_for_another_leaves_the_print_as_it_was(said):
    enrolled(said).save()
    before = prints_file.load(home())["Ann"].embedding
    erase(home())
    prints = enrolled(said)
    prints.learn("Ann", said["Bob"][6])
    prints.save()
    assert prints_file.load(home())["Ann"].embedding == pytest.approx(before)


@pytest.mark.models
def test_two_speakers_are_not_merged(said):
    prints = enrolled(said)
    pairs = [[opening(said[name][take], 1.5) / 20 for name in TABLE] for take in (5, 6, 7)]

    def parted(first, second):
        both = together(first, second, len(first) + RATE // 10)
        turns = prints.turns(both)
        at_the_change = abs(turns[-1].start - len(first)) <= RATE // 4
        return (
            prints.identify(both, TABLE),
            [prints.identify(both[turn], TABLE) for turn in turns],
            at_the_change,
        )

    assert_mostly((parted(*pair) for pair in pairs), (None, TABLE, True))
    assert_mostly((prints.identify(together(*pair, RATE // 2), TABLE) for pair in pairs), None)
    assert_mostly((prints.turns(clip) == [slice(0, len(clip))] for clip in said["Ann"][5:]), True)


@pytest.mark.models
def test_prints_last_until_the_next_evening_under_a_corrected_name(said):
    prints = enrolled(said)
    prints.save()
    prints.rename("Ann", "Anne")
    prints.save()
    assert set(prints_file.load(home())) == {"Anne", "Bob"}
    later = open_prints(home())
    assert_mostly((later.identify(clip, ["Anne", "Bob"]) for clip in said["Ann"][5:]), "Anne")


@pytest.mark.models
@pytest.mark.parametrize(
    "audio",
    [np.zeros(0), np.zeros(RATE), np.full(RATE, np.nan), np.random.default_rng(0).normal(0, 0.1, RATE)],
    ids=["empty", "silence", "nan", "hiss"],
)
def test_what_is_no_voice_is_neither_learned_nor_named(audio, file):
    prints, audio = open_prints(home()), audio.astype(np.float32)
    prints.learn("Ann", audio)
    prints.save()
    assert not file.exists()
    prints.learn("Ann", hum(220))
    assert prints.identify(audio, ["Ann"]) is None
    assert prints.turns(audio) == [slice(0, len(audio))]


@pytest.mark.models
def test_only_the_latest_clips_count_and_only_numbers_are_saved(file):
    prints = open_prints(home())
    for hertz in [110] * 3 + [220] * CLIPS:
        prints.learn("Ann", hum(hertz))
    prints.save()
    kept = json.loads(file.read_text())["prints"]["Ann"]
    assert set(kept) == {"embedding", "pitch", "saved"}
    assert np.array(kept["pitch"])[np.exp(PITCHES) < 150].sum() < 0.02


@pytest.mark.models
def test_an_erased_voice_is_no_longer_known(file):
    prints = open_prints(home())
    prints.learn("Ann", hum(220))
    prints.save()
    assert open_prints(home()).identify(hum(220), ["Ann"]) == "Ann"
    assert erase(home())
    prints.save()
    assert not file.exists()
    assert open_prints(home()).identify(hum(220), ["Ann"]) is None


def test_no_prints_without_the_model(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    assert open_prints(home()) is None


@pytest.mark.parametrize("hertz", [85, 130, 240])
def test_pitch_is_found(hertz):
    assert np.exp(PITCHES[voiced(hum(hertz)).pitches.sum(axis=0).argmax()]) == pytest.approx(hertz, rel=0.05)


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff{", b'{"version": 2, "prints": {}}', b'{"version": 1, "prints": {"Cy": {"embedding": [1]}}}'],
)
def test_an_unreadable_file_is_set_aside_and_erased_with_the_rest(file, content):
    file.parent.mkdir()
    for _ in range(2):
        file.write_bytes(content)
        assert prints_file.load(home()) == {}
        prints_file.update(home(), {"Ann": KEPT}, ())
    assert prints_file.load(home()) == {"Ann": KEPT}
    assert [aside.read_bytes() for aside in file.parent.glob("*.damaged")] == [content] * 2
    assert erase(home())
    assert not list(file.parent.glob("voice-prints*"))
    assert not erase(home())


def test_hosts_that_save_at_once_keep_each_others_prints():
    names = [f"Player {number}" for number in range(8)]
    with ThreadPoolExecutor(4) as hosts:
        list(hosts.map(lambda name: prints_file.update(home(), {name: KEPT}, ()), names))
    assert sorted(prints_file.load(home())) == names


def test_those_who_played_longest_ago_are_forgotten():
    prints_file.update(
        home(), {str(day): prints_file.Kept(KEPT.embedding, KEPT.pitch, day) for day in range(70)}, ()
    )
    assert set(prints_file.load(home())) == {str(day) for day in range(70 - prints_file.MOST_PLAYERS, 70)}


def test_a_home_that_cannot_be_written_is_explained(file):
    file.parent.write_text("a file, not a folder")
    with pytest.raises(BadInput, match="VOICEHOST_HOME"):
        prints_file.update(home(), {"Ann": KEPT}, ())


def test_a_checkpoint_can_hold_nothing_but_weights(tmp_path):
    (tmp_path / "checkpoint").write_bytes(pickle.dumps(complex(1, 2)))
    with pytest.raises(pickle.UnpicklingError, match="no place"):
        read_weights(tmp_path / "checkpoint")
