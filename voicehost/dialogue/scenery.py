"""Making the scenes for phones and the table display, from the game's views."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import asks, controls, lag, remarks, turns
from voicehost.dialogue.asides import Paused, Untold
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Show
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.scene import (
    UNTOLD,
    AwardScene,
    CardScene,
    PlayerScene,
    PlayerStatus,
    RollScene,
    Scene,
    SeatScene,
    Showing,
)
from voicehost.dialogue.state import Host, Lag, Step
from voicehost.table.lines import Line, Text
from voicehost.table.state import Phase, SeatId, Table

_SHOWING: dict[Phase, Showing] = {"category": "waiting", "choose": "choosing", "race": "race", "over": "over"}
_MOST_NAMED = 4  # in a status; any more are counted


def show(host: Host, ask: Ask) -> None:
    if host.pads is None:
        return
    table, seats = _scene(host), _seats(host)
    question, replies = controls.question(ask), controls.replies(ask)
    writers = ask.who() if any(kind.free for kind in ask.kinds()) else [turns.defender(host)]
    aside = question if _asks_aside(host) else ""
    for seat, own in seats.items():
        asked = question if seat in writers or replies.get(seat) else ""
        seats[seat] = replace(
            own,
            prompt=aside or (asked if table.stage in ("lobby", "waiting") else "") or own.prompt,
            question="" if table.stage == "paused" or own.may_buzz else asked,
            replies=replies.get(seat, ()),
            writes=seat in writers,
        )
    host.cue(_show(table, seats))


def keep_step(host: Host, before: Host) -> None:
    """Put a scene before each line that changes what the table sees. There is nothing to reply to yet."""
    if not host.step.glimpses:
        return
    last, seats, added = _scene(replace(before, step=Step())), dict[SeatId, SeatScene](), 0
    for at, then in host.step.glimpses:
        if (table := _scene(then)) != last:
            if not (seats and table.telling and (table.card, table.status) == (last.card, last.status)):
                seats = _seats(then)
            host.step.cues.insert(at + added, _show(table, seats))
            last, added = table, added + 1
    host.step.glimpses = []


def _show(table: Scene, seats: dict[SeatId, SeatScene]) -> Show:
    return Show(table, {own.name: replace(table, seat=own) for own in seats.values()})


def _seats(host: Host) -> dict[SeatId, SeatScene]:
    showing, menus, moment = _showing(host), controls.menus(host), controls.moment(host)
    return {
        seat: replace(
            _seat(host, showing, seat), moment=moment, menus=menus, phones=len(host.players[seat].people)
        )
        for seat in host.people(host.seats)
    }


def _asks_aside(host: Host) -> bool:
    return host.aside is not None and not isinstance(host.aside, Paused | Untold)


def _told(host: Host) -> Lag | None:
    """None if the table has heard all that there is."""
    return host.step.lag or (lag.between_turns(host) if turns.untold(host) else None)


def _scene(host: Host) -> Scene:
    showing, told = _showing(host), _told(host)
    looks = host.game.boards.looks if host.dealt and host.game.boards and not host.is_quiz else {}
    card = _card(host, showing)
    scene = Scene(
        host.worded(host.game.lines.term("title") if host.setup.game else lines.word_product()),
        showing,
        _asked(host) or host.worded(_status(host, showing)),
        tuple(_player(host, showing, told, card, each) for each in host.seats),
        tuple(looks[kind] for kind in host.box.board) if looks else (),
        {look: host.worded(host.game.lines.term(kind)) for kind, look in looks.items()},
        card,
        None,
        host.worded(host.game.lines.leader_title()) if host.setup.game else "",
        telling=host.step.lag is not None,
    )
    if showing == "over":
        prizes = told.prizes if told else remarks.awards(host)
        awards = (AwardScene(host.worded(p.title), host.names(p.seats), host.worded(p.deed)) for p in prizes)
        return replace(scene, awards=tuple(awards))
    if not host.dealt or host.state.phase == "first":
        return scene
    if told and (roll := told.roll):
        die = RollScene(host.name(roll.seat), roll.pips, roll.colour, host.worded(roll.label), roll.via)
        scene = replace(scene, roll=die)
    if showing == "waiting" and (scene.roll or not told):
        scene = replace(scene, headings=host.game.view(host.box, host.state, None).headings)
    progress = (told and told.progress) or host.teller(told.card if told else None).progress()
    return replace(scene, progress=host.worded(progress or ""))


def _showing(host: Host) -> Showing:
    if host.step.lag:
        return host.step.lag.stage
    if any(isinstance(aside, Paused) for aside in host.asides) and not (host.dealt and host.state.winners):
        return "paused"
    if not host.dealt or host.state.phase == "first":
        return "lobby"
    if turns.untold(host):
        return "reveal"
    return "waiting" if turns.out_of_cards(host) else _SHOWING[host.state.phase]


def _asked(host: Host) -> str:
    """The host's question, where the stage of the game does not imply it."""
    if host.step.lag:
        return ""
    ask = asks.current(host)
    return controls.question(ask) if _asks_aside(host) or ask.about is About.HANDS else ""


def _status(host: Host, showing: Showing) -> Line:
    match showing:
        case "lobby" if host.dealt:
            return lines.show_who_starts()
        case "lobby":
            return lines.show_who_plays() if host.setup.game else lines.show_which_game()
        case "waiting" if host.step.lag:
            return lines.show_turn(host.name(host.step.lag.leader))
        case "waiting" if turns.out_of_cards(host):
            return lines.show_out_of_cards()
        case "waiting":
            return lines.show_picking(host.name(host.state.leader))
        case "choosing" if not turns.poll_order(host):
            return lines.show_all_in()
        case "choosing" if turns.polling(host) and not turns.called(host):
            return lines.show_answering(host.name(turns.poll_order(host)[0]))
        case "choosing":
            return lines.show_choosing(_few(host, sorted(turns.poll_order(host))))
        case "race":
            return (
                lines.show_race(_few(host, turns.racers(host)))
                if turns.racers(host)
                else lines.show_telling()
            )
        case "reveal" if (defender := turns.defender(host)) is not None:
            return lines.show_floor(host.name(defender))
        case "reveal":
            return lines.show_telling() if host.step.lag else lines.show_reveal()
        case "paused":
            return lines.show_paused()
        case "over":
            return lines.show_won(_few(host, host.state.winners))


def _few(host: Host, seats: Sequence[SeatId]) -> Text:
    return host.names(seats) if len(seats) <= _MOST_NAMED else (lines.show_many(len(seats)),)


def _player(
    host: Host, showing: Showing, told: Lag | None, card: CardScene | None, seat: SeatId
) -> PlayerScene:
    player = host.players[seat]
    scene = PlayerScene(player.name, 0, bool(player.skill), False, "", seat, player.members)
    if not host.dealt:
        return scene
    state = host.state
    status: PlayerStatus = ""
    if seat in state.winners and showing == "over":
        status = "winner"
    elif seat not in state.present:
        status = "joining" if state.seats[seat].presence == "waiting" else "away"
    elif seat in (told or host.game.view(host.box, state, None)).resting:
        status = "resting"
    elif showing == "choosing" and seat in state.choosers:
        status = "choosing" if seat in host.people(state.pending) else "chosen"
    elif showing == "race" and seat in turns.racers(host):
        status = "racing"
    leads = seat == (told or state).leader and showing in ("waiting", "choosing", "race") and not host.is_quiz
    points = (told.points if told else {}).get(seat, state.seats[seat].points)
    scene = replace(scene, standing=points, leads=leads, status=status)
    shown = _on_show(host) if showing in ("reveal", "race") else None
    if not (shown and card and (entry := shown.entry(seat))):
        return scene
    choice = entry.choice if not told or told.whole or seat in told.choosers else None
    if choice and card.headings:
        places = zip(choice, card.answer, strict=False)
        choice = tuple(UNTOLD if true == UNTOLD else guess for guess, true in places) or None
    return replace(scene, choice=choice, gained=points - shown.seats[seat].points)


def _on_show(host: Host) -> Table | None:
    return host.step.lag.card if host.step.lag else turns.card_in_mind(host)


def _card(host: Host, showing: Showing) -> CardScene | None:
    state, told = _on_show(host), host.step.lag
    if not state or showing == "waiting":
        return None
    revealed = bool(told.whole or told.places) if told else state is not host.state
    view = host.game.view(host.box, state, None, revealed)
    assert view.face
    answer = view.answer
    if told and not told.whole:
        answer = tuple(option if n in told.places else UNTOLD for n, option in enumerate(answer) if revealed)
    return CardScene(
        turns.ticket(host, state),
        host.worded(host.teller(state).caption(view.face, revealed)),
        view.face.clue,
        view.face.options,
        view.headings,
        view.face.hints,
        answer,
        view.reason if not told or told.explained else "",
        host.name(state.leader),
    )


def _seat(host: Host, showing: Showing, seat: SeatId) -> SeatScene:
    state = _on_show(host) if showing != "waiting" else None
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
    told, revealed = host.step.lag, turns.revealed(host) if host.dealt else None
    if told and told.card and not told.whole:
        return own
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
