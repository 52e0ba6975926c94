"""Prompts with a few set replies: yes or no, a category, a deck, a game, a player."""

from collections.abc import Mapping, Sequence

from voicehost.language.grammar import Heard, Matched, Unmatched, Unsure
from voicehost.language.meanings import Word
from voicehost.language.mentions import CLEAR, FAINT, Mention, exact_forms, find, form, strays
from voicehost.language.polling import Sign
from voicehost.language.words import Words, words

Wording = Mapping[str, Sequence[str]]  # each value's phrases, the usual one first


def _wording(**phrases: str) -> Wording:
    return {value: [phrase.strip() for phrase in text.split(",")] for value, text in phrases.items()}


YES_NO = _wording(
    yes="yes, yeah, yep, yup, aye, correct, that's right, right, sure, okay, ok, of course, go ahead, do it, y",
    no="no, nope, now, nah, wrong, not right, not really, never mind, cancel, no way, don't, n",
)
READY = _wording(
    ready="ready, all ready, we're ready, all set, got one, let's go, locked in",
    agreed="yes, yep, yeah, ok, okay, done, got it, go, go ahead",  # as likely to be table talk
)
ALL_HERE = _wording(
    done="that's everyone, that's everybody, that's all, that's it, that's all of us, done, ready, we're ready, "
    "start, let's go, let's play, nobody, nobody else, no one else, no more, just me, just us",
    unclear="no, nope, yes, yeah, yep",
)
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
AGAIN = {
    "same": (
        "play again",
        "again",
        "another",
        "another game",
        "same again",
        "rematch",
        "one more",
        "yes",
        "yeah",
        "go on",
        "why not",
    ),
    "other": ("the other game", "other game", "other one", "switch", "switch games", "different game"),
    "no": ("no", "no thanks", "that's all", "that's enough", "we're done", "good night", "not now"),
}
SAVED = {
    "yes": (*YES_NO["yes"], "carry on", "resume", "continue", "go on"),
    "no": (*YES_NO["no"], "next", "next one"),
    "none": ("new game", "start again", "start over", "none", "none of them"),
}
WAKE = {"wake": ("host, carry on", "carry on", "host, go on", "host, wake up", "hey host")}
NOBODY = ("nobody", "no one", "none of us", "never mind")
CHANCE = (
    "you choose",
    "you pick",
    "anyone",
    "random",
    "it's a tie",
    "don't know",
    "no idea",
    "nobody",
    "dunno",
    "we all did",
    "pass",
)
ME = ("me", "i am", "i did", "that's me", "that was me", "it was me", "myself")

_SIGNS = exact_forms(
    {
        Sign.RETHINK: "no, wait, actually, sorry, i mean",
        Sign.NOT: "not, isn't, wasn't, oh man, no men, no women",
    }
)
_MOST_STRAYS = 3  # around a name, which is less likely than a menu's everyday words to be chatter
_TALK = words(
    "play let's deck cards card category game one oldest eldest saw watched movie film last night yesterday "
    "today starts start goes first did shouted"
)


class Menu:
    free = False

    def __init__(self, wording: Wording, ties: bool = False) -> None:
        """With `ties` it is a menu of players: several may be named, and the Word holds them split by newlines."""
        self._wording, self._ties = wording, ties
        self._forms = [
            form(Word(value), phrase, FAINT if (phrase == value if ties else len(phrase) > 4) else 1)
            for value, phrases in wording.items()
            for phrase in phrases
        ] + _SIGNS

    def phrases(self) -> Sequence[str]:
        return [phrase for phrases in self._wording.values() for phrase in phrases[:2]]

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def lists(self, said: Words) -> bool:
        """Whether these very words are on the menu, where they outrank a command that they also are."""
        return any(each.run == "".join(said) and isinstance(each.value, Word) for each in self._forms)

    def match(self, text: str) -> Heard:
        said = words(text)
        mentions = find(said, self._forms)
        stray = [word for word in strays(said, mentions) if word not in _TALK]
        chosen: list[Mention] = []
        for before, mention in zip([None, *(m.value for m in mentions)], mentions, strict=False):
            if isinstance(mention.value, Word) and before is not Sign.NOT:
                chosen = [mention] if before is Sign.RETHINK else [*chosen, mention]
        values = list(dict.fromkeys(m.value for m in chosen if isinstance(m.value, Word)))
        if not values or len(stray) > (_MOST_STRAYS if self._ties else 1):
            return Unmatched()
        if len(values) > 1 and self._ties and not stray:
            return Matched(Word("\n".join(word.value for word in values)))
        if len(values) > 1:
            return Unsure(values[-1], values[0])
        best = max(chosen, key=lambda mention: mention.score)
        if stray and best.score < CLEAR:
            return Unmatched()
        rival = best.rival if isinstance(best.rival, Word) else None
        return Unsure(best.value, rival) if stray or rival or best.score < CLEAR else Matched(best.value)
