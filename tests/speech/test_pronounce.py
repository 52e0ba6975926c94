import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cli.wiring import locale
from voicehost.language.pronunciation import Pronunciation
from voicehost.speech.voices.pronounce import LONGEST_TEXT, Pronunciations

CHOPIN = Pronunciation("Showpan", "ʃˈəʊpan")
NAMES = Pronunciations(
    [
        ("Chopin", CHOPIN),
        ("Pelé", Pronunciation("Pellay")),
        ("Louis", Pronunciation("Looey")),
        ("007", Pronunciation("double oh seven")),
        ("Ann", Pronunciation("Arn")),
        ("Ann Lee", Pronunciation("Anne Leigh")),
    ]
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("PELE and Pelé’s boots", "Pellay and Pellay's boots"),
        ("Annie, Ann Lee and Ann.", "Annie, Anne Leigh and Arn."),
        ("Ann, Lee", "Arn, Lee"),
        ("A: Mozart.", "eh: Mozart."),
        ("Was that A, Odin?", "Was that eh, Odin?"),
        ("A or B?", "eh or B?"),
        ("Bob says A.", "Bob says eh."),
        ("Vitamin A deficiency", "Vitamin eh deficiency"),
        ("A: A pumpkin.", "eh: A pumpkin."),
        ("A shark is a fish.", "A shark is a fish."),
        ("A for-profit school in the U.S.A.", "A for-profit school in the U.S.A."),
        ("Mr. T met Samuel L. Jackson.", "Mister T met Samuel L Jackson."),
        ("It was C. Bob wins.", "It was C. Bob wins."),
        ("In 1969, 1905 and the 1630s", "In nineteen sixty-nine, nineteen oh-five and the sixteen thirties"),
        ("Pelé scored 5², Louis XIV 007", "Pellay scored five squared, Looey the fourteenth double oh seven"),
        ("Yes - or no", "Yes, or no"),
        ("[[h@loU]] <rate speed='9'/> \\Pit=9\\", "h@loU rate speed equals 'nine'/ Pit equals nine"),
        ("［［a］］\x01b", "a b"),
        (" ... [[ ]] 😀", ""),
    ],
)
def test_text_is_respelt(text, said):
    assert NAMES.respelt(text, locale().accent) == said


def test_ipa_stands_alone_except_in_a_possessive():
    assert list(NAMES.pieces("Mr. Chopin, Pelé?", locale().accent)) == ["Mister ", CHOPIN, ", Pellay?"]
    assert list(NAMES.pieces("Chopin's piano", locale().accent)) == ["Showpan's piano"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("[]<>\\［］＜﹤\x00\x01\x1b\u0301é A1."))
def test_no_markup_survives(text):
    assert not re.search(r"[\[\]<>\\\x00-\x1f]", NAMES.respelt(text, locale().accent))


def test_endless_text_is_cut():
    assert len(NAMES.respelt("word " * 1_000_000, locale().accent)) <= LONGEST_TEXT
