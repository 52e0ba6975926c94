"""Play again, another game, or quit?"""

from collections.abc import Sequence

from voicehost.dialogue import lobby
from voicehost.dialogue.ask import Ask, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Item, Meaning, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table.lines import Line, Text


class AskAgain(Ask):
    about = About.AGAIN
    manner = Manner(chatty=True)

    def examples(self) -> Sequence[Text]:
        return lines.example_again(), lines.example_other(), lines.word_quit()

    def put(self) -> None:
        self.host.say(lines.ask_again())

    def kinds(self) -> Sequence[Replies]:
        host, lexicon = self.host, self.host.kit.lexicon
        menu: dict[Meaning, Sequence[str]] = dict(lexicon.menus.again.items())
        for id, game in host.kit.games.items():
            meant = Word.SAME if game is host.game else Word.OTHER if len(self._others()) == 1 else Item(id)
            menu[meant] = (*menu.get(meant, ()), game.called[0], host.worded(lobby.title(host, id)))
        return *corrections(host), Menu(lexicon, menu)

    def name(self, item: Item) -> Line:
        return lobby.title(self.host, item.value)

    def take(self, meaning: Meaning, source: Source) -> None:
        host, others = self.host, self._others()
        if meaning is Word.NO:
            lobby.leave(host)
            return
        other = others[0] if len(others) == 1 else ""  # among several, the host asks which
        game = (
            meaning.value if isinstance(meaning, Item) else other if meaning is Word.OTHER else host.game.id
        )
        lobby.clear_table(host)
        host.roster_closed = True
        lobby.choose_game(host, game)

    def _others(self) -> list[str]:
        return [game for game in self.host.kit.games if game != self.host.setup.game]
