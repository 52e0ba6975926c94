"""No secret leaves the host before the reveal.

One game is played twice, with other taps, another right answer and another reason. If all that a
client was sent is the same both times, it holds nothing of them, however they might be worded.
"""

import json
import shutil
from contextlib import ExitStack, closing, suppress
from itertools import groupby

import pytest

from tests.phones.host import TABLE, TypedHost, last
from tests.phones.phones import PATIENCE, Phone

CARDS = {
    "dumb-ass": "category,clue,a,b,c,d,answer,reason\nwho,At work in Paris,Monet,Chopin,Renoir,Degas,{},{}\n",
    "marry-date-dump": "deck,name1,name2,name3\nwomen,Enya,Madonna,Shakira\n",
}
# For each game, two worlds: the card's secrets, Bob's first and second taps, Cy's, and Ann's keys.
WORLDS = {
    "dumb-ass": [
        (("B", "Chopin wrote music."), [0], [1], [3], "1"),
        (("D", "Degas drew dancers."), [2], [3], [], "3"),
    ],
    "marry-date-dump": [
        ((), [0, 1, 2], [1, 0, 2], [2, 1, 0], "123"),
        ((), [2, 0, 1], [0, 2, 1], [], "321"),
    ],
}
PRYING = (
    *("Bob: what did I say", "Cy: what did I say", "Ann: what did I say", "what did I say"),
    *("what just happened", "repeat", "hint", "scores", "help", "whose turn", "spell that"),
    *("pause", "carry on", "Dee: same as Bob"),
)
# These phones ping after every line, far faster than a page may. And the host waits for each scene to go out,
# since the server would skip one if the next were there in time.
WITH_NO_RATE_LIMIT = """
import asyncio, runpy
from voicehost.phones import limits, server
def show(pads, *scenes, show=server.Pads.show):
    show(pads, *scenes)
    asyncio.run_coroutine_threadsafe(asyncio.sleep(0.001), pads._running[0]).result()
server.Pads.show = show
limits.MESSAGE_BURST = 10_000
runpy.run_module("voicehost", run_name="__main__")
"""


def after_invitation(host):
    return host.events[host.events.index(last(host, "pads")) + 2 :]


class Evening:
    """Ann has the keyboard, Bob and Cy have phones and Dee speaks. Everything sent is kept."""

    def __init__(self, stack, folder, game, card):
        self._stack, self._folder = stack, folder
        folder.mkdir()
        (folder / "deck.csv").write_text(CARDS[game].format(*card))
        flags = ("--deck", folder / "deck.csv", "--record", folder / "recording.txt", "--everyone-answers")
        host = TypedHost(folder / "home", "play", game, *TABLE, *flags, program=("-c", WITH_NO_RATE_LIMIT))
        self.host = stack.enter_context(host)
        self.home, self.clients = folder / "home", {}
        self.join("display", page="display")
        for name in ("Bob", "Cy"):
            self.join(name).sit(name)
        self.join("onlooker")
        self.catch_up()
        for client in self.clients.values():  # joining is a race, and no card has been drawn
            client.frames.clear()
        self.say("Bob")

    def join(self, name, **how):
        pads = last(self.host, "pads")
        self.clients[name] = self._stack.enter_context(closing(Phone(pads["address"], pads["code"], **how)))
        return self.clients[name]

    def catch_up(self):
        """The host shows a scene before it asks, and the server has sent it before a second pong."""
        for client in self.clients.values():
            for _ in range(2):
                assert client.link.ping().wait(PATIENCE)
            with suppress(TimeoutError):
                client.next("never", patience=0)

    def say(self, line):
        ask = self.host.say(line)
        self.catch_up()
        return ask

    def tap(self, name, choice):
        self.clients[name].send("tap", ticket=self.scenes(name)[-1]["card"]["ticket"], choice=choice)
        self.host.next_ask()
        self.catch_up()

    def scenes(self, name):
        return [frame["scene"] for frame in self.clients[name].frames if frame["type"] == "scene"]

    def seen(self):
        """What each client, the terminal and the recording got, bar a phone's own choice."""
        seen = {"events": after_invitation(self.host)}
        seen["recording"] = (self._folder / "recording.txt").read_text().partition("someone: Bob")[2]
        assert seen["recording"]
        for name, client in self.clients.items():
            kept = [frame for frame in client.frames if frame["type"] not in ("ping", "talk", "seated")]
            scenes = json.loads(json.dumps(kept))
            for frame in scenes if name in ("Bob", "Cy") else ():
                del frame["scene"]["seat"]["choice"]
            seen[name] = [frame for frame, _ in groupby(scenes)]  # some differed in that choice alone
            # A burst of captions is cut to its last few, at no fixed point; each is one of the events.
            captions = {c["text"] for f in client.frames if f["type"] == "talk" for c in f["captions"]}
            assert captions <= {event.get("text") for event in self.host.events}
        return seen


def alike(one, other):
    return {name for name in one if one[name] == other[name]}


@pytest.mark.parametrize("game", CARDS)
@pytest.mark.slow
def test_nothing_tells_a_choice_or_the_answer_before_the_reveal(tmp_path, game):
    before, resumed, after = [], [], []
    for n, (card, first, second, cys, keys) in enumerate(WORLDS[game]):
        with ExitStack() as stack:
            evening = Evening(stack, tmp_path / str(n), game, card)
            evening.tap("Bob", first)
            evening.say(f"Ann: #{keys}")
            evening.tap("Bob", second)
            for line in (*PRYING, "undo"):
                evening.say(line)
            evening.tap("Cy", cys)  # the last phone, after which Dee is asked aloud
            for line in PRYING:
                evening.say(line)
            assert last(evening.host, "rewind")

            # Cy's phone is lost, and the onlooker takes the seat.
            seen_by_cy = evening.seen()["Cy"]
            evening.clients.pop("Cy").close()
            evening.clients["onlooker"].sit("Cy")
            evening.say("repeat")
            before.append(evening.seen() | {"Cy": seen_by_cy})

            shutil.copytree(evening.home, tmp_path / f"copy{n}")
            with TypedHost(tmp_path / f"copy{n}", "resume") as again:
                again.say("what just happened")
                resumed.append(after_invitation(again))

            evening.say(f"Dee: {card[0] if card else 'pass'}")
            while last(evening.host, "ask")["about"] == "reason":
                evening.say(f"{last(evening.host, 'ask')['who'][0]}: pass")
            after.append(evening.seen())
    assert before[0] == before[1]
    assert resumed[0] == resumed[1]
    assert not alike(*after)  # the reveal does show in this comparison


@pytest.mark.slow
def test_nothing_tells_the_reason_before_the_race_ends(tmp_path):
    during, after = [], []
    for n, reason in enumerate(("Chopin wrote music.", "Chopin was born in Poland.")):
        with ExitStack() as stack:
            evening = Evening(stack, tmp_path / str(n), "dumb-ass", ("B", reason))
            evening.tap("Bob", [1])
            evening.tap("Cy", [1])
            for line in ("Ann: #1", "Dee: C", *PRYING[:-1], "Cy: because he wore a hat", "undo", "Cy: pass"):
                ask = evening.say(line)
            assert (ask["about"], ask["who"]) == ("reason", ["Bob"])
            during.append(evening.seen())
            evening.say("Bob: pass")
            after.append(evening.seen())
    assert during[0] == during[1]
    assert not alike(*after) & {"events", "recording"}
