"""Quizzes as people and other programs keep them, played with no import."""

import json
import re

import pytest

from tests.decks.saving import HEADER, STOCK, read_deck, refusal, saved
from voicehost.cli.main import main
from voicehost.decks.importing.kinds import KNOWN

OWL = [("Which one hoots?", "Owl", {"Cow", "Owl", "Bee", "Cat"})]
ABCD = "Question,A,B,C,D,Answer\n"
PUB_QUIZ = """\
Round 1: History
No.,Question,Answer
1,In which year did the Titanic sink?,1912
2,When did the Berlin Wall fall?,1989
3,Who wrote Emma?,Jane Austen
4,Who wrote Persuasion?,Austen
5,Who painted Guernica?,Picasso (accept Pablo)
6,Which scientist named radium?,Marie Curie
7,Who led the Argonauts?,Jason
Round 2 - Places
No.,Question,Answer
1,What is the capital of Norway?,Oslo
2,Which city has the Prado?,Madrid
3,What is the capital of Kenya?,Nairobi
4,Which country has Nairobi as its capital?,Kenya
5,How many states has Australia?,Six
6,The Nile is in Asia.,FALSE
7,Name a city in Spain.,Seville
"""


def gist(cards):
    return [(card.clue, card.options[card.answer], set(card.options)) for card in cards]


def read(folder, content):
    """The right answers, and all that was told."""
    told = []
    cards = STOCK.read([saved(folder, content)], told.append, None, told.append)
    return [card.options[card.answer] for card in cards], "\n".join(told)


@pytest.mark.parametrize(
    "content",
    [
        '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",'
        '"Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n'
        "1,Which one hoots?,Cow,Owl,Bee,Cat,20,2\n2,,,,,,,\n3,,,,,,20,",
        "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,"
        "Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\nWhich one hoots?,Owl,Cow,Bee,Cat",
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,"
        'Image Link\n"What to ask\n\n(required)",Kind,One,Two,Three,Four,Five,Which of them is right,Time,Link\n'
        "Which one hoots?,Multiple Choice,Cow,Owl,Bee,Cat,,2,30,",
        "Wrong 1;Right answer;Wrong 2;Question;Distractor\nCow;Owl;Bee;Which one hoots?;Cat",
        "Question (no.),Question,4,3,2,1,Correct\n1,Which one hoots?,Owl,Bee,Cat,Cow,4",
        "question,optionA,optionB,optionC,answer\nWhich one hoots?,Cow,Bee,Cat,Owl",
        "Question,Answer 1 (correct),Answer 2,Answer 3,Answer 4\nWhich one hoots?,Owl,Cow,Bee,Cat",
        "question,opt0,opt1,opt2,opt3,answer\nWhich one hoots?,Cow,Owl,Bee,Cat,1",
        "Q,Choices,Key\n1. Which one hoots?,Cow|Owl|Bee|Cat,option_b",
        "Question,Options,,,,Answer\nWhich one hoots?,A) Cow,B) Owl,C) Bee,D) Cat,B) Owl",
        "Question,A,B,C,D,Answer,Correct answer\nWhich one hoots?,Cow,Owl,Bee,Cat,B,Owl",
        "question,correct_answer,incorrect_answers\nWhich one hoots?,Owl,\"['Cow', 'Bee', 'Cat']\"",
        json.dumps({"questions": [{"question": OWL[0][0], "options": [*OWL[0][2]], "answer": "Owl"}]}),
        json.dumps(
            [
                {
                    "question": {"text": OWL[0][0]},
                    "correctAnswer": "Owl",
                    "incorrectAnswers": ["Cow", "Bee", "Cat"],
                }
            ]
        ),
        "Which one hoots?\nA: Cow\nB: Owl\nC: Bee\nD: Cat\nAnswer: Owl",
        ABCD + "Which one hoots?,Cow,Bee,Cat,Owl,４",
        "Which one hoots? {~Cow ~=Owl ~Bee ~Cat}",
        "1. Which one hoots?\nA. Cow\nB. Owl\nC. Bee\nD. Cat\nANSWER: B\nPOINT: 1",
    ],
    ids=range(18),
)
def test_each_way_of_keeping_a_quiz_gives_the_same_card(tmp_path, content):
    assert gist(read_deck(saved(tmp_path, content))) == OWL
    assert read(tmp_path, content)[1] == ""


@pytest.mark.parametrize(
    ("rows", "right", "told"),
    [
        (["w,x,y,z,1", "w,x,y,z,0", "w,x,y,z,3"], "xwz", ""),
        (["w,x,y,z,1", "w,x,y,z,4"], "wz", ""),
        (["w,x,y,z,1", "w,x,y,z,3"], "wy", "taken to count from 1"),
        (["w,x,y,z,0", "w,x,y,z,4", "w,x,y,z,B"], "x", "counts from 0 in row 2, but from 1 in row 3"),
        (["True,False,,,1", "True,False,,,0", "w,x,y,z,B"], "x", "or false and true"),
        (["w,x,y,z,1", "w,x,y,z,4", "w,x,y,z,2", "4,3,2,1,4"], "wzx1", ""),
        (["w,x,y,z,w", "w,x,y,z,x", "w,x,y,z,z", "4,3,2,1,4", "D,C,B,A,A"], "wxz4A", ""),
        (["w,x,y,z,x", "D,C,B,A,A"], "x", "could mean"),
        (["w,x,y,z,B", "2 years,4 years,6 years,8 years,4"], "x", "could mean"),
        (["w,x,,,C", "w,x,y,,C", "True,False,,,F"], ["y", "False"], "no such option"),
    ],
    ids=range(10),
)
def test_the_whole_column_shows_what_an_answer_means(tmp_path, rows, right, told):
    answers, said = read(tmp_path, ABCD + "".join(f"Is it {n}?,{row}\n" for n, row in enumerate(rows)))
    assert answers == list(right)
    assert told in said if told else not said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Question,Prompt,Answer\nRed?,Gem?,Ruby", '"Question" and "Prompt" could each be the question'),
        ("Question,Answer,Correct\nRed?,Ruby,TRUE\nRed?,Sky,FALSE", "could each be the answer"),
        ("Question,First,Second,Answer\nRed?,Sky,Ruby,B", 'found "First" and "Second"'),
        ("Question,A,B,D,Answer\nRed?,Sky,Sea,Ruby,C", "miss or repeat an option"),
        ("Question,First,B,C,Answer\nRed?,Sky,Sea,Ruby,C", "the answers are letters"),
        ("Question,A,B,C,Answer\n1+1?,5,6,7,2\n4+4?,5,6,7,8", "may not give positions"),
        ('Question,A,B,C,Answer\nWhere?,Paris,Rome,Oslo,"Paris, France"', "the options are A to C"),
        ("Question,A,B,C,answer_index\nRed?,Sky,Ruby,Sea,1", "may count from 0 or from 1"),
        ("Question,A,B,Answer,Correct answer\nRed?,Sky,Ruby,A,Ruby", "different answers"),
        ("Question,A,B,C,D\nRed?,Sky,Ruby,Sea,Ice", 'no column "answer"; it has "Question"'),
        *(
            (f"{HEADER}\n,smart,Term?,{row}", "could mean")
            for row in ("2 years,4 years,6 years,8 years,4", "Two,Four,Six,Eight,4", "1%,3%,2%,5%,2")
        ),
    ],
    ids=range(13),
)
def test_a_file_with_two_meanings_is_refused_with_the_doubt(tmp_path, content, cause):
    assert cause in refusal(saved(tmp_path, content))


def test_a_time_limit_alone_does_not_make_numbers_positions(tmp_path):
    text = "Question,Answer,A,B,C,Time limit\nSun?,Star,Moon,Star,Gas,20\n1+1?,2,2,1,3,20"
    answers, told = read(tmp_path, text)
    assert answers == ["Star"]
    assert "could mean" in told


@pytest.mark.parametrize(
    ("content", "right"),
    [
        ("Question,Correct,Wrong\nAn empty dict?,{},()", ["{}"]),
        ("Potassium's symbol?\nAnswer: K\nTin's symbol?\nAnswer: Sn", ["K", "Sn"]),
    ],
)
def test_an_answer_that_looks_like_another_format_does_not_change_the_files(tmp_path, content, right):
    assert read(tmp_path, content)[0] == right


def test_a_number_finds_its_option_however_that_is_written(tmp_path):
    assert read(tmp_path, f'{HEADER}\n,smart,Myriad?,100,"1,000","10,000",,10000') == (["10,000"], "")


def test_right_answers_that_all_come_first_are_spread_but_not_past_an_option_that_names_others(tmp_path):
    rows = "".join(f"Is it {n}?,w,x,y,z,A\n" for n in range(30))
    *cards, last = read_deck(saved(tmp_path, f"{ABCD}{rows}Which?,w,x,y,Both B and C,A"))
    assert {(card.answer, card.options[card.answer]) for card in cards} == {(n, "w") for n in range(4)}
    assert last.options == ("w", "x", "y", "Both B and C")


@pytest.mark.parametrize(
    "content",
    [
        PUB_QUIZ,
        PUB_QUIZ.replace("No.,Question,Answer\n", "").replace(",", "\t"),
        re.sub(r"(\d),(.*),(.*)", r"\1. \2\nAnswer: \3", PUB_QUIZ.replace("No.,Question,Answer\n", "")),
    ],
    ids=["header", "no header", "text"],
)
def test_questions_with_only_answers_get_like_wrong_ones(tmp_path, content):
    cards = {card.options[card.answer]: card for card in read_deck(saved(tmp_path, content))}
    wrong = {right: set(card.options) - {right} for right, card in cards.items()}
    assert len(wrong["1912"]) == 3
    assert all(re.fullmatch(r"19\d\d", year) for year in wrong["1912"])
    assert wrong["Jane Austen"] == wrong["Austen"] == {"Picasso", "Marie Curie", "Jason"}
    assert wrong["Oslo"] == {"Madrid", "Nairobi", "Seville"}
    assert len(wrong["Kenya"]) == 3
    assert wrong["Kenya"] < set(KNOWN["country"])
    assert all(map(str.isdigit, wrong["6"]))
    assert (cards["False"].options, cards["False"].borrowed) == (("True", "False"), False)
    assert "Seville" not in cards
    assert (cards["Jason"].topic, cards["Oslo"].topic, cards["Oslo"].borrowed) == ("History", "Places", True)


@pytest.mark.parametrize(
    "content",
    [
        "category,difficulty,question,a,b,answer\nGems & ores,Difficult,Red?,Sky,Ruby,B",
        "category,clue,a,b,answer,level,topic\nsmart,Red?,Sky,Ruby,B,HARD,Gems & ores",
        "deck,name1,name2,name3,Difficulty,Topic\nmen,Al,Bo,Cy,expert,Gems & ores",
        '{"category": "Gems &amp; ores", "difficulty": "hard", "question": "Red?", "correct_answer": "Ruby",'
        ' "incorrect_answers": ["Sky"]}',
        "Red?\nA. Sky\nB. Ruby\nANSWER: B\nLEVEL: hard\nTOPIC: Gems & ores",
    ],
    ids=range(5),
)
def test_a_level_and_a_topic_last_onto_the_shelf(tmp_path, monkeypatch, content):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    assert main(["deck", "add", str(saved(tmp_path, content))]) == 0
    (card,) = read_deck(tmp_path / "decks" / "quiz.csv")
    assert (card.level, card.topic) == ("hard", "Gems & ores")


def test_many_skipped_questions_are_told_in_short(tmp_path):
    told = []
    STOCK.read([saved(tmp_path, "Wet? {T}\n\n" + "Why? {}\n\n" * 9)], told.append)
    assert told[2:] == ["Skipped 7 more, which `voicehost deck check` will list."]
