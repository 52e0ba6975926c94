import queue

import pytest

from tests.phones.phones import PATIENCE, Phone
from tests.phones.scenes import ASKING, show
from voicehost.cli.wiring import locale
from voicehost.phones.server import Pads


class Posted(queue.SimpleQueue):
    """What the server has told the host."""

    def next(self, kind):
        while not isinstance(event := self.get(timeout=PATIENCE), kind):
            pass
        return event


@pytest.fixture
def home(tmp_path):
    """Not the one that VOICEHOST_HOME names."""
    return tmp_path / "home"


@pytest.fixture
def posted():
    return Posted()


@pytest.fixture
def serve(home, posted, monkeypatch):
    started = []

    def start(words=None, table=ASKING):
        started.append(Pads(home, words or locale(), "127.0.0.1", 0, posted.put))
        started[-1].start()
        if table:
            show(started[-1], table)
        return started[-1]

    yield start
    monkeypatch.setattr("voicehost.phones.server._FAREWELL_SECONDS", 0)  # no page is left to read it
    for each in started:
        each.stop()


@pytest.fixture
def pads(serve):
    return serve()


@pytest.fixture
def phone():
    opened = []

    def join(pads, **how):
        opened.append(Phone(pads.address, **{"code": pads.code, **how}))
        return opened[-1]

    yield join
    for each in opened:
        each.close()


@pytest.fixture(scope="session")
def browser():
    from tests.phones.chromium import PROGRAM, chromium

    if not PROGRAM:
        pytest.skip("Chromium is not on PATH")
    with chromium() as running:
        yield running


@pytest.fixture
def screen(browser):
    """Opens a page on a device of its own."""
    from tests.phones.chromium import Screen

    opened = []

    def open_page(*where, **options):
        opened.append(Screen(browser, *where, **options))
        return opened[-1]

    yield open_page
    for each in opened:
        each.context.close()
    # A page logs each attempt to reach a host that has gone.
    assert [error for each in opened for error in each.errors if "WebSocket" not in error] == []


@pytest.fixture
def safari():
    """A device with WebKit, at no page yet."""
    from tests.phones.webkit import INSTALLED, webkit

    if not INSTALLED:
        pytest.skip("needs WebKitWebDriver and xvfb-run")
    with webkit() as device:
        yield device
