"""Acting on a meaning, once the host is sure of it."""

from dataclasses import replace

from voicehost.dialogue import choices, confirming, manners, poll, turns
from voicehost.dialogue.asides import Check
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import SOMEONE, Choices, Meaning, Names, Order, Several


def obey(ask: Ask, meaning: Meaning, source: Source) -> None:
    host = ask.host
    match meaning:
        case Several(meanings):  # a reply comes first, while its question is still the one in hand
            for each in sorted(meanings, key=lambda each: isinstance(each, Order | Choices)):
                if not host.done:
                    host.step.prompted = False
                    obey(ask, each, source)
                if isinstance(each, Names) and each.own:  # "I'm Lily, and I'm seven"
                    source = replace(source, speaker=host.seat(each.names[0]))
        case Order(command, player):
            if (
                player == SOMEONE
                and host.commands[command].asks_table
                and host.seat(host.last_player) is not None
            ):
                meaning = replace(meaning, player=host.last_player)
            host.last_player = player if player and player != SOMEONE else host.last_player
            cues, host.false_alarms = len(host.step.cues), 0
            host.commands[command].run(host, meaning, source)
            host.step.unanswered = len(host.step.cues) == cues
        case Choices():
            if isinstance(host.aside, Check) and not host.aside.needs_another:  # "no, C" answers the check
                meaning = replace(meaning, correcting=False)
            manners.drop_check(host)
            _choose(host, meaning, source)
        case _:
            ask.take(meaning, source)


def _choose(host: Host, meant: Choices, source: Source) -> None:
    revealed = turns.revealed(host) if meant.late else None
    if not meant.late and turns.choosing(host):
        poll.take(host, meant, source.speaker)
    elif revealed is None or not (entry := poll.late_entry(host, revealed, meant, source.speaker)):
        host.say(lines.too_late())
    else:
        asking = lines.confirm_correction(
            host.name(entry.seat), choices.in_full(host, revealed, entry.choice)
        )
        if source.agreed or not confirming.ask_another(host, meant, entry.seat, asking):
            poll.correct(host, revealed, entry)
