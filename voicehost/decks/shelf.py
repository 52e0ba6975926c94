"""The decks that are always at hand: the built-in ones, and those that the user has added.

An added deck is a clean copy, NAME.csv, and beside it NAME.json, which says what games it is for.
"""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voicehost import paths
from voicehost.decks.faults import Findings, quoted
from voicehost.decks.files import named, read_bytes
from voicehost.decks.nicknames import NICKNAMES_FILE, read_nicknames
from voicehost.decks.reading import read_decks
from voicehost.decks.writing import write_deck
from voicehost.errors import BadInput
from voicehost.language.words import words
from voicehost.table.cards import CATEGORIES, NAME_DECKS, Card, Question, Trio

GAMES = {Question: "dumb-ass", Trio: "marry-date-dump"}

_FORMAT = 1
_LABEL_BYTES = 10_000
_NAME_CHARACTERS = 50  # it is said aloud, and is a file's name


@dataclass(frozen=True)
class AddedDeck:
    path: Path
    games: frozenset[str]


def built_in_files(names: Sequence[str] = CATEGORIES + NAME_DECKS) -> list[Path]:
    return [paths.bundled("decks") / f"{name}.csv" for name in names]


@cache
def built_in_questions() -> tuple[Question, ...]:
    return tuple(card for card in read_decks(built_in_files(CATEGORIES)) if isinstance(card, Question))


@cache
def built_in_trios() -> tuple[Trio, ...]:
    return tuple(card for card in read_decks(built_in_files(NAME_DECKS)) if isinstance(card, Trio))


def nicknames() -> Mapping[str, tuple[str, ...]]:
    """What else each name is called: the built-in nicknames, then the user's own."""
    own = paths.home() / NICKNAMES_FILE
    found: dict[str, dict[str, None]] = {}
    findings = Findings()
    for path in [paths.bundled("decks") / NICKNAMES_FILE, *([own] if os.access(own, os.F_OK) else [])]:
        for name, also in read_nicknames(path, findings):
            found.setdefault(name, {}).update(dict.fromkeys(also))
    findings.refuse_faults()
    return {name: tuple(also) for name, also in found.items()}


def added_decks() -> Mapping[str, AddedDeck]:
    """By speakable name. A damaged entry is left out here; `deck list` names it."""
    return {name: deck for name in added_names() if (deck := _added(name))}


def added_names() -> list[str]:
    """Those of damaged entries too."""
    try:
        stems = {path.stem for path in _folder().iterdir() if path.suffix in (".csv", ".json")}
    except OSError:
        return []
    return sorted(stem for stem in stems if stem == speakable(stem))


def speakable(name: str) -> str:
    return " ".join(words(name))


def add_deck(name: str, cards: Sequence[Card], replacing: bool = False) -> str:
    """Keep a copy of the cards, and give the name that the menu will use."""
    said = speakable(name)
    if not 0 < len(said) <= _NAME_CHARACTERS:
        raise BadInput(
            f"{quoted(name)} won't do as a deck's name. "
            f"Give --name a few words to say aloud, up to {_NAME_CHARACTERS} characters."
        )
    if _added(said) and not replacing:
        raise BadInput(f'There is already a deck called "{said}". Choose another --name, or add --force.')
    copy, label = _files(said)
    write_deck(copy, cards)
    games = sorted({GAMES[type(card)] for card in cards})
    try:
        paths.write_whole(label, json.dumps({"format": _FORMAT, "games": games}).encode())
    except OSError as error:
        raise BadInput(f"{named(label)}: it can't be written ({error.strerror}). Free some space.") from None
    return said


def remove_deck(name: str) -> str:
    said = speakable(name)
    if said not in added_names():
        raise BadInput(f"No added deck is called {quoted(name)}. `voicehost deck list` shows their names.")
    for path in _files(said):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(
                f"{named(path)}: it can't be removed ({error.strerror}). Delete it by hand."
            ) from None
    return said


def _folder() -> Path:
    return paths.home() / "decks"


def _files(name: str) -> tuple[Path, Path]:
    return _folder() / f"{name}.csv", _folder() / f"{name}.json"


def _added(name: str) -> AddedDeck | None:
    copy, label = _files(name)
    try:
        entry = json.loads(read_bytes(label, _LABEL_BYTES))
        games = frozenset(entry["games"]) & frozenset(GAMES.values())
        return AddedDeck(copy, games) if entry["format"] == _FORMAT and games and copy.is_file() else None
    except (BadInput, OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
