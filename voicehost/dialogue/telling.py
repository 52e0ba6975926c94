"""Telling the facts of any game, and the table where it stands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import lag, length, regulars, remarks, results, turns
from voicehost.dialogue.asides import Untold
from voicehost.dialogue.cues import Chore, Used
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.table.facts import Drew, Explained, Fact, TurnBegan, TurnOver, Won
from voicehost.table.lines import Line
from voicehost.table.teller import Announce, Earcon, Remark, Sight, Spellable, Told


def relay(host: Host, told: Told, announcing: bool = True) -> tuple[Line, ...]:
    """Carry out what a teller tells, and give the lines as they were said."""
    said = []
    for each in told:
        match each:
            case Line():
                said.append(host.fixed(each))
                host.say(said[-1])
            case Earcon(name):
                host.chime(name, each.once)
            case Spellable(word):
                host.last_named = word
            case Sight():
                lag.see(host, each)
            case Announce() if announcing:
                host.cue(each)
            case Remark() if announcing:
                remarks.offer(host, each)
    return tuple(said)


def tell(host: Host, facts: Sequence[Fact], pausing: bool = True) -> None:
    """In a spoken game it stops after a turn, and leaves the rest until the laughter is over."""
    for n, fact in enumerate(facts):
        _tell(host, fact)
        rest = tuple(facts[n + 1 :])
        if (
            pausing
            and isinstance(fact, TurnOver)
            and host.kit.spoken
            and rest
            and not isinstance(rest[0], Won)
        ):
            host.asides = (*host.asides, Untold(rest, host.step.floor))
            break
    lag.release(host)


def retell(host: Host, facts: Sequence[Fact]) -> None:
    """A turn that was worked out again. Programs get one `rewind` in place of its events."""
    over = max(n for n, fact in enumerate(facts) if isinstance(fact, TurnOver)) + 1
    for fact in facts[:over]:
        if isinstance(fact, Explained):  # the reason has been read once already
            lag.reach(host, fact)
            lag.see(host, Sight(reason=True))
            host.say(lines.no_bonus() if fact.bonus is None else lines.bonus(host.name(fact.bonus)))
        else:
            _tell(host, fact, announcing=False)
    host.announce("rewind", standing=host.standing)
    tell(host, facts[over:])


def present(host: Host) -> None:
    """Say whose turn it is and read the card, for a table that has lost its place."""
    if host.state.phase not in ("first", "over"):
        host.say(*[host.game.lines.turn_of(host.name(host.state.leader))] * (not host.is_quiz))
        read_card(host)
    if host.state.phase == "race":
        recap(host)


def read_card(host: Host) -> None:
    if turns.out_of_cards(host):
        return
    relay(host, host.teller().turn())
    if face := host.game.view(host.box, host.state, None).face:
        relay(host, host.teller().card(face))


def recap(host: Host) -> None:
    host.say(*host.play.recap)
    host.step.recapped = True


def tally(host: Host) -> dict[str, int]:
    """The evening's wins, this game's included."""
    return dict(Counter(host.wins) + Counter(host.names(host.state.winners if host.dealt else ())))


def read_tally(host: Host) -> None:
    wins = sorted(tally(host).items(), key=lambda pair: -pair[1])
    host.say(lines.tally(tuple(lines.name_and_wins(*pair) for pair in wins)) if wins else lines.no_tally())


def _tell(host: Host, fact: Fact, announcing: bool = True) -> None:
    if isinstance(fact, Drew) and turns.out_of_cards(host):
        return
    lag.reach(host, fact)
    said = relay(host, _in_any_game(host, fact), announcing) + relay(
        host, host.teller().fact(fact), announcing
    )
    if fact.recap != "none":
        host.play = replace(host.play, recap=said if fact.recap == "starts" else host.play.recap + said)
        host.step.recapped = True
    if isinstance(fact, TurnOver):
        host.glimpse()  # a score may have changed without a word
    if isinstance(fact, Won):
        remarks.close(host)
        regulars.cheer(host)
        if host.wins:
            read_tally(host)
        lag.release(host)
        host.glimpse()
        if host.is_quiz:
            host.cue(results.sheet(host))
        host.cue(Chore("drop-save"))
        host.announce("end", winners=list(host.names(fact.seats)))
        host.step.finished, host.done = True, host.kit.one_game


def _in_any_game(host: Host, fact: Fact) -> Told:
    match fact:
        case TurnBegan(seat, _, joined):
            host.talked, host.lull = 0, host.lull + 1
            yield Announce("turn", {"player": host.name(seat)})
            if joined:
                yield lines.joined(host.names(joined))
        case Drew(card):
            yield Announce("card", {"id": card.id, "category": card.category, "options": list(card.options)})
            host.cue(Used(card))
            if host.state.phase == "choose" and host.state.card(host.box) == card:
                yield from length.warning(host) or _of_the_pile(host)
            yield from host.teller().card(host.game.face(card))
            yield Spellable(card.options[-1])
        case Explained(reason, bonus):
            if bonus is not None:
                yield Announce("bonus", {"player": host.name(bonus)})
                yield Earcon("right")
                yield (lines.computer_bonus if host.players[bonus].skill else lines.bonus)(host.name(bonus))
            yield Sight(reason=True)
            yield host.game.lines.as_written(reason)
        case TurnOver(standing):
            yield Announce("standing", {"standing": {host.name(seat): n for seat, n in standing.items()}})
        case Won(seats):
            yield from length.ending(host) if fact.early else ()
            lag.crown(host)
            yield Earcon("win")
            yield (lines.won if len(seats) == 1 else lines.shared_win)(host.names(seats))
            if len(seats) == 1 and host.talked < remarks.LONG_TURN[0]:
                remarks.make(host, tuple(host.teller().victory(seats[0])))


def _of_the_pile(host: Host) -> Told:
    """That the card just drawn is the first from an earlier game, or ends its pile, or begins it again."""
    if [card for card in host.state.cards_drawn(host.box) if card in host.cards_had] == [
        host.state.card(host.box)
    ]:
        yield lines.had_tonight()
    piles, kind = host.box.piles, host.state.category
    drawn, size, called = host.state.drawn[kind], len(piles[kind]), host.game.lines.term(kind)
    if drawn > size and (drawn - 1) % size == 0:
        yield lines.pile_again(called) if len(piles) > 1 else lines.deck_again()
    elif drawn == size and not host.box.endless:
        yield lines.last_of_pile(called) if host.state.unspent(host.box) else lines.last_card()
