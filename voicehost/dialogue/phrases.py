"""Choosing a wording for a phrase. The words themselves are in `script`."""

from voicehost.dialogue.script import asides, dumb_ass, lobby, marry_date_dump, turns
from voicehost.table import chance

SCRIPT = lobby.PHRASES | turns.PHRASES | dumb_ass.PHRASES | marry_date_dump.PHRASES | asides.PHRASES
EXPLAINED = [key.removesuffix(".first") for key in SCRIPT if key.endswith(".first")]
TITLES = {
    "race_game": "Dumb Ass",
    "name_game": "Marry, Date, Dump",
    "dumb": "Dumb Ass",
    "rest": "Rest your Ass",
    "smart": "Smart Ass",
}
FAMILY_TITLES = {
    "race_game": "Donkey Derby",
    "name_game": "Three Names",
    "dumb": "Silly Donkey",
    "rest": "Take a Nap",
    "smart": "Smarty Pants",
}


def titles(family: bool) -> dict[str, object]:
    return dict(FAMILY_TITLES if family else TITLES)


def wording(key: str, times: int, brief: bool, seed: int) -> str:
    """The template for a phrase that has been said `times` before in this game."""
    if brief and f"{key}.brief" in SCRIPT:
        return SCRIPT[f"{key}.brief"]
    if not times and f"{key}.first" in SCRIPT:
        return SCRIPT[f"{key}.first"]
    variants = chance.shuffled(SCRIPT[key].split("|"), seed, key)
    jokes = chance.shuffled(filter(None, SCRIPT.get(f"{key}.jokes", "").split("|")), seed, key, "jokes")
    # A joke every other time, until they run out.
    joke = jokes[times // 2] if times % 2 and times // 2 < len(jokes) and not brief else ""
    return f"{variants[times % len(variants)]} {joke}".strip()


def sentence(text: str) -> str:
    """Users' text with a full stop, unless it has an ending of its own."""
    return text if not text or text.rstrip("\"'”’)").endswith((".", "?", "!", "…", ":")) else f"{text}."
