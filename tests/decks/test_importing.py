import base64
import html
import json
import re
from functools import partial
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.decks.saving import (
    SAMPLES,
    as_csv,
    cell,
    damaged,
    read_or_refused,
    refusal,
    saved,
    saved_workbook,
    seeded,
    workbook_of,
)
from voicehost.decks.cells import guarded
from voicehost.decks.importing import quizzes
from voicehost.games.dumb_ass.card import LAYOUT

import_quiz = partial(quizzes.import_quiz, layout=LAYOUT)

HALO = ('Who sang "Halo"?', "Beyoncé", {"Adele", "Beyoncé", "Simon & Garfunkel", "Cher"})
YEARS = {"1969", "1972", "1958", "1981"}
EXPECTED = {
    "trivia-db.json": [HALO, ("When did Apollo 11 land?", "1969", YEARS)],
    "trivia-qa.txt": [
        HALO,
        (
            "A riddle: A thing with keys but no locks. What is it?",
            "A piano",
            {"A door", "A map", "A piano", "A safe"},
        ),
    ],
    "aiken.txt": [
        HALO,
        ("A. A. Milne wrote about which animal?", "A bear", {"A whale", "A fox", "A mole", "A bear"}),
    ],
    "gift.txt": [
        HALO,
        ("Is 1 + 1 = two & no more?", "{Always}", {"Never", "{Always}", "C#", "1~2"}),
        ("Apollo 11 landed in blank on the Moon.", "1969", YEARS),
    ],
}
KAHOOT = [
    *([[]] * 7),
    [
        "",
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in "1234"),
        "Time limit (sec)",
        "Correct answer(s) - choose at least one",
    ],
]
quiz_items = st.tuples(
    cell.map("Which one is {}?".format),
    st.lists(cell, min_size=4, max_size=4, unique=True),
    st.integers(0, 3),
)


def gist(imported):
    assert {card.category for card in imported.cards} <= {"smart"}
    return [(card.clue, card.options[card.answer], set(card.options)) for card in imported.cards]


def trivia_db(clue, options, right, encode=html.escape):
    wrong = [encode(option) for option in options if option != options[right]]
    result = {"question": encode(clue), "correct_answer": encode(options[right]), "incorrect_answers": wrong}
    return json.dumps({"response_code": 0, "results": [result]})


def trivia_qa(clue, options, right):
    return f"#Q {clue}\n^ {options[right]}\n" + "".join(map("{} {}\n".format, "ABCD", options))


def aiken(clue, options, right):
    return f"{clue}\n" + "".join(map("{}. {}\n".format, "ABCD", options)) + f"ANSWER: {'ABCD'[right]}\n"


def gift(clue, options, right):
    clue, *options = (re.sub(r"([\\~=#{}:])", r"\\\1", text) for text in (clue, *options))
    answers = " ".join(f"{'=' if n == right else '~'}[plain]{each}#Hm." for n, each in enumerate(options))
    return f"::Title::[plain]{clue} {{{answers}}}\n"


WRITERS = {
    "entities": trivia_db,
    "url": lambda *item: trivia_db(*item, lambda text: quote(text, safe="")),
    "old url": lambda *item: trivia_db(*item, quote_plus),
    "base64": lambda *item: trivia_db(*item, lambda text: base64.b64encode(text.encode()).decode()),
    "trivia_qa": trivia_qa,
    "aiken": aiken,
    "gift": gift,
    "kahoot": lambda clue, options, right: as_csv(
        [*KAHOOT, [1, clue, *map(guarded, options), 20, right + 1]]
    ),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", EXPECTED)
def test_each_format_gives_its_cards(tmp_path, name, encoding):
    text = (SAMPLES / name).read_text(encoding="utf-8").replace("\n", "\r\n")
    imported = import_quiz(saved(tmp_path, text.encode(encoding), "quiz"))
    cards = gist(imported)
    cards.remove(("Bats are birds.", "False", {"True", "False"}))
    assert (cards, imported.skipped) == (EXPECTED[name], ())


@pytest.mark.parametrize(
    "header",
    [
        KAHOOT[-1],
        [cell.replace("(", "（").replace(")", "）") for cell in KAHOOT[-1]],
        ["", "Frage", *(f"Antwort {n}" for n in "1234"), "Zeit", "Richtig"],
    ],
)
def test_kahoots_numbers_are_positions(tmp_path, header):
    rows = [
        [1, "One and one?", 4, 3, 2, 1, 20, 3],
        [2, "Even?", 4, 3, 2, 1, 20, "1,3"],
        [3, "Odd?", 4, 3, 2, 1, 20, 2.4],
        [4, "Wet?", "Yes", "No", "", "", 20, 1],
        [5],
    ]
    imported = import_quiz(saved_workbook(tmp_path, workbook_of([*KAHOOT[:-1], header, *rows])))
    assert gist(imported) == [("One and one?", "2", set("1234")), ("Wet?", "Yes", {"Yes", "No"})]
    causes = [re.search(r"row (\d+).*needs (.*), and it has 2", line).groups() for line in imported.skipped]
    assert causes == [("10", "one right answer"), ("11", "one right answer")]


def test_in_a_plain_sheet_a_number_may_be_ambiguous(tmp_path):
    imported = import_quiz(
        saved(tmp_path, "Question,A,B,C,D,Answer\nTwo?,4,3,2,1,2\nRed?,Sky,Ruby,Sea,Ice,Ruby")
    )
    assert [card.answer for card in imported.cards] == [1]
    assert "could mean" in imported.skipped[0]


@pytest.mark.parametrize(
    ("writer", "bad", "cause"),
    [
        (gift, "Say? {}", "essay"),
        pytest.param(gift, f"Long? {{=a {'~b' * 10_000}}}", "20,000 characters", id="long"),
        (gift, "Pi? {#3.14:0.01}", "numerical"),
        (gift, "Pair. {=a -> b =c -> d}", "matching"),
        (gift, "Name? {=Ann =Bob =Cy =Di}", "short-answer"),
        (gift, "Two? {~%50%a ~%50%b ~c ~d}", "one right answer, and it has 2"),
        (gift, "None? {~a ~b ~c ~d}", "one right answer, and it has 0"),
        (gift, "Five? {~a ~b ~c ~d =A and B}", "four options, and it has 5"),
        (gift, "Open? {=a ~b ~c ~d", "between { and }"),
        (gift, '[html]Who? <img src\\="x.png"> {=a ~b ~c ~d}', "picture"),
        (gift, '[html]Which? {=<img src\\="x.png">a ~b ~c ~d}', "picture"),
        (gift, "::Part two:: These are about rivers.", "a description"),
        (gift, "Unopened? =a ~b ~c ~d}", "needs one set of answers"),
        (aiken, "Which?\nA. w\nB. x\nC. y\nD. z\nANSWER: A) z", "not the letter of an option"),
        (aiken, "Both?\nA. w\nB. x\nC. y\nD. z\nANSWER: A) w, B) x", "not the letter of an option"),
        (trivia_db, '{"response_code": 5, "results": []}', "Wait five seconds"),
        (aiken, "Lost?\nA. a\nB. b\nC. c\nD. d", "no line such as"),
        (aiken, "Fifth?\nA. a\nB. b\nC. c\nD. d\nANSWER: E", "not the letter of an option"),
        (aiken, "Gap?\nA. a\nB. b\nD. c\nE. d\nANSWER: A", "not lettered in order"),
        (trivia_qa, "#Q Lost?\n^ e\nA a\nB b\nC c\nD d", "not among its options"),
        (trivia_qa, "#Q Bare?\nA a\nB b\nC c\nD d", "gives the answer"),
        (trivia_qa, "#Q Twins?\n^ a\nA a\nB b\nC b\nD d", "the same"),
        (trivia_db, '{"question": "Bare?"}', "it needs question"),
        (trivia_db, trivia_db("First one?", "wxyz", 0), "repeats item 1"),
    ],
)
def test_an_item_that_makes_no_card_is_reported_and_spoils_no_other(tmp_path, writer, bad, cause):
    text = f"{writer('First one?', 'wxyz', 0)}\n{bad}\n{writer('Last one?', 'wxyz', 3)}"
    imported = import_quiz(saved(tmp_path, text))
    assert gist(imported) == [("First one?", "w", set("wxyz")), ("Last one?", "z", set("wxyz"))]
    (skipped,) = imported.skipped
    assert cause in skipped


def test_lines_in_different_encodings_are_each_read(tmp_path):
    content = trivia_qa("Café?", "wxyz", 0).encode() + trivia_qa("Piñata?", "wxyz", 0).encode("cp1252")
    path = saved(tmp_path, content)
    assert [card.clue for card in import_quiz(path, encoding="mixed").cards] == ["Café?", "Piñata?"]
    assert re.search('"CafÃ©".* mixed', import_quiz(path).warnings[0])


def test_open_trivia_dbs_answers_are_spread_over_the_letters(tmp_path):
    text = "".join(trivia_db(f"Number {n}?", "wxyz", 0) for n in range(40))
    assert {card.answer for card in import_quiz(saved(tmp_path, text)).cards} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Dear Ann", "no questions"),
        ('{"results": [\n,]}', "line 2"),
        ('{"a":' * 50_000, "not Open Trivia DB"),
    ],
    ids=range(3),
)
def test_a_file_of_no_known_format_is_refused(tmp_path, content, cause):
    assert cause in refusal(saved(tmp_path, content), import_quiz)


@pytest.mark.parametrize("name", WRITERS)
@seeded
@given(item=quiz_items)
def test_any_question_comes_through_whole(tmp_path, name, item):
    clue, options, right = item
    imported = import_quiz(saved(tmp_path, WRITERS[name](*item)))
    assert gist(imported) == [(clue, options[right], set(options))]


@pytest.mark.parametrize("name", EXPECTED)
@seeded
@given(data=st.data())
def test_a_damaged_quiz_gives_playable_cards_or_one_line(tmp_path, name, data):
    imported = read_or_refused(
        import_quiz, saved(tmp_path, data.draw(damaged((SAMPLES / name).read_bytes())))
    )
    if imported:
        assert all(2 <= len(options) <= 4 for _, _, options in gist(imported))
        assert all(line.isprintable() for line in imported.skipped)


@pytest.mark.parametrize(
    ("written", "clue"),
    [
        ("[markdown]Who wrote **Emma**, or 2*3*4? {}", "Who wrote Emma, or 2*3*4?"),
        ("Salt<br>&amp; what? {}", "Salt & what?"),
        ("[html]Was 10<sup>3</sup> the 1<sup>st</sup>? {}", "Was 10^3 the 1st?"),
        ("Is a<b and c>d? {}", "Is a<b and c>d?"),
        ("Which one? {}.", "Which one?"),
        ("The last is {}.", "The last is blank."),
        ("The last is _____ {}.", "The last is blank"),
        ("Which one? {} // from page 3", "Which one?"),
    ],
)
def test_a_gift_question_is_read_without_its_markup(tmp_path, written, clue):
    imported = import_quiz(saved(tmp_path, written.replace("{}", "{=w ~x ~y ~z}")))
    assert gist(imported) == [(clue, "w", set("wxyz"))]


def test_open_trivia_db_keeps_a_sum_and_puts_all_of_the_above_last(tmp_path):
    options = ["All of the above", *"xyz"]
    text = trivia_db("2+2", "4567", 0) + "".join(trivia_db(f"Number {n}?", options, n) for n in range(4))
    first, *rest = import_quiz(saved(tmp_path, text)).cards
    assert first.clue == "2+2"
    assert [(card.options[3], card.options[card.answer]) for card in rest] == [
        (options[0], each) for each in options
    ]


def test_a_plain_sheet_keeps_its_reasons_and_tells_what_it_leaves(tmp_path):
    text = "Timestamp,Question text,A,B,C,D,Answer,Explanation\n,Red?,Sky,Ruby,Sea,Ice,B,A gem.\n,Two?,2,1,4,3,2,"
    imported = import_quiz(saved(tmp_path, text))
    assert [card.reason for card in imported.cards] == ["A gem."]
    assert "could mean" in imported.skipped[0]
    assert 'the column "Timestamp" is not used' in imported.warnings[0]


@pytest.mark.parametrize("answer", ["D) Oslo", "d. oslo", "D) Oslo, since 1814", "D)"])
def test_an_aiken_answer_may_go_on_after_its_letter(tmp_path, answer):
    text = f"Norway?\nA) Rome\nB) Bern\nC) Riga\nD) Oslo\nANSWER: {answer}\n"
    assert [card.answer for card in import_quiz(saved(tmp_path, text)).cards] == [3]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("written", "clue"),
    [
        ("The capital is _____.", "The capital is blank."),
        ("__ and Jerry, or Bat___?", "blank and Jerry, or Bat blank?"),
        ("What is __init__ for?", "What is __init__ for?"),
    ],
)
def test_a_gap_in_a_question_is_spoken(tmp_path, name, written, clue):
    (card,) = import_quiz(saved(tmp_path, WRITERS[name](written, "wxyz", 0))).cards
    assert card.clue == clue


@pytest.mark.parametrize(("code", "cause"), [(1, "too few"), (4, "Reset it"), (9, "an error")])
@pytest.mark.parametrize("rest", [', "results": []', ""])
def test_open_trivia_dbs_refusal_is_explained(tmp_path, code, cause, rest):
    (skipped,) = import_quiz(saved(tmp_path, f'{{"response_code": {code}{rest}}}')).skipped
    assert cause in skipped
