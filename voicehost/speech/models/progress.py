"""How far a model's download has got, on standard error: a bar on a terminal, and else a few plain lines."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass

from tqdm import tqdm

STEP = 25  # per cent between two plain lines


@dataclass(frozen=True)
class Audience:
    redraw: bool = True  # false where a screen reader may be following the terminal
    watch: Callable[[int], None] = lambda done: None  # given the model's bytes so far


class Progress:
    """Shows nothing until `begin`, since a model may be made wholly of files that are already here."""

    def __init__(self, name: str, total: int, audience: Audience) -> None:
        self._name, self._total, self._audience = name, total, audience
        self._bar: tqdm | None = None
        self._shown: int | None = None

    def begin(self, done: int) -> None:
        if self._shown is not None:
            return
        self._shown = self._share(done)
        size = f", {self._total / 1e6:.0f} MB" if self._total else ""
        print(f"Downloading the {self._name} model{size}.", file=sys.stderr, flush=True)
        if self._audience.redraw and sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
            self._bar = tqdm(total=self._total, initial=done, unit="B", unit_scale=True, dynamic_ncols=True)

    def show(self, done: int) -> None:
        self._audience.watch(done)
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif self._shown is not None and (share := self._share(done)) > self._shown:
            self._shown = share
            print(f"  {share}% of {self._total / 1e6:.1f} MB", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def _share(self, done: int) -> int:
        return 100 * done // self._total // STEP * STEP if self._total else 0
