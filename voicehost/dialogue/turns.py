"""Whom the game is waiting for. Poll order is the host's affair, not the rules'."""

from voicehost.dialogue.asides import Paused, Untold
from voicehost.dialogue.state import Host
from voicehost.table import chance
from voicehost.table.facts import Fact
from voicehost.table.state import BIG_TABLE, SeatId, Table
from voicehost.table.wants import Answer, Choosing, Race, Ranking, Want


def want(host: Host) -> Want | None:
    """None before anyone has started, and once it is over."""
    under_way = host.dealt and host.state.phase not in ("first", "over")
    return host.game.wants(host.box, host.state) if under_way else None


def out_of_cards(host: Host) -> bool:
    """Whether the next card is held back, until the table has said how to go on."""
    return host.dealt is not None and host.state.out_of_cards(host.box)


def chosen_on(host: Host, state: Table) -> Choosing:
    """What is or was to be chosen on this state's card."""
    wanted = host.game.wants(host.box, state)
    assert isinstance(wanted, Answer | Ranking | Race)
    return wanted.answer if isinstance(wanted, Race) else wanted


def truth_teller(host: Host) -> SeatId | None:
    """Whose choice the others are guessing."""
    return host.state.leader if isinstance(want(host), Ranking) else None


def poll_order(host: Host) -> list[SeatId]:
    """The people yet to choose: from the highest standing down, so that copying helps the leader least."""
    state, later, last = host.state, host.play.later, truth_teller(host)
    return sorted(
        host.people(state.pending),
        key=lambda seat: (
            seat == last,
            later.index(seat) if seat in later else -1,
            -state.seats[seat].points,
        ),
    )


def on_pads(host: Host) -> list[SeatId]:
    """Those yet to choose who hold a phone."""
    return [seat for seat in sorted(host.people(host.state.pending)) if host.name(seat) in (host.pads or ())]


def polling(host: Host) -> bool:
    """Whether the choosing in secret is over, and the host is asking aloud."""
    state = host.state
    if any(not entry.secret for entry in state.entries):
        return True
    if on_pads(host):
        return host.play.ready and host.patience.pads_waived
    return host.play.ready or len(host.people(state.pending)) <= 1


def short_poll(host: Host) -> bool:
    big = len(host.people(host.state.present)) >= BIG_TABLE and not host.kit.plain_flow
    return big if host.setup.short_poll is None else host.setup.short_poll


def hands(host: Host) -> list[SeatId]:
    """Whom the short poll is asking: the guessers yet to choose, but for those with phones."""
    apart = (truth_teller(host), *(() if host.patience.pads_waived else on_pads(host)))
    return sorted(seat for seat in host.people(host.state.pending) if seat not in apart)


def called(host: Host) -> tuple[int, ...] | None:
    """The choice that the short poll is at: each option in turn, or each ranking that someone has given."""
    if not (short_poll(host) and choosing(host) and polling(host)) or len(hands(host)) < (
        1 if host.play.raised else 3
    ):
        return None
    if isinstance(wanted := want(host), Answer):
        choices: list[tuple[int, ...]] = [(n,) for n in range(len(wanted.options))]
    else:
        choices = [e.choice for e in host.state.entries if not e.secret and e.seat != host.state.leader]
    return next((choice for choice in choices if choice and choice not in host.play.called), None)


def choosing(host: Host) -> bool:
    """Whether a card has been read and is open."""
    open_card = host.dealt is not None and host.state.phase == "choose" and not out_of_cards(host)
    return open_card and not any(isinstance(aside, Paused | Untold) for aside in host.asides)


def may_choose(host: Host, seat: SeatId) -> bool:
    """In secret. A choice can be changed until the poll begins."""
    entry = host.state.entry(seat)
    return seat in host.people(host.state.choosers) and (not entry or (entry.secret and not polling(host)))


def racers(host: Host) -> list[SeatId]:
    return host.people(race.trying) if isinstance(race := want(host), Race) else []


def untold(host: Host) -> tuple[Fact, ...]:
    """Between turns, the start of the next one, which the table has not heard yet."""
    return next((aside.facts for aside in host.asides if isinstance(aside, Untold)), ())


def defender(host: Host) -> SeatId | None:
    """Who has been asked to explain their choice, and has the floor."""
    asked = isinstance(host.aside, Untold) and host.aside.floor
    return host.state.sealed.leader if asked and host.state.sealed else None


def card_in_mind(host: Host) -> Table | None:
    """The state whose card the table is thinking of: the last one, until the next has been read."""
    if not host.dealt:
        return None
    unread = untold(host) or out_of_cards(host)
    return host.state if host.state.category and not unread else host.state.sealed


def revealed(host: Host) -> Table | None:
    """The last card to be revealed, while it can still be corrected or overruled."""
    return host.state if host.state.phase == "race" else host.state.sealed


def correctable(host: Host) -> Table | None:
    """The revealed card that "I said C" would be about. Once the next is being answered, it is about that one."""
    tried = host.patience.chatter or host.patience.failures
    moved_on = host.state.phase == "choose" and not untold(host) and polling(host) and tried
    return None if moved_on else revealed(host)


def ticket(host: Host, state: Table | None = None) -> str:
    """Names one drawing of one card. Empty with no game."""
    if not host.dealt:
        return ""
    state = state or host.state
    drawing = chance.fraction(host.box.seed, state.turn, state.category, state.drawn.get(state.category))
    return f"{drawing:.12f}"[2:]
