"""Telling a quiz, which has the cards of Dumb Ass and neither its board nor its Reader."""

from typing import Any

from voicehost.games.dumb_ass.rules import Marked, State
from voicehost.games.dumb_ass.telling import Telling
from voicehost.table.cards import Question
from voicehost.table.facts import Fact
from voicehost.table.game import QUIZ
from voicehost.table.state import Box
from voicehost.table.teller import GameLines, Teller, Told


class QuizTelling(Telling):
    standing, where, ahead, offers = Teller.standing, Teller.where, Teller.ahead, Teller.offers
    victory = Teller.victory

    def fact(self, fact: Fact) -> Told:
        return super().fact(fact) if isinstance(fact, Marked) else Teller.fact(self, fact)


def teller(lines: GameLines, box: Box[Question], *fields: Any, **named: Any) -> Teller[Question, State]:
    return (QuizTelling if QUIZ.of(box.options) else Telling)(lines, box, *fields, **named)
