"""Side questions. They change nothing, and are answered from views, which hold no secret."""

from voicehost.dialogue import telling, turns, wording
from voicehost.dialogue.phrases import sentence
from voicehost.dialogue.state import Host
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.language.meanings import Order as Command
from voicehost.plain import counted, listed
from voicehost.rules import views
from voicehost.rules.games import DUMB_ASS
from voicehost.table.cards import LETTERS

ABOUT_THE_TABLE = ("scores", "leader", "turn", "where", "ahead", "recap")
ABOUT_THE_CARD = ("clue", "card", "option", "hint", "mine")
_DIE = 6


def games(host: Host) -> None:
    host.say("both-games")
    host.say("how-to-switch" if host.setup.game else "pick-for-more")


def rules(host: Host, title: str) -> None:
    """Of the game with this title, or else of the one in hand."""
    turn_count = host.box.turns if host.game else host.setup.turns
    if game := title or host.setup.game:
        host.say(f"rules-{game}", turns=counted(turn_count, "turn"))
    else:
        games(host)


def about_the_table(host: Host, command: Command, seat: int | None) -> None:
    if not host.game:
        listing = host.roster and command.command in ("scores", "recap")
        host.say("table-so-far" if listing else "no-game", names=host.names(host.seats))
        return
    state = host.state
    match command.command:
        case "leader" | "ahead" if state.winners:
            host.say("has-won", names=host.names(state.winners))
        case "leader":
            best = max(state.standing.values())
            seats = [each for each, points in state.standing.items() if points == best]
            host.say(
                "leader" if len(seats) == 1 else "leaders",
                name=host.names(seats),
                names=host.names(seats),
                points=best,
            )
        case "turn" if state.phase in ("first", "over"):
            host.say("no-turn")
        case "turn":
            if state.phase == "choose" and state.leader not in state.choosers:
                host.say("reader-is-out", name=host.name(state.leader))
            else:
                telling.name_the_leader(host)
            if waiting := turns.poll_order(host):
                host.say("waiting-for", names=host.names(waiting))
        case "recap":
            for text in host.play.recap or [host.words("nothing-happened")]:
                host.say_text(text)
        case "where" if seat is not None:
            _where(host, seat)
        case "ahead" if seat is not None:
            _ahead(host, seat)
        case _:
            telling.teller(host).read_standing(host)


def about_the_card(host: Host, command: Command, seat: int | None) -> None:
    if command.command == "card" and host.game and host.state.phase == "category" and not turns.untold(host):
        telling.read_card(host)  # the new headings, if any, and not the last card's
        return
    state = turns.card_in_mind(host)
    view = views.view(host.box, state) if state else None
    if not state or not view or not view.face:
        host.say("no-card" if host.game else "no-game")
        return
    face = view.face
    places = [int(command.value)] if command.value else list(range(len(face.options)))
    if places[-1] >= len(face.options):
        host.say("no-such-option")
        return
    host.last_named = face.options[places[-1]]
    match command.command:
        case "mine":
            _mine(host, seat)
        case "option":
            host.say("option", letter=LETTERS[places[0]], option=sentence(face.options[places[0]]))
        case "hint" if face.hints:
            for n in places:
                host.say(
                    "hint" if face.hints[n] else "no-hint", name=face.options[n], hint=sentence(face.hints[n])
                )
        case "hint":
            host.say("no-hints")
            host.say_text(sentence(face.clue))
        case "clue" if face.clue:
            host.say("kind", category=wording.space_name(host, face.category))
            host.say_text(sentence(face.clue))
        case _:
            host.say_text(sentence(", ".join(view.headings)))
            telling.teller(host).read_options(host, face)


def spell(host: Host, command: Command) -> None:
    state = turns.card_in_mind(host)
    options = state.card(host.box).options if state else ()
    word = command.player or (
        "".join(options[int(command.value) :][:1]) if command.value else host.last_named
    )
    host.say("spelt" if word else "nothing-to-spell", word=word, letters=wording.spelling(word))


def _where(host: Host, seat: int) -> None:
    name, points, board = host.name(seat), host.state.seats[seat].points, host.box.board
    if host.setup.game == DUMB_ASS:
        kind = f"a {wording.space_name(host, board[points])} space" if board[points] != "end" else "The End"
        host.say("position", name=name, space=points or "Start", kind=kind, left=len(board) - 1 - points)
    else:
        host.say("score", name=name, points=counted(points, "point"))


def _ahead(host: Host, seat: int) -> None:
    here = host.state.seats[seat]
    if host.setup.game == DUMB_ASS:
        ahead = host.box.board[here.points + 1 :][:_DIE]
        spaces = [
            f"a {roll} lands on {wording.space_name(host, kind)}"
            for roll, kind in enumerate(ahead, 1)
            if kind not in CATEGORIES
        ]
        host.say("ahead", name=host.name(seat), spaces=listed(spaces) or "the next six spaces are safe")
    else:
        left = max(0, host.box.turns - here.turns)
        host.say("turns-left", name=host.name(seat), turns=counted(left, "turn"))


def _mine(host: Host, seat: int | None) -> None:
    """The host speaks to the whole table, so it uses the table's view even for a player's own choice."""
    state = host.state if host.state.entries or not host.state.sealed else host.state.sealed
    if seat is None and state.entries:
        seat = state.entries[-1].seat
    if seat is None:
        host.say("said-nothing", name="anyone")
        return
    view, entry = views.view(host.box, state), state.entry(seat)
    if not entry and host.players[seat].skill:
        host.say("computer-secret", name=host.name(seat))
    elif not entry:
        host.say("said-nothing", name=host.name(seat))
    elif state is host.state and seat not in view.choices:
        host.say("said-secret", name=host.name(seat))
    else:
        host.say("said", name=host.name(seat), choice=wording.choice(host, state, entry.choice))
