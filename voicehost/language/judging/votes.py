"""Whether each trait that a shout names is said of the right side."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.language.judging.claims import Claim
from voicehost.language.judging.roles import Role
from voicehost.language.judging.sightings import Grade, Sighting, sightings
from voicehost.language.judging.traits import Facts, other


@dataclass(frozen=True)
class Vote:
    claim: Claim
    seen: Sighting
    right: bool


def sides(known: Facts, claim: Claim, stated: Sequence[Claim]) -> tuple[Role, ...]:
    """Whose trait a claim must name to be true."""
    subject = claim.subject
    if subject is Role.THEY:
        named = [side for side in (Role.ODD, Role.OTHERS) if any(each.subject is side for each in stated)]
        if len(named) == 1:  # "he's a dog and they're cats"
            subject = other(named[0])
        elif claim.denied:
            subject = Role.ODD if known.plural else Role.OTHERS
    if subject is None or subject is Role.THEY:
        # "Fish!" and "mammals!" both show that the link was seen; "not a mammal" is about the answer.
        return (Role.OTHERS,) if claim.denied else (Role.ODD, Role.OTHERS)
    return (other(subject) if claim.denied else subject,)


def votes(known: Facts, stated: Sequence[Claim]) -> list[Vote]:
    """A weaker sighting is heeded only if it agrees with the best. A near miss that is denied says nothing."""
    found = [
        Vote(claim, seen, seen.trait.side in sides(known, claim, stated))
        for claim in stated
        for seen in sightings(known, claim)
        if _enough(known, claim, seen) and (seen.trait.side or not claim.denied)
    ]
    best = max((vote.seen.rank for vote in found if vote.seen.trait.side), default=None)
    return [vote for vote in found if vote.right or vote.seen.rank == best or not vote.seen.trait.side]


def _enough(known: Facts, claim: Claim, seen: Sighting) -> bool:
    """Part of a trait will do if it is the last word, as a surname is, or if nothing else is said."""
    sense = known.idiom.sense
    last = sense(seen.trait.core[-1]) in [sense(claim.words[position]) for position in seen.span]
    return seen.grade > Grade.PART or last or not any(map(known.strange, claim.content))
