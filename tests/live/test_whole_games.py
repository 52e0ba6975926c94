"""Whole games through `scripts/play`, on a sound server whose speaker echoes into its microphone."""

import itertools
import subprocess
import sys

from scripts.bench.grammars import HEADINGS
from tests.live.rig import QUICKLY, live_host, on_the_rig, real_people, reply, said
from voicehost.cli import wiring

pytestmark = on_the_rig


def thrice(text):
    return [said(text), said(f"{text} please."), said(f"Okay, {text}")]


def test_dumb_ass_to_its_winner_with_real_peoples_answers(tmp_path):
    cards = {card.id: card for card in wiring.stock().cards("dumb-ass")}
    record = tmp_path / "evening.txt"
    meant, taken, answering = [], [], False
    game = ["play", "dumb-ass", "--players", "Ann,Bob,Cy", "--board", "short", "--seed", 7]
    with live_host(tmp_path, *game, *QUICKLY, "--record", record) as host:
        ask = host.next_ask()
        for _ in range(150):
            if ask["event"] == "end":
                break
            about, card = ask["about"], cards[host.last("card")["id"]] if ask["about"] != "first" else None
            start, answering = len(host.events), about == "answer" or (about == "confirm" and answering)
            if about == "answer":
                letter = "ABCD"[card.answer]
                ask = reply(host, *itertools.islice(real_people("letters", letter), 4))
                if ask.get("about") == "confirm":
                    right = f"{letter}, {card.options[card.answer]}" in host.last("say")["text"]
                    ask = reply(host, *itertools.islice(real_people("commands", "yes" if right else "no"), 4))
                words = " ".join(event["text"] for event in host.events[start:] if event["event"] == "say")
                meant.append(letter)
                taken.append(f"{letter}, {card.options[card.answer]}." in words)
            elif about == "reason":
                host.speak(said(f"{ask['who'][0]}. {card.reason}"))
                ask = host.next_ask()
            else:
                lines = {
                    "first": "Ann is the oldest.",
                    "ready": "Ready.",
                    "category": "Smart ass.",
                    "confirm": "No." if answering else "Yes.",
                }
                ask = reply(host, *thrice(lines.get(about) or f"It was {ask['who'][0]}."))
    assert ask["event"] == "end", host.screen
    assert host.last("standing")["standing"][ask["winners"][0]] == 20
    assert sum(taken) >= 0.75 * len(meant) >= 4, host.screen
    assert any(event["event"] == "bonus" for event in host.events), host.screen
    assert "Traceback" not in host.screen
    # What was recorded is a test in its turn.
    replay = subprocess.run(
        [sys.executable, "-m", "voicehost", "replay", record], capture_output=True, text=True
    )
    assert replay.returncode == 0, replay.stdout + replay.stderr


def test_marry_date_dump_by_voice_from_the_first_word(tmp_path):
    lines = {
        "game": "Marry, date, dump.",
        "first": "Daniel saw one yesterday.",
        "deck": "The women.",
        "ready": "Ready.",
        "confirm": "Yes.",
    }
    names = iter(["I'm Sarah.", "My name is Daniel."])
    with live_host(tmp_path, "--seed", 3, "--turns", 1, *QUICKLY) as host:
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
