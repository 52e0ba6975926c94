"""What is on the screens as each line is said. Cues are carried out in order, as the voice reaches them."""

import random
import re

import pytest

from tests.dialogue.table import Table
from voicehost.dialogue import turns
from voicehost.dialogue.cues import Announce, Caption, Say, Show
from voicehost.dialogue.events import PadsHeld, Sent, Tapped
from voicehost.dialogue.host import step
from voicehost.dialogue.scene import UNTOLD
from voicehost.stage import lingering

NAMES = ("Ann", "Bob", "Cy", "Dee")
BIG = "Ann,Bob,Cy,Dee,Eve,Flo,Gus,Hal"


class Watched(Table):
    def __init__(self, game, players="Ann,Bob,Cy,Dee", phones=NAMES, **how):
        super().__init__(game, players, **how)
        self.send(PadsHeld(frozenset(phones)))
        self.rng = random.Random(self.host.seed)

    @property
    def show(self):
        return next(cue for cue in reversed(self.cues) if isinstance(cue, Show))

    def move(self):
        if not (turns.choosing(self.host) and turns.on_pads(self.host)):
            return self.type(self.sensible_reply())
        card = self.host.state.card(self.host.box)
        choice = (
            [self.rng.choice([card.answer, 0])] if hasattr(card, "answer") else self.rng.sample(range(3), 3)
        )
        return self.send(
            Tapped(self.host.name(turns.on_pads(self.host)[0]), turns.ticket(self.host), tuple(choice))
        )

    def until(self, done):
        for _ in range(2000):
            if done():
                return self
            self.move()
        raise AssertionError("it never came")

    def finished(self):
        return self.until(lambda: self.ask.about == "again")

    def captions(self):
        """Each line with the scenes under the last line and under this one, and the events since the last."""
        before, now, events = None, None, {}
        for cue in self.cues:
            if isinstance(cue, Show):
                now = cue
                assert all(own.players == cue.table.players for own in cue.seats.values())
            elif isinstance(cue, Announce):
                events[cue.event] = cue.fields
            elif isinstance(cue, Say):
                if before:
                    yield cue.text, before.table, now, events
                before, events = now, {}


def standing(scene):
    return {player.name: player.standing for player in scene.players}


def changed(before, now):
    return {name for name, points in standing(now).items() if points != standing(before)[name]}


def games(game):
    for seed in range(4):
        yield Watched(game, seed=seed, spoken=seed % 2 == 0, brief=seed == 3).finished()


def check_the_end(table):
    captions = list(table.captions())
    first = next(n for n, (_, _, show, _) in enumerate(captions) if show.table.stage == "over")
    text, before, show, _ = captions[first]
    winners = [player.name for player in show.table.players if player.status == "winner"]
    assert winners == table.events("end")[0]["winners"] and all(name in text for name in winners)
    assert before.card.answer and not any(player.status == "winner" for player in before.players)
    for text, before, show, _ in captions[first:]:
        for award in show.table.awards[len(before.awards) :]:
            assert award.title.lower() in text.lower() or table.host.settings.brief
    assert [award.title for award in table.show.table.awards] == [
        award["title"] for event in table.events("awards")[-1:] for award in event["awards"]
    ]
    assert standing(table.show.table) == table.host.standing


def test_each_roll_move_answer_and_reason_appears_with_its_line():
    for table in games("dumb-ass"):
        rolls = []
        for text, before, show, _ in table.captions():
            now = show.table
            if now.roll and now.roll != before.roll:
                rolls.append({"player": now.roll.name, "value": now.roll.pips})
                space = standing(now)[now.roll.name]
                assert now.roll.name in text and changed(before, now) <= {now.roll.name}
                left = len(now.board) - 1 - space
                assert not (space and left) or re.search(rf"\b({space}|{left})\b", text), text
            else:
                assert not changed(before, now), text
            was = before.card if before.card and now.card and before.card.ticket == now.card.ticket else None
            if now.card and now.card.answer and not (was and was.answer):
                assert now.card.options[now.card.answer[0]].rstrip(".") in text
            if now.card and now.card.reason and not (was and was.reason):
                assert now.card.reason.rstrip(".") in text
            if now.card and not now.card.answer:
                assert not any(own.seat.result_of == now.card.ticket for own in show.seats.values())
        assert rolls == table.events("roll")
        check_the_end(table)


def test_each_name_guess_and_score_appears_with_its_line():
    for table in games("marry-date-dump"):
        turned = 0
        for text, before, show, events in table.captions():
            now = show.table
            if "roll" in events:
                assert now.roll.name == events["roll"]["player"] and now.headings[0].lower() in text.lower()
            if not (now.card and now.card.answer) or now.stage == "over":
                assert all(player.choice is None for player in now.players)
                continue
            for place, name in enumerate(now.card.answer):
                if name == UNTOLD:
                    assert all(p.choice is None or p.choice[place] == UNTOLD for p in now.players)
                    assert not changed(before, now) and not any(
                        own.seat.result for own in show.seats.values()
                    )
                elif (before.card.answer or [UNTOLD] * 3)[place] == UNTOLD:
                    turned += 1
                    assert now.card.options[name].rstrip(".") in text
                    assert all(p.choice[place] != UNTOLD for p in now.players if p.name != now.card.leader)
            for player in now.players:  # a single point goes without saying
                assert player.name not in changed(before, now) or player.gained == 1 or player.name in text
        assert turned == 3 * len(table.events("standing"))
        check_the_end(table)


@pytest.mark.parametrize("game", ["dumb-ass", "marry-date-dump"])
def test_no_card_is_shown_before_its_turn_has_been_told(game):
    for table in games(game):
        drawn = None
        for _, _, show, events in table.captions():
            drawn = tuple(events["card"]["options"]) if "card" in events else drawn
            assert not show.table.card or show.table.card.options == drawn


def test_a_win_stays_through_a_pause_and_goes_as_its_undoing_is_said():
    table = Watched("dumb-ass").finished()
    table.type("pause")
    assert table.show.table.stage == "over" and table.show.seats["Ann"].seat.replies
    table.type("carry on")
    cues = table.type("undo")
    if table.ask.about == "confirm":
        assert "?" in table.show.table.status
        cues = table.type("yes")
    first = next(cue for cue in cues if isinstance(cue, Show | Say))
    assert first.table.stage != "over" and standing(first.table) == table.host.standing


def test_a_newcomer_joins_next_turn_and_colours_outlast_a_leaver():
    table = Watched("marry-date-dump")
    table.until(lambda: table.ask.about == "deck")
    assert len(table.show.table.headings) == 3 and table.show.table.progress == "8 turns left"
    table.type("add Eve")
    assert table.show.table.players[-1].status == "joining"
    table.type("Bob is leaving")
    table.until(lambda: table.ask.about != "confirm")
    assert {p.name: p.colour for p in table.show.table.players}.items() >= {"Cy": 2, "Eve": 4}.items()


def test_the_tables_own_headings_need_no_die():
    table = Watched("marry-date-dump")
    table.until(lambda: table.ask.about == "deck")
    cues = table.type("change the headings to snog, marry, avoid")
    assert table.show.table.headings == ("snog", "marry", "avoid")
    assert not any(cue.table.roll for cue in cues if isinstance(cue, Show))


def test_a_tie_break_is_shown_as_it_is_announced():
    table = Watched("marry-date-dump", "Ann,Bob", phones=("Ann", "Bob"))
    table.rng.sample = lambda *_: [0, 1, 2]
    told = (caption for caption in table.finished().captions() if "Tie-break" in caption[2].table.progress)
    text, before, show, _ = next(told)
    assert "tie" in text and "left" in before.progress and show.table.progress == "Tie-break: Ann and Bob"


def test_the_short_poll_is_the_status_and_a_phone_can_own_to_it():
    table = Watched("dumb-ass", BIG, phones=())
    table.until(lambda: table.ask.about == "ready")
    assert table.show.table.status == "Still choosing: 7 players."
    table.until(lambda: table.ask.about == "hands")
    assert table.show.table.status.startswith("Who says A")
    seat = table.show.seats["Cy"].seat
    assert seat.replies == ("nobody", "Cy")
    table.send(Sent("Cy", "Cy", seat.moment, True))
    assert table.host.state.entry(2).choice == (0,)


def test_a_roller_has_the_floor_and_may_type_a_defence():
    table = Watched("marry-date-dump", spoken=True)
    table.until(lambda: turns.defender(table.host) is not None)
    name = table.show.table.card.leader
    seat = table.show.seats[name].seat
    assert table.show.table.status == f"{name} has the floor." and seat.writes
    assert Caption(name, "lovely hair") in table.send(Sent(name, "lovely hair", seat.moment, False))
    assert table.ask.about == "breather"


@pytest.mark.parametrize("game", ["dumb-ass", "marry-date-dump"])
def test_a_typed_reveal_lingers_but_not_for_long(game):
    table = Watched(game)
    while not table.events("standing"):
        cues = table.move()
    waits = lingering.pauses(cues)
    leaving = next(n for n, cue in enumerate(cues) if isinstance(cue, Show) and cue.table.stage == "waiting")
    assert waits[leaving] >= 2 and 4 < sum(waits) < 9


def test_no_scene_is_made_without_phones_or_for_a_reply_that_is_only_tried_out():
    assert not any(isinstance(cue, Show) for cue in Table("dumb-ass").type("Ann"))
    table = Watched("dumb-ass")
    assert not any(isinstance(cue, Show) for cue in step(table.host, PadsHeld(frozenset()), shown=False)[1])
