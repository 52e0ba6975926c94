"""The rules of Dumb Ass."""

from dataclasses import dataclass, field, replace
from typing import Literal

from voicehost.games.dumb_ass.board import SETBACK
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.table import chance
from voicehost.table.cards import Question
from voicehost.table.facts import Drew, Explained, Fact, TurnBegan, TurnOver, Won
from voicehost.table.game import QUIZ, Option
from voicehost.table.moves import (
    Award,
    Choose,
    Correct,
    Draw,
    First,
    Illegal,
    Move,
    Reseat,
    Reveal,
    Shift,
    SkipCard,
    Try,
    require,
)
from voicehost.table.state import Box, Entry, Presence, SeatId, Table

EVERYONE_ANSWERS = Option("everyone_answers", "house rule: the Reader answers too")
CHILD_STEPS = 3  # spaces that a child moves for a wrong answer


@dataclass(frozen=True)
class Round:
    """What came of one card."""

    picks: dict[SeatId, tuple[int, ...]]  # empty for a pass
    right: tuple[SeatId, ...]
    bonus: SeatId | None
    rolls: dict[SeatId, int]
    fell: tuple[SeatId, ...]
    before: dict[SeatId, int]  # the standing
    after: dict[SeatId, int]

    @property
    def lone(self) -> SeatId | None:
        """Who alone was right, of three or more."""
        return self.right[0] if len(self.right) == 1 and len(self.picks) > 2 else None


@dataclass(frozen=True)
class State(Table):
    reader_answers: bool = False
    resting: tuple[SeatId, ...] = ()
    trying: tuple[SeatId, ...] = ()  # in the race: right players who still have their try
    bonus: SeatId | None = None  # who won the last race
    rounds: dict[int, Round] = field(default_factory=dict)  # by turn

    @property
    def choosers(self) -> list[SeatId]:
        awake = [n for n in self.from_left(self.leader) if n not in self.resting]
        return [n for n in awake if n != self.leader or self.reader_answers]


@dataclass(frozen=True)
class NoOneToAnswer(Fact):
    pass


@dataclass(frozen=True)
class Marked(Fact):
    card: Question
    entries: tuple[Entry, ...]
    right: tuple[SeatId, ...]
    recap = "starts"


@dataclass(frozen=True)
class Moved(Fact):
    seat: SeatId
    roll: int
    space: int
    bonus: Literal["none", "added", "dropped"]
    set_back: bool
    rests: bool
    takes_lead: bool
    recap = "joins"


@dataclass(frozen=True)
class Helped(Fact):
    """A child moves on for trying."""

    seat: SeatId
    space: int
    recap = "joins"


Outcome = tuple[State, list[Fact]]


def apply(box: Box[Question], state: State, move: Move) -> Outcome:
    match move, state.phase:
        case First(seat), "first":
            require(seat in state.present)
            everyone = bool(EVERYONE_ANSWERS.of(box.options) or QUIZ.of(box.options))
            return _begin(box, replace(state, reader_answers=everyone), seat, "who")
        case Draw(category), "category":
            return _draw(box, state, category)
        case Choose(entry), "choose":
            require(entry.seat in state.choosers)
            return replace(state.with_entry(entry), sealed=None), []
        case SkipCard(), "choose":
            return _draw(box, state, state.category)
        case Reveal(), "choose":
            require(not state.pending)
            return _reveal(box, state)
        case Try(seat, correct), "race":
            require(seat in state.trying)
            state = replace(state, trying=tuple(n for n in state.trying if n != seat))
            return (
                _move_on(box, state, seat if correct else None)
                if correct or not state.trying
                else (state, [])
            )
        case Award(seat), "race":
            require(seat is None or seat in right(box, state))
            return _move_on(box, state, seat)
        case Award(seat), _ if state.sealed and not QUIZ.of(box.options):
            require(
                bool(state.sealed.card(box).reason) and (seat is None or seat in right(box, state.sealed))
            )
            return _rework(box, state, state.sealed, seat)
        case Correct(entry), "race":
            require(entry.seat in state.choosers)
            spent = set(right(box, state)) - set(state.trying)
            return _reveal(box, state.with_entry(entry), frozenset(spent))
        case Correct(entry), _ if state.sealed:
            require(entry.seat in state.sealed.choosers)
            sealed = state.sealed.with_entry(entry)
            return _rework(box, state, sealed, state.bonus if state.bonus in right(box, sealed) else None)
        case Shift(seat, spaces), "category" | "choose" | "race":
            return state.with_points(seat, lambda space: _shifted(box, space, spaces)), []
        case Reseat(seat, presence), _:
            return _reseat(box, state, seat, presence)
    raise Illegal


def right(box: Box[Question], state: State) -> list[SeatId]:
    """Who chose the answer and is still at the table, in the order that they roll."""
    card = state.card(box)
    correct = {entry.seat for entry in state.entries if entry.choice == (card.answer,)}
    return [n for n in state.choosers if n in correct]


def _begin(box: Box[Question], state: State, reader: SeatId, category: str = "") -> Outcome:
    joined = tuple(state.seated("waiting"))
    state = replace(state.with_newcomers_seated(), leader=reader, category="", entries=(), trying=())
    facts: list[Fact] = [TurnBegan(reader, tuple(n for n in state.present if n in state.resting), joined)]
    category = category or _space(box, state)
    if not state.choosers:
        state, more = _roll(box, state, [reader], None)
        return state, [*facts, NoOneToAnswer(), *more]
    if category == "rest":
        return replace(state, phase="category"), facts
    state, more = _draw(box, state, category)
    return state, facts + more


def _space(box: Box[Question], state: State) -> str:
    """That of the Reader. A quiz has no board, and takes the piles in turn."""
    if QUIZ.of(box.options):
        return CATEGORIES[state.turn % len(CATEGORIES)]
    return box.board[state.seats[state.leader].points]


def _draw(box: Box[Question], state: State, wanted: str) -> Outcome:
    require(wanted in CATEGORIES)
    start, stocked = CATEGORIES.index(wanted), state.stocked(box)
    if QUIZ.of(box.options):
        stocked = state.unspent(box) or stocked
    state = state.with_card(next(c for c in CATEGORIES[start:] + CATEGORIES[:start] if c in stocked))
    return state, [Drew(state.card(box))]


def _reveal(box: Box[Question], state: State, spent: frozenset[SeatId] = frozenset()) -> Outcome:
    card, correct = state.card(box), right(box, state)
    trying = tuple(sorted(set(correct) - spent)) if card.reason and not QUIZ.of(box.options) else ()
    marked = Marked(card, state.entries, tuple(correct))
    if trying:
        return replace(state, phase="race", trying=trying), [marked]
    state, facts = _move_on(box, state, None)
    return state, [marked, *facts]


def _move_on(box: Box[Question], state: State, bonus: SeatId | None) -> Outcome:
    if QUIZ.of(box.options):
        return _mark(box, state)
    movers = right(box, state)
    if not movers and not state.reader_answers and state.leader in state.present:
        movers = [state.leader]
    explained = Explained(state.card(box).reason, bonus)
    state, helped = _help_children(box, replace(state, bonus=bonus, sealed=replace(state, sealed=None)))
    state, facts = _roll(box, state, movers, bonus)
    return state, [explained, *helped, *facts]


def _help_children(box: Box[Question], state: State) -> Outcome:
    facts: list[Fact] = []
    tried = {entry.seat for entry in state.entries if entry.choice}.difference(right(box, state))
    for seat in (n for n in state.choosers if n in box.children and n in tried):
        start = state.seats[seat].points
        if (space := _shifted(box, start, CHILD_STEPS)) > start:
            state = state.with_seat(seat, replace(state.seats[seat], points=space))
            facts.append(Helped(seat, space))
    return state, facts


def _mark(box: Box[Question], state: State) -> Outcome:
    """End a quiz's turn: a point for each right answer, and the next card if there is one."""
    sealed = replace(state, sealed=None)
    for seat in right(box, state):
        state = state.with_points(seat, lambda points: points + 1)
    facts: list[Fact] = [Explained(state.card(box).reason, None), TurnOver(state.standing)]
    state = replace(state, turn=state.turn + 1, category="", entries=(), sealed=sealed)
    if not state.unspent(box):
        return replace(state, phase="over", winners=state.leaders), [*facts, Won(state.leaders)]
    state, more = _pass_left(box, state)
    return state, facts + more


def _roll(box: Box[Question], state: State, movers: list[SeatId], bonus: SeatId | None) -> Outcome:
    """End the turn: rests are over, the movers roll, and the next turn begins unless one of them won."""
    state = replace(state, resting=(), category="", entries=(), trying=())
    facts: list[Fact] = []
    for seat in movers:
        moved = _moved(box, state, seat, seat == bonus)
        state = state.with_seat(seat, replace(state.seats[seat], points=moved.space))
        state = replace(state, resting=(*state.resting, seat)) if moved.rests else state
        facts.append(moved)
        if box.board[moved.space] == "end":
            return replace(state, phase="over", winners=(seat,)), [
                *facts,
                TurnOver(state.standing),
                Won((seat,)),
            ]
    facts.append(TurnOver(state.standing))
    state, more = _pass_left(box, replace(state, turn=state.turn + 1))
    return state, facts + more


def _moved(box: Box[Question], state: State, seat: SeatId, has_bonus: bool) -> Moved:
    roll = chance.one_of(range(1, 7), box.seed, state.turn, seat, "die")
    start, last = state.seats[seat].points, len(box.board) - 1
    space = min(start + roll, last)
    bonus: Literal["none", "added", "dropped"] = "none"
    if has_bonus and space < last:
        bonus = "dropped" if box.board[space + 1] in ("dumb", "rest") else "added"
        space += bonus == "added"
    set_back = box.board[space] == "dumb"
    space -= SETBACK * set_back
    best_rival = max((points for n, points in state.standing.items() if n != seat), default=0)
    return Moved(seat, roll, space, bonus, set_back, box.board[space] == "rest", start <= best_rival < space)


def _shifted(box: Box[Question], start: int, spaces: int) -> int:
    """A gift never wins the game, and nobody is left on a Dumb Ass space: they go on past it, if they can."""
    if QUIZ.of(box.options):
        return max(0, start + spaces)
    safe = [n for n, kind in enumerate(box.board) if kind not in ("dumb", "end")]
    beyond = [n for n in safe if (n - start - spaces) * spaces >= 0]
    return min(beyond or safe, key=lambda n: abs(n - start - spaces))


def _pass_left(box: Box[Question], state: State) -> Outcome:
    order = state.with_newcomers_seated().from_left(state.leader)
    if all(n in state.resting for n in order):
        state = replace(state, resting=())
    return _begin(box, state, next(n for n in order if n not in state.resting))


def _reseat(box: Box[Question], state: State, seat: SeatId, presence: Presence) -> Outcome:
    state = state.with_presence(seat, presence)
    if seat in state.present or state.phase in ("first", "over"):
        return state, []
    if state.phase == "race":
        state = replace(state, trying=tuple(n for n in state.trying if n != seat))
        return (state, []) if state.trying else _move_on(box, state, None)
    if seat == state.leader:
        return _pass_left(box, state.with_card_put_back())
    return (state, []) if state.choosers else _begin(box, state.with_card_put_back(), state.leader)


def _rework(box: Box[Question], now: State, sealed: State, bonus: SeatId | None) -> Outcome:
    """Work the last card's turn out again with the same dice, and keep what has happened since if it still fits."""
    state, facts = _move_on(box, sealed, bonus)
    for seat, presence in now.comings_and_goings(sealed):
        state, more = _reseat(box, state, seat, presence)
        facts += more
    if "over" in (state.phase, now.phase) or _whose_card(box, state) != _whose_card(box, now):
        return state, facts
    last = max(n for n, fact in enumerate(facts) if isinstance(fact, TurnOver))
    return replace(state, phase=now.phase, category=now.category, drawn=now.drawn), facts[: last + 1]


def _whose_card(box: Box[Question], state: State) -> tuple[int, int, str]:
    return state.turn, state.leader, _space(box, state)
