"""Who says A? The short poll. Whoever owns to nothing is asked alone afterwards, and nothing is assumed."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from voicehost.dialogue import choices, manners, playing, poll, seating, turns
from voicehost.dialogue.ask import Ask, choices_on, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.hands import Hands
from voicehost.language.meanings import Called, Meaning, Pass, Word
from voicehost.language.replies import Replies
from voicehost.table.lines import Line, Text
from voicehost.table.moves import Choose
from voicehost.table.state import Entry, SeatId

SECONDS = 4.0  # of quiet after "anyone else?"


@dataclass(frozen=True)
class AskHands(Ask):
    choice: tuple[int, ...]
    about = About.HANDS
    manner = Manner(card_open=True, anyone=True)

    def who(self) -> Sequence[SeatId]:
        return turns.hands(self.host)

    def examples(self) -> Sequence[Text]:
        return lines.word_nobody(), *self.host.names(self.who())

    def foreseen(self) -> Sequence[Text]:
        return [lines.word_nobody()]

    def subject(self) -> Hashable:
        return self.choice

    def advice(self) -> Line:
        return lines.advice_hands()

    pointer = another_way = advice

    def each_reply(self) -> Sequence[Meaning]:
        return ()

    def put(self) -> None:
        host = self.host
        just_said = host.state.entries[-1:] and host.state.entries[-1].choice == self.choice
        if self.choice[1:] and just_said and host.ask_key != self.key():
            host.say(lines.ask_same())
        else:
            host.say(lines.ask_hands(choices.in_full(host, host.state, self.choice)))

    def kinds(self) -> Sequence[Replies]:
        host = self.host
        hands = Hands(host.kit.lexicon, host.all_names(), host.state.card(host.box).options)
        return hands, *corrections(host), choices_on(host, host.state)

    def take(self, meaning: Meaning, source: Source) -> None:
        """A list of names is the whole reply. After one name, others may follow."""
        host, who = self.host, meaning.who if isinstance(meaning, Called) else ()
        seats = list(self.who()) if Word.REST in who else seating.called(host, meaning, source)
        left_out = [host.seat(name) for name in meaning.but] if isinstance(meaning, Called) else []
        seats = [seat for seat in seats if seat not in left_out]
        nameless = Word.ME in who and source.speaker is None
        if taken := [seat for seat in dict.fromkeys(seats) if self._may_own(seat)]:
            playing.accept(
                host,
                lines.of_answers(host.names(taken)) if taken[1:] else lines.of_answer(host.name(taken[0])),
            )
            host.say(lines.hands_taken(host.names(taken), choices.in_short(host, self.choice)))
            for seat in taken:
                reasons = tuple(pair for pair in host.play.reasons if pair[0] != seat)
                host.play = replace(host.play, raised=True, ready=True, reasons=reasons)
                playing.make(host, Choose(Entry(seat, self.choice)))
        if nameless:
            host.ask(lines.who_is_me())
        elif taken[1:] or Word.NOBODY in who:
            self.carry_on()
        elif taken and self.who():
            host.ask(lines.ask_more_hands())

    def carry_on(self) -> None:
        host = self.host
        if not host.play.raised:  # otherwise undo takes back the names
            playing.accept(host, lines.of_nobody(choices.in_short(host, self.choice)))
        manners.attended(host)
        host.play = replace(host.play, called=(*host.play.called, self.choice), raised=False)

    def _may_own(self, seat: SeatId) -> bool:
        host = self.host
        guessed = lines.truth_last(host.name(seat)) if seat == turns.truth_teller(host) else None
        if line := poll.refusal(host, seat, Pass()) or guessed:
            host.say(line)
        return not line


class AskMoreHands(AskHands):
    """Anyone else? Silence is a no."""

    manner = Manner(card_open=True, anyone=True, lenient=True)

    def seconds(self) -> float | None:
        return None if self.host.patience.holding else SECONDS

    def elapsed(self) -> None:
        self.carry_on()
