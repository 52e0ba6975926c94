"""A phone without a browser: it speaks the pages' protocol and keeps all that it is sent."""

import json
import time
from contextlib import ExitStack

from websockets.sync.client import connect

PATIENCE = 90  # seconds; only a failing test waits so long


class Phone:
    def __init__(self, address, code="", token="", page="pad"):
        self.frames = []
        self._open = ExitStack()
        link = connect(address.replace("http", "ws", 1) + "/link", origin=address, proxy=None, max_queue=None)
        self.link = self._open.enter_context(link)
        self.send("join", page=page, code=code, token=token)

    def send(self, kind, **fields):
        self.link.send(json.dumps({"type": kind, **fields}))

    def next(self, kind, wanted=lambda frame: True, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while True:
            frame = json.loads(self.link.recv(max(0, deadline - time.monotonic())))
            self.frames.append(frame)
            if frame["type"] == "ping":
                self.send("pong")
            if frame["type"] == kind and wanted(frame):
                return frame

    def scene(self, wanted=lambda scene: True):
        return self.next("scene", lambda frame: wanted(frame["scene"]))["scene"]

    def sit(self, name):
        self.next("scene", lambda frame: {"name": name, "taken": False} in frame["seats"])
        self.send("sit", name=name)
        self.token = self.next("seated")["token"]
        self.first = self.next("scene")
        return self

    def close(self):
        self._open.close()
