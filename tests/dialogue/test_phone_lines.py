"""Lines and names from phones, and the buttons that send them."""

from dataclasses import replace

import pytest

from tests.dialogue.table import Table, said
from voicehost.dialogue import turns
from voicehost.dialogue.cues import Caption, Show, Timer, Whisper
from voicehost.dialogue.events import Arrived, Buzzed, PadsHeld, Sent, Tapped, Typing
from voicehost.dialogue.host import step
from voicehost.language.grammar import Matched
from voicehost.language.meanings import Order
from voicehost.table.players import Player

EVERYONE = frozenset({"Ann", "Bob", "Cy"})


class Phones(Table):
    def __init__(self, game="dumb-ass", players="Ann,Bob,Cy", **how):
        super().__init__(game, players, **how)
        self.send(PadsHeld(EVERYONE))
        if game:
            self.text("Ann", "Ann")
        if self.ask.about == "deck":
            self.text("Ann", "women")

    def seat(self, name):
        return next(cue for cue in reversed(self.cues) if isinstance(cue, Show)).seats[name].seat

    def text(self, name, line, moment=None, reply=False):
        return self.send(Sent(name, line, moment or self.seat(name).moment, reply))

    def tap(self, name, *choice):
        return self.send(Tapped(name, turns.ticket(self.host), choice))

    def race(self):
        for name in ("Bob", "Cy"):
            self.tap(name, self.host.state.card(self.host.box).answer)
        assert self.ask.about == "reason"
        return self


def refused(table, name, line, **how):
    """What its phone is told, if nothing else comes of it."""
    before = table.host.dealt, table.host.asides
    cues = table.text(name, line, **how)
    assert {type(cue) for cue in cues} == {Whisper, Show} and (table.host.dealt, table.host.asides) == before
    return cues[0].text


@pytest.mark.parametrize("game", ["Dumb Ass", "Marry, Date, Dump"])
def test_a_game_from_the_first_question_on_buttons_that_are_all_understood(game):
    table, asked = Phones("", None, spoken=True), set()
    table.send(Arrived("Ann"))
    moment = table.seat("Ann").moment  # later arrivals don't make her tap late
    for name in ("Bob", "Cy"):
        table.send(Arrived(name))
    table.text("Ann", game, moment, reply=True)
    while "again" not in asked:
        seats = [table.seat(name) for name in sorted(EVERYONE)]
        offers = [(seat, line) for seat in seats for line in seat.replies]
        for seat, line in offers if table.ask.about not in asked else ():
            cues = step(table.host, Sent(seat.name, line, seat.moment, True))[1]
            assert said(cues) and not any(isinstance(cue, Whisper) for cue in cues), line
        asked.add(table.ask.about)
        if choosers := [seat.name for seat in seats if seat.may_choose and seat.choice is None]:
            card = table.host.state.card(table.host.box)
            table.tap(choosers[0], *([card.answer] if hasattr(card, "answer") else [0, 1, 2]))
        else:
            table.text(offers[-1][0].name, offers[-1][1], reply=True)
    assert asked >= {"players", "first", "ready", "breather", "reason" if game == "Dumb Ass" else "deck"}


@pytest.mark.parametrize("game", ["dumb-ass", "marry-date-dump"])
def test_each_menu_button_is_exactly_a_command(game):
    table = Phones(game)
    lines = [line for menu in table.seat("Bob").menus for line in menu.lines]
    heard = {line: table.ask.grammar.match(line) for line in lines}
    assert [
        line for line, h in heard.items() if not (isinstance(h, Matched) and isinstance(h.meaning, Order))
    ] == []
    assert {"undo", "pause", "throw-out", "quit", *table.host.game.commands} <= {
        each.meaning.command for each in heard.values()
    }


@pytest.mark.parametrize(
    ("game", "ways"),
    [
        ("dumb-ass", {"B": (1,), "Bob: I think it's C": (2,), "#4": (3,), "pass": ()}),
        ("marry-date-dump", {"2 1 3": (1, 0, 2), "#312": (2, 0, 1)}),
    ],
)
def test_a_typed_choice_is_as_secret_as_a_tap(game, ways):
    public = []
    for line, choice in ways.items():
        table = Phones(game)
        cues = table.text("Bob", line)
        assert table.seat("Bob").choice == choice and table.host.state.entries[0].secret
        assert not any(isinstance(cue, Caption) for cue in cues)
        public.append((said(cues), table.seat("Cy")))
    assert public == [public[0]] * len(ways)


@pytest.mark.parametrize("line", ["B or C", "same as Cy", "wibble wobble"])
def test_a_doubtful_choice_is_not_asked_about_aloud(line):
    assert refused(Phones(), "Bob", line)


def test_a_second_thought_is_not_read_out_as_a_correction_of_the_last_card():
    table = Phones().race()
    table.text("Bob", "pass")
    table.text("Cy", "pass")
    table.tap("Cy", 0)
    assert said(table.text("Cy", "I said C")).startswith("Cy is locked in.")
    assert table.seat("Cy").choice == (2,)


@pytest.mark.parametrize("line", ["Cy: B", "cy : give Bob a point", "Cy says B", "everyone B"])
def test_a_phone_cannot_speak_for_another_seat(line):
    assert "its own seat" in refused(Phones(), "Bob", line)


def test_a_phone_cannot_second_its_own_challenge():
    table = Phones()
    table.text("Bob", "give me a point")
    assert [table.seat(name).replies for name in ("Bob", "Cy")] == [(), ("yes", "no")]
    assert "someone else" in said(table.text("Bob", "yes"))
    assert "its own seat" in refused(table, "Bob", "Cy: yes")
    table.text("Cy", "yes", reply=True)
    assert table.host.standing["Bob"] == 1


@pytest.mark.parametrize("reply", [True, False])
def test_a_late_yes_does_not_answer_the_same_question_asked_again(reply):
    table = Phones()
    table.text("Bob", "give me a point")
    moment = table.seat("Cy").moment
    table.text("Ann", "yes")
    table.text("Bob", "give me a point")
    assert "moved on" in refused(table, "Cy", "yes", moment=moment, reply=reply)


def test_a_late_choice_misses_the_next_card_and_a_late_command_is_checked():
    table = Phones()
    moment = table.seat("Bob").moment
    table.text("Cy", "skip this card")
    assert "moved on" in refused(table, "Bob", "B", moment=moment)
    assert "Skip this card?" in said(table.text("Bob", "skip this card", moment))
    assert table.seat("Bob").prompt.startswith("Skip this card?")


def test_a_typed_reason_is_waited_for_and_captioned():
    table = Phones(spoken=True).race()
    assert [type(cue) for cue in table.send(Typing())] == [Timer]
    assert table.seat("Bob").writes and table.seat("Bob").replies == ("pass",)
    reason = table.host.state.card(table.host.box).reason
    assert Caption("Bob", reason) in table.text("Bob", reason)
    assert table.events("bonus") == [{"player": "Bob"}]
    assert [table.seat(name).result.split(".")[0][:6] for name in ("Ann", "Bob")] == ["It was", "You we"]


def test_a_closed_page_gives_up_the_floor():
    table = Phones(spoken=True).race()
    table.send(Buzzed("Bob", turns.ticket(table.host)))
    table.send(PadsHeld(EVERYONE - {"Bob"}, frozenset({"Bob"})))
    table.speak(table.host.state.card(table.host.box).reason)
    assert table.ask.about == "speaker"


@pytest.mark.parametrize("holding_up", ["the last to choose", "after a silence"])
def test_a_sleeping_phone_is_mentioned_only_when_it_holds_up_the_game(holding_up):
    table, asleep = Phones(spoken=True), frozenset({"Cy"})
    if holding_up == "after a silence":
        table.tap("Bob", 0)
    assert said(table.send(PadsHeld(EVERYONE - asleep, asleep))) == ""
    cues = table.time_out() if holding_up == "after a silence" else table.tap("Bob", 0)
    assert "Cy, wake your phone" in said(cues) and table.ask.who == ("Cy",)
    assert table.seat("Bob").replies == ("Skip Cy",)
    skipped = step(table.host, Sent("Bob", "Skip Cy", table.seat("Bob").moment, True))[1]
    assert "Cy passes" in said(skipped)
    table.send(PadsHeld(EVERYONE))
    assert table.seat("Cy").may_choose


def test_a_team_has_a_phone_for_each_member_and_none_signs_for_another_team():
    table = Table("dumb-ass", None)
    table.host.roster = (Player("Red", members=("Ann", "Al")), Player("Blue", members=("Bob", "Bea", "Bo")))
    table.send(PadsHeld(frozenset({"Red", "Blue"})))
    seats = next(cue for cue in table.cues if isinstance(cue, Show)).seats
    assert [seats[name].seat.phones for name in ("Red", "Blue")] == [2, 3]
    assert "its own seat" in table.send(Sent("Red", "Bea: done", seats["Red"].seat.moment))[0].text


def test_a_typed_defence_is_shown_to_the_table_which_gets_time_to_read_it():
    table = Phones("marry-date-dump", spoken=True)
    for name in EVERYONE:
        table.tap(name, 0, 1, 2)
    table.host.asides = (replace(table.host.aside, floor=True),)
    cues = table.text("Ann", "she has a lovely yacht")
    assert cues[0] == Caption("Ann", "she has a lovely yacht") and isinstance(cues[-1], Timer)
    assert table.ask.about == "breather"
