"""What the host does when nothing is said."""

from voicehost.dialogue import listening, manners
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.commands import sound
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host

MISSED_SECONDS = 3.0  # of quiet after a few unmatched words, which were probably meant for the host
SOUND_CHECK_SECONDS = 15.0


def seconds(ask: Ask) -> float | None:
    """How long to wait at this ask before doing something; None is for ever."""
    if ask.manner.lenient:
        return ask.seconds()
    if ask.host.patience.missed:
        return MISSED_SECONDS
    return SOUND_CHECK_SECONDS if _unchecked(ask.host) else ask.seconds()


def elapsed(ask: Ask) -> None:
    host = ask.host
    if ask.manner.lenient:
        ask.elapsed()
    elif host.patience.missed:
        manners.was_an_attempt(host)
        listening.fail(ask)
    elif _unchecked(host):
        manners.remarked(host)
        host.say(lines.sound_none())
        sound.search(host)
    elif manners.remarks_left(host) <= 1:
        manners.doze(host)
    else:
        manners.drop_check(host)
        manners.remarked(host)
        host.say(lines.nudge())


def _unchecked(host: Host) -> bool:
    """On a first run, until the microphone has heard someone."""
    return host.kit.spoken and not host.settings.sound_checked and not host.patience.remarks and not host.past
