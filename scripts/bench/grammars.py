"""The grammars of the main prompts, built outside a game."""

from collections.abc import Mapping, Sequence

from voicehost.cli.wiring import locale
from voicehost.language.answers import Answers
from voicehost.language.meanings import Item
from voicehost.language.menus import Menu
from voicehost.language.rankings import Rankings
from voicehost.language.replies import Nicknames, Prompt
from voicehost.language.shouts import Shouts
from voicehost.table.cards import Headings

LEXICON = locale().lexicon
HEADINGS = {
    colour: Headings(tuple(face["headings"]), tuple(map(tuple, face["also"])))
    for colour, face in locale().read("words.toml", "marry-date-dump")["die"].items()
}
_PLAYERS = LEXICON.names.examples


def answer_grammar(
    options: Sequence[str], players: Sequence[str] = _PLAYERS, nicknames: Nicknames | None = None
) -> Prompt:
    return Prompt(
        LEXICON, (Answers(LEXICON, options, players, nicknames or {}),), players, options, nicknames
    )


def ranking_grammar(
    names: Sequence[str],
    colour: str,
    players: Sequence[str] = _PLAYERS,
    nicknames: Nicknames | None = None,
    so_far: str = "",
) -> Prompt:
    rankings = Rankings(LEXICON, names, HEADINGS[colour], players, nicknames or {}, so_far)
    return Prompt(LEXICON, (rankings,), players, names, nicknames)


def reason_grammar(
    options: Sequence[str], players: Sequence[str] = _PLAYERS, likely: Sequence[str] = ()
) -> Prompt:
    return Prompt(LEXICON, (Shouts(LEXICON, options, players),), players, options, likely=likely)


def menu_grammar(items: Mapping[str, Sequence[str]], players: Sequence[str] = ()) -> Prompt:
    return Prompt(LEXICON, (Menu(LEXICON, {Item(item): said for item, said in items.items()}),), players)
