"""Random legal and illegal moves, and what must hold whatever they are."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cli import wiring
from voicehost.games.dumb_ass import board
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.games.dumb_ass.rules import Moved
from voicehost.games.marry_date_dump.card import NAME_DECKS, Trio
from voicehost.games.marry_date_dump.rules import Rolled, Scored
from voicehost.table import chance
from voicehost.table.cards import Question
from voicehost.table.facts import Drew, TurnBegan, Won
from voicehost.table.moves import Award, Choose, Correct, Draw, First, Illegal, Reseat, Reveal, SkipCard, Try
from voicehost.table.state import Box, Entry, Seat

DUMB_ASS, MARRY_DATE_DUMP = "dumb-ass", "marry-date-dump"
GAMES = wiring.games()


def random_box(game, rng):
    if game == MARRY_DATE_DUMP:
        decks = rng.sample(NAME_DECKS, rng.randint(1, 2))
        piles = {deck: tuple(Trio(f"{deck}{n}", deck, ("x", "y", "z")) for n in range(3)) for deck in decks}
        return Box(
            rng.getrandbits(30), piles, options={"turns": rng.randint(1, 3)}, family=rng.random() < 0.3
        )
    piles = {
        kind: tuple(
            Question(f"{kind}{n}", kind, "?", tuple("wxyz"), 1, rng.choice(["", "Why."])) for n in range(3)
        )
        for kind in rng.sample(CATEGORIES, rng.randint(1, 4))
    }
    spaces = ()
    while board.faults(spaces):
        spaces = ("who", *rng.choices(board.SPACES[:-1], k=rng.randint(2, 18)), "end")
    return Box(rng.getrandbits(30), piles, spaces, {"everyone_answers": rng.random() < 0.3})


def random_move(game, state, rng, churn):
    seat = rng.choice(state.pending or list(state.standing))
    choice = (rng.randrange(3),) if game == DUMB_ASS else tuple(rng.sample(range(3), 3))
    entry = Entry(seat, choice if rng.random() < 0.9 else (), secret=rng.random() < 0.3)
    if churn and rng.random() < 0.08:
        if len(state.present) > 2 and rng.random() < 0.6:
            return Reseat(rng.choice(state.present), rng.choice(["out", "gone"]))
        away = [n for n, each in enumerate(state.seats) if each.presence in ("out", "gone")]
        return Reseat(rng.choice([*away, len(state.seats)]), "in")
    usual = [
        First(seat),
        Draw(rng.choice(CATEGORIES + NAME_DECKS)),
        Choose(entry),
        Reveal(),
        Try(seat, seat % 2),
    ]
    return rng.choice([SkipCard(), Award(seat), Award(None), Correct(entry)] if rng.random() < 0.1 else usual)


def steps(game, seed, churn):
    rng = random.Random(seed)
    box, state = random_box(game, rng), GAMES[game].start((Seat(),) * rng.randint(2, 10))
    for _ in range(30_000):
        move = random_move(game, state, rng, churn)
        try:
            after, facts = GAMES[game].apply(box, state, move)
        except Illegal:
            continue
        assert GAMES[game].apply(box, state, move) == (after, facts)
        yield box, state, move, after, facts
        state = after
        if state.phase == "over":
            return
    raise AssertionError("the game never ended")


@pytest.mark.parametrize("game", (DUMB_ASS, MARRY_DATE_DUMP))
@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), churn=st.booleans())
def test_a_game_always_ends_and_keeps_its_shape(game, seed, churn):
    for box, before, _, state, facts in steps(game, seed, churn):
        assert len(state.seats) >= len(before.seats)
        assert bool(state.winners) == (state.phase == "over") == any(isinstance(fact, Won) for fact in facts)
        if state.phase in ("category", "choose"):
            assert state.leader in state.present
            assert state.choosers
            assert state.leader not in GAMES[game].view(box, state, None).resting
            assert {entry.seat for entry in state.entries} <= set(state.choosers)
        if game == DUMB_ASS:
            spaces = [box.board[seat.points] for seat in state.seats]
            assert "dumb" not in spaces
            assert spaces.count("end") == len(state.winners)
            assert all(spaces[seat] == "rest" for seat in state.resting)
        elif state.winners:
            assert {state.seats[n].points for n in state.winners} == {max(state.standing.values())} or churn
        assert not (box.family and any(isinstance(fact, Rolled) and fact.group == "green" for fact in facts))


@pytest.mark.parametrize("game", (DUMB_ASS, MARRY_DATE_DUMP))
@settings(max_examples=30)
@given(seed=st.integers(0, 10**6))
def test_no_view_depends_on_a_secret_or_on_an_unrevealed_answer(game, seed):
    for box, _, _, state, _ in steps(game, seed, churn=False):
        if state.phase == "choose":
            viewer = state.choosers[0]
            entries = tuple(
                replace(e, choice=(9,)) if e.secret and e.seat != viewer else e for e in state.entries
            )
            piles = {
                kind: tuple(replace(c, answer=3, reason="Other.") if game == DUMB_ASS else c for c in pile)
                for kind, pile in box.piles.items()
            }
            altered = GAMES[game].view(replace(box, piles=piles), replace(state, entries=entries), viewer)
            assert altered == GAMES[game].view(box, state, viewer)


@settings(max_examples=40)
@given(seed=st.integers(0, 10**6))
def test_overruling_or_correcting_never_changes_a_die(seed):
    rolls = {}
    for _, before, move, _, facts in steps(DUMB_ASS, seed, churn=False):
        turn = (
            before.sealed.turn
            if isinstance(move, Award | Correct) and before.phase != "race"
            else before.turn
        )
        for fact in facts:
            if isinstance(fact, TurnBegan):
                break
            if isinstance(fact, Moved):
                assert rolls.setdefault((turn, fact.seat), fact.roll) == fact.roll
    assert rolls


@settings(max_examples=40)
@given(seed=st.integers(0, 10**6))
def test_scores_and_turns_in_marry_date_dump(seed):
    last_drawn = {}
    for box, before, move, state, facts in steps(MARRY_DATE_DUMP, seed, churn=False):
        for fact in facts if not isinstance(move, Correct) else ():
            if isinstance(fact, Scored):
                assert set(fact.matches.values()) <= {0, 1, 3}
                for seat, points in before.standing.items():
                    due = fact.matches.get(seat, 2 * list(fact.matches.values()).count(3))
                    assert state.standing[seat] - points == (due if seat in (before.tied or [seat]) else 0)
            if isinstance(fact, Drew):
                assert last_drawn.get(fact.card.category) != fact.card
                last_drawn[fact.card.category] = fact.card
        if isinstance(move, Correct):
            last_drawn = {}
        if state.winners:
            assert list(state.turns) == [box.options["turns"] + (n in state.tied) for n in state.standing]


def test_the_dice_are_fair():
    rolls = Counter(
        chance.one_of(range(1, 7), 5, turn, seat, "die") for turn in range(2000) for seat in range(3)
    )
    faces = Counter(chance.shuffled("grbp", 5, turn, 0, "die")[0] for turn in range(4000))
    assert (len(rolls), len(faces)) == (6, 4)
    assert all(900 < count < 1100 for count in (*rolls.values(), *faces.values()))
