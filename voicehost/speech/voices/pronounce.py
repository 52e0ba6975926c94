"""Text made ready for a voice: harmless, and with names written as they are said."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicehost.language.accent import Accent
from voicehost.plain import plain

MOST_WORDS = 8  # in one name
LONGEST_TEXT = 1000  # characters spoken of one sentence: a minute's worth

# espeak and Piper read [[phonemes]], macOS [[commands]], and SAPI <tags> and \tags\.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_^~`]")
_WORD = re.compile(r"[^\W_]+")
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
    return tuple(_fold(word) for word in _WORD.findall(harmless(name)))


def _fold(word: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", word)).casefold()


def _as_read(text: str, accent: Accent) -> str:
    """What lies between the names, as a person reads it."""
    for written, read in accent.readings:
        text = re.sub(written, read, text)
    return text


class Pronunciations:
    """Whole words match, whatever their case and accents. The longest name wins, then the last entry."""

    def __init__(self, entries: Iterable[tuple[str, Pronunciation]] = ()) -> None:
        self._entries = {name_key(name): entry for name, entry in entries}

    def respelt(self, text: str, accent: Accent) -> str:
        """For a voice that reads only letters. Empty if there is nothing to say."""
        return "".join(piece if isinstance(piece, str) else piece.say for piece in self.pieces(text, accent))

    def pieces(self, text: str, accent: Accent) -> Iterator[str | Pronunciation]:
        """Text to be read by the voice's own rules, and between it the names that have IPA."""
        text = harmless(text[:LONGEST_TEXT])[:LONGEST_TEXT]
        if not _WORD.search(text):
            return
        read, done = "", 0
        for start, end, entry in self._names(text):
            read += text[done:start]
            done = end
            if entry.ipa and not re.match(accent.possessive, text[end:]):
                # The rules look at the word that follows.
                yield _as_read(read + "X", accent).removesuffix("X")
                yield entry
                read = ""
            else:
                read += entry.say
        yield _as_read(read + text[done:], accent)

    def _names(self, text: str) -> Iterator[tuple[int, int, Pronunciation]]:
        words = list(_WORD.finditer(text))
        folded = tuple(_fold(word[0]) for word in words)
        first = 0
        while first < len(words):
            for last in reversed(range(first, min(first + MOST_WORDS, len(words)))):
                start, end = words[first].start(), words[last].end()
                entry = self._entries.get(folded[first : last + 1])
                if entry and "," not in text[start:end]:  # "Ann, Lee" are two people
                    yield start, end, entry
                    first = last
                    break
            first += 1
