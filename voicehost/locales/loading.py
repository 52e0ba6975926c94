"""Reading one language's folders: the host's own, and each game's."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.language.commands import COMMANDS, SHORT
from voicehost.language.lexicon import Lexicon, lexicon_from
from voicehost.language.wording import Wording

LANGUAGES = Path(__file__).parent


@dataclass(frozen=True)
class Locale:
    """Each part is read when it is first wanted."""

    folder: Path
    game_folders: Mapping[str, Path]  # by the game's id

    def read(self, name: str, game: str = "") -> dict[str, Any]:
        return tomllib.loads(((self.game_folders[game] if game else self.folder) / name).read_text("utf-8"))

    @cached_property
    def wording(self) -> Wording:
        books = {book: self.read("lines.toml", book) for book in ("", *self.game_folders)}
        return Wording(books | {"notices": self.read("notices.toml")})

    @cached_property
    def accent(self) -> Accent:
        return msgspec.convert(self.read("speech.toml"), Accent)

    @cached_property
    def lexicon(self) -> Lexicon:
        try:
            return lexicon_from(self.read("words.toml") | {"commands": COMMANDS, "short": SHORT})
        except ValueError as fault:
            raise BadInput(f"{self.folder / 'words.toml'}: {fault}") from None

    @cached_property
    def pages(self) -> Mapping[str, Mapping[str, str]]:
        """The phones' words, in three tables: pages, server and spoken."""
        return self.read("pages.toml")
