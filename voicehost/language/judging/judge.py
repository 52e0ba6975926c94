"""Whether a shout gives a card's reason."""

from collections.abc import Sequence
from enum import Enum

from voicehost.language.judging import attempts, paraphrase
from voicehost.language.judging.claims import Claim, claims
from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.paraphrase import Similarity
from voicehost.language.judging.repair import repaired
from voicehost.language.judging.roles import Role
from voicehost.language.judging.sightings import Grade, Sighting, sightings
from voicehost.language.judging.tokens import holds
from voicehost.language.judging.traits import Facts, facts, other
from voicehost.language.lexicon import Lexicon
from voicehost.language.words import Words
from voicehost.table.cards import Question

LONGEST_SHOUT = 300  # characters; more is a speech or a list of guesses


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"  # a real attempt, which spends the player's try
    UNSURE = "unsure"  # a real attempt that only the table can settle
    CHATTER = "chatter"  # cheers, table talk or the answer again, which spend nothing


def likely_words(card: Question) -> tuple[str, ...]:
    """What the ears should expect in the race. Both sides' phrases are mixed, so neither is favoured."""
    return (*card.options, *sorted(card.odd + card.others))


class Judge:
    """Without a `similarity` it misses most paraphrases, and without an `idiom` it goes by key phrases."""

    def __init__(self, lexicon: Lexicon, idiom: Idiom | None, similarity: Similarity | None = None) -> None:
        self._lexicon, self._idiom, self._similarity = lexicon, idiom, similarity

    def warm(self) -> None:
        """Load the model now, so that the first shout need not wait for it."""
        if self._idiom and self._similarity:
            self._similarity(self._lexicon.because, [self._lexicon.because])

    def verdict(self, card: Question, shout: str) -> Verdict:
        words = self._lexicon.words
        said, lead = words(shout), words(self._lexicon.because)
        because = said[: len(lead)] == lead
        rest = said[len(lead) :] if because else said
        if rest and {said, rest} & {words(card.reason), words(card.reason.split(";")[0])}:
            return Verdict.RIGHT
        if len(shout) > LONGEST_SHOUT:
            return Verdict.WRONG
        verdict = self._weigh(facts(self._idiom, card), shout) if self._idiom else self._keyed(card, rest)
        return Verdict.WRONG if because and verdict is Verdict.CHATTER else verdict

    def _keyed(self, card: Question, said: Words) -> Verdict:
        """With no knowledge of the language it can't tell of whom a thing is said, or whether it is denied."""
        words = self._lexicon.words
        echo = said in map(words, (card.clue, *card.options))
        keyed = any(holds(said, phrase) for phrase in map(words, (*card.odd, *card.others)) if phrase)
        return Verdict.RIGHT if keyed and not echo else Verdict.CHATTER

    def _weigh(self, known: Facts, shout: str) -> Verdict:
        """The surest evidence that there is decides: the card's words, then their sounds, then their sense."""
        heard = known.tokeniser.tokens(known.idiom.spelt_out(shout))
        meant, stated = heard, claims(known.idiom, heard)
        votes = _votes(known, stated)
        if not (votes and all(votes)):
            meant = known.tokeniser.tokens(repaired(known, heard))
            stated = claims(known.idiom, meant)
            # Even a vote against may be a slip: "flight list" names flight only until it is repaired.
            votes = _votes(known, stated if votes else [c for c in stated if _credible(known, c)]) or votes
        if attempts.is_talk(meant) and not (votes and attempts.is_bid(known, heard)):
            return Verdict.CHATTER
        attempt = attempts.is_attempt(known, meant)
        if attempts.is_guessing(known, meant, stated):
            return Verdict.WRONG if votes or attempt else Verdict.CHATTER
        if votes:
            return Verdict.RIGHT if all(votes) else Verdict.WRONG
        if self._paraphrases(known, stated):
            return Verdict.RIGHT
        return Verdict.WRONG if attempt else Verdict.CHATTER

    def _paraphrases(self, known: Facts, stated: Sequence[Claim]) -> bool:
        if self._similarity is None:
            return False
        supports = []
        for claim in stated:
            if any(map(known.strange, claim.content)) or sightings(known, claim):
                sides = _sides(known, claim, stated)
                about = other(sides[0]) if claim.denied else sides[0]
                for side in sides:
                    support = paraphrase.support(self._similarity, known, claim, side)
                    if support is None:
                        return False
                    supports.append((about, support))
        return paraphrase.convincing(supports)


def _sides(known: Facts, claim: Claim, stated: Sequence[Claim]) -> tuple[Role, ...]:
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


def _votes(known: Facts, stated: Sequence[Claim]) -> list[bool]:
    """For each trait that is named, whether it is said of the right side."""
    seen = [
        (claim, each) for claim in stated for each in sightings(known, claim) if _enough(known, claim, each)
    ]
    seen = [(claim, each) for claim, each in seen if each.trait.side or not claim.denied]
    best = max((each.rank for _, each in seen), default=None)
    return [each.trait.side in _sides(known, claim, stated) for claim, each in seen if each.rank == best]


def _credible(known: Facts, claim: Claim) -> bool:
    """A likeness of sound among other strange words is more likely chance: "Nobel prize" is no "priest"."""
    return sum(map(known.strange, claim.content)) <= 1


def _enough(known: Facts, claim: Claim, seen: Sighting) -> bool:
    """Part of a trait will do if it is the last word, as a surname is, or if nothing else is said."""
    sense = known.idiom.sense
    last = sense(seen.trait.core[-1]) in [sense(claim.words[position]) for position in seen.span]
    return seen.grade > Grade.PART or last or not any(map(known.strange, claim.content))
