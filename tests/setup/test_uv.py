"""Fetching uv from a loopback server, and naming the cause of its real failures."""

import hashlib
import http.server
import os
import socket
import subprocess
import sys
import threading
import zipfile
from functools import partial

import pytest

from scripts.setup import pythons, uv
from scripts.setup.records import Failed
from tests.setup.test_scripts import UV

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in for uv is for Linux")


@pytest.fixture
def lock(tmp_path, monkeypatch):
    name = f"uv-1-py3-none-musllinux_1_1_{pythons.machine()}.whl"
    with zipfile.ZipFile(tmp_path / name, "w") as wheel:
        wheel.writestr("uv-1.data/scripts/uv", "#!/bin/sh\necho fetched")
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(uv, "LOCK", tmp_path / "uv.lock")
    monkeypatch.setattr(uv, "DOWNLOADS", tmp_path / "downloads")
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def write(checksum=None, folder=""):
            checksum = checksum or hashlib.sha256((tmp_path / name).read_bytes()).hexdigest()
            url = f"http://127.0.0.1:{server.server_port}/{folder}{name}"
            uv.LOCK.write_text(f'[[package]]\nname="uv"\nwheels=[{{url="{url}", hash="sha256:{checksum}"}}]')

        uv.program.cache_clear()
        yield write
        uv.program.cache_clear()
        server.shutdown()


def test_uv_is_fetched_with_no_pip(lock):
    lock()
    assert uv.run("--version") == "fetched"


@pytest.mark.parametrize(
    ("fault", "cause"), [({"checksum": "0" * 64}, "checksum"), ({"folder": "x/"}, "be fetched")]
)
def test_another_file_is_never_run(lock, fault, cause):
    lock(**fault)
    with pytest.raises(Failed, match=cause):
        uv.run("--version")
    assert not uv.DOWNLOADS.exists()


def test_a_refused_connection_is_put_down_to_the_network(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        wheel = f"http://127.0.0.1:{closed.getsockname()[1]}/dice-1-py3-none-any.whl"
        command = [
            UV,
            "pip",
            "install",
            "--no-cache",
            "--python",
            sys.executable,
            "--target",
            tmp_path,
            wheel,
        ]
        environment = os.environ | {"UV_HTTP_RETRIES": "0", "no_proxy": "127.0.0.1"}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert str(uv.failure(done.stderr)).endswith("Check the network, and run this again.")


def test_a_full_disk_is_not():
    said = (
        "error: Failed to download `numpy`\n  cause: error sending request\n  cause: No space left on device"
    )
    assert str(uv.failure(said)).startswith("No space left on device. The disk is full.")


def test_a_python_that_is_too_new_is_told_which_to_install():
    assert pythons.advice((3, 99)).startswith("Install Python 3.13")
