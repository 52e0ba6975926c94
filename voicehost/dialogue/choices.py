"""A player's choice, put into a line."""

from collections.abc import Sequence

from voicehost.dialogue import turns
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.table.lines import Line, Text, letter
from voicehost.table.state import SeatId, Table
from voicehost.table.wants import Ranking


def in_full(host: Host, state: Table, chosen: tuple[int, ...]) -> Line:
    """On this state's card: "B, Odin", or each heading with its name."""
    if not chosen:
        return lines.word_pass()
    wanted = turns.chosen_on(host, state)
    if isinstance(wanted, Ranking):
        return lines.ranked(pairs(host, wanted, [wanted.options[n] for n in chosen]))
    return lines.lettered(letter(chosen[0]), wanted.options[chosen[0]])


def in_short(host: Host, chosen: tuple[int, ...]) -> Line:
    """Of a choice that has just been named in full."""
    return lines.word_same() if chosen[1:] else letter(chosen[0])


def said_back(host: Host, seat: SeatId, chosen: tuple[int, ...], stated: tuple[int, ...]) -> Text:
    """Just enough for a player to notice a mishearing: two pairs, and those `stated` if they gave only two."""
    wanted, brief = turns.want(host), host.settings.brief
    reveal = seat == host.state.leader
    if not isinstance(wanted, Ranking) or (reveal and not brief):
        return in_full(host, host.state, chosen)
    names = _shortened(host, [wanted.options[n] for n in chosen])
    if brief and not reveal and stated in ((), (0, 1)):
        return tuple(names[:2])
    return lines.ranked(tuple(pairs(host, wanted, names)[place] for place in stated or (0, 2)))


def pairs(host: Host, ranking: Ranking, names: Sequence[str]) -> tuple[Line, ...]:
    return tuple(map(host.game.lines.placed, ranking.headings.names, names))


def _shortened(host: Host, names: list[str]) -> list[str]:
    """To surnames, where those tell the three apart."""
    titles = host.kit.wording.list("no-surnames")
    short = [
        part[1] if len(part) == 2 and len(part[1]) > 3 and part[1].lower() not in titles else " ".join(part)
        for part in map(str.split, names)
    ]
    shared = any(
        each in other.split()
        for each, own in zip(short, names, strict=True)
        for other in names
        if each != own != other
    )
    return names if shared else short
