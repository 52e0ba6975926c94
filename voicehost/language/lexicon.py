"""All the words that the matchers know in one language. Its words.toml says what each list is for."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Any

import msgspec

from voicehost.language.figures import SMALL, Figures
from voicehost.language.meanings import Word
from voicehost.language.numerals import Numerals
from voicehost.language.sentences import Entry, Sentences
from voicehost.language.words import Words, words

if TYPE_CHECKING:
    from voicehost.language.templates import Templates

Phrases = tuple[str, ...]
ForEachOption = Annotated[tuple[Phrases, ...], msgspec.Meta(min_length=4, max_length=4)]


class Bag(frozenset[str]):
    """Plain words, from a text that lists them."""


class AnyOf(str):
    """A pattern for any of a list of phrases, whether as they are written or as plain words."""


class _Lists(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    pass


class Menus(_Lists, frozen=True):
    yes_no: Mapping[Word, Phrases]
    ready: Mapping[Word, Phrases]
    all_here: Mapping[Word, Phrases]
    game: Mapping[Word, Phrases]
    again: Mapping[Word, Phrases]
    saved: Mapping[Word, Phrases]
    refill: Mapping[str, Phrases]
    wake: Mapping[Word, Phrases]
    first: Mapping[Word, Phrases]
    who: Mapping[Word, Phrases]
    hands: Mapping[Word, Phrases]
    nth: tuple[Phrases, ...]
    rethinking: Phrases
    denying: Phrases
    other: Phrases
    talk: Bag


class AnswerWords(_Lists, frozen=True):
    letters: ForEachOption
    numbers: ForEachOption
    places: ForEachOption
    from_the_end: tuple[Phrases, ...]
    everyday: Bag
    articles: Bag
    after_article: Bag
    before_verb: Bag
    pronouns: Bag
    pointing: Bag
    lead_ins: Bag
    as_in: Phrases
    because: Bag
    clauses: Bag
    therefore: Bag
    dismissing: Phrases
    thanking: Bag
    dangling: Bag


class RankingWords(_Lists, frozen=True):
    places: tuple[Phrases, Phrases, Phrases]
    links: Bag
    supposing: Bag
    swapping: Bag
    as_read: Phrases


class PollWords(_Lists, frozen=True):
    usual_passes: Phrases
    passing: Phrases
    outright: Bag
    later: Phrases
    rethinking: Phrases
    denying: Phrases
    either: Phrases
    same: Phrases
    everyone: Phrases
    of_team: Phrases
    excepting: AnyOf
    before_correcting: AnyOf
    correcting: AnyOf
    no: AnyOf
    not_correcting: AnyOf
    recalling: Bag
    before_asking: AnyOf
    asking: AnyOf
    not_asking: AnyOf
    asking_last: Bag
    tangled: AnyOf


class ShoutWords(_Lists, frozen=True):
    passing: Phrases
    everyone: Phrases
    all_passing: Phrases
    hanging: Bag
    before_name: Bag
    after_name: AnyOf


class NameWords(_Lists, frozen=True):
    examples: Phrases
    own: AnyOf
    fixing: AnyOf
    before_spelling: AnyOf
    spelling: AnyOf
    after_spelling: AnyOf
    leading: AnyOf
    me: AnyOf
    relations: AnyOf
    trailing: AnyOf
    between: AnyOf
    titles: AnyOf
    never: Bag
    also_fillers: Bag
    articles: Bag
    no_nickname: Bag
    reserved: Bag


class SoundWords(_Lists, frozen=True):
    spellings: tuple[tuple[re.Pattern[str], str], ...]
    blurs: tuple[tuple[re.Pattern[str], str], ...]
    unblurred: re.Pattern[str]
    homophones: str
    in_latin: Mapping[str, str]


class AroundCommands(_Lists, frozen=True):
    opening: AnyOf
    closing: AnyOf
    repeated: AnyOf


class LooseWords(_Lists, frozen=True):
    possessive: str
    joints: Bag
    me: Bag
    someone: Bag
    passed_over: Bag
    wanting: AnyOf
    no_option: AnyOf
    against: AnyOf
    list_joints: Phrases
    common: Bag


class Lexicon(_Lists, frozen=True, eq=False, dict=True):
    ordinals: Phrases
    short_ordinals: Phrases
    ampersand: str
    host: Bag
    because: str
    fillers: Bag
    menus: Menus
    answers: AnswerWords
    rankings: RankingWords
    polls: PollWords
    shouts: ShoutWords
    names: NameWords
    sounds: SoundWords
    around_commands: AroundCommands
    loose: LooseWords
    sentences: Sentences
    numerals: Numerals

    @cached_property
    def numbers(self) -> Phrases:
        """The small ones, from 0."""
        return tuple(word for value, word, _ in self.numerals.values if value <= SMALL)

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.numerals)

    @property
    def commands(self) -> Mapping[str, Entry]:
        """By id, the games' too."""
        return self.sentences.commands

    @cached_property
    def templates(self) -> "Templates":
        from voicehost.language.templates import (
            Templates,
        )  # hassil is slow to load, and the greeting needs none

        return Templates(self.sentences, self.words, [said[0] for said in self.answers.letters])

    @cached_property
    def short(self) -> Phrases:
        """The commands that are worth scoring by sound at every prompt."""
        templates = (entry.short for entry in self.commands.values() if entry.short)
        return tuple(said for each in templates for said in self.templates.listed(each))

    @cached_property
    def words(self) -> Callable[[str], Words]:
        """A text's plain words, with its small numbers and ampersands spelt out."""
        written = (*map(str, range(len(self.numbers))), *self.short_ordinals, "&")
        said = map(_plain, (*self.numbers, *self.ordinals, self.ampersand))
        spelt = dict(zip(map(_plain, written), said, strict=False))
        return lru_cache(1024)(lambda text: tuple(spelt.get(word, word) for word in words(text)))

    def has_figures(self, names: Iterable[str]) -> bool:
        return any(map(self.figures.are_in, names))

    def reader(self, names: Iterable[str]) -> Callable[[str], Words]:
        """How to take the words of a reply that may hold one of these names."""
        return self.figures.words if self.has_figures(names) else self.words

    def run(self, text: str) -> str:
        """Its words' letters, run together."""
        return "".join(self.words(text))

    def called(self, command: str) -> str:
        return self.commands[command].called

    def nth(self, n: int) -> Phrases:
        """The ways to pick a menu's item by its place, from 0."""
        return self.menus.nth[n] if n < len(self.menus.nth) else ()

    def calls_host(self, text: str) -> bool:
        return not self.host.isdisjoint(self.words(text))

    def is_deliberate(self, shout: str) -> bool:
        """Whether it is surely a pass or a try at the reason, and not talk."""
        return self.words(shout)[:1] in ((), self.words(self.because))


def lexicon_from(lists: Mapping[str, Any]) -> Lexicon:
    """Raises ValueError, which says where the lists are at fault."""
    return msgspec.convert(lists, Lexicon, dec_hook=_made)


def _made(kind: type, listed: Any) -> object:
    if kind is Bag:
        return Bag(words(msgspec.convert(listed, str)))
    if kind is AnyOf:
        phrases = msgspec.convert(listed, list[str])
        forms = (form for each in phrases for form in (each, each.replace("'", "’"), _plain(each)))
        return AnyOf(f"(?:{'|'.join(map(re.escape, dict.fromkeys(forms))) or '(?!)'})")
    try:
        return re.compile(listed)
    except re.error as fault:
        raise ValueError(fault) from None


def _plain(text: str) -> str:
    return " ".join(words(text))
