"""The canceller, on a made-up voice through a made-up room."""

import numpy as np
import pytest
import soxr

from scripts.rig.table import through
from voicehost.audio.activity import FRAME, speech_level
from voicehost.audio.cancelling import Canceller
from voicehost.audio.clips import RATE
from voicehost.audio.devices.tape import EARLY, Tape
from voicehost.stage.endpointer import OVER_LEAK


def babble(seconds, seed=0):
    """Noise that swells and fades like syllables."""
    rng, count = np.random.default_rng(seed), seconds * RATE
    swell = np.interp(
        np.arange(count), np.arange(0, count, 2000), rng.random(len(range(0, count, 2000))) ** 2
    )
    return (np.convolve(rng.normal(0, 0.3, count), np.hanning(7) / 3, "same") * swell).astype(np.float32)


def echo(played, delay=0.05, ppm=0):
    room = np.random.default_rng(1).normal(0, 0.01, 2400) * np.exp(-np.arange(2400) / 500)
    room[0] = 0.6
    sound = through(np.tanh(played), np.pad(room, (round(delay * RATE), 0)))
    return np.resize(soxr.resample(sound, RATE * (1 + ppm * 1e-6), RATE), len(played))


def cleaned(heard, played):
    canceller, count = Canceller(), len(heard) // FRAME * FRAME
    frames = [
        canceller.clean(*pair)
        for pair in zip(heard[:count].reshape(-1, FRAME), played[:count].reshape(-1, FRAME), strict=True)
    ]
    return canceller, frames, np.concatenate([each.samples for each in frames])


def decibels(before, after):
    return 20 * np.log10(before.std() / after.std())


LATE = slice(7 * RATE, 9 * RATE)


@pytest.mark.parametrize(("delay", "ppm"), [(0.01, 0), (0.12, 60), (0.4, -150)])
def test_the_echo_goes_and_the_player_stays(delay, ppm):
    played, player = babble(10), babble(10, seed=2) / 5 * (np.arange(10 * RATE) > 7 * RATE)
    heard = echo(played, delay, ppm)
    canceller, _, left = cleaned(heard + player, played)
    assert canceller.works
    assert decibels(heard[LATE], left[LATE] - player[LATE]) > 20


def test_it_follows_a_delay_that_jumps():
    played = babble(20)
    heard = np.concatenate([echo(played, 0.05)[: 9 * RATE], echo(played, 0.2)[9 * RATE :]])
    *_, left = cleaned(heard, played)
    assert decibels(heard[17 * RATE : 19 * RATE], left[17 * RATE : 19 * RATE]) > 18


@pytest.mark.parametrize("turned", [0, 0.3, 3])
def test_when_the_volume_is_turned_what_is_left_is_not_taken_for_a_player(turned):
    played = babble(10)
    heard = echo(played) * np.where(np.arange(len(played)) < 250 * FRAME, 1, turned).astype(np.float32)
    _, frames, _ = cleaned(heard, played)
    assert not [
        each for each in frames[250:] if each.leak and speech_level(each.samples) > OVER_LEAK * each.leak
    ]


def test_it_holds_through_a_long_silence():
    played = np.concatenate([babble(8), np.zeros(40 * RATE, np.float32), babble(2, seed=3)])
    heard = echo(played, ppm=100)
    *_, left = cleaned(heard, played)
    assert decibels(heard[48 * RATE : 49 * RATE], left[48 * RATE : 49 * RATE]) > 12


@pytest.mark.parametrize("heard", [babble(8, seed=5), np.zeros(8 * RATE, np.float32)], ids=["other", "none"])
def test_with_no_echo_to_be_found_it_vouches_for_nothing(heard):
    canceller, frames, _ = cleaned(heard, babble(8))
    assert not canceller.works
    assert {each.leak for each in frames} == {None}


def test_a_frame_with_nothing_played_is_left_as_it_is():
    heard = babble(1)
    _, frames, left = cleaned(heard, np.zeros_like(heard))
    assert np.array_equal(left, heard[: len(left)]) and {each.leak for each in frames} == {0}


def test_the_tape_gives_frames_that_follow_each_other_however_the_clocks_jitter():
    tape, rng, sound = Tape(RATE), np.random.default_rng(0), babble(3)
    for start in range(0, len(sound), 320):
        tape.write(sound[start : start + 320], 100 + start / RATE + rng.normal(0, 0.01) * (start > 0))
    read = np.concatenate([tape.read(100 + n * FRAME / RATE + rng.normal(0, 0.01)) for n in range(60)])
    place = np.correlate(sound[: RATE // 2], read[:4000]).argmax()
    assert place / RATE == pytest.approx(EARLY, abs=0.03)
    assert np.allclose(read, sound[place : place + len(read)], atol=1e-4)
