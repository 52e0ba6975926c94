"""The one step of the one loop: an event in, cues out."""

from dataclasses import replace
from itertools import permutations

from voicehost.dialogue import (
    asks,
    confirming,
    controls,
    listening,
    lobby,
    pads,
    playing,
    seating,
    staging,
    timing,
    turns,
    wording,
)
from voicehost.dialogue.cues import Chore, Cue, Keep, Listen, Say, Timer
from voicehost.dialogue.events import (
    Buzzed,
    Elapsed,
    Event,
    MicrophoneFound,
    Notice,
    Opened,
    PadsHeld,
    Spoken,
    Tapped,
    Typed,
)
from voicehost.dialogue.manner import Manner
from voicehost.dialogue.state import Host, SavedOffer

_MANNERS = {
    "ready": Manner(card_open=True, anyone=True, chatty=True),
    "answer": Manner(card_open=True, polled=True, own_voice=True),
    "ranking": Manner(card_open=True, polled=True, own_voice=True),
    "reason": Manner(tone="go", shouts=True, anyone=True, lenient=True),
    "breather": Manner(tone="", asks=False, lenient=True),
    "paused": Manner(tone="", asleep=True, lenient=True),
}


def step(before: Host, event: Event) -> tuple[Host, list[Cue]]:
    """`before` is left as it was."""
    host = replace(before, cues=[], prompted=False, resumed=None)
    if host.done:
        return host, []
    match event:
        case Opened():
            _open(host, event)
        case Typed(line):
            listening.typed(host, line)
        case Spoken():
            listening.spoken(host, event)
        case Elapsed(timer) if timer == host.timer_id:
            timing.elapsed(host)
        case Tapped():
            pads.tapped(host, event)
        case Buzzed():
            pads.buzzed(host, event)
        case PadsHeld():
            pads.held(host, event)
        case MicrophoneFound(name):
            controls.microphone_found(host, name)
        case Notice(text):
            host.say_text(text)
    if not host.done:
        playing.advance(host)
    if host.done:
        host.cues.append(Chore("exit"))
    else:
        _listen(host, before, event)
    if _needs_saving(before, host):
        host.cues.insert(0, Keep(lobby.snapshot(host), host.resumed))
    return host, host.cues


def likely_openings(host: Host) -> list[str]:
    """What the host would say first after each likely reply, so that a voice can have it ready."""
    ask = asks.current(host)
    lines = {"ranking": ["".join(order) for order in permutations("123")]}
    foreseeable = ask.about in ("first", "ready", "answer", "category", "deck", "confirm") and host.game
    replies = lines.get(ask.about, list(ask.examples) if foreseeable else [])
    said = ([cue.text for cue in step(host, Typed(line))[1] if isinstance(cue, Say)] for line in replies)
    checks = asks.each_reply(host, ask) if ask.about == "answer" else ()
    return [
        *(texts[0] for texts in said if texts),
        *(confirming.question(replace(host), each, None) for each in checks),
    ]


def _needs_saving(before: Host, host: Host) -> bool:
    """A game whose winner was told earlier has no save, and must not get one back."""
    if not host.game or (host.game, host.setup, host.past) == (before.game, before.setup, before.past):
        return False
    told_earlier = before.game and before.state.winners and not turns.untold(before)
    return not (told_earlier and host.state.winners) or Chore("drop-save") in host.cues


def _open(host: Host, event: Opened) -> None:
    if event.saved and event.resume:
        lobby.resume(host, event.saved)
    else:
        if not host.kit.driven:
            host.say("hello")
        if event.saved:
            host.asides = (SavedOffer(event.saved),)
        elif host.setup.game:
            host.say("game-taken", title=wording.title(host))
    if host.kit.spoken and not host.settings.sound_checked and not host.setup.game:
        host.say("sound-check")
    if not host.game:
        seating.warn_of_likeness(host, host.seats)
        lobby.deal_when_ready(host)
    if host.pads is not None:
        host.cues.append(Chore("open-pads"))


def _listen(host: Host, before: Host, event: Event) -> None:
    """End the step with the question, if it is new or the host has spoken since it was last put."""
    ask = asks.current(host)
    key = asks.key(host, ask)
    new = key != host.ask_key
    spoke = any(isinstance(cue, Say) for cue in host.cues)
    a_line = isinstance(event, Typed) or (isinstance(event, Tapped) and event.ticket is None)
    if (new or spoke) and not host.prompted:
        asks.put(host, ask)
    if new:
        host.ask_id, host.ask_key = host.ask_id + 1, key
    if host.cues or new or isinstance(event, PadsHeld | Buzzed):
        staging.show(host)
    asked = new or spoke or a_line
    if asked or host.game != before.game:
        tone = "" if not (new or spoke) or ask.about in ("paused", asks.BREATHER) else "listening"
        tone = "go" if new and ask.about == "reason" else tone
        who = tuple(host.name(seat) for seat in ask.who)
        host.cues.append(
            Listen(
                host.ask_id,
                ask.about,
                who,
                tuple(ask.examples),
                asks.grammar(host, ask),
                tone,
                _MANNERS.get(ask.about, Manner()),
            )
        )
    seconds = timing.seconds(host, ask)
    expired = isinstance(event, Elapsed) and event.timer == host.timer_id
    # Chatter changes the host's patience, so a gentle prompt comes after silence and never over talk.
    if (
        asked
        or expired
        or (host.game, host.patience, host.settings) != (before.game, before.patience, before.settings)
    ):
        host.timer_id += 1
        if seconds is not None:
            host.cues.append(Timer(host.timer_id, seconds))
