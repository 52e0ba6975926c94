"""Making the scenes for phones and the table display, from the game's views."""

from voicehost.dialogue import turns
from voicehost.dialogue.asides import Paused
from voicehost.dialogue.cues import Show
from voicehost.dialogue.lines import lines
from voicehost.dialogue.scene import CardScene, PlayerScene, PlayerStatus, Scene, SeatScene, Showing
from voicehost.dialogue.state import Host
from voicehost.table.lines import Line
from voicehost.table.state import Phase, SeatId

_SHOWING: dict[Phase, Showing] = {"category": "waiting", "choose": "choosing", "race": "race", "over": "over"}


def show(host: Host) -> None:
    if host.pads is not None:
        seats = {host.name(seat): _scene(host, seat) for seat in host.people(host.seats)}
        host.cue(Show(_scene(host, None), seats))


def _scene(host: Host, seat: SeatId | None) -> Scene:
    showing = _showing(host)
    looks = host.game.boards.looks if host.dealt and host.game.boards and not host.is_quiz else {}
    return Scene(
        host.worded(host.game.lines.term("title") if host.setup.game else lines.word_product()),
        showing,
        host.worded(_status(host, showing)),
        tuple(_player(host, showing, each) for each in host.seats),
        tuple(looks[kind] for kind in host.box.board) if looks else (),
        {look: host.worded(host.game.lines.term(kind)) for kind, look in looks.items()},
        _card(host, showing),
        None if seat is None else _seat(host, showing, seat),
        host.worded(host.game.lines.leader_title()) if host.setup.game else "",
    )


def _showing(host: Host) -> Showing:
    if any(isinstance(aside, Paused) for aside in host.asides):
        return "paused"
    if not host.dealt or host.state.phase == "first":
        return "lobby"
    if turns.untold(host):
        return "reveal"
    return "waiting" if turns.out_of_cards(host) else _SHOWING[host.state.phase]


def _status(host: Host, showing: Showing) -> Line:
    match showing:
        case "lobby" if host.dealt:
            return lines.show_who_starts()
        case "lobby":
            return lines.show_who_plays() if host.setup.game else lines.show_which_game()
        case "waiting" if turns.out_of_cards(host):
            return lines.show_out_of_cards()
        case "waiting":
            return lines.show_picking(host.name(host.state.leader))
        case "choosing" if turns.polling(host) and turns.poll_order(host):
            return lines.show_answering(host.name(turns.poll_order(host)[0]))
        case "choosing":
            return lines.show_choosing(host.names(sorted(turns.poll_order(host))) or (lines.word_nobody(),))
        case "race":
            return lines.show_race(host.names(turns.racers(host)))
        case "reveal":
            return lines.show_reveal()
        case "paused":
            return lines.show_paused()
        case "over":
            return lines.show_won(host.names(host.state.winners))


def _player(host: Host, showing: Showing, seat: SeatId) -> PlayerScene:
    player = host.players[seat]
    if not host.dealt:
        return PlayerScene(player.name, 0, bool(player.skill), False, "")
    state = host.state
    status: PlayerStatus = ""
    if seat in state.winners:
        status = "winner"
    elif seat not in state.present:
        status = "away"
    elif seat in host.game.view(host.box, state, None).resting:
        status = "resting"
    elif showing == "choosing" and seat in state.choosers:
        status = "choosing" if seat in host.people(state.pending) else "chosen"
    elif showing == "race" and seat in turns.racers(host):
        status = "racing"
    leads = seat == state.leader and showing in ("waiting", "choosing", "race")
    return PlayerScene(player.name, state.seats[seat].points, bool(player.skill), leads, status)


def _card(host: Host, showing: Showing) -> CardScene | None:
    state = turns.card_in_mind(host)
    if not state or showing == "waiting":
        return None
    told = state is not host.state
    view = host.game.view(host.box, state, None, told)
    assert view.face
    caption, face = host.worded(host.teller(state).caption(view.face, told)), view.face
    ticket = turns.ticket(host, state)
    return CardScene(
        ticket, caption, face.clue, face.options, view.headings, face.hints, view.answer, view.reason
    )


def _seat(host: Host, showing: Showing, seat: SeatId) -> SeatScene:
    state = turns.card_in_mind(host) if showing != "waiting" else None
    choice = host.game.view(host.box, state, seat).choices.get(seat) if state else None
    may_choose = showing == "choosing" and turns.may_choose(host, seat)
    may_buzz = showing == "race" and seat in turns.racers(host) and seat not in host.patience.buzzed
    if may_buzz:
        prompt = lines.show_buzz()
    elif showing == "race" and seat in host.patience.buzzed:
        prompt = lines.show_say_reason() if host.patience.buzzed[0] == seat else lines.show_buzzed()
    elif showing != "choosing":
        prompt = _status(host, showing)
    elif choice is not None:
        prompt = lines.show_chosen()
    elif not may_choose:
        prompt = lines.show_sitting_out()
    elif (guessed := turns.truth_teller(host)) is not None:
        prompt = lines.show_own_choice() if seat == guessed else lines.show_guess(host.name(guessed))
    else:
        prompt = lines.show_choose()
    return SeatScene(host.name(seat), may_choose, may_buzz, choice, host.worded(prompt))
