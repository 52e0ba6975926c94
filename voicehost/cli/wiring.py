"""The games that are here, found by listing their folders, and the language that the host speaks."""

from functools import cache
from importlib import import_module
from pathlib import Path

import voicehost.games
from voicehost.decks.stock import Stock
from voicehost.locales.loading import LANGUAGES, Locale
from voicehost.table.layout import AnyLayout, Boards

LANGUAGE = "en"


def game_folders() -> dict[str, Path]:
    """By id, which is the folder's name with hyphens."""
    found = (
        file.parent for root in voicehost.games.__path__ for file in sorted(Path(root).glob("*/__init__.py"))
    )
    return {folder.name.replace("_", "-"): folder for folder in found}


@cache
def locale() -> Locale:
    return Locale(LANGUAGES / LANGUAGE, {id: folder / LANGUAGE for id, folder in game_folders().items()})


def layouts() -> dict[str, AnyLayout]:
    return {
        id: import_module(f"voicehost.games.{folder.name}.card").LAYOUT
        for id, folder in game_folders().items()
    }


def boards() -> dict[str, Boards]:
    return {
        id: import_module(f"voicehost.games.{folder.name}.board").BOARDS
        for id, folder in game_folders().items()
        if (folder / "board.py").exists()
    }


@cache
def stock() -> Stock:
    return Stock(layouts(), boards(), game_folders())
