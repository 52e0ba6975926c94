"""What a seat, or the whole table, may know. Pads, side questions and computer players' tastes get no more."""

from dataclasses import dataclass

from voicehost.games.marry_date_dump.card import Trio
from voicehost.rules import marry_date_dump
from voicehost.rules.games import State
from voicehost.rules.headings import HEADINGS
from voicehost.table.cards import Card, Question
from voicehost.table.state import Box


@dataclass(frozen=True)
class Face:
    """The side of a card that is read out."""

    category: str
    clue: str
    options: tuple[str, ...]
    hints: tuple[str, ...]


@dataclass(frozen=True)
class View:
    face: Face | None
    headings: tuple[str, ...]
    choices: dict[int, tuple[int, ...]]  # those said aloud or revealed, and the viewer's own
    locked: frozenset[int]  # who has chosen in secret
    answer: int | None  # only once it has been announced


def face(card: Card) -> Face:
    if isinstance(card, Question):
        return Face(card.category, card.clue, card.options, ())
    assert isinstance(card, Trio)
    return Face(card.category, "", card.options, card.hints)


def view(box: Box[Card], state: State, seat: int | None = None) -> View:
    card = state.card(box) if state.category else None
    revealed = state.phase == "race"
    return View(
        face(card) if card else None,
        HEADINGS.get(state.group, ()) if isinstance(state, marry_date_dump.State) else (),
        {e.seat: e.choice for e in state.entries if revealed or not e.secret or e.seat == seat},
        frozenset(entry.seat for entry in state.entries if entry.secret),
        card.answer if revealed and isinstance(card, Question) else None,
    )
