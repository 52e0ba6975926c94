"""Checking before acting, and trying another way when that fails."""

from collections.abc import Sequence
from typing import assert_never

from voicehost.dialogue import manners, poll, teams
from voicehost.dialogue.asides import Check
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.language.meanings import (
    SOMEONE,
    Called,
    Choices,
    Item,
    Meaning,
    Names,
    Order,
    Several,
    Shout,
    Word,
)
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId

_WORDS = {
    Word.YES: lines.did_you_say(lines.word_yes()),
    Word.NO: lines.did_you_say(lines.word_no()),
    Word.READY: lines.word_ready(),
    Word.AGREED: lines.word_ready(),
    Word.DONE: lines.check_everyone(),
    Word.UNCLEAR: lines.check_everyone(),
    Word.EITHER: lines.check_either(),
    Word.SAME: lines.example_again(),
    Word.OTHER: lines.example_other(),
    Word.NONE: lines.check_start_anew(),
    Word.WAKE: lines.word_carry_on(),
    Word.ME: lines.word_me(),
    Word.CHANCE: lines.word_chance(),
    Word.NOBODY: lines.word_nobody(),
    Word.REST: lines.word_rest(),
}


def confirm(ask: Ask, meaning: Meaning, speaker: SeatId | None, otherwise: Sequence[Meaning] = ()) -> None:
    host, who = ask.host, ask.beneath().who() if speaker is None else [speaker]
    asking = host.fixed(question(ask, meaning, speaker))
    manners.await_yes(host, Check(meaning, speaker, tuple(who), asking, tuple(otherwise)))


def question(ask: Ask, meaning: Meaning, speaker: SeatId | None) -> Line:
    return lines.confirm(_describe(ask, meaning, speaker))


def ask_another(
    host: Host, meaning: Meaning, speaker: SeatId | None, asking: Line, refusal: Meaning | None = None
) -> bool:
    """Have another person agree. False if there is nobody else to ask."""
    people = host.people(host.state.present)
    if len(people) < 2:
        return False
    others = tuple(seat for seat in people if seat != speaker)
    manners.await_yes(
        host, Check(meaning, speaker, others, host.fixed(asking), needs_another=True, refusal=refusal)
    )
    return True


def change_tack(ask: Ask) -> None:
    """Each failure at one question gets another approach, and the last leaves the host waiting quietly."""
    host, failures = ask.host, ask.host.patience.failures
    if failures <= 1:
        host.say(lines.sorry(), ask.beneath().pointer())
    elif failures == 2:
        host.ask(ask.another_way())
    elif failures == 3 and (meanings := ask.each_reply()):
        host.say(lines.by_elimination())
        confirm(ask, meanings[0], None, meanings[1:])
    elif failures <= 4:
        manners.failed(host, 4)
        host.ask(lines.gave_up())


def _describe(ask: Ask, meaning: Meaning, speaker: SeatId | None) -> Text:
    host = ask.host
    match meaning:
        case Choices():
            return poll.describe(host, meaning)
        case Names(names):
            return lines.check_names(names)
        case Called(who):
            return lines.check_names(tuple(_WORDS[each] if isinstance(each, Word) else each for each in who))
        case Shout(text):
            return text or lines.word_pass()
        case Order(command, player):
            vague = teams.is_vague(host, meaning, speaker)
            name = player or (SOMEONE if speaker is None or vague else host.name(speaker))
            own, entry = host.commands[command].question, host.kit.lexicon.commands[command]
            usual = (
                lines.did_you_mean(entry.meant or entry.example)
                if meaning.guessed
                else lines.did_you_say(host.kit.lexicon.called(command))
            )
            return (own and own(host, meaning, lines.word_someone() if name == SOMEONE else name)) or usual
        case Several(meanings):
            return lines.check_names(tuple(_describe(ask, each, speaker) for each in meanings))
        case Item():
            return ask.beneath().name(meaning)
        case Word():
            return _WORDS[meaning]
    assert_never(meaning)
