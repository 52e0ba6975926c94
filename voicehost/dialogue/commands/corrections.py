"""Commands that take something back, skip it or overrule the host."""

from dataclasses import replace

from voicehost.dialogue import asks, confirming, playing, poll, teams, turns
from voicehost.dialogue.asks.one_of import AskOneOf
from voicehost.dialogue.asks.race import AskReason
from voicehost.dialogue.asks.ready import AskReady
from voicehost.dialogue.commands.defining import about_a_player, command, in_a_game, whom
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manners import chatting
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order, Shout, Word
from voicehost.table.lines import Line
from voicehost.table.moves import Award, SkipCard
from voicehost.table.state import SeatId


def _crosses_reveal(host: Host) -> bool:
    if not host.past:
        return False
    then, now = host.past[-1].play.state, host.state
    card_out = then.phase in ("choose", "race") and not then.out_of_cards(host.box)
    put_back = now.phase == "category" and now.turn == then.turn
    return card_out and not put_back and (now.phase, now.turn) != (then.phase, then.turn)


def _undo_doubted(host: Host) -> bool:
    """Not where another player is about to be asked anyway."""
    return in_a_game(host) and not (_crosses_reveal(host) and len(host.people(host.state.present)) > 1)


@command("undo", _undo_doubted, lambda host, *_: lines.check_undo(_last_reply(host)))
def undo(host: Host, order: Order, source: Source) -> None:
    if not host.dealt and host.roster:
        host.say(lines.undone(lines.of_name(host.roster[-1].name)))
        host.roster, host.roster_closed = host.roster[:-1], False
    elif not host.dealt and host.setup.game:
        host.say(lines.undone(lines.of_game()))
        host.setup = replace(host.setup, game="", deck="")
    elif not host.past:
        host.say(lines.nothing_to_undo())
    else:
        late = _crosses_reveal(host) and not host.kit.driven and not source.agreed
        asking = lines.confirm_late_undo(_last_reply(host))
        if not (late and confirming.ask_another(host, order, source.speaker, asking)):
            playing.undo(host)


def _last_reply(host: Host) -> Line:
    return host.past[-1].reply if host.past else lines.last_reply()


@command("skip-card", chatting, lambda *_: lines.check_skip_card())
def skip_card(host: Host, order: Order, source: Source) -> None:
    if not turns.choosing(host):
        host.say(lines.no_card())
        return
    playing.accept(host, lines.of_skipping())
    host.say(lines.card_skipped())
    playing.make(host, SkipCard())


@command("skip", chatting, lambda host, order, whom: lines.check_skip(whom) if order.player else None)
def skip(host: Host, order: Order, source: Source) -> None:
    """A bare "skip" is a pass; but before the poll, or from the one being guessed, it more likely means the card."""
    ask, seat = asks.current(host), whom(host, order, source)
    if order.player:
        _skip_player(host, order, source)
    elif isinstance(ask, AskReady):
        confirming.confirm(ask, skip_card.order(), source.speaker)
    elif ask.manner.polled and not source.typed and seat not in ask.who():  # in another player's voice
        confirming.confirm(ask, replace(order, player=host.name(ask.who()[0])), None)
    elif ask.manner.polled and seat is not None and seat == turns.truth_teller(host):
        confirming.confirm(ask, skip_card.order(), seat, [poll.passing(host.name(seat))])
    elif ask.manner.polled and seat is not None:
        poll.take(host, poll.passing(host.name(seat)), None)
    elif isinstance(ask, AskReason | AskOneOf):
        ask.take(Shout("") if isinstance(ask, AskReason) else Word.EITHER, source)
    else:
        host.say(lines.nothing_to_skip())


@about_a_player
def _skip_player(host: Host, order: Order, seat: SeatId) -> None:
    ask = asks.current(host)
    if teams.is_member(host, order.player) and host.players[seat].members[1:]:
        host.say(lines.team_plays_on(host.name(seat)))
    elif turns.choosing(host):
        poll.take(host, poll.passing(host.name(seat)), None)
    elif isinstance(ask, AskReason) and seat in ask.who():
        ask.attempt(seat, right=False, passed=True)
    elif isinstance(ask, AskOneOf) and seat in ask.who():
        ask.take(Word.EITHER, Source())
    else:
        host.say(lines.no_choice_now())


sit_card_out = command("sit-card-out", chatting, lambda host, order, whom: lines.check_skip(whom))(
    lambda host, order, source: _skip_player(host, order, replace(source, speaker=whom(host, order, source)))
)


@command("bonus", chatting, lambda host, order, whom: lines.check_bonus(whom))
@about_a_player
def bonus(host: Host, order: Order, seat: SeatId) -> None:
    overrule(host, seat)


@command("no-bonus", chatting, lambda *_: lines.check_no_bonus())
def no_bonus(host: Host, order: Order, source: Source) -> None:
    overrule(host, None)


def overrule(host: Host, seat: SeatId | None) -> None:
    if not playing.allowed(host, Award(None)):
        host.say(lines.cannot_overrule())
    elif not playing.allowed(host, Award(seat)):
        host.say(lines.was_not_right())
    else:
        playing.accept(host, lines.of_overruling())
        host.say(lines.overruled())
        if host.state.phase == "race":
            playing.drop_asides(host)
            playing.make(host, Award(seat))
        else:
            playing.remake(host, Award(seat))
