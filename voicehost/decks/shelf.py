"""What the user keeps in the home folder: added decks, and nicknames.

An added deck is a clean copy, NAME.csv, and beside it NAME.json, which says what games it is for.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from voicehost import paths
from voicehost.decks.files import named, read_bytes
from voicehost.decks.nicknames import all_nicknames
from voicehost.decks.stock import Stock
from voicehost.decks.writing import write_deck
from voicehost.errors import BadInput
from voicehost.plain import quoted
from voicehost.table.cards import Card

_FORMAT = 1
_LABEL_BYTES = 10_000
_NAME_CHARACTERS = 50  # it is said aloud, and is a file's name


@dataclass(frozen=True)
class AddedDeck:
    path: Path
    games: frozenset[str]


class Shelf:
    def __init__(self, home: Path, stock: Stock) -> None:
        self._home, self._folder, self.stock = home, home / "decks", stock

    def nicknames(
        self, warn: Callable[[str], None] = lambda _: None, refuse: Callable[[str], None] | None = None
    ) -> Mapping[str, tuple[str, ...]]:
        return all_nicknames(self._home, warn, refuse)

    def added_decks(self) -> Mapping[str, AddedDeck]:
        """By speakable name. A damaged entry is left out here; `deck list` names it."""
        return {name: deck for name in self.added_names() if (deck := self._added(name))}

    def added_names(self) -> list[str]:
        """Those of damaged entries too."""
        try:
            stems = {path.stem for path in self._folder.iterdir() if path.suffix in (".csv", ".json")}
        except OSError:
            return []
        return sorted(stem for stem in stems if stem == self.stock.speakable(stem))

    def free_name(self, name: str) -> str:
        """With a number after it, if it is taken."""
        taken, tries = self.added_names(), chain([name], (f"{name} {n}" for n in count(2)))
        return next(each for each in tries if self.stock.speakable(each) not in taken)

    def add_deck(self, name: str, cards: Sequence[Card], replacing: bool = False) -> str:
        """Keep a copy of the cards, and give the name that the menu will use."""
        said = self.stock.speakable(name)
        if not 0 < len(said) <= _NAME_CHARACTERS:
            raise BadInput(
                f"{quoted(name)} won't do as a deck's name. "
                f"Give --name a few words to say aloud, up to {_NAME_CHARACTERS} characters."
            )
        if self._added(said) and not replacing:
            raise BadInput(f'There is already a deck called "{said}". Choose another --name, or add --force.')
        copy, label = self._files(said)
        write_deck(copy, cards, self.stock.all_layouts)
        games = sorted(set(map(self.stock.game_of, cards)))
        try:
            paths.write_whole(label, json.dumps({"format": _FORMAT, "games": games}).encode())
        except OSError as error:
            raise BadInput(
                f"{named(label)}: it can't be written ({error.strerror}). Free some space."
            ) from None
        return said

    def remove_deck(self, name: str) -> str:
        said = self.stock.speakable(name)
        if said not in self.added_names():
            raise BadInput(
                f"No added deck is called {quoted(name)}. `voicehost deck list` shows their names."
            )
        for path in self._files(said):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise BadInput(
                    f"{named(path)}: it can't be removed ({error.strerror}). Delete it by hand."
                ) from None
        return said

    def _files(self, name: str) -> tuple[Path, Path]:
        return self._folder / f"{name}.csv", self._folder / f"{name}.json"

    def _added(self, name: str) -> AddedDeck | None:
        copy, label = self._files(name)
        try:
            entry = json.loads(read_bytes(label, _LABEL_BYTES))
            games = frozenset(entry["games"]) & frozenset(self.stock.layouts)
            return AddedDeck(copy, games) if entry["format"] == _FORMAT and games and copy.is_file() else None
        except (BadInput, OSError, ValueError, LookupError, TypeError, RecursionError):
            return None
