"""Fitting a game's box to the table's wishes."""

from dataclasses import replace

from voicehost.dialogue.state import Host
from voicehost.errors import BadInput
from voicehost.table import chance
from voicehost.table.cards import Card
from voicehost.table.levels import KIDS
from voicehost.table.lines import Line, literal
from voicehost.table.state import Box, SeatId


class Unplayable(BadInput):
    """No game fits the wishes. Its text is for the command line, and its line for the table."""

    def __init__(self, text: str, line: Line) -> None:
        super().__init__(text)
        self.line = line


def fresh(host: Host) -> Box[Card]:
    """Newly dealt. Raises BadInput."""
    wishes = host.setup.wishes
    here = tuple(name for name in wishes.children if host.seat(name) is not None)
    box = host.kit.deal(replace(host.setup, wishes=replace(wishes, children=here)), host.seed)
    if _is_alone(host):
        box = replace(box, options={option.name: True for option in host.game.alone} | dict(box.options))
    return fitted(host, with_names(host, box))


def restocked(host: Host) -> Box[Card] | None:
    """With the cards now wished for behind those drawn. None if piles have gone round, or would have to."""
    box, layout, new = host.box, host.game.layout, fresh(host).piles
    states = (host.state, *(each.play.state for each in host.past))  # each keeps its card
    drawn = {kind: max(state.drawn.get(kind, 0) for state in states) for kind in box.piles}
    if host.play.refills or any(drawn[kind] > len(pile) for kind, pile in box.piles.items()):
        return None
    piles = dict(box.piles)
    if not set(new) <= {*layout.family_only, layout.of_names}:  # those are in the box already
        for kind in set(layout.categories) - {*layout.family_only, layout.of_names}:
            had = box.piles.get(kind, ())[: drawn.get(kind, 0)]
            piles[kind] = (*had, *(card for card in new.get(kind, ()) if card not in had))
            if box.endless and had and piles[kind] == had:
                return None
    piles = new | piles
    return replace(box, piles={kind: piles[kind] for kind in layout.categories if piles.get(kind)})


def why_not(fault: BadInput) -> Line:
    return fault.line if isinstance(fault, Unplayable) else literal(str(fault))


def _is_alone(host: Host) -> bool:
    """A program's game keeps the printed rules."""
    return len(host.people(host.seats)) == 1 and not host.kit.plain_flow


def fitted(host: Host, box: Box[Card]) -> Box[Card]:
    """With what no save holds. A program is offered nothing when cards run out, so its piles go round."""
    wishes, young = host.setup.wishes, set(host.setup.wishes.children)
    seats = {name: SeatId(n) for n, player in enumerate(host.players) for name in player.names}
    children = tuple(  # a team with an adult in it needs no help
        SeatId(n)
        for n, each in enumerate(host.players)
        if each.name in young or young >= {*(each.members or each.names)}
    )
    return replace(
        box,
        endless=host.kit.plain_flow,
        family=host.setup.family,
        headings=wishes.headings,
        guest=seats.get(wishes.guest) if host.game.ranks else None,
        children=children,
        for_children=wishes.level == KIDS or bool(young & seats.keys() and not wishes.level),
    )


def refit(host: Host) -> None:
    if host.dealt:
        host.dealt = fitted(host, host.box), host.play


def with_names(host: Host, box: Box[Card]) -> Box[Card]:
    """The table's names that are on none of its own cards yet go behind those that are."""
    names, make = host.setup.wishes.names, host.game.layout.from_names
    if not (make and (sample := make(names))):
        return box
    kind, size = host.game.layout.of_names, len(sample[0].options)
    pile = box.piles.get(kind, ())
    used = {name for card in pile for name in card.options}
    if not (new := [name for name in names if name not in used]):
        return box
    old = chance.shuffled((name for name in names if name in used), box.seed, len(pile), "names")
    cards = enumerate(make([*new, *old[: -len(new) % size]]), len(pile) + 1)
    return replace(
        box, piles=box.piles | {kind: (*pile, *(replace(card, id=f"{kind}-{n}") for n, card in cards))}
    )
