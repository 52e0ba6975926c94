"""What a seat, or the whole table, may know. Phones and side questions get no more."""

from dataclasses import dataclass

from voicehost.table.state import SeatId, Table


@dataclass(frozen=True)
class Face:
    """The side of a card that is read out."""

    category: str
    clue: str
    options: tuple[str, ...]
    hints: tuple[str, ...] = ()
    borrowed: bool = False  # the wrong options are not the writer's own


@dataclass(frozen=True)
class View:
    face: Face | None
    choices: dict[SeatId, tuple[int, ...]]
    headings: tuple[str, ...] = ()
    answer: tuple[int, ...] = ()  # only once it has been announced
    reason: str = ""  # likewise
    resting: tuple[SeatId, ...] = ()


def known_choices(state: Table, seat: SeatId | None) -> dict[SeatId, tuple[int, ...]]:
    """Those said aloud or revealed, and the viewer's own."""
    revealed = state.phase == "race"
    return {e.seat: e.choice for e in state.entries if revealed or not e.secret or e.seat == seat}
