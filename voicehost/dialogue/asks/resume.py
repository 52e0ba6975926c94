"""Shall we carry on with a saved game?"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from voicehost.dialogue import lobby, manners
from voicehost.dialogue.asides import SavedOffer
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Chore
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Meaning, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table.lines import Text
from voicehost.table.state import SeatId


@dataclass(frozen=True)
class AskResume(Ask):
    offer: SavedOffer
    about = About.RESUME

    def who(self) -> Sequence[SeatId]:
        return ()

    def examples(self) -> Sequence[Text]:
        return lines.word_yes(), lines.word_no()

    def subject(self) -> Hashable:
        return self.offer.listed, len(self.offer.older)

    def put(self) -> None:
        game, play = self.offer.game.setup.game, self.offer.game.play
        title = lobby.title(self.host, game)
        points = {play.players[seat].name: n for seat, n in play.state.standing.items()}
        standing = tuple(map(self.host.kit.games[game].lines.name_and_points, points, points.values()))
        listed = self.offer.listed
        self.host.say(
            lines.offer_listed(title, standing) if listed else lines.offer_saved(title, tuple(points))
        )

    def kinds(self) -> Sequence[Replies]:
        return [Menu(self.host.kit.lexicon, self.host.kit.lexicon.menus.saved)]

    def take(self, meaning: Meaning, source: Source) -> None:
        host, offer = self.host, self.offer
        host.asides = ()
        manners.start_afresh(host)
        if meaning is Word.YES:
            lobby.resume(host, offer.game)
        elif meaning is Word.NO and (older := lobby.next_offer(offer.older)):
            host.asides = (older,)
        else:
            host.cue(Chore("decline-save"))
            if offer.listed:
                host.say(lines.all_stay_saved())
            else:
                lobby.say_kept(host)
