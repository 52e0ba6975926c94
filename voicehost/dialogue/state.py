"""All that the host knows. A step works on its own copy, whose fields are replaced and never changed in place."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voicehost.dialogue import phrases
from voicehost.dialogue.cues import Announce, Cue, Earcon, Say
from voicehost.dialogue.record import Earlier, Play, Player, Saved, Setup
from voicehost.dialogue.settings import Settings
from voicehost.language.judging.judge import Verdict
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Order as Command
from voicehost.plain import listed
from voicehost.rules.games import State
from voicehost.table.cards import Card, Question
from voicehost.table.facts import Fact
from voicehost.table.state import Box


@dataclass(frozen=True)
class Kit:
    """What the front end lends the host."""

    deal: Callable[[Setup, int], Box[Card]]  # raises BadInput
    judge: Callable[[Question, str], Verdict]
    lexicon: Lexicon
    nicknames: Mapping[str, Sequence[str]] = field(default_factory=dict)
    decks: Mapping[str, frozenset[str]] = field(default_factory=dict)  # added decks, and the games they suit
    voices: Sequence[str] = ()
    spoken: bool = False
    driven: bool = False  # by a program: nothing is offered, and undo needs no yes
    one_game: bool = False
    saved_games: Callable[[], Sequence[Saved[Card, State]]] = tuple  # those free to resume, newest first


@dataclass(frozen=True)
class Source:
    """Where a reply came from."""

    speaker: int | None = None
    typed: bool = True
    agreed: bool = False  # another player has said yes to it


@dataclass(frozen=True)
class Confirm:
    """A meaning that waits for a yes. After a no, the next of `otherwise` is offered."""

    meaning: Hashable
    speaker: int | None
    who: tuple[int, ...]
    question: str
    otherwise: tuple[Hashable, ...] = ()
    needs_another: bool = False  # the speaker's own yes won't do


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Breather:
    """Room for laughter after a reveal. The next turn has begun, but has not been told."""

    untold: tuple[Fact, ...]


@dataclass(frozen=True)
class WhoSpoke:
    """Who gave the right reason; or, with a command, who is its "me"."""

    command: Command | None = None
    earlier: tuple[Command, ...] = ()  # other questions that wait for the same name


@dataclass(frozen=True)
class SavedOffer:
    game: Saved[Card, State]
    listed: bool = False  # the table asked to hear its saved games
    older: tuple[Saved[Card, State], ...] = ()  # to offer next


Aside = Confirm | Paused | Breather | WhoSpoke | SavedOffer


@dataclass(frozen=True)
class Patience:
    """How the present question is going. It starts afresh with each accepted reply."""

    chatter: int = 0  # unmatched utterances running
    ignored: int = 0  # of those, since the host last asked for a yes
    failures: int = 0  # attempts that the host could not use
    remarks: int = 0  # times that the host spoke up and got no reply
    missed: bool = False  # a few words went unmatched, and may have been an answer
    so_far: str = ""  # the start of a ranking
    so_far_by: int | None = None
    holding: bool = False  # someone said "wait"
    passes: int = 0  # in the race, by voices unknown
    pads_waived: bool = False  # the table would rather not wait for a phone
    buzzed: tuple[int, ...] = ()


@dataclass
class Host:
    kit: Kit
    settings: Settings
    seed: int
    setup: Setup = field(default_factory=Setup)
    roster: tuple[Player, ...] = ()  # who will play, until the game is dealt
    roster_closed: bool = False
    game: tuple[Box[Card], Play[State]] | None = None
    past: tuple[Earlier[State], ...] = ()
    wins: dict[str, int] = field(default_factory=dict)
    asides: tuple[Aside, ...] = ()
    patience: Patience = field(default_factory=Patience)
    pads: frozenset[str] | None = None  # who holds a phone; None while phones are not in use
    told: dict[str, int] = field(default_factory=dict)  # how often each phrase has been said
    last_named: str = ""  # for "spell that"
    ask_id: int = 0
    ask_key: Hashable = None
    timer_id: int = 0
    done: bool = False
    # These last for one step.
    cues: list[Cue] = field(default_factory=list)
    prompted: bool = False  # what was said already asks the question
    resumed: Saved[Card, State] | None = None

    @property
    def box(self) -> Box[Card]:
        assert self.game
        return self.game[0]

    @property
    def play(self) -> Play[State]:
        assert self.game
        return self.game[1]

    @property
    def state(self) -> State:
        return self.play.state

    @property
    def aside(self) -> Aside | None:
        return self.asides[-1] if self.asides else None

    @property
    def players(self) -> tuple[Player, ...]:
        return self.play.players if self.game else self.roster

    @property
    def seats(self) -> list[int]:
        """Everyone who has not left."""
        return list(self.state.standing) if self.game else list(range(len(self.roster)))

    @property
    def standing(self) -> dict[str, int]:
        return {self.name(seat): points for seat, points in self.state.standing.items()}

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def names(self, seats: Sequence[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def seat(self, name: str | None) -> int | None:
        return next((seat for seat in self.seats if self.name(seat) == name), None)

    def people(self, seats: Sequence[int]) -> list[int]:
        return [seat for seat in seats if not self.players[seat].skill]

    def update(self, **changes: Any) -> None:
        self.game = self.box, replace(self.play, **changes)

    def note(self, **changes: Any) -> None:
        self.patience = replace(self.patience, **changes)

    def words(self, key: str, **fields: object) -> str:
        """A phrase in its next wording."""
        times = self.told.get(key, 0)
        self.told = self.told | {key: times + 1}
        template = phrases.wording(key, times, self.settings.brief, self.seed)
        return template.format_map(phrases.titles(self.setup.family) | fields)

    def say(self, key: str, **fields: object) -> None:
        self.say_text(self.words(key, **fields))

    def say_text(self, text: str) -> None:
        if text:
            self.cues.append(Say(text))

    def ask(self, key: str, **fields: object) -> None:
        """Say something that asks the question itself, so that the usual prompt is left out."""
        self.say(key, **fields)
        self.prompted = True

    def chime(self, name: str) -> None:
        self.cues.append(Earcon(name))

    def announce(self, event: str, **fields: object) -> None:
        self.cues.append(Announce(event, fields))
