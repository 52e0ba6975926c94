"""What is worth saying of the cards so far. It reads only the rounds, which hold no card that is still open."""

from collections.abc import Iterator, Sequence
from typing import Any

from voicehost.games.marry_date_dump.lines import lines
from voicehost.games.marry_date_dump.rules import Round, State
from voicehost.table.lines import Line
from voicehost.table.state import best_of
from voicehost.table.teller import Prize, Teller, prize, run_of

_FAR = 3  # points behind, from which a lead is a comeback
_Teller = Teller[Any, State]


def memories(teller: _Teller) -> Iterator[Line]:
    """Of the last card beside earlier ones, the best first."""
    *earlier, now = past = _played(teller.state)
    name, roller = teller.name, teller.name(now.roller)
    own = [each for each in earlier if each.roller == now.roller]
    for heading, calling in now.habits:
        alike = [each.roller for each in earlier if (heading, calling) in each.habits]
        if alike := [seat for seat in alike if seat in teller.state.present]:
            if now.roller in alike:
                yield lines.habit(roller, lines.term(calling), heading)
            else:
                yield lines.fashion(roller, name(alike[-1]), lines.term(calling), heading)
    if len(leaders := best_of(now.after)) == 1 and earlier and best_of(earlier[-1].after) != leaders:
        seat = leaders[0]
        gaps = (max(each.after.values()) - each.after[seat] for each in earlier if seat in each.after)
        if (gap := max(gaps, default=0)) >= _FAR:
            yield lines.comeback(name(seat), gap)
    for seat, got in now.matches.items():
        before = own[-1].matches.get(seat) if own else None
        back = [each.matches.get(now.roller) for each in earlier if each.roller == seat][-1:]
        if line := {
            (3, 3): lines.knows,
            (0, 0): lines.strangers,
            (0, 3): lines.learnt,
            (3, 0): lines.lost,
        }.get(
            (before, got)  # type: ignore[arg-type]
        ):
            yield line(name(seat), roller)
        if back == [3] and got in (0, 3):
            yield (lines.mutual if got else lines.one_way)(name(seat), roller)
        elif back == [0] and not got:
            yield lines.mutual_mystery(name(seat), roller)
    for seat in now.matches:
        guesses = [each.matches[seat] for each in past if seat in each.matches]
        if (run := run_of([n == 3 for n in guesses])) > 1:
            yield lines.streak(name(seat), run)
        if guesses[-1] and run_of([not n for n in guesses[:-1]]) > 1:
            yield lines.back_in_form(name(seat))
        if guesses[-1] == 3 and len(guesses) > 2 and 3 not in guesses[:-1]:
            yield lines.first_perfect(name(seat))
        if run_of([n == 1 for n in guesses]) == 3:
            yield lines.steady(name(seat))
        if guesses[-2:] in ([3, 0], [0, 3]):
            yield (lines.soars if guesses[-1] else lines.slumps)(name(seat))
    if len(earlier) > max(1, len(own)) and len(now.matches) > 1:  # these compare rollers
        if _read(now) < min(map(_read, earlier)):
            yield lines.hardest_yet(roller)
        elif _read(now) > max(map(_read, earlier)):
            yield lines.easiest_yet(roller)
    if len(leaders) == 1 and (held := run_of([best_of(each.after) == leaders for each in past])) % 3 == 0:
        yield lines.still_ahead(name(leaders[0]), held)


def quips(teller: _Teller) -> Iterator[Line]:
    """Of the last card alone."""
    now = _played(teller.state)[-1]
    name, roller = teller.name, teller.name(now.roller)
    if len(now.matches) > 1 and _read(now) in (0, 1):
        yield (lines.open_book if _read(now) else lines.mystery)(roller)
    elif len(now.matches) > 2 and len(perfect := [n for n in now.matches if now.matches[n] == 3]) == 1:
        yield lines.only_one(name(perfect[0]), roller)


def prizes(teller: _Teller) -> Iterator[Prize]:
    past, seats = _played(teller.state), list(teller.state.standing)
    pairs = {
        (guesser, roller): got
        for guesser in seats
        for roller in seats
        if (
            got := [
                each.matches[guesser] for each in past if each.roller == roller and guesser in each.matches
            ]
        )
    }
    if any(map(any, pairs.values())):
        guesser, roller = best = max(pairs, key=lambda pair: sum(pairs[pair]) / (len(pairs[pair]) + 1))
        deed = lines.for_knowing(sum(pairs[best]), teller.name(roller), 3 * len(pairs[best]))
        yield Prize(lines.term("mind-reader"), (guesser,), deed)
    got_of = {n: [got for each in past if each.roller == n for got in each.matches.values()] for n in seats}
    perfect = {n: sum(each.matches.get(n) == 3 for each in past) for n in seats}
    blank = {n: sum(each.matches.get(n) == 0 for each in past) for n in seats}
    yield from prize(lines.term("enigma"), lines.for_baffling, {n: got_of[n].count(0) for n in seats})
    yield from prize(lines.term("open-book"), lines.for_being_read, {n: got_of[n].count(3) for n in seats})
    yield from prize(lines.term("crystal-ball"), lines.for_perfect, perfect, 2)
    yield from prize(lines.term("free-spirit"), lines.for_blanks, blank)


def _played(state: State) -> Sequence[Round]:
    return [each for each in state.rounds.values() if each.matches]


def _read(card: Round) -> float:
    """The share of the roller's names that the table got."""
    return sum(card.matches.values()) / (3 * len(card.matches))
