# mypy: disable-error-code="empty-body"
"""Saved games: one file each, held under a lock by the host that is playing it."""

import contextlib
import secrets
import time
from collections.abc import Mapping
from pathlib import Path

import filelock

from voicehost import paths
from voicehost.dialogue.record import Saved
from voicehost.home.schema import TooNew, Unreadable, decode, encode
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
        self._found: dict[Path, Saved] = {}  # what the host has been shown, and may resume
        self.notices: list[Line] = []

    def claim_latest(self, declined_too: bool) -> Saved | None:
        """The newest game that no other host is playing."""
        for path in self._newest_first():
            if not declined_too and _time(path) <= _time(self._folder / "declined"):
                return None
            if not self._hold(path):
                self.notices.append(lines.save_in_use())
            elif game := self._read(path):
                self._found = {path: game}
                return game
            self.release()
        return None

    def unfinished(self) -> list[Saved]:
        """Every game that opens and that no other host is playing, newest first. None is claimed."""
        self._found = {}
        for path in self._newest_first():
            with contextlib.suppress(OSError, Unreadable):
                if self._holds(path) or not _locked(path):
                    self._found[path] = self._load(path)
        return list(self._found.values())

    def take_up(self, game: Saved) -> None:
        """Save to this game's own file from now on; or to a new one, if another host has got to it since."""
        path = next((path for path, found in self._found.items() if found is game), None)
        if not (path and self._holds(path)):
            self.release()
            if path and self._hold(path) and not self._unchanged(path, game):
                self.release()
        self._seed = game.box.seed

    def keep(self, game: Saved) -> None:
        """Raises OSError, and may be tried again."""
        if not self._held or self._seed != game.box.seed:
            self.release()
            self._folder.mkdir(parents=True, exist_ok=True)
            self._hold(self._folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json")
            self._seed = game.box.seed
        assert self._held
        paths.write_whole(self._held[0], encode(game))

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
            (self._folder / "declined").touch()

    def release(self) -> None:
        if self._held:
            path, lock = self._held
            lock.release()
            if not path.exists():
                with contextlib.suppress(OSError):
                    Path(lock.lock_file).unlink()
        self._held = None

    def _newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("*.json"), key=_time, reverse=True)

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
        with path.open("rb") as file:
            return decode(file.read(_LARGEST), self._games)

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


def _time(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
