"""Commands that stop and start the evening."""

from voicehost.dialogue import asks, lobby, manners, turns
from voicehost.dialogue.asides import Paused
from voicehost.dialogue.commands.defining import command, in_a_game
from voicehost.dialogue.cues import Chore
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manners import chatting
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order


@command("pause", settles=True)
def pause(host: Host, order: Order, source: Source) -> None:
    host.asides = (*(aside for aside in host.asides if not isinstance(aside, Paused)), Paused())
    host.ask(lines.paused())


@command("wait", idle=True)
def wait(host: Host, order: Order, source: Source) -> None:
    """Where no clock is running, a chime is enough: people say "wait" to each other all the time."""
    manner = asks.current(host).manner
    manners.hold(host)
    if manner.lenient and not manner.asleep:
        host.ask(lines.holding_up() if turns.untold(host) else lines.holding())
    elif source.typed:
        host.ask(lines.holding())
    else:
        host.chime("understood")


@command("carry-on", settles=True)
def carry_on(host: Host, order: Order, source: Source) -> None:
    asks.current(host).carry_on()


@command("quit", lambda host: True, lambda *_: lines.check_quit(), wakes=True)
def leave(host: Host, order: Order, source: Source) -> None:
    lobby.leave(host)


@command("new-game", in_a_game, lambda *_: lines.check_new_game())
def new_game(host: Host, order: Order, source: Source) -> None:
    lobby.start_afresh(host)


@command("switch-game", in_a_game, lambda *_: lines.check_switch_game())
def switch_game(host: Host, order: Order, source: Source) -> None:
    """With the same players. Among several other games, the host asks which."""
    others, closed = (
        [game for game in host.kit.games if game != host.setup.game],
        host.roster_closed or bool(host.dealt),
    )
    lobby.start_afresh(host)
    host.roster_closed = closed
    lobby.choose_game(host, order.value if order.value in others else others[0] if len(others) == 1 else "")


@command("saved-games")
def saved_games(host: Host, order: Order, source: Source) -> None:
    lobby.list_saved(host)


@command("pads", chatting, lambda *_: lines.check_pads())
def use_phones(host: Host, order: Order, source: Source) -> None:
    host.pads = host.pads or frozenset()
    host.say(lines.pads_on())
    host.cue(Chore("open-pads"))
