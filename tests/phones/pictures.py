"""Retake the README's pictures: `python -m tests.pads.pictures`."""

import tempfile
from dataclasses import replace
from pathlib import Path

from tests.phones.chromium import Screen, chromium
from tests.phones.scenes import ASKING, FOUR, SCREENS, show
from voicehost.cli.wiring import locale
from voicehost.phones.server import Pads

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TABLE = replace(ASKING, status="Still choosing: Cy.", players=(replace(FOUR[0], status="chosen"), *FOUR[1:]))
CAPTIONS = (
    ("host", "Which of these does not belong? At work in Paris."),
    ("Cy", "Host, what was C?"),
    ("host", "C is Renoir. Just waiting for Cy."),
)
DISPLAYS = {
    "display": ("rolling", "It was Chopin.", "Chopin wrote music; the rest were painters.", "Ann, 5, to 17."),
    "reveal": ("half told", "Dee would dump Cher.", "Ann and Bob knew.", "Next, Dee would date Adele."),
    "podium": ("over", "Dee wins!", "Dark Horse: Cy.", "Play again, the other game, or quit?"),
}


def take(pads):
    show(pads, ASKING)
    for speaker, text in CAPTIONS:
        pads.caption(speaker, text)
    pads.listening(True)
    with chromium() as browser:
        pad = Screen(browser, f"{pads.address}/#{pads.code}", {"width": 375, "height": 896}).sit("Ann")
        pad.press("Chopin")
        show(pads, TABLE, choice=(1,), prompt="Your choice is in.")
        pad.shows("Your choice is in.")
        pad.page.screenshot(path=IMAGES / "pad.png")
        size = {"width": 960, "height": 540}
        display = Screen(browser, pads.display_address, size, color_scheme="dark", reduced_motion="reduce")
        pads.listening(False)
        for name, (screen, *said) in DISPLAYS.items():
            show(pads, SCREENS[screen][0])
            for text in said:
                pads.caption("host", text)
            display.shows(said[-1], "#captions")
            display.page.screenshot(path=IMAGES / f"{name}.png")


def main():
    with tempfile.TemporaryDirectory() as home:
        pads = Pads(Path(home), locale(), "127.0.0.1", 0, lambda event: None)
        pads.start()
        try:
            take(pads)
        finally:
            pads.stop()


if __name__ == "__main__":
    main()
