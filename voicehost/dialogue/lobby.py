"""Before and between games: dealing one, clearing it away, and taking up a saved one."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import boxing, choices, manners, regulars, seating, telling
from voicehost.dialogue.asides import SavedOffer
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Play, Saved, Unopened
from voicehost.dialogue.state import Host
from voicehost.errors import BadInput
from voicehost.table import chance
from voicehost.table.facts import Won
from voicehost.table.lines import Line
from voicehost.table.state import FEWEST_PLAYERS, Seat

_LONE_PLAYER_OPPONENTS = ("easy", "medium")


def title(host: Host, game: str = "") -> Line:
    return host.kit.games[game or host.setup.game].lines.term("title")


def choose_game(host: Host, game: str, deck: str = "") -> None:
    """An added deck that was chosen before stays, if it suits."""
    deck = deck or host.setup.deck * (game in host.kit.decks.get(host.setup.deck, ()))
    host.setup = replace(host.setup, game=game, deck=deck)
    manners.start_afresh(host)
    if game:
        host.say(lines.game_taken(title(host)))
        deal_when_ready(host)


def deal_when_ready(host: Host) -> None:
    if not (host.setup.game and host.roster_closed):
        return
    try:
        box = boxing.fresh(host)
    except BadInput as fault:
        host.say(boxing.why_not(fault))
        if host.setup.wishes.level or host.setup.wishes.topic:
            host.setup = replace(host.setup, wishes=replace(host.setup.wishes, level="", topic=""))
            host.say(lines.any_cards())
            deal_when_ready(host)
        else:
            host.setup = replace(host.setup, game="", deck="", board="")
        return
    if len(host.roster) < FEWEST_PLAYERS:
        for skill in _LONE_PLAYER_OPPONENTS:
            host.roster += (seating.computer(host.kit.wording, host.roster, skill),)
        host.say(lines.computers_join(host.names(host.seats[1:])))
    play = Play(host.roster, host.game.start((Seat(),) * len(host.roster)), length=host.setup.length)
    host.dealt, host.past, host.seconds = (box, play), (), 0
    manners.start_afresh(host)
    if not host.offered:
        regulars.greet(host)
    if not host.kit.driven and host.setup.game not in host.offered:
        host.offered |= {host.setup.game}
        if box.options != host.setup.options:
            host.say(lines.lone_player())
        if box.children and not host.is_quiz:
            host.say(host.game.lines.for_a_child())
        host.say(lines.offer_rules())
        telling.relay(host, host.teller().offers(bool(host.setup.board)))


def apply_setup(host: Host) -> None:
    """A house rule has changed, which is in time for this game only until someone starts."""
    if host.dealt and host.state.phase != "first":
        host.say(lines.next_game())
    elif host.dealt:
        try:
            host.dealt = boxing.fresh(host), host.play
        except BadInput as fault:
            host.say(boxing.why_not(fault))


def start_afresh(host: Host) -> None:
    """Back to the choice of game, with the same table open to changes. An unfinished game stays saved."""
    if host.dealt:
        if not host.state.winners:
            say_kept(host)
        clear_table(host)
    host.setup, host.roster_closed, host.asides = replace(host.setup, game="", deck=""), False, ()


def say_kept(host: Host) -> None:
    """Even a table that has played before may not know the way back."""
    host.say(lines.saved_kept() if host.times(lines.way_back()) else lines.way_back())


def clear_table(host: Host) -> None:
    host.wins = telling.tally(host)
    host.regulars, host.counted = regulars.now(host), False
    host.cards_had = host.cards_had.union(host.state.cards_drawn(host.box))
    host.roster, host.past = tuple(host.players[seat] for seat in host.seats), ()
    host.dealt, host.seed = None, int(chance.fraction(host.seed, "next game") * 2**31)


def list_saved(host: Host) -> None:
    """Offer each unfinished game in turn."""
    if host.dealt and not host.state.winners:
        host.say(lines.leave_first())
    elif offer := next_offer(host.kit.saved_games()):
        if host.dealt:
            start_afresh(host)
        host.say((lines.saved_count_many if offer.older else lines.saved_count)(1 + len(offer.older)))
        host.asides = (offer,)
    else:
        host.say(lines.none_saved())


def next_offer(saved: Sequence[Unopened]) -> SavedOffer | None:
    for n, unopened in enumerate(saved, 1):
        if game := unopened():
            return SavedOffer(game, True, tuple(saved[n:]))
    return None


def resume(host: Host, saved: Saved) -> None:
    host.setup, host.dealt, host.past, host.wins = (
        saved.setup,
        (saved.box, saved.play),
        saved.past,
        saved.wins,
    )
    boxing.refit(host)
    host.seed, host.step.resumed, state = saved.box.seed, saved, saved.play.state
    host.seconds = saved.seconds
    host.remarked, host.counted = host.remarked | saved.remarked, state.phase == "over"
    host.explained |= state.phase != "first"
    host.say(lines.resumed(title(host)))
    if saved.phones and host.pads is None:  # a port is opened only on request
        host.say(lines.had_phones())
    host.announce("rewind", standing=host.standing)
    if state.phase == "over":
        telling.tell(host, [Won(state.winners)])
    elif state.phase != "first":
        host.say(host.teller().standing())
        telling.present(host)
        for entry in state.entries:
            if not entry.secret and state.phase == "choose":
                host.say(lines.said(host.name(entry.seat), choices.in_full(host, state, entry.choice)))


def leave(host: Host) -> None:
    unfinished = host.dealt is not None and host.state.phase != "over"
    host.say(lines.saved_goodbye() if unfinished else lines.goodbye())
    if unfinished or not host.dealt:
        host.announce("end", winners=[])
    host.done = True
