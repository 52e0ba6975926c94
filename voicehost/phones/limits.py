"""How much a phone may ask of the host. Wrong codes never hold up a phone that has its seat."""

import time
from collections.abc import Callable

MESSAGE_BYTES = 1024  # the longest real message is a line of 200 characters
MESSAGE_BURST, MESSAGES_A_SECOND = 30, 10.0  # faster than a finger drumming on the buzzer
CONNECTIONS = 128  # half of what macOS lets a process open
CONNECTIONS_AN_ADDRESS = 48  # a browser opens six while it loads a page; several may share an address
JOIN_SECONDS = 10.0  # for a connection to fetch its file, or to give the code
PING_SECONDS = 4.0
SILENCE_SECONDS = 13.0  # three pings unanswered: the phone is asleep or gone
CAPTIONS, CAPTION_CHARACTERS = 3, 400  # on the display
HISTORY, HISTORY_CHARACTERS = 300, 2000  # captions on a phone, which can scroll
LINE_BURST, LINES_A_SECOND = 10, 0.5  # from one seat, since the host answers each aloud
NAME_BURST, NAMES_A_SECOND = 32, 0.2  # new players, for the whole table

# At the table's rate, a million codes take a guesser 12 days on average.
WRONG_CODES_AN_ADDRESS, SECONDS_A_WRONG_CODE = 5, 10.0
WRONG_CODES_A_TABLE, SECONDS_A_TABLES_WRONG_CODE = 30, 2.0


class Allowance:
    """A token bucket: a burst, then a steady rate."""

    def __init__(self, burst: int, a_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._a_second, self._clock = burst, a_second, clock
        self._left, self._counted = float(burst), clock()

    def left(self) -> int:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted) * self._a_second)
        self._counted = now
        return int(self._left)

    def spend(self) -> bool:
        if not self.left():
            return False
        self._left -= 1
        return True


class Guesses:
    """Wrong join codes, counted by address and, since addresses are cheap, for the whole table."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._table = Allowance(WRONG_CODES_A_TABLE, 1 / SECONDS_A_TABLES_WRONG_CODE, clock)
        self._addresses: dict[str, Allowance] = {}

    def allowed(self, address: str) -> bool:
        own = self._addresses.get(address)
        return bool(self._table.left() and (own is None or own.left()))

    def count_wrong(self, address: str) -> None:
        self._addresses = {
            a: own for a, own in self._addresses.items() if own.left() < WRONG_CODES_AN_ADDRESS
        }
        fresh = Allowance(WRONG_CODES_AN_ADDRESS, 1 / SECONDS_A_WRONG_CODE, self._clock)
        self._addresses.setdefault(address, fresh).spend()
        self._table.spend()
