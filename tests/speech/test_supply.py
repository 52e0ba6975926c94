"""What each command fetches, and when. A copy of the real program gets toy models from a loopback hub."""

import contextlib
import json
import os
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
import soundfile

from scripts.rig.live import LiveHost, sound_server
from tests.setup.hub import copy_store, serving, until, write_manifest
from tests.stage.running import GAME
from voicehost import paths
from voicehost.cli.wiring import locale
from voicehost.dialogue.settings import Settings
from voicehost.speech.ears.recognisers import open_ears
from voicehost.speech.embeddings import Embeddings
from voicehost.speech.models import store, supply
from voicehost.speech.prints.voice_prints import open_prints
from voicehost.stage import fetching
from voicehost.stage.clock import Clock
from voicehost.stage.ear import Ear
from voicehost.stage.endpointer import Endpointer

pytestmark = pytest.mark.slow
STAGES = {name: store.manifest(name).stage for name in store.names()}
REAL = {name: store.locate(name) for name in STAGES}
LATER = ["/minilm", "/speaker", "/whisper-base"]
CASE = {"options": ["Zeus", "Odin", "Hera", "Ares"], "answer": "B", "reason": "Norse", "shout": "Norse"}
HEAR = ["hear", "--options", "Zeus,Odin,Hera,Ares"]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    copy_store(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "store"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr(paths, "bundled", lambda folder: tmp_path / folder)
    (tmp_path / "cases.jsonl").write_text(json.dumps(CASE))
    (tmp_path / "typed.txt").write_text("$ voicehost play dumb-ass --players Ann,Bob\n")
    soundfile.write(tmp_path / "clip.wav", np.zeros(8000), 16000)
    with serving() as hub:
        for name, stage in STAGES.items():
            write_manifest(tmp_path, name, hub.offer(name, bytes(400_000)), more=f'stage = "{stage}"')
        yield hub


def command(*absent):
    """The program, on a machine that lacks these packages."""
    hide = f"import sys; sys.modules.update(dict.fromkeys({absent}))"
    return [sys.executable, "-P", "-c", f"{hide}; from voicehost.cli.main import main; sys.exit(main())"]


def run(*arguments, absent=()):
    done = subprocess.run([*command(*absent), *arguments], input="", capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


def offer_the_real(hub, tmp_path, *names):
    """As they are once prepared."""
    for name in names:
        if not REAL[name]:
            pytest.skip(f"needs the {name} model")
        files = [path for path in REAL[name].rglob("*") if path.is_file() and path.name != store.RECEIPT]
        tables = [hub.offer(f"{name}/{path.relative_to(REAL[name])}", path.read_bytes()) for path in files]
        tables = [table.replace(f'name = "{name}/', 'name = "') for table in tables]
        write_manifest(tmp_path, name, *tables, more=f'stage = "{STAGES[name]}"')


@pytest.mark.parametrize(
    "arguments", [[*GAME, "--text"], [*GAME, "--json"], ["judge", "cases.jsonl"], ["replay", "typed.txt"]]
)
def test_typed_commands_fetch_the_judges_model_alone_and_need_no_speech_package(hub, arguments):
    done = run(*arguments, absent=("pip", "soundfile", "soxr", "ctranslate2", "onnx", "sounddevice"))
    assert (done.returncode, hub.asked) == (0, ["/minilm"])
    assert store.locate("minilm")
    assert "Downloading" in done.stderr
    assert "Downloading" not in done.stdout


def test_with_nothing_missing_nothing_is_asked_or_imported(hub):
    supply.get("minilm")
    done = run(*GAME, "--text", absent=("huggingface_hub", "tqdm", "numpy", "wakepy"))
    assert (done.returncode, done.stderr, hub.asked) == (0, "", ["/minilm"])


def test_a_typed_game_fetches_nothing_without_onnxruntime_or_in_offline_mode(hub, monkeypatch):
    assert run(*GAME, "--text", absent=("onnxruntime",)).stderr == ""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert run(*GAME, "--text").stderr == ""
    assert hub.asked == []


def test_a_failure_is_told_once_and_play_goes_on_and_it_is_tried_again_after_a_rest(hub):
    hub.errors = [404]
    first, second = run(*GAME, "--text"), run(*GAME, "--text")
    assert first.stderr.count("voicehost models get minilm") == 1
    assert (first.returncode, second.stderr, hub.asked) == (0, "", ["/minilm"])
    assert "Who's the oldest?" in first.stdout
    os.utime(store.manifest("minilm").failure, (time.time() - store.REST,) * 2)
    run(*GAME, "--text")
    assert store.locate("minilm")


@pytest.mark.parametrize(
    "arguments",
    [
        [*GAME, "--text", "--deck", "absent.csv"],
        [*GAME, "--text", "--pads", "--pads-host", "127.0.0.1", "--pads-port", "{taken}"],
        ["resume", "--json"],
        ["judge", "typed.txt"],
        ["replay", "absent.txt"],
        [*HEAR, "clip.wav", "absent.wav"],
        ["models", "get", "--first", "whisper"],
    ],
)
def test_bad_arguments_are_refused_before_any_download(hub, arguments):
    done = run(*(argument.format(taken=hub.server_port) for argument in arguments))
    assert (done.returncode, hub.asked) == (2, [])


@pytest.mark.parametrize(
    ("flags", "absent", "fetched"),
    [
        ([], (), {"/silero", "/whisper", "/piper", *LATER}),
        (["--first"], (), {"/silero", "/whisper", "/piper"}),
        (["--first"], ("piper",), {"/silero", "/whisper"}),
    ],
)
def test_models_get_needs_no_names(hub, flags, absent, fetched):
    assert run("models", "get", *flags, absent=absent).returncode == 0
    assert set(hub.asked) == fetched


def test_models_get_goes_on_past_a_failure(hub):
    hub.errors = [404]
    assert run("models", "get", "piper", "speaker").returncode == 2
    assert store.locate("speaker")


def test_someone_who_has_vosk_is_spared_whisper(hub):
    supply.get("vosk")
    run("models", "get", "--first")
    assert set(hub.asked) == {"/vosk", "/silero", "/piper"}


@pytest.mark.models
def test_hear_fetches_what_the_ears_need(hub, tmp_path):
    offer_the_real(hub, tmp_path, "silero", "whisper")
    assert json.loads(run(*HEAR, "clip.wav").stdout)["heard"] is None
    assert {path.split("/")[1] for path in hub.asked} == {"silero", "whisper"}


@pytest.mark.parametrize(
    ("arguments", "absent"),
    [([*HEAR, "clip.wav"], "onnxruntime"), ([*HEAR, "clip.wav"], "soxr"), (GAME, "soxr")],
)
def test_an_absent_speech_package_is_named_and_nothing_is_fetched_for_it(hub, arguments, absent):
    done = run(*arguments, absent=(absent,))
    assert (done.returncode, hub.asked) == (2, [])
    assert all(part in done.stderr for part in (absent, "Python 3.11 to 3.13", "--text"))


@pytest.fixture
def said(monkeypatch):
    sentences = []
    monkeypatch.setattr(
        fetching,
        "speaking",
        lambda *_: contextlib.nullcontext(lambda text: sentences.append(locale().wording.text(text))),
    )
    monkeypatch.setattr(fetching.engines, "available", lambda: ["system"])
    return sentences


def test_the_wait_and_its_progress_are_told_aloud(hub, said, monkeypatch):
    monkeypatch.setattr(fetching, "REPORT_EVERY", 0)
    assert fetching.fetch_first(None, Settings(), locale()) == ""
    assert hub.asked == ["/piper", "/silero", "/whisper"]
    assert "1 megabyte to download" in said[0]
    shares = [int(sentence.split()[2]) for sentence in said[1:]]
    assert shares == sorted(shares)
    assert shares[0] < 10 < 90 < shares[-1]


def test_the_system_voice_needs_no_download(hub, said):
    fetching.fetch_first(None, Settings(voice="system"), locale())
    assert hub.asked == ["/silero", "/whisper"]


def test_a_voice_that_fails_to_come_is_told_aloud_and_done_without(hub, said):
    hub.errors = [404]
    assert (
        fetching.fetch_first(None, Settings(), locale())
        == fetching.fetch_first(None, Settings(), locale())
        == ""
    )
    assert hub.asked == ["/piper", "/silero", "/whisper"]
    assert "couldn't download my usual voice" in said[-1]


@contextlib.contextmanager
def spoken_game(tmp_path, *absent):
    game = ["play", "marry-date-dump", "--players", "Ann,Bob", "--turns", 1, "--seed", 3]
    game += ["--voice", "system", "--speed", 450, "--brief"]
    with sound_server(0) as env, contextlib.closing(LiveHost(env, tmp_path, game, command(*absent))) as host:
        yield host


def type_in(host, line):
    host.process.stdin.write(f"{line}\n")
    host.process.stdin.flush()


def win(host):
    lines = {"first": "Ann", "deck": "women", "ready": "ready", "ranking": "123", "confirm": "yes"}
    while (ask := host.next_ask())["event"] != "end":
        type_in(host, lines.get(ask["about"], "yes"))
    assert host.next_ask()["about"] == "again"


def downloaders(host):
    children = psutil.Process(host.process.pid).children(recursive=True)
    return [child for child in children if child.status() != "zombie" and "get" in child.cmdline()]


@pytest.mark.rig
@pytest.mark.shared
@pytest.mark.parametrize(("absent", "cause"), [((), "answered 404"), (("ctranslate2",), "3.11 to 3.13")])
def test_with_no_recogniser_a_spoken_game_says_why_and_takes_typing(hub, tmp_path, absent, cause):
    hub.files.clear()
    with spoken_game(tmp_path, *absent) as host:
        while "I can't listen" not in (text := host.wait_for("say")["text"]):
            pass
        assert cause in text
        type_in(host, "Ann")
        assert host.wait_for("turn", "roll")
    assert hub.asked == ([] if absent else ["/silero"])


@pytest.mark.rig
@pytest.mark.models
@pytest.mark.shared
def test_the_rest_comes_between_games_and_never_during_one(hub, tmp_path):
    offer_the_real(hub, tmp_path, "silero", "whisper")
    hub.stalls = "/whisper-base"
    write_manifest(
        tmp_path, "whisper-base", hub.offer("whisper-base", bytes(900_000)), more='stage = "later"'
    )
    part = tmp_path / "store/.whisper-base.part/received/whisper-base"
    hub.go_on.clear()
    with spoken_game(tmp_path) as host:
        assert host.wait_for("say")
        assert {path.split("/")[1] for path in hub.asked} == {"silero", "whisper"}
        assert not downloaders(host)
        hub.asked.clear()
        win(host)
        until(lambda: part.exists() and part.stat().st_size > 300_000)
        assert downloaders(host)
        type_in(host, "yes")
        assert host.wait_for("say")
        assert not downloaders(host)
        win(host)
        until(lambda: hub.ranges)
        type_in(host, "quit")
        until(lambda: "Ctrl-C leaves it for later" in host.screen)
        hub.go_on.set()
        assert host.process.wait(120) == 0
    assert hub.asked[:3] == LATER
    assert len(hub.ranges) == len(hub.asked) - 3
    assert all(store.locate(path[1:]) for path in LATER)
    assert "Traceback" not in host.screen


def test_the_judge_uses_a_model_that_comes_while_it_runs(hub, tmp_path):
    offer_the_real(hub, tmp_path, "minilm")
    meanings = Embeddings()
    assert meanings.similarity("a dog", ["a hound"]) is None
    supply.get("minilm")
    assert meanings.similarity("a dog", ["a hound"])[0] > 0.5


def test_the_ear_uses_voice_prints_whose_model_comes_while_it_runs(hub, tmp_path):
    offer_the_real(hub, tmp_path, "silero", "whisper", "speaker")
    supply.fetch_ears(None)
    ear, used = Ear(Clock(), lambda: open_prints(tmp_path), print, print, print), []
    ear.start(Endpointer(open_ears(None, locale().accent)))
    ear.with_prints(lambda prints: used.append("before"))
    supply.get("speaker")
    ear.look_for_prints()
    ear.with_prints(lambda prints: used.append("after"))
    until(lambda: used)
    assert used == ["after"]


def test_a_download_ends_with_the_process_that_asked_for_it(hub):
    hub.go_on.clear()
    tethered = [
        sys.executable,
        "-P",
        "-m",
        "voicehost.speech.models.tethered",
        "voicehost",
        "models",
        "get",
        "speaker",
    ]
    with subprocess.Popen(tethered, stdin=subprocess.PIPE) as child:
        assert hub.halfway.wait(120)
        child.stdin.close()
        assert child.wait(60) == 1
