"""Who is at the table: naming, renaming, joining, leaving and sitting out."""

from dataclasses import replace

from voicehost.dialogue import computer, playing, telling, turns, wording
from voicehost.dialogue.cues import Learn, Renamed
from voicehost.dialogue.record import Player
from voicehost.dialogue.state import Host, Patience
from voicehost.language.answers import sounds_like_a_place
from voicehost.language.meanings import Names
from voicehost.language.sounds import likeness, sound_alike
from voicehost.language.words import words
from voicehost.table.moves import Reseat
from voicehost.table.state import FEWEST_PLAYERS, MOST_PLAYERS, Presence

_RESPELT = 0.5  # a spelt name this like the last one heard is that name, put right


def introduce(host: Host, names: Names) -> None:
    host.patience = Patience()
    respelt = (
        names.spelt
        and host.roster
        and likeness(*("".join(words(n)) for n in (names.names[0], host.roster[-1].name))) >= _RESPELT
    )
    if host.roster and (names.fixing or respelt):
        rename(host, len(host.roster) - 1, names.names[0], misheard=True)
        return
    start = len(host.roster)
    for name in names.names:
        if _has_room(host, name):
            host.roster += (Player(name),)
    if new := host.seats[start:]:
        host.say("welcome", names=host.names(new))
        host.last_named = host.name(new[-1])
        if names.own:
            host.cues.append(Learn(host.name(start)))
        warn_of_likeness(host, new)


def join(host: Host, player: Player) -> None:
    known = next((n for n, each in enumerate(host.players) if words(each.name) == words(player.name)), None)
    if host.game and known is not None and known not in host.state.present and not _waiting(host, known):
        if known in host.seats or _has_room(host, player.name):
            come_back(host, known)
        return
    if not _has_room(host, player.name):
        return
    seat = len(host.players)
    if host.game:
        playing.accept(host, f"{player.name}'s joining")
        host.update(players=(*host.players, player))
        playing.make(host, Reseat(seat, "in"))
    else:
        host.roster += (player,)
    if player.skill:
        host.say("computer-joins", name=player.name, skill=player.skill)
    else:
        waits = host.game and _waiting(host, seat)
        host.say(
            "joins" if waits else "joins-now",
            name=player.name,
            next="game" if waits and host.state.winners else "turn",
        )
    warn_of_likeness(host, [seat])


def rejoin(host: Host, name: str) -> None:
    if any(words(player.name) == words(name) for player in host.players):
        join(host, Player(name))
    else:
        host.say("how-to-join")


def add_computer(host: Host, skill: str) -> None:
    join(host, computer.newcomer([player.name for player in host.players], skill or "medium"))


def go(host: Host, seat: int, presence: Presence) -> None:
    name = host.name(seat)
    if not host.game:
        host.roster = (*host.roster[:seat], *host.roster[seat + 1 :])
        host.roster_closed = host.roster_closed and bool(host.people(host.seats))
        host.say("leaves", name=name)
        return
    staying = [other for other in host.state.present if other != seat]
    if len(staying) < FEWEST_PLAYERS or not host.people(staying):
        waiting = [other for other in host.seats if other != seat and _waiting(host, other)]
        host.say("wait-for-newcomer" if waiting else "too-few")
        return
    _reseat(host, seat, presence, "leaves" if presence == "gone" else "sits-out")


def come_back(host: Host, seat: int) -> None:
    if not host.game or seat in host.state.present or _waiting(host, seat):
        host.say("already-in", name=host.name(seat))
    else:
        _reseat(host, seat, "in", "returns")


def rename(host: Host, seat: int, new: str, misheard: bool = False) -> None:
    old = host.name(seat)
    if any(words(player.name) == words(new) for n, player in enumerate(host.players) if n != seat):
        host.say("name-taken", name=new)
        return
    players = tuple(
        replace(player, name=new) if n == seat else player for n, player in enumerate(host.players)
    )
    if host.game:
        playing.accept(host, f"the renaming of {old}")
        host.update(players=players)
    else:
        host.roster = players
    key = "name-fixed" if misheard else "respelt" if sound_alike(host.kit.lexicon, old, new) else "renamed"
    host.say(key, old=old, new=new, letters=wording.spelling(new))
    host.wins = {new if name == old else name: wins for name, wins in host.wins.items()}
    host.last_named = new
    host.cues.append(Renamed(old, new))
    warn_of_likeness(host, [seat])


def warn_of_likeness(host: Host, new: list[int]) -> None:
    for seat in new:
        if sounds_like_a_place(host.kit.lexicon, host.name(seat)) and not host.kit.driven:
            host.say("name-like-answer", name=host.name(seat))
        for other in host.seats:
            if (other < seat or other not in new) and sound_alike(
                host.kit.lexicon, host.name(other), host.name(seat)
            ):
                host.say("names-alike", one=host.name(other), other=host.name(seat))


def _reseat(host: Host, seat: int, presence: Presence, phrase: str) -> None:
    if unread := turns.untold(host):  # so that what follows is told in its order
        playing.drop_asides(host)
        telling.tell(host, unread, pausing=False)
    playing.accept(host, f"{host.name(seat)}'s {'return' if presence == 'in' else 'leaving'}")
    playing.drop_asides(host)
    host.say(phrase, name=host.name(seat))
    playing.make(host, Reseat(seat, presence))


def _waiting(host: Host, seat: int) -> bool:
    return host.state.seats[seat].presence == "waiting"


def _has_room(host: Host, name: str) -> bool:
    if any(words(host.name(seat)) == words(name) for seat in host.seats):
        host.say("name-taken", name=name)
    elif len(host.seats) >= MOST_PLAYERS:
        host.say("table-full")
    else:
        return True
    return False
