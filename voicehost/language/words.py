"""Text as a row of plain lower-case words."""

import re
import unicodedata

Words = tuple[str, ...]

_UNACCENTED = str.maketrans(
    {
        "ø": "o",
        "đ": "d",
        "ł": "l",
        "æ": "ae",
        "œ": "oe",
        "ı": "i",
    }
)
_DROPPED = re.compile("[\u0300-\u036f'’‘`]")
_WORD = re.compile(r"[^\W_]+|&")


def words(text: str) -> Words:
    """Without case, accents, apostrophes or punctuation. An ampersand is a word.

    `Lexicon.words` also spells out numbers, so that "2" meets its word.
    """
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    return tuple(_WORD.findall(_DROPPED.sub("", folded)))
