"""Who is at the table: joining, leaving, sitting out and renaming."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import playing, telling, turns
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.answers import sounds_like_a_place
from voicehost.language.meanings import Called, Meaning, Word
from voicehost.language.sounds import sound_alike
from voicehost.language.wording import Wording
from voicehost.language.words import words
from voicehost.table.lines import Line
from voicehost.table.moves import Reseat
from voicehost.table.players import Player
from voicehost.table.state import FEWEST_PLAYERS, MOST_PLAYERS, Presence, SeatId


def computer(wording: Wording, taken: Sequence[Player], skill: str) -> Player:
    used, single = {words(name) for player in taken for name in player.names}, wording.list("computer-names")
    names = (*single, *(f"{first} {second}" for first in single for second in single))
    return Player(next(name for name in names if words(name) not in used), skill)


def known_as(host: Host, name: str) -> SeatId | None:
    """Those who have left too."""
    return next(iter(_called_so(host, name)), None)


def _called_so(host: Host, name: str) -> list[SeatId]:
    said = host.kit.lexicon.words
    return [SeatId(n) for n, player in enumerate(host.players) if said(name) in map(said, player.names)]


def called(host: Host, meaning: Meaning, source: Source) -> list[SeatId]:
    """The seats that a reply names."""
    people = host.people(host.seats)
    me = people[0] if len(people) == 1 else source.speaker
    who = meaning.who if isinstance(meaning, Called) else ()
    seats = (host.seat(each) if isinstance(each, str) else me if each is Word.ME else None for each in who)
    return [seat for seat in seats if seat is not None]


def join(host: Host, player: Player) -> None:
    known = known_as(host, player.name)
    if host.dealt and known is not None and known not in host.state.seated("in", "waiting"):
        if known in host.seats or has_room(host, player.name):
            come_back(host, known)
        return
    if not has_room(host, player.name):
        return
    seat = SeatId(len(host.players))
    if host.dealt:
        playing.accept(host, lines.of_joining(player.name))
        host.play = replace(host.play, players=(*host.players, player))
        playing.make(host, Reseat(seat, "in"))
    else:
        host.roster += (player,)
    if player.skill:
        host.say(lines.computer_joins(player.name, lines.term(player.skill)))
    elif host.dealt and seat in host.state.seated("waiting"):
        host.say((lines.joins_next_game if host.state.winners else lines.joins)(player.name))
    else:
        host.say(lines.joins_now(player.name))
    warn_of_likeness(host, [seat])


def go(host: Host, seat: SeatId, presence: Presence) -> None:
    name = host.name(seat)
    if not host.dealt:
        host.roster = (*host.roster[:seat], *host.roster[seat + 1 :])
        host.roster_closed = host.roster_closed and bool(host.people(host.seats))
        host.say(lines.leaves(name))
        return
    staying = [other for other in host.state.present if other != seat]
    if len(staying) < FEWEST_PLAYERS or not host.people(staying):
        host.say(lines.wait_for_newcomer() if set(host.state.seated("waiting")) - {seat} else lines.too_few())
    else:
        _reseat(host, seat, presence, (lines.leaves if presence == "gone" else lines.sits_out)(name))


def come_back(host: Host, seat: SeatId) -> None:
    if not host.dealt or seat in host.state.seated("in", "waiting"):
        host.say(lines.already_in(host.name(seat)))
    else:
        _reseat(host, seat, "in", lines.returns(host.name(seat)))


def rename(host: Host, seat: SeatId, new: str, misheard: bool = False) -> None:
    old = host.name(seat)
    said = host.kit.lexicon.words
    if set(_called_so(host, new)) - {seat} or said(new) in map(said, host.players[seat].members):
        host.say(lines.name_taken(new))
        return
    players = tuple(replace(each, name=new) if n == seat else each for n, each in enumerate(host.players))
    if host.dealt:
        playing.accept(host, lines.of_renaming(old))
        host.play = replace(host.play, players=players)
    else:
        host.roster = players
    respelt = lines.respelt(new) if sound_alike(host.kit.lexicon, old, new) else lines.renamed(old, new)
    host.say(lines.name_fixed(new) if misheard else respelt)
    host.last_named = new
    playing.renamed(host, old, new)
    warn_of_likeness(host, [seat])


def has_room(host: Host, name: str) -> bool:
    if set(_called_so(host, name)).intersection(host.seats):
        host.say(lines.name_taken(name))
    elif len(host.seats) >= MOST_PLAYERS:
        host.say(lines.table_full((name,)))
    else:
        return True
    return False


def warn_of_likeness(host: Host, new: list[SeatId]) -> None:
    for seat in new:
        if sounds_like_a_place(host.kit.lexicon, host.name(seat)) and not host.kit.driven:
            host.say(lines.name_like_answer(host.name(seat)))
        for other in host.seats:
            if (other < seat or other not in new) and sound_alike(
                host.kit.lexicon, host.name(other), host.name(seat)
            ):
                host.say(lines.names_alike(host.name(other), host.name(seat)))


def _reseat(host: Host, seat: SeatId, presence: Presence, line: Line) -> None:
    if unread := turns.untold(host):  # so that what follows is told in its order
        playing.drop_asides(host)
        telling.tell(host, unread, pausing=False)
    playing.accept(host, (lines.of_return if presence == "in" else lines.of_leaving)(host.name(seat)))
    playing.drop_asides(host)
    host.say(line)
    playing.make(host, Reseat(seat, presence))
