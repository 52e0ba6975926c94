"""Making the scenes for phones and the table display, from the game's views."""

from dataclasses import replace

from voicehost.dialogue import controls, turns
from voicehost.dialogue.asides import Paused, Untold
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Show
from voicehost.dialogue.lines import lines
from voicehost.dialogue.scene import CardScene, PlayerScene, PlayerStatus, Scene, SeatScene, Showing
from voicehost.dialogue.state import Host
from voicehost.table.lines import Line
from voicehost.table.state import Phase, SeatId, Table

_SHOWING: dict[Phase, Showing] = {"category": "waiting", "choose": "choosing", "race": "race", "over": "over"}


def show(host: Host, ask: Ask | None = None) -> None:
    """With no ask, the host is still telling, and there is nothing to reply to yet."""
    if host.pads is None:
        return
    table, menus, moment = _scene(host), controls.menus(host), controls.moment(host)
    question, replies = (controls.question(ask), controls.replies(ask)) if ask else ("", {})
    writers = ask.who() if ask and any(kind.free for kind in ask.kinds()) else ()
    aside = question if host.aside and not isinstance(host.aside, Paused | Untold) else ""
    table, seats = replace(table, status=aside or table.status), {}
    for seat in host.people(host.seats):
        own = _seat(host, table.stage, seat)
        asked = question if seat in writers or replies.get(seat) else ""
        own = replace(
            own,
            prompt=aside or (asked if table.stage in ("lobby", "waiting") else "") or own.prompt,
            moment=moment,
            question="" if table.stage == "paused" or own.may_buzz else asked,
            replies=replies.get(seat, ()),
            writes=seat in writers,
            menus=menus,
            phones=len(host.players[seat].people),
        )
        seats[host.name(seat)] = replace(table, seat=own)
    host.cue(Show(table, seats))


def _scene(host: Host) -> Scene:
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
        None,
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
        ticket,
        caption,
        face.clue,
        face.options,
        view.headings,
        face.hints,
        view.answer,
        view.reason,
        host.name(state.leader),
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
    own = SeatScene(host.name(seat), may_choose, may_buzz, choice, host.worded(prompt))
    revealed = turns.revealed(host) if host.dealt else None
    if revealed and (result := _result(host, revealed, seat)):
        return replace(own, result=host.worded(result), result_of=turns.ticket(host, revealed))
    return own


def _result(host: Host, revealed: Table, seat: SeatId) -> Line | None:
    """It names no choice of this player's, so a screen reader may say it in privacy mode."""
    view = host.game.view(host.box, revealed, seat, revealed is not host.state)
    if not (view.face and view.answer):
        return None
    choice, truth = view.choices.get(seat), tuple(view.face.options[n] for n in view.answer)
    if not view.headings:
        right = choice and choice[0] in view.answer
        return (lines.show_right if right else lines.show_wrong if choice else lines.show_answer)(truth)
    if seat == revealed.leader:
        return None
    placed = tuple(map(host.game.lines.placed, view.headings, truth))
    matches = sum(guess == true for guess, true in zip(choice or (), view.answer, strict=False))
    return lines.show_matches(host.name(revealed.leader), placed, matches)
