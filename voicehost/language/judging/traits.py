"""What a card holds true of the answer and of the others, and what of neither."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, pairwise

from voicehost.language.judging.claims import Claim, claims
from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.roles import Role
from voicehost.language.judging.tokens import Tokeniser
from voicehost.language.words import Words
from voicehost.table.cards import Question


class Source(Enum):
    REASON = auto()  # a piece of it, which may not be telling
    KEY = auto()
    FURTHER = auto()  # slang, another true reason or a near miss


@dataclass(frozen=True)
class Trait:
    side: Role | None  # whom it is true of; a near miss has nobody
    words: Words
    core: Words  # the words that tell the sides apart
    source: Source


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

        found = [(side, run, Source.KEY) for side, run in _phrases(idiom, card.odd, card.others)]
        self.wordings: list[tuple[Role, Words]] = []  # what the reason says of each side
        for claim in claims(idiom, reason):
            several = claim.subject is Role.OTHERS or (claim.subject is Role.THEY and not self.plural)
            side = Role.OTHERS if several != claim.denied else Role.ODD
            self.wordings.append((side, idiom.meaningful(claim.words)))
            found += [(side, run, Source.REASON) for run in _pieces(idiom, claim)]
        senses: dict[Role, set[str]] = {Role.ODD: set(), Role.OTHERS: set()}
        for side, run, _ in found:
            if not idiom.is_denial(run):
                senses[side].update(map(idiom.sense, run))
        self._own = self.clue.union(*senses.values())
        self.traits = [
            Trait(side, run, core, source)
            for side, run, source in dict.fromkeys(found)
            if (core := self._core(run, senses[other(side)], source))
        ]

        further = list(_phrases(idiom, card.slang_odd + card.also_odd, card.slang_others + card.also_others))
        self._known = self._own | {idiom.sense(word) for _, run in further for word in run}
        self.misses = [run for run in map(idiom.spelt_out, card.near_misses) if run]
        misses = [(None, run) for run in self.misses]
        self.thorough = bool(card.slang_odd or card.slang_others)  # it lists its loose words
        self.traits += [Trait(side, run, self._whole(run), Source.FURTHER) for side, run in further + misses]

    def knows(self, word: str) -> bool:
        """Whether it is in the clue, or in anything that the card holds true."""
        return self.idiom.sense(word) in self._known

    def strange(self, word: str) -> bool:
        """Whether a word says something, and something that the card does not."""
        return self.idiom.telling(word) and not self.knows(word)

    def fresh(self, word: str) -> bool:
        """Whether a word says something that the clue, the reason and its key phrases do not."""
        return self.idiom.telling(word) and self.idiom.sense(word) not in self._own

    def _core(self, run: Words, opposed: set[str], source: Source) -> Words:
        idiom = self.idiom
        if idiom.is_denial(run):
            return run
        telling = [w for w in run if idiom.telling(w) and idiom.sense(w) not in opposed]
        if core := tuple(word for word in telling if idiom.sense(word) not in self.clue):
            return core
        if source is Source.REASON:
            return ()
        counted = tuple(word for word in run if word == idiom.one or idiom.meaningful((word,)))
        return counted if len(counted) > 1 or counted == (idiom.one,) else run

    def _whole(self, run: Words) -> Words:
        """Among so many phrases few words belong to one side, so every telling word is needed."""
        idiom = self.idiom
        core = tuple(word for word in run if idiom.telling(word) or idiom.kind(word) or word == idiom.one)
        stale = all(idiom.sense(word) in self.clue or word == idiom.one for word in core)
        return run if stale or idiom.is_denial(run) else core


@lru_cache(maxsize=8)
def facts(idiom: Idiom, card: Question) -> Facts:
    return Facts(idiom, card)


def _phrases(idiom: Idiom, odd: Sequence[str], others: Sequence[str]) -> Iterator[tuple[Role, Words]]:
    """With their sides: "no coast" for the others is also "coast" for the answer."""
    for side, phrases in ((Role.ODD, odd), (Role.OTHERS, others)):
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
