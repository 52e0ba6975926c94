"""Marry, Date, Dump is played with three names on a card. The examples are model-written."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from voicehost.table.layout import Columns, Layout, Unusable
from voicehost.table.levels import level_called

NAME_DECKS = ("women", "men")
CHARACTERS = "characters"  # from cartoons and storybooks
OWN_NAMES = "names"  # from a plain list, or said at the table


@dataclass(frozen=True, slots=True)
class Trio:
    """`category` is its deck; a hint may be empty."""

    id: str
    category: str
    options: tuple[str, ...]
    hints: tuple[str, ...] = ("", "", "")
    level: str = ""
    topic: str = ""


def _to_card(cells: Sequence[str]) -> Trio:
    names, hints = tuple(cells[2:8:2]), tuple(cells[3:8:2])
    if empty := [n for n, name in enumerate(names, 1) if not name]:
        raise Unusable(*(f"name{n} is empty. A card needs three names." for n in empty))
    return Trio(cells[0], cells[1], names, hints, level_called(cells[8]), cells[9])


def _to_cells(card: Trio) -> tuple[str, ...]:
    names = chain.from_iterable(zip(card.options, card.hints, strict=True))
    return card.id, card.category, *names, card.level, card.topic


def _in_threes(names: Sequence[str]) -> list[Trio]:
    """Nobody is left out: the first names make up the last card."""
    ring = (*names, *names[:2])
    return [Trio("", OWN_NAMES, ring[n : n + 3]) for n in range(0, len(names), 3) if len(names) >= 3]


LAYOUT = Layout(
    Trio,
    "name",
    (*NAME_DECKS, CHARACTERS, OWN_NAMES),
    Columns(
        ("id", "deck", "name1", "hint1", "name2", "hint2", "name3", "hint3", "level", "topic"),
        optional=("id", "hint1", "hint2", "hint3", "level", "topic"),
        other_names={"difficulty": "level"},
        rare=("level", "topic"),
        no_room=("name4",),
    ),
    _to_card,
    _to_cells,
    examples=(
        Trio(
            id="",
            category="women",
            options=("Mary Poppins", "Wonder Woman", "Lara Croft"),
            hints=("Nanny with a flying umbrella.", "Amazon with a golden lasso.", "Raider of tombs."),
        ),
        Trio("", "men", ("Robin Hood", "Zorro", "Tarzan")),
    ),
    files=tuple(f"{deck}.csv" for deck in (*NAME_DECKS, CHARACTERS)),
    spellings={
        **dict.fromkeys(("woman", "womens", "female"), "women"),
        **dict.fromkeys(("man", "mens", "male"), "men"),
    },
    from_names=_in_threes,
    of_names=OWN_NAMES,
    family_only=(CHARACTERS,),
)
