"""Real WebKit, the engine of every iPhone's browser: WebKitGTK's MiniBrowser on a virtual screen, by WebDriver."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.phones.device import PHONE, Device
from tests.phones.phones import PATIENCE

INSTALLED = all(map(shutil.which, ("WebKitWebDriver", "xvfb-run")))
_NO_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "no_proxy": "127.0.0.1"}


class WebKit(Device):
    """One window. A driver serves one session, so each device has its own."""

    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = f"/{self._call('', capabilities={})['sessionId']}"

    def _call(self, path, method="POST", **fields):
        link = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        link.request(
            method, f"/session{self._session}{path}", json.dumps(fields) if method == "POST" else None
        )
        response = link.getresponse()
        value = json.load(response)["value"]
        link.close()
        assert response.status == 200, value
        return value

    def open(self, url, size=PHONE):
        """The window has a least width, which is wider than a phone."""
        self._call("/window/rect", **size)
        self._call("/url", url=url)
        return self

    def run(self, script):
        return self._call("/execute/sync", script=f"return {script}", args=[])

    def load(self, script):
        self._call("/execute/sync", script=script, args=[])

    def _element(self, script):
        (found,) = self.until(script).values()
        return f"/element/{found}"

    def press(self, name):
        buttons = "[...document.querySelectorAll('button:not([aria-disabled=true]), summary')]"
        named = f"each.textContent.toLowerCase().includes({json.dumps(name.lower())})"
        shown = "each.checkVisibility()"
        self._call(f"{self._element(f'{buttons}.find((each) => {shown} && {named})')}/click")

    def enter(self, selector, text):
        field = (
            f"[...document.querySelectorAll({json.dumps(selector)})].find((each) => each.checkVisibility())"
        )
        self._call(f"{self._element(field)}/value", text=f"{text}\ue007")  # and Enter

    def picture(self):
        return base64.b64decode(self._call("/screenshot", "GET"))


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = subprocess.Popen(
        [
            "xvfb-run",
            "--auto-servernum",
            "--server-args=-screen 0 1920x1200x24",
            "WebKitWebDriver",
            f"--port={port}",
        ],
        env=os.environ | _NO_GRAPHICS_CARD,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        while driver.poll() is None:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.05)
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
