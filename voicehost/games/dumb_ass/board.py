"""The Dumb Ass board: a row of spaces from Start to The End."""

from collections.abc import Sequence

from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.table.layout import Boards

SPACES = (*CATEGORIES, "dumb", "rest", "end")
SETBACK = 2


def faults(spaces: Sequence[str]) -> list[str]:
    """Why this board can't be played, if it can't. Start is space 0."""
    found = [
        f'space {n} is "{space}", but a space is one of {", ".join(SPACES)}'
        for n, space in enumerate(spaces)
        if space not in SPACES
    ]
    if len(spaces) < 2 or spaces[-1] != "end":
        found.append('the board needs a Start space first and "end" last')
    if spaces and spaces[0] in ("dumb", "rest"):
        found.append(f"Start needs a colour: make the first space one of {', '.join(CATEGORIES)}")
    for n, space in enumerate(spaces[:-1]):
        if space == "end":
            found.append(f'space {n} is "end", which must come last and only once')
        elif space == "dumb" and n < SETBACK:
            found.append(f'space {n} is "dumb", too near Start to go back two: move it on')
        elif space == "dumb" and spaces[n - SETBACK] == "dumb":
            found.append(f'space {n} is "dumb" and sends a piece back onto another: move one of them')
    return found


BOARDS = Boards(
    looks=dict(zip(SPACES, ("person", "thing", "place", "idea", "back", "rest", "end"), strict=True)),
    faults=faults,
    built_in=("short", "standard"),
    usual="standard",
    example=(*CATEGORIES, "end"),
    goal="The End",
    spellings={"smartass": "smart", "dumbass": "dumb", "restyourass": "rest", "theend": "end"},
)
