import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost import paths
from voicehost.cli.wiring import locale
from voicehost.errors import BadInput
from voicehost.language.pronunciation import Pronunciation, name_key
from voicehost.speech.voices.pronounce import LONGEST_TEXT, Pronunciations
from voicehost.speech.voices.pronounce_file import FILE, LARGEST_FILE, load_pronunciations, read_entries

CHOPIN = Pronunciation("Showpan", "ʃˈəʊpan")
NAMES = Pronunciations(
    [
        ("Chopin", CHOPIN),
        ("Pelé", Pronunciation("Pellay")),
        ("Ann", Pronunciation("Arn")),
        ("Ann Lee", Pronunciation("Anne Leigh")),
    ]
)


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    return tmp_path / FILE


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
        ("Mr. T met Samuel L. Jackson.", "Mr T met Samuel L Jackson."),
        ("It was C. Bob wins.", "It was C. Bob wins."),
        ("In 1969, 1905 and the 1630s", "In 19 69, 19 oh 5 and the 16 thirties"),
        ("$1969, 1900, 2001, 3.1415 and 11969", "$1969, 1900, 2001, 3.1415 and 11969"),
        ("Yes - or no", "Yes, or no"),
        ("[[h@loU]] <rate speed='9'/> \\Pit=9\\", "h@loU rate speed='9'/ Pit=9"),
        ("［［a］］\x01b", "a b"),
        (" ... [[ ]] 😀", ""),
    ],
)
def test_text_is_respelt(text, said):
    assert NAMES.respelt(text, locale().accent) == said


def test_ipa_stands_alone_except_in_a_possessive():
    assert list(NAMES.pieces("Mr. Chopin, Pelé?", locale().accent)) == ["Mr ", CHOPIN, ", Pellay?"]
    assert list(NAMES.pieces("Chopin's piano", locale().accent)) == ["Showpan's piano"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("[]<>\\［］＜﹤\x00\x01\x1b\u0301é A1."))
def test_no_markup_survives(text):
    assert not re.search(r"[\[\]<>\\\x00-\x1f]", NAMES.respelt(text, locale().accent))


def test_endless_text_is_cut():
    assert len(NAMES.respelt("word " * 1_000_000, locale().accent)) <= LONGEST_TEXT


def test_the_built_in_file_has_each_name_once():
    keys = [name_key(name) for name, _ in read_entries(paths.bundled("decks") / FILE)]
    assert len(keys) == len(set(keys)) > 300


@pytest.mark.parametrize(
    "content",
    [
        "name,say,ipa\nChopin,Shoppan,\nZoë,Zoey\n".encode(),
        "\r\nName;Say\r\n\r\nchopin;Shoppan\r\nZoë;Zoey".encode("utf-8-sig"),
        "Chopin\tShoppan\nZoë\tZoey\n".encode("utf-16"),
        'Chopin, "Shoppan",,,\rZoë, Zoey'.encode(),
        "say,name\nShoppan,Chopin\nZoey,Zoë".encode(),
        ",Name,IPA (optional),Notes,Pronunciation\n,Chopin,,Polish,Shoppan\n,Zoë,,,Zoey".encode(),
        "Our names, for the host\nname;say\nChopin;Shoppan\n# to do: Plato\nZoë;Zoey".encode(),
        "sep=;\nChopin;Shoppan\nZoë;Zoey".encode(),
        "```csv\nChopin,Shoppan\nZo\u200bë,Zoey\n```".encode(),
    ],
)
def test_the_users_file_has_the_last_word(own, content):
    own.write_bytes(content)
    assert (
        load_pronunciations().respelt("Name Chopin, Zoe, Plato", locale().accent)
        == "Name Shoppan, Zoey, Playtoe"
    )


def test_ipa_may_be_copied_from_a_dictionary(own):
    own.write_text("Grainne,[[Grawnya]],/'grɔ:n.jə/", encoding="utf-8")
    assert list(read_entries(own)) == [("Grainne", Pronunciation("Grawnya", "ˈɡɹɔːnjə"))]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"name,say\nAnn,Arn\nBob\n", 'row 3: "Bob" has no respelling'),
        (b"...,dots", "row 1: it needs a name"),
        (b"name,how\nAnn,Arn", "row 1: the header must be name,say,ipa"),
        (b"name,ipa\nAnn,an", "row 1: the header must be name,say,ipa"),
        (b"Names, as we say them\nname,say\nAnn,Arn", "row 1: it is above the header"),
        (b"Ann,Arn,a,b", "too many cells"),
        (b"Ann,Arn,4n", "no English sound for 4"),
        (b'Ann,"Arn\nBob,Bobby', "quotation marks"),
        (b"Ann," + b"a" * 201, "over the limit of 200"),
        (b"Zo\xeb,Zoey", "CSV UTF-8"),
        pytest.param(b"\n" * (LARGEST_FILE + 1), "over the limit of 1,000,000", id="huge"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(own, content, cause):
    own.write_bytes(content)
    with pytest.raises(BadInput, match=f"{FILE}.*{cause}"):
        load_pronunciations()


def test_a_folder_in_the_files_place_is_named(own):
    own.mkdir()
    with pytest.raises(BadInput, match="can't be read"):
        load_pronunciations()


def test_in_play_a_faulty_file_of_the_users_costs_only_its_own_entries(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    ours, faults = load_pronunciations().respelt("Beyoncé and Saoirse Ronan", locale().accent), []
    (tmp_path / "pronunciations.csv").write_text('Beyoncé,"unclosed\n')
    assert load_pronunciations(faults.append).respelt("Beyoncé and Saoirse Ronan", locale().accent) == ours
    assert "row 1" in faults[0]
