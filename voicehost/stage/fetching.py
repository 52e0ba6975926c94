"""A spoken game's downloads: a voice and a recogniser before the first, and the rest between games."""

import contextlib
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

from voicehost import children
from voicehost.dialogue.settings import Settings
from voicehost.errors import BadInput
from voicehost.locales.loading import Locale
from voicehost.speech.models import store, supply
from voicehost.speech.voices import engines
from voicehost.stage.aloud import speaking
from voicehost.stage.notices import notices
from voicehost.table.lines import Text

REPORT_EVERY = 30.0  # seconds between two spoken reports of how far it has got


def fetch_first(ears: str | None, settings: Settings, locale: Locale) -> Text:
    """Gives the reason why the host can't listen, if it has found one."""
    try:
        for_ears, trouble = supply.missing(supply.for_ears(ears)), ""
    except BadInput as fault:
        for_ears, trouble = [], str(fault)
    for_voice = supply.due(supply.for_voice(settings.voice))
    if for_voice and not engines.available():  # in silence, and then it can tell of the rest
        _fetch_voice(_Wait(for_voice, settings, locale, lambda text: None))
        for_voice = []
    if not for_voice and not for_ears:
        return trouble
    with speaking(settings, locale) as say:
        wait = _Wait([*for_voice, *for_ears], settings, locale, say)
        wait.tell(notices.fetching_first(wait.megabytes))
        if for_voice:
            _fetch_voice(wait)
        try:
            for name in for_ears:
                wait.fetch(name)
        except BadInput as fault:
            return notices.fetching_failed(str(fault))
    return trouble


def _fetch_voice(wait: "_Wait") -> None:
    try:
        wait.fetch("piper")
    except BadInput as fault:
        print(fault, file=sys.stderr)
        wait.tell(notices.fetching_voice_failed())


class Interval:
    """The time from a win to the next game, in which a child process fetches what is still missing."""

    def __init__(self, ears: str | None, locale: Locale) -> None:
        self.open = False
        self._ears, self._locale = ears, locale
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
        with speaking(settings, self._locale) as say:
            wait = _Wait(names, settings, self._locale, say)
            keys = (notices.term("interrupt-written"), notices.term("interrupt-spoken"))
            wait.tell(*(notices.fetching_later(wait.megabytes, each) for each in keys))
            try:
                for name in names:
                    wait.fetch(name)
            except BadInput as fault:
                print(fault, file=sys.stderr)
                wait.tell(notices.fetching_later_failed())
            else:
                wait.tell(notices.fetching_done())

    def _due(self, settings: Settings) -> list[str]:
        return supply.due(supply.for_later(self._ears, settings.voice_prints))


class _Wait:
    """Some downloads, of which the table is told aloud."""

    def __init__(
        self, names: Sequence[str], settings: Settings, locale: Locale, say: Callable[[Text], None]
    ) -> None:
        self._sizes = {name: store.manifest(name).size for name in names}
        self._total, self._done = max(1, sum(self._sizes.values())), 0
        self._quiet, self._wording, self._say = settings.quiet, locale.wording, say
        self._reported = time.monotonic()

    @property
    def megabytes(self) -> int:
        return max(1, round(self._total / 1e6))

    def tell(self, written: Text, spoken: Text = "") -> None:
        print(self._wording.text(written), file=sys.stderr, flush=True)
        self._say(spoken or written)

    def fetch(self, name: str) -> None:
        try:
            supply.fetch(name, redraw=not self._quiet, watch=self._report)
        finally:
            self._done += self._sizes[name]

    def _report(self, done: int) -> None:
        if time.monotonic() - self._reported >= REPORT_EVERY:
            self._reported = time.monotonic()
            self._say(notices.fetching_still(min(99, 100 * (self._done + done) // self._total)))
