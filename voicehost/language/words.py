"""Text as a row of plain lower-case words."""

import re
import unicodedata
from functools import lru_cache

Words = tuple[str, ...]

_UNACCENTED = str.maketrans({"ø": "o", "đ": "d", "ł": "l", "æ": "ae", "œ": "oe", "ı": "i", "&": " and "})
_DROPPED = re.compile("[\u0300-\u036f'’‘`]")
_WORD = re.compile(r"[^\W_]+")

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
ORDINALS = ("first", "second", "third", "fourth")
_SPELT = {str(n): word for n, word in enumerate(NUMBERS)} | dict(
    zip(("1st", "2nd", "3rd", "4th"), ORDINALS, strict=True)
)


@lru_cache(maxsize=1024)
def words(text: str) -> Words:
    """Without accents, apostrophes or punctuation, and with small numbers spelt out: "It's 2" is its, two."""
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    return tuple(_SPELT.get(word, word) for word in _WORD.findall(_DROPPED.sub("", folded)))
