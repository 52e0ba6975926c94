"""Secret choices and buzzes, from phones or unechoed keys."""

from voicehost.dialogue import manners, playing, turns
from voicehost.dialogue.events import Buzzed, PadsHeld, Tapped
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.language.names import player_called
from voicehost.table.moves import Choose
from voicehost.table.state import Entry, SeatId
from voicehost.table.wants import Ranking


def tapped(host: Host, tap: Tapped) -> None:
    """A late, doubled or unfitting tap is dropped without a word; keys get told why."""
    keyed = tap.ticket is None
    seat = _seat(host, tap) if turns.choosing(host) and (keyed or tap.ticket == turns.ticket(host)) else None
    if seat is None or not turns.may_choose(host, seat):
        host.say(*[lines.no_choice_now()] * keyed)
        return
    if (choice := _whole(host, tap.choice)) is None:
        host.say(*[lines.bad_digits()] * keyed)
        return
    entry, earlier = Entry(seat, choice, secret=True), host.state.entry(seat)
    if entry == earlier and not keyed:
        return
    playing.accept(host, lines.of_secret(host.name(seat)))
    playing.make(host, Choose(entry))
    if (
        keyed or not turns.poll_order(host) or turns.polling(host)
    ):  # a side question must not hold up the card
        playing.drop_asides(host)
    host.chime("understood")
    waiting = turns.on_pads(host)
    if keyed or not host.kit.spoken:
        host.say(lines.locked(host.name(seat)))
    if len(waiting) == 1 and not earlier and not turns.polling(host) and not _all_asleep(host):
        host.ask(lines.last_choosing(host.names(waiting)))
    elif not (waiting or earlier or keyed) and turns.poll_order(host) and not turns.polling(host):
        host.say(lines.pads_in())


def buzzed(host: Host, buzz: Buzzed) -> None:
    """The first to buzz has the floor: the next shout is theirs."""
    seat, queue = host.seat(buzz.player) if buzz.ticket == turns.ticket(host) else None, host.patience.buzzed
    if seat is not None and seat in turns.racers(host) and seat not in queue and not host.asides:
        manners.queue_buzzers(host, (*queue, seat))
        if not queue:
            host.ask(lines.buzzed(buzz.player))


def held(host: Host, event: PadsHeld) -> None:
    """Without a word. A sleeping phone is still waited for, but loses its place in the queue to shout."""
    host.pads, host.pads_asleep = event.players | event.asleep.intersection(host.pads or ()), event.asleep
    manners.queue_buzzers(
        host, tuple(seat for seat in host.patience.buzzed if host.name(seat) in event.players)
    )


def miss_sleepers(host: Host, waited: bool) -> None:
    """Once only sleeping phones hold the card up, their players are asked aloud, until they wake them."""
    if not (host.pads and turns.choosing(host) and not host.asides and _all_asleep(host)):
        return
    if waited or host.play.ready or host.state.entries:
        names = host.names(turns.on_pads(host))
        host.pads = host.pads.difference(names)
        host.say(lines.phone_asleep(names))
        host.step.prompted = False


def _all_asleep(host: Host) -> bool:
    names = host.names(turns.on_pads(host))
    return bool(names) and host.pads_asleep.issuperset(names)


def _whole(host: Host, choice: tuple[int, ...]) -> tuple[int, ...] | None:
    """With a ranking's third place filled in. None if it does not fit the card."""
    wanted = turns.chosen_on(host, host.state)
    if isinstance(wanted, Ranking):
        choice = (*choice, 3 - sum(choice)) if len(choice) == 2 else choice
        return choice if sorted(choice) in ([], [0, 1, 2]) else None
    return choice if not choice or (len(choice) == 1 and choice[0] in range(len(wanted.options))) else None


def _seat(host: Host, tap: Tapped) -> SeatId | None:
    if tap.player is not None:
        return host.seat(player_called(host.kit.lexicon, tap.player, host.all_names()))
    order, guessed = turns.poll_order(host), turns.truth_teller(host)
    return guessed if guessed in order and not turns.polling(host) else next(iter(order), None)
