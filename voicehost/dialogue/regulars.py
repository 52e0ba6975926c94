"""Those who have played here before: their wins and bests, and greeting them."""

from voicehost.dialogue import remarks
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Regular
from voicehost.dialogue.state import Host
from voicehost.table.state import SeatId


def now(host: Host) -> dict[str, Regular]:
    """By folded name. A game counts for as long as it stands finished, so a win that is taken back is not kept."""
    if host.kit.driven or host.counted or not (host.dealt and host.state.winners):
        return host.regulars
    if not any(host.state.standing.values()):  # it was ended before anyone had scored
        return host.regulars
    known, game, teller = dict(host.regulars), host.setup.game, host.teller()
    for name, seat in _people(host).items():
        was = known.get(name.casefold(), Regular(name))
        bests = was.bests | {game: max(teller.feat(seat), was.bests.get(game, 0))}
        known[name.casefold()] = Regular(name, was.games + 1, was.wins + (seat in host.state.winners), bests)
    return known


def greet(host: Host) -> None:
    back = {
        name: host.regulars[name.casefold()] for name in _people(host) if name.casefold() in host.regulars
    }
    if back:
        remarks.make(host, [lines.welcome_back(tuple(back))])
        most = max(each.wins for each in back.values())
        if len(champions := [name for name in back if back[name].wins == most]) == 1 and most:
            remarks.make(host, [lines.champion(champions[0], most)])


def cheer(host: Host) -> None:
    """For one player who has just beaten their best."""
    game, after = host.setup.game, now(host)
    for name in _people(host):
        was = host.regulars.get(name.casefold(), Regular(name)).bests.get(game)
        if was and (best := after[name.casefold()].bests[game]) > was:
            remarks.make(host, [lines.new_best(name, host.game.lines.feat(best))])
            return


def _people(host: Host) -> dict[str, SeatId]:
    """A team's games go to its members, since next week's Red may be other people."""
    return {name: seat for seat in host.people(host.seats) for name in host.players[seat].people}
