"""Deciding what to do about words: act, check, prompt or keep quiet."""

from collections.abc import Hashable

from voicehost.dialogue import asks, commanding, confirming, controls, obeying, playing, race
from voicehost.dialogue.cues import Learn
from voicehost.dialogue.events import Spoken
from voicehost.dialogue.state import Confirm, Host, Paused, Source
from voicehost.language.deciding import decide
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Choices, Pass, Shout
from voicehost.language.meanings import Item as Word
from voicehost.language.meanings import Order as Command
from voicehost.language.names import LONGEST_NAME, player_called
from voicehost.language.words import words

CHATTING = 3  # unmatched utterances running, from which the host confirms before it acts
MOST_REMARKS = 3  # that the host makes at one question without getting a reply
_SHORT = 3  # words; an unmatched utterance this short may have been an answer


def typed(host: Host, line: str) -> None:
    name, colon, rest = line.partition(":")
    signed = bool(colon) and len(name) <= LONGEST_NAME
    speaker = (
        host.seat(player_called(host.kit.lexicon, name, [host.name(seat) for seat in host.seats]))
        if signed
        else None
    )
    if speaker != host.patience.so_far_by:
        host.note(so_far="")
    ask = asks.current(host)
    text = rest if speaker is not None or (signed and ask.about == "players") else line
    heard = asks.grammar(host, ask).match(text)
    if signed and text == line and isinstance(heard, Unsure):  # from someone who is not playing
        heard = Unmatched()
    match heard:
        case Matched(Shout() as shout):
            if not race.shout(host, shout, speaker, typed=True):
                host.say("no-try")
        case Matched(meaning):
            obeying.obey(host, meaning, Source(speaker))
        case Unsure(best, runner_up) if not _yes_or_no(host, best):
            confirming.confirm(host, best, speaker, (runner_up,) if isinstance(runner_up, Command) else ())
        case Incomplete() if ask.about == "ranking" and len(words(text)) > 1:
            _hold_on_to(host, text, speaker)
        case _ if ask.about == asks.BREATHER:
            commanding.carry_on(host)
        case _ if line.strip():
            host.say("sorry-typed", advice=asks.advice(host, ask))


def spoken(host: Host, event: Spoken) -> None:
    if event.ask != host.ask_id:
        return
    ask, text = asks.current(host), event.hearing.text
    heard = decide(asks.grammar(host, ask), event.hearing)
    if not host.settings.sound_checked and (text or heard != Unmatched()):
        controls.adjust(host, sound_checked=True)
        if "sound-check" in host.told and not isinstance(heard, Unmatched):
            host.say("sound-good")
    voice = host.seat(event.voice)
    if isinstance(host.aside, Paused) and not _calls_host(heard, text):
        return
    match heard:
        case Matched(Shout() as shout):
            race.shout(host, shout, voice, typed=False)
        case Matched(meaning) | Unsure(meaning) if ask.about == "ready" and _only_talk(host, meaning):
            _chatter(host, ask, text)
        case Unsure(Word("ready") as meaning) if (
            host.patience.chatter < CHATTING
        ):  # asking costs as much as erring
            _act(host, ask, meaning, voice)
        case Matched(Choices(((None, Pass()),))) if ask.about in ("answer", "ranking") and voice not in (
            None,
            ask.who[0],
        ):  # another player's "no idea" may be only a mutter
            if _may_remark(host):
                confirming.confirm(host, Choices(((host.name(ask.who[0]), Pass()),)), None)
        case Matched(meaning) if not _needs_checking(host, meaning, event.clipped):
            _act(host, ask, meaning, voice)
        case Matched(meaning) | Unsure(meaning) if not _yes_or_no(host, meaning) and not isinstance(
            meaning, Shout
        ):
            if _may_remark(host, pointed=isinstance(heard, Matched) and len(words(text)) <= _SHORT):
                confirming.confirm(host, meaning, _speaker(ask, meaning, voice))
        case _ if ask.about in ("reason", asks.BREATHER, "paused"):
            pass
        case Incomplete() if (
            ask.about == "ranking" and len(words(text)) > 1 and host.patience.chatter < CHATTING
        ):
            if _may_remark(host):
                _hold_on_to(host, text, None)
        case Unsure() | Unmatched(near=True) if host.patience.chatter < CHATTING:
            fail(host)
        case _ if text:
            _chatter(host, ask, text)


def fail(host: Host) -> None:
    """An attempt at a reply that the host could not use."""
    host.note(failures=host.patience.failures + 1, missed=False)
    if host.patience.remarks < MOST_REMARKS:
        host.note(remarks=host.patience.remarks + 1)
        if isinstance(host.aside, Confirm):
            host.say("sorry")
        else:
            confirming.change_tack(host)


def doze(host: Host) -> None:
    confirming.drop(host)
    host.asides = (*host.asides, Paused())
    host.chime("rest")
    host.prompted = True
    if host.patience.remarks < MOST_REMARKS:
        host.say("asleep")


def _act(host: Host, ask: asks.Ask, meaning: Hashable, voice: int | None) -> None:
    own = isinstance(meaning, Word) or (
        isinstance(meaning, Choices) and not (meaning.given[0][0] or meaning.correcting)
    )
    if own and ask.about in ("answer", "ranking", "deck", "category") and voice in (None, ask.who[0]):
        host.cues.append(Learn(host.name(ask.who[0])))
    if meaning != Command("wait"):  # which people say to each other all the time
        host.note(chatter=host.patience.chatter if isinstance(meaning, Choices) else 0, missed=False)
    obeying.obey(host, meaning, Source(_speaker(ask, meaning, voice), typed=False))


def _speaker(ask: asks.Ask, meaning: Hashable, voice: int | None) -> int | None:
    """A polled answer is the polled player's, whoever gives it: one person may speak for another."""
    polled = isinstance(meaning, Choices) and not meaning.correcting and ask.about != "ready"
    return None if polled else voice


def _only_talk(host: Host, meaning: Hashable) -> bool:
    """While they choose, people talk about the card and agree with each other."""
    return (isinstance(meaning, Choices) and meaning.wordy) or (
        meaning == Word("agreed") and host.patience.chatter > 0
    )


def _needs_checking(host: Host, meaning: Hashable, clipped: bool) -> bool:
    chatting = host.patience.chatter >= CHATTING
    match meaning:
        case Command("undo") if (
            host.game and playing.undo_crosses_reveal(host) and len(host.people(host.state.present)) > 1
        ):
            return False  # another player is about to be asked anyway
        case Command(name):
            return (
                (name in confirming.WEIGHTY and bool(host.game))
                or name == "quit"
                or (chatting and name in confirming.RISKY)
            )
        case Word("ready" | "agreed" | "wake"):
            return False
    return (chatting or (clipped and isinstance(meaning, Choices))) and not _yes_or_no(host, meaning)


def _yes_or_no(host: Host, meaning: Hashable) -> bool:
    """There is no asking whether a yes was a yes."""
    return isinstance(host.aside, Confirm) and meaning in (Word("yes"), Word("no"))


def _calls_host(heard: Heard, text: str) -> bool:
    match heard:
        case Matched(Word("wake") | Command("quit")):
            return True
        case Matched(Command()):
            return "host" in words(text)
    return False


def _may_remark(host: Host, pointed: bool = False) -> bool:
    """Amid chatter, the last remark is that the host is going to sleep, unless a `pointed` reply needs it."""
    if host.patience.remarks >= MOST_REMARKS - (not pointed) and host.patience.chatter >= CHATTING:
        if not isinstance(host.aside, Paused):
            doze(host)
        return False
    host.note(remarks=host.patience.remarks + 1)
    return host.patience.remarks <= MOST_REMARKS or not host.patience.chatter


def _hold_on_to(host: Host, text: str, speaker: int | None) -> None:
    host.note(so_far=text, so_far_by=speaker)
    host.ask("ask-rest")


def _chatter(host: Host, ask: asks.Ask, text: str) -> None:
    chatter = host.patience.chatter + 1
    missed = len(words(text)) <= _SHORT and chatter < CHATTING and ask.about not in ("ready", "again")
    host.note(chatter=chatter, missed=missed, ignored=host.patience.ignored + 1)
    if isinstance(host.aside, Confirm) and host.patience.ignored >= CHATTING:
        confirming.drop(host)  # so that a yes in the talk, much later, settles nothing
        host.prompted = True
