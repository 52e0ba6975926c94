from itertools import combinations

import numpy as np
import pytest
import soxr

from voicehost.audio.activity import FRAME
from voicehost.audio.clips import RATE
from voicehost.audio.earcons import NAMES, earcon
from voicehost.audio.endpoint import STARTS
from voicehost.stage.endpointer import open_activity


def seconds(name):
    audio, rate = earcon(name)
    return len(audio) / rate


def test_they_are_short():
    assert set(NAMES) == {"listening", "understood", "dice", "right", "wrong", "back", "rest", "go", "win"}
    assert seconds("listening") < 0.12 and seconds("understood") < 0.12
    assert seconds("go") == 0.25
    assert max(map(seconds, NAMES)) < 1.5


@pytest.mark.models
@pytest.mark.parametrize("name", NAMES)
def test_none_clicks_or_clips(name):
    audio, _ = earcon(name)
    assert audio.dtype == np.float32
    assert 0.1 < np.abs(audio).max() < 0.6
    assert np.abs(audio[[0, 1, -2, -1]]).max() < 0.01


def test_no_two_look_alike():
    def picture(name):
        audio, rate = earcon(name)
        frames = np.pad(audio, (0, 2 * rate - len(audio))).reshape(-1, rate // 25)
        spectrogram = np.abs(np.fft.rfft(frames)).ravel()
        return spectrogram / np.linalg.norm(spectrogram)

    assert max(one @ other for one, other in combinations(map(picture, NAMES), 2)) < 0.8


@pytest.mark.models
@pytest.mark.parametrize("name", NAMES)
def test_none_is_taken_for_speech(name):
    rng = np.random.default_rng(0)
    activity = open_activity()
    dry = soxr.resample(*earcon(name), RATE)
    room = rng.normal(0, 1, RATE // 3) * np.exp(-np.arange(RATE // 3) / (0.065 * RATE))  # RT60 0.45 s
    room[0] = 25
    for sound, gain, lead in ((dry, 1, 4000), (dry, 0.1, 4200), (np.convolve(dry, room / 40), 0.5, 4400)):
        audio = np.pad(sound * gain, (lead, 4 * FRAME + -(lead + len(sound)) % FRAME))
        audio = (audio + rng.normal(0, 3e-4, len(audio))).astype(np.float32)
        activity.reset()
        assert max(map(activity.voice, audio.reshape(-1, FRAME))) < STARTS
