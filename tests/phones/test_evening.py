"""A whole evening on two phones, one WebKit and one Chromium. Nothing is said, or typed at the host."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.phones.host import ON_LOOPBACK
from tests.phones.phones import PATIENCE
from tests.phones.test_games import FILES

pytestmark = pytest.mark.browser
PROGRAM = (sys.executable, "-m", "voicehost")


@contextmanager
def untouched_host(home, *flags):
    """With `--json` it would end after one game. Gives the process, and the address in its QR code."""
    with subprocess.Popen(
        [*PROGRAM, "--text", *ON_LOOPBACK, *map(str, flags)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"VOICEHOST_HOME": str(home)},
    ) as host:
        try:
            display = next(
                found for line in host.stdout if (found := re.search(r"(http\S+)display(#\d+)", line))
            )
            yield host, display[1] + display[2]
        finally:
            host.kill()


def test_both_games_from_the_first_screen(home, tmp_path, screen, safari):
    for name, text in FILES.items():
        header, _, rows = text.partition("\n")
        again = rows.replace("Monet", "Manet").replace("Madonna", "Enya")
        (tmp_path / name).write_text(f"{header}\n{rows}{again}")
    decks = ("--deck", tmp_path / "questions.csv", "--deck", tmp_path / "names.csv")
    recording = tmp_path / "evening.txt"
    flags = (*decks, "--board", tmp_path / "one-step.toml", "--seed", 1, "--record", recording)
    with untouched_host(home, *flags) as (host, address):
        ann, bob = safari.open(address), screen(address)

        def sees(phone, text, selector="body"):
            phone.shows(text, selector)
            assert phone.violations() == []

        sees(ann, "Which game?", "#question")
        for name, phone in (("ann", ann), ("Bob", bob)):
            phone.enter("#name", name)
            phone.shows(name.title(), "#me")
        sees(ann, "Welcome, Bob.", "#captions")
        ann.press("Dumb Ass")
        bob.press("That's everyone")
        sees(bob, "Who's the oldest?", "#status")
        bob.press("Bob")

        sees(ann, "At work in Paris", "#clue")
        bob.press("Pause")
        sees(ann, "Paused", "#status")
        ann.press("Carry on")
        ann.press("Chopin")
        sees(ann, "Type or dictate")
        ann.enter("#line", "because he wore a hat")
        sees(bob, "Ann: because he wore a hat", "#captions")
        sees(ann, "Ann won!", "#status")
        ann.shows("The other game", "#replies")
        ann.press("Undo")
        sees(bob, "Does someone else agree", "#status")
        bob.press("Yes")
        ann.shows("Type or dictate")
        ann.enter("#line", "the others are painters")
        bob.shows("Ann won!", "#status")

        bob.press("The other game")
        ann.shows("Who starts?", "#status")
        ann.press("Game options")
        sees(ann, "One turn each")
        ann.press("One turn each")
        bob.shows("1 turn each", "#captions")
        bob.press("Ann")
        bob.shows("Lady Gaga", "#options")
        bob.press("Challenge")
        bob.press("Throw that question out")
        ann.shows("Does someone else agree", "#status")
        ann.press("No")
        ann.shows("Make your own choice", "#status")
        for typed, guesser, matches in (("2 3 1", bob, 3), ("1 2 3", ann, 0)):
            for button in ("Taylor Swift", "Lady Gaga", "Lock it in"):
                ann.press(button)
            bob.shows("locked in", "#players")
            bob.enter("#line", typed)
            guesser.shows(f"You got {matches} of 3", "#result")
            ann.shows("Bob chose" if guesser is ann else "What will Bob choose?")
        sees(ann, "Bob won!", "#status")
        assert "2 3 1" not in ann.run("document.body.textContent")
        bob.press("Quit")
        bob.press("Yes")
        for phone in (ann, bob):
            sees(phone, "The host has closed", "#status")
        assert host.wait(PATIENCE) == 0
        assert ann.run("document.getElementById('trouble').textContent") == ""
    assert "host: Games won tonight" in recording.read_text()
    subprocess.run([*PROGRAM, "replay", recording], check=True)
