"""What computer players like, and what they learn of a person's taste."""

from collections import Counter
from collections.abc import Mapping, Sequence

from voicehost.games.marry_date_dump.rules import State
from voicehost.language.words import words
from voicehost.table import chance
from voicehost.table.players import Player
from voicehost.table.state import SeatId

KINDS = ("musician", "athlete", "thinker", "screen-star", "legend")  # of name; the last is for any other


def kind_of(hint: str, stems: Mapping[str, str]) -> str:
    """By the first kind that has the start of one of the hint's words."""
    said = words(hint)
    found = (kind for kind, own in stems.items() if any(word.startswith(tuple(own.split())) for word in said))
    return next(found, KINDS[-1])


def calling_of(hint: str, callings: Mapping[str, str]) -> str:
    """The one kind that the hint names outright, if any. The host says it aloud, so a likeness won't do."""
    found = [kind for kind, own in callings.items() if set(words(hint)) & set(own.split())]
    return found[0] if len(found) == 1 else ""


def of_computer(name: str) -> list[str]:
    """The kinds, in the steady order that it likes them."""
    return chance.shuffled(KINDS, name, "taste")


def of_roller(state: State, roller: SeatId, players: Sequence[Player]) -> list[str]:
    """A computer's taste is known; a person's is learnt from the cards revealed so far."""
    if players[roller].skill:
        return of_computer(players[roller].name)
    places: Counter[str] = Counter()
    for past in state.rounds.values():
        for place, kind in enumerate(past.kinds if past.roller == roller else ()):
            places[kind] += place - 1
    return sorted(KINDS, key=places.__getitem__)
