"""What the host relies on in every game. A new folder in games/ is tested here unasked."""

import random
import re
from dataclasses import replace

import pytest

from tests.dialogue.table import Table, said
from tests.dialogue.test_anything_at_any_prompt import anything
from tests.games.third import PROJECT, visiting
from voicehost.cli import wiring
from voicehost.dialogue import turns
from voicehost.dialogue.cues import Announce, Keep, Show
from voicehost.dialogue.events import Opened, PadsHeld, Tapped
from voicehost.home import schema
from voicehost.table.moves import Choose, Illegal, Reveal

PLAYERS = ("Ann", "Bob", "Cy")
RELEASED = tuple(wiring.game_folders())


@pytest.fixture(scope="module", params=[*RELEASED, "herd"])
def game(request):
    with visiting():
        yield wiring.games()[request.param]


def moments(table, reply):
    for _ in range(2000):
        if table.ask.about == "again":
            assert len(table.events("end")) == 1 and table.events("end")[0]["winners"]
            return
        yield table.host
        reply(table)
    raise AssertionError(f"no winner: {said(table.cues[-12:])}")


def by_typing(table):
    table.type(table.sensible_reply())


def by_voice(table):
    table.speak(table.sensible_reply().split(": ")[-1], table.ask.who[0])


def by_phone(table):
    scenes = next(cue for cue in reversed(table.cues) if isinstance(cue, Show)).seats
    for name, scene in scenes.items():
        if scene.seat.may_choose and scene.seat.choice is None:
            right = getattr(table.host.state.card(table.host.box), "answer", 0)
            table.send(Tapped(name, scene.card.ticket, (2, 0, 1) if scene.card.headings else (right,)))
            return
    assert table.ask.about not in ("ready", "answer", "ranking")
    by_typing(table)


@pytest.mark.parametrize("reply", [by_typing, by_voice, by_phone])
def test_it_is_played_to_a_winner(game, reply):
    table = Table(game.id, computers="hard", spoken=reply is by_voice)
    if reply is by_phone:
        table.send(PadsHeld(frozenset(PLAYERS)))
    assert len(list(moments(table, reply))) > 5
    assert "Sorry" not in said(table.cues)


def test_it_is_offered_chosen_by_name_and_explained(game):
    table = Table()
    title = table.host.worded(game.lines.term("title"))
    assert title in said(table.cues)
    table.type(game.called[0])
    assert (table.host.game.id, table.ask.about) == (game.id, "first")
    assert table.host.worded(game.rules({})) in said(table.type("rules"))


def test_every_save_opens_whole_and_plays_on_to_the_same_end(game):
    table = Table(game.id, computers="easy")
    table.play_out()
    saves = [cue.game for cue in table.cues if isinstance(cue, Keep) and not cue.game.play.state.winners]
    opened = [schema.decode(schema.encode(saved), wiring.games()) for saved in saves[:30]]
    assert opened == saves[:30]
    for saved in opened[::7]:
        later = Table(players=None, opening=Opened(saved, resume=True))
        later.play_out()
        assert later.events("standing")[-1:] == table.events("standing")[-1:]


def test_its_rules_are_pure_and_its_computers_move_legally(game):
    for host in moments(Table(game.id, computers="medium"), by_typing):
        box, state = host.box, host.state
        if turns.choosing(host) and state.pending:
            players = [replace(player, skill="medium") for player in host.players]
            move = game.computer(box, state, state.pending[0], players)
            before = repr(state)
            assert game.apply(box, state, move) == game.apply(box, state, move)
            assert repr(state) == before
            assert state.pending[0] not in game.apply(box, state, move)[0].pending
        elif state.phase == "first":
            with pytest.raises(Illegal):
                game.apply(box, state, Reveal())


def test_it_can_be_finished_at_any_moment_and_its_leaders_win(game):
    for host in moments(Table(game.id), by_typing):
        over, (won,) = game.finish(host.state)
        assert (over.phase, over.standing) == ("over", host.state.standing)
        assert over.winners == won.seats and won.seats
        assert game.view(host.box, over, None).face is None
        assert len({over.standing[seat] for seat in won.seats}) == 1
        assert over.standing[won.seats[0]] == max(over.standing.values())


def test_a_secret_choice_is_seen_by_its_own_seat_alone(game):
    secrets = 0
    for host in moments(Table(game.id), by_typing):
        if turns.choosing(host) and host.state.pending:
            seat, players = host.state.pending[0], [replace(each, skill="easy") for each in host.players]
            entry = replace(game.computer(host.box, host.state, seat, players).entry, secret=True)
            after, _ = game.apply(host.box, host.state, Choose(entry))
            for viewer in (None, *host.seats):
                view = game.view(host.box, after, viewer)
                assert (seat in view.choices, view.answer) == (viewer == seat, ())
            secrets += 1
    assert secrets


@pytest.mark.parametrize("seed", range(3))
def test_it_ends_whatever_the_table_does(game, seed):
    table, rng = Table(game.id, seed=seed, spoken=seed == 0), random.Random(seed)
    for _ in range(150):
        if not table.host.done:
            anything(table, rng)
    table.send(PadsHeld(frozenset()))
    table.play_out()
    assert any(isinstance(cue, Announce) and cue.event == "end" for cue in table.cues)


@pytest.mark.parametrize("id", RELEASED)
def test_nothing_else_in_the_package_names_a_game(id):
    name, package = re.compile(id.replace("-", r"\W{0,2}_?"), re.IGNORECASE), PROJECT / "voicehost"
    files = [
        path for kind in ("py", "toml", "yaml", "js", "html", "css") for path in package.rglob(f"*.{kind}")
    ]
    naming = {path.parent for path in files if name.search(path.read_text("utf-8"))}
    own = wiring.game_folders()[id]
    assert own in naming
    assert naming <= {own, own / wiring.LANGUAGE, package / "cli"}
