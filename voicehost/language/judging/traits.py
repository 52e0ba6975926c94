"""What a card holds true of the answer and of the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from voicehost.language.judging.claims import Claim, claims
from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.roles import Role
from voicehost.language.judging.tokens import Tokeniser
from voicehost.language.words import Words
from voicehost.table.cards import Question


@dataclass(frozen=True)
class Trait:
    side: Role  # whom it is true of; "no coast" for the others is also "coast" for the answer
    words: Words
    core: Words  # the words that tell the sides apart
    keyed: bool  # a key phrase, not a piece of the reason


def other(side: Role) -> Role:
    return Role.OTHERS if side is Role.ODD else Role.ODD


class Facts:
    """One card, read for judging."""

    def __init__(self, idiom: Idiom, card: Question) -> None:
        self.idiom = idiom
        self.tokeniser = Tokeniser(idiom, card)
        self.clue = frozenset(map(idiom.sense, idiom.words(card.clue)))
        reason = self.tokeniser.tokens(idiom.spelt_out(card.reason))
        verbs = [after.role for token, after in pairwise(reason) if token.role is Role.ODD]
        self.plural = verbs[:1] == [Role.ARE]  # so that "they" may well be the answer

        found = [(side, run, True) for side, run in _key_phrases(idiom, card)]
        for claim in claims(idiom, reason):
            several = claim.subject is Role.OTHERS or (claim.subject is Role.THEY and not self.plural)
            side = Role.OTHERS if several != claim.denied else Role.ODD
            found += [(side, run, False) for run in _pieces(idiom, claim)]
        senses: dict[Role, set[str]] = {Role.ODD: set(), Role.OTHERS: set()}
        for side, run, _ in found:
            if not idiom.is_denial(run):
                senses[side].update(map(idiom.sense, run))
        self._known = self.clue.union(*senses.values())
        self.traits = [
            Trait(side, run, core, keyed)
            for side, run, keyed in dict.fromkeys(found)
            if (core := self._core(run, senses[other(side)], keyed))
        ]

    def knows(self, word: str) -> bool:
        return self.idiom.sense(word) in self._known

    def strange(self, word: str) -> bool:
        """Whether a word says something, and something that the card does not."""
        idiom = self.idiom
        return (
            (word,) not in idiom.small_words and idiom.stem(word) not in idiom.light and not self.knows(word)
        )

    def _core(self, run: Words, opposed: set[str], keyed: bool) -> Words:
        idiom = self.idiom
        if idiom.is_denial(run):
            return run
        telling = [
            w
            for w in idiom.meaningful(run)
            if idiom.sense(w) not in opposed and idiom.stem(w) not in idiom.light
        ]
        if core := tuple(word for word in telling if idiom.sense(word) not in self.clue):
            return core
        if not keyed:
            return ()
        counted = tuple(word for word in run if word == idiom.one or idiom.meaningful((word,)))
        return counted if len(counted) > 1 or counted == (idiom.one,) else run


@lru_cache(maxsize=8)
def facts(idiom: Idiom, card: Question) -> Facts:
    return Facts(idiom, card)


def _key_phrases(idiom: Idiom, card: Question) -> Iterator[tuple[Role, Words]]:
    for side, phrases in ((Role.ODD, card.odd), (Role.OTHERS, card.others)):
        for run in filter(None, map(idiom.spelt_out, phrases)):
            yield side, run
            if idiom.is_denial(run) and run[1:]:
                yield other(side), run[1:]
            elif len(run) == 1 and (base := run[0].removesuffix(idiom.less)) != run[0] and len(base) > 2:
                yield other(side), (base,)


def _pieces(idiom: Idiom, claim: Claim) -> list[Words]:
    """The runs of telling words in a claim: "a monkey with a tail" gives two."""
    runs = [
        tuple(word for token in tokens for word in token.words)
        for role, tokens in groupby(claim.tokens, lambda token: token.role)
        if role is Role.CONTENT
    ]
    if len(runs) > 1 and len(runs[0]) == 1 and idiom.participle.fullmatch(runs[0][0]):
        return runs[1:]  # "directed by" and "written by" only lead up to the trait
    return runs
