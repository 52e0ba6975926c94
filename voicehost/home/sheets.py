"""Sheets of results, one file for each game."""

import csv
import io
import secrets
import time
from collections.abc import Iterable
from pathlib import Path

from voicehost import paths
from voicehost.decks.cells import guarded


class Sheets:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._paths: dict[int, Path] = {}

    def write(self, game: int, rows: Iterable[Iterable[str]]) -> Path:
        """In place of this game's earlier sheet. Raises OSError."""
        name = f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(2)}.csv"
        path, out = self._paths.setdefault(game, self.folder / name), io.StringIO()
        csv.writer(out).writerows(map(guarded, row) for row in rows)
        paths.write_whole(path, out.getvalue().encode("utf-8-sig"))  # the mark tells Excel the encoding
        return path
