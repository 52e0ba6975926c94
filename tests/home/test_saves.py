import errno
import json
import os
import random
import shutil
import subprocess
import time
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from tests.dialogue.table import Table, said
from tests.stage.running import BOX, GAME, VOICEHOST, events, run
from voicehost import paths
from voicehost.cli import wiring
from voicehost.dialogue.cues import Keep
from voicehost.dialogue.events import Opened, Typed
from voicehost.dialogue.record import Setup
from voicehost.home import saves, schema
from voicehost.stage.plan import Plan, roster
from voicehost.stage.session import Session

SAMPLES = sorted((Path(__file__).parent / "saves").glob("*.json"))
KILLS = 100 if os.environ.get("CI") else 8  # for each game


def decode(content):
    return schema.decode(content, wiring.games())


def saved_files():
    return sorted((paths.home() / "saves").glob("*.json"))


def reference(game, seed):
    """Each line of a whole game but the last, and the moment before it."""
    table, lines, moments = Table(game, seed=seed), [], []
    while table.ask.about != "again":
        lines.append(table.sensible_reply())
        moments.append((table.host.state, table.host.play.ready))
        table.type(lines[-1])
    return lines[:-1], moments


@pytest.mark.parametrize("game", wiring.games())
@pytest.mark.slow
def test_kills_at_random_moments_lose_no_announced_move(game):
    rng, seed, lines, at = random.Random(0), 0, [], 0
    for _ in range(KILLS):
        fresh = at == len(lines)
        if fresh:
            seed, at = seed + 1, 0
            lines, moments = reference(game, seed)
        start = ["play", game, "--players", "Ann,Bob,Cy", "--board", "short", "--seed", str(seed)]
        with subprocess.Popen(
            [*VOICEHOST, *(start if fresh else ["resume"]), "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as host:
            while json.loads(host.stdout.readline())["event"] != "ask":
                pass
            host.stdin.write("".join(f"{line}\n" for line in lines[at : at + 8]).encode())
            host.stdin.flush()
            time.sleep(rng.uniform(0, 0.04))
            host.kill()
            output = host.stdout.read().splitlines()
        asks = [b'"event": "ask"' in line for line in output]
        announced = at + sum(asks) + (bool(asks) and not asks[-1])
        play = decode(saved_files_by_age()[-1].read_bytes()).play
        at = moments.index((play.state, play.ready))
        assert announced <= at <= announced + 1


def saved_files_by_age():
    return sorted(saved_files(), key=lambda path: path.stat().st_mtime_ns)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_save_of_each_format_opens_whole_and_plays_on(sample):
    (paths.home() / "saves").mkdir()
    shutil.copy(sample, paths.home() / "saves")
    expected = json.loads(sample.with_suffix(".expected").read_text())
    told = events("resume", typing=expected["typing"], kinds={"rewind", "standing", "card", "roll"})
    assert told == expected["events"]


def test_there_is_a_sample_of_every_format_for_each_game():
    found = {
        (saved["format"], saved["game"]) for saved in (json.loads(path.read_bytes()) for path in SAMPLES)
    }
    assert found == {(version, game) for version in range(1, schema.FORMAT + 1) for game in wiring.games()}


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b[: len(b) // 2],
        lambda b: b"",
        lambda b: b"[" * 99_999,
        lambda b: b.replace(b'[0,"in"]', b'[9,"in"]'),
        lambda b: b.replace(b'"game":"dumb-ass"', b'"game":"dumb-as"'),
    ],
    ids=["cut", "empty", "deep", "altered", "misspelt"],
)
def test_a_damaged_save_is_kept_aside_and_named(damage):
    run(*GAME, "--text", typing="Ann\n")
    (path,) = saved_files()
    path.write_bytes(damaged := damage(path.read_bytes()))
    done = run("--text")
    (aside,) = path.parent.glob("*.damaged")
    assert aside.name in done.stdout
    assert "Which game" in done.stdout
    assert aside.read_bytes() == damaged


def test_a_save_from_a_newer_version_is_left_alone():
    run(*GAME, "--text")
    (path,) = saved_files()
    path.write_text('{"format": 99, "all": "new"}')
    assert "newer voicehost" in run("resume", "--text").stderr
    assert saved_files() == [path]


@pytest.mark.slow
def test_a_new_game_keeps_the_old_one_and_a_declined_one_is_not_offered_again():
    run(*GAME, "--text", "--seed", 1, typing="Ann\n")
    run("play", "marry-date-dump", "--players", "Di,Ed", "--text", "--seed", 1)
    assert len(saved_files()) == 2
    assert "with Di and Ed" in run("--text", typing="no\n").stdout
    assert "to finish" not in run("--text").stdout
    assert events("resume", kinds={"rewind"})[0]["standing"] == {"Di": 0, "Ed": 0}


def test_a_finished_game_is_not_offered():
    run(
        "play",
        "marry-date-dump",
        "--players",
        "Di,Ed",
        "--turns",
        1,
        "--text",
        typing="Di\n" + "men\neveryone 123\n" * 4,
    )
    assert not list((paths.home() / "saves").iterdir())


def session(home):
    made = Session(
        Plan(
            wiring.locale(),
            wiring.games(),
            wiring.stock(),
            "text",
            setup=Setup("dumb-ass"),
            roster=roster(wiring.locale(), "Ann,Bob,Cy", None),
        ),
        home,
    )
    return made, made.open()


def test_the_card_in_play_is_known_ahead_of_its_race_and_saved_with_its_further_phrases():
    playing, _ = session(paths.home())
    assert playing.card_to_judge is None
    for line in ("Bob", "who", "ready"):
        playing.handle(Typed(line))
    card = playing.card_to_judge
    playing.close()
    (kept,) = (decode(path.read_bytes()) for path in saved_files())
    assert card.near_misses
    assert kept.play.state.card(kept.box) == card


@pytest.mark.slow
def test_two_hosts_never_share_a_save():
    first, _ = session(paths.home())
    assert "Another host" in run("resume", "--text").stderr
    run(*GAME, "--text", typing="Cy\n")
    first.handle(Typed("Bob"))
    assert sorted(decode(path.read_bytes()).play.state.leader for path in saved_files()) == [1, 2]
    first.close()


def test_a_full_disk_is_reported_once_and_play_goes_on(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    host, _ = session(paths.home())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in said(host.handle(Typed("Ann")))
        assert "can't save" not in said(host.handle(Typed("ready")))
        assert "only for now" in said(host.handle(Typed("faster")))
    assert decode(saved_files()[0].read_bytes()).play.state.phase == "first"
    assert "save the game again" in said(host.handle(Typed("A")))
    assert len(decode(saved_files()[0].read_bytes()).play.state.entries) == 1
    host.close()


def test_a_home_that_cannot_be_written_is_reported_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    host, opening = session(tmp_path / "file/home")
    assert "I can't save the game" in said(opening)
    assert "Ann reads" in said(host.handle(Typed("Ann")))


def test_a_move_that_the_disk_refused_is_saved_as_soon_as_it_can_be(tmp_path):
    (tmp_path / "saves").touch()
    host, _ = session(tmp_path)
    host.handle(Typed("Bob"))
    (tmp_path / "saves").unlink()
    host.close()
    (path,) = tmp_path.glob("saves/*.json")
    assert decode(path.read_bytes()).play.state.leader == 1


@pytest.mark.slow
def test_a_resumed_game_keeps_its_own_deck_for_the_next_and_a_won_game_stays_finished():
    run(*GAME, "--text", "--deck", BOX / "smart.csv", "--board", BOX / "tiny.toml", "--seed", 1)
    assert (
        "mostly eat"
        in run("resume", "--text", typing="Ann\neveryone B\nplay again\nAnn\n").stdout.split("wins!")[1]
    )
    for path in saved_files():
        path.unlink()
    run(
        *GAME,
        "--text",
        "--deck",
        BOX / "smart.csv",
        "--board",
        BOX / "tiny.toml",
        "--seed",
        1,
        typing="Ann\neveryone B\nadd Dee\n",
    )
    assert not saved_files()


@pytest.mark.slow
def test_every_unfinished_game_can_be_reached_and_goes_on_in_its_own_file():
    run(*GAME, "--text", "--seed", 1, typing="Ann\n")
    run("play", "marry-date-dump", "--players", "Di,Ed", "--text", "--seed", 1)
    older, newer = saved_files_by_age()
    untouched = newer.read_bytes()
    told = run("--text", typing="no\nsaved games\nno\nyes\nready\nA\n").stdout
    assert "say: saved games" in told
    assert told.index("Di 0, Ed 0. Carry on") < told.index("Ann 0, Bob 0, Cy 0. Carry on")
    assert saved_files_by_age() == [newer, older]
    assert newer.read_bytes() == untouched
    assert len(decode(older.read_bytes()).play.state.entries) == 1


def test_a_game_left_for_a_new_one_can_be_taken_up_again():
    host, _ = session(paths.home())
    host.handle(Typed("Bob"))
    assert "First say: new game" in said(host.handle(Typed("saved games")))
    host.handle(Typed("new game"))
    assert "1 unfinished game." in said(host.handle(Typed("resume")))
    assert "Bob is the Reader" in said(host.handle(Typed("yes")))
    assert len(saved_files()) == 1
    host.close()


def test_a_listed_game_that_another_host_has_played_since_is_not_overwritten():
    first, _ = session(paths.home())
    second = Session(Plan(wiring.locale(), wiring.games(), wiring.stock(), "text"), paths.home())
    second.open()
    assert "no unfinished games" in said(second.handle(Typed("saved games")))
    first.close()
    second.handle(Typed("saved games"))
    run("resume", "--text", typing="Cy\n")
    second.handle(Typed("yes"))
    second.handle(Typed("Bob"))
    second.close()
    assert sorted(decode(path.read_bytes()).play.state.leader for path in saved_files()) == [1, 2]


@pytest.mark.slow
def test_a_new_game_with_the_offered_games_seed_leaves_it_alone():
    run(*GAME, "--text", "--seed", 1, typing="Ann\n")
    run("--text", "--seed", 1, "--players", "Di,Ed", typing="switch games\nDumb Ass\nthat's everyone\n")
    assert len(saved_files()) == 2


def test_a_game_that_had_phones_says_how_to_bring_them_back():
    table = Table("dumb-ass")
    table.type("use phones")
    saved = decode(schema.encode(table.type("Ann")[0].game))
    again = Table(players=None)
    assert "say: use phones" in said(again.send(Opened(saved, resume=True)))
    assert again.host.pads is None


def saved_with(players):
    return Table("dumb-ass", players, seed=len(players)).type("Ann")[0].game


def keep(game):
    keeper = saves.Saves(paths.home() / "saves", wiring.games())
    keeper.keep(game)
    keeper.release()
    return keeper


def test_a_save_of_a_game_from_a_newer_version_is_left_alone():
    body = b'{"all":"new"}'
    with pytest.raises(schema.TooNew):
        decode(b'{"format":2,"game":"charades","checksum":%d,"saved":%s}' % (zlib.crc32(body), body))


@pytest.mark.parametrize("ahead", ["the file's date", "the clock", "a released save"])
def test_the_last_game_played_is_resumed_whatever_the_dates(ahead, monkeypatch):
    older, newer, later = saved_with("Ann,Bob"), saved_with("Ann,Bob,Cy"), time.time_ns() + 3600 * 10**9
    with monkeypatch.context() as patch:
        if ahead == "the clock":
            patch.setattr(time, "time_ns", lambda: later)
        keep(older).decline()
    (path,) = saved_files()
    if ahead == "a released save":
        shutil.copy(SAMPLES[0], path)
        os.utime(path, ns=(later, later))
    keeper = keep(newer)
    os.utime(path, ns=(later, later))
    assert keeper.claim_latest(declined_too=False) == newer
    keeper.release()


def test_of_many_saved_games_only_the_one_offered_is_decoded(monkeypatch):
    keep(saved_with("Ann,Bob"))
    (path,) = saved_files()
    for n in range(30):
        shutil.copy(path, path.with_stem(f"copy-{n}"))
    path.write_text("damaged")
    host, _ = session(paths.home())
    host.handle(Typed("new game"))
    decoded = []
    monkeypatch.setattr(saves, "decode", lambda content, games: decoded.append(1) or decode(content))
    assert "31 unfinished games" in said(host.handle(Typed("saved games")))
    assert "Ann 0, Bob 0. Carry on" in said(host.handle(Typed("no")))
    assert len(decoded) == 2
    host.close()


def test_a_long_game_s_history_is_saved_once_and_not_with_each_step_of_undo():
    table, sizes = Table("marry-date-dump"), {}
    table.type("twenty turns each")
    table.type("Ann")
    for turn in range(56):
        table.type("women")
        table.type("everyone one two three")
        saved = next(cue.game for cue in reversed(table.cues) if isinstance(cue, Keep))
        sizes[turn] = len(schema.encode(saved))
    assert len(saved.play.state.rounds) == 56
    assert sizes[55] - sizes[35] < 20 * (200 + 40)  # bytes a card: its round, and its result
    assert decode(schema.encode(saved)) == saved


@pytest.mark.parametrize("first", wiring.games())
def test_a_board_file_serves_the_next_game_from_any_folder(first, tmp_path, monkeypatch):
    shutil.copy(BOX / "tiny.toml", tmp_path / "b.toml")
    monkeypatch.chdir(tmp_path)
    plan = Plan(wiring.locale(), wiring.games(), wiring.stock(), "text")
    table = roster(wiring.locale(), "Ann,Bob", None)
    before = Session(replace(plan, setup=Setup(first, board="b.toml"), roster=table), paths.home())
    before.open()
    before.close()
    monkeypatch.chdir(paths.home())
    if before.host.box.board:  # the save holds it
        (tmp_path / "b.toml").unlink()
    after = Session(replace(plan, resume=True), paths.home())
    after.open()
    for line in ("new game", "Dumb Ass", "that's everyone"):
        after.handle(Typed(line))
    assert after.host.box.board == ("who", "who", "who", "who", "end")
    after.close()


def test_a_faulty_nickname_file_is_named_and_play_goes_on():
    (paths.home() / "nicknames.csv").write_text('name,also\nAdele,"Del\nCher,Cherilyn\n')
    host, opening = session(paths.home())
    assert "nicknames.csv" in said(opening) and "without your nicknames" in said(opening)
    assert "Aragorn" in host.host.kit.nicknames
    assert "Ann reads" in said(host.handle(Typed("Ann")))
    host.close()
