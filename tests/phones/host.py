"""The real program in JSON mode, serving pads on loopback."""

import json
import os
import queue
import subprocess
import sys
import threading

from tests.phones.phones import PATIENCE

ON_LOOPBACK = ("--pads", "--pads-host", "127.0.0.1", "--pads-port", "0")
TABLE = ("--players", "Ann,Bob,Cy,Dee", "--seed", "1")


class TypedHost:
    def __init__(self, home, *arguments, program=("-m", "voicehost")):
        self.events = []
        self._lines = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments), "--json", *ON_LOOPBACK],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,  # where anything but an event fails the test
            text=True,
            env=os.environ | {"VOICEHOST_HOME": str(home)},
        )
        threading.Thread(target=lambda: [*map(self._lines.put, self._process.stdout)], daemon=True).start()

    def __enter__(self):
        try:
            self.next_ask()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()

    def next_ask(self):
        """The `ask` or `end` that closes the next batch of events."""
        while True:
            self.events.append(json.loads(self._lines.get(timeout=PATIENCE)))
            if self.events[-1]["event"] in ("ask", "end"):
                return self.events[-1]

    def say(self, line):
        print(line, file=self._process.stdin, flush=True)
        return self.next_ask()

    after_tap = next_ask

    def answer(self, letter, option):
        return self.say(letter)


def last(host, kind):
    return next(event for event in reversed(host.events) if event["event"] == kind)
