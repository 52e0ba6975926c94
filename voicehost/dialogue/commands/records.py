"""Hearing and erasing the wins and bests that are kept from one evening to the next."""

from voicehost.dialogue import regulars, teams
from voicehost.dialogue.commands.defining import ask_which_member, ask_who, command
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import SOMEONE, Order
from voicehost.table.lines import Line, Text

MOST_TOLD = 6


def _owner(host: Host, order: Order) -> str:
    """Whom it names, at the table or not. A regular's own name comes before a player's that is like it."""
    named = order.value * (order.value != teams.MINE)
    return named if named.casefold() in regulars.now(host) else order.player or named


def _is_the_askers(order: Order, owner: str) -> bool:
    return owner == SOMEONE or (order.value == teams.MINE and not owner)


def _whose(host: Host, order: Order, source: Source) -> str | None:
    """Empty for everyone's. None if the host must first ask who is meant."""
    owner = _owner(host, order)
    if order.value == teams.MINE and not owner and source.speaker is not None:
        if not teams.is_vague(host, order, source.speaker):
            return host.players[source.speaker].people[0]
        ask_which_member(host, order, source.speaker)
        return None
    if _is_the_askers(order, owner):
        ask_who(host, order)
        return None
    return owner


def _people(host: Host, owner: str) -> tuple[str, ...]:
    """A team's name stands for its members."""
    return next((each.people for each in host.players if each.name == owner), (owner,))


def _check_erasing(host: Host, order: Order, whom: Text) -> Line:
    owner = _owner(host, order)
    return lines.check_records_erase(
        whom if _is_the_askers(order, owner) else owner or lines.word_all_players()
    )


@command("records")
def records(host: Host, order: Order, source: Source) -> None:
    """Of the player whom it names, or else of the table, or with no one seated of anyone."""
    if (owner := _whose(host, order, source)) is None:
        return
    known, games = regulars.now(host), host.kit.games
    names = (
        _people(host, owner)
        if owner
        else [name for n in host.seats for name in host.players[n].people] or known
    )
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
    erased = {name.casefold() for name in _people(host, owner)}
    if owner and erased.isdisjoint(known):
        host.say(lines.no_record_of(owner))
        return
    host.regulars = {key: each for key, each in known.items() if owner and key not in erased}
    host.counted = bool(host.dealt and host.state.winners)
    host.say(lines.records_erased(owner or lines.word_all_players()))
