"""The one step of the one loop: an event in, cues out."""

from dataclasses import replace

from voicehost.dialogue import (
    asks,
    commands,
    confirming,
    length,
    listening,
    lobby,
    playing,
    regulars,
    scenery,
    seating,
    taps,
    texts,
    timing,
    turns,
)
from voicehost.dialogue.asides import SavedOffer
from voicehost.dialogue.commands import sound
from voicehost.dialogue.cues import Chore, Cue, Keep, Listen, Remember, Say, Timer
from voicehost.dialogue.events import (
    Arrived,
    Buzzed,
    Elapsed,
    Event,
    MicrophoneFound,
    Notice,
    Opened,
    PadsHeld,
    Sent,
    Spoken,
    Tapped,
    Ticked,
    Typed,
    Typing,
)
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Saved, Setup
from voicehost.dialogue.settings import Settings
from voicehost.dialogue.state import Host, Kit, Step
from voicehost.table.lines import literal
from voicehost.table.players import Player


def new_host(
    kit: Kit, settings: Settings, seed: int, setup: Setup, roster: tuple[Player, ...] = (), pads: bool = False
) -> Host:
    """Raises BadInput if the locale lacks a line, or its sentences and the commands differ."""
    for script in (lines, *(game.lines for game in kit.games.values())):
        kit.wording.check(script)
    host = Host(kit, commands.table(kit), settings, seed, setup, roster, pads=frozenset() if pads else None)
    host.roster_closed = bool(host.people(host.seats))
    return host


def step(before: Host, event: Event, shown: bool = True) -> tuple[Host, list[Cue]]:
    """`before` is left as it was. A step that is only being tried out need not be `shown`."""
    host = replace(before, step=Step(watched=shown and before.pads is not None))
    if host.done:
        return host, []
    match event:
        case Ticked(seconds):
            host.seconds += seconds * length.clock_runs(host)
            return host, []
        case Opened():
            _open(host, event)
        case Typed(line):
            listening.typed(host, line)
        case Spoken():
            listening.spoken(host, event)
        case Elapsed(timer) if timer == host.timer_id:
            timing.elapsed(asks.current(host))
        case Tapped():
            taps.tapped(host, event)
        case Buzzed():
            taps.buzzed(host, event)
        case PadsHeld():
            taps.held(host, event)
        case Arrived(name):
            seating.join(host, Player(name))
        case Sent():
            texts.sent(host, event)
        case MicrophoneFound(name):
            sound.microphone_found(host, name)
        case Notice(text):
            host.say(literal(text))
    if not host.done:
        playing.advance(host)
        if host.step.cues:
            taps.miss_sleepers(host, waited=isinstance(event, Elapsed))
        length.remember(host)
    if host.done:
        host.cue(Chore("exit"))
    else:
        _listen(host, before, event)
    scenery.keep_step(host, before)
    if (was := regulars.now(before)) != (now := regulars.now(host)):
        host.step.cues.insert(
            0, Remember({key: now.get(key) for key in was | now if was.get(key) != now.get(key)})
        )
    if not _needs_saving(before, host):
        return host, host.step.cues
    saved = Saved(
        host.setup,
        host.box,
        host.play,
        host.past,
        host.wins,
        host.pads is not None,
        host.remarked,
        seconds=host.seconds,
    )
    return host, [Keep(saved, host.step.resumed), *host.step.cues]


def likely_openings(host: Host) -> list[str]:
    """What the host would say first after each likely reply, so that a voice can have it ready."""
    ask = asks.current(host)
    steps = (step(host, Typed(host.worded(reply)), shown=False)[1] for reply in ask.foreseen())
    said = ([cue.text for cue in cues if isinstance(cue, Say)] for cues in steps)
    checks = (replace(host).fixed(confirming.question(ask, each, None)) for each in ask.foreseen_checks())
    return [*(texts[0] for texts in said if texts), *map(host.worded, checks)]


def _needs_saving(before: Host, host: Host) -> bool:
    """A game whose winner was told earlier has no save, and must not get one back."""
    if not host.dealt or (host.dealt, host.setup, host.past) == (before.dealt, before.setup, before.past):
        return False
    told_earlier = before.dealt and before.state.winners and not turns.untold(before)
    return not (told_earlier and host.state.winners) or host.step.finished


def _open(host: Host, event: Opened) -> None:
    if event.saved and event.resume:
        lobby.resume(host, event.saved)
    else:
        if not host.kit.driven:
            host.say(lines.hello())
        if event.saved:
            host.asides = (SavedOffer(event.saved),)
        elif host.setup.game:
            host.say(lines.game_taken(lobby.title(host)))
    if host.kit.spoken and not host.settings.sound_checked and not host.setup.game:
        host.say(lines.sound_check())
    if not host.dealt:
        seating.warn_of_likeness(host, host.seats)
        lobby.deal_when_ready(host)
    if host.pads is not None:
        host.cue(Chore("open-pads"))


def _listen(host: Host, before: Host, event: Event) -> None:
    """End the step with the question, if it is new or the host has spoken since it was last put."""
    ask, done = asks.current(host), host.step
    key = ask.key()
    new = key != host.ask_key
    if done.unanswered and not new:  # a command gets the question again, and never silence
        ask.put()
        host.ask()
    fresh = new or done.spoke
    if fresh and not done.prompted:
        ask.put()
    if new:
        host.ask_id, host.ask_key = host.ask_id + 1, key
    # Phones may have come into use in this very step.
    if (done.watched or before.pads is None) and (done.cues or new or isinstance(event, PadsHeld | Buzzed)):
        scenery.show(host, ask)
    asked = fresh or isinstance(event, Typed) or (isinstance(event, Tapped) and event.ticket is None)
    if asked or host.dealt != before.dealt:
        tone = ask.manner.tone if new else "listening" if fresh and ask.manner.tone else ""
        examples = tuple(map(host.worded, ask.examples()))
        host.cue(
            Listen(host.ask_id, ask.about, host.names(ask.who()), examples, ask.grammar(), tone, ask.manner)
        )
    expired = isinstance(event, Elapsed) and event.timer == host.timer_id
    # Chatter changes the host's patience, so a gentle prompt comes after silence and never over talk.
    changed = (host.dealt, host.patience, host.settings) != (before.dealt, before.patience, before.settings)
    if asked or expired or changed or isinstance(event, Typing):
        host.timer_id += 1
        if (seconds := timing.seconds(ask)) is not None:
            host.cue(Timer(host.timer_id, seconds))
