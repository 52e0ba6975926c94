"""Lines from phones. Each is its own seat's, and nothing of a choice in one is said or shown to the table."""

from dataclasses import replace

from voicehost.dialogue import asks, confirming, controls, manners, obeying, taps, teams, turns
from voicehost.dialogue.asides import Untold
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Caption, Whisper
from voicehost.dialogue.events import Sent, Tapped
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.grammar import Matched, Unsure
from voicehost.language.meanings import (
    Called,
    Choices,
    Item,
    Meaning,
    Order,
    Pass,
    Pick,
    Rank,
    Several,
    Shout,
)
from voicehost.language.names import player_called
from voicehost.table.lines import Line
from voicehost.table.state import SeatId


def sent(host: Host, event: Sent) -> None:
    """What can't be taken is told to that phone alone."""
    if (seat := host.seat(event.player)) is not None and (refusal := _take(host, seat, event)):
        host.cue(Whisper(event.player, host.worded(refusal)))


def _take(host: Host, seat: SeatId, event: Sent) -> Line | None:
    ask, now = asks.current(host), controls.moment(host)
    late, same_card = event.moment != now, event.moment.partition("/")[2] == now.partition("/")[2]
    if late and event.reply:
        return lines.phone_late()
    name, colon, rest = event.line.partition(":")
    signer = player_called(host.kit.lexicon, name, host.all_names()) if colon else None
    if signer not in (None, *host.players[seat].names):
        return lines.phone_own_seat()
    text = rest.strip() if signer else event.line
    # The start of a ranking that was said aloud is no part of this line.
    grammar = asks.current(replace(host, patience=replace(host.patience, so_far=""))).grammar()
    heard = teams.own_wish(host, grammar.reconsider(text, grammar.match(text)), signer)
    if isinstance(host.aside, Untold) and host.aside.floor and not (late or isinstance(heard, Matched)):
        host.cue(Caption(event.player, text))  # a player's defence is for the table, and not for the host
        ask.overheard()
        return None
    match heard:
        case Matched(meaning) | Unsure(meaning) if isinstance(heard, Matched) or not ask.settled_by(meaning):
            sure = isinstance(heard, Matched)
        case _ if turns.defender(host) is not None and not late:
            host.cue(Caption(event.player, text))
            ask.overheard()
            return None
        case _:
            return lines.phone_late() if late else lines.sorry_typed(ask.advice())
    parts = meaning.meanings if isinstance(meaning, Several) else (meaning,)
    if late and not all(_keeps(each, same_card) for each in parts):
        return lines.phone_late()
    if any(_for_another(ask, each, seat) for each in parts):
        return lines.phone_own_seat()
    card_open = host.dealt is not None and host.state.phase == "choose" and not turns.untold(host)
    if any(isinstance(each, Choices) and not each.late for each in parts):
        return _choose(host, seat, meaning) if sure else lines.phone_tap_it()
    if not card_open:  # else even a command's words might hold a choice
        host.cue(Caption(event.player, text))
    manners.attended(host, host.patience.holding)
    if any(_needs_a_yes(host, each, sure, late) for each in parts):
        confirming.confirm(ask, meaning, seat)
    else:
        obeying.obey(ask, meaning, Source(seat))
    return None


def _keeps(meaning: Meaning, same_card: bool) -> bool:
    """Whether it still makes sense, now that another question is open."""
    if isinstance(meaning, Order):
        return meaning.command != "carry-on"
    return same_card and isinstance(meaning, Choices | Shout)


def _for_another(ask: Ask, meaning: Meaning, seat: SeatId) -> bool:
    own = (None, *ask.host.players[seat].names)
    if isinstance(meaning, Choices):
        return any(name not in own for name, _ in meaning.given)
    if (
        isinstance(meaning, Called) and ask.beneath().manner.card_open
    ):  # to name a player is to choose for them
        return any(isinstance(name, str) and name not in own for name in meaning.who)
    return isinstance(meaning, Item) and ask.beneath().manner.own_voice and seat not in ask.beneath().who()


def _needs_a_yes(host: Host, meaning: Meaning, sure: bool, late: bool) -> bool:
    """A thumb slips as easily as an ear. A dispute is put to the table anyway."""
    if not isinstance(meaning, Order):
        return not sure
    command = host.commands[meaning.command]
    harmless = command.tells or command.idle or command.id == "pause"
    return not command.asks_table and (not sure or command.doubted(host) or (late and not harmless))


def _choose(host: Host, seat: SeatId, meaning: Meaning) -> Line | None:
    """As if it were tapped."""
    if not (turns.choosing(host) and turns.may_choose(host, seat)):
        return lines.no_choice_now()
    choice: tuple[int, ...]
    match meaning:
        case Choices(((_, Pick(option)),), late=False) if option < len(host.state.card(host.box).options):
            choice = (option,)
        case Choices(((_, Rank(order)),), late=False):
            choice = order
        case Choices(((_, Pass()),), late=False):
            choice = ()
        case _:
            return lines.phone_tap_it()
    host.cue(Whisper(host.name(seat), choice=choice))
    taps.tapped(host, Tapped(host.name(seat), turns.ticket(host), choice))
    return None
