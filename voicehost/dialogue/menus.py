"""The games' own menus."""

from collections.abc import Mapping, Sequence

Wording = Mapping[str, Sequence[str]]  # each value's phrases, the usual one first


def _wording(**phrases: str) -> Wording:
    return {value: [phrase.strip() for phrase in text.split(",")] for value, text in phrases.items()}


_NO_PREFERENCE = (
    "any, whichever, whatever, you pick, surprise me, don't mind, don't care, don't know, no idea, "
    "random, pass"
)
CATEGORY = _wording(
    who="who, people",
    what="what, things",
    where="where, places, wear",
    smart="smart ass, smart, smarty pants",
    either=f"you choose, any category, {_NO_PREFERENCE}",
)
DECK = _wording(
    women="women, woman, ladies, girls, female",
    men="men, man, guys, boys, male, gentlemen, gents, blokes, fellas, dudes",
    either=f"either, either deck, either one, any deck, both, you choose, {_NO_PREFERENCE}",
)
GAME = {
    "dumb-ass": (
        "dumb ass",
        "dumbass",
        "donkey derby",
        "trivia",
        "quiz",
        "odd one out",
        "first",
        "first one",
    ),
    "marry-date-dump": (
        "marry date dump",
        "marry",
        "date dump",
        "three names",
        "dating",
        "second",
        "second one",
    ),
    "either": ("either", "you choose", "you pick", "surprise us"),
}
