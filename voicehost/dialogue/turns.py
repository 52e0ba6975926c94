"""Whom the game is waiting for. Poll order is the host's affair, not the rules'."""

from voicehost.dialogue.state import Breather, Host, Paused
from voicehost.rules import dumb_ass, marry_date_dump
from voicehost.rules.games import State
from voicehost.table import chance
from voicehost.table.facts import Fact


def poll_order(host: Host) -> list[int]:
    """The people yet to choose: from the highest standing down, so that copying helps the leader least."""
    state, later = host.state, host.play.later
    roller = state.leader if isinstance(state, marry_date_dump.State) else None
    return sorted(
        host.people(state.pending),
        key=lambda seat: (
            seat == roller,
            later.index(seat) if seat in later else -1,
            -state.seats[seat].points,
        ),
    )


def on_pads(host: Host) -> list[int]:
    """Those yet to choose who hold a phone."""
    return [seat for seat in sorted(poll_order(host)) if host.name(seat) in (host.pads or ())]


def polling(host: Host) -> bool:
    """Whether the choosing in secret is over, and the host is asking aloud."""
    state = host.state
    if any(not entry.secret for entry in state.entries):
        return True
    if on_pads(host):
        return host.play.ready and host.patience.pads_waived
    return host.play.ready or len(host.people(state.pending)) <= 1


def choosing(host: Host) -> bool:
    """Whether a card has been read and is open."""
    open_card = host.game is not None and host.state.phase == "choose"
    return open_card and not any(isinstance(aside, Paused | Breather) for aside in host.asides)


def may_choose(host: Host, seat: int) -> bool:
    """In secret. A choice can be changed until the poll begins."""
    entry = host.state.entry(seat)
    return seat in host.people(host.state.choosers) and (not entry or (entry.secret and not polling(host)))


def racers(host: Host) -> list[int]:
    return host.people(host.state.trying) if isinstance(host.state, dumb_ass.State) else []


def untold(host: Host) -> tuple[Fact, ...]:
    """Between turns, the start of the next one, which the table has not heard yet."""
    return next((aside.untold for aside in host.asides if isinstance(aside, Breather)), ())


def card_in_mind(host: Host) -> State | None:
    """The state whose card the table is thinking of: the last one, until the next has been read."""
    if not host.game:
        return None
    return host.state if host.state.category and not untold(host) else host.state.sealed


def revealed(host: Host) -> State | None:
    """The last card to be revealed, while it can still be corrected or overruled."""
    return host.state if host.state.phase == "race" else host.state.sealed


def correctable(host: Host) -> State | None:
    """The revealed card that "I said C" would be about. Once the next is being answered, it is about that one."""
    tried = host.play.ready or host.patience.chatter or host.patience.failures
    return (
        None
        if host.state.phase == "choose" and not untold(host) and polling(host) and tried
        else revealed(host)
    )


def ticket(host: Host, state: State | None = None) -> str:
    """Names one drawing of one card."""
    state = state or host.state
    return (
        f"{chance.fraction(host.box.seed, state.turn, state.category, state.drawn.get(state.category)):.12f}"[
            2:
        ]
    )
