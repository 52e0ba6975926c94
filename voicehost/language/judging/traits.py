"""What a card holds true of the answer and of the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from voicehost.language.judging.claims import Claim, claims
from voicehost.language.judging.kinds import sense
from voicehost.language.judging.lexicon import LIGHT, SMALL_WORDS, Role, meaningful, stem
from voicehost.language.judging.tokens import Tokeniser, spelt_out
from voicehost.language.words import Words, words
from voicehost.table.cards import Question


@dataclass(frozen=True)
class Trait:
    side: Role  # whom it is true of; "no coast" for the others is also "coast" for the answer
    words: Words
    core: Words  # the words that tell the sides apart
    keyed: bool  # a key phrase, not a piece of the reason


def other(side: Role) -> Role:
    return Role.OTHERS if side is Role.ODD else Role.ODD


def is_denial(run: Words) -> bool:
    return SMALL_WORDS.get(run[:1]) is Role.NOT


class Facts:
    """One card, read for judging."""

    def __init__(self, card: Question) -> None:
        self.tokeniser = Tokeniser(card)
        self.clue = frozenset(map(sense, words(card.clue)))
        reason = self.tokeniser.tokens(spelt_out(card.reason))
        verbs = [after.role for token, after in pairwise(reason) if token.role is Role.ODD]
        self.plural = verbs[:1] == [Role.ARE]  # so that "they" may well be the answer

        found = [(side, run, True) for side, run in _key_phrases(card)]
        for claim in claims(reason):
            several = claim.subject is Role.OTHERS or (claim.subject is Role.THEY and not self.plural)
            side = Role.OTHERS if several != claim.denied else Role.ODD
            found += [(side, run, False) for run in _pieces(claim)]
        senses: dict[Role, set[str]] = {Role.ODD: set(), Role.OTHERS: set()}
        for side, run, _ in found:
            if not is_denial(run):
                senses[side].update(map(sense, run))
        self._known = self.clue.union(*senses.values())
        self.traits = [
            Trait(side, run, core, keyed)
            for side, run, keyed in dict.fromkeys(found)
            if (core := self._core(run, senses[other(side)], keyed))
        ]

    def knows(self, word: str) -> bool:
        return sense(word) in self._known

    def strange(self, word: str) -> bool:
        """Whether a word says something, and something that the card does not."""
        return (word,) not in SMALL_WORDS and stem(word) not in LIGHT and not self.knows(word)

    def _core(self, run: Words, opposed: set[str], keyed: bool) -> Words:
        if is_denial(run):
            return run
        telling = [w for w in meaningful(run) if sense(w) not in opposed and stem(w) not in LIGHT]
        if core := tuple(word for word in telling if sense(word) not in self.clue):
            return core
        if not keyed:
            return ()
        counted = tuple(word for word in run if word == "one" or meaningful((word,)))
        return counted if len(counted) > 1 or counted == ("one",) else run


@lru_cache(maxsize=8)
def facts(card: Question) -> Facts:
    return Facts(card)


def _key_phrases(card: Question) -> Iterator[tuple[Role, Words]]:
    for side, phrases in ((Role.ODD, card.odd), (Role.OTHERS, card.others)):
        for run in filter(None, map(spelt_out, phrases)):
            yield side, run
            if is_denial(run) and run[1:]:
                yield other(side), run[1:]
            elif len(run) == 1 and run[0].endswith("less") and len(run[0]) > 6:
                yield other(side), (run[0].removesuffix("less"),)


def _pieces(claim: Claim) -> list[Words]:
    """The runs of telling words in a claim: "a monkey with a tail" gives two."""
    runs = [
        tuple(word for token in tokens for word in token.words)
        for role, tokens in groupby(claim.tokens, lambda token: token.role)
        if role is Role.CONTENT
    ]
    if len(runs) > 1 and len(runs[0]) == 1 and runs[0][0].endswith(("ed", "ten")):
        return runs[1:]  # "directed by" and "written by" only lead up to the trait
    return runs
