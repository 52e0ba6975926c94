"""Remarks, the staged reveal and awards, over seeded evenings."""

import random
import re
from collections import defaultdict
from functools import cache

import pytest

from tests.dialogue.table import Table, said
from voicehost.dialogue import remarks
from voicehost.dialogue.asks import breather
from voicehost.dialogue.cues import Announce, Keep, Say, Timer
from voicehost.dialogue.events import Opened
from voicehost.dialogue.state import Host
from voicehost.games.dumb_ass import remarks as dumb_remarks
from voicehost.games.marry_date_dump import remarks as marry_remarks
from voicehost.games.marry_date_dump.lines import lines
from voicehost.home import schema

FIVE = "Ann,Bob,Cy,Dee,Eve"
DUMB, MARRY = "dumb-ass", "marry-date-dump"
EVENINGS = [((DUMB, MARRY, DUMB), 1), ((MARRY,) * 3, 2), ((DUMB,) * 3, 3)]
HEADINGS = {
    "green": ("Marry", "Date", "Dump"),
    "red": ("Lawyer", "Surgeon", "Pool Cleaner"),
    "blue": ("Party With", "Live With", "Wrestle With"),
    "purple": ("Parent", "Sibling", "Cousin"),
}
CALLINGS = {
    lines.term("musician"): "singer|rapper|composer|guitarist|pianist|songwriter|musician|frontman",
    lines.term("athlete"): "footballer|sprinter|boxer|gymnast|swimmer|golfer|cricketer|athlete",
    lines.term("screen-star"): "actor|actress",
}
OF_THIS_CARD = {"alone", "too-easy", "too-hard", "herd", "level", "fell", "open-book", "mystery", "only-one"}


class Given(dict):
    """Each player's reply to the last card, with what was announced of its turn."""

    def __init__(self, replies, table):
        super().__init__(replies)
        events = [cue for cue in table.cues if isinstance(cue, Announce)]
        end = max(n for n, cue in enumerate(events) if cue.event == "standing")
        start = max(n for n, cue in enumerate(events[:end]) if cue.event == "turn")
        of = defaultdict(list)
        for cue in events[start:end]:
            of[cue.event].append(cue.fields)
        self.rolls = {each["player"]: each["value"] for each in of["roll"]}
        self.bonus = [each["player"] for each in of["bonus"]]
        before, box = table.cards[-1][1] if table.cards else {}, table.host.box
        if table.host.setup.game == DUMB:
            landed = {name: before.get(name, 0) + roll for name, roll in self.rolls.items()}
            for name in set(self.bonus) & set(landed):  # a bonus is dropped short of a trap
                landed[name] += box.board[landed[name] + 1 :][:1] not in (("dumb",), ("rest",))
            self.fell = [name for name, space in landed.items() if box.board[space:][:1] == ("dumb",)]
        else:
            ((self.roller, face),) = self.rolls.items()
            card = next(
                card for pile in box.piles.values() for card in pile if card.id == of["card"][-1]["id"]
            )
            hints = (card.hints[int(n) - 1].lower() for n in self[self.roller])
            self.hints = dict(zip(HEADINGS[face], hints, strict=True))

    def put(self, calling, heading):
        return re.search(CALLINGS[calling], self.hints.get(heading, ""))


class Watched(Table):
    """Keeps its own account of the game, from what was typed and announced, and each remark beside it."""

    def __init__(self, game, seed, **more):
        self.made, self.rng = [], random.Random(seed)
        self.cards, self.given, self.keys, self.between = [], {}, set(), {}
        super().__init__(game, FIVE, seed=seed, **more)

    def reply(self):
        host, ask, rng = self.host, self.ask, self.rng
        if ask.about in ("answer", "ranking") and not self.given and len(self.cards) in self.between:
            return self.between.pop(len(self.cards))
        if ask.about == "confirm":
            return "yes"
        if ask.about == "answer":
            answer = host.state.card(host.box).answer
            pick = answer if rng.random() < 0.45 else rng.randrange(4)
            self.given[ask.who[0]] = pick == answer
            return "ABCD"[pick]
        if ask.about == "ranking":
            self.given[ask.who[0]] = rng.sample("123", 3)
            return " ".join(self.given[ask.who[0]])
        if ask.about == "reason":
            return f"{ask.who[0]}: {rng.choice([host.state.card(host.box).reason, 'pass'])}"
        return self.sensible_reply()

    def play(self, cards=1000):
        while self.ask.about != "again" and len(self.cards) < cards:
            over, told, say = len(self.events("standing")), [], Host.say
            reply = self.reply()
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(
                    Host, "say", lambda host, *said, to=told, say=say: (to.extend(said), say(host, *said))
                )
                self.type(reply)
            if standings := self.events("standing")[over:]:
                self.cards.append((Given(self.given, self), standings[0]["standing"]))
                self.given = {}
            self.keys |= {line.key for line in told}
            self.made += [(line, list(self.cards)) for line in told if self.host.kit.wording.once(line)]
        return self


@cache
def evening(games, seed, comings=False, **more):
    table = Watched(games[0], seed, **more)
    table.between = {2: "Fay is joining", 4: "Bob is leaving"} if comings else {}
    table.play()
    for game in games[1:]:
        table.cards = []
        table.type("play again" if game == table.host.setup.game else "the other game")
        table.play()
    return table


def run(marks):
    return next((n for n, mark in enumerate(reversed(marks)) if not mark), len(marks))


def guesses(cards, name, roller=None):
    return [
        sum(a == b for a, b in zip(given[name], given[by], strict=True))
        for given, _ in cards
        if name in given and (by := given.roller) != name and roller in (None, by)
    ]


def holds(line, cards):
    """None for a remark that this account can't judge."""
    f = dict(line.fields)
    name, roller = f.get("name"), f.get("roller")
    ahead = [
        all(standing.get(name, -1) > n for who, n in standing.items() if who != name) for _, standing in cards
    ]
    if {name, roller, f.get("other")} - {None, *cards[-1][1]}:
        return False  # they have left
    if line.key in ("comeback", "won-from-behind"):
        return ahead[-1] and f["gap"] in [
            max(each.values()) - each[name] for _, each in cards if name in each
        ]
    if line.key == "still-ahead":
        return run(ahead) == f["cards"]
    if line.book == DUMB:
        marks = [given[name] for given, _ in cards if name in given]
        solos = [given.get(name) and sum(given.values()) == 1 and len(given) > 2 for given, _ in cards]
        last, rolls = cards[-1][0], [given.rolls[name] for given, _ in cards if name in given.rolls]
        checks = {
            "ones": lambda: name in last.rolls and rolls[-2:] == [1, 1],
            "sixes": lambda: name in last.rolls and rolls[-2:] == [6, 6],
            "fell": lambda: name in last.fell,
            "fell-again": lambda: (
                name in last.fell and sum(name in each.fell for each, _ in cards) == f["times"]
            ),
            "reasons": lambda: (
                name in last.bonus and sum(name in each.bonus for each, _ in cards) == f["times"]
            ),
            "streak": lambda: run(marks) == f["run"],
            "streak-over": lambda: not marks[-1] and run(marks[:-1]) == f["run"],
            "back-in-form": lambda: marks[-3:] == [False, False, True] and sum(marks) > 1,
            "off-the-mark": lambda: marks[-1] and sum(marks) == 1,
            "due": lambda: marks[-3:] == [False] * 3,
            "alone": lambda: solos[-1],
            "alone-again": lambda: solos[-1] and sum(map(bool, solos)) == f["times"],
            "too-easy": lambda: all(cards[-1][0].values()),
            "too-hard": lambda: not any(cards[-1][0].values()),
        }
    else:
        checks = {
            key: lambda two=two: guesses(cards, name, roller)[-2:] == two
            for key, two in {"knows": [3, 3], "strangers": [0, 0], "learnt": [0, 3], "lost": [3, 0]}.items()
        } | {
            key: lambda two=two: [guesses(cards, name, roller)[-1], guesses(cards, roller, name)[-1]] == two
            for key, two in {"mutual": [3, 3], "one-way": [0, 3], "mutual-mystery": [0, 0]}.items()
        }
        checks["streak"] = lambda: run([n == 3 for n in guesses(cards, name)]) == f["run"]
        alike = [each.roller for each, _ in cards if "calling" in f and each.put(f["calling"], f["heading"])]
        now = "calling" in f and cards[-1][0].put(f["calling"], f["heading"])
        checks["habit"] = lambda: now and name == alike[-1] and name in alike[:-1]
        checks["fashion"] = lambda: now and name == alike[-1] != f["other"] and f["other"] in alike
        checks["soars"] = lambda: guesses(cards, name)[-2:] == [0, 3]
        checks["slumps"] = lambda: guesses(cards, name)[-2:] == [3, 0]
        checks["steady"] = lambda: guesses(cards, name)[-3:] == [1, 1, 1]
        checks["first-perfect"] = lambda: guesses(cards, name).index(3) == len(guesses(cards, name)) - 1
    return bool(checks[line.key]()) if line.key in checks else None


@pytest.mark.parametrize("more", [{}, {"spoken": True}], ids=["typed", "spoken"])
@pytest.mark.parametrize(("games", "seed"), EVENINGS)
def test_no_remark_comes_twice_and_one_turn_in_three_looks_back(games, seed, more):
    table = evening(games, seed, **more)
    wordings = [table.host.kit.wording.template(line, 0) for line, _ in table.made]
    assert len(set(wordings)) == len(wordings)
    back = [
        line
        for line, _ in table.made
        if line.book
        and line.key not in OF_THIS_CARD
        and not line.key.startswith(("won", "victory"))
        and not line.key.endswith("defend")
    ]
    assert 3 * len(back) >= len(table.events("turn"))


@pytest.mark.parametrize(("games", "seed"), EVENINGS)
def test_remarks_are_true(games, seed):
    verdicts = defaultdict(list)
    for line, cards in evening(games, seed).made:
        verdicts[holds(line, cards) if line.book else None].append(line)
    assert not verdicts[False]
    assert len(verdicts[True]) >= 6


@pytest.mark.parametrize(("games", "seed"), EVENINGS)
def test_remarks_stay_true_as_players_come_and_go(games, seed):
    table = evening(games, seed, comings=True)
    assert "Fay" in table.cards[-1][1] and "Bob" not in table.cards[-1][1]
    verdicts = [(holds(line, cards), line) for line, cards in table.made if line.book]
    assert not [line for verdict, line in verdicts if verdict is False]
    assert sum(verdict is True for verdict, _ in verdicts) >= 6


@pytest.mark.parametrize(
    ("game", "kinds"),
    [(DUMB, {"ones", "sixes", "fell", "fell-again", "reasons"}), (MARRY, {"habit", "fashion"})],
)
def test_every_remark_on_offer_is_true_whether_or_not_it_is_made(game, kinds):
    judged, source = set(), {DUMB: dumb_remarks, MARRY: marry_remarks}[game]
    for seed in range(12):
        table = Watched(game, seed)
        table.between = {2: "Fay is joining", 4: "Bob is leaving"}
        table.type("five turns each" if game == MARRY else "a long game")
        while table.play(len(table.cards) + 1).ask.about != "again":
            teller = table.host.teller()
            for line in (*source.memories(teller), *source.quips(teller)):
                assert holds(line, table.cards) is not False, (seed, line)
                judged.add(line.key)
        if kinds <= judged:
            break
    assert kinds <= judged


def test_say_less_drops_it_all():
    table = evening((DUMB, MARRY), 1, brief=True)
    assert not table.made
    assert not any(key.startswith(("verb-", "noun-", "seen-")) for key in table.keys)
    assert "award" not in said(table.cues)


@pytest.mark.parametrize(("games", "seed"), EVENINGS)
def test_a_game_ends_with_two_or_three_awards_that_are_announced_and_told(games, seed):
    table = evening(games, seed)
    awards = table.events("awards")[-1]["awards"]
    assert len(awards) == len(remarks.awards(table.host)) in (2, 3)
    told = [cue.text for cue in table.cues if isinstance(cue, Say)][-8:]
    for award in awards:
        assert any(
            all(part in text for part in (award["title"], award["for"], *award["players"])) for text in told
        )


def test_a_program_gets_no_awards_event():
    table = Watched(MARRY, 1, driven=True).play()
    assert table.events("end")
    assert not table.events("awards")


def test_the_reveal_goes_one_name_at_a_time_up_to_the_first_heading():
    table = Table(MARRY)
    for line in ("Ann", "women", "ready", "1 3 2", "2 1 3"):
        table.type(line)
    first, second, third = table.events("card")[0]["options"]
    told = [cue.text for cue in table.type("1 2 3") if isinstance(cue, Say)]
    assert [third in told[0], "Cy" in told[1], second in told[2], first in told[3], "Bob" in told[4]] == [
        True
    ] * 5


def test_the_rounds_follow_a_correction_an_undo_and_a_resume():
    table = Table(DUMB, driven=True)
    table.type("Ann")
    answer = table.host.state.card(table.host.box).answer
    right, wrong = "ABCD"[answer], "ABCD"[answer - 1]
    for line in ("ready", wrong, wrong):
        table.type(line)
    assert table.host.state.rounds[0].right == ()
    table.type(f"Bob: I said {right}")
    if table.ask.about == "confirm":
        table.type("Cy: yes")
    assert [each.right for each in table.host.state.rounds.values()] == [(1,)]
    table.type("undo")
    assert table.host.state.rounds[0].right == ()

    played = Watched(DUMB, 3).play(cards=5)
    saved = [cue.game for cue in played.cues if isinstance(cue, Keep)][-1]
    resumed = Table(opening=Opened(schema.decode(schema.encode(saved), played.host.kit.games), True))
    assert resumed.host.state.rounds == played.host.state.rounds
    assert resumed.host.remarked == played.host.remarked != frozenset()


def test_a_roller_who_is_asked_to_explain_has_the_floor_until_the_talk_stops():
    table = Watched(MARRY, 1, spoken=True).play(cards=2)
    assert table.made[-1][0].key.endswith("defend")
    assert table.timer.seconds == breather.FLOOR_SECONDS
    cues = table.speak("well she has lovely hair and a big house by the sea")
    assert not said(cues)
    assert any(isinstance(cue, Timer) for cue in cues)
    table.time_out()
    assert len(table.events("turn")) == 3
