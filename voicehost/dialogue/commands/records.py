"""Hearing and erasing the wins and bests that are kept from one evening to the next."""

from voicehost.dialogue import regulars
from voicehost.dialogue.commands.defining import ask_who, command
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import SOMEONE, Order
from voicehost.table.lines import Line, Text

MOST_TOLD = 6
_MINE = "mine"  # of the list `whose`


def _owner(host: Host, order: Order) -> str:
    """Whom it names, at the table or not. A regular's own name comes before a player's that is like it."""
    named = order.value * (order.value != _MINE)
    return named if named.casefold() in regulars.now(host) else order.player or named


def _whose(host: Host, order: Order, source: Source) -> str | None:
    """Empty for everyone's. None if the host must first ask who is meant."""
    owner = _owner(host, order)
    if order.value == _MINE and not owner and source.speaker is not None:
        return host.name(source.speaker)
    if owner == SOMEONE or (order.value == _MINE and not owner):
        ask_who(host, order)
        return None
    return owner


def _check_erasing(host: Host, order: Order, whom: Text) -> Line:
    owner = _owner(host, order)
    personal = owner == SOMEONE or (order.value == _MINE and not owner)
    return lines.check_records_erase(whom if personal else owner or lines.word_all_players())


@command("records")
def records(host: Host, order: Order, source: Source) -> None:
    """Of the player whom it names, or else of the table, or with no one seated of anyone."""
    if (owner := _whose(host, order, source)) is None:
        return
    known, games = regulars.now(host), host.kit.games
    names = [owner] if owner else host.names(host.seats) or known
    found = [known[name.casefold()] for name in names if name.casefold() in known]
    for each in sorted(found, key=lambda each: -each.wins)[:MOST_TOLD]:
        host.say(lines.record(each.name, each.wins, each.games))
        for game, best in each.bests.items() if len(found) == 1 else ():
            if best and game in games:
                host.say(lines.best(games[game].lines.term("title"), games[game].lines.feat(best)))
    if owner and known and not found:
        host.say(lines.no_record_of(owner))
    elif len(found) != 1:
        host.say(lines.ask_for_bests(found[0].name) if found else lines.no_records())


@command("records-erase", lambda host: True, _check_erasing, erases=True)
def erase_records(host: Host, order: Order, source: Source) -> None:
    if host.kit.driven:
        host.say(lines.not_now())
        return
    if (owner := _whose(host, order, source)) is None:
        return
    known = regulars.now(host)
    if owner and owner.casefold() not in known:
        host.say(lines.no_record_of(owner))
        return
    host.regulars = {key: each for key, each in known.items() if owner and key != owner.casefold()}
    host.counted = bool(host.dealt and host.state.winners)
    host.say(lines.records_erased(owner or lines.word_all_players()))
