import pytest

from scripts.bench.grammars import LEXICON
from voicehost.language.grammar import Unmatched
from voicehost.language.names import NewNames
from voicehost.language.sounds import sound_alike


@pytest.mark.parametrize(
    ("reply", "names"),
    [
        ("Ann, Bob and Cy.", "Ann,Bob,Cy"),
        ("ann bob and cy", "Ann,Bob,Cy"),
        ("Hi, I'm Mary Jane", "Mary Jane"),
        ("Uncle Bob and Sue", "Uncle Bob,Sue"),
        ("grandpa grandma and Sue", "Grandpa,Grandma,Sue"),
        ("Mary Jane and Billy Bob", "Mary Jane,Billy Bob"),
        ("I'm Zoë and this is my husband Will", "Zoë,Will"),
        ("just me, Ann", "Ann"),
        ("S-I-O-B-H-A-N", "Siobhan"),
    ],
)
def test_names(reply, names):
    assert NewNames(LEXICON).match(reply).meaning.names == tuple(names.split(","))


@pytest.mark.parametrize("talk", ["cheers", "Thank you.", "who wants a drink", "is it on", "x" * 40])
def test_talk_is_no_name(talk):
    assert isinstance(NewNames(LEXICON).match(talk), Unmatched)


@pytest.mark.parametrize(
    "pair",
    ["Sean/Shawn", "Geoff/Jeff", "Leigh/Lee", "Chris/Kris", "Vicky/Vikki", "Lyn/Lynne", "Sean B/Shaun B"],
)
def test_names_said_the_same_sound_alike_however_they_are_spelt(pair):
    assert sound_alike(LEXICON, *pair.split("/"))


@pytest.mark.parametrize("pair", ["Tim/Tom", "Ann/Dan", "Sean/Jean", "Sean/Shane", "Cy/Ky", "XX/X", "C/K"])
def test_names_that_differ_aloud_do_not(pair):
    assert not sound_alike(LEXICON, *pair.split("/"))
