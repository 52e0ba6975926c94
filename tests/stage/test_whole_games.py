"""Whole games by voice, on the virtual clock, in a room whose speaker echoes into its microphone."""

import itertools
from functools import cache

import pytest

from scripts.bench.grammars import HEADINGS
from scripts.rig.players import QUICKLY, real_people, reply, said, thrice
from scripts.rig.virtual import virtual_host
from voicehost.cli import wiring
from voicehost.cli.main import main

pytestmark = [pytest.mark.models, pytest.mark.shared]
FLAGS = (*QUICKLY, "--voice", "system")  # the cheaper voice; the game in real time has the other


def test_dumb_ass_to_its_winner_with_real_peoples_answers(tmp_path, capsys):
    cards = {card.id: card for card in wiring.stock().cards("dumb-ass")}
    people, record = cache(real_people), tmp_path / "evening.txt"
    lines = {"first": "Ann is the oldest.", "ready": "Ready.", "category": "Smart ass.", "confirm": "Yes."}
    taken, at_once = [], []
    game = ["play", "dumb-ass", "--players", "Ann,Bob,Cy", "--board", "short", "--seed", 7]

    def answer(asked, letter, option):
        """As a person would: again if asked again, and yes or no to a check."""
        ask, start = asked, len(host.events)
        for tries in range(1, 9):
            if ask["about"] == "confirm":
                word = "yes" if f"{letter}, {option}" in host.last("say")["text"] else "no"
                ask = reply(host, *itertools.islice(people("commands", word), 4))
            else:
                ask = reply(host, next(people("letters", letter)))
            if ask.get("about") != "confirm" and (ask != asked or host.last("card") is not card_event):
                words = " ".join(event["text"] for event in host.events[start:] if event["event"] == "say")
                taken.append(f"{letter}, {option}." in words)
                at_once.append(tries == 1)
                return ask
        raise AssertionError(f"the host never took {letter}:\n{host.screen[-3000:]}")

    with virtual_host(tmp_path, *game, *FLAGS, "--record", record) as host:
        ask = host.next_ask()
        for _ in range(150):
            if ask["event"] == "end":
                break
            if ask["about"] in ("answer", "reason"):
                card_event = host.last("card")
                card = cards[card_event["id"]]
            if ask["about"] == "answer":
                ask = answer(ask, "ABCD"[card.answer], card.options[card.answer])
            elif ask["about"] == "reason":
                host.speak(said(f"{ask['who'][0]}. {card.reason}"))
                ask = host.next_ask()
            else:
                line = lines.get(ask["about"]) or f"It was {ask['who'][0]}."
                ask = reply(host, *thrice(line), f"{ask['examples'][0]}.")
    assert ask["event"] == "end", host.screen
    assert host.last("standing")["standing"][ask["winners"][0]] == 20
    assert len(taken) >= 8 and all(taken), host.screen
    assert sum(at_once) > 0.75 * len(at_once), host.screen
    assert any(event["event"] == "bonus" for event in host.events), host.screen
    assert "My hearing failed" not in host.screen
    # What was recorded is a test in its turn.
    assert main(["replay", str(record)]) == 0, "".join(capsys.readouterr())


def test_marry_date_dump_by_voice_from_the_first_word(tmp_path):
    lines = {
        "game": "Marry, date, dump.",
        "first": "Daniel saw one yesterday.",
        "deck": "The women.",
        "ready": "Ready.",
        "confirm": "Yes.",
    }
    names = iter(["I'm Sarah.", "My name is Daniel."])
    with virtual_host(tmp_path, "--seed", 3, "--turns", 1, *FLAGS) as host:
        ask = host.next_ask()
        for _ in range(60):
            if ask["event"] == "end":
                break
            if ask["about"] == "players":
                line = next(names, "That's everyone.")
            elif ask["about"] == "ranking":
                pairs = zip(
                    HEADINGS[host.last("roll")["value"]].names, host.last("card")["options"], strict=True
                )
                line = ", ".join(f"{heading} {name}" for heading, name in pairs) + "."
            else:
                line = lines[ask["about"]]
            ask = reply(host, *thrice(line))
        assert ask == {"event": "end", "winners": ["Sarah", "Daniel"]}, host.screen
        # Each guess was exact, in the game and in the tie-break: 3 as guesser and 2 as roller, twice.
        assert host.last("standing")["standing"] == {"Sarah": 10, "Daniel": 10}, host.screen
        assert host.next_ask()["about"] == "again"
        assert host.wait_for("say", seconds=3) is None, "the host answered its own voice"
