"""The games that are here, found by listing their folders, and the language that the host speaks."""

from functools import cache
from pathlib import Path

import voicehost.games
from voicehost.locales.loading import LANGUAGES, Locale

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
