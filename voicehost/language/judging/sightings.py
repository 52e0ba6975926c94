"""Where a claim names one of the card's traits, in the card's own words."""

from dataclasses import dataclass
from enum import IntEnum

from voicehost.language.judging.claims import Claim
from voicehost.language.judging.roles import Role
from voicehost.language.judging.traits import Facts, Source, Trait
from voicehost.language.words import Words


class Grade(IntEnum):
    PART = 1  # "Cameron" for "James Cameron"
    CORE = 2  # all the words that matter, in any order
    WHOLE = 3


@dataclass(frozen=True)
class Sighting:
    trait: Trait
    grade: Grade
    span: frozenset[int]  # positions in the claim's words

    @property
    def rank(self) -> tuple[bool, bool]:
        """Only the highest are heeded: not all of a reason's words are telling, nor is every part of a phrase."""
        return self.trait.source is not Source.REASON, self.grade > Grade.PART


def sightings(known: Facts, claim: Claim) -> list[Sighting]:
    """Where two cover the same words, the fuller one stands: "billions of stars" is not "a star"."""
    if _echoes(known, claim):
        return []
    found = [seen for trait in known.traits if (seen := _sight(known, trait, claim.words))]
    if claim.denied:  # "I don't even know" denies no key phrase
        roles = [token.role for token in claim.tokens for _ in token.words]
        found = [seen for seen in found if any(roles[n] is not Role.FILLER for n in seen.span)]
    found.sort(
        key=lambda seen: (seen.grade > Grade.PART, len(seen.span), seen.grade, seen.rank), reverse=True
    )
    kept: list[Sighting] = []
    for seen in found:
        if not any(seen.span & better.span for better in kept):
            kept.append(seen)
    return kept


def _echoes(known: Facts, claim: Claim) -> bool:
    """Whether a claim only repeats the clue, in which a key phrase may happen to stand."""
    sense = known.idiom.sense
    said = {sense(word) for word in claim.content}
    return said <= known.clue and not any(said <= set(map(sense, trait.words)) for trait in known.traits)


def _sight(known: Facts, trait: Trait, claimed: Words) -> Sighting | None:
    sense = known.idiom.sense
    said = [sense(word) for word in claimed]
    wanted = [sense(word) for word in trait.words]
    for start in range(len(said)):
        if said[start : start + len(wanted)] == wanted:
            return Sighting(trait, Grade.WHOLE, frozenset(range(start, start + len(wanted))))
    core = {sense(word) for word in trait.core}
    span = frozenset(position for position, word in enumerate(said) if word in core)
    met = {said[position] for position in span}
    if not met or known.idiom.is_denial(trait.words):
        return None
    if any(
        known.idiom.rivals(word, meant) for word in claimed if known.strange(word) for meant in trait.words
    ):
        return None
    if met == core:
        return Sighting(trait, Grade.CORE, span)
    if trait.source is Source.FURTHER:
        return None
    telling = {sense(word) for word in known.idiom.meaningful(trait.core)} - known.idiom.light - known.clue
    if met.isdisjoint(telling):
        return None
    if any(_swapped(known, trait, claimed, position) for position in span):
        return None
    return Sighting(trait, Grade.PART, span)


def _swapped(known: Facts, trait: Trait, claimed: Words, position: int) -> bool:
    """Whether some other word stands where the rest of the trait should: "Star Trek", "James Bond"."""
    sense = known.idiom.sense
    place = [sense(word) for word in trait.words].index(sense(claimed[position]))
    return any(
        trait.words[place + step] in trait.core and known.strange(claimed[position + step])
        for step in (-1, 1)
        if 0 <= place + step < len(trait.words) and 0 <= position + step < len(claimed)
    )
