"""The display at every size, and its movement."""

from dataclasses import replace

import pytest

from tests.phones.scenes import ASKING, BOARD, FOUR, FULLEST, SCREENS, show
from voicehost.dialogue.scene import RollScene

pytestmark = pytest.mark.browser

SIZES = [(960, 540), (1366, 650), (3840, 2160)]
# Text that is small, off the screen, outside its panel or its space, cut short, or on top of other text.
FAULTS = """(() => {
    const faults = [], boxes = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const root = document.documentElement, range = document.createRange();
    if (root.scrollHeight > innerHeight + 1 || root.scrollWidth > innerWidth) faults.push("it scrolls");
    while (texts.nextNode()) {
        const text = texts.currentNode.data.trim(), parent = texts.currentNode.parentElement;
        if (!text || parent.closest(".for-ears") || !parent.getClientRects().length) continue;
        if (parseFloat(getComputedStyle(parent).fontSize) < innerHeight / 40) faults.push(`small: ${text}`);
        if (parent.closest(".role")) continue;  // it gives way to a long name
        range.selectNode(texts.currentNode);
        const panel = parent.closest(".name, .option, .truth, #game > *, header").getBoundingClientRect();
        for (const {left, right, top, bottom, height} of range.getClientRects()) {
            const box = {left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4};
            if (box.left < panel.left || box.right > panel.right || box.top < panel.top || box.bottom > panel.bottom)
                faults.push(`cut off: ${text}`);
            if (boxes.some((b) => b.left < box.right && box.left < b.right && b.top < box.bottom && box.top < b.bottom))
                faults.push(`overlaps: ${text}`);
            boxes.push(box);
        }
    }
    return faults;
})()"""
SETTLED = "(document.getAnimations().forEach((each) => each.finish()), true)"


def misfits(pads, display, screens):
    found = {}
    for name, table in screens.items():
        show(pads, table)
        pads.caption("host", mark := f"{name} at {display.run('innerHeight')}." + " And so on." * 20)
        pads.listening(True)
        display.shows(mark, "#captions")
        display.run(SETTLED)
        found[name] = display.run(FAULTS)
    return {name: faults[:4] for name, faults in found.items() if faults}


def test_every_screen_fits_and_no_text_is_small(pads, screen):
    display, found = screen(pads.display_address), {}
    screens = {name: table for name, (table, _) in SCREENS.items()} | FULLEST
    for width, height in SIZES:
        display.page.set_viewport_size({"width": width, "height": height})
        found[height] = misfits(pads, display, screens)
    assert found == {height: {} for _, height in SIZES}
    display.run("document.getElementById('title').style.fontSize = '0.9rem'")
    assert display.run(FAULTS) == [f"small: {list(screens.values())[-1].title}"]


def test_the_fullest_screens_fit_in_webkit_too(pads, safari):
    safari.open(pads.display_address, {"width": 1280, "height": 760})
    assert misfits(pads, safari, FULLEST) == {}
    assert safari.violations() == []


@pytest.mark.parametrize(("motion", "moving"), [("reduce", []), ("no-preference", ["die", "piece seat-0"])])
def test_the_die_rolls_and_the_piece_walks_unless_less_motion_is_asked_for(pads, screen, motion, moving):
    display = screen(pads.display_address, {"width": 960, "height": 540}, reduced_motion=motion)
    display.shows("Monet")
    display.run("""void new MutationObserver(() => {
        window.moving = document.getAnimations().map((each) => each.effect.target.getAttribute("class"));
    }).observe(document.getElementById("roll"), {childList: true})""")
    show(pads, replace(ASKING, roll=RollScene("Ann", 5), players=(replace(FOUR[0], standing=22), *FOUR[1:])))
    display.shows("Ann rolls 5")
    assert sorted({"die", "piece seat-0"}.intersection(display.run("moving"))) == moving
    assert display.page.locator(".die circle").count() == 5
    assert display.page.locator("[data-number='22'] .piece").all_inner_texts() == ["A"]


def test_pieces_differ_a_long_board_shows_a_rolls_reach_and_the_host_takes_its_leave(pads, screen):
    pair = replace(FOUR[0], name="Grandma", standing=10), replace(FOUR[1], name="Grandpa", standing=18)
    show(pads, replace(ASKING, players=pair, board=(*(BOARD[:-1] * 4)[:100], "end")))
    display = screen(f"{pads.address}/display/#{pads.code}")
    display.shows("Grandpa")
    assert display.page.locator("#board .piece").all_inner_texts() == ["Gm", "Gp"]
    assert display.page.locator(".number").all_inner_texts() == [*map(str, range(10, 25)), "100"]
    pads.farewell()
    display.shows("The host has closed", "#card")
    pads.stop()
    assert display.violations() == [] and "Monet" not in display.run("document.body.innerText")
