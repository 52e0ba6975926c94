"""The games behind one door."""

from typing import Any

from voicehost.rules import dumb_ass, marry_date_dump
from voicehost.table.facts import Fact
from voicehost.table.moves import Move
from voicehost.table.state import Box, Seat

DUMB_ASS = "dumb-ass"
MARRY_DATE_DUMP = "marry-date-dump"
GAMES = (DUMB_ASS, MARRY_DATE_DUMP)

State = dumb_ass.State | marry_date_dump.State


def start(game: str, players: int) -> State:
    seats = (Seat(),) * players
    return dumb_ass.State(seats) if game == DUMB_ASS else marry_date_dump.State(seats)


def apply(box: Box[Any], state: State, move: Move) -> tuple[State, list[Fact]]:
    if isinstance(state, dumb_ass.State):
        return dumb_ass.apply(box, state, move)
    return marry_date_dump.apply(box, state, move)
