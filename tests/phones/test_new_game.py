"""A game that the package has never heard of gets its phone controls and its display for nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.third import VISITING
from tests.phones.host import TypedHost, last
from voicehost.cli import wiring
from voicehost.phones.site import PAGES

WITH_VISITORS = f"""
import runpy, voicehost.games
voicehost.games.__path__.append({str(VISITING)!r})
runpy.run_module("voicehost", run_name="__main__")
"""
CARDS = {
    "h1": ("Which is the best breakfast?", ["Pancakes", "Porridge", "Kippers"]),
    "h2": ("Where would you rather sleep?", ["Lighthouse", "Treehouse"]),
    "h3": ("Which pet would you keep?", ["Tortoise", "Parrot", "Ferret"]),
}


@pytest.mark.browser
def test_herd_is_won_from_a_phone(home, screen):
    """Ann taps each card's last option. Bob and Cy type, and take turns to agree with her."""
    game = ("play", "herd", "--players", "Ann,Bob,Cy", "--seed", 1)
    with TypedHost(home, *game, program=("-c", WITH_VISITORS)) as host:
        pads = last(host, "pads")
        ann, display = screen(f"{pads['address']}/#{pads['code']}").sit("Ann"), screen(pads["display"])
        host.say("Bob")
        dealt = []
        for friend, other in (("Bob", "Cy"), ("Cy", "Bob"), ("Bob", "Cy")):
            dealt.append(last(host, "card")["id"])
            prompt, options = CARDS[dealt[-1]]
            for page in (ann.page, display.page):
                expect(page.locator(".option .text")).to_have_text(options)
                expect(page.get_by_text(prompt, exact=True).first).to_be_visible()
            ann.press(options[-1])
            host.next_ask()
            host.say(f"{friend}: {options[-1]}")
            host.say(f"{other}: {options[0]}")
        assert sorted(dealt) == [*CARDS]
        assert host.events[-1] == {"event": "end", "winners": ["Ann"]}
        expect(display.page.locator(".winners bdi")).to_have_text(["Ann"])
        for page in (ann.page, display.page):
            expect(page.locator("#title")).to_have_text("Herd")
            expect(page.locator(".standing")).to_have_text(["score 3", "score 2", "score 1"])


def test_the_phones_name_no_game():
    names = [wiring.locale().read("lines.toml", game)["terms"]["title"] for game in wiring.games()]
    words = {word for name in names for word in re.findall(r"\w+", name)}
    named = re.compile(rf"(?<!\w)({'|'.join(words)}|Reader|roller)(?!\.?\w)")  # but for Date.now
    files = [*PAGES.iterdir(), *PAGES.parent.glob("*.py"), wiring.locale().folder / "pages.toml"]
    assert {file.name: found for file in files if (found := named.findall(file.read_text("utf-8")))} == {}
    assert named.findall("Marry, Date, Dump") == ["Marry", "Date", "Dump"]
