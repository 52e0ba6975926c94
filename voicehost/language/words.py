"""Text as a row of plain lower-case words."""

import re
import unicodedata
from functools import lru_cache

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

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
ORDINALS = ("first", "second", "third", "fourth")
_SPELT = (
    {str(n): word for n, word in enumerate(NUMBERS)}
    | {"&": "and"}
    | dict(zip(("1st", "2nd", "3rd", "4th"), ORDINALS, strict=True))
)


@lru_cache(maxsize=1024)
def words(text: str) -> Words:
    """Call `Lexicon.words` where numbers must be spelt out, since this will soon be `unspelt`."""
    return tuple(_SPELT.get(word, word) for word in unspelt(text))


def unspelt(text: str) -> Words:
    """Without case, accents, apostrophes or punctuation. An ampersand is a word."""
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    return tuple(_WORD.findall(_DROPPED.sub("", folded)))
