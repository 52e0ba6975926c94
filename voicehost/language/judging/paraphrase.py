"""Whether claims in other words than the card's mean the same.

Nearness alone won't do: "vodka" is as near to "tequila" as any paraphrase. But it is as near to "rum" too,
while a true paraphrase is near its own side of the card and far from the other.
"""

from collections.abc import Callable, Sequence
from statistics import fmean

from voicehost.language.judging.claims import Claim
from voicehost.language.judging.roles import Role
from voicehost.language.judging.traits import Facts

# How close in meaning a text is to each of some others, up to 1; None if the model can't be had.
Similarity = Callable[[str, Sequence[str]], Sequence[float] | None]

UNRELATED = 0.3  # the similarity of words that have nothing to do with each other
ALONE = 0.66  # the support at which one claim is taken
TOGETHER = 0.5  # the mean support at which a claim about each side is taken; two flukes are rarer than one
AGAINST = 0.25  # a claim with less support than this belongs to the other side, or to neither
MOST_WORDS = 4  # looked up singly from one claim, which bounds the time


def support(similarity: Similarity, known: Facts, claim: Claim, side: Role) -> float | None:
    """A claim's nearness to one side's traits, plus its lead over the other side's. None without a model."""
    traits = [trait for trait in known.traits if not known.idiom.is_denial(trait.words)]
    phrases = [(trait.side, " ".join(trait.words)) for trait in traits]
    cores = [(trait.side, word) for trait in traits for word in trait.core]
    strange = [word for word in claim.content if known.strange(word)]
    if any(known.idiom.rivals(word, meant) for word in strange for owner, meant in cores if owner is side):
        return 0.0

    def lead(text: str, targets: list[tuple[Role, str]]) -> float | None:
        scores = similarity(text, [target for _, target in targets])
        if scores is None:
            return None
        sided = [(owner is side, score) for (owner, _), score in zip(targets, scores, strict=True)]
        own = max([0.0, *(score for ours, score in sided if ours)])
        return 2 * own - max([UNRELATED, *(score for ours, score in sided if not ours)])

    whole = lead(" ".join(claim.content), phrases)
    if whole is None:
        return None
    return fmean([whole, max((lead(word, cores) or 0.0 for word in strange[-MOST_WORDS:]), default=whole)])


def convincing(supports: Sequence[tuple[Role, float]]) -> bool:
    """Given the support for each claim, with the side that it is about."""
    best = [max(s for about, s in supports if about is side) for side in {side for side, _ in supports}]
    if len(best) == 2:
        return min(best) >= AGAINST and fmean(best) >= TOGETHER
    return bool(best) and best[0] >= ALONE
