"""Two ways to bring in the third game, neither of which edits a file."""

import contextlib
import shutil
from pathlib import Path

import voicehost.games
from voicehost.cli import wiring

VISITING = Path(__file__).parent / "visiting"
PROJECT = Path(__file__).parents[2]


def dropped_in(folder):
    """A copy of the project with the game's folder put into games/. Run `python -m voicehost` from it."""
    for part in ("voicehost", "decks", "models"):
        shutil.copytree(PROJECT / part, folder / part)
    shutil.copytree(VISITING / "herd", folder / "voicehost/games/herd")
    return folder


@contextlib.contextmanager
def visiting():
    """The same, for this process."""
    voicehost.games.__path__.append(str(VISITING))
    _forget()
    try:
        yield
    finally:
        voicehost.games.__path__.remove(str(VISITING))
        _forget()


def _forget():
    for found in (wiring.locale, wiring.games, wiring.stock):
        found.cache_clear()
