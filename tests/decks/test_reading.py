import codecs
import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.decks.saving import (
    HEADER,
    SAMPLES,
    STOCK,
    as_csv,
    damaged,
    questions,
    read_deck,
    read_or_refused,
    refusal,
    sample_rows,
    saved,
    seeded,
    trios,
)
from voicehost.decks import limits
from voicehost.decks.writing import write_deck
from voicehost.games.marry_date_dump.card import Trio
from voicehost.table.cards import Question

ROWS = sample_rows()
TEXT = as_csv(ROWS)
CLEAN = read_deck(SAMPLES / "questions.csv")

RESAVED = {
    "semicolons": as_csv(ROWS, delimiter=";"),
    "tabs": as_csv(ROWS, delimiter="\t"),
    "bars": as_csv(ROWS, delimiter="|"),
    "declared separator": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "old Mac lines": as_csv(ROWS, lineterminator="\r"),
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")},
    "big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "Mac Roman": as_csv(ROWS, lineterminator="\r").encode("mac_roman"),
    "title": "Ann's quiz, round one, by Ann, for Bob\n\n" + as_csv(ROWS, delimiter=";"),
    "blank rows": TEXT.replace("\r\n", "\n\n,,,\n"),
    "margin": as_csv(["", *row, ""] for row in ROWS),
    "columns reversed": as_csv(row[::-1] for row in ROWS),
    "other headings": as_csv(
        [
            [
                "ID",
                "Type",
                "Question",
                *(f"Option {n}" for n in "1234"),
                "Answer (A-D)",
                "Why",
                "OTHERS",
                " Odd",
            ],
            *ROWS[1:],
        ]
    ),
    "remarks in headings": TEXT.replace(",answer", ",Answer（A-D）").replace(",clue", ",Clue – be brief"),
    "notes column": as_csv([*row, "notes"] for row in ROWS),
    "two files joined": as_csv(ROWS[:3]) + "\ufeff" + as_csv([ROWS[0], *ROWS[3:]]),
    "comment": TEXT + "# more to come, soon\n",
    "cards struck out": TEXT + "#,smart,Old?,w,x,y,z,A\n#,smart,Unfinished?\n",
    "padded with semicolons": TEXT.replace("\r", ";;\r"),
    "a rule under the header": as_csv([ROWS[0], [":---"] * 11, *ROWS[1:]], delimiter="|"),
    "from a chat": f"```csv\n{TEXT}```\n",
    "short rows": TEXT.replace(",,,\r", "\r"),
    "stray characters": TEXT.replace("Big cities", "\x1b[32mBig\u00a0 ci\u200bties\x1b[0m\0"),
    "loose accents": TEXT.replace("é", "e\u0301"),
    "spoken categories": TEXT.replace("smart", "Smart Ass").replace("who", "ＷＨＯ"),
}


def one_card(folder, options, answer):
    return saved(folder, f"{HEADER}\n" + as_csv([["", "smart", "Which?", *options, answer]]))


def test_the_clean_files_give_their_cards():
    singers = ("Beyoncé", "Björk", "Pelé", "Sinéad O'Connor")
    reason = "Pelé played football; the others sing."
    assert CLEAN[0] == Question(
        "w1", "who", "Singers, all", singers, 2, reason, ("singers", "musicians"), ("footballer", "sport")
    )
    assert [card.answer for card in CLEAN] == [2, 1, 3, 0, 1]
    assert read_deck(SAMPLES / "names.csv")[1] == Trio(
        "n2", "men", ("Pelé", "Zorro", "Tarzan"), ("Footballer.", 'The "Fox".', "Lord of the jungle.")
    )


@pytest.mark.parametrize("way", RESAVED)
def test_a_resaved_deck_gives_the_same_cards(tmp_path, way):
    assert read_deck(saved(tmp_path, RESAVED[way])) == CLEAN


@pytest.mark.parametrize(("encoding", "end"), [("cp1252", "\r\n"), ("cp1252", "\n"), ("mac_roman", "\r")])
@pytest.mark.parametrize(
    "word", ["Beyoncé", "Björk", "Piñata", "naïve", "30°C", "1914–18", "“Halo”", "Tromsø"]
)
def test_line_ends_tell_windows_from_mac(tmp_path, word, encoding, end):
    content = f"deck,name1,name2,name3{end}men,{word},Bob,Cy{end}".encode(encoding)
    assert read_deck(saved(tmp_path, content))[0].options[0] == word


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Пушкин", "cp1251"), ("東京", "cp932"), ("Wałęsa", "cp1250"), ("Björk", "mac-roman")],
)
def test_another_encoding_is_never_garbled_in_silence_and_can_be_named(tmp_path, word, encoding):
    path, warnings = saved(tmp_path, f"deck,name1,name2,name3\nmen,{word},Bob,Cy\n".encode(encoding)), []
    (card,) = STOCK.read([path], warnings.append)
    assert STOCK.read([path], warnings.append, encoding)[0].options[0] == word
    (warning,) = warnings
    assert f'taken for Windows-1252. If "{card.options[0]}" looks wrong' in warning
    assert "--encoding" in warning


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        *((TEXT.encode(name), name) for name in ("utf-16-be", "utf-16-le", "utf-32-be", "mac-roman")),
        (as_csv(ROWS, lineterminator="\r").encode("cp1252"), "cp1252"),
        (as_csv(ROWS[:2]).encode() + as_csv(ROWS[2:]).encode("cp1252"), "mixed"),
    ],
    ids=range(6),
)
def test_a_deck_in_a_named_encoding_gives_the_same_cards(tmp_path, content, encoding):
    assert STOCK.read([saved(tmp_path, content)], encoding=encoding) == CLEAN


def test_a_letter_that_does_not_fit_the_named_encoding_is_refused_with_its_row(tmp_path):
    path = saved(tmp_path, TEXT.encode("cp1252"))
    assert "row 2" in refusal([path], lambda paths: STOCK.read(paths, encoding="utf-8"))


@pytest.mark.parametrize(
    "answer", ["B", "b", "2", "2.0", "(B)", "B.", "Option B", "B) Odin", "Odin", " odin "]
)
def test_the_answer_may_be_a_letter_a_number_or_the_text(tmp_path, answer):
    assert read_deck(one_card(tmp_path, ["Zeus", "Odin", "Hera", "Mars"], answer))[0].answer == 1


@pytest.mark.parametrize(
    ("options", "answer", "position"), [("BADC", "A", 0), ("1234", "3", 2), ("5678", "7", 2)]
)
def test_an_answer_with_one_meaning_is_taken(tmp_path, options, answer, position):
    assert read_deck(one_card(tmp_path, options, answer))[0].answer == position


@pytest.mark.parametrize(("options", "answer"), [("2143", "1"), ("3456", "4.0"), ("xxyz", "x")])
def test_an_answer_with_two_meanings_is_refused(tmp_path, options, answer):
    assert f'quiz.csv, row 2: the answer "{answer}" could mean' in refusal(
        one_card(tmp_path, options, answer)
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x,who,Gods,Zeus,Odin,Hera,Mars,E", 'the answer is "E", but the options are A to D'),
        ("x,who,Gods,Zeus,Odin,Hera,Mars,A) Odin", 'the answer is "A) Odin"'),
        ("x,when,Gods,Zeus,Odin,Hera,Mars,B", 'the category is "when"'),
        ("x,who,,Zeus,Odin,Hera,Mars,B", "the clue is empty"),
        ("x,who,Gods,Zeus,Odin,,Mars,B", "option C is empty"),
        ("x,who,Gods,Zeus,Odin,Hera,Mars,B,Norse, not Greek,Greek,Norse", "column L, which has no heading"),
        (
            'x,who,"Gods,Zeus,Odin,Hera,Mars,B\ny,who,Gods,Zeus,Odin,Hera,Mars,B',
            "quotation mark is not closed",
        ),
        ('x,who,"Gods,Zeus,Odin,Hera,Mars,B\ny,what,Size 12",Cap,Hat,Wig,Boot,D', "mark is not closed"),
        ("#1,who,Gods", "option A is empty"),
        ("Round two", '"Round two" is not a card'),
        (f"x,who,{'x' * 1001},Zeus,Odin,Hera,Mars,B", "over 1,000 characters"),
        (f"x,who,{'x' * 200_000},Zeus,Odin,Hera,Mars,B", "over 1,000 characters"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_row_is_refused_with_its_place_and_cause(tmp_path, row, cause):
    message = refusal(saved(tmp_path, f"My quiz\n{HEADER}\n\n{row}\n"))
    assert "quiz.csv, row 4: " in message
    assert cause in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "there are no cards"),
        (as_csv(ROWS[1:]), "row 1: this card has no header"),
        (TEXT.replace("reason", "reasons"), 'If it means "reason"'),
        (TEXT.replace(",odd", ",answer"), 'two columns are both "answer"'),
        (TEXT.replace(",odd", ",e"), 'no room for the column "e"'),
        (TEXT.replace(",clue", ",words"), 'no column "clue"'),
        ("Riddle,Reply\nRed,Ruby", 'No column is headed "Question" or "Answer"; found "Riddle" and "Reply"'),
        (TEXT.replace("smart", "clever"), "`voicehost deck check` will list 2 faults."),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
        (codecs.BOM_UTF16_LE + b"i", "not text"),
        (TEXT.encode("utf-16-be"), "add --encoding"),
        (HEADER + "\n" * 250_001, "over 250,000 rows"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    assert cause in refusal(saved(tmp_path, content))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "no such file" in refusal(tmp_path / "lost\x1b.csv")
    assert "folder" in refusal(tmp_path)


def test_the_limits_on_size_and_cards_hold(tmp_path, monkeypatch):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "limit of 32,000,000 bytes" in refusal(tmp_path / "huge.csv")
    monkeypatch.setattr(limits, "CARDS", 5)
    assert "past 5 cards" in refusal([SAMPLES / "questions.csv", SAMPLES / "names.csv"], STOCK.read)
    assert "over 5 cards" in refusal(saved(tmp_path, TEXT + TEXT))


def test_a_tsv_without_quoting_keeps_its_quotation_marks(tmp_path):
    path = saved(tmp_path, 'deck\tname1\tname2\tname3\nmen\t"Weird Al" Yankovic\tBob\tCy\n')
    assert read_deck(path)[0].options[0] == '"Weird Al" Yankovic'


def test_what_is_not_used_is_told(tmp_path):
    warnings = []
    STOCK.read([saved(tmp_path, RESAVED["notes column"])], warnings.append)
    assert len(warnings) == 1
    assert 'the column "notes"' in warnings[0]


def test_made_ids_last_when_rows_move(tmp_path):
    bare = [row[1:] for row in ROWS]
    cards = read_deck(saved(tmp_path, as_csv(bare)))
    assert read_deck(saved(tmp_path, as_csv([bare[0], *bare[:1:-1]]))) == cards[:0:-1]


def test_ids_are_unique_across_files_and_written_ones_are_kept(tmp_path):
    rows = "id,deck,name1,name2,name3\n1,men,Al,Bo,Cy\n,men,Al,Bo,Cy\n,men,Al,Bo,Cy\n"
    cards = STOCK.read([saved(tmp_path, rows, "a.csv"), saved(tmp_path, rows + "1~2,men,Al,Bo,Cy", "b.csv")])
    ids = [card.id for card in cards]
    assert len(set(ids)) == 7
    assert (ids[0], ids[-1]) == ("1", "1~2")


@pytest.mark.parametrize(
    "text", ["=1+1", "+44", "-5", "@home", "007", "1/2", "3.10", "1e5", "50%", "TRUE", "May 4", "'=x"]
)
def test_written_text_stays_text_in_a_spreadsheet_and_reads_back(tmp_path, text):
    cards = (Trio("t", "men", (text, "1969", "'70s")),)
    write_deck(tmp_path / "out.csv", cards, STOCK.all_layouts)
    assert (tmp_path / "out.csv").read_text().splitlines()[1] == f"t,men,'{text},,1969,,'70s,"
    assert read_deck(tmp_path / "out.csv") == cards


@seeded
@given(st.lists(questions | trios, min_size=1, max_size=4), st.sampled_from(["out.csv", "out.tsv"]))
def test_any_cards_read_back_as_written(tmp_path, cards, name):
    write_deck(tmp_path / name, cards, STOCK.all_layouts)
    assert list(read_deck(tmp_path / name)) == cards


@seeded
@given(st.permutations(range(11)), st.sampled_from(",;\t|"), st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_any_order_separator_and_encoding_give_the_same_cards(tmp_path, order, separator, encoding):
    text = as_csv([["A title"], *([row[n] for n in order] for row in ROWS)], delimiter=separator)
    assert read_deck(saved(tmp_path, text.encode(encoding))) == CLEAN


@seeded
@given(damaged(TEXT.encode()))
def test_a_damaged_file_gives_playable_cards_or_one_line(tmp_path, content):
    for card in read_or_refused(read_deck, saved(tmp_path, content)) or ():
        assert card.clue
        assert card.answer < len(list(filter(None, card.options))) == len(card.options) > 1


@pytest.mark.parametrize(
    ("encoding", "taken", "shown"),
    [("cp1250", "Windows-1252", '"Pelé", "Dvoøák" or "Èapek"'), ("mac_roman", "Mac Roman", '"Pelé"')],
)
def test_an_assumed_encoding_is_told_with_a_word_for_each_letter(tmp_path, encoding, taken, shown):
    text = "deck,name1,name2,name3\rmen,Pelé,André,Cy\r"
    text += "men,Dvořák,Čapek,Bo\n" if encoding == "cp1250" else ""
    warnings = []
    STOCK.read([saved(tmp_path, text.encode(encoding))], warnings.append)
    (warning,) = warnings
    assert f"taken for {taken}. If {shown} looks wrong" in warning
    assert "save it as UTF-8" in warning


def test_an_unreadable_title_does_not_hide_the_assumed_encoding(tmp_path):
    text = "Wałęsa\ndeck,name1,name2,name3\n" + "men,Dvořák,Bo,Cy\n" * 9
    warnings = []
    STOCK.read([saved(tmp_path, text.encode("cp1250"))], warnings.append)
    assert '"Dvoøák"' in warnings[0]


def test_a_hash_strikes_out_a_card_but_may_begin_a_clue(tmp_path):
    (card,) = read_deck(saved(tmp_path, "deck,name1,name2,name3\n#men,Al,Bo,Cy\nmen,Di,Ed,Flo"))
    assert card.options[0] == "Di"
    (card,) = read_deck(saved(tmp_path, "clue,category,a,b,c,d,answer\n# of legs?,smart,5,6,7,8,D"))
    assert card.clue == "# of legs?"


def test_a_cell_of_several_lines_may_hold_many_commas(tmp_path):
    path = saved(
        tmp_path, 'deck,name1,name2,name3,hint1\nmen,Al,Bo,Cy,"Sings, acts, paints,\nruns, cooks, swims"'
    )
    assert read_deck(path)[0].hints[0] == "Sings, acts, paints, runs, cooks, swims"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (
            "deck,name1,hint1,name2,hint2,name3,hint3\n" + "men,Al,Singer, dancer,Bo,Actor,Cy,\n" * 2,
            [
                'row 2: "Singer, dancer" is read as two cells. If it is one, put quotation marks round it. '
                "Rows like it: 3."
            ],
        ),
        ("Ann's quiz, round one\ndeck, name1, name2, name3\nmen, Al, Bo, Cy", []),
        (TEXT, []),
        (
            "Red?,Sky,Ruby,Sea,Ice,B\n" + TEXT,
            ["row 1: rows above the header are not used. If this is a card, move it down."],
        ),
    ],
    ids=["comma in a cell", "spaces throughout", "quoted commas", "card above the header"],
)
def test_a_row_that_may_be_misread_is_told(tmp_path, content, told):
    warnings = []
    STOCK.read([saved(tmp_path, content)], warnings.append)
    assert [warning.partition("quiz.csv, ")[2] for warning in warnings] == told
