"""Cards, choices and standings, put into words."""

from voicehost.dialogue.phrases import titles
from voicehost.dialogue.state import Host
from voicehost.rules import marry_date_dump
from voicehost.rules.games import DUMB_ASS, State
from voicehost.rules.headings import HEADINGS
from voicehost.table.cards import LETTERS

_NO_SURNAMES = frozenset(("woman", "girl", "lady", "queen", "king", "prince", "princess", "witch"))


def title(host: Host, game: str = "") -> str:
    key = "race_game" if (game or host.setup.game) == DUMB_ASS else "name_game"
    return str(titles(host.setup.family)[key])


def space_name(host: Host, kind: str) -> str:
    """Of a space or a category."""
    return str(titles(host.setup.family).get(kind, "The End" if kind == "end" else kind.title()))


def choice(host: Host, state: State, chosen: tuple[int, ...]) -> str:
    """A choice on this state's card: "B, Odin", or "Marry Adele, date Cher, dump Dolly Parton"."""
    if not chosen:
        return "pass"
    options = state.card(host.box).options
    if isinstance(state, marry_date_dump.State):
        return ranking(options, state.group, chosen)
    return options[chosen[0]] if host.settings.brief else f"{LETTERS[chosen[0]]}, {options[chosen[0]]}"


def said_back(host: Host, seat: int, chosen: tuple[int, ...], stated: tuple[int, ...] = ()) -> str:
    """Just enough for a player to notice a mishearing: two pairs, and those `stated` if they gave only two."""
    state = host.state
    if not chosen or not isinstance(state, marry_date_dump.State):
        return choice(host, state, chosen)
    names = _shortened(state.card(host.box).options)
    reveal = seat == state.leader
    if reveal and not host.settings.brief:
        return choice(host, state, chosen)
    if host.settings.brief and not reveal and stated in ((), (0, 1)):
        return f"{names[chosen[0]]}, {names[chosen[1]]}"
    return ranking(names, state.group, chosen, stated or (0, 2))


def ranking(
    names: tuple[str, ...], group: str, order: tuple[int, ...], places: tuple[int, ...] = (0, 1, 2)
) -> str:
    text = ", ".join(f"{HEADINGS[group][place].lower()} {names[order[place]]}" for place in places)
    return text[0].upper() + text[1:]


def _shortened(names: tuple[str, ...]) -> tuple[str, ...]:
    """To surnames, where those tell the three apart."""
    parts = [name.split() for name in names]
    short = tuple(
        part[1]
        if len(part) == 2 and len(part[1]) > 3 and part[1].lower() not in _NO_SURNAMES
        else " ".join(part)
        for part in parts
    )
    return short if len(set(short)) == len(names) else names


def standing(host: Host, points: dict[int, int]) -> str:
    ranked = sorted(points, key=lambda seat: -points[seat])
    return ", ".join(f"{host.name(seat)} {points[seat]}" for seat in ranked)


def spelling(word: str) -> str:
    return "; ".join(
        ", ".join(letter.upper() for letter in part if letter.isalnum()) for part in word.split()
    )
