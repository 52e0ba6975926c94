import argparse

import pytest

from tests.decks.saving import (
    HEADER,
    SAMPLES,
    STOCK,
    read_deck,
    saved,
)
from voicehost.cli import deck as command
from voicehost.cli.main import main
from voicehost.decks.shelf import Shelf
from voicehost.errors import BadInput
from voicehost.paths import bundled

QUESTIONS, NAMES = SAMPLES / "questions.csv", SAMPLES / "names.csv"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def shelf(home):
    return Shelf(home, STOCK)


def deck(*arguments):
    parser = argparse.ArgumentParser()
    command.configure(parser)
    assert command.run(parser.parse_args(map(str, arguments))) == 0


@pytest.mark.parametrize("game", ["dumb-ass", "marry-date-dump"])
def test_a_template_passes_the_check_and_overwrites_nothing(tmp_path, capsys, game):
    deck("new", tmp_path / "mine.csv", "--game", game)
    deck("check", tmp_path / "mine.csv", SAMPLES / "board.toml")
    assert capsys.readouterr().out.endswith("No faults, 0 warnings.\n")
    with pytest.raises(BadInput, match="--force"):
        deck("new", tmp_path / "mine.csv")


def test_every_file_in_the_box_passes_the_check(capsys):
    deck("check", *bundled("decks").glob("*.csv"), *bundled("decks").glob("boards/*.toml"))
    assert "No faults" in capsys.readouterr().out


def test_check_lists_everything_at_once(tmp_path, capsys):
    rows = [
        "1,who,Gods,Zeus,Odin,Hera,Mars,B",
        "2,when,Gods,Zeus,Odin,,Mars,E",
        "3,what,GODS!,Odin,Zeus,Hera,Mars,A",
        "1,who,Writers,Stephen King,Steven King,Poe,poe,A",
        "5,what,Things,Stop,Sea,1000,10000,A",
    ]
    path = saved(tmp_path, "\n".join([HEADER, *rows]))
    with pytest.raises(BadInput, match="8 faults and 2 warnings"):
        deck("check", path, tmp_path / "lost.csv")
    out = capsys.readouterr().out
    for finding in (
        'row 3: the category is "when"',
        "row 3: option C is empty",
        'row 3: the answer is "E"',
        f"row 4: this card is a duplicate of {path}, row 2",
        'row 5: the id "1" is a duplicate',
        'row 5: "Stephen King" and "Steven King" sound alike',
        'row 5: "Poe" is on the card twice',
        f'warning: {path}, row 6: "Stop" sounds like the command "pause"',
        f'warning: {path}, row 6: "Sea" sounds like a name for option C',
        "lost.csv: there is no such file",
    ):
        assert finding in out


def test_duplicates_are_found_across_files_but_do_not_stop_play(tmp_path):
    path = saved(tmp_path, "deck,name1,name2,name3\n" + "men,Picasso,Dracula,Mozart\n" * 2)
    assert len(read_deck(path)) == 2
    with pytest.raises(BadInput, match="2 faults"):
        deck("check", NAMES, path)


def test_import_writes_a_deck_and_reports_what_it_skipped(tmp_path, capsys):
    source = saved(tmp_path, (SAMPLES / "gift.txt").read_bytes() + b"\nWhy? {}", "gift.txt")
    deck("import", source, "-o", tmp_path / "out.csv")
    skipped, summary = capsys.readouterr().out.splitlines()
    assert 'skipped "Why?": it is an essay' in skipped
    assert summary.startswith("Wrote 4 Smart Ass cards")
    assert read_deck(tmp_path / "out.csv")[0].options[1] == "Beyoncé"


def test_import_never_replaces_its_source_or_writes_an_empty_deck(tmp_path):
    source = saved(tmp_path, "Why?{}")
    with pytest.raises(BadInput, match="the quiz itself"):
        deck("import", source, "-o", source, "--force")
    with pytest.raises(BadInput, match="nothing was written"):
        deck("import", source, "-o", tmp_path / "out.csv")
    assert not (tmp_path / "out.csv").exists()


def test_an_added_deck_outlives_its_source_until_removed(shelf, tmp_path, capsys):
    source = saved(tmp_path, QUESTIONS.read_bytes() + NAMES.read_bytes(), "Pub_Quiz-2.csv")
    deck("add", source)
    with pytest.raises(BadInput, match="already"):
        deck("add", source)
    source.unlink()
    added = shelf.added_decks()["pub quiz two"]
    assert added.games == {"dumb-ass", "marry-date-dump"}
    assert read_deck(added.path) == read_deck(QUESTIONS) + read_deck(NAMES)
    deck("list")
    assert '"pub quiz two", for dumb-ass and marry-date-dump: 8 cards' in capsys.readouterr().out
    deck("remove", "Pub", "quiz", "2")
    assert shelf.added_names() == []


def test_a_decks_name_cannot_lead_outside_the_shelf(shelf, home):
    deck("add", NAMES, "--name", "../../stars")
    assert shelf.added_decks()["stars"].path == home / "decks" / "stars.csv"
    with pytest.raises(BadInput, match="name"):
        deck("add", NAMES, "--name", "..")


@pytest.mark.parametrize(
    "label", [b"", b"\xff", b"[]", b'{"format": 2, "games": ["dumb-ass"]}', b'{"games": 3}']
)
def test_a_damaged_entry_is_left_out_and_named(shelf, home, capsys, label):
    deck("add", QUESTIONS)
    deck("add", NAMES)
    (home / "decks" / "questions.json").write_bytes(label)
    assert list(shelf.added_decks()) == ["names"]
    deck("list")
    assert '"questions": it is damaged' in capsys.readouterr().out


@pytest.mark.parametrize(
    "content", ["name,also\nAragorn,Elessar|Él", "Ours\nAlso;Name\nElessar|Él;Aragorn", "Aragorn,Elessar,Él"]
)
def test_a_users_nicknames_join_the_built_in_ones(shelf, home, content):
    built_in = shelf.nicknames()["Aragorn"]
    home.mkdir()
    saved(home, content.encode("cp1252"), "nicknames.csv")
    assert shelf.nicknames()["Aragorn"] == (*built_in, "Elessar", "Él")


def test_an_ambiguous_answer_among_five_options_skips_only_its_row(tmp_path, capsys):
    quiz = tmp_path / "quiz.csv"
    quiz.write_text("Question,A,B,C,D,E,Answer\nLeast?,10,8,6,4,2,2\nA tree?,Elm,Cod,Tin,Jay,,Elm\n")
    assert main(["deck", "import", str(quiz), "-o", str(tmp_path / "out.csv")]) == 0
    assert "Least?" in capsys.readouterr().out
    assert "A tree?" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_a_nickname_in_an_unknown_encoding_is_told(tmp_path, capsys):
    path = saved(tmp_path, "name,also\nZorro,Зорро".encode("cp1251"), "nicknames.csv")
    deck("check", path)
    assert 'taken for Windows-1252. If "Çîððî" looks wrong' in capsys.readouterr().out
    deck("check", path, "--encoding", "utf-8")
    assert "row 2: it has a letter in an unknown encoding" in capsys.readouterr().out


def test_the_encoding_of_an_added_or_imported_file_can_be_named(shelf, tmp_path, capsys):
    source = saved(tmp_path, QUESTIONS.read_text("utf-8").encode("mac-roman"))
    deck("add", source, "--encoding", "mac-roman")
    assert read_deck(shelf.added_decks()["quiz"].path) == read_deck(QUESTIONS)
    deck("import", source, "-o", tmp_path / "out.csv", "--encoding", "mac-roman")
    assert read_deck(tmp_path / "out.csv")[0].options[0] == "Beyoncé"
    assert "taken for" not in capsys.readouterr().out


@pytest.mark.parametrize("name", ["klingon", "hex", "idna", ""])
def test_an_unknown_encoding_is_refused_with_some_known_ones(capsys, name):
    with pytest.raises(SystemExit):
        deck("check", QUESTIONS, "--encoding", name)
    assert "such as utf-8" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        *((text, "changed by a spreadsheet") for text in ("#NAME?", "01-Feb", "Mar-14", "1.23E+11")),
        *((text, "garbled letter") for text in ("BeyoncÃ©", "Beyonc√©", "Dvo?ák", "Wa??sa")),
        *((text, "0 warnings") for text in ("SÃO PAULO", "Guess Who?", "Catch-22", "30-Love")),
    ],
)
def test_check_warns_of_text_that_an_earlier_save_spoilt(tmp_path, capsys, option, cause):
    deck("check", saved(tmp_path, f"deck,name1,name2,name3\nmen,{option},Zorro,Tarzan"))
    assert cause in capsys.readouterr().out


def test_check_warns_of_a_phrase_on_both_sides(tmp_path, capsys):
    row = "1,who,Gods,Zeus,Odin,Hera,Mars,B,Odin is Norse.,Greek,Norse,bearded,Bearded|ravens"
    deck("check", saved(tmp_path, f"{HEADER},Also others,also_odd\n{row}"))
    printed = capsys.readouterr().out
    assert '"Bearded" is given both as true of the others and as true of the answer' in printed
    assert "ravens" not in printed


def test_check_lists_every_bad_pronunciation(tmp_path, capsys):
    with pytest.raises(BadInput, match="2 faults"):
        deck("check", saved(tmp_path, "name,say,ipa\nAnn\nBob,Bobby\nCy,Sigh,4", "pronunciations.csv"))
    assert "1 pronunciation\n" in capsys.readouterr().out
