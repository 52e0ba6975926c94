"""Who starts?"""

from collections.abc import Sequence

from voicehost.dialogue import playing, seating
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Called, Meaning, Word
from voicehost.language.menus import Menu, Roll
from voicehost.language.replies import Replies
from voicehost.table import chance
from voicehost.table.lines import Text
from voicehost.table.moves import First
from voicehost.table.state import SeatId


class AskFirst(Ask):
    about = About.FIRST

    def _guest(self) -> SeatId | None:
        """With a guest of honour, the host only waits for the table to finish its wishes."""
        return guest if (guest := self.host.box.guest) in self.host.state.present else None

    def examples(self) -> Sequence[Text]:
        guest = self._guest()
        return self.host.names(self.host.state.present if guest is None else [guest])

    foreseen = examples

    def put(self) -> None:
        if (guest := self._guest()) is not None:
            self.host.say(lines.ask_guest(self.host.name(guest)))
            return
        by_rule = len(self.host.people(self.host.seats)) > 1 and not (self.host.wins or self.host.is_quiz)
        self.host.say(self.host.game.lines.ask_first() if by_rule else lines.ask_starter())

    def kinds(self) -> Sequence[Replies]:
        lexicon = self.host.kit.lexicon
        names = Roll(lexicon, self.host.all_names(self.host.state.present), lexicon.menus.first)
        return [names] if self._guest() is None else [names, Menu(lexicon, lexicon.menus.ready)]

    def take(self, meaning: Meaning, source: Source) -> None:
        """A tie is settled by chance."""
        host, present = self.host, self.host.state.present
        if (guest := self._guest()) is not None and isinstance(meaning, Word):
            meaning = Called((host.name(guest),))
        named = (
            host.people(present)
            if meaning == Called((Word.CHANCE,))
            else seating.called(host, meaning, source)
        )
        if not (seats := sorted(set(named).intersection(present))):
            host.ask(lines.who_is_me())
            return
        seat = chance.one_of(seats, host.box.seed, "first")
        if len(seats) > 1:
            host.say(lines.by_chance(host.names(seats), host.name(seat)))
        playing.accept(host, lines.of_first())
        playing.make(host, First(seat))
