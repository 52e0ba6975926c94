"""Teams: making one, and what a member does that the whole team does not."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import playing, seating
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.language.grammar import Heard, Matched, Unsure
from voicehost.language.meanings import Order
from voicehost.table.players import MOST_MEMBERS, Player
from voicehost.table.state import FEWEST_PLAYERS, MOST_PLAYERS, Seat, SeatId

_PERSONAL = ("leave", "sit-out", "rename", "child", "grown-up")  # commands
MINE = "mine"  # the value of a command that says "my"


def is_member(host: Host, name: str | None) -> bool:
    return (seat := host.seat(name)) is not None and name in host.players[seat].members


def _is_personal(order: Order) -> bool:
    return not order.player and (order.command in _PERSONAL or order.value == MINE)


def is_vague(host: Host, order: Order, speaker: SeatId | None) -> bool:
    """A team's seat has said "I", and it is not known which member that is."""
    several = speaker is not None and len(host.players[speaker].members) > 1
    return several and _is_personal(order)


def own_order(host: Host, order: Order, speaker: str | None) -> Order:
    """A member's "I'm leaving" is not the team's."""
    personal = _is_personal(order) and is_member(host, speaker)
    return replace(order, player=speaker) if personal else order


def own_wish(host: Host, heard: Heard, speaker: str | None) -> Heard:
    match heard:
        case Matched(Order() as order):
            return replace(heard, meaning=own_order(host, order, speaker))
        case Unsure(Order() as order):
            return replace(heard, best=own_order(host, order, speaker))
    return heard


def form(host: Host, name: str, members: Sequence[str]) -> None:
    """Or add to one. Whoever had a seat gives it up, which can't be done once there are scores."""
    said, seated = host.kit.lexicon.words, [host.players[seat] for seat in host.seats]
    taken = {said(each) for player in host.players for each in player.names}
    name = name or min(host.kit.wording.list("team-names"), key=lambda each: said(each) in taken)
    old = next((each for each in seated if said(each.name) == said(name)), None)
    team = replace(
        old or Player(name), members=tuple(dict.fromkeys((*(old.members if old else ()), *members)))
    )
    no_people = {said(name), *(said(each.name) for each in seated if each.members or each.skill)}
    clashes = [each for each in members if said(each) in no_people]
    clashes += [name] * (said(name) in taken and not (old and old.members))
    kept = {
        each: tuple(person for person in each.people if person not in members)
        for each in seated
        if each != old
    }
    after = {
        each: replace(each, members=left) if each.members else each for each, left in kept.items() if left
    }
    if clashes:
        host.say(lines.name_taken(clashes[0]))
    elif len(team.members) > MOST_MEMBERS:
        host.say(lines.team_full(MOST_MEMBERS, team.members[MOST_MEMBERS:]))
    elif len(after) >= MOST_PLAYERS:
        host.say(lines.table_full((name,)))
    elif host.dealt and host.state.phase != "first":
        if len(after) < len(kept) or (not old and any(each != now for each, now in after.items())):
            host.say(lines.teams_too_late())
        elif old:
            _change(host, tuple(team if each == old else after.get(each, each) for each in host.players))
            host.say(lines.team(team.name, team.members))
        else:
            seating.join(host, team)
    elif host.dealt and len(after) + 1 < FEWEST_PLAYERS:
        host.say(lines.too_few())
    else:
        table = tuple(dict.fromkeys([*(after.get(each, team) for each in seated), team]))
        _change(host, table)
        if host.dealt:
            host.play = replace(host.play, state=host.game.start((Seat(),) * len(table)))
        host.say(lines.team(team.name, team.members))


def replace_member(host: Host, old: str, *new: str) -> None:
    def changed(team: Player) -> Player:
        members = (name for each in team.members for name in (new if each == old else (each,)))
        return replace(team, members=tuple(members))

    _change(host, tuple(map(changed, host.players)))


def _change(host: Host, players: tuple[Player, ...]) -> None:
    if host.dealt:
        playing.accept(host, lines.of_teams())
        host.play = replace(host.play, players=players)
    else:
        host.roster = players
