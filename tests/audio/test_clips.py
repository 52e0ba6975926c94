import numpy as np
import pytest
import soundfile

from voicehost.audio.clips import LONGEST_CLIP, RATE, read_clip, read_with_played
from voicehost.errors import BadInput


@pytest.mark.parametrize(
    ("rate", "channels", "name"), [(8000, 1, "a.wav"), (44100, 2, "b.flac"), (96000, 6, "é.wav")]
)
def test_any_rate_and_channel_count_gives_the_same_sound(tmp_path, rate, channels, name):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)
    soundfile.write(tmp_path / name, np.tile(tone[:, None], channels), rate)
    audio = read_clip(tmp_path / name)
    wanted = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * RATE) / RATE)
    assert (audio.dtype, audio.shape) == (np.float32, wanted.shape)
    assert np.abs(audio - wanted)[200:-200].max() < 0.01


def test_an_empty_recording_and_broken_samples_are_read(tmp_path):
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    assert len(read_clip(tmp_path / "empty.wav")) == 0
    soundfile.write(tmp_path / "odd.wav", np.array([np.nan, np.inf, 0.5]), RATE, "FLOAT")
    assert read_clip(tmp_path / "odd.wav").tolist() == [0, 1, 0.5]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.wav", "can't read"),
        (".", "can't read"),
        ("text.wav", "not a sound"),
        ("long.flac", "minutes"),
    ],
)
def test_what_cannot_be_heard_is_refused_by_name(tmp_path, name, cause):
    (tmp_path / "text.wav").write_text("not sound")
    soundfile.write(tmp_path / "long.flac", np.zeros(4000 * (LONGEST_CLIP + 1), np.int16), 4000)
    with pytest.raises(BadInput, match=cause) as refusal:
        read_clip(tmp_path / name)
    assert str(tmp_path) in str(refusal.value)


def test_what_was_played_is_the_second_of_exactly_two_channels(tmp_path):
    soundfile.write(tmp_path / "two.wav", np.tile([0.25, -0.5], (48_000, 1)), 48_000)
    heard, played = read_with_played(tmp_path / "two.wav")
    assert (len(heard), heard[8000], played[8000]) == pytest.approx((16_000, 0.25, -0.5), abs=1e-3)
    soundfile.write(tmp_path / "one.wav", np.zeros(100), 16_000)
    with pytest.raises(BadInput, match=r"one\.wav: --played needs two channels.*it has 1"):
        read_with_played(tmp_path / "one.wav")
