"""The rules of Marry, Date, Dump."""

from dataclasses import dataclass, replace

from voicehost.games.marry_date_dump.card import Trio
from voicehost.rules.headings import HEADINGS
from voicehost.table import chance
from voicehost.table.facts import Drew, Fact, Rolled, Scored, TieBreak, TurnBegan, TurnOver, Won
from voicehost.table.moves import (
    Choose,
    Correct,
    Draw,
    First,
    Illegal,
    Move,
    Reseat,
    Reveal,
    SkipCard,
    require,
)
from voicehost.table.state import Box, Presence, Table

READ_LIKE_A_BOOK = 2  # the roller's points for each guesser who got all three


@dataclass(frozen=True)
class State(Table):
    first: int = 0
    group: str = ""
    tied: tuple[int, ...] = ()  # in the tie-break: the only ones whose scores can change
    to_roll: tuple[int, ...] = ()  # in the tie-break: those whose extra turn is still to come
    sealed: "State | None" = None  # the last card as it was revealed, kept while it may be corrected


Outcome = tuple[State, list[Fact]]


def apply(box: Box[Trio], state: State, move: Move) -> Outcome:
    match move, state.phase:
        case First(seat), "first":
            require(seat in state.present)
            return _begin(box, replace(state, first=seat), seat)
        case Draw(deck), "category":
            require(deck in box.piles)
            return _draw(box, state, deck)
        case Choose(entry), "choose":
            require(entry.seat in state.choosers and sorted(entry.choice) in ([], [0, 1, 2]))
            return replace(state.with_entry(entry), sealed=None), []
        case SkipCard(), "choose":
            return _draw(box, state, state.category)
        case Reveal(), "choose":
            require(not state.pending)
            return _reveal(box, state)
        case Correct(entry), _ if state.sealed:
            require(entry.seat in state.sealed.choosers)
            return _rework(box, state, state.sealed.with_entry(entry))
        case Reseat(seat, presence), _:
            return _reseat(box, state, seat, presence)
    raise Illegal


def _begin(box: Box[Trio], state: State, roller: int) -> Outcome:
    joined = tuple(n for n, seat in enumerate(state.seats) if seat.presence == "waiting")
    # Leaving green out changes no roll but the green ones.
    faces = chance.shuffled(HEADINGS, box.seed, state.turn, roller, "die")
    group = next(face for face in faces if face != "green" or not box.family)
    state = state.with_newcomers_seated()
    state = replace(state, phase="category", leader=roller, group=group, category="", entries=())
    facts: list[Fact] = [TurnBegan(roller, joined=joined), Rolled(roller, group)]
    if len(box.piles) > 1:
        return state, facts
    state, more = _draw(box, state, next(iter(box.piles)))
    return state, facts + more


def _draw(box: Box[Trio], state: State, deck: str) -> Outcome:
    state = state.with_card(deck)
    return state, [Drew(state.card(box))]


def _reveal(box: Box[Trio], state: State) -> Outcome:
    roller, choices = state.leader, {entry.seat: entry.choice for entry in state.entries}
    matches = {
        seat: sum(guess == truth for guess, truth in zip(choices[seat], choices[roller], strict=False))
        for seat in state.choosers
        if seat != roller
    }
    earned = matches | {roller: READ_LIKE_A_BOOK * list(matches.values()).count(3)}
    points = {seat: n if not state.tied or seat in state.tied else 0 for seat, n in earned.items()}
    scored = Scored(state.card(box), state.group, roller, state.entries, matches, points)
    seats = tuple(
        replace(seat, points=seat.points + points.get(n, 0), turns=seat.turns + (n == roller))
        for n, seat in enumerate(state.seats)
    )
    sealed = replace(state, sealed=None)
    state = replace(state, seats=seats, turn=state.turn + 1, category="", entries=(), sealed=sealed)
    over = TurnOver(state.standing)
    state, facts = _pass_left(box, state)
    return state, [scored, over, *facts]


def _pass_left(box: Box[Trio], state: State) -> Outcome:
    seated = state.with_newcomers_seated()
    owed = [n for n in seated.from_left(state.leader) if state.seats[n].turns < box.turns]
    if owed and not state.tied:
        return _begin(box, state, min(owed, key=lambda n: state.seats[n].turns))
    facts: list[Fact] = []
    if not state.tied and len(leaders := _leaders(state)) > 1:
        order = tuple(n for n in seated.from_left(state.first - 1) if n in leaders)
        state = replace(state, tied=leaders, to_roll=order)
        facts.append(TieBreak(leaders))
    if to_roll := [n for n in state.to_roll if n in seated.present]:
        state, more = _begin(box, replace(state, to_roll=tuple(to_roll[1:])), to_roll[0])
        return state, facts + more
    winners = _leaders(state)
    return replace(state, phase="over", winners=winners), [Won(winners)]


def _leaders(state: State) -> tuple[int, ...]:
    scores = {n: points for n, points in state.standing.items() if n in state.tied} or state.standing
    return tuple(n for n, points in scores.items() if points == max(scores.values()))


def _reseat(box: Box[Trio], state: State, seat: int, presence: Presence) -> Outcome:
    state = state.with_presence(seat, presence)
    if state.phase in ("first", "over") or seat in state.present:
        return state, []
    if seat == state.leader:
        return _pass_left(box, state.with_card_put_back())
    return state, []


def _rework(box: Box[Trio], now: State, sealed: State) -> Outcome:
    """Score the last card again, and keep the turn that has begun since if it is still the right one."""
    state, facts = _reveal(box, sealed)
    for seat, presence in now.comings_and_goings(sealed):
        state, more = _reseat(box, state, seat, presence)
        facts += more
    if "over" in (state.phase, now.phase) or (state.leader, state.tied) != (now.leader, now.tied):
        return state, facts
    return replace(state, phase=now.phase, category=now.category, drawn=now.drawn), facts[:2]
