"""Secret choices and buzzes, from phones or unechoed keys."""

from voicehost.dialogue import playing, turns
from voicehost.dialogue.events import Buzzed, PadsHeld, Tapped
from voicehost.dialogue.state import Host, Paused
from voicehost.language.names import player_called
from voicehost.rules import marry_date_dump
from voicehost.table.moves import Choose
from voicehost.table.state import Entry


def tapped(host: Host, tap: Tapped) -> None:
    """A late, doubled or unfitting tap is dropped without a word; keys get told why."""
    keyed = tap.ticket is None
    seat = _seat(host, tap) if turns.choosing(host) and (keyed or tap.ticket == turns.ticket(host)) else None
    if seat is None or not turns.may_choose(host, seat):
        if keyed:
            host.say("no-choice-now")
        return
    choice = tap.choice
    if isinstance(host.state, marry_date_dump.State):
        choice = (*choice, 3 - sum(choice)) if len(choice) == 2 else choice
        fits = sorted(choice) == [0, 1, 2]
    else:
        fits = len(choice) == 1 and choice[0] in range(4)
    if choice and not fits:
        if keyed:
            host.say("bad-digits")
        return
    entry, earlier = Entry(seat, choice, secret=True), host.state.entry(seat)
    if entry == earlier and not keyed:
        return
    playing.accept(host, f"{host.name(seat)}'s secret choice")
    playing.make(host, Choose(entry))
    if (
        keyed or not turns.poll_order(host) or turns.polling(host)
    ):  # a side question must not hold up the card
        playing.drop_asides(host)
    host.chime("understood")
    waiting = turns.on_pads(host)
    if keyed or not host.kit.spoken:
        host.say("locked", name=host.name(seat))
    if len(waiting) == 1 and not earlier and not turns.polling(host):
        host.ask("last-choosing", names=host.names(waiting))
    elif not (waiting or earlier or keyed) and turns.poll_order(host) and not turns.polling(host):
        host.say("pads-in")


def buzzed(host: Host, buzz: Buzzed) -> None:
    """The first to buzz has the floor: the next shout is theirs."""
    seat = host.seat(buzz.player) if host.game and buzz.ticket == turns.ticket(host) else None
    if (
        seat is not None
        and seat in turns.racers(host)
        and seat not in host.patience.buzzed
        and not host.asides
    ):
        host.note(buzzed=(*host.patience.buzzed, seat))
        if len(host.patience.buzzed) == 1:
            host.ask("buzzed", name=buzz.player)


def held(host: Host, event: PadsHeld) -> None:
    waiting = turns.on_pads(host) if host.game else []
    host.pads = event.players
    lost = [seat for seat in waiting if host.name(seat) not in event.players]
    if lost and not turns.untold(host) and not isinstance(host.aside, Paused):
        host.say("phone-lost", names=host.names(lost))


def _seat(host: Host, tap: Tapped) -> int | None:
    if tap.player is not None:
        return host.seat(
            player_called(host.kit.lexicon, tap.player, [host.name(seat) for seat in host.seats])
        )
    order = turns.poll_order(host)
    if (
        isinstance(host.state, marry_date_dump.State)
        and host.state.leader in order
        and not turns.polling(host)
    ):
        return host.state.leader
    return order[0] if order else None
