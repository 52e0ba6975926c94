"""Which game shall we play?"""

from collections.abc import Sequence

from voicehost.dialogue import lobby
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Item, Meaning, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table import chance
from voicehost.table.lines import Line, Text, literal


class AskGame(Ask):
    about = About.GAME
    manner = Manner(anyone=True)

    def examples(self) -> Sequence[Text]:
        return [lobby.title(self.host, game) for game in self.host.kit.games]

    def put(self) -> None:
        host, titles = self.host, tuple(self.examples())
        pitches = (
            game.lines.pitch(title) for game, title in zip(host.kit.games.values(), titles, strict=True)
        )
        host.say(lines.ask_game(titles, tuple(pitches)))
        if host.kit.decks and not host.setup.deck:
            host.say(lines.own_decks(tuple(host.kit.decks)))

    def kinds(self) -> Sequence[Replies]:
        kit = self.host.kit
        games = {
            Item(id): (*game.called, *kit.lexicon.nth(n)) for n, (id, game) in enumerate(kit.games.items())
        }
        decks = {Item(deck, own=True): (deck,) for deck in kit.decks}
        return [Menu(kit.lexicon, {**games, **kit.lexicon.menus.game, **decks})]

    def name(self, item: Item) -> Line:
        return literal(item.value) if item.own else lobby.title(self.host, item.value)

    def take(self, meaning: Meaning, source: Source) -> None:
        host = self.host
        match meaning:
            case Item(deck, own=True):
                host.say(lines.deck_taken(deck))
                suits = list(host.kit.decks[deck])
                lobby.choose_game(host, suits[0] if len(suits) == 1 else "", deck)
            case Item(game):
                lobby.choose_game(host, game)
            case Word.EITHER:
                lobby.choose_game(host, chance.one_of(list(host.kit.games), host.seed, "game"))

    def carry_on(self) -> None:
        lobby.list_saved(self.host)
