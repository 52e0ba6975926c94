"""Telling a game of Marry, Date, Dump."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voicehost.games.marry_date_dump import remarks, tastes
from voicehost.games.marry_date_dump.card import CHARACTERS, Trio
from voicehost.games.marry_date_dump.lines import lines
from voicehost.games.marry_date_dump.rules import GENTLE, OWN, TURNS, Rolled, Round, Scored, State, TieBreak
from voicehost.table.facts import Fact, TurnBegan, TurnOver, Won
from voicehost.table.lines import Line, Text
from voicehost.table.state import BIG_TABLE, Entry, SeatId, best_of
from voicehost.table.teller import Announce, Earcon, Prize, Remark, Roll, Sight, Teller, Told
from voicehost.table.view import Face

_MOST_NAMED = 3  # any more are counted
_DEFEND_EVERY = 3  # turns


@dataclass(frozen=True)
class Telling(Teller[Trio, State]):
    die: Mapping[str, Any]  # each face's words
    verbs: Sequence[str]  # that a table may choose for headings

    def fact(self, fact: Fact) -> Told:
        match fact:
            case TurnBegan(seat) if (
                self.state.in_turn is None or not self.state.turn
            ):  # a guest is named once
                yield lines.roller(self.name(seat))
            case Rolled(seat, group):
                value = OWN if group in GENTLE else group  # programs know only the printed die
                yield Announce("roll", {"player": self.name(seat), "value": value})
                if not self.brief and group != OWN:
                    yield Earcon("dice")
                if group != OWN:
                    yield Sight(roll=Roll(seat, colour=group, label=self.die[group]["colour"]))
                yield self._headings(group)
            case Scored():
                yield from self._scored(fact) if fact.truth.choice else [lines.roller_passed()]
            case TurnOver(standing):
                yield from self._turn_over(standing)
            case TieBreak(seats):
                yield Sight(progress=self.progress())
                line = lines.tie_break if self.state.in_turn is None else lines.guest_tie_break
                yield line(self.names(seats))
                if len(seats) < len(self.state.present):
                    yield lines.tie_break_others()
            case Won():
                yield lines.final(self.ranked(self.state.rivals))

    def turn(self) -> Told:
        yield self._headings(self.state.group)

    def card(self, face: Face) -> Told:
        yield lines.three_names(face.options)

    def options(self, face: Face) -> Told:
        return map(lines.as_written, face.options)

    def caption(self, face: Face, revealed: bool) -> Line:
        return (lines.chose_caption if revealed else lines.choosing_caption)(self.name(self.state.leader))

    def progress(self) -> Line:
        if self.state.tied:
            return lines.show_tie_break(self.names(self.state.tied))
        return lines.show_turns_left(len(self._turns_to_come()))

    def standing(self) -> Line:
        return lines.scores(self.ranked(self.state.rivals))

    def ahead(self, seat: SeatId) -> Line:
        if self.state.in_turn is None:
            return lines.turns_left(self.name(seat), self._turns_to_come().count(seat))
        return lines.turns_left(self.name(self.state.leader), len(self._turns_to_come()))

    def _turns_to_come(self) -> list[SeatId]:
        """Whose they are, from the one in hand."""
        state = self.state.with_newcomers_seated()
        if state.tied:
            return [state.whose_turn, *state.to_roll][: self.most_turns]
        seats, rounds = state.from_left(state.whose_turn - 1), range(TURNS.of(self.box.options))
        return [seat for n in rounds for seat in seats if state.turns[seat] <= n][: self.most_turns]

    def offers(self, board_chosen: bool) -> Told:
        if len(self.players) >= BIG_TABLE and self.most_turns is None and TURNS.name not in self.box.options:
            yield lines.offer_fewer(len(self._turns_to_come()))
        if self.box.family and CHARACTERS in self.box.piles and not self.box.for_children:
            yield lines.offer_characters()

    def turned_family(self) -> Told:
        if self.state.group in self.state.adult:
            yield lines.family_next(self.die[self.state.group]["colour"])

    def prizes(self) -> Iterable[Prize]:
        return remarks.prizes(self)

    def _headings(self, group: str) -> Line:
        if group == OWN:
            return lines.own_headings(self.state.own)
        face = self.die[group]
        rolled = "" if self.brief else lines.die(face["colour"])
        return lines.headings(tuple(face["headings"]), rolled, face["question"]).of_variety(group)

    def _scored(self, fact: Scored) -> Told:
        roller, truth = self.players[fact.roller], fact.truth
        yield Sight(places=(0, 1, 2) * self.brief, choosers=tuple(fact.matches))
        if not self.brief:
            yield from self._staged(fact)
        elif truth.secret or truth != [entry for entry in fact.entries if not entry.secret][-1]:
            names = (fact.card.options[n] for n in truth.choice)
            headings = fact.own or self.die[fact.group]["headings"]
            yield lines.truth(roller.name, tuple(map(lines.placed, headings, names)))
        if roller.skill:  # what a player could learn of its taste from this card
            kinds, favourite = set(self.state.rounds[fact.turn].kinds), tastes.of_computer(roller.name)[0]
            if len(kinds) == 1:
                yield lines.taste_short(roller.name)
            elif favourite in kinds:
                yield lines.taste(roller.name, lines.term(favourite))
        best = max(fact.matches.values(), default=0)
        yield Earcon({3: "right", 0: "wrong"}.get(best, "understood"))
        if not best:
            yield lines.all_missed()
        for line, matches in ((lines.exact, 3), (lines.partly, 1)):
            if seats := [seat for seat, n in fact.matches.items() if n == matches]:
                yield self._scoring(seats)
                yield line(self.names(seats))
        if fact.points[fact.roller]:
            yield self._scoring([fact.roller])
            yield lines.roller_scores(roller.name, fact.points[fact.roller])

    def _scoring(self, seats: Iterable[SeatId]) -> Sight:
        return Sight(points={seat: self.state.seats[seat].points for seat in seats})

    def _sentences(self, headings: Sequence[str]) -> tuple[Callable[[Text, Text, Text], Line], ...]:
        """For the reveal's three steps, and for asking the roller why."""
        said = {heading.casefold() for heading in headings}
        if said <= self._known("verbs").union(self.verbs):
            return lines.verb_opens, lines.verb_goes_on, lines.verb_ends, lines.verb_defend
        if said <= self._known("nouns"):
            return lines.noun_opens, lines.noun_goes_on, lines.noun_ends, lines.noun_defend
        return lines.any_opens, lines.any_goes_on, lines.any_ends, lines.any_defend

    def _known(self, kind: str) -> set[str]:
        return {each.casefold() for face in self.die.values() if face.get(kind) for each in face["headings"]}

    def _staged(self, fact: Scored) -> Told:
        """One name at a time, up to the first heading."""
        headings, seen = fact.own or self.die[fact.group]["headings"], list[SeatId]()
        for place, sentence in zip((2, 1, 0), self._sentences(headings), strict=False):
            yield Sight(places=(place,))
            yield sentence(
                self.name(fact.roller), headings[place], fact.card.options[fact.truth.choice[place]]
            )
            before, seen = seen, _seen(fact.entries, fact.truth, place)
            if not place and 3 in fact.matches.values():  # those are about to be named for all three
                seen = [seat for seat in seen if fact.matches[seat] < 3]
            if len(seen) == len(fact.matches) > 1:
                yield from [lines.seen_by_all()] * (seen != before)
            elif len(seen) > _MOST_NAMED:
                yield lines.seen_by_many(len(seen))
            elif seen:
                yield (lines.seen_again if seen == before else lines.seen_by)(self.names(seen))
            elif not place and max(fact.matches.values(), default=0) == 1:
                yield lines.seen_by_none()

    def _turn_over(self, standing: dict[SeatId, int]) -> Told:
        """All the scores once a round, and otherwise only a change at the top."""
        state, seats = self.state, len(standing)
        if state.winners:
            return
        card, before = state.rounds[state.turn - 1], state.rounds.get(state.turn - 2)
        standing = {seat: points for seat, points in standing.items() if seat in card.after}
        leaders = best_of(standing)
        best = standing[leaders[0]]
        if state.tied or state.turn % seats == 0:
            yield lines.turn_scores(self.ranked(standing))
        elif (
            best
            and before
            and len(leaders) <= min(_MOST_NAMED, len(standing) - 1)
            and best_of(before.after) != leaders
        ):
            yield (
                lines.share_lead(self.names(leaders), best)
                if leaders[1:]
                else lines.leads(self.name(leaders[0]), best)
            )
        if card.matches:
            if state.sealed and state.turn % _DEFEND_EVERY == 2 and not self.players[card.roller].skill:
                yield from self._challenge(state.sealed, card)
            yield Remark(tuple(remarks.memories(self)))
            yield Remark(tuple(remarks.quips(self)), "quip")

    def _challenge(self, sealed: State, card: Round) -> Told:
        """Over the choice that fewest saw coming, if it surprised anyone."""
        truth = sealed.entry(card.roller)
        assert truth
        headings = sealed.own or self.die[sealed.group]["headings"]
        place = min((2, 0, 1), key=lambda n: len(_seen(sealed.entries, truth, n)))
        if len(_seen(sealed.entries, truth, place)) < len(card.matches):
            who, ask = sealed.card(self.box).options[truth.choice[place]], self._sentences(headings)[-1]
            yield Remark((ask(self.name(card.roller), headings[place], who),), "question")


def _seen(entries: Iterable[Entry], truth: Entry, place: int) -> list[SeatId]:
    """The guessers who had the roller's name in this place."""
    return [
        e.seat for e in entries if e.seat != truth.seat and e.choice[place:][:1] == (truth.choice[place],)
    ]
