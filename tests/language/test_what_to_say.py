"""docs/what-to-say.md against the grammar."""

import re
from pathlib import Path

import pytest

from scripts.bench.grammars import LEXICON, answer_grammar, menu_grammar, ranking_grammar, reason_grammar
from voicehost.cli.wiring import locale
from voicehost.language.grammar import Matched
from voicehost.language.hands import Hands
from voicehost.language.meanings import Order
from voicehost.language.menus import Menu, Roll
from voicehost.language.names import NewNames
from voicehost.language.replies import Prompt

PAGE = (Path(__file__).parents[2] / "docs/what-to-say.md").read_text()
REPLIES, ANYWHERE, KEYS = (
    [
        [cell.strip() for cell in line.split("|")[1:-1]]
        for line in part.splitlines()
        if "`" in line and line[0] == "|"
    ]
    for part in PAGE.split("\n## ")[1:]
)
DOCUMENTED = [(phrase, command) for say, command, _ in ANYWHERE for phrase in re.findall("`(.+?)`", say)]

PLAYERS, PAINTERS = ("Ann", "Bob", "Cy"), ("Monet", "Rembrandt", "Renoir", "Degas")
ANSWER = answer_grammar(PAINTERS, PLAYERS)
RANKING = ranking_grammar(("Adele", "Serena Williams", "Jane Austen"), "green", PLAYERS)


def menu(offered, *more):
    return Prompt(LEXICON, (Menu(LEXICON, offered), *more), PLAYERS)


def roll(extra):
    return Prompt(LEXICON, (Roll(LEXICON, PLAYERS, extra),), PLAYERS)


MENUS = LEXICON.menus
GAMES = {game: locale().read("words.toml", game) for game in locale().game_folders}
GRAMMARS = {
    "a game": [menu_grammar({game: own["called"] for game, own in GAMES.items()}, PLAYERS)],
    "the players": [menu(MENUS.all_here, NewNames(LEXICON))],
    "who starts": [roll(MENUS.first)],
    "a category": [menu_grammar(GAMES["dumb-ass"]["categories"], PLAYERS)],
    "a deck": [menu_grammar(GAMES["marry-date-dump"]["decks"], PLAYERS)],
    "ready": [menu(MENUS.ready)],
    "an answer": [ANSWER],
    "a ranking": [RANKING],
    "an answer or a ranking": [ANSWER, RANKING],
    "answers for several": [ANSWER],
    "a correction": [ANSWER],
    "a reason": [reason_grammar(PAINTERS, PLAYERS)],
    "who shouted": [roll(MENUS.who)],
    "a show of hands": [Prompt(LEXICON, (Hands(LEXICON, PLAYERS, PAINTERS),), PLAYERS)],
    "a check": [menu(MENUS.yes_no)],
    "what to do when the cards run out": [menu_grammar(MENUS.refill, PLAYERS)],
    "another game": [menu(MENUS.again)],
}


@pytest.mark.parametrize(("prompt", "say"), REPLIES)
def test_each_listed_reply_is_taken(prompt, say):
    for grammar in GRAMMARS[prompt]:
        for phrase in re.findall("`(.+?)`", say):
            heard = grammar.match(phrase)
            assert isinstance(heard, Matched), phrase
            assert not isinstance(heard.meaning, Order), phrase


def test_each_listed_command_is_understood_and_each_command_is_listed():
    for grammar in (ANSWER, reason_grammar(PAINTERS, PLAYERS)):
        for phrase, command in DOCUMENTED:
            for wording in (phrase, f"Um, host, {phrase}, please."):
                assert grammar.match(wording).meaning.command == command, wording
    assert {command for _, command in DOCUMENTED} == set(LEXICON.commands)


def test_each_command_takes_its_example_and_its_short_sentences():
    for command, entry in LEXICON.commands.items():
        for phrase in (entry.example, *(LEXICON.templates.listed(entry.short) if entry.short else ())):
            assert ANSWER.match(phrase).meaning.command == command, phrase
    assert LEXICON.short == ("repeat", "help", "scores", "hint", "undo", "pause", "stop", "wait", "quit")


def test_each_sentence_of_the_templates_reaches_the_command_that_it_is_listed_under():
    slots = dict.fromkeys(("player", "back"), "Bob") | dict.fromkeys(("thing", "any"), "Renoir")
    slots |= {"new": "Sam", "renaming": "Bob Sam", "number": "3", "count": "3"}
    slots |= {"team": "Red", "members": "Bob and Sam", "written": "Dave", "several": "Al, Di, Mo"}
    slots |= {"side": "Cy", "players": "Ann and Bob", "rivals": "Bob and Cy"}
    for command, entry in LEXICON.commands.items():
        for sentence in (each for template in entry.sentences for each in LEXICON.templates.listed(template)):
            assert ANSWER.match(sentence.format_map(slots)).meaning.command == command, sentence


def test_the_keys_are_those_listed():
    cells = [cell.strip("`").replace("Tab", "\t") for row in KEYS for cell in row]
    assert dict(zip(cells[::2], cells[1::2], strict=True)) == locale().shortcuts
