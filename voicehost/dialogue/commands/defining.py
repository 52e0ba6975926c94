"""Making a command of a function, and what every command does first."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.dialogue import asks, manners, teams
from voicehost.dialogue.asides import UnknownAsker
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Command, Host, Source
from voicehost.language.meanings import SOMEONE, Order
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId

Run = Callable[[Host, Order, Source], None]


def never(host: Host) -> bool:
    return False


def in_a_game(host: Host) -> bool:
    """A stray remark must not end or reshape a game."""
    return bool(host.dealt) or manners.chatting(host)


def command(
    id: str,
    doubted: Callable[[Host], bool] = never,
    question: Callable[[Host, Order, Text], Line | None] | None = None,
    *,
    settles: bool = False,  # it takes the place of whatever waits for a yes, as a doubted one does
    about_me: bool = False,
    aside: bool = False,  # it leaves "who's asking?" open
    wakes: bool = False,
    idle: bool = False,
    in_play: bool = False,
    erases: bool = False,
) -> Callable[[Run], Command]:
    def define(run: Run) -> Command:
        def carry_out(host: Host, order: Order, source: Source) -> None:
            if settles or doubted is not never:
                manners.drop_check(host)
            unknown, waiting = about_me and whom(host, order, source) is None, host.aside
            if isinstance(waiting, UnknownAsker) and not aside:
                host.asides, last = host.asides[:-1], waiting.orders[-1].command
                if not host.commands[last].about_me and last != id:
                    host.say(lines.left_as_is())
                elif unknown:
                    orders = (*(each for each in waiting.orders if each != order), order)
                    host.asides = (*host.asides, UnknownAsker(orders))
                    host.ask(lines.ask_asker_again())
                    return
            if unknown and host.dealt:
                ask_who(host, order)
            else:
                run(host, order, source)

        return Command(
            id, carry_out, doubted, question, about_me, wakes, idle, in_play=in_play, erases=erases
        )

    return define


def named(host: Host, order: Order, source: Source) -> SeatId | None:
    """The player whom it names, or else its speaker."""
    return host.seat(order.player) if order.player else source.speaker


def whom(host: Host, order: Order, source: Source) -> SeatId | None:
    """The same, taking an unknown speaker for the one person who was asked."""
    if order.player or source.speaker is not None:
        return named(host, order, source)
    asked = host.people(asks.current(host).who())
    return asked[0] if len(asked) == 1 else None


def about_a_player(act: Callable[[Host, Order, SeatId], None]) -> Run:
    """If it is not known which, the host asks."""

    def run(host: Host, order: Order, source: Source) -> None:
        if (seat := named(host, order, source)) is None:
            ask_who(host, order)
        elif teams.is_vague(host, order, seat):
            ask_which_member(host, order, seat)
        else:
            act(host, order, seat)

    return run


def ask_which_member(host: Host, order: Order, team: SeatId) -> None:
    manners.drop_check(host)
    host.asides = (*host.asides, UnknownAsker((replace(order, player=SOMEONE),), team))


def ask_who(host: Host, order: Order) -> None:
    match host.people(host.seats):
        case []:
            host.say(lines.no_players())
        case [only] if order.player != SOMEONE:
            host.commands[order.command].run(host, order, Source(only))
        case _:
            manners.drop_check(host)
            host.asides = (*host.asides, UnknownAsker((order,)))
