"""Deciding what to do about words: act, check, prompt or keep quiet."""

from dataclasses import replace

from voicehost.dialogue import asks, confirming, manners, obeying, own_letters, poll, teams
from voicehost.dialogue.asides import Check
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.commands import sound
from voicehost.dialogue.cues import Learn
from voicehost.dialogue.events import Spoken
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.deciding import decide
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Choices, Item, Meaning, Order, Pass, Several, Shout, Word
from voicehost.language.names import LONGEST_NAME, player_called
from voicehost.language.words import words
from voicehost.table.state import SeatId

_SHORT = 3  # words; an unmatched utterance this short may have been an answer
_MOST_FALSE_ALARMS = 2  # commands that were asked about in vain, before the host wants its name


def typed(host: Host, line: str) -> None:
    name, colon, rest = line.partition(":")
    signed = bool(colon) and len(name) <= LONGEST_NAME
    signer = player_called(host.kit.lexicon, name, host.all_names()) if signed else None
    speaker = host.seat(signer)
    if speaker != host.patience.so_far_by:
        manners.keep_start(host, "", host.patience.so_far_by)
    ask = asks.current(host)
    text = rest if speaker is not None or (signed and ask.manner.strangers) else line
    grammar = ask.grammar()
    heard = _unchecked(host, grammar.reconsider(text, grammar.match(text)))
    heard = teams.own_wish(host, heard, signer)
    if signed and text == line and isinstance(heard, Unsure):  # from someone who is not playing
        heard = Unmatched()
    match heard:
        case Matched(meaning):
            obeying.obey(ask, meaning, Source(speaker))
        case Unsure(best, runner_up) if not ask.settled_by(best):
            confirming.confirm(ask, best, speaker, (runner_up,) if isinstance(runner_up, Order) else ())
        case Incomplete() if ask.takes_part(text):
            _ask_for_the_rest(host, text, speaker)
        case _:
            ask.misread(line)


def spoken(host: Host, event: Spoken) -> None:
    if event.ask != host.ask_id:
        return
    ask, text, voice = asks.current(host), event.hearing.text, host.seat(event.voice)
    heard, short = _unchecked(host, decide(ask.grammar(), event.hearing)), len(words(text)) <= _SHORT
    heard = teams.own_wish(host, own_letters.settled(ask, heard, event.hearing.shape), event.voice)
    if not host.settings.sound_checked and (text or heard != Unmatched()):
        sound.adjust(host, replace(host.settings, sound_checked=True))
        if host.times(lines.sound_check()) and not isinstance(heard, Unmatched):
            host.say(lines.sound_good())
    if not ask.heeds(heard, text):
        return
    if ask.manner.polled and voice in ask.who() and short and isinstance(heard, Matched | Unsure):
        manners.attended(
            host, host.patience.holding
        )  # whoever else is talking, this is the one who was asked
    match heard:
        case Matched(Shout() as shout):
            ask.take(shout, Source(voice, typed=False))
        case Matched(meaning) | Unsure(meaning) if ask.is_talk(meaning) or _lacks_the_name(
            ask, meaning, text
        ):
            manners.let_pass(host, like_a_reply=False)
        case Unsure() if manners.chatting(host) and not short:
            manners.let_pass(host, like_a_reply=False)
        case Unsure(Word.YES | Word.NO as word, None) if _is_likely_verdict(ask, word, text):
            _act(ask, word, voice)
        case Unsure(Word.READY) if not manners.chatting(host):  # asking costs as much as erring
            _act(ask, Word.READY, voice)
        case Matched(Choices(((None, Pass()),))) if ask.manner.polled and voice not in (None, *ask.who()):
            if manners.may_remark(host):  # another player's "no idea" may be only a mutter
                confirming.confirm(ask, poll.passing(host.name(ask.who()[0])), None)
        case Matched(meaning) if not _doubted(ask, meaning, event.clipped):
            _act(ask, meaning, voice)
        case Matched(meaning) | Unsure(meaning) if not ask.settled_by(meaning) and not isinstance(
            meaning, Shout
        ):
            terse = len(set(words(text)) - host.kit.lexicon.fillers) < _SHORT
            unaddressed = isinstance(meaning, Order) and not host.kit.lexicon.calls_host(text)
            if unaddressed and host.false_alarms >= _MOST_FALSE_ALARMS:
                host.by_name = True
                host.say(lines.wake_word_unasked())
            elif manners.may_remark(host, pointed=isinstance(heard, Matched) and (short or terse)):
                host.false_alarms += unaddressed
                confirming.confirm(ask, meaning, _speaker(ask, meaning, voice))
                own_letters.keep_for_the_check(ask, event.hearing.shape)
        case _ if ask.manner.lenient:
            ask.overheard()
        case Incomplete() if ask.takes_part(text) and not manners.chatting(host):
            if manners.may_remark(host):
                _ask_for_the_rest(host, text, None)
        case Unsure() | Unmatched(near=True) if not manners.chatting(host):
            fail(ask)
        case _ if text:
            manners.let_pass(host, like_a_reply=short and not ask.manner.chatty)


def _is_likely_verdict(ask: Ask, word: Word, text: str) -> bool:
    """A faint no will do for an answer that is being checked. So will a yes, but "yeah" is often a lost no."""
    check, lexicon = ask.host.aside, ask.host.kit.lexicon
    if word is Word.YES and lexicon.words(text) != lexicon.words(lexicon.menus.yes_no[word][0]):
        return False
    of_an_answer = isinstance(check, Check) and isinstance(check.meaning, Choices) and not check.needs_another
    return of_an_answer and ask.grammar().match(text) == Matched(word)


def _lacks_the_name(ask: Ask, meaning: Meaning, text: str) -> bool:
    """Only commands need it. Whoever is asked may always answer."""
    wishes = meaning.meanings if isinstance(meaning, Several) else (meaning,)
    commands = all(isinstance(each, Order) for each in wishes)
    return ask.host.by_name and commands and not ask.host.kit.lexicon.calls_host(text)


def _unchecked(host: Host, heard: Heard) -> Heard:
    """A dispute is put to the table anyway, and one question is enough. Nothing is erased on a guess."""
    match heard:
        case Unsure(Order(command) as order) if host.commands[command].asks_table and host.dealt:
            return Matched(order)
        case Matched(Order(command, guessed=True) as order) if host.commands[command].erases:
            return Unsure(order)
    return heard


def fail(ask: Ask) -> None:
    """An attempt at a reply that the host could not use."""
    host = ask.host
    manners.failed(host)
    if manners.remarks_left(host) > 0:
        manners.remarked(host)
        if isinstance(host.aside, Check):
            host.say(lines.sorry())
        else:
            confirming.change_tack(ask)


def _act(ask: Ask, meaning: Meaning, voice: SeatId | None) -> None:
    host, chosen = ask.host, isinstance(meaning, Choices)
    for_another = isinstance(meaning, Choices) and (meaning.given[0][0] or meaning.correcting)
    own = isinstance(meaning, Item | Word) or (chosen and not for_another)
    alone = ask.manner.own_voice and not host.players[ask.who()[0]].members  # a team has many voices
    if own and alone and voice in (None, *ask.who()):
        host.cue(Learn(host.name(ask.who()[0])))
    if not (isinstance(meaning, Order) and host.commands[meaning.command].idle):
        manners.understood(host, amid_talk=chosen)
    obeying.obey(ask, meaning, Source(_speaker(ask, meaning, voice), typed=False))


def _speaker(ask: Ask, meaning: Meaning, voice: SeatId | None) -> SeatId | None:
    """A polled answer is the polled player's, whoever gives it: one person may speak for another."""
    before_the_poll = ask.manner.card_open and not ask.manner.polled
    return None if isinstance(meaning, Choices) and not (meaning.correcting or before_the_poll) else voice


def _doubted(ask: Ask, meaning: Meaning, clipped: bool) -> bool:
    match meaning:
        case Several(meanings):
            return any(_doubted(ask, each, clipped) for each in meanings)
        case Order(command) if meaning.guessed and manners.chatting(ask.host):
            return not ask.host.commands[command].asks_table
        case Order(command):
            return ask.host.commands[command].doubted(ask.host)
        case Word.READY | Word.AGREED | Word.WAKE:
            return False
    return (manners.chatting(ask.host) or (clipped and isinstance(meaning, Choices))) and not ask.settled_by(
        meaning
    )


def _ask_for_the_rest(host: Host, text: str, speaker: SeatId | None) -> None:
    manners.keep_start(host, text, speaker)
    host.ask(lines.ask_rest())
