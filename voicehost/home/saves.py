# mypy: disable-error-code="empty-body"
"""Saved games: one file each, held under a lock by the host that is playing it."""

import contextlib
import secrets
import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import filelock

from voicehost import paths
from voicehost.dialogue.record import Saved, Unopened
from voicehost.home.schema import HEAD, TooNew, Unreadable, decode, encode, may_open, stamp_in
from voicehost.table.game import AnyGame
from voicehost.table.lines import Line, Script

_LARGEST = 50_000_000  # bytes; a real save has a hundredth of that


class _Lines(Script):
    def save_in_use(self) -> Line: ...
    def save_too_new(self, file: str) -> Line: ...
    def save_damaged(self, path: str) -> Line: ...
    def save_unreadable(self, path: str, cause: str) -> Line: ...


lines = _Lines("notices")


class Saves:
    def __init__(self, folder: Path, games: Mapping[str, AnyGame]) -> None:
        self._folder, self._games = folder, games
        self._held: tuple[Path, filelock.BaseFileLock] | None = None
        self._seed: int | None = None  # of the game in the file held: another seed is another game
        self._found: dict[Path, Saved] = {}  # what the host was last shown, and may resume
        self._stamp = 0  # the highest in the folder when this game was taken up, or written since
        self.notices: list[Line] = []

    def claim_latest(self, declined_too: bool) -> Saved | None:
        """The newest game that no other host is playing."""
        for path in self._newest_first():
            if not declined_too and _stamp(path) <= _stamp(self._folder / "declined"):
                return None
            if not self._hold(path):
                self.notices.append(lines.save_in_use())
            elif game := self._read(path):
                self._found = {path: game}
                return game
            self.release()
        return None

    def unfinished(self) -> list[Unopened]:
        """What opens each game, unless another host is playing it, newest first. None is claimed."""
        found: list[Unopened] = []
        for path in self._newest_first():
            with contextlib.suppress(OSError):
                if may_open(_content(path, HEAD)):
                    found.append(partial(self._show, path))
        return found

    def take_up(self, game: Saved) -> None:
        """Save to this game's own file from now on; or to a new one, if another host has got to it since."""
        path = next((path for path, found in self._found.items() if found is game), None)
        if not (path and self._holds(path)):
            self.release()
            if path and self._hold(path) and not self._unchanged(path, game):
                self.release()
        self._seed, self._stamp = game.box.seed, self._highest_stamp()

    def keep(self, game: Saved) -> None:
        """Raises OSError, and may be tried again."""
        if not self._held or self._seed != game.box.seed:
            self.release()
            self._folder.mkdir(parents=True, exist_ok=True)
            self._hold(self._folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json")
            self._seed, self._stamp = game.box.seed, self._highest_stamp()
        assert self._held
        self._stamp = max(time.time_ns(), self._stamp + 1)  # a clock that was put back must not bury the game
        paths.write_whole(self._held[0], encode(game, self._stamp))

    def drop(self) -> None:
        """The game is over, and the table has been told."""
        if self._held:
            with contextlib.suppress(OSError):
                self._held[0].unlink()
        self.release()

    def decline(self) -> None:
        """The games saved so far are kept for `resume`, but not offered again."""
        self.release()
        with contextlib.suppress(OSError):
            paths.write_whole(self._folder / "declined", b'{"stamp":%d}' % self._highest_stamp())

    def release(self) -> None:
        if self._held:
            path, lock = self._held
            lock.release()
            if not path.exists():
                with contextlib.suppress(OSError):
                    Path(lock.lock_file).unlink()
        self._held = None

    def _newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("*.json"), key=_stamp, reverse=True)

    def _highest_stamp(self) -> int:
        return max(map(_stamp, [self._folder / "declined", *self._folder.glob("*.json")]))

    def _show(self, path: Path) -> Saved | None:
        if not self._holds(path) and _locked(path):
            return None
        try:
            self._found = {path: self._load(path)}
        except (OSError, Unreadable):
            return None
        return self._found[path]

    def _holds(self, path: Path) -> bool:
        return self._held is not None and self._held[0] == path

    def _hold(self, path: Path) -> bool:
        lock = filelock.FileLock(path.with_suffix(".lock"), timeout=0)
        try:
            lock.acquire()
        except filelock.Timeout:
            return False
        except OSError:
            pass  # a read-only disk: the game can still be read, and no other host can write it either
        self._held = path, lock
        return True

    def _read(self, path: Path) -> Saved | None:
        try:
            return self._load(path)
        except TooNew:
            self.notices.append(lines.save_too_new(path.name))
        except Unreadable:
            with contextlib.suppress(OSError):
                path = paths.set_aside(path)
            self.notices.append(lines.save_damaged(str(path)))
        except OSError as error:
            self.notices.append(lines.save_unreadable(str(path), str(error.strerror)))
        return None

    def _load(self, path: Path) -> Saved:
        return decode(_content(path, _LARGEST), self._games)

    def _unchanged(self, path: Path, game: Saved) -> bool:
        try:
            return self._load(path) == game
        except (OSError, Unreadable):
            return False


def _locked(path: Path) -> bool:
    try:
        with filelock.FileLock(path.with_suffix(".lock"), timeout=0):
            return False
    except OSError as error:
        return isinstance(error, filelock.Timeout)


def _content(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(min(most, path.stat().st_size))


def _stamp(path: Path) -> int:
    """A file's date counts only where it has no stamp, since copying and syncing change dates."""
    try:
        return stamp_in(_content(path, HEAD)) or path.stat().st_mtime_ns
    except OSError:
        return 0
