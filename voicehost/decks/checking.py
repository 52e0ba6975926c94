"""All that is wrong with decks and boards, including what does not stop play."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from voicehost.decks.faults import Findings
from voicehost.decks.reading import Filed
from voicehost.language.answers import place_called
from voicehost.language.commands import command
from voicehost.language.grammar import Matched
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Order
from voicehost.language.sounds import said_the_same, sound_alike
from voicehost.language.words import Words
from voicehost.plain import quoted
from voicehost.table.cards import LETTERS, Card, Question
from voicehost.table.layout import AnyLayout, layout_of

_LONGEST_COMMAND = 40  # characters; a longer option is not mistaken for one
# What a spreadsheet leaves in a CSV of text that it took for something else, and letters lost in a save.
_CONVERTED = re.compile(
    r"#(?:NAME\?|N/A|(?:VALUE|REF|NUM|NULL|DIV/0)!|#{3,})|Err:5\d\d|\d(?:[.,]\d+)?E\+\d\d"
    r"|\d\d?-[A-Z][a-z]{2}(?:-\d\d)?|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-\d\d"
)
_LOST_LETTER = re.compile("[ÃÂ][\u00a1-\u00bf]|â€|√[©®°±∂º§£≠≥]|[^\\W\\d]\\?+[a-zà-ÿ]")


def check_cards(
    lexicon: Lexicon, cards: Sequence[Filed], layouts: Sequence[AnyLayout], findings: Findings
) -> None:
    """The cards of one game may come from several files, so duplicates are looked for across them all."""
    first_card: dict[object, str] = {}
    first_id: dict[tuple[str, str], str] = {}
    for place, card in cards:
        layout = layout_of(card, layouts)
        wording = (
            _said(lexicon, layout.clue(card)),
            frozenset(_said(lexicon, option) or option for option in card.options),
        )
        if wording in first_card:
            findings.fault(place, f"this card is a duplicate of {first_card[wording]}. Remove one.")
        first_card.setdefault(wording, place)
        # Two files may well both number their cards from 1.
        filed = place.rpartition(", row ")[0], card.id
        if card.id and filed in first_id:
            findings.fault(
                place, f"the id {quoted(card.id)} is a duplicate of {first_id[filed]}. Change one."
            )
        first_id.setdefault(filed, place)
        for cause in _confusable(lexicon, card):
            findings.fault(place, cause)
        for cause in (*_mistakable(lexicon, card), *_damaged(card, layout), *_two_sided(lexicon, card)):
            findings.warn(place, cause)


def _said(lexicon: Lexicon, text: str) -> Words:
    return lexicon.words(lexicon.numerals.heard(text))


def _confusable(lexicon: Lexicon, card: Card) -> Iterator[str]:
    for one, other in combinations(card.options, 2):
        if one.casefold() == other.casefold():
            yield f"{quoted(one)} is on the card twice. Change one."
        elif said_the_same(lexicon, one, other):
            yield f"{quoted(one)} and {quoted(other)} sound alike. Change one."


def _mistakable(lexicon: Lexicon, card: Card) -> Iterator[str]:
    for n, option in enumerate(card.options):
        position = place_called(lexicon, option)
        if not _said(lexicon, option):
            yield f"{quoted(option)} has no words to say. Spell it out."
        elif position is not None and position != n and position < len(card.options):
            yield f"{quoted(option)} sounds like a name for option {LETTERS[position]}. Add a word to it."
        elif len(option) <= _LONGEST_COMMAND and (name := _command_in(lexicon, option)):
            yield f'{quoted(option)} sounds like the command "{name}". Add a word to it.'


def _two_sided(lexicon: Lexicon, card: Card) -> Iterator[str]:
    if not isinstance(card, Question):
        return
    sides = {
        "true of the others": card.true_of_others,
        "true of the answer": card.true_of_odd,
        "a near miss": card.near_misses,
    }
    first: dict[object, str] = {}
    for side, phrases in sides.items():
        for phrase in phrases:
            if (earlier := first.setdefault(lexicon.words(phrase) or phrase, side)) != side:
                yield f"{quoted(phrase)} is given both as {earlier} and as {side}. Remove one."


def _damaged(card: Card, layout: AnyLayout) -> Iterator[str]:
    for option in card.options:
        if _CONVERTED.fullmatch(option):
            yield f"{quoted(option)} may have been changed by a spreadsheet. If so, retype it after an apostrophe."
    for text in dict.fromkeys((*card.options, *layout.to_cells(card)[2:])):
        if _LOST_LETTER.search(text):
            yield f"{quoted(text)} seems to have a garbled letter. Retype it, and save as CSV UTF-8."


@lru_cache(maxsize=4096)
def _command_in(lexicon: Lexicon, option: str) -> str:
    match command(lexicon, option, ()):
        case Matched(Order(name)):
            return name
    return next((word for word in lexicon.short if sound_alike(lexicon, option, word)), "")
