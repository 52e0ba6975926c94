"""Computer players. Their luck has keys of its own, so it never disturbs the dice."""

from collections import Counter
from collections.abc import Sequence

from voicehost.dialogue.record import Play, Player
from voicehost.language.words import words
from voicehost.rules import dumb_ass, views
from voicehost.rules.games import State
from voicehost.table import chance
from voicehost.table.cards import Card, Question
from voicehost.table.state import Box

# How often each strength knows an answer, a reason, or a roller's taste; otherwise it guesses.
SKILLS = {"easy": 0.2, "medium": 0.45, "hard": 0.75}
NAMES = ("Pixel", "Gizmo", "Sprocket", "Widget", "Dynamo", "Turbo", "Cog", "Nano", "Laser", "Modem")

# A name's kind comes from its hint. Each computer player likes the kinds in a steady order.
_KINDS = {
    "a musician": "sing sang song pop rock rap music band composer guitar piano pianist jazz soul diva opera album",
    "an athlete": "tennis football soccer olympi champion boxer sprint basketball golf cricket swim gymnast athlet",
    "a thinker": "scien physic invent writer wrote author novel poet paint artist philosoph mathemat chemist",
    "a screen star": "actor actress star played film movie oscar hollywood bollywood comed host tv sitcom direct",
    "a legend": "",
}


def newcomer(taken: Sequence[str], skill: str) -> Player:
    used = {words(name) for name in taken}
    names = (*NAMES, *(f"{first} {second}" for first in NAMES for second in NAMES))
    return Player(next(name for name in names if words(name) not in used), skill)


def kind_of(hint: str) -> str:
    said = words(hint)
    found = (kind for kind, stems in _KINDS.items() if any(w.startswith(tuple(stems.split())) for w in said))
    return next(found, "a legend")


def favourite(name: str, hints: Sequence[str]) -> str:
    """What a player could learn from this card: the kind that always comes first, if it is there."""
    kinds = set(map(kind_of, hints))
    return _taste(name)[0] if _taste(name)[0] in kinds and len(kinds) > 1 else ""


def choose(box: Box[Card], play: Play[State], seat: int) -> tuple[int, ...]:
    state = play.state
    key = (box.seed, state.turn, state.drawn[state.category], seat, "computer")
    knows = chance.fraction(*key) < SKILLS[play.players[seat].skill]
    card = state.card(box)
    if isinstance(card, Question):  # its knowledge is simulated: a keyed share of answers come to it
        return (card.answer if knows else chance.one_of(range(4), *key, "guess"),)
    if seat != state.leader and not knows:
        return tuple(chance.shuffled(range(3), *key))
    face, taste = views.face(card), _taste_of(play, state.leader)
    return tuple(sorted(range(3), key=lambda n: (taste.index(kind_of(face.hints[n])), len(face.options[n]))))


def knows_reason(box: Box[Card], play: Play[dumb_ass.State], seat: int) -> bool:
    return chance.fraction(box.seed, play.state.turn, seat, "reason") < SKILLS[play.players[seat].skill]


def _taste(name: str) -> list[str]:
    return chance.shuffled(_KINDS, name, "taste")


def _taste_of(play: Play[State], roller: int) -> list[str]:
    """A computer's taste is known; a person's is learnt from the cards revealed so far."""
    if play.players[roller].skill:
        return _taste(play.players[roller].name)
    places: Counter[str] = Counter()
    for seat, kinds in play.likings.values():
        for place, kind in enumerate(kinds if seat == roller else ()):
            places[kind] += place - 1
    return sorted(_KINDS, key=places.__getitem__)
