"""Commands that change how a game is played."""

from dataclasses import replace

from voicehost.dialogue import boxing, lobby, playing, telling, wishing
from voicehost.dialogue.commands import wishes
from voicehost.dialogue.commands.defining import command
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Command, Host, Source
from voicehost.language.meanings import Order
from voicehost.table.game import AnyGame


@command("family")
def family(host: Host, order: Order, source: Source) -> None:
    if not host.setup.family and (host.setup.wishes.headings or host.setup.wishes.children):
        wishing.grant(host, host.setup.wishes, family=True)
        return
    host.setup = replace(host.setup, family=True)
    host.say(lines.family_set())
    if host.dealt:
        boxing.refit(host)
        telling.relay(host, host.teller().turned_family())


@command("board")
def board(host: Host, order: Order, source: Source) -> None:
    if host.setup.game and not host.game.boards:
        host.say(lines.other_game())
        return
    host.setup = replace(host.setup, board=order.value)
    host.say(lines.board_set(lines.term(order.value)))
    lobby.apply_setup(host)


def _poll(id: str, short: bool) -> Command:
    @command(id, settles=True)
    def choose(host: Host, order: Order, source: Source) -> None:
        host.setup = replace(host.setup, short_poll=short)
        host.say(lines.short_poll() if short else lines.full_poll())

    return choose


short_poll, full_poll = _poll("short-poll", True), _poll("full-poll", False)


def of_game(game: AnyGame, id: str) -> Command:
    @command(id)
    def own(host: Host, order: Order, source: Source) -> None:
        ruling = game.commands[id](order.value)
        if host.setup.game not in ("", game.id):
            host.say(lines.other_game())
        elif ruling.headings:
            wishes.set_headings(host, ruling.headings)
        elif ruling.move and not playing.allowed(host, ruling.move):
            host.say(lines.not_now())
        elif ruling.move:
            playing.accept(host, lines.of_command())
            host.say(ruling.line)
            playing.make(host, ruling.move)
        else:
            host.say(ruling.line)
            if ruling.options:
                host.setup = replace(host.setup, options={**host.setup.options, **ruling.options})
                lobby.apply_setup(host)

    return own
