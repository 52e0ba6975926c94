"""Telling a game of Marry, Date, Dump."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voicehost.games.marry_date_dump import tastes
from voicehost.games.marry_date_dump.card import CHARACTERS, Trio
from voicehost.games.marry_date_dump.lines import lines
from voicehost.games.marry_date_dump.rules import OWN, TURNS, Rolled, Scored, State, TieBreak
from voicehost.table.facts import Fact, TurnBegan, TurnOver, Won
from voicehost.table.lines import Line
from voicehost.table.state import SeatId
from voicehost.table.teller import Announce, Earcon, Teller, Told
from voicehost.table.view import Face


@dataclass(frozen=True)
class Telling(Teller[Trio, State]):
    die: Mapping[str, Any]  # each face's words

    def fact(self, fact: Fact) -> Told:
        match fact:
            case TurnBegan(seat):
                yield lines.roller(self.name(seat))
            case Rolled(seat, group):
                yield Announce("roll", {"player": self.name(seat), "value": group})
                if not self.brief and group != OWN:
                    yield Earcon("dice")
                yield self._headings(group)
            case Scored():
                yield from self._scored(fact) if fact.truth.choice else [lines.roller_passed()]
            case TurnOver(standing):
                yield lines.turn_scores(self.ranked(standing))
            case TieBreak(seats):
                yield lines.tie_break(self.names(seats))
                if len(seats) < len(self.state.present):
                    yield lines.tie_break_others()
            case Won(_, early):
                yield from super().fact(fact) if self.brief or early else ()  # else the scores were just read
                yield from self._who_knows_whom()

    def turn(self) -> Told:
        yield self._headings(self.state.group)

    def card(self, face: Face) -> Told:
        yield lines.three_names(face.options)

    def options(self, face: Face) -> Told:
        return map(lines.as_written, face.options)

    def caption(self, face: Face, revealed: bool) -> Line:
        return (lines.chose_caption if revealed else lines.choosing_caption)(self.name(self.state.leader))

    def ahead(self, seat: SeatId) -> Line:
        return lines.turns_left(self.name(seat), max(0, TURNS.of(self.box.options) - self.state.turns[seat]))

    def offers(self, board_chosen: bool) -> Told:
        if self.box.family and CHARACTERS in self.box.piles and not self.box.for_children:
            yield lines.offer_characters()

    def turned_family(self) -> Told:
        if self.state.group in self.state.adult:
            yield lines.family_next(self.die[self.state.group]["colour"])

    def _headings(self, group: str) -> Line:
        if group == OWN:
            return lines.own_headings(self.state.own)
        face = self.die[group]
        rolled = "" if self.brief else lines.die(face["colour"])
        return lines.headings(tuple(face["headings"]), rolled, face["question"]).of_variety(group)

    def _scored(self, fact: Scored) -> Told:
        roller, truth = self.players[fact.roller], fact.truth
        if truth.secret or truth != [entry for entry in fact.entries if not entry.secret][-1]:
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
                yield line(self.names(seats))
        if fact.points[fact.roller]:
            yield lines.roller_scores(roller.name, fact.points[fact.roller])

    def _who_knows_whom(self) -> Told:
        matches: Counter[tuple[SeatId, SeatId]] = Counter()
        cards: Counter[tuple[SeatId, SeatId]] = Counter()
        for past in self.state.rounds.values():
            for guesser, n in past.matches.items():
                matches[guesser, past.roller] += n
                cards[guesser, past.roller] += 1
        if any(matches.values()):
            pair = max(matches, key=lambda each: (matches[each] / (cards[each] + 1), -each[0]))
            yield lines.knows_best(self.name(pair[0]), matches[pair], self.name(pair[1]), 3 * cards[pair])
