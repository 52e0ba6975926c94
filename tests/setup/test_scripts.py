"""The real scripts and the real uv, on a toy project whose index is a folder."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from scripts.setup.records import ROOT
from scripts.start import PARALLEL
from tests.setup.hub import write_wheel

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="these scripts need a POSIX shell"),
]

UV = shutil.which("uv", path=Path(sys.executable).parent)
PYPROJECT = """
[project]
name = "voicehost"
version = "1"
requires-python = ">=3.11"
dependencies = ["dice", "ears"]
optional-dependencies = { piper = ["piper"], vosk = ["vosk"], dev = ["pytest"] }

[dependency-groups]
typed = ["dice"]
judge = ["meanings"]
build = []

[tool.uv]
package = false
no-index = true
find-links = ["wheels"]
"""
MAIN = """
import json, os, sys

def main(args=None):
    if args:
        return 0
    import dice.sides
    print(json.dumps(dict(args=sys.argv[1:], cwd=os.getcwd(), input=sys.stdin.read(), dice=dice.sides.SIDES)))
    return 7 if "fail" in sys.argv else 0
"""
PYTEST = "import json, os, sys; print(json.dumps([os.getcwd(), *sys.argv[1:]]))"
TYPED = ("--text",)


@dataclass
class Toy:
    root: Path
    environment: dict = field(default_factory=dict)

    def start(self, *args, script="play", cwd=None, **environment):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [self.root / "scripts" / script, *args]
        return subprocess.Popen(
            command, cwd=cwd or self.root.parent, env=self.environment | environment, text=True, **pipes
        )

    def run(self, *args, **options):
        return finish(self.start(*args, **options))

    def offer(self, name, members=None, version=1):
        write_wheel(self.root / "wheels", name, str(version), members or {f"{name}.py": ""})

    def offer_dice(self, sides):
        self.offer("dice", {"dice/__init__.py": "", "dice/sides.py": f"SIDES = {sides}"}, sides)

    def lock(self):
        command = [UV, "lock", "--quiet", "--no-cache", "--upgrade", "--python", sys.executable]
        subprocess.run(command, cwd=self.root, check=True)

    def withdraw(self, name):
        """Leave it a wheel for another machine only."""
        (wheel,) = (self.root / "wheels").glob(f"{name}-*")
        wheel.rename(wheel.with_name(wheel.name.replace("-any", "-win_amd64")))
        self.lock()

    @property
    def packages(self):
        return next(self.root.glob(".venv/lib/*/site-packages"))

    @property
    def installed(self):
        return {path.name.partition("-")[0] for path in self.packages.glob("*.dist-info")}


def finish(child):
    out, err = child.communicate("Ann: B\n", timeout=300)
    return subprocess.CompletedProcess(child.args, child.returncode, out, err)


@pytest.fixture
def toy(tmp_path):
    root = tmp_path.resolve() / "party gámes"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    for folder in ("wheels", "voicehost/cli"):
        (root / folder).mkdir(parents=True)
    files = {
        "voicehost/__init__.py": "",
        "voicehost/__main__.py": (ROOT / "voicehost/__main__.py").read_text(),
        "voicehost/cli/main.py": MAIN,
        "pyproject.toml": PYPROJECT,
        # The toy must not install anything on the machine that tests it, or speak.
        "scripts/setup/needs.py": (ROOT / "scripts/setup/needs.py").read_text() + "system = lambda _: []\n",
        "scripts/setup/aloud.py": (ROOT / "scripts/setup/aloud.py").read_text() + "say = lambda _: None\n",
    }
    for name, content in files.items():
        (root / name).write_text(content)
    toy = Toy(root, os.environ | {"UV": UV, "PYTHONPATH": "", "VOICEHOST_PYTHON": sys.executable})
    toy.offer_dice(6)
    toy.offer("pytest", {"pytest.py": PYTEST})
    for name in ("ears", "piper", "vosk", "meanings"):
        toy.offer(name)
    toy.lock()
    return toy


def test_two_first_starts_at_once_set_up_once_and_both_play(toy):
    starts = list(map(finish, [toy.start("play", "my deck.csv", "", "*") for _ in range(2)]))
    for done in starts:
        assert done.returncode == 0, done.stderr
        assert json.loads(done.stdout) == {
            "args": ["play", "my deck.csv", "", "*"],
            "cwd": str(toy.root.parent),
            "input": "Ann: B\n",
            "dice": 6,
        }
    talk = "".join(done.stderr for done in starts)
    for step in ("Making a Python", "Installing the Python", "Installing the speech", "Installing the Piper"):
        assert talk.count(step) == 1
    assert [path.name for path in (toy.root / ".setup").iterdir()] == ["lock"]


@pytest.mark.parametrize(
    ("args", "installed"),
    [
        (["--help"], {"dice"}),
        (["deck", "list"], {"dice"}),
        (["--text"], {"dice", "meanings"}),
        (["resume", "--json"], {"dice", "meanings"}),
        (["hear", "b.flac"], {"dice", "ears"}),
        ([], {"dice", "ears", "piper"}),
        (["--ears", "vosk"], {"dice", "ears", "piper", "vosk"}),
    ],
)
def test_a_command_installs_only_what_it_needs(toy, args, installed):
    assert toy.run(*args).returncode == 0
    assert toy.installed == installed


def test_with_nothing_missing_nothing_is_said_or_run_and_the_status_is_passed_on(toy, tmp_path):
    toy.run(*TYPED)
    (tmp_path / "host").symlink_to(toy.root / "scripts" / "play")
    done = toy.run(*TYPED, "fail", script=tmp_path / "host", UV="absent")
    assert (done.returncode, done.stderr) == (7, "")


def test_a_changed_lock_is_installed_but_never_with_a_wrong_hash(toy):
    toy.run(*TYPED)
    toy.offer_dice(8)
    toy.lock()
    lock = toy.root / "uv.lock"
    true = lock.read_text()
    wheel = 'path = "dice-8-py3-none-any.whl"'
    lock.write_text(true.replace(wheel, f'{wheel}, hash = "sha256:{"0" * 64}"'))
    refused = toy.run(*TYPED)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "not the one that was locked" in refused.stderr.splitlines()[-1]
    lock.write_text(true)
    assert json.loads(toy.run(*TYPED).stdout)["dice"] == 8


def lose_python(toy):
    (toy.root / ".venv/bin/python").unlink()
    (toy.root / ".venv/bin/python").symlink_to(toy.root / "gone")


def empty_python(toy):
    (toy.root / ".venv/bin/python").unlink()
    (toy.root / ".venv/bin/python").touch(0o755)


def cut_short(toy):
    (toy.root / ".venv/setup/busy").write_text("speech")
    (toy.packages / "ears-1.dist-info").mkdir()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lose_python, "its Python does not start"),
        (empty_python, "its Python does not start"),
        (lambda toy: (toy.root / ".venv/pyvenv.cfg").unlink(), "its Python does not start"),
        (lambda toy: shutil.rmtree(toy.packages / "dice"), "it has lost dice"),
        (lambda toy: (toy.packages / "dice/sides.py").unlink(), "a package is damaged"),
        (cut_short, "its set-up was cut short"),
    ],
)
def test_a_broken_environment_is_made_again(toy, damage, cause):
    toy.run(*TYPED)
    damage(toy)
    done = toy.run(*TYPED)
    assert f"again, since {cause}" in done.stderr
    assert json.loads(done.stdout)["input"] == "Ann: B\n"


def test_a_package_that_never_loads_is_not_installed_for_ever(toy):
    toy.offer("dice", {"dice/__init__.py": "import absent"}, 9)
    toy.lock()
    for done in (toy.run(*TYPED), toy.run(*TYPED)):
        assert done.returncode == 2
        assert "does not load (No module named 'absent')" in done.stderr
        assert done.stderr.count("Making") == 1


def test_another_python_can_be_chosen_later_and_a_bad_choice_harms_nothing(toy, tmp_path):
    toy.run(*TYPED)
    refused = toy.run(*TYPED, VOICEHOST_PYTHON=str(tmp_path / "absent"))
    assert refused.returncode == 2
    assert "absent is not Python 3.11 or newer" in refused.stderr
    assert toy.run(*TYPED).stderr == ""
    done = toy.run(*TYPED, VOICEHOST_PYTHON=os.path.realpath(sys.executable))
    assert "again, since VOICEHOST_PYTHON has changed" in done.stderr
    assert done.returncode == 0


def test_where_speech_has_no_wheel_it_says_which_python_to_use_and_typing_works(toy):
    toy.withdraw("ears")
    toy.withdraw("meanings")
    spoken, typed = toy.run(), toy.run(*TYPED)
    assert (spoken.returncode, typed.returncode) == (2, 0)
    assert "ears is not made for Python 3." in spoken.stderr
    assert "3.13" in spoken.stderr.splitlines()[-1]
    assert "--text" in spoken.stderr
    assert "network" not in spoken.stderr
    assert "by their words alone" in typed.stderr


def test_play_goes_on_without_piper_and_does_not_keep_trying(toy):
    toy.withdraw("piper")
    first = toy.run()
    second = toy.run(UV="absent")
    assert (first.returncode, second.returncode) == (0, 0)
    assert "system's voice" in first.stderr
    assert second.stderr == ""


def test_the_test_script_adds_its_tools_and_paths_keep_their_meaning(toy):
    folder = toy.root / "voicehost"
    done = toy.run("-k", "cli", "__init__.py::test", "-x", script="test", cwd=folder)
    assert json.loads(done.stdout) == [
        str(toy.root),
        *PARALLEL,
        "-k",
        "cli",
        f"{folder}/__init__.py::test",
        "-x",
    ]


def test_with_no_python_it_says_what_to_install(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    (tmp_path / "python3").symlink_to(shutil.which("false"))
    done = subprocess.run(
        [tmp_path / "scripts/play"], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs Python 3.11" in done.stderr
