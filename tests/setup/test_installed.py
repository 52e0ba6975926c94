"""The product, installed outside the checkout. Its dependencies are borrowed, so no package is downloaded."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing

import pytest

from scripts.rig.live import LiveHost, sound_server
from scripts.rig.players import QUICKLY, reply, said
from tests.setup.hub import ROOT
from voicehost.speech.models import store

pytestmark = pytest.mark.slow
PIP = [sys.executable, "-P", "-m", "pip", "--quiet"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]


def source(folder):
    folder.mkdir()
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    for name in ("voicehost", "decks", "models"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder.parent, folder], check=True)
    return next(folder.parent.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git = ["git", "-c", "user.name=Ann", "-c", "user.email=ann@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run([*git, *arguments], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, git_url])
def voicehost(request, tmp_path_factory):
    base = tmp_path_factory.mktemp("installed")
    target = request.param(source(base / "source"))
    venv.create(base / "env", symlinks=os.name == "posix")
    places = sysconfig.get_paths("venv", vars={"base": base / "env", "platbase": base / "env"})
    python = shutil.which("python", path=places["scripts"])
    # A folder that a .pth file names has its own .pth files ignored, so the checkout stays out of reach.
    (base / places["purelib"] / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    subprocess.run([python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", target], check=True)
    (base / "source").rename(base / "moved")
    environment = os.environ | {"VOICEHOST_HOME": str(base / "home"), "PYTHONPATH": ""}
    where = [python, "-c", "from voicehost import paths; print(paths.bundled('decks'))"]
    assert subprocess.check_output(where, cwd=base, env=environment, text=True).startswith(places["purelib"])

    def run(*args, lines=""):
        command = [shutil.which("voicehost", path=places["scripts"]), *args]
        return subprocess.check_output(command, input=lines, cwd=base, env=environment, encoding="utf-8")

    run.command = [shutil.which("voicehost", path=places["scripts"])]
    return run


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (["dumb-ass", "--board", "short"], 4),
        (["dumb-ass", "--board", "standard"], 4),
        (["marry-date-dump"], 3),
    ],
)
def test_it_plays_with_its_own_decks_and_boards(voicehost, game, options):
    out = voicehost("play", *game, "--json", "--players", "Ann,Bob,Cy", "--seed", "1", lines="Ann\nwomen\n")
    events = [json.loads(line) for line in out.splitlines()]
    assert [len(event["options"]) for event in events if event["event"] == "card"] == [options]


def test_it_has_its_own_manifests(voicehost):
    assert [line.partition(":")[0] for line in voicehost("models", "list").splitlines()[:-1]] == store.names()


@pytest.mark.rig
@pytest.mark.models
@pytest.mark.shared
@pytest.mark.parametrize("voicehost", [wheel], indirect=True)
def test_with_no_models_it_fetches_a_recogniser_and_a_voice_and_listens(voicehost, tmp_path):
    with sound_server() as server:
        environment = server | {"VOICEHOST_MODELS": str(tmp_path / "models"), "PYTHONPATH": ""}
        del environment["HF_HUB_OFFLINE"]
        with closing(LiveHost(environment, tmp_path, QUICKLY, voicehost.command)) as host:
            lines = {
                "game": ["Trivia.", "The first one.", "Odd one out."],
                "confirm": ["Yes.", "Yes, please."],
            }
            clips = {about: list(map(said, each)) for about, each in lines.items()}
            ask = host.wait_for("ask", seconds=600)
            for _ in range(4):
                ask = reply(host, *clips[ask["about"]]) if ask["about"] in clips else ask
    assert ask["about"] == "players", host.screen
    assert {path.name for path in (tmp_path / "models").glob("[!.]*")} == {"piper", "silero", "whisper"}
