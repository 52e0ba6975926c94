"""Room for laughter after a reveal, before the next turn is told."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.dialogue import manners, telling
from voicehost.dialogue.ask import Ask, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Meaning
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table.facts import Fact
from voicehost.table.lines import Text

SECONDS = 2.0  # of quiet


@dataclass(frozen=True)
class AskBreather(Ask):
    untold: tuple[Fact, ...]
    about = About.BREATHER
    manner = Manner(tone="", asks=False, lenient=True)

    def examples(self) -> Sequence[Text]:
        return lines.word_wait(), lines.word_carry_on()

    def put(self) -> None:
        pass

    def kinds(self) -> Sequence[Replies]:
        return Menu(self.host.kit.lexicon, self.host.kit.lexicon.menus.ready), *corrections(self.host)

    def seconds(self) -> float | None:
        return None if self.host.patience.holding else SECONDS / (2 if self.host.settings.brief else 1)

    def take(self, meaning: Meaning, source: Source) -> None:
        self.carry_on()

    def misread(self, line: str) -> None:
        self.carry_on()

    def elapsed(self) -> None:
        self.carry_on()

    def carry_on(self) -> None:
        manners.attended(self.host)
        self.host.asides = self.host.asides[:-1]
        telling.tell(self.host, self.untold)
