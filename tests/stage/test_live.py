"""In real time, on the sound server: one short game, and then keys, voices and failing devices."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.rig.live import PLAY, LiveHost, Tap, live_host, sound_server
from scripts.rig.players import QUICKLY, reply, said, thrice
from tests.audio.waiting import until
from tests.stage.running import BOX
from voicehost.cli.main import main

pytestmark = [pytest.mark.rig, pytest.mark.models, pytest.mark.shared]
GAME = ("play", "dumb-ass", "--players", "Ann,Bob,Cy", "--seed", 1, "--deck", BOX / "questions.csv")


def asked(host, about):
    """The rig's idle microphone gives exact zeros, and the host's remark on that repeats a question."""
    while (ask := host.next_ask())["about"] != about:
        pass
    return ask


def to_the_poll(host):
    asked(host, "first")
    host.type("Ann")
    host.type("ready")
    asked(host, "answer")


def test_a_short_game_with_a_speaker_that_echoes(tmp_path, capsys):
    """Bob shouts his reason hard on the go tone."""
    record = tmp_path / "evening.txt"
    game = (*GAME, "--players", "Ann,Bob", "--board", BOX / "tiny.toml", "--record", record)
    lines = {"first": "Ann is the oldest.", "answer": "I think it's Rembrandt.", "confirm": "Yes."}
    shout = said("Because the others are French.")
    with live_host(tmp_path, *game, *QUICKLY, "--race-seconds", 0) as host:
        ask = host.next_ask()
        for _ in range(10):
            if ask["event"] == "end":
                break
            ask = (
                reply(host, shout) if ask["about"] == "reason" else reply(host, *thrice(lines[ask["about"]]))
            )
        assert ask == {"event": "end", "winners": ["Bob"]}, host.screen
        assert host.last("bonus")["player"] == "Bob"
        assert host.next_ask()["about"] == "again"
        assert host.wait_for("say", seconds=3) is None, "the host answered its own voice"
    assert "Traceback" not in host.screen
    assert main(["replay", str(record)]) == 0, "".join(capsys.readouterr())


@pytest.mark.parametrize("by_voice", [False, True], ids=["key", "voice"])
def test_the_host_can_be_cut_short(tmp_path, by_voice):
    answer = said("I think it's Rembrandt.")
    with live_host(tmp_path, *GAME, "--barge-in" if by_voice else "--no-barge-in", echo_ms=None) as host:
        to_the_poll(host)
        with contextlib.closing(Tap(host.env, "speaker.monitor")) as speaker:
            host.type("what are the rules")  # half a minute of speech
            host.wait_for("say")
            until(lambda: len(speaker.loud) > 200)
            host.speak(answer) if by_voice else host.type("B")
            until(lambda: "B, Rembrandt" in host.screen)
            assert len(speaker.loud) < 12 * 200, "the rules were read to their end"


def test_the_game_outlives_the_sound_server(tmp_path):
    with live_host(tmp_path, *GAME, *QUICKLY, echo_ms=None) as host:
        to_the_poll(host)
        pid = int(host.env["RIG_SERVER_PID"])
        command = Path(f"/proc/{pid}/cmdline").read_text().rstrip("\0").split("\0")
        os.kill(pid, signal.SIGKILL)
        until(lambda: "I have no microphone" in host.screen)
        host.type("A")
        until(lambda: "A, Monet" in host.screen)
        folder = str(Path(host.env["ALSA_CONFIG_PATH"]).parent)
        with subprocess.Popen(
            command, env=os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder}
        ) as server:
            try:
                until(lambda: "I can hear you again" in host.screen and "voice back" in host.screen, 60)
                while host.wait_for("say", "ask", seconds=3):
                    pass
                reply(host, said("I think it's Rembrandt."), said("Rembrandt, please."))
                assert "B, Rembrandt" in host.screen
            finally:
                server.terminate()


def test_a_failure_at_start_up_is_spoken(tmp_path):
    with sound_server() as env, contextlib.closing(Tap(env, "speaker.monitor")) as speaker:
        with contextlib.closing(
            LiveHost(env, tmp_path, ["play", "dumb-ass", "--deck", "nowhere.csv"])
        ) as host:
            assert host.process.wait(60) == 2
        assert len(speaker.loud) > 200
    assert "nowhere.csv" in host.screen


@pytest.mark.parametrize("missing", ["sound card", "models"])
def test_with_a_part_missing_it_says_why_and_takes_typing(tmp_path, missing):
    env = os.environ | {"PULSE_SERVER": f"unix:{tmp_path}/none", "ALSA_CONFIG_PATH": os.devnull}
    env |= {"VOICEHOST_MODELS": str(tmp_path)} if missing == "models" else {}
    command = (sys.executable, "-m", "voicehost") if missing == "models" else PLAY
    with contextlib.closing(LiveHost(env, tmp_path, GAME, command)) as host:
        until(lambda: "You can type meanwhile" in host.screen, 60)
        assert ("models get whisper" if missing == "models" else "no microphone") in host.screen
        host.type("Ann")
        assert host.wait_for("card")["id"] == "who1"
        host.type("quit")
        assert host.process.wait(30) == 0
