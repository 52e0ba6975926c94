"""Making moves, letting the computer players make theirs, and taking moves back."""

from voicehost.dialogue import computer, telling, turns, wording
from voicehost.dialogue.cues import Renamed
from voicehost.dialogue.record import Earlier, Play
from voicehost.dialogue.state import Host, Patience, Paused
from voicehost.language.judging.judge import Verdict
from voicehost.rules import dumb_ass, games
from voicehost.table import chance
from voicehost.table.cards import Question
from voicehost.table.facts import Drew, Fact, TurnOver
from voicehost.table.moves import Award, Choose, Draw, Move, Reveal, Try
from voicehost.table.state import Entry

UNDO_DEPTH = 60  # replies that can be taken back


def accept(host: Host, reply: str, before: Play[games.State] | None = None) -> None:
    """Mark the point that undo goes back to. `reply` names it aloud, so it must hold no secret."""
    host.past = (*host.past[1 - UNDO_DEPTH :], Earlier(before or host.play, reply))
    host.patience = Patience(pads_waived=host.patience.pads_waived)


def make(host: Host, move: Move) -> None:
    telling.tell(host, _applied(host, move))


def remake(host: Host, move: Move) -> None:
    """A move that changes a card already revealed."""
    unread = turns.untold(host)
    drop_asides(host)
    racing = host.state.phase == "race"
    facts = _applied(host, move)
    if racing:
        host.announce("rewind", standing=host.standing)
        telling.tell(host, facts)
        return
    telling.retell(host, facts)
    if unread and isinstance(facts[-1], TurnOver):
        telling.tell(host, unread)


def pick(host: Host, category: str) -> None:
    """The leader's category or deck; "either" leaves it to chance."""
    if category == "either":
        category = chance.one_of(list(host.box.piles), host.box.seed, host.state.turn, "either")
        host.say("taken", choice=wording.space_name(host, category))
    accept(host, f"{host.name(host.state.leader)}'s pick of {wording.space_name(host, category)}")
    make(host, Draw(category))


def advance(host: Host) -> None:
    """Make each move that needs no person."""
    while host.game and not host.asides and (move := _automatic(host)):
        make(host, move)


def undo(host: Host) -> None:
    if not host.past:
        host.say("nothing-to-undo")
        return
    *past, earlier = host.past
    was = turns.ticket(host), turns.untold(host)
    drop_asides(host)
    for now, then in zip(host.players, earlier.play.players, strict=False):
        if now.name != then.name:
            host.wins = {then.name if name == now.name else name: wins for name, wins in host.wins.items()}
            host.cues.append(Renamed(now.name, then.name))
    host.game, host.past, host.patience = (host.box, earlier.play), tuple(past), Patience()
    host.say("undone", reply=earlier.reply)
    host.announce("rewind", standing=host.standing)
    if was != (turns.ticket(host), ()):
        telling.present(host)


def undo_crosses_reveal(host: Host) -> bool:
    if not host.past:
        return False
    then, now = host.past[-1].play.state, host.state
    return then.phase in ("choose", "race") and (now.phase, now.turn) != (then.phase, then.turn)


def drop_asides(host: Host) -> None:
    host.asides = tuple(aside for aside in host.asides if isinstance(aside, Paused))


def _applied(host: Host, move: Move) -> list[Fact]:
    state, facts = games.apply(host.box, host.state, move)
    host.update(state=state)
    if any(isinstance(fact, Drew) for fact in facts):
        host.update(ready=False, later=(), reasons=())
        host.patience = Patience()
    return facts


def _automatic(host: Host) -> Move | None:
    state = host.state
    match state.phase:
        case "category" if host.players[state.leader].skill:
            return Draw(chance.one_of(list(host.box.piles), host.box.seed, state.turn, "computer"))
        case "choose" if not state.pending:
            return Reveal()
        case "choose" if not host.people(state.pending):  # computers go last, which keeps overruling open
            seat = state.pending[0]
            return Choose(Entry(seat, computer.choose(host.box, host.play, seat), secret=True))
        case "race":
            return _early_reason(host) or (None if turns.racers(host) else close_race(host))
    return None


def _early_reason(host: Host) -> Move | None:
    """A reason given along with an answer is that player's try."""
    card = host.state.card(host.box)
    assert isinstance(card, Question)
    while host.play.reasons:
        (seat, reason), *rest = host.play.reasons
        host.update(reasons=tuple(rest))
        if seat in turns.racers(host) and (verdict := host.kit.judge(card, reason)) is not Verdict.CHATTER:
            if verdict is Verdict.WRONG:
                host.say("early-wrong", name=host.name(seat))
            return Try(seat, verdict is Verdict.RIGHT)
    return None


def close_race(host: Host) -> Move:
    """The people have had their chance, and a computer that was right may take its own."""
    state = host.state
    assert isinstance(state, dumb_ass.State)
    play = Play(host.players, state)
    for seat in state.trying:
        if host.players[seat].skill and computer.knows_reason(host.box, play, seat):
            return Award(seat)
    return Award(None)
