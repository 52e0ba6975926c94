"""A made-up language: English in Armenian letters. Any Latin letter that reaches a player came from the code."""

import json
import re
import tomllib
import unicodedata
from string import ascii_lowercase, ascii_uppercase

import yaml

from voicehost.cli.wiring import locale
from voicehost.locales.loading import Locale

# In the same order, so that a pattern's ranges hold.
_LOWER = "".join(chr(ord("ա") + n) for n in range(26))
_LATIN, _MADE_UP = ascii_lowercase + ascii_uppercase, _LOWER + _LOWER.upper()
_CODES = {"code", "espeak", "lang"}  # keys whose values name the language to other programs
# A field or a slot, with how to put it; a pattern's escape or flag; or a letter.
_PART = re.compile(r"\{(\w+):([^{}]*)\}|(\{\w+\}|\\.|\(\?[a-z]+[):])|[A-Za-z]")


def cipher(text):
    return _turned(text, _LATIN, _MADE_UP)


def decipher(text):
    return _turned(text, _MADE_UP, _LATIN)


def _turned(text, old, new):
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(str.maketrans(old, new)))


def made_up(folder, english=None):
    """Writes every file of the locale, and of its games, within the folder."""
    english = english or locale()
    games = {game: folder / game for game in english.game_folders}
    for source, target in zip(
        (english.folder, *english.game_folders.values()), (folder / "host", *games.values()), strict=True
    ):
        target.mkdir(parents=True)
        for file in source.glob("*.yaml"):
            ciphered = _ciphered(yaml.safe_load(file.read_text("utf-8")))
            (target / file.name).write_text(yaml.dump(ciphered, allow_unicode=True, sort_keys=False), "utf-8")
        for file in source.glob("*.toml"):
            ciphered = _ciphered(tomllib.loads(file.read_text("utf-8")))
            if (source, file.name) == (english.folder, "words.toml"):
                ciphered["sounds"]["in-latin"] = dict(zip(_LOWER, ascii_lowercase, strict=True))
            (target / file.name).write_text("\n".join(_pairs(ciphered)), "utf-8")
    return Locale(folder / "host", games)


def _ciphered(data):
    match data:
        case dict():
            return {key: value if key in _CODES else _ciphered(value) for key, value in data.items()}
        case list():
            return [_ciphered(each) for each in data]
        case str():
            return _PART.sub(_part, data)
    return data


def _part(part):
    field, steps, kept = part.groups()
    if field:
        return f"{{{field}:{'>'.join(map(_step, steps.split('>')))}}}"
    return kept or cipher(part[0])


def _step(step):
    """Only "join=, or " and "point/points" hold words."""
    name, joins, between = step.partition("=")
    return cipher(step) if "/" in name else name + joins + cipher(between)


def _pairs(table):
    return (f"{_toml(key)} = {_toml(value)}" for key, value in table.items())


def _toml(data):
    match data:
        case dict():
            return f"{{{', '.join(_pairs(data))}}}"
        case list():
            return f"[{', '.join(map(_toml, data))}]"
    return json.dumps(data, ensure_ascii=False)
