"""docs/what-to-say.md against the grammar."""

import re
from pathlib import Path

import pytest

from voicehost.language import menus
from voicehost.language.commands import COMMANDS
from voicehost.language.grammar import Matched
from voicehost.language.meanings import Command
from voicehost.language.names import NewNames
from voicehost.language.replies import Prompt, answer_grammar, ranking_grammar, reason_grammar
from voicehost.stage.keyboard import SHORTCUTS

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


def menu(wording, *more, ties=False):
    return Prompt((menus.Menu(wording, ties), *more), PLAYERS)


SEATS = {name: (name,) for name in PLAYERS}
GRAMMARS = {
    "a game": [menu(menus.GAME)],
    "the players": [menu(menus.ALL_HERE, NewNames())],
    "who starts": [menu(SEATS | {":me": menus.ME, ":chance": menus.CHANCE}, ties=True)],
    "a category": [menu(menus.CATEGORY)],
    "a deck": [menu(menus.DECK)],
    "ready": [menu(menus.READY)],
    "an answer": [ANSWER],
    "a ranking": [RANKING],
    "an answer or a ranking": [ANSWER, RANKING],
    "answers for several": [ANSWER],
    "a correction": [ANSWER],
    "a reason": [reason_grammar(PAINTERS, PLAYERS)],
    "who shouted": [menu(SEATS | {":nobody": menus.NOBODY}, ties=True)],
    "a check": [menu(menus.YES_NO)],
    "another game": [menu(menus.AGAIN)],
}


@pytest.mark.parametrize(("prompt", "say"), REPLIES)
def test_each_listed_reply_is_taken(prompt, say):
    for grammar in GRAMMARS[prompt]:
        for phrase in re.findall("`(.+?)`", say):
            heard = grammar.match(phrase)
            assert isinstance(heard, Matched), phrase
            assert not isinstance(heard.meaning, Command), phrase


def test_each_listed_command_is_understood_and_each_command_is_listed():
    for grammar in (ANSWER, reason_grammar(PAINTERS, PLAYERS)):
        for phrase, command in DOCUMENTED:
            for wording in (phrase, f"Um, host, {phrase}, please."):
                assert grammar.match(wording).meaning.name == command, wording
    assert {command for _, command in DOCUMENTED} == set(COMMANDS)


def test_the_keys_are_those_listed():
    cells = [cell.strip("`").replace("Tab", "\t") for row in KEYS for cell in row]
    assert dict(zip(cells[::2], cells[1::2], strict=True)) == SHORTCUTS
