"""Who's playing?"""

from collections.abc import Sequence

from voicehost.dialogue import confirming, lobby, manners, seating
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Learn
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Meaning, Names, Word
from voicehost.language.menus import Menu
from voicehost.language.names import NewNames
from voicehost.language.replies import Replies
from voicehost.language.sounds import likeness
from voicehost.table.lines import Text
from voicehost.table.players import Player
from voicehost.table.state import MOST_PLAYERS

_RESPELT = 0.5  # a spelt name this like the last one heard is that name, put right


class AskPlayers(Ask):
    about = About.PLAYERS
    manner = Manner(anyone=True, strangers=True)

    def examples(self) -> Sequence[Text]:
        return lines.example_name(), lines.example_all_here() if self.host.roster else lines.example_names()

    def put(self) -> None:
        first = lines.ask_players() if self.host.kit.spoken else lines.ask_players_typed()
        self.host.say(lines.ask_more() if self.host.roster else first)

    def kinds(self) -> Sequence[Replies]:
        lexicon = self.host.kit.lexicon
        return Menu(lexicon, lexicon.menus.all_here), NewNames(lexicon)

    def take(self, meaning: Meaning, source: Source) -> None:
        match meaning:
            case Names():
                self._introduce(meaning)
            case Word.DONE:
                self._close()
            case _:
                confirming.confirm(self, Word.DONE, None)

    def _introduce(self, names: Names) -> None:
        host, start = self.host, len(self.host.roster)
        manners.start_afresh(host)
        runs = map(host.kit.lexicon.run, (names.names[0], *host.names(host.seats[-1:])))
        if host.roster and (names.fixing or (names.spelt and likeness(host.kit.lexicon, *runs) >= _RESPELT)):
            seating.rename(host, host.seats[-1], names.names[0], misheard=True)
            return
        standing = []
        for name in names.names:
            if len(host.roster) >= MOST_PLAYERS and seating.known_as(host, name) is None:
                standing.append(name)
            elif seating.has_room(host, name):
                host.roster += (Player(name),)
        if new := host.seats[start:]:
            host.say(lines.welcome(host.names(new)))
            host.last_named = host.name(new[-1])
            if names.own:
                host.cue(Learn(host.name(new[0])))
            seating.warn_of_likeness(host, new)
        if standing:
            host.say(lines.table_full(tuple(standing)))

    def _close(self) -> None:
        host = self.host
        if not host.people(host.seats):
            host.say(lines.no_players())
            return
        host.roster_closed = True
        if len(host.roster) > 1:
            host.say(lines.table(host.names(host.seats)))
        lobby.deal_when_ready(host)
