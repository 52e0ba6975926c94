"""Arguing with the host about the last card. Each ruling needs another player's yes, and can be undone."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.dialogue import confirming, playing, telling, turns
from voicehost.dialogue.commands.corrections import overrule
from voicehost.dialogue.commands.defining import about_a_player, command
from voicehost.dialogue.cues import Flag
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Command, Host, Source
from voicehost.language.meanings import Order
from voicehost.table.lines import Line
from voicehost.table.moves import Award, Reseat, Shift, SkipCard
from voicehost.table.state import SeatId

MOST_POINTS = 20  # given or taken at once


def _agreed(host: Host, order: Order, source: Source, asking: Line, gainer: SeatId | None = None) -> bool:
    """If not yet, the host asks. The yes can't be the speaker's or, if that is unknown, that of whoever gains."""
    asker = gainer if source.speaker is None else source.speaker
    return source.agreed or not confirming.ask_another(host, order, asker, asking)


@command("why")
def why(host: Host, order: Order, source: Source) -> None:
    state = turns.revealed(host) if host.dealt else None
    if state and state is host.state:
        host.say(lines.reason_is_yours())
    elif host.dealt and host.play.recap:
        view = host.game.view(host.box, state, None, told=True) if state else None
        if view and view.face and view.reason:
            host.say(lines.because(view.face.options[view.answer[0]], view.reason))
        else:
            telling.recap(host)
    else:
        host.say(lines.nothing_happened())


@command("allow", settles=True)
def allow(host: Host, order: Order, source: Source) -> None:
    """A refused reason. With no name, it is that of the speaker or else of whoever was last refused."""
    seats = (
        [host.seat(order.player)]
        if order.player
        else [source.speaker, *reversed(host.play.refused if host.dealt else ())]
    )
    able = [seat for seat in seats if seat is not None and playing.allowed(host, Award(seat))]
    seat = next((each for each in able if each in host.play.refused), able[0] if able else None)
    if not playing.allowed(host, Award(None)):
        host.say(lines.cannot_overrule())
    elif seat is None:
        about_a_player(lambda host, order, seat: _allow(host, order, Source(seat), seat))(host, order, source)
    else:
        _allow(host, order, source, seat)


def _allow(host: Host, order: Order, source: Source, seat: SeatId) -> None:
    name = host.name(seat)
    source = replace(source, speaker=seat)  # nobody allows their own reason
    if not playing.allowed(host, Award(seat)) or _agreed(
        host, replace(order, player=name), source, lines.confirm_allow(name)
    ):
        overrule(host, seat)


@command("throw-out", settles=True)
def throw_out(host: Host, order: Order, source: Source) -> None:
    """The last card to be revealed or, once the next has an answer, that one. Its turn is played again."""
    then = (turns.revealed(host) or (host.state if turns.choosing(host) else None)) if host.dealt else None
    if not then:
        host.say(lines.no_card())
        return
    card, now = then.card(host.box), host.state
    if not _agreed(
        host,
        order,
        source,
        lines.confirm_throw_out((clue,) if (clue := host.game.face(card).clue) else card.options),
    ):
        return
    playing.accept(host, lines.of_throwing_out())
    playing.drop_asides(host)
    state = replace(then, phase="choose", entries=(), sealed=None)
    host.play = replace(
        host.play,
        state=state,
        recap=(),
        thrown=(*host.play.thrown, (card.category, host.box.piles[card.category].index(card))),
    )
    host.cue(Flag(card, True))
    host.say(lines.thrown_out())
    for seat, presence in now.comings_and_goings(then):
        playing.make(host, Reseat(seat, presence))
    host.announce("rewind", standing=host.standing)
    if turns.ticket(host) == turns.ticket(host, state):
        host.say(host.game.lines.turn_of(host.name(state.leader)))
        telling.relay(host, host.teller().turn())
        playing.make(host, SkipCard())


def _shifting(id: str, sign: int, asking: Callable[[str, int], Line]) -> Command:
    @command(id, settles=True)
    def shift(host: Host, order: Order, source: Source) -> None:
        about_a_player(lambda host, order, seat: _shift(host, order, source, seat))(host, order, source)

    def _shift(host: Host, order: Order, source: Source, seat: SeatId) -> None:
        name, points = host.name(seat), int(order.value[:3] or 1)
        if not 0 < points <= MOST_POINTS:
            host.say(lines.too_many_points(MOST_POINTS))
        elif not playing.allowed(host, move := Shift(seat, sign * points)):
            host.say(lines.not_now())
        elif _agreed(
            host, replace(order, player=name), source, asking(name, points), seat if sign > 0 else None
        ):
            playing.accept(host, lines.of_shifting(name))
            playing.make(host, move)
            host.say(host.teller().where(seat))
            host.announce("rewind", standing=host.standing)

    return shift


give = _shifting("give", 1, lines.confirm_give)
dock = _shifting("dock", -1, lines.confirm_dock)
