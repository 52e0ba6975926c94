"""Telling a game of Dumb Ass."""

from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.games.dumb_ass.lines import lines
from voicehost.games.dumb_ass.rules import EVERYONE_ANSWERS, Helped, Marked, Moved, NoOneToAnswer, State
from voicehost.table.cards import Question
from voicehost.table.facts import Fact, TurnBegan, TurnOver
from voicehost.table.lines import Line
from voicehost.table.state import SeatId
from voicehost.table.teller import Announce, Earcon, Spellable, Teller, Told
from voicehost.table.view import Face

_REPORT_EVERY = 4  # turns between unasked reports on the race
_DIE = 6


class Telling(Teller[Question, State]):
    def fact(self, fact: Fact) -> Told:
        match fact:
            case TurnBegan(seat, resting):
                reader = lines.reader(self.name(seat))
                explain = not self.has_said(reader) and not EVERYONE_ANSWERS.of(self.box.options)
                yield reader
                if explain:
                    yield lines.reader_role()
                if resting:
                    yield lines.resting(self.names(resting))
            case NoOneToAnswer():
                yield lines.no_one_to_answer()
            case Marked():
                yield from self._marked(fact)
            case Helped(seat, space):
                yield lines.helped(self.name(seat), space)
            case Moved():
                yield from self._moved(fact)
            case TurnOver(standing) if self.state.turn % _REPORT_EVERY == 0 and not self.state.winners:
                best = max(standing.values())
                if len(leaders := [seat for seat in standing if standing[seat] == best]) == 1:
                    yield lines.race_report(self.name(leaders[0]), self._end - best)
        yield from super().fact(fact)

    def card(self, face: Face) -> Told:
        if face.borrowed and not self.has_said(lines.borrowed()):
            yield lines.borrowed()
        yield lines.smart_card() if face.category == "smart" else lines.odd_card(lines.term(face.category))
        yield lines.as_written(face.clue)
        yield from [lines.as_written(face.options)] if self.brief else self.options(face)

    def caption(self, face: Face, revealed: bool) -> Line:
        return (lines.smart_caption if face.category == "smart" else lines.caption)(lines.term(face.category))

    def standing(self) -> Line:
        return lines.positions(self.ranked(self.state.standing), self._end)

    def where(self, seat: SeatId) -> Line:
        space = self.state.seats[seat].points
        kind = lines.term(self.box.board[space])
        there = kind if space == self._end else lines.kind_of_space(kind)
        return lines.position(self.name(seat), space or lines.term("start"), there, self._end - space)

    def ahead(self, seat: SeatId) -> Line:
        ahead = enumerate(self.box.board[self.state.seats[seat].points + 1 :][:_DIE], 1)
        spaces = tuple(
            lines.lands_on(roll, lines.term(kind)) for roll, kind in ahead if kind not in CATEGORIES
        )
        return lines.ahead(self.name(seat), spaces or (lines.all_safe(),))

    def offers(self, board_chosen: bool) -> Told:
        people = sum(not player.skill for player in self.players)
        if people <= 2 and not EVERYONE_ANSWERS.of(self.box.options):
            yield lines.offer_everyone()
        elif not board_chosen:
            yield lines.offer_short()

    @property
    def _end(self) -> int:
        return len(self.box.board) - 1

    def _marked(self, fact: Marked) -> Told:
        options, right, everyone = fact.card.options, self.names(fact.right), len(fact.entries)
        secret = tuple(
            lines.secret_choice(self.name(e.seat), options[e.choice[0]] if e.choice else lines.term("pass"))
            for e in fact.entries
            if e.secret and e.seat not in fact.right
        )
        if secret:
            yield lines.secret_choices(secret)
        yield Earcon("right" if right else "wrong")
        if not right:
            yield lines.none_right()
        elif len(right) == 1:
            yield (lines.lone_right if everyone == 1 else lines.one_right)(right)
        else:
            yield lines.all_right() if len(right) == everyone > 2 else lines.some_right(right)
        yield lines.answer(options[fact.card.answer])
        yield Spellable(options[fact.card.answer])

    def _moved(self, fact: Moved) -> Told:
        name = self.name(fact.seat)
        yield Announce("roll", {"player": name, "value": fact.roll})
        if not self.brief:
            yield Earcon("dice", once=True)
        bonus = lines.plus_bonus() if fact.bonus == "added" else ""
        if fact.space == self._end:
            yield lines.finishes(name, fact.roll, bonus)
        elif fact.set_back:
            yield lines.set_back(name, fact.roll, fact.space or lines.term("start"))
            yield Earcon("back")
        else:
            lead = lines.takes_lead() if fact.takes_lead and self.state.turn > 1 else ""
            yield lines.moves(name, fact.roll, bonus, fact.space, lead)
        if fact.bonus == "dropped":
            yield lines.bonus_dropped(name)
        if fact.rests:
            yield Earcon("rest")
            yield lines.rests()
