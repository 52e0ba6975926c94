"""What kind of shout it is, whatever it claims: a list of guesses, an attempt, or mere talk."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import dropwhile, pairwise

from voicehost.language.judging.claims import Claim
from voicehost.language.judging.roles import SUBJECTS, VERBS, Role
from voicehost.language.judging.tokens import Token
from voicehost.language.judging.traits import Facts

# How many words that aren't on the card make a list, when nothing but articles stands between them.
LIST_IN_SENTENCE = 3  # "he's a bird, a dog, a rabbit, a mouse"
BARE_LIST = 2  # "Swiss, Dutch, German"


def _new(known: Facts, token: Token, new: Callable[[str], bool] | None = None) -> bool:
    return token.role is Role.CONTENT and any(
        len(word) > 2 and (new or known.strange)(word) and known.idiom.stem(word) not in known.idiom.cheers
        for word in token.words
    )


def is_guessing(known: Facts, tokens: Sequence[Token], claims: Sequence[Claim]) -> bool:
    """Whether the shout offers several reasons in the hope that one is right."""
    roles = {token.role for token in tokens}
    bare = roles.isdisjoint((*VERBS, Role.PREPOSITION, Role.NOT, *SUBJECTS))
    if roles >= {Role.ODD, Role.OTHERS} and Role.OR not in roles and len(claims) == 2:
        return False  # one thing is said of each side, however wordily
    run = 0
    denying = any(claim.denied and not all(map(known.strange, claim.content)) for claim in claims)
    for token in () if denying else tokens:  # "just basil, garlic and oil, no egg" is no guess
        if token.role not in (Role.CONTENT, Role.ARTICLE, Role.OR) and not (bare and token.role is Role.AND):
            run = 0
        run += _new(known, token)
        if run >= (BARE_LIST if bare else LIST_IN_SENTENCE):
            return True
    if any(_offers_choice(known, claim) for claim in claims):
        return True
    stabs = Counter(
        claim.subject
        for claim in claims
        if claim.subject and not claim.denied and all(map(known.strange, claim.content))
    )
    return max(stabs.values(), default=0) > (1 if len(claims) > stabs.total() else 2)


def _offers_choice(known: Facts, claim: Claim) -> bool:
    """A hedge, as "French or Polish" is; "not French or Polish" and "maybe Polish" are not."""
    telling = [token for token in claim.tokens if token.role in (Role.CONTENT, Role.OR)]
    choices = sum(token.role is Role.OR for token in telling[1:-1])
    mixed = len({_new(known, token) for token in telling if token.role is Role.CONTENT}) == 2
    return not claim.denied and (choices > 1 or (choices == 1 and mixed))


def is_talk(known: Facts, tokens: Sequence[Token]) -> bool:
    """Whether it is meant for the people at the table, even if it has a word of the card: "my dad's a fish"."""
    telling = [token for token in tokens if token.role not in (Role.FILLER, Role.ARTICLE)]
    if not telling or any(token.role is Role.OTHERS and not token.named for token in telling):
        return False
    if _describes(known, tokens):
        return False
    first = next((token.role for token in telling if token.role in (Role.TALK, *SUBJECTS)), None)
    marked = first is Role.TALK or _asks(known, tokens) or any(_remarks(known, token) for token in telling)
    # "I'd have said Odin is Norse" goes on to a reason, and "I went as Odin once" does not.
    return marked and not any(_states(known, *pair) for pair in pairwise(telling))


def _describes(known: Facts, tokens: Sequence[Token]) -> bool:
    """Whether it says what anyone does with an option: "you stick it in your ears"."""
    return tokens[0].words == (known.idiom.anyone,) and all(token.role is not Role.TALK for token in tokens)


def _remarks(known: Facts, token: Token) -> bool:
    return any(known.idiom.stem(word) in known.idiom.remarks and known.strange(word) for word in token.words)


def _asks(known: Facts, tokens: Sequence[Token]) -> bool:
    """A request or a question: "pass the Greek salad", "was that thunder outside"."""
    opening, *rest = dropwhile(lambda token: token.role is Role.FILLER, tokens)
    if opening.words[0] in known.idiom.requests and not known.knows(opening.words[0]):
        return True
    turned = opening.role in VERBS and any(token.role is Role.FILLER or token.named for token in rest[:2])
    content = (word for token in rest if token.role is Role.CONTENT for word in token.words)
    return turned and any(len(word) > 2 and known.strange(word) for word in content)


def _states(known: Facts, token: Token, after: Token) -> bool:
    """Whether a sentence about an option begins here."""
    own = after.role is Role.CONTENT and not any(map(known.fresh, after.words))
    return token.role in SUBJECTS and (after.role in (*VERBS, Role.NOT) or own)


def is_bid(known: Facts, tokens: Sequence[Token]) -> bool:
    """Whether the only talk is a bid for the host's ear, as in "me, me, fish!"."""
    talk = {token.words for token in tokens if token.role is Role.TALK}
    return bool(talk) and talk <= known.idiom.bids and not any(_new(known, token) for token in tokens)


def is_attempt(known: Facts, tokens: Sequence[Token]) -> bool:
    """Whether something new is said of an option. In doubt it isn't, since a try is a player's only one."""
    telling = [token for token in tokens if token.role not in (Role.FILLER, Role.STOP, Role.NOT)]
    roles = {token.role for token in telling}
    if any(token.role is Role.ODD and known.idiom.only in token.words for token in telling):
        return Role.CONTENT in roles
    if any(_remarks(known, token) for token in telling):
        return False
    if Role.TALK in roles or not any(_new(known, token, known.fresh) for token in telling):
        return False
    if roles == {Role.CONTENT}:
        return not any(
            known.idiom.stem(word) in known.idiom.cheers for token in telling for word in token.words
        )
    others = [token.named for token in telling if token.role is Role.OTHERS]
    if others == [True]:  # one of the three, by name, is no reason for the fourth
        return Role.ODD in roles
    opening = next(token for token in telling if token.role is not Role.ARTICLE)
    if others or opening.role in SUBJECTS or (Role.ODD in roles and _describes(known, tokens)):
        return True
    return any(token.named and after.role in VERBS for token, after in pairwise(telling))
