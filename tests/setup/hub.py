"""A model hub on the loopback address, and a copy of voicehost with manifests that point at it."""

import hashlib
import http.server
import io
import shutil
import threading
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMIT = "c0ffee" + "0" * 34
REPO = f'repo = "toys/toy"\ncommit = "{COMMIT}"\n'


class Hub(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.asked = []
        self.halfway = threading.Event()
        self.go_on = threading.Event()
        self.go_on.set()
        self.stalls = ""  # the end of the paths that wait halfway for `go_on`
        self.headers = []
        self.ranges = []  # each path that was asked for from a later byte, and that byte
        self.resumes = True
        self.cuts = 0  # how many more replies end halfway
        self.errors = []  # statuses to answer with first
        self.errors_after_cut = []

    @property
    def address(self):
        return f"http://127.0.0.1:{self.server_port}"

    def offer_in_repo(self, name, content):
        self.files[f"/toys/toy/resolve/{COMMIT}/deep/{name}"] = content
        return f'[[files]]\nname = "{name}"\npath = "deep/{name}"\n{checks(content)}'

    def offer(self, name, content, checked=True):
        """Serve a file, and give its table for a manifest."""
        self.files[f"/{name}"] = content
        table = f'[[files]]\nname = "{name}"\nurl = "{self.address}/{name}"\n'
        return table + (checks(content) if checked else "")

    def handle_error(self, request, client_address):
        """Clients are killed on purpose."""


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.asked.append(self.path)
        hub.headers.append({name.lower(): value for name, value in self.headers.items()})
        if hub.errors or (content := hub.files.get(self.path)) is None:
            self.send_error(hub.errors.pop(0) if hub.errors else 404)
            return
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        hub.ranges += [(self.path, start)] if start else []
        self.send_response(206 if start and hub.resumes else 200)
        if start and hub.resumes:
            self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
            content = content[start:]
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2])
        if self.path.endswith(hub.stalls):
            hub.halfway.set()
            hub.go_on.wait(120)
        if hub.cuts and len(content) > 1000:
            hub.cuts, hub.errors = hub.cuts - 1, hub.errors_after_cut
        else:
            self.wfile.write(content[len(content) // 2 :])

    def log_message(self, *_):
        """Standard error is under test."""


@contextmanager
def serving():
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.go_on.set()
            hub.shutdown()


def checks(content):
    return f'size = {len(content)}\nsha256 = "{hashlib.sha256(content).hexdigest()}"\n'


def write_manifest(checkout, name, *files, more='stage = "first"'):
    head = f'purpose = "A toy."\nlicence = "MIT"\nsource = "nowhere"\n{more}\n'
    (checkout / "models").mkdir(exist_ok=True)
    (checkout / "models" / f"{name}.toml").write_text(head + "".join(files))


def copy_store(checkout):
    """Run from `checkout`, this copy goes by the manifests there."""
    for folder in ("voicehost", "decks"):
        shutil.copytree(ROOT / folder, checkout / folder)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def zipped(members, compression=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_wheel(folder, name, version, members):
    """Gives its lines for a lock file."""
    info = f"{name}-{version}.dist-info"
    content = zipped(
        members
        | {
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            f"{info}/RECORD": "".join(
                f"{path},,\n"
                for path in [*members, *(f"{info}/{n}" for n in ("METADATA", "WHEEL", "RECORD"))]
            ),
        }
    )
    (folder / f"{name}-{version}-py3-none-any.whl").write_bytes(content)
    return f"{name}=={version} --hash=sha256:{hashlib.sha256(content).hexdigest()}\n"
