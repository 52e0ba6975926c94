"""Whether claims in other words than the card's mean the same.

Nearness alone won't do: "vodka" is as near to "tequila" as any paraphrase. But it is as near to "rum" too,
while a true paraphrase is near its own side of the card and far from the other, and from the near misses.
"""

from collections.abc import Callable, Sequence
from statistics import fmean

from voicehost.language.judging.claims import Claim
from voicehost.language.judging.roles import Role
from voicehost.language.judging.traits import Facts

# How close in meaning a text is to each of some others, up to 1; None if the model can't be had.
Similarity = Callable[[str, Sequence[str]], Sequence[float] | None]
Targets = list[tuple[Role | None, str]]

UNRELATED = 0.3  # the similarity of words that have nothing to do with each other
ALONE = 0.66  # the support at which one claim is taken
TOGETHER = 0.5  # the mean support at which a claim about each side is taken; two flukes are rarer than one
AGAINST = 0.25  # a claim with less support than this belongs to the other side, or to neither
DOUBT = 0.1  # how far short of being taken a shout may fall and still be put to the table
THOROUGH = 0.08  # asked on top by a card that lists its slang, where a word that is not listed is suspect
BESIDE = 0.65  # the support at which a word is taken beside the card's own words
MOST_WORDS = 4  # looked up singly from one claim, which bounds the time


def targets(known: Facts) -> tuple[Targets, Targets]:
    """The card's phrases, and its single words, each with its side."""
    traits = [trait for trait in known.traits if not known.idiom.is_denial(trait.words)]
    phrases = [(trait.side, " ".join(trait.words)) for trait in traits]
    return phrases, [(trait.side, word) for trait in traits for word in trait.core]


def support(similarity: Similarity, known: Facts, claim: Claim, side: Role) -> float | None:
    """A claim's nearness to one side's traits, plus its lead over all else. None without a model."""
    phrases, cores = targets(known)
    strange = [word for word in claim.content if known.strange(word)]
    if any(known.idiom.rivals(word, meant) for word in strange for owner, meant in cores if owner is side):
        return 0.0

    def lead(text: str, sided: Targets) -> float | None:
        scores = similarity(text, [target for _, target in sided])
        if scores is None:
            return None
        ours = [(owner is side, score) for (owner, _), score in zip(sided, scores, strict=True)]
        own = max([0.0, *(score for mine, score in ours if mine)])
        return 2 * own - max([UNRELATED, *(score for mine, score in ours if not mine)])

    whole = lead(" ".join(claim.content), phrases)
    if whole is None:
        return None
    word = max((lead(word, cores) or 0.0 for word in strange[-MOST_WORDS:]), default=whole)
    if len(strange) == 1 == sum(map(known.fresh, claim.content)):
        return min(word, fmean([whole, word]))  # the card's own words round it lend it nothing
    return fmean([whole, word])


def margin(supports: Sequence[tuple[Role, float]]) -> float:
    """By how much a shout deserves taking, given the support for each claim with the side that it is about."""
    best = [max(s for about, s in supports if about is side) for side in {side for side, _ in supports}]
    if len(best) == 2:
        return min(min(best) - AGAINST, fmean(best) - TOGETHER)
    return max(best, default=0.0) - ALONE
