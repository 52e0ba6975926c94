"""What a game can wait for. The host knows how to ask for each: by voice, by typing and from a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from voicehost.table.cards import Headings, Question
from voicehost.table.lines import Line
from voicehost.table.state import SeatId


@dataclass(frozen=True)
class OneOf:
    """The leader picks aloud. Chance, or a computer player, picks among the piles."""

    about: Literal["category", "deck"]  # as the JSON events call it
    menu: Mapping[str, Sequence[str]]  # each value's phrases; those of "either" leave it to chance
    examples: tuple[Line, ...]


@dataclass(frozen=True)
class Answer:
    """Each chooser picks one of the options, in secret."""

    options: tuple[str, ...]


@dataclass(frozen=True)
class Ranking:
    """Each chooser puts an option under each heading, in secret. The leader's is the truth, and comes last."""

    options: tuple[str, ...]
    headings: Headings


@dataclass(frozen=True)
class Race:
    """The first to shout the card's reason wins."""

    trying: tuple[SeatId, ...]  # who still has a try
    card: Question
    answer: Answer  # what was chosen before it, which can still be corrected


Choosing = Answer | Ranking
Want = OneOf | Answer | Ranking | Race
