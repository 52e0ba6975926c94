"""How alike two words or names are, by spelling and by sound."""

import re
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz

from voicehost.language.words import words

CONFUSABLE = 0.86  # two names this alike will be mixed up by ear

# Spellings of one sound. Unlike a sound key they keep the vowels, since Tim is not Tom.
_SAME_SOUND = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ph", "f"),
        (r"ck|ch(?=[rl])|c(?=[aoulr])|(?<=[aeiour])c$", "k"),
        (r"^gn|^kn", "n"),
        (r"(?<=[aeiouy])([^aeiouy])\1e?$", r"\1"),
        (r"(?<=[aeiouy])([^aeiouy])\1", r"\1"),
        (r"(?<=[aeiouy])([^aeiouy]+)(?:ie|ey|ee|eigh|y)$", r"\1i"),
        (r"(?<=[^aeiou])y(?=[^aeiou])", "i"),
        (r"(?<=a)h$", ""),
    )
]
# First names that are said alike though no rule of spelling shows it.
_HOMOPHONES = """aaron/erin/aron/arron alan/allen/alun amy/aimee brian/bryan caitlin/katelyn/kaitlyn
    carl/karl carrie/kerry cheryl/sheryl ciara/keira/kiera/kira ciaran/kieran/kieron claire/clare/clair
    cy/si/sy fay/faye graham/graeme hayley/hailey/haley hugh/huw/hew ian/iain isla/ila jane/jayne jean/gene
    jeff/geoff jeffrey/geoffrey/jeffery jerry/gerry jill/gill jillian/gillian jo/joe kai/ky/kye kate/cait
    kay/kaye leah/lia lee/leigh/li lou/lew/lu louis/lewis/luis luke/luc may/mae maya/maia mia/miya
    michaela/mikayla/makayla neil/neal/niall/neale niamh/neve/neave owen/eoin/eoghan ray/rae
    reece/rhys/reese seamus/shamus sean/shawn/shaun shauna/shawna/seana sian/shan siobhan/shivaun/chevonne
    stuart/stewart sue/su/soo tom/thom zach/zack/zak zoe/zoey/zoie"""
_SAID_AS = {name: names[0] for names in map(words, _HOMOPHONES.split()) for name in names}


@lru_cache(maxsize=4096)
def _key(run: str) -> str:
    return jellyfish.metaphone(run) if run.isascii() and run.isalpha() else run


@lru_cache(maxsize=16384)
def likeness(one: str, other: str) -> float:
    """From 0 to 1, for runs of letters without spaces, so that "showpan" can meet "chopin"."""
    if one == other:
        return 1.0
    spelling = fuzz.ratio(one, other) / 100
    keys = _key(one), _key(other)
    sound = fuzz.ratio(*keys) / 100
    # Sound keys drop the vowels, so short ones agree too easily to count for much.
    weight = 0.7 if min(map(len, keys)) >= 3 else 0.4
    return min(0.99, max(spelling, weight * sound + (1 - weight) * spelling))


def sound_alike(one: str, other: str) -> bool:
    """Whether a listener could take one name or option for the other."""
    if "".join(map(_as_said, words(one))) == "".join(map(_as_said, words(other))):
        return True
    return likeness("".join(words(one)), "".join(words(other))) >= CONFUSABLE


@lru_cache(maxsize=4096)
def _as_said(word: str) -> str:
    word = _SAID_AS.get(word, word)
    for spelling, sound in _SAME_SOUND:
        word = spelling.sub(sound, word)
    return word
