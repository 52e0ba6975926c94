"""A shout with the recogniser's likely slips put right: "from pole and" becomes "from Poland"."""

from collections.abc import Iterator

from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.roles import Role
from voicehost.language.judging.tokens import Token
from voicehost.language.judging.traits import Facts, Source, Trait
from voicehost.language.words import Words

# The most that a misheard trait may differ by, for each of its sounds. A short one has more neighbours
# that are words in their own right, so it is allowed about one slight change in all.
SLIP = 0.21
SHORT_SLIP = 0.56
SHORT = 4  # sounds
EVERYDAY = 0.45  # the share of that allowed to words like "plays", which most likely were meant
FURTHER = 0.6  # and to slang and other reasons, which are so many that one may fit by chance
ANOTHER_WORD = 0.5  # for each sound, by which one word of a phrase may differ
DISTINCT = 6  # sounds; a word this long is recognised without the rest of its phrase
LONGEST_RUN = 5  # words that one trait may be misheard as

_FIXED = (Role.ODD, Role.OTHERS, Role.THEY, Role.NOT)  # a repair never changes who is meant, or a denial


def repaired(known: Facts, tokens: list[Token]) -> Words:
    shares = {  # the card's own words come last, and so keep their full share
        form: FURTHER if trait.source is Source.FURTHER else 1
        for trait in reversed(known.traits)
        for form in _forms(known.idiom, trait)
    }
    offers = [
        (cost, start - end, start, end, meant)
        for start, end, run, allowed in _runs(known, tokens)
        for meant, share in shares.items()
        if (cost := _cost(known.idiom, run, meant) / share) <= allowed
    ]
    pieces = [_lacking(known, token.words) for token in tokens]
    taken = {position for position, token in enumerate(tokens) if pieces[position] != token.words}
    taken |= {position for position, token in enumerate(tokens) if token.words in known.misses}
    for _, _, start, end, meant in sorted(offers):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            pieces[start:end] = [meant] + [()] * (end - start - 1)
    return tuple(word for piece in pieces for word in piece)


def _lacking(known: Facts, run: Words) -> Words:
    """On a card about eggs, "eggless" is "no egg"."""
    base = run[0].removesuffix(known.idiom.less)
    return (known.idiom.no, base) if base and known.knows(base) and not known.knows(run[0]) else run


def _forms(idiom: Idiom, trait: Trait) -> set[Words]:
    """The ways of saying a trait: whole, its core, or only its end, as with a surname."""
    if trait.source is Source.FURTHER:
        return {trait.words, trait.core}
    forms = {trait.words, trait.core, trait.core[-2:]}
    forms |= {(word,) for word in trait.core if len(idiom.slips.sounds((word,))) >= DISTINCT}
    singular = {(*form[:-1], form[-1].removesuffix(idiom.plural)) for form in forms}
    return forms | {form for form in singular if any(_same(idiom, form, full) for full in forms)}


def _same(idiom: Idiom, one: Words, another: Words) -> bool:
    return list(map(idiom.sense, one)) == list(map(idiom.sense, another))


def _runs(known: Facts, tokens: list[Token]) -> Iterator[tuple[int, int, Words, float]]:
    """The runs of tokens that make no sense on this card as they stand, each with the slip it is allowed."""
    for start in range(len(tokens)):
        run: Words = ()
        for end, token in enumerate(tokens[start:], start + 1):
            run += token.words
            if token.role in _FIXED or len(run) > LONGEST_RUN:
                break
            if any(not known.knows(word) for word in known.idiom.meaningful(run)):
                yield start, end, run, 1 if any(map(known.strange, run)) else EVERYDAY


def _cost(idiom: Idiom, run: Words, meant: Words) -> float:
    """As a share of what is allowed."""
    sounds = idiom.slips.sounds
    if len(run) == len(meant) > 1:  # the words that agree must not carry one that is plainly another
        pairs = ((sounds((one,)), sounds((another,))) for one, another in zip(run, meant, strict=True))
        costs = [idiom.slips.cost(*pair) for pair in pairs]
        if min(costs) == 0 and max(costs) > ANOTHER_WORD:
            return float("inf")
    length = len(sounds(meant))
    if (
        length < 2
        or any(map(idiom.rivals, run, meant))
        or (meant[:1] in idiom.small_words and run[:1] != meant[:1])
    ):
        return float("inf")
    return idiom.slips.cost(sounds(run), sounds(meant)) / (SHORT_SLIP / length if length <= SHORT else SLIP)
