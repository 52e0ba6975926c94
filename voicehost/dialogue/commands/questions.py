"""Side questions. They change nothing, and are answered from views, which hold no secret."""

from dataclasses import replace

from voicehost.dialogue import asks, telling, turns
from voicehost.dialogue.asides import SavedOffer, Untold
from voicehost.dialogue.commands.defining import command, whom
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order
from voicehost.table.state import BIG_TABLE


@command("repeat", aside=True)
def repeat(host: Host, order: Order, source: Source) -> None:
    if host.dealt and isinstance(host.aside, Untold | SavedOffer | None):
        if turns.untold(host) or host.state.phase in ("race", "over"):
            _recap(host)
            if host.state.winners:
                host.say(lines.has_won(host.names(host.state.winners)))
        elif host.state.phase != "first":
            telling.read_card(host)
    asks.current(host).put()
    host.ask()


@command("help", aside=True)
def help(host: Host, order: Order, source: Source) -> None:
    host.say(lines.help(asks.current(host).advice()))


@command("can-say")
def can_say(host: Host, order: Order, source: Source) -> None:
    host.say(lines.can_say(host.game.lines.can_also_say() if host.setup.game else lines.can_say_lobby()))


@command("games")
def games(host: Host, order: Order, source: Source) -> None:
    host.say(lines.the_games(tuple(game.lines.blurb() for game in host.kit.games.values())))
    host.say(lines.how_to_switch() if host.setup.game else lines.pick_for_more())


@command("rules")
def rules(host: Host, order: Order, source: Source) -> None:
    """Of the game that it names, or else of the one in hand."""
    if game := order.value or host.setup.game:
        host.say(host.kit.games[game].rules((host.box if host.dealt else host.setup).options))
    else:
        games.run(host, order, source)


@command("settings")
def settings(host: Host, order: Order, source: Source) -> None:
    now = host.settings
    race = lines.race_seconds(now.race_seconds) if now.race_seconds else lines.race_untimed()
    host.say(
        lines.settings(now.speed, now.volume, lines.setting_brief() if now.brief else lines.setting_chatty()),
        race,
    )
    host.say(
        lines.prints_on() if now.voice_prints else lines.prints_off(),
        *[lines.family_set()] * host.setup.family,
    )


@command("decks")
def decks(host: Host, order: Order, source: Source) -> None:
    for game in host.kit.games.values():
        kinds = (kind for kind in game.layout.categories if kind != game.layout.of_names)
        host.say(lines.decks_of(game.lines.term("title"), tuple(map(game.lines.term, kinds))))
    host.say(lines.decks_added(tuple(host.kit.decks)) if host.kit.decks else lines.no_decks_added())


@command("tally")
def tally(host: Host, order: Order, source: Source) -> None:
    telling.read_tally(host)


@command("scores", in_play=True)
def scores(host: Host, order: Order, source: Source) -> None:
    if _begun(host, listing=True):
        host.say(replace(host.teller(), every_score=host.kit.driven).standing())
        host.say(*[lines.other_scores()] * (len(host.seats) >= BIG_TABLE and not host.kit.driven))


@command("all-scores", in_play=True)
def all_scores(host: Host, order: Order, source: Source) -> None:
    if _begun(host, listing=True):
        host.say(replace(host.teller(), every_score=True).standing())


@command("teams")
def teams(host: Host, order: Order, source: Source) -> None:
    players = (host.players[seat] for seat in host.seats)
    host.say(
        *[lines.team(each.name, each.members) for each in players if each.members] or [lines.how_to_team()]
    )


@command("recap", in_play=True)
def recap(host: Host, order: Order, source: Source) -> None:
    if _begun(host, listing=True):
        _recap(host)


@command("leader", in_play=True)
def leader(host: Host, order: Order, source: Source) -> None:
    if _begun(host) and not _won(host):
        names, best = host.names(host.state.leaders), host.state.standing[host.state.leaders[0]]
        host.say((lines.leaders if names[1:] else lines.leader)(names, best))


@command("turn")
def turn(host: Host, order: Order, source: Source) -> None:
    if not _begun(host):
        return
    state, own = host.state, host.game.lines
    if not turns.want(host) or turns.out_of_cards(host):
        host.say(lines.no_turn())
        return
    out = state.phase == "choose" and state.leader not in state.choosers
    host.say((own.sits_card_out if out else own.turn_of)(host.name(state.leader)))
    if waiting := turns.poll_order(host):
        host.say(lines.waiting_for(host.names(waiting)))


@command("where", about_me=True, in_play=True)
def where(host: Host, order: Order, source: Source) -> None:
    if _begun(host) and (seat := whom(host, order, source)) is not None:
        host.say(host.teller().where(seat))


@command("ahead", about_me=True, in_play=True)
def ahead(host: Host, order: Order, source: Source) -> None:
    if _begun(host) and not _won(host) and (seat := whom(host, order, source)) is not None:
        host.say(host.teller().ahead(seat))


def _begun(host: Host, listing: bool = False) -> bool:
    if not host.dealt:
        host.say(lines.table_so_far(host.names(host.seats)) if listing and host.roster else lines.no_game())
    return bool(host.dealt)


def _won(host: Host) -> bool:
    if host.state.winners:
        host.say(lines.has_won(host.names(host.state.winners)))
    return bool(host.state.winners)


def _recap(host: Host) -> None:
    if host.play.recap:
        telling.recap(host)
    else:
        host.say(lines.nothing_happened())
