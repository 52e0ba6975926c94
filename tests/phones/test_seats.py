"""Who gets a seat, who gets it back, and what each is shown."""

import json
import os
from dataclasses import replace

import pytest

from tests.phones.scenes import ASKING, QUESTION, seated, show
from voicehost.dialogue.cues import Whisper
from voicehost.dialogue.events import Arrived, Buzzed, PadsHeld, Sent, Tapped
from voicehost.phones import limits

NEXT = replace(ASKING, card=replace(QUESTION, ticket="q2"))


def choices(phone):
    return [f["scene"]["seat"]["choice"] for f in phone.frames if f["type"] == "scene" and f["scene"]["seat"]]


def drop(phone, posted):
    phone.close()
    while posted.next(PadsHeld).players:
        pass


def test_a_tap_reaches_the_host_and_is_shown_to_its_phone_alone(pads, phone, posted):
    ann, bob, watcher = phone(pads).sit("Ann"), phone(pads).sit("Bob"), phone(pads)
    display = phone(pads, page="display")
    ann.send("tap", ticket="q1", choice=[2])
    assert posted.next(Tapped) == Tapped("Ann", "q1", (2,))
    show(pads, replace(ASKING, status="Ann is in."), choice=(2,))
    seats = [
        each.scene(lambda s: s["status"] == "Ann is in.")["seat"] for each in (ann, bob, watcher, display)
    ]
    assert [seat and (seat["name"], seat["choice"]) for seat in seats] == [
        ("Ann", [2]),
        ("Bob", None),
        None,
        None,
    ]


def test_a_scene_is_sent_only_when_it_has_changed(pads, phone, posted):
    bob, ann = phone(pads).sit("Bob"), phone(pads).sit("Ann")
    seen = len(choices(bob))
    show(pads, ASKING, prompt="Only Ann's has changed.")
    ann.scene(lambda scene: scene["seat"]["prompt"].startswith("Only"))
    show(pads, NEXT)
    bob.scene(lambda scene: scene["card"]["ticket"] == "q2")
    assert len(choices(bob)) == seen + 1


def test_the_host_hears_of_each_phone_that_comes_or_goes(pads, phone, posted):
    ann, bob = phone(pads).sit("Ann"), phone(pads).sit("Bob")
    ann.close()
    assert [posted.next(PadsHeld).players for _ in range(3)] == [{"Ann"}, {"Ann", "Bob"}, {"Bob"}]
    bob.send("leave")
    assert posted.next(PadsHeld).players == set()
    assert phone(pads, code="", token=bob.token).next("refused")["why"] == "no-code"


def test_a_sleeping_phone_is_noticed_and_a_waking_one_is_not(pads, phone, posted, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.05)
    bob, ann = phone(pads).sit("Bob"), phone(pads).sit("Ann")
    assert [posted.next(PadsHeld).players for _ in range(2)] == [{"Bob"}, {"Ann", "Bob"}]
    monkeypatch.setattr(
        limits, "SILENCE_SECONDS", 2
    )  # only now, since Bob answers nothing while Ann sits down
    ann.send("pong")  # and never again
    while posted.empty():
        bob.next("ping")
    assert posted.get() == PadsHeld(frozenset({"Bob"}), asleep=frozenset({"Ann"}))


@pytest.mark.parametrize("name", ["Ann", "Nobody"])
def test_only_a_free_seat_can_be_taken(pads, phone, name):
    phone(pads).sit("Ann")
    other = phone(pads)
    other.send("sit", name=name)
    other.send("sit", name="Cy")
    assert other.scene(lambda scene: scene["seat"])["seat"]["name"] == "Cy"


def test_a_phone_that_reconnects_replaces_its_old_link(pads, phone, posted):
    old = phone(pads).sit("Ann")
    new = phone(pads, code="", token=old.token)
    assert new.scene()["seat"]["name"] == "Ann"
    assert old.next("refused")["why"] == "replaced"
    old.send("tap", ticket="q1", choice=[0])
    old.close()
    new.send("tap", ticket="q1", choice=[3])
    assert [posted.next(object) for _ in range(2)] == [
        PadsHeld(frozenset({"Ann"})),
        Tapped("Ann", "q1", (3,)),
    ]


def test_a_seat_and_its_choice_outlive_the_host(serve, phone, posted, home):
    before = serve()
    ann = phone(before).sit("Ann")
    ann.send("tap", ticket="q1", choice=[2])
    posted.next(Tapped)
    before.stop()
    after = serve()
    show(after, NEXT, choice=(2,))
    assert (after.address, after.code) == (before.address, before.code)
    assert phone(after, code="", token=ann.token).scene()["seat"]["choice"] == [2]
    assert ann.token not in (home / "pads.json").read_text()
    assert os.name != "posix" or (home / "pads.json").stat().st_mode & 0o077 == 0


def test_a_new_phone_takes_a_dropped_seat_but_never_sees_its_choice(pads, phone, posted):
    old = phone(pads).sit("Ann")
    old.send("tap", ticket="q1", choice=[2])
    posted.next(Tapped)
    drop(old, posted)
    new = phone(pads).sit("Ann")  # before the old phone's tap is even shown
    show(pads, ASKING, choice=(2,))
    assert new.next("scene")["chosen"]
    show(pads, NEXT, choice=(2,))  # as after an undo, which may change the ticket
    new.next("scene")
    assert choices(new) == [None, None, None]

    back = phone(pads, token=old.token)
    back.next("unseated")
    assert back.scene()["seat"] is None
    show(pads, replace(NEXT, card=replace(NEXT.card, answer=(1,))), choice=(2,))
    assert new.scene()["seat"]["choice"] == [2]


@pytest.mark.parametrize("locked", [(2,), (3,)])
def test_a_tap_that_the_host_refuses_tests_no_guess(pads, phone, posted, locked):
    show(pads, ASKING, choice=locked)
    new = phone(pads).sit("Ann")
    new.send("tap", ticket="q1", choice=[2])
    posted.next(Tapped)
    show(pads, ASKING, choice=locked, may_choose=False)
    new.scene(lambda scene: not scene["seat"]["may_choose"])
    assert choices(new) == [None, [2]]


def test_only_a_button_on_offer_can_be_pressed(pads, phone, posted):
    ann, unseated, display = phone(pads).sit("Ann"), phone(pads), phone(pads, page="display")
    display.send("sit", name="Bob")
    for each in (unseated, display):
        each.send("tap", ticket="q1", choice=[0])
        each.close()
    ann.send("buzz", ticket="q1")  # ahead of the voice
    ann.send("tap", ticket="q0", choice=[0])  # meant for the last card
    ann.send("tap", ticket="q1", choice=[])
    assert [posted.next(object) for _ in range(2)] == [PadsHeld(frozenset({"Ann"})), Tapped("Ann", "q1", ())]
    show(pads, ASKING, may_choose=False, may_buzz=True)
    ann.scene()
    ann.send("tap", ticket="q1", choice=[1])
    ann.send("buzz", ticket="q1")
    assert posted.next(object) == Buzzed("Ann", "q1")


def test_a_typed_name_is_seated_once_the_host_has_it(pads, phone, posted):
    phone(pads).sit("Ann")
    new = phone(pads)
    for name in ("ANN", "", "Bob: yes", "Host", "Someone", "x" * 31, "\u202eEve"):
        new.send("arrive", name=name)
        assert "name" in new.next("note")["text"]
    new.send("arrive", name=" mary-jane ")
    assert posted.next(Arrived) == Arrived("Mary-Jane")
    pads.show(ASKING, {"Mary-Jane": seated(ASKING, "Mary-Jane")})
    assert new.scene(lambda scene: scene["seat"])["seat"]["name"] == "Mary-Jane"


def test_lines_are_the_seats_own_and_rationed(pads, phone, posted, monkeypatch):
    monkeypatch.setattr(limits, "LINES_A_SECOND", 0)
    phone(pads).send("say", line="from no seat", moment="1/")
    ann = phone(pads).sit("Ann")
    for _ in range(limits.LINE_BURST):
        ann.send("say", line="two\nlines\x1b", moment="1/")
        assert posted.next(Sent) == Sent("Ann", "two lines", "1/")
    again = phone(pads, token=ann.token)
    again.send("say", line="one more", moment="1/")
    assert "too much" in again.next("note")["text"]


def test_a_seat_for_two_phones_shares_its_choice_with_them_alone(serve, pads, phone, posted):
    def show_team(pads, **seat):
        pads.show(ASKING, {"Red": seated(ASKING, "Red", phones=2, **seat), "Bob": seated(ASKING, "Bob")})

    show_team(pads)
    one, other, bob = phone(pads).sit("Red"), phone(pads).sit("Red"), phone(pads).sit("Bob")
    assert phone(pads).next("scene")["seats"][0] == {"name": "Red", "taken": True}
    one.send("say", line="C", moment="1/")
    posted.next(Sent)
    pads.whisper(Whisper("Red", "Hush.", (2,)))
    show_team(pads, choice=(2,))
    pads.caption("host", "Done.")
    assert other.scene(lambda scene: scene["seat"]["choice"])["seat"]["choice"] == [2]
    bob.next("talk")
    assert "Hush." not in json.dumps(bob.frames)
    pads.stop()
    show_team(later := serve(table=None))
    assert [phone(later, token=each.token).scene()["seat"]["name"] for each in (one, other)] == ["Red", "Red"]


def test_each_member_of_a_team_joins_its_seat_by_their_own_name(pads, phone):
    table = replace(ASKING, players=(replace(ASKING.players[0], name="Red", members=("Flo", "Gus")),))
    pads.show(table, {"Red": seated(table, "Red", phones=2)})
    for name, seat in (("flo", "Red"), ("Gus", "Red"), ("Flo", None)):
        member = phone(pads)
        member.send("arrive", name=name)
        if seat:
            assert member.scene(lambda scene: scene["seat"])["seat"]["name"] == seat
        else:
            assert "at the table already" in member.next("note")["text"]


def test_a_phone_gets_the_captions_so_far_and_then_each_once(pads, phone):
    for n in range(limits.HISTORY + 1):
        pads.caption("host", str(n))
    late = phone(pads)
    assert [each["text"] for each in late.next("talk")["captions"]] == [
        str(n + 1) for n in range(limits.HISTORY)
    ]
    pads.caption("Ann", "yes")
    assert [each["text"] for each in late.next("talk")["captions"]] == ["yes"]


def test_a_renamed_player_keeps_their_phone(pads, phone, posted):
    ann = phone(pads).sit("Ann")
    pads.rename("Ann", "Anna")
    pads.show(ASKING, {"Anna": seated(ASKING, "Anna")})
    assert ann.scene()["seat"]["name"] == "Anna"
    assert [posted.next(PadsHeld).players for _ in range(2)] == [{"Ann"}, {"Anna"}]


def test_any_name_can_be_shown_and_seated(pads, phone):
    name = "Zoë \U0001f600 <b>"
    pads.show(replace(ASKING, status="\udc80"), {name: seated(ASKING, name)})
    assert phone(pads).sit(name).first["scene"]["seat"]["name"] == name


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b"[" * 9999, b'{"version": 1, "code": "12", "port": 1, "seats": {}}'], ids=len
)
def test_a_damaged_file_costs_only_a_new_code(serve, home, content):
    home.mkdir()
    (home / "pads.json").write_bytes(content)
    assert serve().code == json.loads((home / "pads.json").read_text())["code"] != "12"


def test_a_later_versions_file_is_left_alone(serve, phone, home):
    home.mkdir()
    (home / "pads.json").write_text('{"version": 99}')
    assert phone(serve()).sit("Ann").token
    assert (home / "pads.json").read_text() == '{"version": 99}'


def test_phones_work_with_nowhere_to_save(serve, phone, home):
    home.write_text("a file where the folder should be")
    pads = serve()
    assert phone(pads, code="", token=phone(pads).sit("Ann").token).scene()["seat"]["name"] == "Ann"
