"""Commands, nonsense, huge lines and odd Unicode at every prompt: no crash and no dead end."""

import random

import pytest

from scripts.train.examples import sentences, writers
from tests.dialogue.table import Table, said
from tests.language.test_what_to_say import DOCUMENTED
from voicehost.cli import wiring
from voicehost.dialogue import turns
from voicehost.dialogue.cues import Keep, Listen, Say
from voicehost.dialogue.events import Buzzed, MicrophoneFound, Notice, PadsHeld, Tapped
from voicehost.home import schema
from voicehost.speech.embeddings import Embeddings

ODD = [
    *(
        "",
        " ",
        ":",
        "Ann:",
        "Zed: B",
        "::::",
        "#",
        "#9",
        "#22",
        "Bob: #1",
        "#123",
        "#0",
        "{name}",
        "%s",
        "\x00",
    ),
    *(
        "\x1b[2J",
        "\u202eB",
        "\ud800",
        "💃🎲",
        "Ｂ",
        "٢",
        "²",
        "² turns",
        "ǅ",
        "ß",
        "𝐁",
        "一二三",
        "[[x]]",
        "<b>",
    ),
    *("b " * 900, "x" * 100_000, "marry " * 60, "9" * 5000, f"{'9' * 1500} turns each", "add " + "z" * 1900),
    *(
        "yes",
        "yes",
        "yes",
        "no",
        "me",
        "nobody",
        "Ann and Bob",
        "same as Cy",
        "ask me last",
        "I said A",
        "I said 3 2 1",
    ),
    *(
        "everyone B",
        "everyone pass",
        "Pixel B",
        "Bob: because",
        "Cy: I'm leaving",
        "Ann: I'm back",
        "add Bob",
        "A or B",
    ),
]
COMMANDS = [phrase for phrase, command in DOCUMENTED if command != "quit"]


def anything(table, rng, loose=()):
    names = [player.name for player in table.host.players] or ["Ann"]
    ticket = turns.ticket(table.host)
    line = rng.choice(rng.choice([ODD, COMMANDS, [table.sensible_reply()], [table.sensible_reply()]]))
    line = rng.choice(loose) if loose and rng.random() < 0.4 else line
    match rng.randrange(14):
        case 0:
            return table.time_out()
        case 1:
            choice = rng.choice([(), (1,), (7,), (0, 1, 2), (1, 1, 1), (2, 0), (-1,)])
            return table.send(Tapped(rng.choice(names), rng.choice([ticket, "stale"]), choice))
        case 2:
            held = PadsHeld(frozenset(rng.sample(names, rng.randint(0, len(names)))))
            return table.send(
                rng.choice([held, Buzzed(rng.choice(names), ticket), Notice("!"), MicrophoneFound(None)])
            )
        case 3 | 4 | 5 if table.host.kit.spoken:
            return table.speak(line, rng.choice([None, *names]))
    cues = table.type(rng.choice(["", f"{rng.choice(names)}: "]) + line)
    assert table.host.done or sum(isinstance(cue, Listen) for cue in cues) == 1
    return cues


def throw_everything(seed, loose=()):
    rng = random.Random(seed)
    players = rng.choice([None, "Ann", "Ann,Bob", "Ann,Bob,Cy", "Ann,Bob,Cy,Dee"])
    game, computers = rng.choice(["", *wiring.games()]), rng.choice([None, "hard"])
    by_sense = {"classifier": Embeddings(wiring.locale().classifier).gist} if loose else {}
    table = Table(game, players, computers, seed, spoken=seed % 2 == 0, **by_sense)
    prompts = set()
    for _ in range(250):
        if table.host.done:
            break
        prompts.add(table.ask.about)
        before, over = table.host.dealt, table.host.dealt and table.host.state.winners
        cues = anything(table, rng, loose)
        in_lobby = table.ask.about in ("game", "players", "resume") or not table.host.people(table.host.seats)
        assert table.ask.who or in_lobby or table.host.done
        if table.host.dealt not in (before, None) and not over:
            assert isinstance(cues[0], Keep)
        if any(isinstance(cue, Say) for cue in cues) and not table.host.done:
            assert any(isinstance(cue, Listen) for cue in cues), said(cues)
    if kept := [cue.game for cue in table.cues if isinstance(cue, Keep)]:
        assert schema.decode(schema.encode(kept[-1]), wiring.games()) == kept[-1]
    table.send(PadsHeld(frozenset()))
    table.play_out()
    ids = [cue.id for cue in table.cues if isinstance(cue, Listen)]
    assert ids == sorted(ids)
    return prompts


@pytest.mark.slow
def test_no_crash_and_no_dead_end():
    met = set().union(*map(throw_everything, range(40)))
    assert met >= {
        "game",
        "players",
        "first",
        "deck",
        "ready",
        "answer",
        "ranking",
        "reason",
        "confirm",
        "paused",
    }
    assert met >= {"category", "breather", "again"}


@pytest.mark.slow
def test_loose_wording_brings_no_crash_and_no_dead_end():
    slots = {"player": "Bob", "option": "B", "new": "Zed", "number": "two", "letter": "C", "item": "who"}
    slots |= {"first": "marry", "second": "date", "third": "dump", "several": "Dave, Steve and Gary"}
    loose = [
        line.format_map(slots)
        for writer in writers()
        for label, line in sentences(writer)
        if label != "quit" and not label.startswith("talk")
    ]
    met = set().union(*(throw_everything(seed, loose) for seed in range(20)))
    assert met >= {"players", "ready", "answer", "ranking", "reason", "confirm", "paused"}


@pytest.mark.parametrize("game", wiring.games())
def test_each_prompts_examples_are_accepted(game):
    table = Table(players=None)
    table.type(game)
    while table.ask.about != "again":
        for example in table.ask.examples:
            host, ask = table.host, table.ask
            assert "didn't understand" not in said(table.type(example)), (ask.about, example)
            table.host, table.ask = host, ask
        table.type(table.sensible_reply())
