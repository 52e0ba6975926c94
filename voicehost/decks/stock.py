"""What the games bring with them: their layouts, and their built-in cards and boards."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from voicehost import paths
from voicehost.decks.boards import survey_board
from voicehost.decks.faults import Findings
from voicehost.decks.files import BUILT_IN_ENCODING
from voicehost.decks.reading import read_decks
from voicehost.errors import BadInput
from voicehost.language.words import Words
from voicehost.plain import listed, quoted
from voicehost.table.cards import Card
from voicehost.table.layout import AnyLayout, Board, Boards


class Stock:
    """All by the games' ids. `boards` has only the games that are played on one."""

    def __init__(
        self,
        layouts: Mapping[str, AnyLayout],
        boards: Mapping[str, Boards],
        folders: Mapping[str, Path],
        words: Callable[[str], Words],
    ) -> None:
        self.layouts, self.boards, self._folders = layouts, boards, folders
        self._words = words
        self.all_layouts = tuple(layouts.values())
        self._cards: dict[str, tuple[Card, ...]] = {}

    def read(
        self,
        files: Iterable[Path],
        warn: Callable[[str], None] = lambda _: None,
        encoding: str | None = None,
        skip: Callable[[str], None] | None = None,
    ) -> tuple[Card, ...]:
        """The cards of users' decks and quizzes, for any of the games."""
        return read_decks(files, self.all_layouts, warn, encoding, skip)

    def speakable(self, name: str) -> str:
        """An added deck's name, as it is kept and as the menu offers it."""
        return " ".join(self._words(name))

    def game_of(self, card: Card) -> str:
        return next(game for game, layout in self.layouts.items() if layout.holds(card))

    def files(self, game: str) -> list[Path]:
        return [self._find(game, name) for name in self.layouts[game].files]

    def cards(self, game: str) -> tuple[Any, ...]:
        """The built-in ones, of the game's own type."""
        if game not in self._cards:
            self._cards[game] = read_decks(self.files(game), [self.layouts[game]], encoding=BUILT_IN_ENCODING)
        return self._cards[game]

    def board(self, name_or_path: str, game: str | None = None, encoding: str | None = None) -> Board:
        """With no name, the game's usual one. For a game that is not played on one, or none, any game's."""
        kinds = {game: self.boards[game]} if game in self.boards and game else self.boards
        built_in = {
            name: self._find(id, f"boards/{name}.toml") for id in kinds for name in kinds[id].built_in
        }
        name = name_or_path or next(iter(kinds.values())).usual
        path = Path(name)
        if name.lower() in built_in:
            path, encoding = built_in[name.lower()], BUILT_IN_ENCODING
        elif name.isalpha() and not os.access(path, os.F_OK):
            choices = listed([*built_in, "a TOML file"], "or")
            raise BadInput(f"There is no board {quoted(name)}. Choose {choices}.")
        findings = Findings()
        board = survey_board(path, list(kinds.values()), findings, encoding)
        findings.refuse_faults()
        return board

    def _find(self, game: str, name: str) -> Path:
        own = self._folders[game] / name
        return own if own.is_file() else paths.bundled("decks") / name
