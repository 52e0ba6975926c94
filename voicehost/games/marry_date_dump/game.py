"""Marry, Date, Dump, as the host knows it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voicehost.games.marry_date_dump import rules, tastes
from voicehost.games.marry_date_dump.card import LAYOUT, Trio
from voicehost.games.marry_date_dump.headings import headings_of
from voicehost.games.marry_date_dump.lines import lines
from voicehost.games.marry_date_dump.rules import GENTLE, TURNS, Round, Scored, State
from voicehost.games.marry_date_dump.telling import Telling
from voicehost.table import chance, game
from voicehost.table.game import Ruling
from voicehost.table.lines import Line
from voicehost.table.moves import Choose, Move
from voicehost.table.players import Player
from voicehost.table.state import Box, Entry, Options, Seat, SeatId
from voicehost.table.view import Face, View, known_choices
from voicehost.table.wants import OneOf, Ranking, Want


class Game(game.Game[Trio, State]):
    id, lines, layout = lines.book, lines, LAYOUT
    state_type, options, ranks = State, (TURNS,), True

    def __init__(self, words: Mapping[str, Any]) -> None:
        self.called, self._die = words["called"], words["die"]
        self._pick = OneOf("deck", words["decks"], tuple(map(lines.term, words["decks"])))
        self._kind_of = partial(tastes.kind_of, stems=words["kinds"])
        self._calling_of = partial(tastes.calling_of, callings=words["callings"])
        self.teller = partial(Telling, die=self._die, verbs=words["verbs"])
        self.commands = {"turns": _turns, "only-headings": self._only}

    def start(self, seats: tuple[Seat, ...]) -> State:
        adult = tuple(name for name, face in self._die.items() if face.get("adult"))
        die = tuple(name for name in self._die if name not in GENTLE)
        return State(seats, die=die, adult=adult, turns=(0,) * len(seats))

    def wants(self, box: Box[Trio], state: State) -> Want:
        if state.phase == "category":
            return self._pick
        return Ranking(state.card(box).options, headings_of(state, self._die))

    def apply(self, box: Box[Trio], state: State, move: Move) -> rules.Outcome:
        state, facts = rules.apply(box, state, move)
        for fact in facts:
            if isinstance(fact, Scored):  # kept by turn, so that a corrected card replaces the first
                kinds = tuple(self._kind_of(fact.card.hints[n]) for n in fact.truth.choice)
                callings = tuple(self._calling_of(fact.card.hints[n]) for n in fact.truth.choice)
                placed = zip(fact.own or self._die[fact.group]["headings"], callings, strict=False)
                habits = tuple(pair for pair in placed if pair[1] and len(set(callings)) > 1)
                matches = fact.matches if kinds else {}
                after = replace(state.sealed or state, seats=state.seats).rivals
                shown = Round(fact.roller, kinds, matches, habits, after)
                state = replace(state, rounds=state.rounds | {fact.turn: shown})
        return state, facts

    def face(self, card: Trio) -> Face:
        return Face(card.category, "", card.options, card.hints)

    def view(self, box: Box[Trio], state: State, seat: SeatId | None, told: bool = False) -> View:
        truth = state.entry(state.leader) if told else None
        return View(
            self.face(state.card(box)) if state.category else None,
            known_choices(state, seat),
            headings_of(state, self._die).names if state.group else (),
            truth.choice if truth else (),
        )

    def computer(self, box: Box[Trio], state: State, seat: SeatId, players: Sequence[Player]) -> Move:
        card, key = state.card(box), (box.seed, state.turn, state.drawn[state.category], seat, "computer")
        order = chance.shuffled(range(3), *key)
        if seat == state.leader or players[seat].knows(*key):
            taste = tastes.of_roller(state, state.leader, players)
            liking = [(taste.index(self._kind_of(card.hints[n])), len(card.options[n])) for n in range(3)]
            order = sorted(range(3), key=liking.__getitem__)
        return Choose(Entry(seat, tuple(order), secret=True))

    def rules(self, options: Options) -> Line:
        return lines.rules(TURNS.of(options))

    def _only(self, face: str) -> Ruling:
        headings = tuple(self._die[face]["headings"]) if face else ()
        return Ruling(lines.which_headings(), headings=headings)

    def from_format_1(self, state: Mapping[str, Any], play: Mapping[str, Any]) -> dict[str, Any]:
        rounds = {
            turn: {
                "roller": roller,
                "kinds": ["-".join(kind.split()[1:]) for kind in kinds],  # it kept "a screen star"
                "matches": {str(guess["guesser"]): guess["matches"] for guess in play["guesses"][turn]},
            }
            for turn, (roller, kinds) in play["likings"].items()
        }
        return {name: state[name] for name in ("first", "group", "tied", "to_roll")} | {
            "die": ["green", "red", "blue", "purple"],
            "adult": ["green"],
            "turns": [seat["turns"] for seat in state["seats"]],
            "rounds": rounds,
        }


def _turns(number: str) -> Ruling:
    if len(number) > 2 or not 1 <= int(number) <= TURNS.most:
        return Ruling(lines.turns_limit())
    return Ruling(lines.turns_set(int(number)), {TURNS.name: int(number)})
