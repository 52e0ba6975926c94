import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.decks.saving import (
    SAMPLES,
    STOCK,
    damaged,
    read_or_refused,
    refusal,
    saved,
    seeded,
)
from voicehost.games.dumb_ass.board import SPACES, faults
from voicehost.games.dumb_ass.card import CATEGORIES

TEXT = (SAMPLES / "board.toml").read_text()


def board_at(path):
    return STOCK.board(str(path))


@pytest.mark.parametrize(("name", "steps"), [("short", 20), ("standard", 40)])
def test_the_built_in_boards_are_balanced(name, steps):
    board = STOCK.board(name)
    counts = Counter(board)
    assert len(board) == steps + 1
    assert {counts[colour] for colour in CATEGORIES} == {steps // 5}
    assert counts["dumb"] == counts["rest"] == steps // 10
    special = [n for n, space in enumerate(board) if space in ("dumb", "rest")]
    assert all(4 <= later - earlier <= 5 for earlier, later in pairwise(special))


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("small", "naïve").replace("\n", "\r").encode("cp1252"),
        TEXT.upper(),
        TEXT.replace('"', "”").replace(" ", "\u00a0"),
        TEXT.replace("dumb", "Dumb Ass").replace("end", "The End"),
    ],
    ids=range(6),
)
def test_a_resaved_board_is_the_same(tmp_path, content):
    spaces = ("who", "what", "where", "smart", "dumb", "who", "rest", "what", "end")
    assert board_at(saved(tmp_path, content)) == spaces


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('spaces = ["who", "dumb", "end"]', "too near Start"),
        ('spaces = ["who", "wh\\u001bat!x", "end"]', 'space 1 is "wh at!x"'),
        ('spaces = ["who", 2, "end"]', "space 1 is not a word"),
        ("spaces = [who, end]", "line 1"),
        ("spaces = " + "[" * 30_000, "not TOML"),
        ('[board]\nspaces = ["who", "end"]', "one list of spaces"),
        (f"spaces = {['who'] * 1001}", "over 1,000 spaces"),
        ("#" * 64_001, "limit of 64,000 bytes"),
    ],
    ids=range(8),
)
def test_a_bad_board_is_refused_with_its_cause(tmp_path, content, cause):
    assert cause in refusal(saved(tmp_path, content), board_at)


def test_an_unknown_name_is_told_the_known_ones():
    assert "short, standard" in refusal("long", STOCK.board)


@seeded
@given(st.lists(st.sampled_from(SPACES), max_size=6).map(lambda spaces: (*spaces, "end")))
def test_a_board_loads_exactly_when_the_rules_can_play_it(tmp_path, spaces):
    read = read_or_refused(board_at, saved(tmp_path, f"spaces = {json.dumps(spaces)}"))
    assert read == (None if faults(spaces) else spaces)


@seeded
@given(damaged(TEXT.encode()))
def test_a_damaged_board_is_playable_or_refused(tmp_path, content):
    board = read_or_refused(board_at, saved(tmp_path, content))
    assert board is None or not faults(board)
