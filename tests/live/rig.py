"""Players for the host on the sound server: real people's recordings, and a synthetic voice for the rest."""

import contextlib
import itertools
import random
from functools import cache

import numpy as np
import pytest

from scripts.bench import table
from scripts.bench.rig import RIG, LiveHost, sound_server, synthetic
from voicehost.audio.clips import read_clip
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.speech.voices.engines import available, open_voice

on_the_rig = [
    pytest.mark.rig,
    pytest.mark.models,
    pytest.mark.skipif(not RIG.exists(), reason="needs ../shared"),
]
QUICKLY = ("--speed", 380, "--race-seconds", 4)


@contextlib.contextmanager
def live_host(home, *arguments, echo_ms=40):
    with sound_server(echo_ms) as env, contextlib.closing(LiveHost(env, home, arguments)) as host:
        host.env = env
        yield host


@cache
def _voice():
    return open_voice(available()[0], locale().accent, all_pronunciations())


@cache
def said(text):
    return synthetic(_voice(), text)


@cache
def real_people(kind, label):
    """An endless round of the recordings of one letter or command."""
    files = [row["file"] for row in table.recordings(kind) if row["label"] == label]
    random.Random(0).shuffle(files)
    clips = (read_clip(table.SPEECH / file) for file in files)
    return itertools.cycle([np.float32(0.1 / table.loudest(clip)) * clip for clip in clips])


def reply(host, *attempts):
    """Say each in turn, as a person would, until the host reacts; then wait for its next question."""
    for audio in attempts:
        host.speak(audio)
        if host.wait_for("say", "turn", "roll", "card", "bonus", seconds=6):
            return host.next_ask()
    raise AssertionError(f"the host never reacted:\n{host.screen[-3000:]}")
