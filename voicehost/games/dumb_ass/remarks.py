"""What is worth saying of the cards so far. It reads only the rounds, which hold no card that is still open."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import Any

from voicehost.games.dumb_ass.lines import lines
from voicehost.games.dumb_ass.rules import Round, State
from voicehost.table.lines import Line
from voicehost.table.state import SeatId, best_of
from voicehost.table.teller import Prize, Teller, prize, run_of

_FAR = 5  # spaces behind, from which a lead is a comeback
_Teller = Teller[Any, State]


def memories(teller: _Teller) -> Iterator[Line]:
    """Of the last card beside earlier ones, the best first."""
    past = list(teller.state.rounds.values())
    now, name = past[-1], teller.name
    here = [seat for seat in now.after if seat in teller.state.present]
    leaders = best_of(now.after)
    leader = leaders[0] if len(leaders) == 1 and leaders[0] in here else None
    if leader is not None and best_of(now.before) != leaders and (gap := _deficit(past, leader)) >= _FAR:
        yield lines.comeback(name(leader), gap)
    if (
        0 in teller.state.rounds
    ):  # else it was resumed from a save that kept no rounds, and counts would be short
        yield from _counted(teller, past, here)
    for seat in here:
        rolls = [each.rolls[seat] for each in past if seat in each.rolls] if seat in now.rolls else []
        if rolls[-2:] in ([1, 1], [6, 6]) and rolls[-3:-2] != rolls[-1:]:
            yield (lines.ones if rolls[-1] == 1 else lines.sixes)(name(seat))
        if (
            len(past) > 3
            and _last(now.before) == (seat,)
            and seat not in _last(now.after)
            and seat not in leaders
        ):
            yield lines.off_the_bottom(name(seat))


def quips(teller: _Teller) -> Iterator[Line]:
    """Of the last card alone."""
    *earlier, now = teller.state.rounds.values()
    here, name, leaders = teller.state.present, teller.name, best_of(now.after)
    if now.lone is not None and now.lone in here:
        yield lines.alone(name(now.lone))
    if len(now.picks) > 2:
        if len(now.right) == len(now.picks):
            yield lines.too_easy()
        elif not now.right:
            yield (
                lines.herd()
                if len(set(now.picks.values())) == 1 and all(now.picks.values())
                else lines.too_hard()
            )
    if len(leaders) == 2 and len(earlier) > 1 and best_of(now.before) != leaders:
        yield lines.level(teller.names(leaders))
    yield from (lines.fell(name(seat)) for seat in now.fell if seat in here)


def _counted(teller: _Teller, past: Sequence[Round], here: Sequence[SeatId]) -> Iterator[Line]:
    now, name = past[-1], teller.name
    marks = {seat: _marks(past, seat) for seat in here if seat in now.picks}
    for seat in here:
        if seat in now.fell and (falls := sum(seat in each.fell for each in past)) > 1:
            yield lines.fell_again(name(seat), falls)
        if seat == now.lone and (times := sum(each.lone == seat for each in past)) > 1:
            yield lines.alone_again(name(seat), times)
    for seat, own in marks.items():
        if (run := run_of(own)) > 2 and run % 2:
            yield lines.streak(name(seat), run)
        if not own[-1] and (run := run_of(own[:-1])) > 2:
            yield lines.streak_over(name(seat), run)
        if own[-1] and run_of([not mark for mark in own[:-1]]) > 1:
            yield (lines.back_in_form if any(own[:-1]) else lines.off_the_mark)(name(seat))
    if (
        now.bonus is not None
        and now.bonus in here
        and (bonuses := sum(each.bonus == now.bonus for each in past)) > 1
    ):
        yield lines.reasons(name(now.bonus), bonuses)
    leaders = best_of(now.after)
    held = run_of([best_of(each.after) == leaders for each in past])
    if len(leaders) == 1 and leaders[0] in here and held % 4 == 0:
        yield lines.still_ahead(name(leaders[0]), held)
    for one, other in combinations(marks, 2):
        both = [each.picks for each in past if one in each.picks and other in each.picks]
        if run_of([picks[one] == picks[other] != () for picks in both]) == 3 and not marks[one][-1]:
            yield lines.twins(teller.names((one, other)))
    for seat, own in marks.items():
        if run_of([not mark for mark in own]) == 3:
            yield lines.due(name(seat))


def on_win(teller: _Teller, seat: SeatId) -> Iterator[Line]:
    past, name = list(teller.state.rounds.values()), teller.name(seat)
    if (gap := _deficit(past, seat)) >= _FAR:
        yield lines.won_from_behind(name, gap)
    if 0 in teller.state.rounds and len(past) > 3 and all(seat in best_of(each.after) for each in past):
        yield lines.won_throughout(name)


def prizes(teller: _Teller) -> Iterator[Prize]:
    past, seats = list(teller.state.rounds.values()), teller.state.standing
    if 0 not in teller.state.rounds:
        return
    for title, deed, counts, least in (
        ("lone-wolf", lines.for_alone, Counter(each.lone for each in past), 1),
        ("quick-draw", lines.for_reasons, Counter(each.bonus for each in past), 2),
        ("hot-streak", lines.for_streak, {seat: best_run(past, seat) for seat in seats}, 3),
        ("banana-skin", lines.for_falls, Counter(seat for each in past for seat in each.fell), 1),
        ("big-brain", lines.for_right, Counter(seat for each in past for seat in each.right), 1),
        ("golden-arm", lines.for_sixes, {n: sum(each.rolls.get(n) == 6 for each in past) for n in seats}, 2),
        ("free-spirit", lines.for_wrong, {n: sum(_astray(each, n) for each in past) for n in seats}, 1),
    ):
        yield from prize(lines.term(title), deed, {seat: counts[seat] for seat in seats}, least)


def best_run(past: Sequence[Round], seat: SeatId) -> int:
    return max((len(list(run)) for right, run in groupby(_marks(past, seat)) if right), default=0)


def _marks(past: Sequence[Round], seat: SeatId) -> list[bool]:
    """Whether they were right, on each card that they were asked."""
    return [seat in each.right for each in past if seat in each.picks]


def _astray(card: Round, seat: SeatId) -> bool:
    """Whether theirs was a wrong answer that no one else gave."""
    pick = card.picks.get(seat)
    return bool(pick) and seat not in card.right and sum(each == pick for each in card.picks.values()) == 1


def _deficit(past: Sequence[Round], seat: SeatId) -> int:
    return max(
        (max(each.after.values()) - each.after[seat] for each in past if seat in each.after), default=0
    )


def _last(standing: dict[SeatId, int]) -> tuple[SeatId, ...]:
    return best_of({seat: -space for seat, space in standing.items()})
