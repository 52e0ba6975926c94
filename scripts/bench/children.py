"""How often a child beats three adults at Dumb Ass, with and without help: the rules, and simulated players."""

import random
from dataclasses import replace

from voicehost.cli import wiring
from voicehost.games.dumb_ass import rules
from voicehost.table.cards import Question
from voicehost.table.moves import Award, Choose, Draw, First, Move, Reveal
from voicehost.table.state import Box, Entry, Seat, SeatId

GAMES = 400
CHILD = SeatId(0)
RIGHT = (
    (0.35, 0.6),
    (0.5, 0.8),
    (0.6, 0.85),
    (0.75, 0.9),
)  # the share of answers: the child's, and an adult's


def child_wins(box: Box[Question], child: float, adult: float) -> bool:
    """The oldest reads first, and an adult who is right always beats the child to the reason."""
    rng, state = random.Random(box.seed), rules.State((Seat(),) * 4)
    move: Move = First(SeatId(1))
    while not (state := rules.apply(box, state, move)[0]).winners:
        if state.phase == "category":
            move = Draw("what")
        elif state.phase == "race":
            move = Award(rng.choice([seat for seat in state.trying if seat != CHILD] or [CHILD]))
        elif state.pending:
            seat = state.pending[0]
            wrong = rng.random() >= (child if seat == CHILD else adult)
            move = Choose(Entry(seat, ((state.card(box).answer + wrong) % 4,)))
        else:
            move = Reveal()
    return CHILD in state.winners


def main() -> None:
    stock = wiring.stock()
    piles = {
        kind: tuple(c for c in stock.cards("dumb-ass") if c.category == kind)
        for kind in stock.layouts["dumb-ass"].categories
    }
    box = Box(0, piles, stock.board("", "dumb-ass"))
    print("| right: child, adults | wins unmarked | wins as a child |\n|---|---|---|")
    for child, adult in RIGHT:
        wins = (
            sum(child_wins(replace(box, seed=seed, children=marked), child, adult) for seed in range(GAMES))
            for marked in ((), (CHILD,))
        )
        print(f"| {child:.0%}, {adult:.0%} | {' | '.join(f'{n / GAMES:.0%}' for n in wins)} |")


if __name__ == "__main__":
    main()
