"""Retake the README's pictures: `python -m tests.pads.pictures`."""

import tempfile
from dataclasses import replace
from pathlib import Path

from tests.phones.chromium import Screen, chromium
from tests.phones.scenes import ASKING, FOUR, show
from voicehost.cli.wiring import locale
from voicehost.phones.server import Pads

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TABLE = replace(ASKING, status="Still choosing: Cy.", players=(replace(FOUR[0], status="chosen"), *FOUR[1:]))
CAPTIONS = (
    ("host", "Which of these does not belong? At work in Paris."),
    ("Cy", "Host, what was C?"),
    ("host", "C is Renoir. Just waiting for Cy."),
)


def take(pads):
    show(pads, ASKING)
    for speaker, text in CAPTIONS:
        pads.caption(speaker, text)
    pads.listening(True)
    with chromium() as browser:
        pad = Screen(browser, f"{pads.address}/#{pads.code}", {"width": 375, "height": 896}).sit("Ann")
        pad.press("Chopin")
        show(pads, TABLE, choice=(1,), prompt="Your choice is in.")
        display = Screen(browser, pads.display_address, {"width": 1280, "height": 720}, color_scheme="dark")
        for name, screen, last in (("pad", pad, "Your choice is in."), ("display", display, CAPTIONS[-1][1])):
            screen.page.get_by_text(last).wait_for()
            screen.page.screenshot(path=IMAGES / f"{name}.png")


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
