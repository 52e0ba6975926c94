"""Hearing and erasing the wins and bests that are kept from one evening to the next."""

from voicehost.dialogue import regulars
from voicehost.dialogue.commands.defining import command
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order

MOST_TOLD = 6


@command("records")
def records(host: Host, order: Order, source: Source) -> None:
    """Of the player whom it names, or else of the table, or with no one seated of anyone."""
    known, games = regulars.now(host), host.kit.games
    names = [order.player] if order.player else host.names(host.seats) or known
    found = [known[name.casefold()] for name in names if name.casefold() in known]
    for each in sorted(found, key=lambda each: -each.wins)[:MOST_TOLD]:
        host.say(lines.record(each.name, each.wins, each.games))
        for game, best in each.bests.items() if len(found) == 1 else ():
            if best and game in games:
                host.say(lines.best(games[game].lines.term("title"), games[game].lines.feat(best)))
    if len(found) != 1:
        host.say(lines.ask_for_bests(found[0].name) if found else lines.no_records())


@command(
    "records-erase",
    lambda host: True,
    lambda host, order, whom: lines.check_records_erase(whom if order.player else lines.word_everyone()),
)
def erase_records(host: Host, order: Order, source: Source) -> None:
    if host.kit.driven:
        host.say(lines.not_now())
        return
    known = regulars.now(host)
    host.regulars = {
        key: each for key, each in known.items() if order.player and key != order.player.casefold()
    }
    host.counted = bool(host.dealt and host.state.winners)
    host.say(lines.records_erased(order.player or lines.word_everyone()))
