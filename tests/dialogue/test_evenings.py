"""Where a table's wishes meet the reveal, teams and the game's length."""

import pytest

from tests.dialogue.table import Table, said

DUMB, MARRY = "dumb-ass", "marry-date-dump"


def after(game, *lines, **more):
    table = Table(game, **more)
    for line in lines:
        table.type(line)
    return table


@pytest.mark.parametrize(
    ("headings", "told"), [("snog, marry, avoid", "Ann would avoid"), ("boss, butler, alibi", "alibi, Ann p")]
)
def test_the_reveal_uses_the_tables_headings(headings, told):
    lines = "the names are Dave, Steve and Gary", f"change the headings to {headings}", "Ann", "ready"
    reveal = said(after(MARRY, *lines, "1 2 3", "1 2 3").type("1 2 3"))
    assert told in reveal.split("Gary")[0]


def test_a_guest_of_honour_has_all_the_turns_and_is_in_no_score():
    table = after(MARRY, "Ann is the guest of honour", "Ann")
    assert "Ann has 6 turns left" in said(table.type("how many turns are left"))
    table.play_out()
    assert "Bob 18" in said(table.cues)
    assert "Ann 0" not in said(table.cues)


@pytest.mark.parametrize("wish", ["only marry, date, dump", "change the headings to Snog, hire, avoid"])
def test_family_mode_refuses_romantic_headings(wish):
    table = after(MARRY, "Cy is nine", "Ann")
    assert "aren't for family mode" in said(table.type(wish))
    assert not table.host.setup.wishes.headings


def test_a_game_is_chosen_again_by_its_family_title():
    table = after(DUMB, "family mode", "Ann", "finish now", "three names")
    assert table.host.setup.game == MARRY


def test_a_team_is_helped_only_if_all_in_it_are_children():
    table = after(DUMB, "Ann and Bob are a team", "Ann is a child")
    assert (table.host.box.children, table.host.box.for_children) == ((), True)
    table.type("Bob is a child")
    assert table.host.box.children == (table.host.seat("Ann"),)


def test_a_child_is_told_of_moving_for_a_try_and_is_not_counted_right():
    table = after(DUMB, "Cy is a child", "Ann", "ready")
    wrong = "ABCD"[table.host.state.card(table.host.box).answer - 1]
    table.type(wrong)
    assert "Cy" in said(table.type(wrong)).split(f"to {table.host.standing['Cy']}")[0][-16:]
    assert table.host.standing["Cy"] >= 3
    assert table.host.state.rounds[0].right == ()


def test_the_last_round_is_no_longer_than_the_cards_that_are_left():
    assert "2 turns to go" in said(after(MARRY, "two cards", "Ann").type("last round"))
