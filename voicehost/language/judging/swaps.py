"""Shouts that keep the card's wording and change the word that decides: "the others walked on Mars"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicehost.language.judging.claims import Claim
from voicehost.language.judging.roles import Role
from voicehost.language.judging.traits import Facts, Source
from voicehost.language.judging.votes import Vote, sides
from voicehost.language.words import Words

TERSE = 2  # telling words; one who says more than this of a side is describing it, not swapping a word


def any_swap(known: Facts, stated: Sequence[Claim], found: Sequence[Vote]) -> bool:
    return any(swapped_words(known, found)) or any(swapped_halves(known, stated, found))


def swapped_words(known: Facts, found: Sequence[Vote]) -> Iterator[tuple[str, str]]:
    """Each word that stands beside a trait in place of one of the card's, with the card's word."""
    idiom = known.idiom
    for vote in found:
        claim, trait = vote.claim, vote.seen.trait
        unexplained = _unexplained(known, claim, found)
        if claim.denied or trait.side is None or len(unexplained) > TERSE:
            continue
        said = idiom.meaningful(claim.words)
        named = {claim.words[position] for position in vote.seen.span}
        for word, anchor, step in _neighbours(said):
            if anchor not in named or word not in unexplained:
                continue
            for wording in (run for side, run in known.wordings if side is trait.side):
                for meant, beside, way in _neighbours(wording):
                    same_place = way == step and idiom.sense(beside) == idiom.sense(anchor)
                    absent = idiom.sense(meant) not in map(idiom.sense, said)
                    if same_place and absent and _decides(known, meant, step):
                        yield word, meant


def swapped_halves(known: Facts, stated: Sequence[Claim], found: Sequence[Vote]) -> list[tuple[Claim, Role]]:
    """What is said of one side in a word of the shouter's own, when the other has the card's very words."""
    if any(vote.seen.trait.source is Source.FURTHER for vote in found):
        return []
    settled = {vote.claim.subject for vote in found}
    return [
        (claim, side)
        for claim in stated
        if claim.subject and claim.subject not in settled and not claim.denied
        if 0 < len(_unexplained(known, claim, found)) <= TERSE and _in_frame(known, claim)
        for side in sides(known, claim, stated)[:1]
    ]


def _in_frame(known: Facts, claim: Claim) -> bool:
    """Whether it opens as a card would, and not with a verb of the shouter's own: "he prances about"."""
    first = next(token for token in claim.tokens if token.role not in (Role.ARTICLE, Role.FILLER))
    return first.role is not Role.CONTENT or len(claim.words) == 1 or not known.fresh(first.words[0])


def _unexplained(known: Facts, claim: Claim, found: Sequence[Vote]) -> list[str]:
    named = {claim.words[position] for vote in found if vote.claim is claim for position in vote.seen.span}
    return [word for word in claim.content if known.fresh(word) and word not in named]


def _neighbours(run: Words) -> Iterator[tuple[str, str, int]]:
    """Each word with each that is next to it, and the step from that one to it."""
    for first, second in pairwise(run):
        yield first, second, -1
        yield second, first, 1


def _decides(known: Facts, meant: str, step: int) -> bool:
    """A word before a trait narrows it, as in "Batman's sidekick". One after may not: "DC hero"."""
    keys = (trait for trait in known.traits if trait.source is Source.KEY)
    narrows = step < 0 and not known.idiom.participle.fullmatch(meant)
    return known.idiom.telling(meant) and (narrows or any(meant in trait.core for trait in keys))
