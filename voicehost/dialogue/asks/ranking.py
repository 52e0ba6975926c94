"""One player's ranking, in the poll."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from voicehost.dialogue import choices, turns
from voicehost.dialogue.ask import Ask, choices_on, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.language.meanings import Choices, Meaning, Rank
from voicehost.language.replies import Replies
from voicehost.language.words import words
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId
from voicehost.table.wants import Ranking


@dataclass(frozen=True)
class AskRanking(Ask):
    wanted: Ranking
    about = About.RANKING
    manner = Manner(card_open=True, polled=True, own_voice=True)

    def who(self) -> Sequence[SeatId]:
        return turns.poll_order(self.host)[:1]

    def examples(self) -> Sequence[Text]:
        return choices.pairs(self.host, self.wanted, self.wanted.options), lines.word_pass()

    def foreseen(self) -> Sequence[Text]:
        return ["".join(order) for order in permutations("123")]

    def advice(self) -> Line:
        return lines.advice(tuple(self.examples()[:1]))

    pointer = advice

    def put(self) -> None:
        line = lines.ask_truth if self.host.state.leader in self.who() else lines.ask_guess
        self.host.say(line(self.host.names(self.who())))

    def kinds(self) -> Sequence[Replies]:
        return *corrections(self.host), choices_on(self.host, self.host.state)

    def each_reply(self) -> Sequence[Meaning]:
        return [Choices(((None, Rank(order)),)) for order in permutations(range(3))]

    def takes_part(self, text: str) -> bool:
        return len(words(text)) > 1
