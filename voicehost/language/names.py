"""Players' names: new ones as they are said or spelt, and known ones as they are called."""

import re
from collections.abc import Sequence

from voicehost.language.grammar import Heard, Matched, Unmatched
from voicehost.language.meanings import Names
from voicehost.language.mentions import FILLERS, TIE
from voicehost.language.sounds import likeness
from voicehost.language.words import NUMBERS, words

LONGEST_NAME = 30  # characters
_CALLED = 0.75  # the likeness at which a word in a name's place is taken for that name

_OWN = re.compile(r"\b(i['’]?m|i am|my name['’]?s|my name is|this is|it['’]?s me|call me)\b", re.IGNORECASE)
_FIXING = re.compile(r"\W*(no\b|sorry\b|i said\b|(it['’]?s |that['’]?s )?spel(l|t|led)\b( it| that)?)", re.I)
_LEADING = re.compile(
    r"^((hi|hello|hey|um|uh|er|oh|ok|okay|so|well|yes|and|also|just|host|it['’]?s|it is|there['’]?s|we['’]?re"
    r"|me$|my (husband|wife|partner|friend|son|daughter|brother|sister)(?= \w)"
    r"|we are|we have|we['’]?ve got|the players are|players|spel(l|t|led))\b\W*)+",
    re.IGNORECASE,
)
_TRAILING = re.compile(r"(\W+(here|too|please|as well|(is|are) playing))+\W*$", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;&.!?]|\band\b|\bplus\b", re.IGNORECASE)
_ONE_NAME = re.compile(r"(?:(?:uncle|aunt|auntie|grandma|grandpa|big|little) )?\S+", re.IGNORECASE)
_SPELT = re.compile(r"\b[^\W\d_](?:[ ,.-]+[^\W\d_]\b(?!['’]))+")
# Everyday words that nobody is called: with one of these in it, an utterance is talk and not a name.
_NOT_NAMES = (FILLERS - {"will", "an", "ma", "um"}) | {
    *NUMBERS,
    *words("""
    no not what who why how where when which there here are were did does don't can can't could should shall
    your our their them us some any more very good great nice come get give make see look need wait about
    from up down off over if or now playing play game name names everyone nobody somebody anyone bye sorry
    that'll what's who's where's you're they're we're isn't been being it'd up salt sugar milk drink
    someone everybody ready cheers later back done computer robot versus
    """),
}


def player_called(said: str, players: Sequence[str]) -> str | None:
    """The one player whom these words name."""
    run = "".join(words(said))
    ranked = sorted(((likeness(run, "".join(words(name))), name) for name in players), reverse=True)
    if not ranked or ranked[0][0] < _CALLED:
        return None
    tied = len(ranked) > 1 and ranked[0][0] < 1 and ranked[0][0] - ranked[1][0] < TIE
    return None if tied else ranked[0][1]


def one_name(said: str, text: str) -> str:
    """The name in these plain words, spelt as the text that they came from has it; empty if it is none."""
    parts = said.split()
    if len(parts) > 1 and all(len(part) == 1 for part in parts):
        return _tidy("".join(parts))
    written = {"".join(words(word)): word for word in re.findall(r"[^\W_]+(?:['’][^\W_]+)?", text)}
    return _tidy(" ".join(written.get(part, part) for part in parts))


def _tidy(name: str) -> str:
    said = words(name)
    if not 0 < len(said) <= 2 or len(name) > LONGEST_NAME or len(name) < 2 or said[0] in _NOT_NAMES:
        return ""
    if len(said[-1]) > 1 and said[-1] in _NOT_NAMES:
        return ""
    return name.title() if name.islower() or name.isupper() else name


class NewNames:
    """The reply to "who's playing?": one name or several."""

    free = True

    def phrases(self) -> Sequence[str]:
        return ()

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def match(self, text: str) -> Heard:
        fixing = _FIXING.match(text)
        text, spelt = _SPELT.subn(
            lambda letters: "".join(words(letters[0])), text[fixing.end() if fixing else 0 :]
        )
        introduced = bool(_OWN.search(text))
        pieces = [piece.strip() for piece in _BETWEEN.split(_OWN.sub(",", text))]
        pieces = [_TRAILING.sub("", _LEADING.sub("", piece)).strip(" :-\"'") for piece in pieces]
        pieces = [piece for piece in pieces if piece]
        double = len(pieces) > 1 and all(
            len(piece.split()) == 2 for piece in pieces
        )  # "Mary Jane and Billy Bob"
        if not (introduced or double or "," in text):  # with no commas to go by, each word is a name
            pieces = [name for piece in pieces for name in _ONE_NAME.findall(piece)]
        names = tuple(map(_tidy, pieces))
        if not names or "" in names:
            return Unmatched(near=introduced or any(names[1:]))
        if fixing:
            return Matched(Names(names[-1:], fixing=True))
        return Matched(Names(names, own=len(names) == 1, spelt=bool(spelt)))
