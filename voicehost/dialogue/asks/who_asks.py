"""Who's asking? An order said "me", in a voice that the host does not know."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehost.dialogue import seating, teams
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.state import Source
from voicehost.language.meanings import SOMEONE, Called, Meaning, Order, Word
from voicehost.language.menus import Roll
from voicehost.language.replies import Replies
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId


@dataclass(frozen=True)
class AskWhoAsks(Ask):
    orders: tuple[Order, ...]
    team: SeatId | None = None
    about = About.ASKER

    def who(self) -> Sequence[SeatId]:
        return self.host.people(self.host.seats) if self.team is None else [self.team]

    def examples(self) -> Sequence[Text]:
        if self.team is None:
            return self.host.names(self.who())
        return *self.host.players[self.team].members, self.host.name(self.team)

    def advice(self) -> Line:
        return lines.advice_asker()

    def put(self) -> None:
        self.host.say(lines.ask_which_player() if self.orders[-1].player == SOMEONE else lines.ask_asker())

    def kinds(self) -> Sequence[Replies]:
        lexicon = self.host.kit.lexicon
        return [Roll(lexicon, self.host.all_names(), lexicon.menus.who)]

    def take(self, meaning: Meaning, source: Source) -> None:
        host, seats = self.host, seating.called(self.host, meaning, source)
        if meaning == Called((Word.ME,)) and not seats:
            host.ask(lines.who_is_me())
            return
        host.asides = host.asides[:-1]
        name = (
            next((each for each in meaning.who if isinstance(each, str)), None)
            if isinstance(meaning, Called)
            else None
        )
        for order in self.orders if seats else ():
            if order.player == SOMEONE:
                host.commands[order.command].run(
                    host, replace(order, player=name or host.name(seats[0])), source
                )
            else:
                host.commands[order.command].run(
                    host, teams.own_order(host, order, name), replace(source, speaker=seats[0])
                )
