"""How hard a card is, from the words that decks and quiz banks use."""

_WORDS = {
    "kids": "kid child children childrens junior juniors family",
    "easy": "veryeasy simple beginner basic novice low",
    "medium": "med moderate intermediate normal average middle",
    "hard": "veryhard difficult verydifficult tough tricky challenging advanced expert high",
}
_LEVELS = {word: level for level, words in _WORDS.items() for word in (level, *words.split())}
LEVELS = tuple(_WORDS)
KIDS = "kids"


def level_called(word: str) -> str:
    """Empty for any other word, and for a number, whose scale is unknown."""
    return word and _LEVELS.get("".join(filter(str.isalpha, word.casefold())), "")
