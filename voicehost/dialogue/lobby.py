"""Before and between games: which game, who plays, the house rules, and a saved game."""

from dataclasses import replace

from voicehost.dialogue import computer, phrases, playing, telling, wording
from voicehost.dialogue.cues import Chore
from voicehost.dialogue.record import Play, Saved
from voicehost.dialogue.state import Host, Patience, SavedOffer
from voicehost.errors import BadInput
from voicehost.language.meanings import Order as Command
from voicehost.plain import counted
from voicehost.rules import games
from voicehost.rules.games import DUMB_ASS, GAMES, MARRY_DATE_DUMP, State
from voicehost.table import chance
from voicehost.table.cards import Card
from voicehost.table.facts import Won
from voicehost.table.moves import First
from voicehost.table.state import FEWEST_PLAYERS

OWN_DECK = "deck:"  # before an added deck's name, in the menu of games
MOST_TURNS = 20
_LONE_PLAYER_OPPONENTS = ("easy", "medium")


def choose_game(host: Host, chosen: str) -> None:
    if chosen.startswith(OWN_DECK):
        deck = chosen.removeprefix(OWN_DECK)
        suits = sorted(host.kit.decks[deck])
        host.setup = replace(host.setup, deck=deck, game=suits[0] if len(suits) == 1 else "")
        host.say("deck-taken", deck=deck)
    else:
        suits_deck = chosen in host.kit.decks.get(host.setup.deck, ())
        host.setup = replace(host.setup, game=chosen, deck=host.setup.deck if suits_deck else "")
    host.patience = Patience()
    if host.setup.game:
        host.say("game-taken", title=wording.title(host))
        deal_when_ready(host)


def close_roster(host: Host) -> None:
    if not host.people(host.seats):
        host.say("no-players")
        return
    host.roster_closed = True
    if len(host.roster) > 1:
        host.say("table", names=host.names(host.seats))
    deal_when_ready(host)


def deal_when_ready(host: Host) -> None:
    if not (host.setup.game and host.roster_closed):
        return
    try:
        box = host.kit.deal(host.setup, host.seed)
    except BadInput as fault:
        host.say_text(str(fault))
        host.setup = replace(host.setup, game="", deck="")
        return
    if len(host.roster) < FEWEST_PLAYERS:
        for skill in _LONE_PLAYER_OPPONENTS:
            host.roster += (computer.newcomer([player.name for player in host.roster], skill),)
        host.say("computers-join", names=host.names(host.seats[1:]))
    host.game = box, Play(host.roster, games.start(host.setup.game, len(host.roster)))
    host.past, host.patience = (), Patience()
    if not host.kit.driven and f"offered-{host.setup.game}" not in host.told:
        host.told = host.told | {f"offered-{host.setup.game}": 1}
        _offer(host)


def choose_first(host: Host, seats: list[int]) -> None:
    """A tie is settled by chance."""
    seat = chance.one_of(sorted(seats), host.box.seed, "first")
    if len(seats) > 1:
        host.say("by-chance", names=host.names(sorted(seats)), name=host.name(seat))
    playing.accept(host, "the choice of who starts")
    playing.make(host, First(seat))


def house_rule(host: Host, command: Command) -> None:
    game = MARRY_DATE_DUMP if command.command == "turns" else DUMB_ASS
    setup = host.setup
    if command.command != "family" and setup.game not in ("", game):
        host.say("other-game")
        return
    match command.command:
        case "family":
            host.setup = replace(setup, family=True)
            host.say("family-set")
        case "board":
            host.setup = replace(setup, board="short" if command.value in ("short", "quick") else "standard")
            host.say("board-set", board=host.setup.board)
        case "turns" if len(command.value) <= 2 and 1 <= int(command.value) <= MOST_TURNS:
            host.setup = replace(setup, turns=int(command.value))
            host.say("turns-set", turns=counted(host.setup.turns, "turn"))
        case "turns":
            host.say("turns-limit")
            return
        case name:
            host.setup = replace(setup, everyone_answers=name == "everyone-answers")
            host.say(name)
    if host.game and command.command == "family":
        host.game = replace(host.box, family=True), host.play
        if getattr(host.state, "group", "") == "green":
            host.say("family-next")
    elif host.game and host.state.phase == "first":
        _redeal(host)
    elif host.game:
        host.say("next-game")


def play_again(host: Host, other: bool) -> None:
    _clear_table(host)
    host.roster_closed = True
    choose_game(host, GAMES[GAMES.index(host.setup.game) - other])


def start_afresh(host: Host) -> None:
    """Back to the choice of game, with the same table open to changes. An unfinished game stays saved."""
    if host.game:
        host.say_text("" if host.state.winners else host.words("saved-kept"))
        _clear_table(host)
    host.setup, host.roster_closed, host.asides = replace(host.setup, game="", deck=""), False, ()


def _clear_table(host: Host) -> None:
    host.wins = telling.tally(host)
    host.roster, host.past = tuple(host.players[seat] for seat in host.seats), ()
    host.game, host.seed = None, int(chance.fraction(host.seed, "next game") * 2**31)


def list_saved(host: Host) -> None:
    """Offer each unfinished game in turn."""
    if host.game and not host.state.winners:
        host.say("leave-first")
    elif saved := tuple(host.kit.saved_games()):
        if host.game:
            start_afresh(host)
        count = counted(len(saved), "unfinished game")
        host.say("saved-count-many" if saved[1:] else "saved-count", games=count)
        host.asides = (SavedOffer(saved[0], True, saved[1:]),)
    else:
        host.say("none-saved")


def answer_offer(host: Host, offer: SavedOffer, reply: str) -> None:
    host.asides, host.patience = (), Patience()
    if reply == "yes":
        resume(host, offer.game)
    elif reply == "no" and offer.older:
        host.asides = (SavedOffer(offer.older[0], True, offer.older[1:]),)
    else:
        host.cues.append(Chore("decline-save"))
        host.say("all-stay-saved" if offer.listed else "saved-kept")


def resume(host: Host, saved: Saved[Card, State]) -> None:
    host.setup, host.game, host.past, host.wins = saved.setup, (saved.box, saved.play), saved.past, saved.wins
    host.seed, host.resumed = saved.box.seed, saved
    if host.state.phase != "first":  # this table has had things explained once already
        host.told = {key: 1 for key in phrases.EXPLAINED if key != "saved-kept"} | host.told
    host.say("resumed", title=wording.title(host))
    if saved.phones and host.pads is None:  # a port is opened only on request
        host.say("had-phones")
    host.announce("rewind", standing=host.standing)
    if host.state.phase == "over":
        telling.tell(host, [Won(host.state.winners)])
    elif host.state.phase != "first":
        telling.teller(host).read_standing(host)
        telling.present(host)
        for entry in host.state.entries:
            if not entry.secret and host.state.phase == "choose":
                host.say(
                    "said", name=host.name(entry.seat), choice=wording.choice(host, host.state, entry.choice)
                )


def snapshot(host: Host) -> Saved[Card, State]:
    return Saved(host.setup, host.box, host.play, host.past, host.wins, host.pads is not None)


def leave(host: Host) -> None:
    unfinished = host.game is not None and host.state.phase != "over"
    host.say("saved-goodbye" if unfinished else "goodbye")
    if unfinished or not host.game:
        host.announce("end", winners=[])
    host.done = True


def _redeal(host: Host) -> None:
    try:
        host.game = host.kit.deal(host.setup, host.seed), host.play
    except BadInput as fault:
        host.say_text(str(fault))


def _offer(host: Host) -> None:
    host.say("offer-rules")
    if host.setup.game == DUMB_ASS:
        if len(host.people(host.seats)) <= 2 and not host.setup.everyone_answers:
            host.say("offer-everyone")
        elif not host.setup.board:
            host.say("offer-short")
