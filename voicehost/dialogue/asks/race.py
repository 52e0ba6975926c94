"""Why? The race to shout the reason."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehost.dialogue import confirming, manners, playing, turns
from voicehost.dialogue.asides import UnknownShouter
from voicehost.dialogue.ask import Ask, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.judging.judge import Verdict, likely_words
from voicehost.language.meanings import Meaning, Shout
from voicehost.language.replies import Replies
from voicehost.language.shouts import Shouts
from voicehost.table.lines import Line, Text
from voicehost.table.moves import Award, Try
from voicehost.table.state import SeatId
from voicehost.table.wants import Race

SURELY_TALK, LIKELY_A_TRY, SURELY_A_TRY = 0.05, 0.5, 0.95  # the classifier's odds that a shout is a try
_FEW_WORDS = 3


@dataclass(frozen=True)
class AskReason(Ask):
    race: Race
    about = About.REASON
    manner = Manner(tone="go", shouts=True, anyone=True, lenient=True)

    def who(self) -> Sequence[SeatId]:
        return turns.racers(self.host)

    def examples(self) -> Sequence[Text]:
        name = self.host.names(self.who()[:1])
        return lines.example_reason(name), lines.example_pass(name)

    def advice(self) -> Line:
        return lines.advice_reason()

    def put(self) -> None:
        host, names = self.host, self.host.names(self.who())
        if host.patience.buzzed:
            host.say(lines.buzzed(host.name(host.patience.buzzed[0])))
        elif host.ask_key == self.key() or not host.step.recapped:  # a bare "why?" would puzzle
            host.say(lines.ask_reason_again(names))
        else:
            host.say(lines.ask_lone_reason(names) if len(names) == 1 else lines.ask_reason())

    def kinds(self) -> Sequence[Replies]:
        host = self.host
        return *corrections(host), Shouts(host.kit.lexicon, self.race.card.options, host.all_names())

    def likely(self) -> Sequence[str]:
        return likely_words(self.race.card)

    def take(self, meaning: Meaning, source: Source) -> None:
        if isinstance(meaning, Shout) and not self._is_try(meaning, source) and source.typed:
            self.host.say(lines.no_try())

    def seconds(self) -> float | None:
        return None if self.host.patience.holding else self.host.settings.race_seconds or None

    def elapsed(self) -> None:
        host = self.host
        playing.accept(host, lines.of_race_end())
        if (move := playing.closing_move(host)) == Award(None):
            host.say(lines.no_bonus())
        playing.make(host, move)

    def carry_on(self) -> None:
        manners.attended(self.host)
        self.elapsed()

    def attempt(self, seat: SeatId, right: bool, passed: bool = False) -> None:
        host, name = self.host, self.host.name(seat)
        buzzed = tuple(other for other in host.patience.buzzed if other != seat)
        playing.accept(host, (lines.of_pass if passed else lines.of_reason)(name))
        manners.queue_buzzers(host, buzzed)
        if right:
            playing.make(host, Try(seat, True))
            return
        if not passed:
            host.chime("wrong")
            host.play, host.last_player = replace(host.play, refused=(*host.play.refused, seat)), name
        host.say((lines.passes if passed else lines.wrong_reason)(name))
        last = self.who() == [seat]
        playing.make(host, playing.closing_move(host) if last else Try(seat, False))
        if not (last or buzzed):
            host.ask(lines.ask_next_reason(host.names(self.who())))

    def _is_try(self, shout: Shout, source: Source) -> bool:
        """Take it, unless it is a cheer or chatter."""
        host, racers, signed = self.host, self.who(), source.typed and source.speaker is not None
        seat = host.seat(shout.player) if shout.player and not signed else source.speaker
        if seat is None:
            seat = next((each for each in host.patience.buzzed if each in racers), None)
        if (verdict := self._verdict(shout)) is Verdict.CHATTER:
            return False
        deliberate = source.typed or verdict is Verdict.RIGHT or host.kit.lexicon.is_deliberate(shout.text)
        if seat is None and len(racers) == 1 and deliberate:
            seat = racers[0]
        if verdict is Verdict.UNSURE and seat in (None, *racers) and self._put_to_the_table(shout, seat):
            return True
        if seat is None:
            self._unknown_voice(shout, verdict)
        elif seat in racers:
            self.attempt(seat, verdict is Verdict.RIGHT, passed=not shout.text)
        elif source.typed:
            host.say(lines.not_racing(host.names([seat])))
        return True

    def _verdict(self, shout: Shout) -> Verdict:
        if shout.allowed is not None or not shout.text:
            return Verdict.RIGHT if shout.allowed else Verdict.WRONG
        match verdict := self.host.kit.judge(self.race.card, self._without_players(shout)):
            case Verdict.WRONG if shout.earnest < LIKELY_A_TRY:
                return Verdict.CHATTER
            case Verdict.UNSURE if shout.earnest < SURELY_TALK:
                return Verdict.CHATTER
            case Verdict.RIGHT if shout.earnest < SURELY_TALK and not self._is_to_the_point(shout):
                return Verdict.UNSURE
            case Verdict.CHATTER if shout.earnest > SURELY_A_TRY:  # in words that the card lacks
                return Verdict.UNSURE
        return verdict

    def _is_to_the_point(self, shout: Shout) -> bool:
        """It is short, or names the answer, as "mind those olives, they have stones in" does not."""
        card, lexicon = self.race.card, self.host.kit.lexicon
        said = set(lexicon.words(shout.text)) - lexicon.fillers
        return len(said) <= _FEW_WORDS or not said.isdisjoint(lexicon.words(card.options[card.answer]))

    def _put_to_the_table(self, shout: Shout, seat: SeatId | None) -> bool:
        """False if there is nobody else to ask."""
        name = lines.word_someone() if seat is None else self.host.name(seat)
        yes = replace(shout, allowed=True)
        no = replace(shout, allowed=False) if shout.earnest >= LIKELY_A_TRY else None  # talk spends no try
        return confirming.ask_another(
            self.host, yes, seat, lines.confirm_reason(name, shout.text.strip()), no
        )

    def _without_players(self, shout: Shout) -> str:
        """A name in "unlucky, Dee" is no claim about the card, and the judge does not know the table."""
        card, words = self.race.card, self.host.kit.lexicon.words
        on_card = set(words(" ".join((card.clue, *card.options, card.reason, *card.others, *card.odd))))
        names = set(words(" ".join(self.host.all_names()))) - on_card
        return " ".join(
            word for word in shout.text.split() if not (words(word) and names.issuperset(words(word)))
        )

    def _unknown_voice(self, shout: Shout, verdict: Verdict) -> None:
        """It spends nobody's try; but as many passes as there are racers end the race."""
        host = self.host
        if verdict is Verdict.RIGHT:
            host.say(lines.right_shout())
            host.asides = (*host.asides, UnknownShouter())
        elif shout.text:
            host.chime("wrong")
            host.ask(lines.wrong_shout())
        elif host.patience.passes + 1 >= len(self.who()):
            self.elapsed()
        else:
            manners.count_pass(host)
            host.ask(lines.anyone_else())
