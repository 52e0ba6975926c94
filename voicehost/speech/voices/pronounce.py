"""Text made ready for a voice: harmless, with its numbers in words, and with names written as they are said."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from voicehost.language.accent import Accent
from voicehost.language.pronunciation import MOST_WORDS, WORD, Pronunciation, fold, harmless, name_key
from voicehost.plain import plain

LONGEST_TEXT = 1000  # characters spoken of one sentence: a minute's worth


def _as_read(text: str, accent: Accent) -> str:
    """What lies between the names, as a person reads it."""
    for written, read in (*accent.readings, *accent.letters):
        text = re.sub(written, read, text)
    return text


class Pronunciations:
    """Whole words match, whatever their case and accents. The longest name wins, then the last entry."""

    def __init__(self, entries: Iterable[tuple[str, Pronunciation]] = ()) -> None:
        self._entries = tuple(entries)
        self._keyed = cache(self._by_name)

    def _by_name(self, accent: Accent) -> dict[tuple[str, ...], Pronunciation]:
        """Names are looked for once the numbers are read, so theirs are read too."""
        spoken = accent.numerals.spoken
        return {name_key(way): entry for name, entry in self._entries for way in (name, spoken(name))}

    def respelt(self, text: str, accent: Accent) -> str:
        """For a voice that reads only letters. Empty if there is nothing to say."""
        return "".join(piece if isinstance(piece, str) else piece.say for piece in self.pieces(text, accent))

    def pieces(self, text: str, accent: Accent) -> Iterator[str | Pronunciation]:
        """Text to be read by the voice's own rules, and between it the names that have IPA."""
        text = harmless(accent.numerals.spoken(plain(text[:LONGEST_TEXT])))[:LONGEST_TEXT]
        if not WORD.search(text):
            return
        read, done = "", 0
        for start, end, entry in self._names(text, accent):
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

    def _names(self, text: str, accent: Accent) -> Iterator[tuple[int, int, Pronunciation]]:
        words = list(WORD.finditer(text))
        folded = tuple(fold(word[0]) for word in words)
        first = 0
        while first < len(words):
            for last in reversed(range(first, min(first + MOST_WORDS, len(words)))):
                start, end = words[first].start(), words[last].end()
                entry = self._keyed(accent).get(folded[first : last + 1])
                if entry and "," not in text[start:end]:  # "Ann, Lee" are two people
                    yield start, end, entry
                    first = last
                    break
            first += 1
