"""Text for a terminal: users' own made harmless, and the lists and counts in its messages."""

import re
from collections.abc import Sequence

# Control characters (escape sequences start with one), lone surrogates and bidirectional overrides.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_QUOTED_CHARACTERS = 60


def plain(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return " ".join(_UNSAFE.sub(" ", text).split())


def quoted(text: str) -> str:
    """Users' text, fit for a one-line message."""
    text = plain(text[:1_000])
    return f'"{text[:_QUOTED_CHARACTERS]}..."' if len(text) > _QUOTED_CHARACTERS else f'"{text}"'


def listed(items: Sequence[str], last: str = "and") -> str:
    """As a person would say them: "Ann, Bob and Cy"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
