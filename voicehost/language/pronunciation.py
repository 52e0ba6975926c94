"""How a name is said, and how it is known in a text."""

import re
import unicodedata
from dataclasses import dataclass

from voicehost.plain import plain

MOST_WORDS = 8  # in one name

# espeak and Piper read [[phonemes]], macOS [[commands]], and SAPI <tags> and \tags\.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_^~`]")
WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Pronunciation:
    say: str  # a respelling, for every voice
    ipa: str = ""  # for Piper, in place of the respelling


def harmless(text: str) -> str:
    """With nothing in it that a speech engine would obey."""
    return plain(_MARKUP.sub(" ", unicodedata.normalize("NFKC", text).replace("’", "'")))


def name_key(name: str) -> tuple[str, ...]:
    """What two spellings of a name must share to be the same."""
    return tuple(fold(word) for word in WORD.findall(harmless(name)))


def fold(word: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", word)).casefold()
