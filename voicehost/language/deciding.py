"""From what the ears report to what the host takes as said.

The ears score texts. Here those that mean the same are pooled ("B", "two", "Odin"), and the host acts only if
one meaning stands clear both of the others and of "something else". Scores are log-odds, in nats.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from voicehost.language.grammar import Grammar, Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Choices, Meaning, Order

SURE = 2.0  # the lead over all else together at which the host acts without asking
WORTH_ASKING = -0.7  # how far a meaning may trail "something else" and still earn a question
RUNNER_UP = 2.5  # a second meaning this near is the one to offer next
# A recogniser does not know that a question was just asked, so it rates "hey" as likely as "A".
LONE_WORD = 3.2  # taken off the score of a word or two that are no reply
_LONE = 2  # words
_BRIEF = 6
RIVAL_LEAD = 1.0  # by which a sentence's parse must beat its rivals, or a rival beat it to take its place
NAME_SURE = 3.0  # the fit of a name said alone that needs no confirming, if the texts point to it too

Scores = tuple[tuple[str, float], ...]
Shape = tuple[float, ...]  # a letter or number as the ears found it: a point, one unit from the origin


@dataclass(frozen=True)
class Hearing:
    text: str  # the likeliest words; empty for noise
    scores: Scores = ()  # what may have been said
    otherwise: float = -math.inf  # on the same scale, that it was none of these
    rivals: Scores = ()  # the text with its letter or names changed, on a scale of their own
    buried: str = ""  # a name that seems to be in the sound of a sentence, though not in its text
    alone: tuple[str, float] = ("", -math.inf)  # the name that best fits the whole sound, and its log-odds
    shape: Shape = ()


def expected(grammar: Grammar) -> list[str]:
    """The words to listen out for within a longer reply: any headings that can start one, and the names."""
    return [*([] if grammar.free else _headings(grammar)), *grammar.vocabulary()]


def _headings(grammar: Grammar) -> list[str]:
    return [each for each in grammar.headings() if grammar.match(each) == Incomplete()]


def decide(grammar: Grammar, hearing: Hearing) -> Heard:
    plain = grammar.match(hearing.text)
    if grammar.free or not hearing.text:
        return grammar.reconsider(hearing.text, plain)
    heard = _weighed(grammar, hearing, plain) if hearing.scores else plain
    heard = _with_name_alone(grammar, hearing, _checked(grammar, hearing, heard))
    return _by_sense(grammar, hearing, plain, heard)


def _by_sense(grammar: Grammar, hearing: Hearing, plain: Heard, by_sound: Heard) -> Heard:
    """The sense of the likeliest words counts where they are a sentence, or where their sound led nowhere."""
    lone = bool(hearing.scores) and len(grammar.lexicon.words(hearing.text)) <= _LONE
    if lone and by_sound != Unmatched():
        return by_sound
    long = len(grammar.lexicon.words(hearing.text)) > _BRIEF
    match loose := grammar.reconsider(hearing.text, plain):
        case Unsure(Choices()) if long and isinstance(by_sound, Matched):
            return loose  # the clear texts may be clear only because their name was favoured
        case _ if loose == plain:
            return by_sound
        case Matched() if not (lone and hearing.scores[0][1] < hearing.otherwise + SURE):
            return _checked(grammar, hearing, loose)
        case Unsure(Order(guessed=True)) if long:  # perhaps misheard, it only might be a wish
            named = by_sound.meaning if isinstance(by_sound, Matched) else None
            return Unsure(named) if isinstance(named, Choices) else Unmatched()
        case Unsure() if isinstance(plain, Unmatched) and not isinstance(by_sound, Unmatched):
            return by_sound
    return by_sound if lone else loose


def _checked(grammar: Grammar, hearing: Hearing, heard: Heard) -> Heard:
    """A sentence may hold more than its text does, or something else."""
    match heard:
        case Matched(meaning, open_ended=True) if hearing.scores and (
            whole := _with_lost_heading(grammar, hearing.text)
        ) not in (None, meaning):
            return Unsure(whole, meaning)
        case Matched() if hearing.rivals:
            return _tested(grammar, hearing.rivals, heard)
        case Unmatched() if hearing.buried and isinstance(named := grammar.match(hearing.buried), Matched):
            return Unsure(named.meaning)
    return heard


def _weighed(grammar: Grammar, hearing: Hearing, plain: Heard) -> Heard:
    scored = sorted(hearing.scores, key=lambda pair: -pair[1])
    read = [(grammar.match(text), score, len(grammar.lexicon.words(text)) <= _LONE) for text, score in scored]
    odds = _pooled((heard, score) for heard, score, _ in read)
    hanging = _total(score for heard, score, _ in read if isinstance(heard, Incomplete))
    talk = [score - LONE_WORD * lone for heard, score, lone in read if isinstance(heard, Unmatched)]
    otherwise = _total([hearing.otherwise, *talk])
    if not odds or max(odds.values()) < max(otherwise + WORTH_ASKING, hanging):
        return plain if isinstance(plain, Incomplete | Unmatched) else Unmatched()
    best, *others = sorted(odds, key=odds.__getitem__, reverse=True)
    clear = [(heard, score) for heard, score, _ in read if heard == Matched(best)]
    # A text that the grammar itself doubts counts neither for acting at once nor against it.
    doubted = _total(score for heard, score, _ in read if isinstance(heard, Unsure) and heard.best == best)
    backing = _total(score for _, score in clear)
    if odds[best] - _total([otherwise, hanging, *map(odds.__getitem__, others)]) >= SURE and (
        backing >= doubted - SURE
    ):
        return clear[0][0]
    if isinstance(plain, Unsure) and plain.best == best and plain.runner_up is not None:
        return plain
    return Unsure(best, others[0] if others and odds[best] - odds[others[0]] < RUNNER_UP else None)


def _with_name_alone(grammar: Grammar, hearing: Hearing, heard: Heard) -> Heard:
    """A name that fits the whole sound settles a doubt about it. Against other words it earns a question."""
    name, fit = hearing.alone
    said, parts = grammar.lexicon.words(hearing.text), grammar.lexicon.words(name)
    more_was_said = set(parts) < set(said)
    if fit <= WORTH_ASKING or more_was_said or not isinstance(named := grammar.match(name), Matched):
        return heard
    match heard:
        case Unsure(best, None) if best == named.meaning:
            return named if fit >= NAME_SURE and len(said) <= len(parts) else heard
        case Matched() if not set(said).isdisjoint(parts):
            return heard  # "Who is Stewart?" fits Rod Stewart well, and is no vote for him
        case Matched(other) | Unsure(other) if other != named.meaning and fit > 0:
            return Unsure(named.meaning, other)
        case Unmatched(near=False):
            return Unsure(named.meaning)
    return heard


def _with_lost_heading(grammar: Grammar, text: str) -> Meaning | None:
    """The whole ranking that this is if a heading was misheard, which would shift the later names along."""
    parts = text.split(",")
    for heading, n in product(_headings(grammar), range(len(parts))):
        match grammar.match(",".join([*parts[:n], f" {heading} {parts[n]}", *parts[n + 1 :]])):
            case Matched(meaning, open_ended=False):
                return meaning
    return None


def _tested(grammar: Grammar, rivals: Scores, heard: Matched) -> Heard:
    """Whether the parse of a sentence holds when the sound is tried against its rivals."""
    odds = _pooled((grammar.match(text), score) for text, score in rivals)
    own = odds.pop(heard.meaning, None)
    if own is None or not odds:
        return heard
    rival = max(odds, key=odds.__getitem__)
    if odds[rival] > own + RIVAL_LEAD:
        return Unsure(rival, heard.meaning)
    return heard if own - odds[rival] >= RIVAL_LEAD else Unsure(heard.meaning, rival)


def _pooled(read: Iterable[tuple[Heard, float]]) -> dict[Meaning, float]:
    odds: dict[Meaning, float] = {}
    for heard, score in read:
        match heard:
            case Matched(meaning) | Unsure(meaning):
                odds[meaning] = _total([score, odds.get(meaning, -math.inf)])
    return odds


def _total(scores: Iterable[float]) -> float:
    """The logarithm of the sum of their odds."""
    known = [score for score in scores if score > -math.inf]
    most = max(known, default=-math.inf)
    return most + math.log(sum(math.exp(score - most) for score in known)) if known else most
