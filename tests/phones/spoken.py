"""A player who speaks to the host, while the others use their phones."""

import itertools
import threading
from functools import cache

from scripts.rig.players import real_people, reply, said
from tests.phones.phones import PATIENCE
from voicehost.dialogue.events import Buzzed, Tapped


class SpokenHost:
    """Takes lines as `TypedHost` does. A letter, a yes and a no are real people's; the rest is synthetic."""

    def __init__(self, live):
        self.events, self.next_ask, self._live = live.events, live.next_ask, live
        self._people = cache(real_people)  # each round goes on from where it was
        self.next_ask()

    def after_tap(self):
        return self.next_ask()

    def say(self, line):
        return self._insist(itertools.cycle(map(said, (f"{line}.", f"Okay, {line}.", f"{line}, please."))))

    def answer(self, letter, option):
        """If the host reads back another option, the table has that undone, and the letter is said again."""
        for _ in range(4):
            ask = self._insist(self._people("letters", letter), option)
            taken = max(n for n, event in enumerate(self.events[:-1]) if event["event"] == "ask")
            if option in self._words(taken)[0]:
                return ask
            if ask["event"] == "end":
                self.next_ask()
            for line in ("Dee: undo", "Ann: yes"):
                self._live.type(line)
                self.next_ask()
        raise AssertionError(f"the host never took {letter}:\n{self._live.screen[-3000:]}")

    def _insist(self, attempts, meant=""):
        """As a person would: again, if the host only asks again or has it wrong."""
        asked, start = self.events[-1], len(self.events)
        for _ in range(4):
            before = len(self.events)
            ask = reply(self._live, *itertools.islice(attempts, 3))
            if ask.get("about") == "confirm":
                verdict = "yes" if meant in self._words(before)[-1] else "no"
                ask = reply(self._live, *itertools.islice(self._people("commands", verdict), 4))
            if ask != asked or any(event["event"] not in ("say", "ask") for event in self.events[start:]):
                return ask
        raise AssertionError(f"the host never took a reply to {asked}:\n{self._live.screen[-3000:]}")

    def _words(self, start):
        return [event["text"] for event in self.events[start:] if event["event"] == "say"]


class VirtualTimeHost(SpokenHost):
    """A tap travels in real time, so the virtual clock stands still until it has come."""

    def __init__(self, host):
        self._taps, post = threading.Semaphore(0), host.session.post

        def count(event):
            post(event)
            if isinstance(event, Tapped | Buzzed):
                self._taps.release()

        host.session.post = count
        super().__init__(host)

    def after_tap(self):
        assert self._taps.acquire(timeout=PATIENCE)
        return self.next_ask()
