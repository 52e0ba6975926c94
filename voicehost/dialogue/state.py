"""All that the host knows. A step works on its own copy, whose fields are replaced and never changed in place."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voicehost.dialogue.asides import Aside
from voicehost.dialogue.cues import Cue, Say
from voicehost.dialogue.record import Earlier, Play, Regular, Saved, Setup, Unopened
from voicehost.dialogue.scene import Showing
from voicehost.dialogue.settings import Settings
from voicehost.language.deciding import Shape
from voicehost.language.gist import Classifier
from voicehost.language.judging.judge import Verdict
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Order
from voicehost.language.wording import Wording
from voicehost.table.cards import Card, Question
from voicehost.table.game import QUIZ, AnyGame
from voicehost.table.lines import Line, Text
from voicehost.table.players import Player
from voicehost.table.state import Box, SeatId, Table
from voicehost.table.teller import Announce, Earcon, Prize, Roll, Teller


@dataclass(frozen=True)
class Source:
    """Where a reply came from."""

    speaker: SeatId | None = None
    typed: bool = True
    agreed: bool = False  # another player has said yes to it


@dataclass(frozen=True)
class Command:
    """Something that can be asked for at any prompt. Its sentences are in the locale, under its id."""

    id: str
    run: "Callable[[Host, Order, Source], None]"
    doubted: "Callable[[Host], bool]"  # whether, heard aloud just now, it needs a yes
    question: "Callable[[Host, Order, Text], Line | None] | None"  # for that yes; given whom it is about
    about_me: bool = False  # a question that needs to know who is asking
    wakes: bool = False  # a paused host heeds it
    idle: bool = False  # people say it to each other all the time
    tells: bool = False  # it changes nothing
    asks_table: bool = False  # it gets another player's yes for itself
    in_play: bool = False  # it makes sense only once a card is out
    erases: bool = False  # undo can't take it back, so a guess at it is checked

    def order(self, player: str | None = None) -> Order:
        return Order(self.id, player)


@dataclass(frozen=True)
class Kit:
    """What the host is handed."""

    games: Mapping[str, AnyGame]
    lexicon: Lexicon
    wording: Wording
    deal: Callable[[Setup, int], Box[Card]]  # raises BadInput
    judge: Callable[[Question, str], Verdict]
    nicknames: Mapping[str, Sequence[str]] = field(default_factory=dict)
    decks: Mapping[str, frozenset[str]] = field(default_factory=dict)  # added decks, and the games they suit
    voices: Sequence[str] = ()
    spoken: bool = False
    driven: bool = False  # by a program: nothing is offered, and undo needs no yes
    format_1: bool = False  # a transcript of that format is being replayed
    one_game: bool = False
    classifier: Classifier = lambda words: None
    last_table: tuple[Player, ...] = ()  # who played before this run
    saved_games: Callable[[], Sequence[Unopened]] = tuple  # those free to resume, newest first
    built_in: Callable[[Setup, int], Mapping[str, Sequence[Card]]] = lambda setup, seed: {}  # piles to mix in
    topics: Callable[[Setup], Sequence[str]] = lambda setup: ()

    @property
    def plain_flow(self) -> bool:
        """Piles go round unasked, all are polled in turn, and nobody is asked to defend a choice."""
        return self.driven or self.format_1


@dataclass(frozen=True)
class Patience:
    """How the present question is going. Only `manners` changes it."""

    chatter: int = 0  # unmatched utterances running
    ignored: int = 0  # of those, since the host last asked for a yes
    talk: bool = False  # one of them was plainly no reply
    failures: int = 0  # attempts that the host could not use
    remarks: int = 0  # times that the host spoke up and got no reply
    missed: bool = False  # a few words went unmatched, and may have been an answer
    so_far: str = ""  # the start of a ranking
    so_far_by: SeatId | None = None
    holding: bool = False  # someone said "wait"
    passes: int = 0  # in the race, by voices unknown
    pads_waived: bool = False  # the table would rather not wait for a phone
    buzzed: tuple[SeatId, ...] = ()


@dataclass(frozen=True)
class Lag:
    """What the table has been told, while the game's state is ahead of that. The rest is as in a `Sight`."""

    stage: Showing
    card: Table | None  # the state whose card is on show
    points: Mapping[SeatId, int]
    resting: tuple[SeatId, ...]
    leader: SeatId
    whole: bool = False  # the answer and all the choices are out
    explained: bool = False
    places: tuple[int, ...] = ()
    choosers: tuple[SeatId, ...] = ()
    roll: Roll | None = None
    progress: Line | None = None
    prizes: tuple[Prize, ...] = ()


@dataclass
class Step:
    """What one step has done so far."""

    cues: list[Cue] = field(default_factory=list)
    sounded: set[str] = field(default_factory=set)
    spoke: bool = False
    prompted: bool = False  # what was said already asks the question
    unanswered: bool = False  # a command had nothing to say
    recapped: bool = False  # the last reveal has just been told
    finished: bool = False  # so has the winner
    floor: bool = False  # a player has been asked to explain themselves
    remarked: bool = False
    resumed: Saved | None = None
    watched: bool = False  # there are screens to make scenes for
    lag: Lag | None = None
    glimpses: "list[tuple[int, Host]]" = field(default_factory=list)  # each after so many cues


@dataclass
class Host:
    kit: Kit
    commands: Mapping[str, Command]
    settings: Settings
    seed: int
    setup: Setup = field(default_factory=Setup)
    roster: tuple[Player, ...] = ()  # who will play, until the game is dealt
    roster_closed: bool = False
    dealt: tuple[Box[Card], Play] | None = None
    past: tuple[Earlier, ...] = ()
    wins: dict[str, int] = field(default_factory=dict)
    cards_had: frozenset[Card] = frozenset()  # in the evening's earlier games
    asides: tuple[Aside, ...] = ()
    patience: Patience = field(default_factory=Patience)
    pads: frozenset[str] | None = None  # who holds a phone; None while phones are not in use
    pads_asleep: frozenset[str] = frozenset()  # whose phones have a seat, but are locked or out of reach
    told: dict[tuple[str, str, str], int] = field(default_factory=dict)  # how often each line has been said
    remarked: frozenset[str] = frozenset()  # the wordings of remarks that have been used
    talked: int = 0  # characters said in this turn
    lull: int = 0  # turns that no memory has yet paid for
    regulars: dict[str, Regular] = field(default_factory=dict)  # by folded name, before the game in hand
    counted: bool = False  # that game is over, and is not to be added to them
    explained: bool = False  # this table has heard each line's first wording, on an earlier evening
    offered: frozenset[str] = frozenset()  # the games whose rules have been offered
    by_name: bool = False  # a spoken command must call the host
    false_alarms: int = 0  # spoken commands that were checked, since one was last carried out
    own_letters: dict[str, tuple[tuple[int, Shape], ...]] = field(default_factory=dict)  # by player
    last_named: str = ""  # for "spell that"
    last_player: str | None = None  # whom a command last named, for "move her back"
    seconds: int = 0  # the game's clock, which undo leaves alone
    ask_id: int = 0
    ask_key: Hashable = None
    timer_id: int = 0
    done: bool = False
    step: Step = field(default_factory=Step)

    @property
    def game(self) -> AnyGame:
        return self.kit.games[self.setup.game]

    @property
    def box(self) -> Box[Card]:
        assert self.dealt
        return self.dealt[0]

    @property
    def play(self) -> Play:
        assert self.dealt
        return self.dealt[1]

    @play.setter
    def play(self, play: Play) -> None:
        self.dealt = self.box, play

    @property
    def state(self) -> Table:
        return self.play.state

    @property
    def aside(self) -> Aside | None:
        return self.asides[-1] if self.asides else None

    @property
    def players(self) -> tuple[Player, ...]:
        return self.play.players if self.dealt else self.roster

    @property
    def seats(self) -> list[SeatId]:
        """Everyone who has not left."""
        return list(self.state.standing if self.dealt else map(SeatId, range(len(self.roster))))

    @property
    def standing(self) -> dict[str, int]:
        return {self.name(seat): points for seat, points in self.state.standing.items()}

    @property
    def is_quiz(self) -> bool:
        return QUIZ in self.game.options and bool(QUIZ.of(self.box.options))

    def teller(self, state: Table | None = None) -> Teller[Any, Any]:
        game, brief, state = self.game, self.settings.brief, state or self.state
        return game.teller(
            game.lines,
            self.box,
            state,
            self.players,
            brief,
            lambda line: self.times(line) > 0,
            most_turns=self.play.most_turns(state),
        )

    def name(self, seat: SeatId) -> str:
        return self.players[seat].name

    def names(self, seats: Iterable[SeatId]) -> tuple[str, ...]:
        return tuple(map(self.name, seats))

    def seat(self, name: str | None) -> SeatId | None:
        """By its own name, or a member's."""
        return next((seat for seat in self.seats if name in self.players[seat].names), None)

    def all_names(self, seats: Iterable[SeatId] | None = None) -> tuple[str, ...]:
        """With those of teams' members."""
        return tuple(name for n in (self.seats if seats is None else seats) for name in self.players[n].names)

    def people(self, seats: Iterable[SeatId]) -> list[SeatId]:
        return [seat for seat in seats if not self.players[seat].skill]

    def times(self, line: Line) -> int:
        first_is_known = self.explained and self.kit.wording.explains(line)
        return self.told.get((line.book, line.key, line.variety), int(first_is_known))

    def fixed(self, line: Line) -> Line:
        """In its next wording, which it then keeps."""
        if line.times is not None:
            return line
        times = self.times(line)
        self.told = self.told | {(line.book, line.key, line.variety): times + 1}
        fields = tuple((name, self._fixed_within(value)) for name, value in line.fields)
        return replace(line, fields=fields, times=times, brief=self.settings.brief)

    def _fixed_within(self, text: Text) -> Text:
        if isinstance(text, tuple):
            return tuple(map(self._fixed_within, text))
        return self.fixed(text) if isinstance(text, Line) else text

    def worded(self, text: Text) -> str:
        return self.kit.wording.text(text, self.seed, self.setup.family)

    def say(self, *said: Line) -> None:
        for line in said:
            if text := self.worded(self.fixed(line)):
                self.glimpse()
                self.cue(Say(text))
                self.step.spoke, self.talked = True, self.talked + len(text)

    def glimpse(self) -> None:
        """Keep this moment, for the screens."""
        if (step := self.step).watched:
            step.glimpses.append((len(step.cues), replace(self, step=Step(lag=step.lag))))

    def ask(self, *said: Line) -> None:
        """Say what asks the question itself, or nothing, in place of the usual prompt."""
        self.say(*said)
        self.step.prompted = True

    def chime(self, name: str, once: bool = False) -> None:
        if not (once and name in self.step.sounded):
            self.cue(Earcon(name))
            self.step.sounded.add(name)

    def announce(self, event: str, **fields: object) -> None:
        self.cue(Announce(event, fields))

    def cue(self, cue: Cue) -> None:
        self.step.cues.append(cue)
