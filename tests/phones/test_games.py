"""Both games to the end in Chromium, with three pads, one voice and the display."""

import json

import pytest
from playwright.sync_api import expect

from scripts.bench.grammars import HEADINGS
from scripts.rig.live import live_host
from scripts.rig.virtual import virtual_host
from tests.phones.chromium import TELEVISION
from tests.phones.host import ON_LOOPBACK, TABLE, TypedHost, last
from tests.phones.spoken import SpokenHost, VirtualTimeHost

pytestmark = pytest.mark.browser

PACE = ("--speed", 380, "--brief", "--race-seconds", 0)  # a browser on a busy machine is slow to buzz
OPTIONS = ("Monet", "Chopin", "Renoir", "Degas")
NAMES = ("Madonna", "Taylor Swift", "Lady Gaga")
FILES = {
    "questions.csv": "category,clue,a,b,c,d,answer,reason,others,odd\n"
    f"who,At work in Paris,{','.join(OPTIONS)},B,Chopin wrote music; the rest were painters.,painters,music|composer\n",
    "names.csv": f"deck,name1,name2,name3\nwomen,{','.join(NAMES)}\n",
    "board.toml": 'spaces = ["who", "who", "who", "who", "who", "who", "who", "who", "end"]\n',
    "one-step.toml": 'spaces = ["who", "end"]\n',
}


@pytest.fixture
def flags(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return {
        "dumb-ass": ("--deck", tmp_path / "questions.csv", "--board", tmp_path / "board.toml"),
        "marry-date-dump": ("--deck", tmp_path / "names.csv", "--turns", "1"),
    }


class Table:
    """Ann, Bob and Cy have phones. Dee speaks."""

    def __init__(self, host, screen):
        self.host = host
        pads = last(host, "pads")
        self.display = screen(pads["display"], TELEVISION)
        self.pads = {
            name: screen(f"{pads['address']}/#{pads['code']}").sit(name) for name in ("Ann", "Bob", "Cy")
        }

    def lock(self, name, *buttons):
        for button in buttons:
            self.pads[name].press(button)
        return self.host.after_tap()

    def play(self, card):
        self.host.say("It's Bob")
        while self.host.events[-1]["event"] != "end":
            if (
                self.host.events[-1]["about"] == "refill"
            ):  # the deck is one card, and only a program is not asked
                self.host.say("go round again")
            card(self, last(self.host, "turn")["player"])
        standing, winners = last(self.host, "standing")["standing"], last(self.host, "end")["winners"]
        expect(self.display.page.locator(".winners bdi")).to_have_text(winners)
        for device in (self.display, *self.pads.values()):
            expect(device.page.locator(".standing")).to_contain_text([str(n) for n in standing.values()])
        self.check_what_was_sent()
        return standing, winners

    def check_captions(self):
        expect(self.display.page.locator("#ear")).to_have_text("Listening")
        talk = [frame for frame in map(json.loads, self.display.frames) if frame["type"] == "talk"]
        assert len({caption["speaker"] for frame in talk for caption in frame["captions"]}) > 1

    def check_what_was_sent(self):
        for name, device in {None: self.display, **self.pads}.items():
            scenes = [frame["scene"] for frame in map(json.loads, device.frames) if frame["type"] == "scene"]
            assert {scene["seat"]["name"] for scene in scenes if scene["seat"]} == {name} - {None}
            assert any(scene["stage"] == "choosing" for scene in scenes)
            for scene in scenes:
                assert scene["stage"] != "choosing" or not scene["card"]["answer"]
                assert scene["stage"] not in ("choosing", "race") or "painters" not in json.dumps(scene)


def question(table, reader):
    """Bob and Dee are always right, and Bob is quickest to the buzzer."""
    for name, option in (("Ann", "Monet"), ("Bob", "Chopin"), ("Cy", "Pass")):
        if name != reader:
            ask = table.lock(name, option)
    if reader != "Dee":
        ask = table.host.answer("B", "Chopin")
    if ask.get("about") == "reason" and "Bob" in ask["who"]:
        expect(table.display.page.locator(".option.right")).to_contain_text("Chopin")
        table.lock("Bob", "Buzz")
        ask = table.host.say("because the others are painters")
    while ask.get("about") == "reason":
        ask = table.host.say("no idea")  # a lone "pass" is marginal, so test_shouts.py holds it to a rate


def ranking(table, roller):
    """Ann, Bob and Cy each keep to one order, and Dee guesses as Ann does but chooses as Cy does."""
    for name, (first, second) in (("Ann", (0, 1)), ("Bob", (0, 2)), ("Cy", (1, 2))):
        table.lock(name, NAMES[first], NAMES[second], "Lock it in")
    headings = HEADINGS[last(table.host, "roll")["value"]].names
    first, second = NAMES[1:] if roller == "Dee" else NAMES[:2]
    if last(table.host, "ask")["about"] == "ready":
        table.host.say("ready")
    table.host.say(f"{headings[0]} {first}, {headings[1]} {second}")


def dumb_ass(table):
    # Dee alone is right on Bob's card, and rolls 4. Both are right on Cy's, but Dee rolls first, and gets 5.
    assert table.play(question) == ({"Ann": 0, "Bob": 0, "Cy": 0, "Dee": 8}, ["Dee"])
    assert {event["player"] for event in table.host.events if event["event"] == "bonus"} == {"Bob"}


def marry_date_dump(table):
    # By roller, from Ann to Dee: Ann takes 2, 1, 0, 0; Bob 1, 0, 1, 1; Cy 0, 1, 0, 3; and Dee 3, 1, 0, 2.
    assert table.play(ranking) == ({"Ann": 3, "Bob": 3, "Cy": 4, "Dee": 6}, ["Dee"])


GAMES = {"dumb-ass": dumb_ass, "marry-date-dump": marry_date_dump}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_a_typed_voice(home, screen, flags, game):
    with TypedHost(home, "play", game, *TABLE, *flags[game]) as host:
        GAMES[game](Table(host, screen))


@pytest.mark.models
@pytest.mark.shared
@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_a_real_voice(home, screen, flags, game):
    with virtual_host(home, "play", game, *TABLE, *flags[game], *PACE, *ON_LOOPBACK) as host:
        table = Table(VirtualTimeHost(host), screen)
        try:
            GAMES[game](table)
        finally:
            print(host.screen)  # shown if it fails
        host.wait_for("ask")
        table.check_captions()


@pytest.mark.rig
@pytest.mark.models
@pytest.mark.shared
def test_one_card_on_the_sound_server(home, screen, flags, tmp_path):
    """Bob reads, and Dee's spoken letter is the only right answer."""
    game = ("dumb-ass", *flags["dumb-ass"], "--board", tmp_path / "one-step.toml")
    with live_host(home, "play", *game, *TABLE, *PACE, *ON_LOOPBACK) as live:
        table = Table(SpokenHost(live), screen)
        assert table.play(question) == ({"Ann": 0, "Bob": 0, "Cy": 0, "Dee": 1}, ["Dee"]), live.screen
        table.check_captions()
        assert "Traceback" not in live.screen


def test_a_seat_comes_back_after_a_reload_and_a_resume_and_a_lost_phone_blocks_nobody(home, screen, flags):
    with TypedHost(home, "play", "dumb-ass", *TABLE, *flags["dumb-ass"]) as host:
        table = Table(host, screen)
        host.say("Dee")
        table.lock("Ann", "Renoir")
        ann = table.pads["Ann"].page
        ann.reload()
        expect(ann.locator(".mine")).to_contain_text("Renoir")
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    with TypedHost(home, "resume") as table.host:
        for pad in table.pads.values():
            expect(pad.page.get_by_text("Reconnecting")).to_be_hidden()
        expect(ann.locator(".mine")).to_contain_text("Renoir")
        table.lock("Bob", "Chopin")
        table.pads["Cy"].page.close()
        assert table.host.say("Cy: Chopin")["who"] == ["Bob", "Cy"]
        expect(table.display.page.locator("#status")).to_contain_text("shout the reason")
