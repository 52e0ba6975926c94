"""A cell's text: cleaned on the way in, and kept from being a formula or a date on the way out."""

import re
import unicodedata
from collections.abc import Sequence

from voicehost.plain import plain

# Soft hyphens, zero-width marks, and a terminal's colour codes.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\x1b\[[0-9;]*[a-zA-Z]")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# What a spreadsheet would run, or would save again as something else. Plain numbers survive as they are.
_ALTERED = re.compile(
    r"[-=+@＝＋－＠].*|true|false"
    r"|(?!(0|[1-9]\d{0,10})(\.\d{0,6}[1-9])?$)[($£€]?\.?\d[\d.,/: -]*(e[-+]?\d+|[%)]|[ap]m)?"
    rf"|{_MONTH}[ -]\d[\d, ]*|\d\d?[ -]{_MONTH}([ -]\d+)?",
    re.IGNORECASE,
)


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", plain(_INVISIBLE.sub("", text)))


def cleaned(row: Sequence[str]) -> list[str]:
    """The row's cells as a card holds them."""
    joined = "|".join(row)
    # Nearly every row needs only trimming, and seeing that once a row keeps a large deck quick.
    if joined.isprintable() and "  " not in joined and unicodedata.is_normalized("NFC", joined):
        cells = list(map(str.strip, row))
    else:
        cells = list(map(clean, row))
    if "'" in joined:
        return [cell[1:] if cell[:1] == "'" and _needs_guard(cell) else cell for cell in cells]
    return cells


def guarded(text: str) -> str:
    """Behind the apostrophe that means text to a spreadsheet, if it needs one. `cleaned` takes it off."""
    # A spreadsheet saves True as TRUE, which is the same word aloud.
    return f"'{text}" if _needs_guard(text) and text not in ("True", "False") else text


def _needs_guard(text: str) -> bool:
    return _ALTERED.fullmatch(text.lstrip("'")) is not None
