"""Taking answers and rankings aloud."""

from voicehost.dialogue import playing, turns, wording
from voicehost.dialogue.state import Host
from voicehost.language.meanings import EVERYONE, Choice, Choices, Later, Pass, Pick, Rank, Same
from voicehost.rules.games import State
from voicehost.table.moves import Choose, Correct
from voicehost.table.state import Entry


def ready(host: Host) -> None:
    waiting = turns.on_pads(host)
    if host.play.ready:  # said twice: those with phones will answer aloud
        host.note(pads_waived=True)
        return
    playing.accept(host, "the call of ready")
    host.update(ready=True)
    if waiting:
        host.ask("still-choosing", names=host.names(waiting))


def take(host: Host, choices: Choices, speaker: int | None) -> None:
    """All the choices in one breath are one reply, to undo."""
    before, asked = host.play, turns.poll_order(host)[0] if turns.polling(host) else None
    if asked is None and speaker is None and not choices.correcting and _put_off(host, choices):
        return
    given = [
        (seat, choice) for name, choice in choices.given for seat in _owners(host, name, speaker, choices)
    ]
    start = len(host.cues)
    taken = [
        seat
        for seat, choice in given
        if _take_one(host, seat, choice, len(given) > 1 or seat != asked or choices.correcting)
    ]
    if len(taken) == len(given) > 1 and len(choices.given) == 1:  # "everyone B" is said back once
        del host.cues[start:]
        host.say_text(f"{describe(host, choices)}.")
    if taken:
        reply = (
            f"{host.name(taken[0])}'s answer" if len(taken) == 1 else f"the answers of {host.names(taken)}"
        )
        playing.accept(host, reply, before)
        host.update(ready=True)


def late_entry(host: Host, revealed: State, choices: Choices, speaker: int | None) -> Entry | None:
    """What "I said C" would make of a card that has been revealed."""
    seat = speaker if speaker is not None else _last_aloud(revealed)
    chosen = _chosen(host, revealed, choices.given[0][1])
    return None if seat is None or seat not in revealed.choosers or chosen is None else Entry(seat, chosen)


def correct(host: Host, revealed: State, entry: Entry) -> None:
    playing.accept(host, f"{host.name(entry.seat)}'s correction")
    host.say("corrected", name=host.name(entry.seat), choice=wording.choice(host, revealed, entry.choice))
    playing.remake(host, Correct(entry))


def describe(host: Host, choices: Choices) -> str:
    """For a question that checks what was heard."""
    state = turns.revealed(host) if choices.late else turns.card_in_mind(host)
    parts = []
    for name, choice in choices.given:
        if isinstance(choice, Later):
            words = "ask you last"
        elif isinstance(choice, Same):
            words = f"the same as {choice.player or 'the last one'}"
        else:
            assert state
            words = wording.choice(host, state, _chosen(host, state, choice) or ())
        parts.append(words if name is None else f"{'Everyone' if name == EVERYONE else name}: {words}")
    return "; ".join(parts)


def _put_off(host: Host, choices: Choices) -> bool:
    """Before the poll, a pass from nobody in particular must not cost the first player their go."""
    match choices.given:
        case ((None, Pass()),):
            host.say("pass-when-asked")
        case ((None, Later()),):
            host.say("say-when-asked")
        case _:
            return False
    return True


def _owners(host: Host, name: str | None, speaker: int | None, choices: Choices) -> list[int]:
    order = turns.poll_order(host)
    if name == EVERYONE:
        named = {host.seat(other) for other, _ in choices.given}
        return [seat for seat in order if seat not in named]
    seat = host.seat(name) if name else speaker
    if seat is None and choices.correcting and not (host.patience.chatter or host.patience.failures):
        seat = _last_aloud(host.state)
    if seat is None and not turns.polling(host):  # those with phones are not the ones talking
        seat = next((each for each in order if each not in turns.on_pads(host)), None)
    return [order[0] if seat is None else seat]


def _last_aloud(state: State) -> int | None:
    return next((entry.seat for entry in reversed(state.entries) if not entry.secret), None)


def _chosen(host: Host, state: State, choice: Choice) -> tuple[int, ...] | None:
    match choice:
        case Pick(option):
            return (option,)
        case Rank(order):
            return order
        case Pass():
            return ()
        case Same(player):
            seat = host.seat(player) if player else _last_aloud(state)
            entry = None if seat is None else state.entry(seat)
            return entry.choice if entry and not entry.secret else None
        case Later():
            return None


def _take_one(host: Host, seat: int, choice: Choice, by_name: bool) -> bool:
    state, name = host.state, host.name(seat)
    entry, chosen = state.entry(seat), _chosen(host, state, choice)
    if host.players[seat].skill:
        host.say("computer-chooses", name=name)
    elif seat not in state.choosers:
        host.say("not-choosing", name=name)
    elif entry and entry.secret:
        host.say("already-locked", name=name)
    elif isinstance(choice, Later):
        host.update(later=(*(other for other in host.play.later if other != seat), seat))
        host.say("later", name=name)
        return True
    elif chosen is None:
        host.say("nothing-to-copy")
    else:
        reason = ((seat, choice.reason),) if isinstance(choice, Pick) and choice.reason else ()
        host.update(reasons=(*(pair for pair in host.play.reasons if pair[0] != seat), *reason))
        key = "passes" if not chosen else "taken-for" if by_name else "taken"
        stated = choice.stated if isinstance(choice, Rank) else ()
        host.say(key, name=name, choice=wording.said_back(host, seat, chosen, stated))
        if chosen:
            host.last_named = state.card(host.box).options[chosen[0]]
        playing.make(host, Choose(Entry(seat, chosen)))
        return True
    return False
