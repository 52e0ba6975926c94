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
FLOOR_SECONDS = 5.0  # of quiet, for a player who has been asked to explain themselves
MOST_HEARD = 12  # utterances that keep the floor open, so that a television can't hold the game up


@dataclass(frozen=True)
class AskBreather(Ask):
    untold: tuple[Fact, ...]
    floor: bool
    about = About.BREATHER
    manner = Manner(tone="", asks=False, lenient=True)

    def examples(self) -> Sequence[Text]:
        return lines.word_wait(), lines.word_carry_on()

    def put(self) -> None:
        pass

    def kinds(self) -> Sequence[Replies]:
        return Menu(self.host.kit.lexicon, self.host.kit.lexicon.menus.ready), *corrections(self.host)

    def seconds(self) -> float | None:
        if self.host.patience.holding:
            return None
        return FLOOR_SECONDS if self.floor else SECONDS / (2 if self.host.settings.brief else 1)

    def overheard(self) -> None:
        if self.floor and self.host.patience.chatter < MOST_HEARD:
            manners.let_pass(self.host, like_a_reply=False)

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
