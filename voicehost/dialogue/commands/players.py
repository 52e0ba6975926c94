"""Commands about who is at the table."""

from voicehost.dialogue import seating
from voicehost.dialogue.commands.defining import about_a_player, command, in_a_game
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manners import chatting
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order
from voicehost.table.players import Player
from voicehost.table.state import SeatId


@command("join", in_a_game, lambda host, order, whom: lines.check_join(order.value))
def join(host: Host, order: Order, source: Source) -> None:
    if order.value:
        seating.join(host, Player(order.value))
    else:
        host.say(lines.how_to_join())


@command("computer", chatting, lambda *_: lines.check_computer())
def add_computer(host: Host, order: Order, source: Source) -> None:
    seating.join(host, seating.computer(host.kit.wording, host.players, order.value or "medium"))


@command("leave", in_a_game, lambda host, order, whom: lines.check_leave(whom))
@about_a_player
def leave(host: Host, order: Order, seat: SeatId) -> None:
    seating.go(host, seat, "gone")


@command("sit-out", chatting, lambda host, order, whom: lines.check_sit_out(whom))
@about_a_player
def sit_out(host: Host, order: Order, seat: SeatId) -> None:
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
    seating.rename(host, seat, order.value)
