"""One player's answer, in the poll."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.dialogue import turns
from voicehost.dialogue.ask import Ask, choices_on, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.language.meanings import Choices, Meaning, Pick
from voicehost.language.replies import Replies
from voicehost.table.lines import Line, Text, letter
from voicehost.table.state import SeatId
from voicehost.table.wants import Answer


@dataclass(frozen=True)
class AskAnswer(Ask):
    wanted: Answer
    about = About.ANSWER
    manner = Manner(card_open=True, polled=True, own_voice=True)

    def who(self) -> Sequence[SeatId]:
        return turns.poll_order(self.host)[:1]

    def examples(self) -> Sequence[Text]:
        return *map(letter, range(len(self.wanted.options))), lines.word_pass()

    foreseen = examples

    def advice(self) -> Line:
        return lines.advice_answer()

    def another_way(self) -> Line:
        return lines.by_name(self.wanted.options)

    def put(self) -> None:
        self.host.say(lines.ask_answer(self.host.names(self.who())))

    def kinds(self) -> Sequence[Replies]:
        return *corrections(self.host), choices_on(self.host, self.host.state)

    def each_reply(self) -> Sequence[Meaning]:
        return [Choices(((None, Pick(n)),)) for n in range(len(self.wanted.options))]

    foreseen_checks = each_reply
