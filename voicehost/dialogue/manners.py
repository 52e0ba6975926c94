"""The host's patience with the present question: chatter, failures and remarks. Nothing else changes it."""

from dataclasses import replace

from voicehost.dialogue.asides import Check, Paused
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Patience
from voicehost.table.state import SeatId

CHATTING = 3  # unmatched utterances running, from which the host confirms before it acts
_MOST_REMARKS, _MOST_AMID_TALK = 3, 2  # that the host makes at one question without getting a reply


def chatting(host: Host) -> bool:
    return host.patience.chatter >= CHATTING


def remarks_left(host: Host) -> int:
    return (_MOST_AMID_TALK if host.patience.talk else _MOST_REMARKS) - host.patience.remarks


def start_afresh(host: Host, same_card: bool = False) -> None:
    host.patience = Patience(pads_waived=same_card and host.patience.pads_waived)


def attended(host: Host, holding: bool = False) -> None:
    """Someone is plainly talking to the host."""
    host.patience = replace(host.patience, holding=holding, remarks=0, chatter=0, talk=False, missed=False)


def understood(host: Host, amid_talk: bool) -> None:
    host.patience = replace(host.patience, chatter=host.patience.chatter * amid_talk, missed=False)


def failed(host: Host, failures: int | None = None) -> None:
    """An attempt at a reply that the host could not use."""
    host.patience = replace(host.patience, failures=failures or host.patience.failures + 1, missed=False)


def was_an_attempt(host: Host) -> None:
    """Quiet followed a few unmatched words, so they were no chatter."""
    host.patience = replace(host.patience, chatter=max(0, host.patience.chatter - 1))


def remarked(host: Host) -> None:
    host.patience = replace(host.patience, remarks=host.patience.remarks + 1)


def may_remark(host: Host, pointed: bool = False) -> bool:
    """Amid chatter, the last remark is that the host is going to sleep, unless a `pointed` reply needs it."""
    if remarks_left(host) <= (not pointed) and chatting(host):
        if not isinstance(host.aside, Paused):
            doze(host)
        return False
    remarked(host)
    return remarks_left(host) >= 0 or not host.patience.chatter


def let_pass(host: Host, like_a_reply: bool) -> None:
    """Talk that the host could not use."""
    chatter, ignored = host.patience.chatter + 1, host.patience.ignored + 1
    missed = like_a_reply and chatter < CHATTING
    talk = host.patience.talk or not missed
    host.patience = replace(host.patience, chatter=chatter, talk=talk, missed=missed, ignored=ignored)
    if isinstance(host.aside, Check) and ignored >= CHATTING:
        drop_check(host)  # so that a yes in the talk, much later, settles nothing
        host.ask()


def doze(host: Host) -> None:
    drop_check(host)
    host.asides = (*host.asides, Paused())
    host.chime("rest")
    host.ask(*[lines.asleep()] * (remarks_left(host) > 0))


def await_yes(host: Host, check: Check) -> None:
    drop_check(host)
    host.asides = (*host.asides, check)
    host.patience = replace(host.patience, ignored=0)


def drop_check(host: Host) -> None:
    host.asides = tuple(aside for aside in host.asides if not isinstance(aside, Check))


def hold(host: Host) -> None:
    host.patience = replace(host.patience, holding=True)


def keep_start(host: Host, text: str, speaker: SeatId | None) -> None:
    host.patience = replace(host.patience, so_far=text, so_far_by=speaker)


def waive_pads(host: Host) -> None:
    host.patience = replace(host.patience, pads_waived=True)


def count_pass(host: Host) -> None:
    host.patience = replace(host.patience, passes=host.patience.passes + 1)


def queue_buzzers(host: Host, seats: tuple[SeatId, ...]) -> None:
    host.patience = replace(host.patience, buzzed=seats)
