"""Two tables do the same things, in English and in a made-up language. The second meets no English."""

import random
import re
from dataclasses import fields, replace

import pytest

from tests.dialogue.table import Table, said
from tests.dialogue.test_anything_at_any_prompt import COMMANDS, ODD
from tests.locales.made_up import cipher, decipher, made_up
from voicehost.cli import wiring
from voicehost.dialogue.cues import Listen, Say, Show
from voicehost.dialogue.events import PadsHeld


@pytest.fixture(scope="module")
def foreign(tmp_path_factory):
    return made_up(tmp_path_factory.mktemp("made-up"))


def translated(card):
    def turned(value):
        if isinstance(value, tuple):
            return tuple(map(turned, value))
        return cipher(value) if isinstance(value, str) else value

    texts = [field.name for field in fields(card) if field.name not in ("id", "category")]
    return replace(card, **{name: turned(getattr(card, name)) for name in texts})


def shown(cue):
    match cue:
        case Say(text):
            yield text
        case Listen():
            yield from cue.examples
        case Show(table, seats):
            for scene in (table, *seats.values()):
                yield from (scene.title, scene.status, scene.leader_title, *scene.space_names.values())
                yield from (scene.card.kind, *scene.card.headings) if scene.card else ()
                yield scene.seat.prompt if scene.seat else ""


@pytest.mark.parametrize("seed", range(6))
def test_no_english_gets_through(foreign, seed):
    rng, game = random.Random(seed), list(wiring.games())[seed % 2]
    odd = [line for line in ODD if line.isascii()]  # the cipher turns no other letters
    # In a ranking game a computer's taste goes by its name, which the cipher changes.
    commands = [line for line in COMMANDS if "computer" not in line or game == "dumb-ass"]
    english = Table(players=None, seed=seed, spoken=seed > 2)
    other = Table(players=None, seed=seed, spoken=seed > 2, locale=foreign, translated=translated)
    for table, spelt in ((english, str), (other, cipher)):
        table.type(spelt(f"{game} please"))
        table.type(spelt("Ann, Bob and Cy"))
        table.send(PadsHeld(frozenset()))
    for _ in range(1000):
        line = rng.choice([english.sensible_reply()] * 3 + [rng.choice(commands), rng.choice(odd), None])
        for table, spelt in ((english, str), (other, cipher)):
            if line is None:
                table.time_out()
            elif table.host.kit.spoken and ":" not in line:
                table.speak(spelt(line))
            else:
                table.type(spelt(line))
        assert decipher(said(other.cues[-20:])) == said(english.cues[-20:]), line
        if english.events("end"):
            break
    assert other.events("end")[0]["winners"]
    assert not [text for cue in other.cues for text in shown(cue) if re.search("[A-Za-z]", text)]
