"""The leader's pick, such as of a category."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.dialogue import playing
from voicehost.dialogue.ask import Ask, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Item, Meaning, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table import chance
from voicehost.table.lines import Text
from voicehost.table.moves import Draw
from voicehost.table.state import SeatId
from voicehost.table.wants import OneOf


@dataclass(frozen=True)
class AskOneOf(Ask):
    wanted: OneOf
    manner = Manner(own_voice=True)

    @property
    def about(self) -> About:
        return About(self.wanted.about)

    def who(self) -> Sequence[SeatId]:
        return [self.host.state.leader]

    def examples(self) -> Sequence[Text]:
        return [self.host.worded(example).lower() for example in self.wanted.examples]

    foreseen = examples

    def put(self) -> None:
        self.host.say(self.host.game.lines.ask_pick(self.host.name(self.host.state.leader)))

    def kinds(self) -> Sequence[Replies]:
        menu: dict[Meaning, Sequence[str]] = {
            Word.EITHER if value == "either" else Item(value): said
            for value, said in self.wanted.menu.items()
        }
        return *corrections(self.host), Menu(self.host.kit.lexicon, menu)

    def take(self, meaning: Meaning, source: Source) -> None:
        host, term = self.host, self.host.game.lines.term
        if isinstance(meaning, Item):
            picked = meaning.value
            chosen = host.setup.wishes.level or host.setup.wishes.topic
            if (chosen or picked in host.box.piles) and picked not in host.state.stocked(host.box):
                host.say(lines.none_left(term(picked)))
        else:
            picked = chance.one_of(host.state.stocked(host.box), host.box.seed, host.state.turn, "either")
            host.say(lines.taken(term(picked)))
        playing.accept(host, lines.of_pick(host.name(host.state.leader), term(picked)))
        playing.make(host, Draw(picked))
