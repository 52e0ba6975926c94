"""Every screen of both pages: axe-core, reflow, contrast and motion."""

from dataclasses import replace

import pytest

from tests.phones.chromium import TELEVISION
from tests.phones.scenes import ASKING, RANKING, SCREENS, show

pytestmark = pytest.mark.browser

OVERFLOW = """() => {
    const root = document.documentElement;
    return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
}"""
ZOOMED = {"width": 320, "height": 256}  # 1280 by 1024 at 400%


def pad_screens(pads, pad):
    page = pad.page
    page.get_by_label("Join code").wait_for()
    yield "join"
    page.get_by_label("Join code").fill("12")
    pad.press("Join")
    yield "short code"
    page.get_by_label("Join code").fill(pads.code)
    pad.press("Join")
    page.get_by_text("taken").wait_for()
    yield "seats"
    pad.sit("Ann").press("Chopin")
    for name, (table, seat) in SCREENS.items():
        show(pads, table, **seat | {"prompt": name})
        page.locator("#status", has_text=name).wait_for()
        yield name
    show(pads, RANKING)
    for name in ("Cher", "Adele"):
        pad.press(name)
    page.get_by_text("Hints").click()
    yield "ranking made"
    page.get_by_label("Privacy mode").check()
    yield "privacy"
    pads.stop()
    page.get_by_text("Reconnecting").wait_for()
    yield "lost"


def display_screens(pads, display):
    page = display.page
    page.get_by_label("Join code").wait_for()
    yield "join"
    page.get_by_label("Join code").fill(pads.code)
    display.press("Join")
    for name, (table, seat) in SCREENS.items():
        show(pads, table, **seat)
        pads.caption("Ann", "Can you repeat that?")
        pads.caption("host", f"This is {name}." + " And so on." * 40 * (name == "crowd"))
        pads.listening(table.stage == "choosing")
        page.get_by_text(f"This is {name}.").wait_for()
        yield name


@pytest.fixture(params=["pad", "display"])
def tour(request, pads, phone, screen):
    """A device, and the names of its screens as it is taken through them."""
    if request.param == "pad":
        phone(pads).sit("Bob")
        device = screen(pads.address, reduced_motion="reduce")
        return device, pad_screens(pads, device)
    device = screen(f"{pads.address}/display", TELEVISION, reduced_motion="reduce")
    return device, display_screens(pads, device)


def test_axe_finds_no_violation_in_either_theme(tour):
    device, screens = tour
    page, found = device.page, {}
    for name in screens:
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            page.locator(f"html[data-theme={theme}]").wait_for()
            found[name, theme] = device.violations()
    assert {where: faults for where, faults in found.items() if faults} == {}
    page.evaluate(
        "document.querySelector('label').remove(); document.querySelector('h1').style.opacity = 0.2"
    )
    assert device.violations()  # and it would have told us


def test_no_screen_scrolls_sideways_at_400_percent(tour):
    device, screens = tour
    device.page.set_viewport_size(ZOOMED)
    assert [name for name in screens if device.run(OVERFLOW)[0]] == []


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "arrive")])
def test_nothing_moves_for_those_who_ask(pads, screen, motion, animation):
    show(pads, SCREENS["over"][0])
    winner = screen(pads.display_address, reduced_motion=motion).page.locator(".winners li")
    assert winner.evaluate("(winner) => getComputedStyle(winner).animationName") == animation


def test_a_long_name_is_made_smaller_and_not_broken(pads, screen):
    show(pads, replace(RANKING, card=replace(RANKING.card, options=("Ken", "Schwarzenegger", "Sting"))))
    names = screen(pads.display_address, TELEVISION, reduced_motion="reduce").page.locator(".option .text")
    assert names.nth(1).bounding_box()["height"] == names.first.bounding_box()["height"]


def test_the_board_reads_aloud_space_by_space(pads, screen):
    show(pads, ASKING)
    board = screen(pads.display_address).page.get_by_role("region", name="Board")
    board.wait_for()
    spoken = board.aria_snapshot().replace(" ,", ",")
    assert "12, Where, Bob, Cy" in spoken and "5, Dumb Ass" in spoken
