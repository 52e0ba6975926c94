"""Commands about who is at the table."""

from dataclasses import replace

from voicehost.dialogue import lobby, playing, seating, teams
from voicehost.dialogue.commands.defining import about_a_player, command, in_a_game
from voicehost.dialogue.cues import Learn
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manners import chatting
from voicehost.dialogue.state import Command, Host, Source
from voicehost.language.meanings import Order
from voicehost.table.players import SKILLS, Player
from voicehost.table.state import MOST_PLAYERS, SeatId


@command("join", in_a_game, lambda host, order, whom: lines.check_join(order.value))
def join(host: Host, order: Order, source: Source) -> None:
    if order.value:
        seating.join(host, Player(order.value))
    else:
        host.say(lines.how_to_join())


@command("team", in_a_game, lambda host, order, _: lines.check_team(order.members))
def team(host: Host, order: Order, source: Source) -> None:
    """To join a member is to join their team, and to join a lone player is to make one."""
    name, members = order.value, order.members
    if (seat := host.seat(order.player)) is not None:
        side = host.players[seat]
        name, members = (side.name, members) if side.members else ("", (side.name, *members))
    teams.form(host, name, members)
    if order.rivals:
        teams.form(host, "", order.rivals)


@command("my-voice")
def my_voice(host: Host, order: Order, source: Source) -> None:
    """A team's members are never polled by name, so this is how the host learns their voices."""
    people = (name for seat in host.people(host.seats) for name in host.players[seat].people)
    if source.typed or order.player is None or order.player not in people:
        host.say(lines.how_to_learn())
    elif host.settings.voice_prints:
        host.cue(Learn(order.player))
        host.say(lines.voice_learnt(order.player))
    else:
        host.say(lines.prints_off())


@command("computer", chatting, lambda *_: lines.check_computer())
def add_computer(host: Host, order: Order, source: Source) -> None:
    seating.join(host, seating.computer(host.kit.wording, host.players, order.value or "medium"))


def _computers(id: str, step: int) -> Command:
    @command(id, chatting)
    def change(host: Host, order: Order, source: Source) -> None:
        skills = list(SKILLS)
        players = tuple(
            replace(each, skill=skills[min(len(skills) - 1, max(0, skills.index(each.skill) + step))])
            if each.skill
            else each
            for each in host.players
        )
        if not (computers := [seat for seat in host.seats if players[seat].skill]):
            host.say(lines.no_computers())
            return
        if not host.dealt:
            host.roster = players
        elif players != host.players:
            playing.accept(host, lines.of_command())
            host.play = replace(host.play, players=players)
        host.say(
            lines.skills(tuple(lines.skill(players[n].name, lines.term(players[n].skill)) for n in computers))
        )

    return change


harder, easier = _computers("computers-harder", 1), _computers("computers-easier", -1)


@command("same-players", settles=True)
def same_players(host: Host, order: Order, source: Source) -> None:
    if host.dealt:
        host.say(lines.table_so_far(host.names(host.seats)))
        return
    # Between games the table is still seated; otherwise they are those of the last evening.
    if not host.offered:
        new = [
            each
            for each in host.kit.last_table
            if all(seating.known_as(host, name) is None for name in each.names)
        ]
        host.roster, standing = (*host.roster, *new)[:MOST_PLAYERS], (*host.roster, *new)[MOST_PLAYERS:]
        if standing:
            host.say(lines.table_full(tuple(each.name for each in standing)))
    if not (host.offered or host.kit.last_table) or not host.people(host.seats):
        host.say(lines.no_last_table())
        return
    host.roster_closed = True
    host.say(lines.table(host.names(host.seats)))
    lobby.deal_when_ready(host)


@command("leave", in_a_game, lambda host, order, whom: lines.check_leave(whom))
@about_a_player
def leave(host: Host, order: Order, seat: SeatId) -> None:
    if order.player and _has_team_mates(host, order, seat):
        teams.replace_member(host, order.player)
        host.say(lines.leaves(order.player))
    else:
        seating.go(host, seat, "gone")


def _has_team_mates(host: Host, order: Order, seat: SeatId) -> bool:
    return teams.is_member(host, order.player) and len(host.players[seat].members) > 1


@command("sit-out", chatting, lambda host, order, whom: lines.check_sit_out(whom))
@about_a_player
def sit_out(host: Host, order: Order, seat: SeatId) -> None:
    if _has_team_mates(host, order, seat):
        host.say(lines.team_plays_on(host.name(seat)))
    else:
        seating.go(host, seat, "out")


@command("return", settles=True)
def come_back(host: Host, order: Order, source: Source) -> None:
    """One who has left is no longer a player, and comes as a new name."""
    if order.player or not order.value:
        about_a_player(lambda host, order, seat: seating.come_back(host, seat))(host, order, source)
    elif seating.known_as(host, order.value) is None:
        host.say(lines.how_to_join())
    else:
        seating.join(host, Player(order.value))


@command("rename", chatting, lambda host, order, whom: lines.check_rename(whom, order.value))
@about_a_player
def rename(host: Host, order: Order, seat: SeatId) -> None:
    if not (order.player and teams.is_member(host, order.player)):
        seating.rename(host, seat, order.value)
    elif seating.known_as(host, order.value) is not None:
        host.say(lines.name_taken(order.value))
    else:
        teams.replace_member(host, order.player, order.value)
        host.say(lines.renamed(order.player, order.value))
        playing.renamed(host, order.player, order.value)
