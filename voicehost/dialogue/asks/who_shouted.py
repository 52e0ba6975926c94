"""Who said it first? The right reason came in a voice that the host does not know."""

from collections.abc import Sequence

from voicehost.dialogue import seating, turns
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.asks.race import AskReason
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Called, Meaning, Word
from voicehost.language.menus import Roll
from voicehost.language.replies import Replies
from voicehost.table import chance
from voicehost.table.lines import Text
from voicehost.table.state import SeatId
from voicehost.table.wants import Race


class AskWhoShouted(Ask):
    about = About.SPEAKER

    def who(self) -> Sequence[SeatId]:
        return turns.racers(self.host)

    def examples(self) -> Sequence[Text]:
        return self.host.names(self.who())

    def put(self) -> None:
        self.host.say(lines.ask_speaker(self.host.names(self.who())))

    def kinds(self) -> Sequence[Replies]:
        lexicon = self.host.kit.lexicon
        return [Roll(lexicon, self.host.all_names(), lexicon.menus.who)]

    def take(self, meaning: Meaning, source: Source) -> None:
        host, seats = self.host, seating.called(self.host, meaning, source)
        racers, race = [seat for seat in seats if seat in self.who()], turns.want(host)
        if meaning == Called((Word.ME,)) and not seats:
            host.ask(lines.who_is_me())
        elif seats and not racers:
            host.say(lines.not_racing(host.names(seats)))
        else:
            host.asides = host.asides[:-1]
            if racers and isinstance(race, Race):
                winner = chance.one_of(racers, host.box.seed, host.state.turn, "dead heat")
                AskReason(host, race).attempt(winner, right=True)
