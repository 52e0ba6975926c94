"""The bytes of a user's file as text."""

import io
import re
from collections.abc import Callable, Iterable

from voicehost.errors import BadInput
from voicehost.plain import listed, quoted

MIXED = "mixed"  # in place of an encoding: each line has its own, as in files that were joined
_DOUBTFUL = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}  # by ftfy's names
_WORD = re.compile(r"[^\x00-/:-@\[-`{-\x9f\xad\s]{1,30}")
_SAMPLE = 1_000_000  # characters
_MOST_WORDS = 8  # the host reads them out
_REMEDY = (
    "save it as UTF-8. For a deck, a board or a quiz, you can instead add --encoding "
    f"with a name such as mac-roman, cp1250 or utf-16-le, or {MIXED} if its lines differ."
)


def decoded(content: bytes, place: str, warn: Callable[[str], None], encoding: str | None = None) -> str:
    """With every line ending as a line feed. What doesn't fit a given `encoding` becomes U+FFFD."""
    if encoding and encoding != MIXED:
        text = content.decode(encoding, "replace")
    else:
        text = _guessed(io.BytesIO(content) if encoding else [content], place, warn)
    return text.replace("\0", "").replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _guessed(stretches: Iterable[bytes], place: str, warn: Callable[[str], None]) -> str:
    from ftfy import guess_bytes  # slow to load, and the built-in files do without it

    refusal = BadInput(f"{place}: this is not text in a known encoding. If it should be, {_REMEDY}")
    texts, doubtful = [], ""
    try:
        for text, guess in map(guess_bytes, stretches):
            if guess in _DOUBTFUL and "\0" in text:
                raise refusal
            if guess in _DOUBTFUL or "\0" in text:
                doubtful = _DOUBTFUL.get(guess) or guess.removesuffix("-variants").upper()
            texts.append(text)
    except UnicodeDecodeError:
        raise refusal from None
    text = "".join(texts)
    if doubtful:
        warn(
            f"{place}: its encoding was taken for {doubtful}. If {_telling_words(text)} looks wrong, {_REMEDY}"
        )
    return text


def _telling_words(text: str) -> str:
    """A word for each foreign letter, to judge the encoding by."""
    first: dict[str, str] = {}
    for word in filter(str.isprintable, dict.fromkeys(_WORD.findall(text, 0, _SAMPLE))):
        first |= {letter: word for letter in word if not letter.isascii() and letter not in first}
    return listed([*map(quoted, dict.fromkeys(first.values()))][:_MOST_WORDS] or ["a word"], "or")
