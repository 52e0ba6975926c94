"""Players' names: new ones as they are said or spelt, and known ones as they are called."""

import re
import unicodedata
from collections.abc import Sequence

from voicehost.language.grammar import Heard, Matched, Unmatched
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Names
from voicehost.language.mentions import TIE
from voicehost.language.sounds import likeness

LONGEST_NAME = 30  # characters
_CALLED = 0.75  # the likeness at which a word in a name's place is taken for that name

_SPELT = re.compile(r"\b[^\W\d_](?:[ ,.-]+[^\W\d_]\b(?!['’]))+")


def player_called(lexicon: Lexicon, said: str, players: Sequence[str]) -> str | None:
    """The one player whom these words name."""
    run = lexicon.run(said)
    ranked = sorted(((likeness(lexicon, run, lexicon.run(name)), name) for name in players), reverse=True)
    if not ranked or ranked[0][0] < _CALLED:
        return None
    tied = len(ranked) > 1 and ranked[0][0] < 1 and ranked[0][0] - ranked[1][0] < TIE
    return None if tied else ranked[0][1]


def one_name(lexicon: Lexicon, said: str, text: str) -> str:
    """The name in these plain words, spelt as the text that they came from has it; empty if it is none."""
    parts = said.split()
    if len(parts) > 1 and all(len(part) == 1 for part in parts):
        return _tidy(lexicon, "".join(parts))
    written = {lexicon.run(word): word for word in re.findall(r"[^\W_]+(?:['’][^\W_]+)?", text)}
    return _tidy(lexicon, " ".join(written.get(part, part) for part in parts))


def typed_name(lexicon: Lexicon, text: str) -> str:
    """A name from a box that takes nothing else, so it needs no sifting from talk. Empty if it can't be one."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    fit = all(unicodedata.category(each)[0] in "LMN" or each in " .'’-" for each in name)
    reserved = map(lexicon.words, ("", *lexicon.names.reserved))
    if not fit or len(name) > LONGEST_NAME or lexicon.words(name) in reserved:
        return ""
    return name.title() if name.islower() else name


def several_names(lexicon: Lexicon, said: str, text: str, players: Sequence[str]) -> tuple[str, ...]:
    """Those in a list of plain words, where a new name is one word. None at all if any word is no name."""
    known, parts, names = {lexicon.words(name): name for name in players}, tuple(said.split()), []
    while parts:
        length = next((n for n in range(len(parts), 0, -1) if parts[:n] in known), 1)
        if not re.fullmatch(lexicon.names.between, parts[0]):
            names.append(known.get(parts[:length]) or one_name(lexicon, parts[0], text))
        parts = parts[length:]
    return tuple(dict.fromkeys(names)) if all(names) else ()


def _tidy(lexicon: Lexicon, name: str) -> str:
    said = lexicon.words(name)
    if not 0 < len(said) <= 2 or len(name) > LONGEST_NAME or len(name) < 2 or _is_talk(lexicon, said[0]):
        return ""
    if len(said[-1]) > 1 and _is_talk(lexicon, said[-1]):
        return ""
    return name.title() if name.islower() or name.isupper() else name


def _is_talk(lexicon: Lexicon, word: str) -> bool:
    everyday = word in lexicon.fillers or word in lexicon.names.never or word in lexicon.numbers
    return everyday and word not in lexicon.names.also_fillers


class NewNames:
    """The reply to "who's playing?": one name or several."""

    free = True

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, known = lexicon, lexicon.names
        spelling = rf"({known.before_spelling} )?{known.spelling}\b( {known.after_spelling})?"
        leading = rf"{known.leading}|{known.me}$|{known.relations}(?= \w)|{known.spelling}"
        self._own = re.compile(rf"\b{known.own}\b", re.IGNORECASE)
        self._fixing = re.compile(rf"\W*({known.fixing}\b|{spelling})", re.IGNORECASE)
        self._leading = re.compile(rf"^(({leading})\b\W*)+", re.IGNORECASE)
        self._trailing = re.compile(rf"(\W+{known.trailing})+\W*$", re.IGNORECASE)
        self._between = re.compile(rf"[,;&.!?]|\b{known.between}\b", re.IGNORECASE)
        self._one_name = re.compile(rf"(?:{known.titles} (?!{known.titles}\b))?\S+", re.IGNORECASE)

    def phrases(self) -> Sequence[str]:
        return ()

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def match(self, text: str) -> Heard:
        fixing = self._fixing.match(text)
        text, spelt = _SPELT.subn(
            lambda letters: self._lexicon.run(letters[0]), text[fixing.end() if fixing else 0 :]
        )
        introduced = bool(self._own.search(text))
        pieces = [piece.strip() for piece in self._between.split(self._own.sub(",", text))]
        pieces = [self._trailing.sub("", self._leading.sub("", piece)).strip(" :-\"'") for piece in pieces]
        pieces = [piece for piece in pieces if piece]
        double = len(pieces) > 1 and all(
            len(piece.split()) == 2 for piece in pieces
        )  # "Mary Jane and Billy Bob"
        if not (introduced or double or "," in text):  # with no commas to go by, each word is a name
            pieces = [name for piece in pieces for name in self._one_name.findall(piece)]
        if (
            len(pieces) > 2
            and len(pieces) % 2 == 0
            and "," not in text
            and len({each.lower() for each in pieces[1::2]}) == 1
        ):
            pieces = list(map(" ".join, zip(pieces[::2], pieces[1::2], strict=True)))  # "red team blue team"
        names = tuple(_tidy(self._lexicon, piece) for piece in pieces)
        if not names or "" in names:
            return Unmatched(near=introduced or any(names[1:]))
        if fixing:
            return Matched(Names(names[-1:], fixing=True))
        return Matched(Names(names, own=len(names) == 1, spelt=bool(spelt)))
