"""Dumb Ass, as the host knows it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voicehost.games.dumb_ass import quiz, rules
from voicehost.games.dumb_ass.board import BOARDS
from voicehost.games.dumb_ass.card import CATEGORIES, LAYOUT
from voicehost.games.dumb_ass.lines import lines
from voicehost.games.dumb_ass.rules import EVERYONE_ANSWERS, Moved, Round, State
from voicehost.table import chance, game
from voicehost.table.cards import Question
from voicehost.table.facts import Explained, Fact, TurnOver
from voicehost.table.game import QUIZ, Ruling
from voicehost.table.lines import Line
from voicehost.table.moves import Award, Choose, Move
from voicehost.table.players import Player
from voicehost.table.state import Box, Entry, Options, SeatId
from voicehost.table.view import Face, View, known_choices
from voicehost.table.wants import Answer, OneOf, Race, Want


class Game(game.Game[Question, State]):
    id, lines, layout, boards = lines.book, lines, LAYOUT, BOARDS
    state_type, options = State, (EVERYONE_ANSWERS, QUIZ)
    alone = (EVERYONE_ANSWERS,)

    def __init__(self, words: Mapping[str, Any]) -> None:
        self.called, self.teller = words["called"], quiz.teller
        self._pick = OneOf("category", words["categories"], tuple(map(lines.term, CATEGORIES)))
        self.sounds = {"back": lines.tour_back(), "rest": lines.tour_rest()}
        self.commands = {
            "everyone-answers": lambda _: Ruling(lines.everyone_answers(), {EVERYONE_ANSWERS.name: True}),
            "reader-sits-out": lambda _: Ruling(lines.reader_sits_out(), {EVERYONE_ANSWERS.name: False}),
            "quiz": lambda _: Ruling(lines.quiz_on(), {QUIZ.name: True}),
            "no-quiz": lambda _: Ruling(lines.quiz_off(), {QUIZ.name: False}),
        }

    def wants(self, box: Box[Question], state: State) -> Want:
        if state.phase == "category":
            return self._pick
        answer = Answer(state.card(box).options)
        return Race(state.trying, state.card(box), answer) if state.phase == "race" else answer

    def apply(self, box: Box[Question], state: State, move: Move) -> rules.Outcome:
        state, facts = rules.apply(box, state, move)
        if state.sealed and any(isinstance(fact, Explained) for fact in facts):
            # Kept by turn, so that a corrected card takes the place of the first.
            state = replace(
                state, rounds=state.rounds | {state.sealed.turn: _round(box, state.sealed, facts)}
            )
        return state, facts

    def face(self, card: Question) -> Face:
        return Face(card.category, card.clue, card.options, borrowed=card.borrowed)

    def view(self, box: Box[Question], state: State, seat: SeatId | None, told: bool = False) -> View:
        view = View(None, known_choices(state, seat), resting=state.resting)
        if not state.category:
            return view
        card = state.card(box)
        return replace(
            view,
            face=self.face(card),
            answer=(card.answer,) if told or state.phase == "race" else (),
            reason=card.reason if told else "",
        )

    def computer(self, box: Box[Question], state: State, seat: SeatId, players: Sequence[Player]) -> Move:
        """Its knowledge is simulated: a keyed share of answers and reasons come to it."""
        if state.phase == "race":
            return Award(seat if players[seat].knows(box.seed, state.turn, seat, "reason") else None)
        card, key = state.card(box), (box.seed, state.turn, state.drawn[state.category], seat, "computer")
        guess = chance.one_of(range(len(card.options)), *key, "guess")
        return Choose(Entry(seat, (card.answer if players[seat].knows(*key) else guess,), secret=True))

    def rules(self, options: Options) -> Line:
        return lines.quiz_on() if QUIZ.of(options) else lines.rules()

    def from_format_1(self, state: Mapping[str, Any], play: Mapping[str, Any]) -> dict[str, Any]:
        resting = [n for n, seat in enumerate(state["seats"]) if seat["resting"]]
        return {name: state[name] for name in ("reader_answers", "trying", "bonus")} | {"resting": resting}


def _round(box: Box[Question], sealed: State, facts: Sequence[Fact]) -> Round:
    end, over = next((n, fact) for n, fact in enumerate(facts) if isinstance(fact, TurnOver))
    moves = [fact for fact in facts[:end] if isinstance(fact, Moved)]
    picks = {entry.seat: entry.choice for entry in sealed.entries}
    return Round(
        picks,
        tuple(seat for seat in picks if picks[seat] == (sealed.card(box).answer,)),
        next(fact.bonus for fact in facts if isinstance(fact, Explained)),
        {move.seat: move.roll for move in moves},
        tuple(move.seat for move in moves if move.set_back),
        sealed.standing,
        over.standing,
    )
