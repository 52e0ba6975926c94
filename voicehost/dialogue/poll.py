"""Taking answers and rankings aloud."""

from dataclasses import replace

from voicehost.dialogue import choices, playing, turns
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.language.meanings import EVERYONE, Choice, Choices, Later, Pass, Pick, Rank, Same, Swap
from voicehost.table.lines import Line, Text, letter, literal
from voicehost.table.moves import Choose, Correct
from voicehost.table.state import Entry, SeatId, Table


def take(host: Host, meant: Choices, speaker: SeatId | None) -> None:
    """All the choices in one breath are one reply, to undo."""
    before, asked = host.play, turns.poll_order(host)[0] if turns.polling(host) else None
    if asked is None and speaker is None and not meant.correcting and (wait := _put_off(meant)):
        host.say(wait)
        return
    if speaker is None and turns.called(host) and any(name is None for name, _ in meant.given):
        host.say(lines.whose_choice())
        return
    aloud = [entry.choice for entry in host.state.entries if not entry.secret]
    if aloud[-1:] == [(meant.instead_of,)] and len(meant.given) == 1:
        meant = replace(meant, correcting=True)
    given = [(seat, choice) for name, choice in meant.given for seat in _owners(host, name, speaker, meant)]
    said, taken = [], []
    for seat, choice in given:
        if not (line := refusal(host, seat, choice)):
            line = _take_one(host, seat, choice, len(given) > 1 or seat != asked or meant.correcting)
            taken.append(seat)
        said.append(line)
    for_all = len(taken) == len(given) > 1 and len(meant.given) == 1  # "everyone B" is said back once
    host.say(*[lines.taken(describe(host, meant))] if for_all else said)
    if taken:
        reply = lines.of_answers(host.names(taken)) if taken[1:] else lines.of_answer(host.name(taken[0]))
        playing.accept(host, reply, before)
        host.play = replace(host.play, ready=True)


def passing(name: str) -> Choices:
    return Choices(((name, Pass()),))


def late_entry(host: Host, revealed: Table, meant: Choices, speaker: SeatId | None) -> Entry | None:
    """What "I said C" would make of a card that has been revealed."""
    name = meant.given[0][0]
    seat = host.seat(name) if name else speaker if speaker is not None else _last_aloud(revealed)
    chosen = _chosen(host, revealed, meant.given[0][1], seat)
    return None if seat is None or seat not in revealed.choosers or chosen is None else Entry(seat, chosen)


def correct(host: Host, revealed: Table, entry: Entry) -> None:
    playing.accept(host, lines.of_correction(host.name(entry.seat)))
    host.say(lines.corrected(host.name(entry.seat), choices.in_full(host, revealed, entry.choice)))
    playing.remake(host, Correct(entry))


def describe(host: Host, meant: Choices) -> Line:
    """For a question that checks what was heard."""
    state = turns.revealed(host) if meant.late else turns.card_in_mind(host)
    parts: list[Text] = []
    for name, choice in meant.given:
        if isinstance(choice, Later):
            line = lines.ask_last()
        elif isinstance(choice, Same):
            line = lines.same_as(choice.player) if choice.player else lines.same_as_last()
        else:
            assert state
            chosen = _chosen(host, state, choice)
            if chosen is None and isinstance(choice, Pick):  # C, on a card with two options
                line = letter(choice.option)
            else:
                line = choices.in_full(host, state, chosen or ())
        whose = lines.word_everyone() if name == EVERYONE else name
        parts.append(line if whose is None else lines.someones(whose, line))
    return lines.several(tuple(parts))


def _put_off(meant: Choices) -> Line | None:
    """Before the poll, a pass from nobody in particular must not cost the first player their go."""
    match meant.given:
        case ((None, Pass()),):
            return lines.pass_when_asked()
        case ((None, Later()),):
            return lines.say_when_asked()
    return None


def _owners(host: Host, name: str | None, speaker: SeatId | None, meant: Choices) -> list[SeatId]:
    order = turns.poll_order(host)
    if name == EVERYONE:
        named = {host.seat(other) for other, _ in meant.given}
        return [seat for seat in (turns.hands(host) if turns.called(host) else order) if seat not in named]
    seat = host.seat(name) if name else speaker
    if seat is None and meant.correcting and not (host.patience.chatter or host.patience.failures):
        seat = _last_aloud(host.state)
    if seat is None and not turns.polling(host):  # those with phones are not the ones talking
        seat = next((each for each in order if each not in turns.on_pads(host)), None)
    return [order[0] if seat is None else seat]


def _last_aloud(state: Table) -> SeatId | None:
    return next((entry.seat for entry in reversed(state.entries) if not entry.secret), None)


def _chosen(host: Host, state: Table, choice: Choice, seat: SeatId | None = None) -> tuple[int, ...] | None:
    match choice:
        case Pick(option):
            return (option,) if option < len(state.card(host.box).options) else None
        case Rank(order):
            return order
        case Pass():
            return ()
        case Swap(options):  # their own, or else the last one given
            whose = host.name(seat) if seat is not None and state.entry(seat) else None
            given = _chosen(host, state, Same(whose))
            return tuple(sum(options) - n if n in options else n for n in given) if given else None
        case Same(player):
            seat = host.seat(player) if player else _last_aloud(state)
            entry = None if seat is None else state.entry(seat)
            return entry.choice if entry and not entry.secret else None
        case Later():
            return None


def refusal(host: Host, seat: SeatId, choice: Choice) -> Line | None:
    name, entry = host.name(seat), host.state.entry(seat)
    if host.players[seat].skill:
        return lines.computer_chooses(name)
    if seat not in host.state.choosers:
        return lines.not_choosing(name)
    if entry and entry.secret:
        return lines.already_locked(name)
    if not isinstance(choice, Later) and _chosen(host, host.state, choice, seat) is None:
        return (
            lines.nothing_to_copy() if isinstance(choice, Same | Swap) else host.game.lines.no_such_option()
        )
    return None


def _take_one(host: Host, seat: SeatId, choice: Choice, by_name: bool) -> Line:
    """Gives what to say back."""
    play, name, chosen = host.play, host.name(seat), _chosen(host, host.state, choice, seat)
    if chosen is None:
        host.play = replace(play, later=(*(other for other in play.later if other != seat), seat))
        return lines.later(name)
    reason = ((seat, choice.reason),) if isinstance(choice, Pick) and choice.reason else ()
    host.play = replace(play, reasons=(*(pair for pair in play.reasons if pair[0] != seat), *reason))
    playing.make(host, Choose(Entry(seat, chosen)))
    if not chosen:
        return lines.passes(name)
    host.last_named = play.state.card(host.box).options[chosen[0]]
    if seat == turns.truth_teller(host) and not (by_name or host.settings.brief or turns.poll_order(host)):
        return literal("")  # the reveal follows at once, and says it back in full
    heard = choices.said_back(host, seat, chosen, choice.stated if isinstance(choice, Rank) else ())
    return lines.taken_for(name, heard) if by_name else lines.taken(heard)
