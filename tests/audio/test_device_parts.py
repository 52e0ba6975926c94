"""What needs no sound server."""

import os
import re
import subprocess
import sys
import threading
from itertools import pairwise

import numpy as np
import pytest

from tests.audio.waiting import until
from voicehost.audio.devices import wire
from voicehost.audio.devices.microphone import FRAME, RATE, SILENT_AFTER, Microphone
from voicehost.audio.devices.pair import Devices, microphones, speakers
from voicehost.audio.devices.playlist import FADE, LEAD_IN, Playlist, Sparing
from voicehost.audio.devices.portaudio import choose
from voicehost.audio.devices.troubles import Change, Unusable
from voicehost.cli.wiring import locale

worded = locale().wording.text


def sound(number, value, count):
    return wire.Sound(number, np.full(count, value, np.float32).tobytes())


def take(playlist, frames, heard_at=0.0):
    block, played = playlist.take(frames, heard_at)
    return np.frombuffer(block, np.float32), played


def captured(audio, rate):
    """The frames, their times and the reports of silence, for sound that began at time 0."""
    frames, times, silences = [], [], []
    microphone = Microphone(
        lambda frame: (frames.append(frame.samples), times.append(frame.ended)), lambda: silences.append(1)
    )
    microphone.opened(None, rate, audio.shape[1])
    for start in range(0, len(audio), 700):
        block = audio[start : start + 700].astype(np.float32)
        microphone.receive(wire.Captured(block.tobytes(), (start + len(block)) / rate))
    return np.array(frames), np.array(times), len(silences)


def test_sounds_follow_the_lead_in_with_no_gap():
    playlist = Playlist(1000, 2)
    for order in (sound(1, 0.5, 60), sound(2, 0.25, 40), sound(3, 0, 0)):
        playlist.add(order)
    assert not take(playlist, round(LEAD_IN * 1000))[0].any()
    first, played = take(playlist, 40, 7.0)
    assert list(first) == [0.5] * 60 + [0.25] * 20 and played == [(1, 7.03)]
    second, played = take(playlist, 40, 8.0)
    assert list(second) == [0.25] * 20 + [0] * 60 and played == [(2, 8.01), (3, 8.01)]


def test_a_hush_fades_out_and_spares_what_comes_after():
    playlist = Playlist(1000, 1)
    playlist.add(sound(1, 1, 5000))
    take(playlist, 500)
    for order in (sound(2, 1, 5000), wire.Hush(), sound(3, 0.5, 5)):
        playlist.add(order)
    block, played = take(playlist, 100)
    fade = round(FADE * 1000)
    assert block[0] == 1 and (np.diff(block[:fade]) < 0).all() and block[fade - 1] < 0.2
    assert list(block[fade:]) == [0.5] * 5 + [0] * (95 - fade)
    assert [each.number for each in played] == [2, 3]


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 96000])
@pytest.mark.parametrize("gains", [(1,), (0, 1), (1, -1), (0, 0.001, 1, 0)])
def test_any_rate_and_any_dead_channel_give_the_same_frames(rate, gains):
    tone = 0.5 * np.sin(2 * np.pi * 500 * np.arange(rate) / rate)
    frames, times, _ = captured(np.outer(tone, gains), rate)
    assert frames.shape[1] == FRAME and len(frames) > 25 and frames.dtype == np.float32
    expected = 0.5 * np.sin(2 * np.pi * 500 * np.arange(frames.size) / RATE)
    assert np.abs(frames.ravel() - expected)[FRAME:].max() < 0.01
    assert times == pytest.approx(np.arange(1, len(frames) + 1) * FRAME / RATE, abs=0.001)


def test_only_zeros_from_the_start_are_reported_and_only_once():
    audio = np.zeros((round(3 * SILENT_AFTER * RATE), 1))
    assert captured(audio, RATE)[2] == 1
    audio[RATE] = 1e-5
    assert captured(audio, RATE)[2] == 0


@pytest.mark.parametrize(
    ("wanted", "place"),
    [("", 0), ("USB Audio (hw:5,0)", 2), ("USB Audio (hw:3,0)", 3), ("usb audio pro", 1), ("pro", 1)],
)
def test_a_device_is_found_by_name_wherever_it_is_plugged_in(wanted, place):
    names = ["default", "USB Audio Pro (hw:1,0)", "USB Audio (hw:2,0)", "USB Audio (hw:3,0)"]
    assert choose(names, wanted, "microphone") == place


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(Unusable) as fault:
        choose(["default", "USB"], "Yeti", "microphone")
    assert re.search('called "Yeti".*default; USB', worded(fault.value.trouble))


def test_a_mark_with_no_speaker_fires_at_once():
    devices = Devices(None, None, print, print)
    marked = threading.Event()
    devices.play(np.ones(60 * RATE, np.float32), RATE)
    devices.mark(marked.set)
    assert marked.wait(10)


def test_without_portaudio_the_remedy_is_named(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    for listing in (microphones, speakers):
        with pytest.raises(Unusable) as fault:
            listing()
        assert "libportaudio2" in worded(fault.value.trouble)
    changes, marked = [], threading.Event()
    devices = Devices(None, None, print, changes.append)
    devices.open_speaker()
    devices.mark(marked.set)
    devices.open_microphone()
    until(lambda: len(changes) == 2 and marked.is_set())
    devices.close()
    assert set(changes) == {Change.SPEAKER_LOST, Change.MICROPHONE_LOST}
    assert "libportaudio2" in worded(devices.trouble)


def test_the_host_never_imports_sounddevice():
    program = "import sys, voicehost.audio.devices.pair; sys.exit('sounddevice' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_ducking_lowers_what_is_already_queued_without_a_click():
    playlist = Playlist(1000, 1)
    playlist.add(sound(1, 1.0, 1000))
    take(playlist, 200)
    playlist.add(wire.Duck(0.25))
    (ramp, _), (low, _) = take(playlist, 100), take(playlist, 100)
    assert ramp[0] == 1 and abs(np.diff(ramp)).max() < 0.01 and set(low) == {0.25}


def test_a_long_silence_is_reported_in_batches_and_sound_at_once_with_no_sample_lost():
    sparing, blocks = Sparing(), [b"ab"] * 3 + [bytes(2)] * 107 + [b"cd"]
    reports = [each for n, block in enumerate(blocks) for each in sparing.reports(block, n)]
    assert b"".join(each.samples for each in reports) == b"".join(blocks)
    assert all(later.began == each.began + len(each.samples) / 2 for each, later in pairwise(reports))
    assert len(reports) < 30 and reports[-1] == wire.Sounded(b"cd", 110)
