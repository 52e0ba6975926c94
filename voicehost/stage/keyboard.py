"""Typing: whole lines from a pipe, or keys from a terminal, with shortcuts and unechoed digits."""

import codecs
import contextlib
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Mapping

from voicehost import children
from voicehost.language.replies import LONGEST_REPLY

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-9;]*[~A-Za-z]|O.)")
_END_OF_INPUT = "\x04"


class LineEditor:
    """Turns keys into lines. What follows a `#` is never echoed, nor are digits while a card is open."""

    def __init__(self, echo: Callable[[str], None], shortcuts: Mapping[str, str]) -> None:
        """On an empty line, each of the `shortcuts` is a whole reply."""
        self._echo, self._shortcuts = echo, shortcuts
        self.line = ""
        self.digits_are_secret = False

    def press(self, key: str) -> str | None:
        """The finished line, if this key finishes one."""
        hidden = "#" in self.line
        if not self.line and key in self._shortcuts:
            self._echo(f"{self._shortcuts[key]}\n")
            return self._shortcuts[key]
        if key in "\r\n":
            line, self.line = self.line, ""
            self._echo("\n" if line else "")
            return line
        if key in "\x7f\b":
            self._echo("\b \b" if self.line and (not hidden or self.line.endswith("#")) else "")
            self.line = self.line[:-1]
        elif hidden:
            self.line += key if key in "0123456789" and len(self.line.partition("#")[2]) < 9 else ""
        elif not self.line and key in "01234" and self.digits_are_secret:
            self._echo("#")
            self.line = f"#{key}"
        elif key.isprintable() and (self.line or key != " ") and len(self.line) <= LONGEST_REPLY:
            self._echo(key)
            self.line += key
        return None


class Keyboard:
    """Reads standard input in a thread of its own. `on_line` gets None at its end."""

    def __init__(
        self,
        on_line: Callable[[str | None], None],
        on_key: Callable[[], None],
        shortcuts: Mapping[str, str],
        by_key: bool,
        echo: bool = True,
    ) -> None:
        self._on_line, self._on_key = on_line, on_key
        self._by_key = by_key and sys.stdin is not None and sys.stdin.isatty()
        self.editor = LineEditor(lambda text: print(text, end="", flush=True) if echo else None, shortcuts)

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        with _unbuffered_terminal() if self._by_key else contextlib.nullcontext():
            source = 0
            with contextlib.suppress(OSError):  # it is closed, as the reader will find
                source = 0 if os.isatty(0) else children.take_input()
            threading.Thread(target=self._read, args=(source,), name="keyboard", daemon=True).start()
            yield

    def _read(self, source: int) -> None:
        with contextlib.suppress(OSError):  # a closed terminal is the end of input too
            self._read_keys() if self._by_key else self._read_lines(source)
        self._on_line(None)

    def _read_keys(self) -> None:
        for keys in _keys():
            self._on_key()
            for key in _ESCAPE_SEQUENCE.sub("", keys):
                if key == _END_OF_INPUT:
                    return
                if (line := self.editor.press(key)) is not None:
                    self._on_line(line)

    def _read_lines(self, source: int) -> None:
        line = ""
        for chunk in _chunks(source):
            *ends, rest = chunk.split("\n")
            for end in ends:
                self._on_key()
                self._on_line((line + end)[: LONGEST_REPLY + 1].rstrip("\r"))
                line = ""
            line = (line + rest)[: LONGEST_REPLY + 1]  # enough to know that it is too long
        if line:
            self._on_line(line)


def _chunks(source: int) -> Iterator[str]:
    """Straight from the descriptor: a daemon thread that is blocked in `sys.stdin` can abort Python's exit."""
    decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
    while chunk := os.read(source, 65536):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _keys() -> Iterator[str]:
    if sys.platform == "win32":
        import _thread
        import msvcrt

        while True:
            key = msvcrt.getwch()
            if key == "\x03":
                _thread.interrupt_main()
            if key in "\x00à":
                # An arrow or function key comes in two, and may begin as "à" does. Its second half
                # waits in the one place that there is for a key put back, which `kbhit` does not see.
                try:
                    msvcrt.ungetwch(key)
                except OSError:
                    key = ""
                msvcrt.getwch()
            yield key
    else:
        yield from _chunks(0)


@contextlib.contextmanager
def _unbuffered_terminal() -> Iterator[None]:
    if sys.platform == "win32":
        yield
    else:
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield
        finally:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(0, termios.TCSAFLUSH, before)
