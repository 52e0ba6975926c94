"""Making moves, letting the computer players make theirs, and taking moves back."""

from contextlib import suppress
from dataclasses import replace

from voicehost.dialogue import boxing, lag, length, manners, telling, turns
from voicehost.dialogue.asides import Paused
from voicehost.dialogue.cues import Flag, Renamed
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Earlier, Play
from voicehost.dialogue.state import Host
from voicehost.errors import BadInput
from voicehost.language.judging.judge import Verdict
from voicehost.table import chance
from voicehost.table.facts import Drew, Fact, TurnBegan, TurnOver
from voicehost.table.lines import Line
from voicehost.table.moves import Award, Draw, Illegal, Move, Restart, Reveal, Try
from voicehost.table.wants import Answer, OneOf, Race, Ranking
from voicehost.table.wishes import Wishes

UNDO_DEPTH = 60  # replies that can be taken back


def accept(host: Host, reply: Line, before: Play | None = None) -> None:
    """Mark the point that undo goes back to. `reply` names it aloud, so it must hold no secret."""
    host.past = (*host.past[1 - UNDO_DEPTH :], Earlier(before or host.play, reply))
    manners.start_afresh(host, same_card=True)


def allowed(host: Host, move: Move) -> bool:
    try:
        return bool(host.dealt and host.game.apply(host.box, host.state, move))
    except Illegal:
        return False


def make(host: Host, move: Move) -> None:
    telling.tell(host, _applied(host, move))


def finish(host: Host) -> None:
    """End the game now, with its leaders as winners."""
    accept(host, lines.of_finishing())
    lag.hold(host)
    drop_asides(host)
    state, facts = host.game.finish(host.state)
    ended = replace(host.play.length, turns=state.turn)  # so that a late correction does not restart it
    host.play = replace(host.play, state=state, length=ended, results=host.play.played)
    host.say(lines.finishing())
    telling.tell(host, facts)


def remake(host: Host, move: Move) -> None:
    """A move that changes a card already revealed."""
    unread = turns.untold(host)
    lag.hold(host)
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


def restart(host: Host) -> None:
    """Begin the turn again, if the table's new wishes make it another."""
    before, unread = host.state, turns.untold(host)
    if host.game.apply(host.box, before, Restart())[0] != before:
        drop_asides(host)
        facts = _applied(host, Restart())
        told = not unread and host.state.leader == before.leader
        telling.tell(host, [fact for fact in facts if not (told and isinstance(fact, TurnBegan))])


def advance(host: Host) -> None:
    """Make each move that needs no person."""
    boxing.refit(host)
    while not host.asides and not turns.out_of_cards(host) and (move := _automatic(host)):
        make(host, move)


def undo(host: Host) -> None:
    *past, earlier = host.past
    was = turns.ticket(host), host.state.leader, turns.untold(host)
    drop_asides(host)
    now, then = ({name for each in play.players for name in each.names} for play in (host.play, earlier.play))
    if len(now - then) == len(then - now) == 1:
        renamed(host, *(now - then), *(then - now))
    for pile, place in host.play.thrown[len(earlier.play.thrown) :]:
        host.cue(Flag(host.box.piles[pile][place], False))
    box = host.play.unrefilled(host.box, len(earlier.play.refills))
    host.dealt, host.past = (box, earlier.play), tuple(past)
    if earlier.wished:
        _unwish(host, *earlier.wished)
    manners.start_afresh(host)
    host.say(lines.undone(earlier.reply))
    host.announce("rewind", standing=host.standing)
    if earlier.wished or was != (turns.ticket(host), host.state.leader, ()):
        telling.present(host)


def _unwish(host: Host, wishes: Wishes, family: bool) -> None:
    """Undo may bring family mode back, but never ends it."""
    other_cards = wishes.cards != host.setup.wishes.cards
    host.setup = replace(host.setup, wishes=wishes, family=family or host.setup.family)
    with suppress(BadInput):  # its deck has gone, so the cards in hand must do
        if host.state.phase == "first":
            host.dealt = boxing.fresh(host), host.play
        elif other_cards and not host.state.winners:
            host.dealt = boxing.restocked(host) or host.box, host.play
    boxing.refit(host)


def renamed(host: Host, old: str, new: str) -> None:
    wishes = host.setup.wishes
    guest, *children = (new if name == old else name for name in (wishes.guest, *wishes.children))
    host.setup = replace(host.setup, wishes=replace(wishes, guest=guest, children=tuple(children)))
    host.wins = {new if name == old else name: wins for name, wins in host.wins.items()}
    host.cue(Renamed(old, new))


def drop_asides(host: Host) -> None:
    host.asides = tuple(aside for aside in host.asides if isinstance(aside, Paused))


def closing_move(host: Host) -> Move:
    """In a race the people have had their chance, and a computer that was right may take its own."""
    race = turns.want(host)
    assert isinstance(race, Race)
    computers = (seat for seat in race.trying if host.players[seat].skill)
    moves = (host.game.computer(host.box, host.state, seat, host.players) for seat in computers)
    return next((move for move in moves if move != Award(None)), Award(None))


def _applied(host: Host, move: Move) -> list[Fact]:
    state, facts = host.game.apply(host.box, host.state, move)
    lag.hold(host)
    refused = () if isinstance(move, Reveal) else host.play.refused
    host.play = replace(host.play, state=state, refused=refused)
    if any(isinstance(fact, Drew) for fact in facts):
        host.play = replace(host.play, ready=False, later=(), reasons=(), called=(), raised=False)
        manners.start_afresh(host)
    return length.after_move(host, facts)


def _automatic(host: Host) -> Move | None:
    match wanted := turns.want(host):
        case OneOf() if host.players[host.state.leader].skill:
            return Draw(
                chance.one_of(host.state.stocked(host.box), host.box.seed, host.state.turn, "computer")
            )
        case Answer() | Ranking() if not host.state.pending:
            return Reveal()
        case Answer() | Ranking() if not host.people(host.state.pending):  # last, to keep overruling open
            return host.game.computer(host.box, host.state, host.state.pending[0], host.players)
        case Race():
            return _early_reason(host, wanted) or (None if turns.racers(host) else closing_move(host))
    return None


def _early_reason(host: Host, race: Race) -> Move | None:
    """A reason given along with an answer is that player's try. If it is doubtful, they still have their shout."""
    while host.play.reasons:
        (seat, reason), *rest = host.play.reasons
        host.play = replace(host.play, reasons=tuple(rest))
        verdict = host.kit.judge(race.card, reason) if seat in turns.racers(host) else None
        if verdict in (Verdict.RIGHT, Verdict.WRONG):
            if verdict is Verdict.WRONG:
                host.say(lines.early_wrong(host.name(seat)))
                host.play = replace(host.play, refused=(*host.play.refused, seat))
            return Try(seat, verdict is Verdict.RIGHT)
    return None
