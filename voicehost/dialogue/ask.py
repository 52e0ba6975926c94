"""All that one question does. Each file in `asks/` overrides what its question does in its own way."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from voicehost.dialogue import manners, turns
from voicehost.dialogue.asides import Paused
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Host, Source
from voicehost.language.answers import Answers
from voicehost.language.grammar import Heard, Matched
from voicehost.language.loose import Bearing, LoosePrompt
from voicehost.language.meanings import Item, Meaning
from voicehost.language.menus import Menu
from voicehost.language.rankings import Rankings
from voicehost.language.replies import Corrections, Prompt, Replies
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId, Table
from voicehost.table.wants import Ranking

NUDGE_SECONDS = 45.0  # of silence before each of two gentle prompts, and then before sleep
TIMELY, UNTIMELY = 2.5, 0.15  # the weights of a protest after a reveal, and of a question about no card


@dataclass(frozen=True)
class Ask:
    host: Host
    manner: ClassVar[Manner] = Manner()

    @property
    def about(self) -> About:
        raise NotImplementedError

    # What is asked

    def who(self) -> Sequence[SeatId]:
        return self.host.seats

    def examples(self) -> Sequence[Text]:
        raise NotImplementedError

    def put(self) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Text]:
        """The replies that a phone offers: the examples that are set replies, and what the user added to a menu."""
        host, manner = self.host, self.manner
        if manner.polled or (manner.card_open and turns.on_pads(host) == sorted(turns.poll_order(host))):
            return ()  # the card's own buttons do
        kinds, examples = self.kinds(), self.examples()
        menus = [kind for kind in kinds if isinstance(kind, Menu)]
        if any(kind.free for kind in kinds):
            said = host.kit.lexicon.words
            examples = [each for each in examples if any(m.lists(said(host.worded(each))) for m in menus)]
        own = sorted(
            item.value for menu in menus for item in menu.offered if isinstance(item, Item) and item.own
        )
        return *examples, *own, *[lines.word_pass()] * manner.shouts

    def advice(self) -> Line:
        """What would do as a reply, put so that it hints at no answer."""
        return lines.advice(tuple(self.examples()[:4]))

    def pointer(self) -> Line:
        """After the first reply that the host could not use: a few words on what would work."""
        return lines.pointer(tuple(self.examples()[:4]))

    def another_way(self) -> Line:
        """After the second reply that the host could not use."""
        return lines.by_example(self.examples()[0])

    def subject(self) -> Hashable:
        """What tells this question from another of its kind, besides who is asked and the card."""
        return ""

    def key(self) -> Hashable:
        """Equal for as long as a reply that was begun would still make sense."""
        return (
            self.about,
            () if self.manner.anyone else tuple(self.who()),
            self.subject(),
            turns.ticket(self.host),
        )

    # What may be said

    def kinds(self) -> Sequence[Replies]:
        raise NotImplementedError

    def likely(self) -> Sequence[str]:
        """Further words to listen for."""
        return ()

    def grammar(self) -> Prompt:
        host, state = self.host, turns.card_in_mind(self.host)
        options = state.card(host.box).options if state else ()
        players = host.all_names()
        return LoosePrompt(
            host.kit.lexicon,
            tuple(self.kinds()),
            players,
            options,
            host.kit.nicknames,
            self.likely(),
            host.kit.classifier,
            _bearings(host),
            {id: tuple(game.called) for id, game in host.kit.games.items()},
            host.kit.driven,
        )

    def each_reply(self) -> Sequence[Meaning]:
        """All the main replies, for a host that has to offer them one by one."""
        grammar = self.grammar()
        heards = (grammar.match(self.host.worded(each)) for each in self.examples() if not grammar.free)
        return [heard.meaning for heard in heards if isinstance(heard, Matched)]

    def foreseen(self) -> Sequence[Text]:
        """Replies whose answers are worth having ready."""
        return ()

    def foreseen_checks(self) -> Sequence[Meaning]:
        """And those whose checks are."""
        return ()

    # What comes of it

    def take(self, meaning: Meaning, source: Source) -> None:
        """A reply of this ask's own. Commands, and choices on a card, are taken alike everywhere."""

    def name(self, item: Item) -> Line:
        """For a question that checks it."""
        return self.host.game.lines.term(item.value)

    def beneath(self) -> "Ask":
        """The ask that a check would be about."""
        return self

    def settled_by(self, meaning: Meaning) -> bool:
        """Whether this is past checking: there is no asking whether a yes was a yes."""
        return False

    def heeds(self, heard: Heard, text: str) -> bool:
        """Whether speech is listened to at all."""
        return True

    def is_talk(self, meaning: Meaning) -> bool:
        """Whether speech that fits is more likely meant for the table."""
        return False

    def takes_part(self, text: str) -> bool:
        """Whether to keep the start of a reply, and ask for the rest."""
        return False

    def overheard(self) -> None:
        """Speech at a `lenient` ask fits nothing."""

    def misread(self, line: str) -> None:
        """A typed line fits nothing."""
        if line.strip():
            self.host.say(lines.sorry_typed(self.advice()))

    def carry_on(self) -> None:
        manners.attended(self.host)
        self.host.say(lines.carrying_on())

    # When nothing is said

    def seconds(self) -> float | None:
        """How long to wait; None is for ever."""
        return NUDGE_SECONDS * (2 if self.host.patience.holding else 1)

    def elapsed(self) -> None:
        """Only for a `lenient` ask, which keeps its own time. Any other gets a gentle prompt."""


def _bearings(host: Host) -> dict[str, Bearing]:
    card_out = turns.card_in_mind(host) and not isinstance(host.aside, Paused)
    arguing = card_out and turns.revealed(host) and host.state.phase != "race"
    return {
        id: Bearing(
            TIMELY if each.asks_table and arguing else UNTIMELY if each.in_play and not card_out else 1,
            each.tells or each.asks_table,
            each.idle or id == "carry-on",
            each.doubted(host),
        )
        for id, each in host.commands.items()
    }


def choices_on(host: Host, state: Table) -> Answers | Rankings:
    wanted, kit, players = turns.chosen_on(host, state), host.kit, host.all_names()
    if isinstance(wanted, Ranking):
        return Rankings(
            kit.lexicon, wanted.options, wanted.headings, players, kit.nicknames, host.patience.so_far
        )
    return Answers(kit.lexicon, wanted.options, players, kit.nicknames)


def corrections(host: Host) -> tuple[Replies, ...]:
    """ "I said C", about a card that has been revealed."""
    if not (revealed := turns.correctable(host)):
        return ()
    moved_on = revealed is not turns.card_in_mind(host)
    by_name = turns.short_poll(host) and not (turns.choosing(host) and turns.polling(host))
    return (Corrections(host.kit.lexicon, choices_on(host, revealed), moved_on, by_name),)
