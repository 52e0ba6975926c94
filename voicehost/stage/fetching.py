"""A spoken game's downloads: a voice and a recogniser before the first, and the rest between games."""

import contextlib
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

from voicehost import children
from voicehost.dialogue.settings import Settings
from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.speech.models import store, supply
from voicehost.speech.voices import engines
from voicehost.stage.aloud import speaking

REPORT_EVERY = 30.0  # seconds between two spoken reports of how far it has got


def fetch_first(ears: str | None, settings: Settings, accent: Accent) -> str:
    """Gives the reason why the host can't listen, if it has found one."""
    try:
        for_ears, trouble = supply.missing(supply.for_ears(ears)), ""
    except BadInput as fault:
        for_ears, trouble = [], str(fault)
    for_voice = supply.due(supply.for_voice(settings.voice))
    if for_voice and not engines.available():  # in silence, and then it can tell of the rest
        _fetch_voice(_Wait(for_voice, settings, lambda text: None))
        for_voice = []
    if not for_voice and not for_ears:
        return trouble
    with speaking(settings, accent) as say:
        wait = _Wait([*for_voice, *for_ears], settings, say)
        wait.tell(f"Before we play, I have {wait.megabytes} to download, just this once. Please wait.")
        if for_voice:
            _fetch_voice(wait)
        try:
            for name in for_ears:
                wait.fetch(name)
        except BadInput as fault:
            return f"A download failed. {fault}"
    return trouble


def _fetch_voice(wait: "_Wait") -> None:
    try:
        wait.fetch("piper")
    except BadInput as fault:
        print(fault, file=sys.stderr)
        wait.tell("I couldn't download my usual voice, so I'll do without it for now.")


class Interval:
    """The time from a win to the next game, in which a child process fetches what is still missing."""

    def __init__(self, ears: str | None, accent: Accent) -> None:
        self.open = False
        self._ears, self._accent = ears, accent
        self._child: subprocess.Popen[bytes] | None = None

    def begin(self, settings: Settings) -> None:
        self.open = True
        if not self._child and (names := self._due(settings)):
            with contextlib.suppress(OSError):
                command = ["voicehost", "models", "get", *names]
                self._child = children.start(
                    "voicehost.speech.models.tethered", *command, stdout=subprocess.DEVNULL
                )

    def end(self) -> None:
        """What has been received is kept for the next time."""
        self.open = False
        self.stop()

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            with child:  # closes its input and waits
                child.kill()

    def finish(self, settings: Settings) -> None:
        """In the foreground, if the host is closing after a finished game."""
        self.stop()
        if not self.open or not (names := self._due(settings)):
            return
        with speaking(settings, self._accent) as say:
            wait = _Wait(names, settings, say)
            wait.tell(
                f"I'm downloading up to {wait.megabytes}, to hear you better next time.",
                "Ctrl-C leaves it for later.",
            )
            try:
                for name in names:
                    wait.fetch(name)
            except BadInput as fault:
                print(fault, file=sys.stderr)
                wait.tell("The download failed. I'll try again after another game.")
            else:
                wait.tell("All done.")

    def _due(self, settings: Settings) -> list[str]:
        return supply.due(supply.for_later(self._ears, settings.voice_prints))


class _Wait:
    """Some downloads, of which the table is told aloud."""

    def __init__(self, names: Sequence[str], settings: Settings, say: Callable[[str], None]) -> None:
        self._sizes = {name: store.manifest(name).size for name in names}
        self._total, self._done = max(1, sum(self._sizes.values())), 0
        self._quiet, self._say = settings.quiet, say
        self._reported = time.monotonic()

    @property
    def megabytes(self) -> str:
        count = max(1, round(self._total / 1e6))
        return f"{count} megabyte{'s' * (count != 1)}"

    def tell(self, *sentences: str) -> None:
        print(*sentences, file=sys.stderr, flush=True)
        self._say(" ".join(sentences).replace("Ctrl-C", "Control C"))

    def fetch(self, name: str) -> None:
        try:
            supply.fetch(name, redraw=not self._quiet, watch=self._report)
        finally:
            self._done += self._sizes[name]

    def _report(self, done: int) -> None:
        if time.monotonic() - self._reported >= REPORT_EVERY:
            self._reported = time.monotonic()
            self._say(f"Still downloading: {min(99, 100 * (self._done + done) // self._total)} per cent.")
