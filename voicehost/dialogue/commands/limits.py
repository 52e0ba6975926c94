"""Commands that make a game fit the time."""

from dataclasses import replace
from math import ceil

from voicehost.dialogue import length, playing, results
from voicehost.dialogue.commands.defining import command
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manners import chatting
from voicehost.dialogue.record import Length
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order
from voicehost.table.lines import Line, Text


def _doubted(host: Host) -> bool:
    return length.under_way(host) or chatting(host)


def _set(host: Host, said: Line, **limits: int) -> None:
    """With no limits, there are none."""
    host.say(said)
    if host.dealt and not host.state.winners:
        playing.accept(host, lines.of_length())
        host.play = replace(host.play, length=replace(host.play.length, **limits) if limits else Length())
    else:
        host.setup = replace(host.setup, length=replace(host.setup.length, **limits) if limits else Length())
        host.say(*[lines.next_game()] * bool(host.dealt))


def _number(host: Host, order: Order, most: int) -> int:
    """0 if it won't do."""
    if 0 < (number := int(order.value[:6])) <= most:
        return number
    host.say(lines.length_limit(most))
    return 0


def _played(host: Host) -> int:
    return len(host.play.played) if length.under_way(host) else 0


def _begun(host: Host) -> bool:
    if not length.under_way(host):
        over = host.dealt and host.state.winners
        host.say(lines.has_won(host.names(host.state.winners)) if over else lines.no_game())
    return length.under_way(host)


@command("cards", _doubted, lambda host, order, _: lines.check_cards(int(order.value[:6])))
def cards(host: Host, order: Order, source: Source) -> None:
    number, played = _number(host, order, length.MOST_CARDS), _played(host)
    if number > played:
        _set(
            host,
            lines.cards_in_all(number, number - played) if played else lines.cards_set(number),
            cards=number,
        )
    elif number:
        host.say(lines.cards_had(played, number))


@command("more-cards", _doubted, lambda host, order, _: lines.check_more_cards(int(order.value[:6])))
def more_cards(host: Host, order: Order, source: Source) -> None:
    if number := _number(host, order, length.MOST_CARDS):
        said = lines.more_cards if length.under_way(host) else lines.cards_set
        _set(host, said(number), cards=_played(host) + number, turns=0)


@command("minutes", _doubted, lambda host, order, _: lines.check_minutes(int(order.value[:6])))
def minutes(host: Host, order: Order, source: Source) -> None:
    if number := _number(host, order, length.MOST_MINUTES):
        _set(host, lines.minutes_set(number), seconds=host.seconds * length.under_way(host) + 60 * number)


@command("last-card", _doubted, lambda *_: lines.check_last_card())
def last_card(host: Host, order: Order, source: Source) -> None:
    if _begun(host):
        _set(host, lines.last_card(), cards=_played(host) + 1)


def _rounds(order: Order) -> int:
    """A number in a loose sentence may be of anything."""
    return 1 if order.guessed or not order.value else min(max(1, int(order.value[:6])), length.MOST_CARDS)


def _check_rounds(host: Host, order: Order, whom: Text) -> Line:
    return lines.check_more_rounds(rounds) if (rounds := _rounds(order)) > 1 else lines.check_last_round()


@command("last-round", _doubted, _check_rounds)
def last_round(host: Host, order: Order, source: Source) -> None:
    """To the end of this one, so that all have had as many turns."""
    if not length.under_way(host) and not (host.dealt and host.state.phase == "first"):
        _begun(host)
        return
    turn, seats = host.state.turn, len(host.state.present)
    more = seats * (rounds := _rounds(order)) - turn % seats
    said = (
        lines.more_rounds(rounds) if rounds > 1 else lines.last_round(min(more, length.left(host)[0] or more))
    )
    _set(host, said, turns=turn + more)


@command("no-limit", _doubted)
def no_limit(host: Host, order: Order, source: Source) -> None:
    _set(host, lines.no_limit())


@command("finish", _doubted, lambda *_: lines.check_finish(), wakes=True)
def finish(host: Host, order: Order, source: Source) -> None:
    """A card that has been revealed still counts."""
    if not _begun(host):
        return
    host.asides = ()
    if host.state.phase == "race":
        _set(host, lines.finishing(), turns=host.state.turn + 1)
        playing.make(host, playing.closing_move(host))
    else:
        playing.finish(host)


@command("time-left")
def time_left(host: Host, order: Order, source: Source) -> None:
    if not (host.dealt and host.state.phase == "first") and not _begun(host):
        return
    cards, seconds, turns = length.left(host)
    if cards is None and host.is_quiz:
        cards = (
            sum(map(len, host.box.piles.values()))
            - sum(host.state.drawn.values())
            + bool(host.state.category)
        )
    parts = [lines.count_cards(cards)] if cards else []
    parts += [lines.count_minutes(ceil(seconds / 60))] if seconds and seconds > 0 else []
    parts += [lines.count_turns(turns)] if turns else []
    if seconds is not None and seconds <= 0:
        host.say(lines.last_card())
    else:
        host.say(lines.to_go(tuple(parts)) if parts else lines.no_limit_set())


@command("results")
def sheet(host: Host, order: Order, source: Source) -> None:
    if host.dealt and host.play.played:
        host.say(lines.sheet_coming())
        host.cue(results.sheet(host))
    else:
        host.say(lines.nothing_happened())
