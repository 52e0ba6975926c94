"""Whether a shout gives a card's reason."""

from collections.abc import Sequence, Set
from enum import Enum

from voicehost.language.judging import attempts, paraphrase, swaps
from voicehost.language.judging.claims import Claim, claims
from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.paraphrase import Similarity
from voicehost.language.judging.repair import repaired
from voicehost.language.judging.roles import Role
from voicehost.language.judging.sightings import sightings
from voicehost.language.judging.tokens import holds
from voicehost.language.judging.traits import Facts, Source, facts, other
from voicehost.language.judging.votes import Vote, sides, votes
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
    """What the ears should expect in the race. Right and wrong phrases are mixed, so none is favoured."""
    keys = card.odd + card.others
    further = {*card.true_of_odd, *card.true_of_others, *card.near_misses}.difference(keys)
    return (*card.options, *sorted(keys), *sorted(further))


class Judge:
    """Without a `similarity` it misses most paraphrases, and without an `idiom` it goes by key phrases."""

    def __init__(self, lexicon: Lexicon, idiom: Idiom | None, similarity: Similarity | None = None) -> None:
        self._lexicon, self._idiom, self._similarity = lexicon, idiom, similarity

    def warm(self) -> None:
        """Load the model now, so that the first shout need not wait for it."""
        if self._idiom and self._similarity:
            self._similarity(self._lexicon.because, [self._lexicon.because])

    def prepare(self, card: Question) -> None:
        """Read a card and embed its phrases now, so that its first shout is as quick as any other."""
        if self._idiom:
            phrases, words = paraphrase.targets(facts(self._idiom, card))
            if self._similarity:
                self._similarity(self._lexicon.because, [text for _, text in phrases + words])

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
        keyed = any(
            holds(said, phrase) for phrase in map(words, card.true_of_odd + card.true_of_others) if phrase
        )
        return Verdict.RIGHT if keyed and not echo else Verdict.CHATTER

    def _weigh(self, known: Facts, shout: str) -> Verdict:
        """The surest evidence that there is decides: the card's words, then their sounds, then their sense."""
        heard = known.tokeniser.tokens(known.idiom.spelt_out(shout))
        meant, stated = heard, claims(known.idiom, heard)
        found = votes(known, stated)
        if not _agreed(found) or swaps.any_swap(known, stated, found):
            # Even a vote against may be a slip: "flight list" names flight only until it is repaired.
            mended = known.tokeniser.tokens(repaired(known, heard))
            restated = claims(known.idiom, mended)
            again = votes(known, restated if found else [c for c in restated if _credible(known, c)])
            if _agreed(again) or not found:
                meant, stated, found = mended, restated, again
        if attempts.is_talk(known, meant) and not (found and attempts.is_bid(known, heard)):
            return Verdict.CHATTER
        attempt = attempts.is_attempt(known, meant)
        if attempts.is_guessing(known, meant, stated):
            return Verdict.WRONG if found or attempt else Verdict.CHATTER
        if found:
            return self._by_words(known, stated, found)
        verdict = _graded(self._paraphrase(known, stated))
        return verdict if attempt or verdict is Verdict.RIGHT else Verdict.CHATTER

    def _by_words(self, known: Facts, stated: Sequence[Claim], found: Sequence[Vote]) -> Verdict:
        """Naming a trait is not enough: nothing else that is said may change its point."""
        backed = {vote.claim.subject for vote in found if vote.right}
        against = [vote for vote in found if not vote.right]
        if any(_plainly_wrong(vote, backed) for vote in against):
            return Verdict.WRONG
        swapped = list(swaps.swapped_words(known, found))
        if any(known.idiom.rivals(*pair) for pair in swapped):
            return Verdict.WRONG
        if against or swapped:  # "an Italian composer" is half right
            return Verdict.UNSURE
        supports = [self._support(known, *half) for half in swaps.swapped_halves(known, stated, found)]
        weakest = min((each for each in supports if each is not None), default=1.0)
        if weakest >= paraphrase.BESIDE + paraphrase.THOROUGH * known.thorough:
            return Verdict.RIGHT
        return Verdict.UNSURE if weakest > 0 else Verdict.WRONG

    def _paraphrase(self, known: Facts, stated: Sequence[Claim]) -> float:
        supports = []
        for claim in stated:
            if any(map(known.fresh, claim.content)) or sightings(known, claim):
                whose = sides(known, claim, stated)
                about = other(whose[0]) if claim.denied else whose[0]
                supports += [(about, self._support(known, claim, side) or 0.0) for side in whose]
        return paraphrase.margin(supports) - paraphrase.THOROUGH * known.thorough

    def _support(self, known: Facts, claim: Claim, side: Role) -> float | None:
        return paraphrase.support(self._similarity, known, claim, side) if self._similarity else None


def _agreed(found: Sequence[Vote]) -> bool:
    return bool(found) and all(vote.right for vote in found)


def _plainly_wrong(vote: Vote, backed: Set[Role | None]) -> bool:
    """Among the many further phrases, one may be hit in passing by a shout that is right of the same side."""
    return vote.seen.trait.source is not Source.FURTHER or vote.claim.subject not in backed


def _graded(margin: float) -> Verdict:
    return Verdict.RIGHT if margin >= 0 else Verdict.UNSURE if margin >= -paraphrase.DOUBT else Verdict.WRONG


def _credible(known: Facts, claim: Claim) -> bool:
    """A likeness of sound among other strange words is more likely chance: "Nobel prize" is no "priest"."""
    return sum(map(known.strange, claim.content)) <= 1
