"""Making the scenes for phones and the table display, from the rules' views."""

from voicehost.dialogue import turns, wording
from voicehost.dialogue.cues import Show
from voicehost.dialogue.scene import CardScene, Look, PlayerScene, PlayerStatus, Scene, SeatScene, Showing
from voicehost.dialogue.state import Host, Paused
from voicehost.games.dumb_ass.board import SPACES
from voicehost.rules import marry_date_dump, views
from voicehost.rules.games import DUMB_ASS
from voicehost.table.cards import Question

_LOOKS: dict[str, Look] = {
    "who": "person",
    "what": "thing",
    "where": "place",
    "smart": "idea",
    "dumb": "back",
    "rest": "rest",
    "end": "end",
}


def show(host: Host) -> None:
    if host.pads is not None:
        seats = {host.name(seat): _scene(host, seat) for seat in host.people(host.seats)}
        host.cues.append(Show(_scene(host, None), seats))


def _scene(host: Host, seat: int | None) -> Scene:
    stage = _stage(host)
    return Scene(
        wording.title(host) if host.setup.game else "voicehost",
        stage,
        _status(host, stage),
        tuple(_player(host, stage, each) for each in host.seats),
        tuple(_LOOKS[kind] for kind in host.box.board) if host.game and host.setup.game == DUMB_ASS else (),
        {_LOOKS[kind]: wording.space_name(host, kind) for kind in SPACES},
        _card(host, stage),
        None if seat is None else _seat(host, stage, seat),
        "Reader" if host.setup.game == DUMB_ASS else "roller",
    )


def _stage(host: Host) -> Showing:
    if any(isinstance(aside, Paused) for aside in host.asides):
        return "paused"
    if not host.game or host.state.phase == "first":
        return "lobby"
    if turns.untold(host):
        return "reveal"
    stages: dict[str, Showing] = {"category": "waiting", "choose": "choosing", "race": "race", "over": "over"}
    return stages[host.state.phase]


def _status(host: Host, stage: Showing) -> str:
    match stage:
        case "lobby":
            return "Who starts?" if host.game else "Who's playing?" if host.setup.game else "Which game?"
        case "waiting":
            return f"{host.name(host.state.leader)} is picking the cards."
        case "choosing" if turns.polling(host) and turns.poll_order(host):
            return f"{host.name(turns.poll_order(host)[0])} is answering aloud."
        case "choosing":
            return f"Still choosing: {host.names(sorted(turns.poll_order(host))) or 'nobody'}."
        case "race":
            return f"{host.names(turns.racers(host))}: shout the reason!"
        case "reveal":
            return "The next turn is coming."
        case "paused":
            return "Paused. Say: host, carry on."
        case "over":
            return f"{host.names(host.state.winners)} won!"


def _player(host: Host, stage: Showing, seat: int) -> PlayerScene:
    player = host.players[seat]
    if not host.game:
        return PlayerScene(player.name, 0, bool(player.skill), False, "")
    state = host.state
    status: PlayerStatus = ""
    if seat in state.winners:
        status = "winner"
    elif seat not in state.present:
        status = "away"
    elif state.seats[seat].resting:
        status = "resting"
    elif stage == "choosing" and seat in state.choosers:
        status = "choosing" if seat in host.people(state.pending) else "chosen"
    elif stage == "race" and seat in turns.racers(host):
        status = "racing"
    leads = seat == state.leader and stage in ("waiting", "choosing", "race")
    return PlayerScene(player.name, state.seats[seat].points, bool(player.skill), leads, status)


def _card(host: Host, stage: Showing) -> CardScene | None:
    state = turns.card_in_mind(host)
    if not state or stage == "waiting":
        return None
    view = views.view(host.box, state)
    assert view.face
    answer: tuple[int, ...] = () if view.answer is None else (view.answer,)
    reason = ""
    if state is not host.state:  # the last card, all of which has been told
        card, truth = state.card(host.box), state.entry(state.leader)
        if isinstance(card, Question):
            answer, reason = (card.answer,), card.reason
        elif truth:
            answer = truth.choice
    if isinstance(state, marry_date_dump.State):
        kind = (
            f"What will {host.name(state.leader)} choose?"
            if state is host.state
            else f"{host.name(state.leader)} chose"
        )
    else:
        task = "which is right?" if view.face.category == "smart" else "which is the odd one out?"
        kind = f"{wording.space_name(host, view.face.category)}: {task}"
    ticket = turns.ticket(host, state)
    return CardScene(
        ticket, kind, view.face.clue, view.face.options, view.headings, view.face.hints, answer, reason
    )


def _seat(host: Host, stage: Showing, seat: int) -> SeatScene:
    state = turns.card_in_mind(host) if stage != "waiting" else None
    choice = views.view(host.box, state, seat).choices.get(seat) if state else None
    may_choose = stage == "choosing" and turns.may_choose(host, seat)
    may_buzz = stage == "race" and seat in turns.racers(host) and seat not in host.patience.buzzed
    if may_buzz:
        prompt = "Buzz, then shout the reason."
    elif stage == "race" and seat in host.patience.buzzed:
        prompt = "Say the reason!" if host.patience.buzzed[0] == seat else "You buzzed. Wait for your turn."
    elif stage != "choosing":
        prompt = _status(host, stage)
    elif choice is not None:
        prompt = "Your choice is in."
    elif not may_choose:
        prompt = "You sit this card out."
    elif isinstance(host.state, marry_date_dump.State):
        roller = host.state.leader
        prompt = "Make your own choice." if seat == roller else f"Guess what {host.name(roller)} will choose."
    else:
        prompt = "Choose your answer."
    return SeatScene(host.name(seat), may_choose, may_buzz, choice, prompt)
