"""Quizzes with markup, marks, padding, spare options or JSON of their own design."""

import json

import pytest

from tests.decks.saving import HEADER, read_deck, refusal, saved
from tests.decks.test_quiz_sheets import ABCD, OWL, gist, read
from voicehost.cli.main import main

ASKED = "Which one hoots?"
BEASTS = ["Cow", "Owl", "Bee", "Cat"]


@pytest.mark.parametrize(
    "content",
    [
        ABCD + "<p>Which <i>one</i>&nbsp;hoots?</p>,Cow<br>,<b>Owl</b>,B&#101;e,**Cat**,Owl",
        f"{HEADER}\n,smart,Which <em>one</em> hoots?,Cow,<b>Owl</b>,Bee,Cat,B",
        f"Question,A,B,C,D\n{ASKED},Cow,*Owl,Bee,Cat",
        f"{ABCD}{ASKED},Cow,Owl (correct),Bee,Cat,B",
        f"{ABCD}{ASKED},1) Cow,2) Owl,3) Bee,4) Cat,2) Owl",
        f"Question,A,Correct A,B,Correct B,C,Correct C,D,Correct D\n{ASKED},Cow,0,Owl,1,Bee,0,Cat,0",
        f"Question,A,B,C,D,Answer (0-3)\n{ASKED},Cow,Owl,Bee,Cat,1",
        f"Question,A,B,C,D,Answer (zero-based)\n{ASKED},Cow,Owl,Bee,Cat,1",
        f"Question,A,B,C,D,Answer index (1-4)\n{ASKED},Cow,Owl,Bee,Cat,2",
        f"Question,A,B,C,D,E,Answer\n{ASKED},Cow,Owl,Bee,Cat,N/A,B",
        f'Question,Choices,Answer\n{ASKED},"Cow\nOwl\nBee\nCat",Owl',
        f'Question,Answer\n"{ASKED}\nA) Cow\nB) Owl\nC) Bee\nD) Cat",B',
        f"Text,First option,Second option,Third option,Fourth option,Correct\n{ASKED},Cow,Owl,Bee,Cat,B",
        f"Your question,Good answer,A wrong answer,Another wrong answer,Bad answer\n{ASKED},Owl,Cow,Bee,Cat",
        f"1. {ASKED}\n(a) Cow\n(b) Owl\n(c) Bee\n(d) Cat\nAns: (b)",
        *map(
            json.dumps,
            [
                [
                    {
                        "question": f"<b>{ASKED}</b>",
                        "correct_answer": "Owl",
                        "incorrect_answers": ["Cow", "Bee", "Cat"],
                    }
                ],
                [
                    {
                        "question": ASKED,
                        "answers": [{"text": each, "isCorrect": each == "Owl"} for each in BEASTS],
                    }
                ],
                {"data": {"q1": {"question": ASKED, "options": BEASTS, "answer": "Owl"}}},
                [{"question": ASKED, "choices": {"text": BEASTS, "label": [*"ABCD"]}, "answerKey": "B"}],
                {
                    "question": ASKED,
                    "answers": {f"answer_{n}": each for n, each in zip("abcd", BEASTS, strict=True)},
                    "correct_answers": {f"answer_{n}_correct": str(n == "b").lower() for n in "abcd"},
                    "correct_answer": None,
                },
            ],
        ),
    ],
    ids=range(20),
)
def test_each_shape_gives_the_same_card(tmp_path, content):
    assert gist(read_deck(saved(tmp_path, content))) == OWL
    assert read(tmp_path, content)[1] == ""


@pytest.mark.parametrize(
    ("row", "clue", "options"),
    [
        ("Which tag is bold?,<b></b>,<i></i>,<br>,&nbsp;,A", None, ("<b></b>", "<i></i>", "<br>", "&nbsp;")),
        ("<p>Which tag is bold?</p>,&lt;b&gt;,&lt;br&gt;,,,A", "Which tag is bold?", ("<b>", "<br>")),
        ("Is a<b and b>c?,List<int>,2**3**2,,,A", None, ("List<int>", "2**3**2")),
        ("A thousand?,10<sup>3</sup>,H<sub>2</sub>O,,,A", None, ("10^3", "H2O")),
        ("Red?,Ruby,Sky,Sea,-,A", None, ("Ruby", "Sky", "Sea")),
        ("Which adds?,+,*,/,-,A", None, ("+", "*", "/", "-")),
        ("Unknown?,Yes,No,Maybe,N/A,D", None, ("Yes", "No", "Maybe", "N/A")),
        ("Top grade?,A*,B,C,NULL,A*", None, ("A*", "B", "C", "NULL")),
    ],
    ids=range(8),
)
def test_only_what_is_surely_markup_or_padding_is_left_out_even_after_an_import(tmp_path, row, clue, options):
    quiz, out = saved(tmp_path, ABCD + row), tmp_path / "out.csv"
    assert main(["deck", "import", str(quiz), "-o", str(out)]) == 0
    for (card,) in read_deck(quiz), read_deck(out):
        assert (card.clue, card.options) == (clue or row.partition(",")[0], options)


def test_of_five_options_the_right_one_stays_and_the_user_is_told(tmp_path):
    content = f"Question,A,B,C,D,E,Answer\n{ASKED},Cow,Bee,Cat,Dog,Owl,E"
    assert gist(read_deck(saved(tmp_path, content))) == OWL
    assert "row 2: a card has room for four options" in read(tmp_path, content)[1]


@pytest.mark.parametrize(
    ("content", "right"),
    [
        ("Statement,Answer\nIce is hot.,0\nIce is cold.,1", ["False", "True"]),
        ("Question,Answer\nIs ice hot?,N\nIs ice cold?,Y", ["No", "Yes"]),
        ("Question,Answer\nHow many moons has Venus?,0\nHow many has Earth?,1", ["0", "1"]),
        ("Red?,Sky,Ruby,Sea,B\nWet?,Sand,Ash,Sea,C", ["Ruby", "Sea"]),
        ("1. Capital of Norway? - Oslo\n2. Capital of Peru? - Lima", ["Oslo", "Lima"]),
        ('{"Capital of Norway?": "Oslo", "Capital of Peru?": "Lima"}', ["Oslo", "Lima"]),
    ],
    ids=range(6),
)
def test_a_whole_file_shows_what_its_answers_are(tmp_path, content, right):
    assert read(tmp_path, content)[0] == right


def test_a_group_in_json_gives_its_topic(tmp_path):
    content = json.dumps({"quiz": {"Birds": [{"question": ASKED, "options": BEASTS, "answer": "Owl"}]}})
    assert [card.topic for card in read_deck(saved(tmp_path, content))] == ["Birds"]


def test_cells_under_no_heading_are_told_of(tmp_path):
    assert "column D has no heading" in read(tmp_path, f"Question,Answer,Wrong 1,\n{ASKED},Owl,Cow,Bee")[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ABCD + "Who? <img src='x.png'>,Al,Bo,,,A", "picture"),
        (ABCD + "Red?,Sky,Ruby (correct),,,A", "different answers"),
        ("Question,A,B,C,D,Answer (0-3)\nRed?,Sky,Sea,Ice,Ruby,4", 'counts from 0, but row 2 has "4"'),
        ("Question,A,B,C,label\nRed?,Sky,Ruby,Sea,1", "may count from 0 or from 1"),
        (
            '[{"question": "Red?", "options": ["Sky", "Ruby"]}]',
            'no field is named "answer"; found "question"',
        ),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    assert cause in refusal(saved(tmp_path, content))
