"""The games that are here, found by listing their folders, and the language that the host speaks."""

from functools import cache
from importlib import import_module
from pathlib import Path

import voicehost.games
from voicehost.decks.stock import Stock
from voicehost.locales.loading import LANGUAGES, Locale
from voicehost.table.game import AnyGame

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


def games_in(language: Locale) -> dict[str, AnyGame]:
    modules = {
        id: import_module(f"voicehost.games.{folder.name}.game") for id, folder in game_folders().items()
    }
    return {id: module.Game(language.read("words.toml", id)) for id, module in modules.items()}


@cache
def games() -> dict[str, AnyGame]:
    return games_in(locale())


@cache
def stock() -> Stock:
    boards = {id: game.boards for id, game in games().items() if game.boards}
    layouts = {id: game.layout for id, game in games().items()}
    return Stock(layouts, boards, game_folders(), locale().lexicon.words)
