"""Real Chromium, for tests and for the README's pictures."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.phones.device import PHONE, Device

# The headless shell is the same engine with no window round each page, so a page opens for half the work.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PROGRAM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
TELEVISION = {"width": 1920, "height": 1080}
_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]


@contextmanager
def chromium():
    expect.set_options(timeout=30_000)  # as for a click; only a failing test waits so long
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=PROGRAM, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class Screen(Device):
    """A device of its own, with all that it was sent and all that went wrong on it."""

    def __init__(self, browser, url, size=PHONE, **options):
        self.frames, self.errors, self.fetched = [], [], []
        self.context = browser.new_context(viewport=size, **options)
        self.page = self.context.new_page()
        self.page.on(
            "websocket", lambda link: link.on("framereceived", lambda text: self.frames.append(text))
        )
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.goto(url)

    def run(self, script):
        return self.page.evaluate(script)

    load = run

    def press(self, name):
        summary = self.page.locator("summary:visible", has_text=name)
        self.page.get_by_role("button", name=name).or_(summary).first.click()

    def enter(self, selector, text):
        self.page.fill(selector, text)
        self.page.press(selector, "Enter")

    def picture(self):
        return self.page.screenshot()

    def sit(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.locator("#me bdi").wait_for()
        return self
