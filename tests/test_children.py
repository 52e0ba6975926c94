import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from voicehost import children

HOST = """
import os, signal, sys
sys.path.insert(0, sys.argv[1])
from voicehost import children
child = children.start("voicehost.echo")
print(child.stdout.readline().decode().strip())
if sys.argv[2:]:
    signal.signal(signal.SIGINT, lambda *_: None)
    os.killpg(0, signal.SIGINT)
print(child.communicate(b"alive")[0].decode().strip())
"""


@pytest.fixture
def checkout(tmp_path):
    """A copy that no `.pth` file names."""
    package = tmp_path / "José Díaz" / "voicehost"
    package.mkdir(parents=True)
    shutil.copy(children.__file__, package)
    (package / "__init__.py").touch()
    (package / "echo.py").write_text("print(ascii(__file__), flush=True); print(input())")
    return package.parent


def host(*arguments):
    command = [sys.executable, "-P", "-c", HOST, *arguments]
    return subprocess.check_output(command, text=True, start_new_session=True, timeout=60).splitlines()


def test_a_child_runs_the_hosts_own_copy(checkout):
    assert host(checkout) == [ascii(str(checkout.resolve() / "voicehost" / "echo.py")), "alive"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_does_not_reach_a_child(checkout):
    assert host(checkout, "interrupt")[-1] == "alive"


def test_on_windows_a_child_has_a_console_of_its_own_and_keeps_the_users_path(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "mine")
    monkeypatch.setattr(children, "sys", SimpleNamespace(platform="win32", executable="python"))
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: options)
    options = children.start("voicehost")
    assert options["creationflags"] == 0x08000000  # CREATE_NO_WINDOW
    assert options["env"]["PYTHONPATH"].split(os.pathsep) == [str(Path(__file__).parents[1]), "mine"]
