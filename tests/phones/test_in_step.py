"""Whole spoken games on the virtual clock: a scene changes as a line begins, and lasts while it is said."""

from itertools import pairwise

import pytest

from scripts.rig.virtual import virtual_host
from tests.phones.host import ON_LOOPBACK
from voicehost.phones.server import Pads

GAMES = {"dumb-ass": ("--board", "short", "--cards", 3), "marry-date-dump": ("--turns", 1)}


def news(scene):
    return scene.roll, scene.card and scene.card.answer, scene.awards, scene.stage == "over"


@pytest.mark.models
@pytest.mark.parametrize("game", GAMES)
def test_the_screens_change_with_the_voice(home, monkeypatch, game):
    table = ("--players", "Ann,Bob", "--seed", 1, "--voice", "system", "--speed", 380)
    with virtual_host(home, "play", game, *table, *GAMES[game], *ON_LOOPBACK) as host:
        scenes, lines = [], []
        monkeypatch.setattr(Pads, "show", lambda _, scene, seats: scenes.append((host.clock.now(), scene)))
        monkeypatch.setattr(Pads, "caption", lambda _, who, text: lines.append((host.clock.now(), text)))
        while (ask := host.next_ask())["event"] != "end":
            host.type(ask["examples"][-1 if ask["about"] in ("reason", "breather") else 0])
    changes = [
        (at, now) for (_, was), (at, now) in pairwise(scenes) if now.telling and news(now) != news(was)
    ]
    told = [(at, scene) for at, scene in changes if any(news(scene))]
    assert len(told) >= 6 and all(later - at > 0.2 for (at, _), (later, _) in pairwise(told))
    for at, scene in told:
        said = " ".join(text for begun, text in lines if 0 <= begun - at <= 0.3)
        assert said and (
            not scene.roll or scene.roll.name in said or scene.headings[0].lower() in said.lower()
        )
