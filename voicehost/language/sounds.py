"""How alike two words or names are, by spelling and by sound."""

from functools import cache, lru_cache

import jellyfish
from rapidfuzz import fuzz

from voicehost.language.lexicon import Lexicon

CONFUSABLE = 0.86  # two names this alike will be mixed up by ear


@lru_cache(maxsize=4096)
def _key(lexicon: Lexicon, run: str) -> str:
    run = "".join(lexicon.sounds.in_latin.get(letter, letter) for letter in run)
    return jellyfish.metaphone(run) if run.isascii() and run.isalpha() else run


@lru_cache(maxsize=16384)
def likeness(lexicon: Lexicon, one: str, other: str) -> float:
    """From 0 to 1, for runs of letters without spaces, so that "showpan" can meet "chopin"."""
    if one == other:
        return 1.0
    spelling = fuzz.ratio(one, other) / 100
    keys = _key(lexicon, one), _key(lexicon, other)
    sound = fuzz.ratio(*keys) / 100
    # Sound keys drop the vowels, so short ones agree too easily to count for much.
    weight = 0.7 if min(map(len, keys)) >= 3 else 0.4
    return min(0.99, max(spelling, weight * sound + (1 - weight) * spelling))


def sound_alike(lexicon: Lexicon, one: str, other: str) -> bool:
    """Whether a listener could take one name for the other."""
    said = {"".join(_as_said(lexicon, word) for word in lexicon.words(name)) for name in (one, other)}
    return len(said) == 1 or likeness(lexicon, lexicon.run(one), lexicon.run(other)) >= CONFUSABLE


def said_the_same(lexicon: Lexicon, one: str, other: str) -> bool:
    """Whether two options are one to the ear, so that no reply could name just one of them."""
    read = lexicon.reader((one, other))
    said = [read(lexicon.numerals.spoken(option)) for option in (one, other)]
    if not all(said) or lexicon.figures.among(said[0]) != lexicon.figures.among(said[1]):
        return False
    blurred = [[_blurred(lexicon, word) for word in each] for each in said]
    return any("".join(first) == "".join(second) for first, second in (said, blurred))


@lru_cache(maxsize=4096)
def _blurred(lexicon: Lexicon, word: str) -> str:
    if lexicon.figures.is_figure(word):
        return word
    if lexicon.sounds.unblurred.fullmatch(word):
        return word.upper()  # which no other word is blurred into
    word = _as_said(lexicon, word)
    for spelling, sound in lexicon.sounds.blurs:
        word = spelling.sub(sound, word)
    return word


@lru_cache(maxsize=4096)
def _as_said(lexicon: Lexicon, word: str) -> str:
    word = _homophones(lexicon).get(word, word)
    for spelling, sound in lexicon.sounds.spellings:
        word = spelling.sub(sound, word)
    return word


@cache
def _homophones(lexicon: Lexicon) -> dict[str, str]:
    return {
        name: names[0] for names in map(lexicon.words, lexicon.sounds.homophones.split()) for name in names
    }
