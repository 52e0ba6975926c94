"""A shout as a row of tokens, each with its part in the sentence."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from voicehost.language.judging.kinds import KIND_OF, sense
from voicehost.language.judging.lexicon import FREELY, LIGHT, SMALL_WORDS, Role, stem
from voicehost.language.judging.slips import slip, sounds
from voicehost.language.words import Words, words
from voicehost.table.cards import Question

NAME_SLIP = 0.13  # the most that a misheard option's name may differ by
_SHORTEST_NAME = 5  # sounds; a shorter name is near too many ordinary words, so it must sound just the same
_COUNTING = {(word, "one") for word in ("only", "just", "got", "have", "has")}

_CONTRACTIONS = [
    (re.compile(short, re.IGNORECASE), full)
    for short, full in (
        (r"[’‘`]", "'"),
        (r"[\s,]+(?:is|was|are|were|does|do|did|has)n'?t (?:it|he|she|they)\W*$", ""),  # a tag denies nothing
        (r"\b(?:can't|won't|ain't)", "do not"),
        (r"n't\b", " not"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'m\b", " am"),
        (r"'(?:ll|d)\b", ""),
        (r"'s\b", " s"),
        (r"\bthat(?= (?:s|is|was)\b)(?<!one that)", "it"),
        (r"\bno[,.!]+ ", ""),
        (r"^\W*(is|was|are|were|does|do|did) not (?=(?:he|she|it|they)\b)", ""),  # nor does "isn't he Norse?"
        (r"\b(?:i do not (?:think|reckon)|it i?s not (?:because|that))\b", "no way"),
        (r"\b(every\w+|anything|all) but\b|\bbar(?= (?:the|him|her|it)\b)", r"\1 except"),
        (r"\b(\w+)-free\b", r"no \1"),
        (r";|(?<=\w{3})[.!?:](?=\s)|\s[-–—]+\s", " but "),
    )
]
_FREE = re.compile(r"\b(?:(\w+) )?free\b( (?:of|from)\b(?! charge))?", re.IGNORECASE)
_ADVERB = re.compile(r".{4,}ly")
_INFLECTED = re.compile(r".{2,}(?:[^su]s|[^e]ed)")  # what a thing is free of comes bare: "nut free"


@dataclass(frozen=True)
class Token:
    words: Words
    role: Role
    named: bool = False  # an option, by its name


def spelt_out(text: str) -> Words:
    """The words of a text, with contractions undone and a joining word for each break between sentences."""
    for short, full in _CONTRACTIONS:
        text = short.sub(full, text)
    return words(_FREE.sub(_freed, text))


def _freed(found: re.Match[str]) -> str:
    """Both "gluten free" and "free of gluten" are "no gluten"; "all free" and "broke free of Spain" stay."""
    before = (found[1] or "").lower()
    if not before or (before,) in SMALL_WORDS or _ADVERB.fullmatch(before):
        return f"{before} without" if found[2] else found[0]
    if stem(before) in LIGHT | FREELY or _INFLECTED.fullmatch(before):
        return found[0]
    return f"{before} without" if found[2] else f"no {before}"


def _stems(run: Iterable[str]) -> Words:
    return tuple(map(stem, run))


def _holds(text: Words, run: Words) -> bool:
    return any(text[start : start + len(run)] == run for start in range(len(text)))


class Tokeniser:
    """Knows one card's names and key phrases, which come before the everyday meaning of their words."""

    def __init__(self, card: Question) -> None:
        phrases = [spelt_out(phrase) for phrase in (*card.odd, *card.others)]
        taken = {stem(word) for run in (*phrases, words(card.clue)) for word in run}
        stated = spelt_out(card.reason)
        whole: dict[Words, Role] = {}
        parts: dict[Words, set[Role]] = {}
        for position, option in enumerate(card.options):
            role = Role.ODD if position == card.answer else Role.OTHERS
            name = spelt_out(option)
            if name and name not in SMALL_WORDS:
                whole[name] = role
            # Beside Top Cat, "the others are cats" speaks of a trait and not of him.
            traits = taken if role is Role.ODD or _holds(stated, name) else taken | set(_stems(stated))
            for word in name:
                if len(word) > 2 and (word,) not in SMALL_WORDS and stem(word) not in traits:
                    parts.setdefault((word,), set()).add(role)
        self._spoken = whole | {
            part: next(iter(roles))
            for part, roles in parts.items()
            if len(roles) == 1 and sense(part[0]) not in KIND_OF
        }
        self._names = {_stems(name): role for name, role in self._spoken.items()}
        self._phrases = {_stems(phrase) for phrase in phrases if phrase}
        self._counts = any(phrase[-1:] == ("one",) for phrase in phrases)  # as in "there is only one"
        self._traits = taken | {stem(word) for word in words(card.reason)}
        self._longest = max(map(len, (*self._names, *self._phrases, *SMALL_WORDS)))

    def tokens(self, said: Words) -> list[Token]:
        found: list[Token] = []
        while said:
            found.append(self._first(said))
            said = said[len(found[-1].words) :]
        return found

    def _first(self, said: Words) -> Token:
        for length in range(min(self._longest, len(said)), 0, -1):
            run = said[:length]
            if role := self._names.get(_stems(run)):
                return Token(run, role, named=True)
            if _stems(run) in self._phrases and not (length == 1 and run in SMALL_WORDS):
                return Token(run, Role.CONTENT)
            if run in _COUNTING and self._counts:
                return Token(run, Role.CONTENT)
            if role := SMALL_WORDS.get(run):
                return Token(run, role)
        return self._misheard_name(said) or Token(said[:1], Role.CONTENT)

    def _misheard_name(self, said: Words) -> Token | None:
        near = [
            (slip(sounds(run), sounds(name)), Token(run, role, named=True))
            for run in (said[:1], said[:2], said[:3])
            if not any(stem(word) in self._traits or (word,) in SMALL_WORDS for word in run)
            for name, role in self._spoken.items()
            if len(sounds(name)) >= _SHORTEST_NAME or (len(sounds(name)) > 2 and sounds(run) == sounds(name))
        ]
        cost, token = min(near, key=lambda pair: pair[0], default=(1.0, None))
        return token if cost <= NAME_SLIP else None
