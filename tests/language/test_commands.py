"""What a command's slots come to, and what a locale's sentences may and may not hold."""

import shutil

import pytest

from scripts.bench.grammars import LEXICON, answer_grammar
from voicehost.cli.wiring import locale
from voicehost.errors import BadInput
from voicehost.language.commands import command
from voicehost.language.grammar import Matched, Unmatched, Unsure
from voicehost.language.meanings import Order
from voicehost.locales.loading import Locale

PLAYERS = ("Ann", "Bob", "Mary Jane")


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("How do you play Donkey Derby?", Matched(Order("rules", None, "dumb-ass"))),
        ("what's three names", Matched(Order("rules", None, "marry-date-dump"))),
        ("what's a rest space", Matched(Order("rules"))),
        ("let's play a quick game", Matched(Order("board", None, "short"))),
        ("full board", Matched(Order("board", None, "standard"))),
        ("five turns each", Matched(Order("turns", None, "5"))),
        ("21 rounds", Matched(Order("turns", None, "21"))),
        ("many turns", Unmatched()),
        ("add a hard robot", Matched(Order("computer", None, "hard"))),
        ("call Bob Billy Bob", Matched(Order("rename", "Bob", "Billy Bob"))),
        ("not Mary Jane, it's Zoë", Matched(Order("rename", "Mary Jane", "Zoë"))),
        ("add 민준", Matched(Order("join", None, "민준"))),
        ("Dee's back", Matched(Order("return", None, "Dee"))),
        ("Anne said it first", Matched(Order("bonus", "Ann"))),
        ("Zed said it first", Unmatched()),
        ("wait, " * 12, Matched(Order("wait"))),
        ("repeet", Unsure(Order("repeat"))),
        ("was cold outside", Unmatched()),
    ],
)
def test_slots(said, heard):
    assert command(LEXICON, said, PLAYERS) == heard


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("was C Renoir", Matched(Order("option", None, "2"))),
        ("was a little bit much for him", Unmatched()),
        ("who is she", Matched(Order("hint"))),
        ("what is she", Unmatched()),
        ("spell Bob", Matched(Order("spell", "Bob"))),
        ("who is Bob", Unmatched()),
    ],
)
def test_a_thing_is_on_the_card(said, heard):
    assert answer_grammar(("Monet", "Rembrandt", "Renoir", "Degas"), PLAYERS).match(said) == heard


def with_a_game(folder, sentences):
    (folder / "sentences.yaml").write_text(sentences)
    return Locale(locale().folder, {"snap": folder, "silent": folder / "none"}).lexicon


def test_a_game_adds_its_name_its_commands_and_its_sentences(tmp_path):
    lexicon = with_a_game(
        tmp_path,
        """
        name: snap
        lists: {switch: {on: yes, off: no}}
        commands:
          rules: {sentences: [what's a pair]}
          jokers: {called: the jokers, example: jokers no, sentences: ["jokers {switch}", skip Bob]}
        """,
    )
    for said, order in {
        "explain snap": Order("rules", None, "snap"),
        "what's a pair": Order("rules"),
        "jokers? no": Order("jokers", None, "off"),
        "skip Bob": Order("jokers"),
    }.items():
        assert command(lexicon, said, PLAYERS) == Matched(order)
    assert lexicon.called("jokers") == "the jokers"
    for of_other_games in ("explain Dumb Ass", "what are the categories", "five turns", "everyone answers"):
        assert command(lexicon, of_other_games, PLAYERS) == Unmatched()


@pytest.mark.parametrize(
    ("sentences", "fault"),
    [
        ("commands: [", "line 2"),
        ("commands: {help: {sentence: [aid]}}", "unknown field `sentence`"),
        ("commands: {help: {sentences: [[aid]]}}", "Expected `str`, got `array`"),
        ("commands: {aid: {sentences: [aid]}}", '"aid" needs `called` and `example`'),
        ("commands: {help: {sentences: [(aid]}}", r'"\(aid" is not a template'),
        ("commands: {help: {sentences: [aid)]}}", r'"aid\)" is not a template'),
        ("commands: {help: {sentences: ['aid [me']}}", "is not a template"),
        ("commands: {help: {sentences: ['aid me]']}}", "is not a template"),
        ("commands: {help: {sentences: ['aid {playr}']}}", "unknown slot. Use: player"),
    ],
)
def test_a_fault_in_the_sentences_is_named(tmp_path, sentences, fault):
    with pytest.raises(BadInput, match=f"sentences.yaml: .*{fault}"):
        command(with_a_game(tmp_path, sentences), "help", ())


@pytest.mark.parametrize(
    ("text", "fault"), [("=", "line 1"), ("colour = 1", "colour"), (None, "No such file")]
)
def test_a_fault_in_the_words_is_named(tmp_path, text, fault):
    for name in ("sentences.yaml", "numbers.toml"):
        shutil.copy(locale().folder / name, tmp_path)
    if text:
        (tmp_path / "words.toml").write_text(text)
    with pytest.raises(BadInput, match=f"words.toml: .*{fault}"):
        command(Locale(tmp_path, {}).lexicon, "help", ())
