"""Text made ready for a voice: harmless, and with names written as they are said."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicehost.plain import plain

MOST_WORDS = 8  # in one name
LONGEST_TEXT = 1000  # characters spoken of one sentence: a minute's worth

# espeak and Piper read [[phonemes]], macOS [[commands]], and SAPI <tags> and \tags\.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_^~`]")
_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_POSSESSIVE = re.compile(r"'s\b")
# A voice takes these full stops for the ends of sentences.
_TITLE = re.compile(r"\b(Mr|Mrs|Ms|Dr|St|Mt)\.(?= \w)")
_INITIAL = re.compile(r"(?<![\w'.])([E-Z])\.(?= [A-Z])")  # A to D are far more often answers
_DASH = re.compile(" [-–—] |—")
_YEAR = re.compile(r"(?<![\d$£€.,])\b(1[1-9])([1-9]\d|0[1-9])(s?)\b(?![.,]\d)")
_DECADES = (
    "tens",
    "twenties",
    "thirties",
    "forties",
    "fifties",
    "sixties",
    "seventies",
    "eighties",
    "nineties",
)
_AY = "eh"  # the one spelling that espeak always says as the letter
# A capital A is the letter, not the article, where no noun can follow or where it labels something.
_LETTER_A = re.compile(
    r"(?<![\w'.-])A(?=[\"')]*(?:$|[,:;!?]|\.(?!\w)"
    r"| (?:[B-D]|and|or|is|was|to|for|it|then|too|as|again|from|with|but|has|means)\b(?!-)))"
    r"|(?:(?<=[Oo]ption )|(?<=[Ll]etter )|(?<=[Vv]itamin ))A(?![\w'-])"
)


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


def _year(year: re.Match[str]) -> str:
    """As "nineteen sixty-nine", where espeak would say "nineteen hundred and sixty-nine"."""
    century, rest, plural = year.groups()
    if plural and rest[1] == "0":
        return f"{century} {_DECADES[int(rest[0]) - 1]}"
    return f"{century} {'oh ' + rest[1] if rest[0] == '0' else rest}{plural}"


def _as_read(text: str) -> str:
    """What lies between the names, as a person reads it."""
    text = _INITIAL.sub(r"\1", _TITLE.sub(r"\1", text))
    text = _YEAR.sub(_year, _DASH.sub(", ", text))
    return _LETTER_A.sub(_AY, text)


class Pronunciations:
    """Whole words match, whatever their case and accents. The longest name wins, then the last entry."""

    def __init__(self, entries: Iterable[tuple[str, Pronunciation]] = ()) -> None:
        self._entries = {name_key(name): entry for name, entry in entries}

    def respelt(self, text: str) -> str:
        """For a voice that reads only letters. Empty if there is nothing to say."""
        return "".join(piece if isinstance(piece, str) else piece.say for piece in self.pieces(text))

    def pieces(self, text: str) -> Iterator[str | Pronunciation]:
        """Text to be read by the voice's own rules, and between it the names that have IPA."""
        text = harmless(text[:LONGEST_TEXT])[:LONGEST_TEXT]
        if not _WORD.search(text):
            return
        read, done = "", 0
        for start, end, entry in self._names(text):
            read += text[done:start]
            done = end
            if entry.ipa and not _POSSESSIVE.match(text, end):
                yield _as_read(read + "X").removesuffix("X")  # the rules look at the word that follows
                yield entry
                read = ""
            else:
                read += entry.say
        yield _as_read(read + text[done:])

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
