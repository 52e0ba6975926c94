"""Yes or no: is this what was meant?"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from voicehost.dialogue import confirming, manners, obeying, own_letters
from voicehost.dialogue.asides import Check
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Meaning, Order, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table.lines import Text
from voicehost.table.state import SeatId

SECONDS = 20.0


@dataclass(frozen=True)
class AskConfirm(Ask):
    check: Check
    under: Ask
    about = About.CONFIRM

    def who(self) -> Sequence[SeatId]:
        return self.check.who

    def examples(self) -> Sequence[Text]:
        return lines.word_yes(), lines.word_no()

    def foreseen(self) -> Sequence[Text]:
        return self.examples() if self.host.dealt else ()

    def subject(self) -> Hashable:
        return self.host.worded(self.check.question)

    def put(self) -> None:
        self.host.say(self.check.question)

    def kinds(self) -> Sequence[Replies]:
        """A better reply than a bare no is welcome: "no, C"."""
        lexicon = self.host.kit.lexicon
        kinds = [Menu(lexicon, lexicon.menus.yes_no), *(kind for kind in self.under.kinds() if not kind.free)]
        return sorted(kinds, key=lambda kind: isinstance(kind, Menu))

    def beneath(self) -> Ask:
        return self.under

    def settled_by(self, meaning: Meaning) -> bool:
        return meaning in (Word.YES, Word.NO)

    def seconds(self) -> float | None:
        return SECONDS

    def take(self, meaning: Meaning, source: Source) -> None:
        host, check = self.host, self.check
        own_yes = meaning is Word.YES and source.speaker is not None and source.speaker == check.speaker
        if own_yes and check.needs_another:
            host.say(lines.needs_another())
            return
        manners.drop_check(host)
        if not self.settled_by(meaning):
            self.under.take(meaning, source)
            return
        manners.attended(host, host.patience.holding)
        if meaning is Word.YES:
            own_letters.learn(host, check)
            obeying.obey(self.under, check.meaning, Source(check.speaker, source.typed, check.needs_another))
        elif check.refusal:
            obeying.obey(self.under, check.refusal, Source(check.speaker, source.typed))
        elif check.otherwise:
            confirming.confirm(self.under, check.otherwise[0], check.speaker, check.otherwise[1:])
        elif check.needs_another or isinstance(check.meaning, Order):
            host.say(lines.left_as_is())
        else:
            manners.failed(host)
            if host.patience.failures > 1:
                confirming.change_tack(self.under)
