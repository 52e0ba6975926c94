"""The rules of Marry, Date, Dump."""

from dataclasses import dataclass, field, replace
from typing import Self

from voicehost.games.marry_date_dump.card import CHARACTERS, NAME_DECKS, OWN_NAMES, Trio
from voicehost.table import chance
from voicehost.table.cards import Card
from voicehost.table.facts import Drew, Fact, TurnBegan, TurnOver, Won
from voicehost.table.game import Option
from voicehost.table.moves import (
    Choose,
    Correct,
    Draw,
    First,
    Illegal,
    Move,
    Reseat,
    Restart,
    Reveal,
    Shift,
    SkipCard,
    require,
)
from voicehost.table.state import Box, Entry, Presence, SeatId, Table, best_of

TURNS = Option("turns", "house rule: turns each in Marry, Date, Dump", default=2, most=20)
READ_LIKE_A_BOOK = 2  # the roller's points for each guesser who got all three
OWN = "own"  # in place of a face of the die, for the table's own headings
GENTLE = ("yellow", "orange", "pink", "white", "silver")  # the faces of the characters' own die


@dataclass(frozen=True)
class Round:
    """What one card showed of its roller."""

    roller: SeatId
    kinds: tuple[str, ...]  # of the names, as they were ranked; none for a pass
    matches: dict[SeatId, int]
    habits: tuple[tuple[str, str], ...] = ()  # each heading with the calling under it, given a choice
    after: dict[SeatId, int] = field(default_factory=dict)  # the standing of the rivals


@dataclass(frozen=True)
class State(Table):
    die: tuple[str, ...] = ()  # its faces, each a set of headings
    adult: tuple[str, ...] = ()  # those that family mode leaves out
    turns: tuple[int, ...] = ()  # that each seat has had
    first: int = 0
    group: str = ""  # the face that was rolled
    own: tuple[str, ...] = ()  # the table's headings, as they were when this turn began
    in_turn: SeatId | None = None  # whose turn it would be, if a guest of honour were not rolling
    tied: tuple[SeatId, ...] = ()  # in the tie-break: the only ones whose scores can change
    to_roll: tuple[SeatId, ...] = ()  # in the tie-break: those whose extra turn is still to come
    rounds: dict[int, Round] = field(default_factory=dict)  # by turn

    @property
    def rivals(self) -> dict[SeatId, int]:
        """The standing, without a guest of honour."""
        return {n: points for n, points in self.standing.items() if self.in_turn is None or n != self.leader}

    @property
    def leaders(self) -> tuple[SeatId, ...]:
        rivals = self.rivals
        return best_of({n: points for n, points in rivals.items() if n in self.tied} or rivals)

    @property
    def whose_turn(self) -> SeatId:
        return self.leader if self.in_turn is None else self.in_turn

    def in_use(self, box: Box[Card]) -> list[str]:
        """The table's own names come first. Characters are never mixed with other cards."""
        own = [OWN_NAMES] if OWN_NAMES in box.piles else []
        if own and self.drawn.get(OWN_NAMES, 0) < len(box.piles[OWN_NAMES]):
            return own
        usual = [deck for deck in NAME_DECKS if deck in box.piles] or own
        allowed = CHARACTERS in box.piles and box.family and not box.headings
        return [CHARACTERS] if allowed and (box.for_children or not usual) else usual

    def with_presence(self, n: SeatId, presence: Presence) -> Self:
        """Whoever comes owes no turns that were played without them."""
        state = super().with_presence(n, presence)
        if presence in ("out", "gone"):
            return state
        turns = max([*self.turns[n : n + 1], min(self.turns[other] for other in self.present)])
        return replace(state, turns=(*self.turns[:n], turns, *self.turns[n + 1 :]))


@dataclass(frozen=True)
class Rolled(Fact):
    seat: SeatId
    group: str


@dataclass(frozen=True)
class Scored(Fact):
    card: Trio
    turn: int
    group: str
    roller: SeatId
    entries: tuple[Entry, ...]
    matches: dict[SeatId, int]  # each guesser's names in the right place
    points: dict[SeatId, int]  # what was added to each score
    own: tuple[str, ...] = ()  # the headings, if they were the table's
    recap = "starts"

    @property
    def truth(self) -> Entry:
        return next(entry for entry in self.entries if entry.seat == self.roller)


@dataclass(frozen=True)
class TieBreak(Fact):
    seats: tuple[SeatId, ...]


Outcome = tuple[State, list[Fact]]


def apply(box: Box[Trio], state: State, move: Move) -> Outcome:
    match move, state.phase:
        case First(seat), "first":
            require(seat in state.present)
            return _begin(box, replace(state, first=seat), seat)
        case Draw(deck), "category":
            require(deck in box.piles or deck in NAME_DECKS)
            return _draw(box, state, deck)
        case Choose(entry), "choose":
            require(entry.seat in state.choosers and sorted(entry.choice) in ([], [0, 1, 2]))
            return replace(state.with_entry(entry), sealed=None), []
        case SkipCard(), "choose":
            return _draw(box, state, state.category)
        case Restart(), "category" | "choose" if not state.entries:
            return _begin(box, state.with_card_put_back(), state.whose_turn, state.category)
        case Reveal(), "choose":
            require(not state.pending)
            return _reveal(box, state)
        case Correct(entry), _ if state.sealed:
            require(entry.seat in state.sealed.choosers)
            return _rework(box, state, state.sealed.with_entry(entry))
        case Shift(seat, points), "category" | "choose":
            return state.with_points(seat, lambda score: max(0, score + points)), []
        case Reseat(seat, presence), _:
            return _reseat(box, state, seat, presence)
    raise Illegal


def _begin(box: Box[Trio], state: State, seat: SeatId, deck: str = "") -> Outcome:
    joined = tuple(state.seated("waiting"))
    state, stocked = state.with_newcomers_seated(), state.stocked(box)
    roller, in_turn = (
        (box.guest, seat) if box.guest is not None and box.guest in state.present else (seat, None)
    )
    state = replace(state, phase="category", leader=roller, in_turn=in_turn, category="", entries=())
    state = _rolled(box, state, stocked[0])
    facts: list[Fact] = [TurnBegan(roller, joined=joined), Rolled(roller, state.group)]
    if len(stocked) > 1 and deck not in stocked:
        return state, facts
    state, more = _draw(box, state, deck)
    return state, facts + more


def _rolled(box: Box[Trio], state: State, deck: str) -> State:
    if box.headings and deck != CHARACTERS:
        return replace(state, group=OWN, own=box.headings)
    # Leaving a face out changes no roll but that face's.
    faces = chance.shuffled(
        GENTLE if deck == CHARACTERS else state.die, box.seed, state.turn, state.leader, "die"
    )
    return replace(
        state, group=next(face for face in faces if face not in state.adult or not box.family), own=()
    )


def _draw(box: Box[Trio], state: State, deck: str) -> Outcome:
    stocked = state.stocked(box)
    state = state.with_card(deck if deck in stocked else stocked[0])
    if (state.category == CHARACTERS) == (state.group in GENTLE):
        return state, [Drew(state.card(box))]
    state = _rolled(box, state, state.category)  # the cards have changed since the roll
    return state, [Rolled(state.leader, state.group), Drew(state.card(box))]


def _reveal(box: Box[Trio], state: State) -> Outcome:
    roller, choices = state.leader, {entry.seat: entry.choice for entry in state.entries}
    matches = {
        seat: sum(guess == truth for guess, truth in zip(choices[seat], choices[roller], strict=False))
        for seat in state.choosers
        if seat != roller
    }
    earned = matches | {roller: READ_LIKE_A_BOOK * list(matches.values()).count(3) * (state.in_turn is None)}
    points = {seat: n if not state.tied or seat in state.tied else 0 for seat, n in earned.items()}
    scored = Scored(
        state.card(box), state.turn, state.group, roller, state.entries, matches, points, state.own
    )
    seats = tuple(replace(s, points=s.points + points.get(SeatId(n), 0)) for n, s in enumerate(state.seats))
    turns = tuple(taken + (n == state.whose_turn) for n, taken in enumerate(state.turns))
    sealed = replace(state, sealed=None)
    state = replace(
        state, seats=seats, turns=turns, turn=state.turn + 1, category="", entries=(), sealed=sealed
    )
    over = TurnOver(state.standing)
    state, facts = _pass_left(box, state)
    return state, [scored, over, *facts]


def _pass_left(box: Box[Trio], state: State) -> Outcome:
    seated = state.with_newcomers_seated()
    owed = [n for n in seated.from_left(state.whose_turn) if state.turns[n] < TURNS.of(box.options)]
    if owed and not state.tied:
        return _begin(box, state, min(owed, key=state.turns.__getitem__))
    facts: list[Fact] = []
    if not state.tied and len(leaders := state.leaders) > 1:
        order = tuple(n for n in seated.from_left(state.first - 1) if n in leaders)
        state = replace(state, tied=leaders, to_roll=order)
        facts.append(TieBreak(leaders))
    if to_roll := [n for n in state.to_roll if n in seated.present]:
        state, more = _begin(box, replace(state, to_roll=tuple(to_roll[1:])), to_roll[0])
        return state, facts + more
    winners = state.leaders
    return replace(state, phase="over", winners=winners), [Won(winners)]


def _reseat(box: Box[Trio], state: State, seat: SeatId, presence: Presence) -> Outcome:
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
    state = replace(state, group=now.group, own=now.own)
    return replace(state, phase=now.phase, category=now.category, drawn=now.drawn), facts[:2]
