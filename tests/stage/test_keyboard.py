import os
import select
import subprocess
import sys
from itertools import islice
from types import SimpleNamespace

import pytest

from tests.stage.running import GAME, VOICEHOST
from voicehost.cli.wiring import locale
from voicehost.stage import keyboard
from voicehost.stage.keyboard import LineEditor


@pytest.mark.parametrize(
    ("keys", "lines", "echo"),
    [
        ("?", ["help"], "help\n"),
        ("why?\n", ["why?"], "why?\n"),
        ("bx\x7f\r", ["b"], "bx\b \b\n"),
        ("213\n", ["#213"], "#\n"),
        ("Ann: #4\x7f2\n", ["Ann: #2"], "Ann: #\n"),
        (" \x07\n", [""], ""),
    ],
)
def test_keys(keys, lines, echo):
    echoed = []
    editor = LineEditor(echoed.append, locale().shortcuts)
    editor.digits_are_secret = True
    assert [line for key in keys if (line := editor.press(key)) is not None] == lines
    assert "".join(echoed) == echo


class WindowsConsole:
    """As the C runtime has it: one place holds either a key's second half or a key that was put back."""

    def __init__(self, *presses):
        self.presses, self.held = list(presses), ""

    def getwch(self):
        keys = self.held or self.presses.pop(0)
        self.held = keys[1:]
        return keys[0]

    def ungetwch(self, key):
        if self.held:
            raise OSError
        self.held = key


def test_on_windows_a_grave_a_is_a_letter_and_an_arrow_is_nothing(monkeypatch):
    presses = ["l", "à", "H", "àH", "\x00;", "à", "à", "\r"]
    monkeypatch.setitem(sys.modules, "msvcrt", WindowsConsole(*presses))
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="win32"))
    assert "".join(islice(keyboard._keys(), len(presses))) == "làHàà\r"


def test_a_library_that_loads_late_does_not_find_the_pipe_that_is_being_read():
    """On Windows it would hang there."""
    program = """
import os, queue, stat
from voicehost.stage.keyboard import Keyboard
lines = queue.Queue()
with Keyboard(lines.put, lambda: None, {}, by_key=True).reading():
    print(stat.S_ISFIFO(os.fstat(0).st_mode), lines.get(), lines.get())
"""
    said = subprocess.check_output([sys.executable, "-c", program], input="ready\n", text=True, timeout=60)
    assert said == "False ready None\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix terminal")
def test_a_real_terminal_shows_no_secret_digit_and_is_left_as_it_was():
    import termios

    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)

    def until(text):
        shown = ""
        while text not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096).decode()
        return shown

    host = subprocess.Popen([*VOICEHOST, *GAME, "--text", "--seed", "1"], stdin=theirs, stdout=theirs)
    try:
        until("oldest")
        os.write(ours, b"Ann\n")
        until("say ready")
        os.write(ours, b"3\n")
        assert "3" not in until("Bob is locked in")
        os.write(ours, b"=")
        until("The End is")
        host.terminate()
        assert host.wait(60) == 0
    finally:
        host.kill()
    assert termios.tcgetattr(theirs) == before
