"""Telling a game of Dumb Ass."""

from collections.abc import Iterable

from voicehost.games.dumb_ass import remarks
from voicehost.games.dumb_ass.board import SETBACK
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.games.dumb_ass.lines import lines
from voicehost.games.dumb_ass.rules import EVERYONE_ANSWERS, Helped, Marked, Moved, NoOneToAnswer, State
from voicehost.table.cards import Question
from voicehost.table.facts import Fact, TurnBegan, TurnOver
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId
from voicehost.table.teller import Announce, Earcon, Prize, Remark, Roll, Sight, Spellable, Teller, Told
from voicehost.table.view import Face

_DIE = 6


class Telling(Teller[Question, State]):
    def fact(self, fact: Fact) -> Told:
        match fact:
            case TurnBegan(seat, resting):
                role = lines.reader_role(self.name(seat))
                known = self.has_said(role) or EVERYONE_ANSWERS.of(self.box.options)
                yield lines.reader(self.name(seat)) if known else role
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
            case TurnOver(standing) if not self.state.winners:
                yield from self._looking_back(standing)
        yield from super().fact(fact)

    def card(self, face: Face) -> Told:
        if face.borrowed and not self.has_said(lines.borrowed()):
            yield lines.borrowed()
        last = self.state.sealed
        if face.category == "smart":
            yield lines.smart_card()
        elif self.brief or not last or last.category == "smart":  # else the task is that of the last card
            yield lines.odd_card(lines.term(face.category))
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

    def victory(self, seat: SeatId) -> Iterable[Line]:
        return *remarks.on_win(self, seat), *super().victory(seat)

    def prizes(self) -> Iterable[Prize]:
        return remarks.prizes(self)

    def feat(self, seat: SeatId) -> int:
        return remarks.best_run(list(self.state.rounds.values()), seat)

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
            yield Sight(choosers=tuple(e.seat for e in fact.entries if e.secret and e.seat not in fact.right))
            yield lines.secret_choices(secret)
        yield Earcon("right" if right else "wrong")
        if not right:
            yield lines.none_right()
        elif len(right) == 1:
            yield (lines.lone_right if everyone == 1 else lines.one_right)(right)
        else:
            yield lines.all_right() if len(right) == everyone > 2 else lines.some_right(right)
        yield Sight(places=(0,), choosers=tuple(e.seat for e in fact.entries))
        all_said_it = len(right) == everyone > 2 and not any(e.secret for e in fact.entries)
        if not all_said_it:
            yield lines.answer(options[fact.card.answer])
        yield Spellable(options[fact.card.answer])

    def _looking_back(self, standing: dict[SeatId, int]) -> Told:
        card = self.state.rounds.get(self.state.turn - 1)  # there is none if a free roll has come since
        if card and card.after == standing and self.state.turn > 1:
            yield Remark(tuple(remarks.memories(self)))
            yield Remark(tuple(remarks.quips(self)), "quip")

    def _advance(self, fact: Moved, bonus: Text) -> Line:
        """Only a move that matters is told in full."""
        name, left, state = self.name(fact.seat), self._end - fact.space, self.state
        if left <= _DIE < left + fact.roll + bool(bonus):
            return lines.in_reach(name, fact.roll, bonus, fact.space, left)
        was = state.sealed.leaders if state.sealed else ()
        if fact.takes_lead and state.turn > 1 and state.leaders == (fact.seat,) != was:
            return lines.takes_lead(name, fact.roll, bonus, fact.space)
        return (
            lines.moves(name, fact.roll, bonus, fact.space)
            if bonus
            else lines.steps(name, fact.roll, fact.space)
        )

    def _moved(self, fact: Moved) -> Told:
        name = self.name(fact.seat)
        sealed = self.state.sealed
        sat_out = sealed and sealed.leader == fact.seat and not sealed.entry(fact.seat)
        if sat_out and not self.has_said(lines.reader_moves()):
            yield lines.reader_moves()
        yield Announce("roll", {"player": name, "value": fact.roll})
        if not self.brief:
            yield Earcon("dice", once=True)
        roll = Roll(fact.seat, fact.roll, via=fact.space + SETBACK if fact.set_back else None)
        yield Sight(points={fact.seat: fact.space}, roll=roll)
        bonus = lines.plus_bonus() if fact.bonus == "added" else ""
        if fact.space == self._end:
            yield lines.finishes(name, fact.roll, bonus)
        elif fact.set_back:
            yield lines.set_back(name, fact.roll, fact.space or lines.term("start"))
            yield Earcon("back")
        else:
            yield self._advance(fact, bonus)
        if fact.bonus == "dropped":
            yield lines.bonus_dropped(name)
        if fact.rests:
            yield Earcon("rest")
            yield Sight(resting=(fact.seat,))
            yield lines.rests()
