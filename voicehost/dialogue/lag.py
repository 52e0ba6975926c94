"""A move is made at once and told bit by bit. The screens keep to what has been told."""

from dataclasses import replace

from voicehost.dialogue import turns
from voicehost.dialogue.scene import Showing
from voicehost.dialogue.state import Host, Lag
from voicehost.table.facts import Drew, Explained, Fact, TurnBegan, TurnOver, Won
from voicehost.table.state import Table
from voicehost.table.teller import Sight


def hold(host: Host) -> None:
    """Before a move, keep the screens as they are."""
    if host.step.watched and not host.step.lag:
        card = turns.card_in_mind(host)
        host.step.lag = _at(host, card, whole=card is turns.revealed(host))


def release(host: Host) -> None:
    host.step.lag = None


def between_turns(host: Host) -> Lag:
    return _at(host, host.state.sealed, whole=True)


def reach(host: Host, fact: Fact) -> None:
    """The telling has come to this fact."""
    if not host.step.watched:
        return
    lag = host.step.lag or between_turns(host)
    match fact:
        case Drew(card) if host.state.phase == "choose" and host.state.card(host.box) == card:
            release(host)
            return
        case TurnBegan(seat, resting):
            lag = Lag("waiting", None, lag.points, resting, seat)
        case _ if lag.stage != "waiting" and (fact.recap != "none" or isinstance(fact, TurnOver)):
            lag = replace(lag, stage="reveal", card=turns.revealed(host))
        case _ if not lag.whole and not isinstance(fact, Won):  # the open card has been put back
            lag = replace(lag, stage="waiting", card=None)
    if isinstance(fact, Explained | TurnOver):
        lag = replace(lag, whole=True)
    if isinstance(fact, TurnOver):
        lag = replace(lag, points=fact.standing)
    host.step.lag = lag


def crown(host: Host) -> None:
    if host.step.watched:
        host.step.lag = replace(between_turns(host), stage="over")


def see(host: Host, sight: Sight) -> None:
    if lag := host.step.lag:
        host.step.lag = replace(
            lag,
            points={**lag.points, **sight.points},
            resting=(*lag.resting, *sight.resting),
            places=(*lag.places, *sight.places),
            choosers=(*lag.choosers, *sight.choosers),
            explained=lag.explained or sight.reason,
            roll=sight.roll or lag.roll,
            progress=sight.progress or lag.progress,
            prizes=(*lag.prizes, *sight.prizes),
        )


def _at(host: Host, card: Table | None, whole: bool) -> Lag:
    state = host.state
    resting = host.game.view(host.box, state, None).resting
    stage: Showing = "reveal" if card else "waiting"
    return Lag(stage, card, state.standing, resting, state.leader, whole, whole and card is not state)
