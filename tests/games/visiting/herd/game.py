from dataclasses import dataclass, replace

from voicehost.table import chance, game
from voicehost.table.facts import Drew, Fact, TurnBegan, TurnOver, Won
from voicehost.table.game import Option, Ruling
from voicehost.table.layout import Columns, Layout
from voicehost.table.moves import Choose, First, Illegal, Move, Reseat, Reveal, SkipCard, require
from voicehost.table.state import Entry, Table
from voicehost.table.teller import GameLines, Teller
from voicehost.table.view import Face, View, known_choices
from voicehost.table.wants import Answer

GOAL = Option("goal", "house rule: the points that win Herd", default=3, most=9)


class Lines(GameLines):
    def rules(self, goal): ...
    def herd(self, names): ...
    def doubled(self): ...


lines = Lines("herd")


@dataclass(frozen=True)
class Dilemma:
    id: str
    category: str
    prompt: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class State(Table):
    stakes: int = 1


class Double(Move):
    pass


@dataclass(frozen=True)
class Herded(Fact):
    seats: tuple[int, ...]
    recap = "starts"


class Telling(Teller):
    def fact(self, fact):
        if isinstance(fact, Herded):
            yield lines.herd(self.names(fact.seats))
        yield from super().fact(fact)


class Game(game.Game):
    id, lines, state_type, teller, options = lines.book, lines, State, Telling, (GOAL,)
    commands = {"double": lambda _: Ruling(lines.doubled(), move=Double())}  # noqa: RUF012
    layout = Layout(
        Dilemma,
        "dilemma",
        ("tastes",),
        Columns(("id", "topic", "prompt", "first", "second", "third"), optional=("id", "third")),
        lambda cells: Dilemma(*cells[:3], tuple(filter(None, cells[3:]))),
        lambda card: (card.id, card.category, card.prompt, *card.options),
        examples=(Dilemma("", "tastes", "Tea or coffee?", ("Tea", "Coffee")),),
        files=("cards.csv",),
        clue=lambda card: card.prompt,
    )

    def wants(self, box, state):
        return Answer(state.card(box).options)

    def face(self, card):
        return Face(card.category, card.prompt, card.options)

    def view(self, box, state, seat, told=False):
        return View(self.face(state.card(box)) if state.category else None, known_choices(state, seat))

    def computer(self, box, state, seat, players):
        pick = chance.one_of(range(len(state.card(box).options)), box.seed, state.turn, seat)
        return Choose(Entry(seat, (pick,), secret=True))

    def rules(self, options):
        return lines.rules(GOAL.of(options))

    def apply(self, box, state, move):
        match move, state.phase:
            case First(seat), "first":
                return begin(box, state, seat)
            case Choose(entry), "choose":
                return state.with_entry(entry), []
            case SkipCard(), "choose":
                return state.with_card("tastes"), [Drew(state.with_card("tastes").card(box))]
            case Double(), "choose":
                require(state.stakes == 1)
                return replace(state, stakes=2), []
            case Reveal(), "choose":
                return reveal(box, state)
            case Reseat(seat, presence), _:
                return state.with_presence(seat, presence), []
        raise Illegal


def begin(box, state, leader):
    state = replace(state.with_newcomers_seated().with_card("tastes"), leader=leader, stakes=1)
    return state, [TurnBegan(leader), Drew(state.card(box))]


def reveal(box, state):
    picks = [entry.choice for entry in state.entries]
    herd = tuple(entry.seat for entry in state.entries if entry.choice == max(picks, key=picks.count))
    seats = tuple(replace(s, points=s.points + state.stakes * (n in herd)) for n, s in enumerate(state.seats))
    state = replace(state, seats=seats, turn=state.turn + 1, category="", entries=())
    facts = [Herded(herd), TurnOver(state.standing)]
    if winners := tuple(seat for seat, points in state.standing.items() if points >= GOAL.of(box.options)):
        return replace(state, phase="over", winners=winners), [*facts, Won(winners)]
    state, more = begin(box, state, state.from_left(state.leader)[0])
    return state, facts + more
