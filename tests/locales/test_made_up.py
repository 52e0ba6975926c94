"""The matchers hold no English: in a made-up language they understand just what they do in English."""

import re
from pathlib import Path

import pytest

from tests.locales.made_up import cipher, decipher, made_up
from voicehost.cli.wiring import locale
from voicehost.language.answers import Answers
from voicehost.language.grammar import Matched, Unmatched
from voicehost.language.menus import Menu, Roll
from voicehost.language.names import NewNames
from voicehost.language.rankings import Rankings
from voicehost.language.replies import Prompt
from voicehost.language.shouts import Shouts
from voicehost.language.sounds import sound_alike
from voicehost.table.cards import Headings
from voicehost.table.lines import Line

ROOT = Path(__file__).parents[2]
TRANSCRIPTS = "\n".join(file.read_text("utf-8") for file in ROOT.glob("tests/transcripts/*.txt"))
SAID = {
    *re.findall("`(.+?)`", (ROOT / "docs/what-to-say.md").read_text("utf-8")),
    *re.findall(r"^(?:Ann|Bob|Cy): (.+)", TRANSCRIPTS, re.MULTILINE),
    *(entry.example for entry in locale().lexicon.commands.values()),
    *("rem brant", "day gah", "who is she", "repeet", "the 2nd", "Ann & Bob", "merry a dell, bin Austin"),
}


@pytest.fixture(scope="module")
def foreign(tmp_path_factory):
    return made_up(tmp_path_factory.mktemp("made-up"))


def prompts(language, spelt):
    lexicon = language.lexicon
    players, painters, women = (
        tuple(map(spelt, names.split(",")))
        for names in ("Ann,Bob,Cy", "Monet,Rembrandt,Renoir,Degas", "Adele,Serena Williams,Jane Austen")
    )
    face = language.read("words.toml", "marry-date-dump")["die"]["green"]
    headings = Headings(tuple(face["headings"]), tuple(map(tuple, face["also"])))
    return [
        Prompt(lexicon, (Answers(lexicon, painters, players, {}),), players, painters),
        Prompt(lexicon, (Rankings(lexicon, women, headings, players, {}),), players, women),
        Prompt(lexicon, (Shouts(lexicon, painters, players),), players, painters),
        Prompt(lexicon, (Menu(lexicon, lexicon.menus.all_here), NewNames(lexicon)), players),
        Prompt(lexicon, (Menu(lexicon, lexicon.menus.yes_no),), players),
        Prompt(lexicon, (Roll(lexicon, players, lexicon.menus.who),), players),
    ]


def test_each_prompt_hears_the_same_in_both_languages(foreign):
    assert len(SAID) > 200
    for english, other in zip(prompts(locale(), str), prompts(foreign, cipher), strict=True):
        assert other.phrases() == [cipher(phrase) for phrase in english.phrases()]
        for said in sorted(SAID):
            assert decipher(repr(other.match(cipher(said)))) == repr(english.match(said)), said


def test_no_english_command_is_understood(foreign):
    answer = prompts(foreign, cipher)[0]
    for entry in locale().lexicon.commands.values():
        assert isinstance(answer.match(cipher(entry.example)), Matched)
        assert answer.match(entry.example) == Unmatched()


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [("Sean", "Shawn", True), ("Carl", "Karl", True), ("Phil", "Fill", True), ("Tim", "Tom", False)],
)
def test_the_same_names_sound_alike(foreign, one, other, alike):
    assert sound_alike(foreign.lexicon, cipher(one), cipher(other)) is alike


def test_a_line_is_worded_with_no_english(foreign):
    for line in (
        Line("table-so-far", (("names", ("1", "2", "3")),)),
        Line("saved-count", (("games", 2),)),
        Line("advice", (("examples", ("1", "2")),)),
    ):
        assert foreign.wording.text(line) == cipher(locale().wording.text(line))
