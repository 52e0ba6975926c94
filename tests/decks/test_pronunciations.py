import pytest

from voicehost.cli.wiring import locale
from voicehost.decks.faults import Findings
from voicehost.decks.pronunciations import (
    LARGEST_FILE,
    PRONUNCIATIONS_FILE,
    all_pronunciations,
    read_pronunciations,
)
from voicehost.errors import BadInput
from voicehost.language.pronunciation import Pronunciation, name_key
from voicehost.speech.voices.pronounce import Pronunciations


@pytest.fixture
def own(tmp_path):
    return tmp_path / PRONUNCIATIONS_FILE


def test_the_built_in_file_has_each_name_once():
    keys = [name_key(name) for name, _ in all_pronunciations()]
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
        Pronunciations(all_pronunciations(own.parent)).respelt("Name Chopin, Zoe, Plato", locale().accent)
        == "Name Shoppan, Zoey, Playtoe"
    )


def test_ipa_may_be_copied_from_a_dictionary(own):
    own.write_text("Grainne,[[Grawnya]],/'grɔ:n.jə/", encoding="utf-8")
    assert read_pronunciations(own, Findings()) == [("Grainne", Pronunciation("Grawnya", "ˈɡɹɔːnjə"))]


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
        ("Zo\ufffd,Zoey".encode(), "CSV UTF-8"),
        pytest.param(b"\n" * (LARGEST_FILE + 1), "over the limit of 1,000,000", id="huge"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(own, content, cause):
    own.write_bytes(content)
    with pytest.raises(BadInput, match=f"{PRONUNCIATIONS_FILE}.*{cause}"):
        all_pronunciations(own.parent)


def test_a_folder_in_the_files_place_is_named(own):
    own.mkdir()
    with pytest.raises(BadInput, match="folder"):
        all_pronunciations(own.parent)


def test_in_play_a_faulty_file_of_the_users_costs_only_its_own_entries(own):
    own.write_text('Beyoncé,"unclosed\n', encoding="utf-8")
    faults = []
    assert all_pronunciations(own.parent, refuse=faults.append) == all_pronunciations()
    assert "row 1" in faults[0]


def test_an_assumed_encoding_is_told(own):
    own.write_bytes(b"Zo\xeb,Zoey")
    warnings = []
    assert all_pronunciations(own.parent, warnings.append)[-1] == ("Zoë", Pronunciation("Zoey"))
    assert "taken for Windows-1252" in warnings[0]
