"""The host is paused, or dozing, and waits to be called."""

from collections.abc import Sequence

from voicehost.dialogue import telling, turns
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.grammar import Heard, Matched
from voicehost.language.meanings import Meaning, Order, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table.lines import Text


class AskPause(Ask):
    about = About.PAUSED
    manner = Manner(tone="", asleep=True, lenient=True)

    def examples(self) -> Sequence[Text]:
        return lines.word_carry_on(), lines.word_quit()

    def put(self) -> None:
        self.host.say(lines.paused())

    def kinds(self) -> Sequence[Replies]:
        return [Menu(self.host.kit.lexicon, self.host.kit.lexicon.menus.wake)]

    def heeds(self, heard: Heard, text: str) -> bool:
        match heard:
            case Matched(Order(command)):
                return self.host.commands[command].wakes or self.host.kit.lexicon.calls_host(text)
        return heard == Matched(Word.WAKE)

    def seconds(self) -> float | None:
        return None

    def take(self, meaning: Meaning, source: Source) -> None:
        self.carry_on()

    def carry_on(self) -> None:
        host = self.host
        host.asides = host.asides[:-1]
        super().carry_on()
        if host.dealt and not turns.untold(host):
            telling.present(host)
