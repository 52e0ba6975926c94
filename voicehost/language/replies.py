"""The whole grammar of a prompt: its own replies, and the commands that work anywhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from voicehost.language.answers import Answers
from voicehost.language.commands import command
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import (
    EVERYONE,
    Called,
    Choices,
    Item,
    Meaning,
    Order,
    Pick,
    Several,
    Shout,
    Word,
)
from voicehost.language.menus import Menu
from voicehost.language.rankings import Rankings
from voicehost.table.cards import LETTERS

LONGEST_REPLY = 2000  # characters; anything longer is not a reply, and is not even read
_MOST_WORDS = 80  # of a reply that is searched for names

Nicknames = Mapping[str, Sequence[str]]
_NONE: Nicknames = {}


class Replies(Protocol):
    """One kind of reply."""

    @property
    def free(self) -> bool: ...

    def match(self, text: str) -> Heard: ...

    def phrases(self) -> Sequence[str]: ...

    def rivals(self, text: str) -> Sequence[str]: ...


@dataclass(frozen=True)
class Corrections:
    """Of a kind's replies, only those that put an earlier one right: "I said C"."""

    lexicon: Lexicon
    kind: Answers | Rankings
    moved_on: bool  # the next card has been read, so a bare "no, C" is about that one
    by_name: bool = False  # "Bob said C" is one too
    free = False

    def phrases(self) -> Sequence[str]:
        return ()

    def rivals(self, text: str) -> Sequence[str]:
        return () if self.match(text) == Unmatched() else self.kind.rivals(text)

    def match(self, text: str) -> Heard:
        recalling = not self.lexicon.polls.recalling.isdisjoint(self.lexicon.words(text))
        if self.moved_on and not recalling:
            return Unmatched()
        match self.kind.match(text):
            case Matched(Choices(((str(name), _),)) as meant) if (
                self.by_name and recalling and name != EVERYONE
            ):
                return Matched(replace(meant, correcting=True, late=True))
            case Matched(Choices(correcting=True) as meant):
                return Matched(replace(meant, late=True))
            case Unsure(Choices(correcting=True) as meant):
                return Unsure(replace(meant, late=True))
        return Unmatched()


@dataclass(frozen=True)
class Passes:
    """Of the shouts, only those that give no reason."""

    shouts: Replies
    free = False

    def phrases(self) -> Sequence[str]:
        return self.shouts.phrases()

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def match(self, text: str) -> Heard:
        match heard := self.shouts.match(text):
            case Matched(Shout("")):
                return heard
        return Unmatched()


@dataclass(frozen=True)
class Prompt:
    """The first kind of reply that fits wins."""

    lexicon: Lexicon
    kinds: tuple[Replies, ...]
    players: Sequence[str] = ()
    options: Sequence[str] = ()
    nicknames: Nicknames | None = None
    likely: Sequence[str] = ()  # further words to listen for, which no reply or question can name

    @property
    def free(self) -> bool:
        return any(kind.free for kind in self.kinds)

    def without_reasons(self) -> "Prompt":
        """A race's set replies, as a prompt of their own."""
        return Prompt(
            self.lexicon, tuple(Passes(kind) if kind.free else kind for kind in self.kinds), self.players
        )

    def vocabulary(self) -> Sequence[str]:
        return list(dict.fromkeys([*self.options, *self.likely, *self.players]))

    def headings(self) -> Sequence[str]:
        return [each for kind in self.kinds if isinstance(kind, Rankings) for each in kind.headings]

    def phrases(self) -> Sequence[str]:
        return list(
            dict.fromkeys(
                [*(phrase for kind in self.kinds for phrase in kind.phrases()), *self.lexicon.short]
            )
        )

    def rivals(self, text: str) -> Sequence[str]:
        return [rival for kind in self.kinds for rival in kind.rivals(text)]

    def reconsider(self, text: str, exact: Heard) -> Heard:
        return exact

    def match(self, text: str) -> Heard:
        if len(text) > LONGEST_REPLY or not (said := self.lexicon.words(text)):
            return Unmatched()
        ordered = self._command(text)
        kinds = [kind for kind in self.kinds if kind.free or len(said) <= _MOST_WORDS]
        heards = [kind.match(text) for kind in kinds]
        heard = min(heards, key=_doubt, default=Unmatched())
        if self._is_yes_or_no(heard) and (
            answered := {Matched(Word.YES), Matched(Word.NO)}.intersection(heards)
        ):
            return answered.pop()
        match ordered, heard:
            case Matched(Order() as order), Matched(Shout() | Choices(wordy=False)) if self._gives_way(
                order, text
            ):
                return heard
            case Matched(meaning), Matched(Choices() | Word() | Item() | Called() as reply) | Unsure(
                Choices() as reply
            ):
                if any(said == self.lexicon.words(option) for option in self.options):
                    return Unsure(reply, meaning)  # an option called "Help!"
                menus = [kind for kind in kinds if isinstance(kind, Menu)]
                commands = self.lexicon.commands
                named = (
                    isinstance(meaning, Order) and commands[meaning.command].answers_who and meaning.player
                )
                called = (named, meaning.value) if isinstance(meaning, Order) else ()  # "not Ann, it's Bob"
                offered = any(menu.lists(said) for menu in menus) or reply in [
                    Called((n,)) for n in called if n
                ]
                return heard if offered and not isinstance(reply, Choices) else ordered
            case Matched(), Matched(Shout()) if any(
                said == self.lexicon.words(phrase) for phrase in self.likely
            ):
                return heard  # on a card about speed, "faster" is a reason
            case (Matched(), _) | (Unsure(), Unmatched()):
                return ordered
        return heard

    def _gives_way(self, order: Order, text: str) -> bool:
        """ "Ninety minutes" may be an answer, and "Ajax is the Dutch team" a reason."""
        for_us = self.lexicon.calls_host(text) or not set(order.members).isdisjoint(self.players)
        on_card = set(self.lexicon.words(" ".join((*self.options, *self.likely)))) - self.lexicon.fillers
        apt = (
            order.members or self.lexicon.has_figures(self.options) or on_card & set(self.lexicon.words(text))
        )
        return bool(order.value and apt) and self.lexicon.commands[order.command].gives_way and not for_us

    def _is_yes_or_no(self, heard: Heard) -> bool:
        """An option that is itself called "Yes" must not take the reply to a check."""
        match heard:
            case Matched(Choices(((_, Pick(n)),))) | Unsure(Choices(((_, Pick(n)),))) if n < len(
                self.options
            ):
                menus = (kind for kind in self.kinds if isinstance(kind, Menu))
                return any(menu.lists(self.lexicon.words(self.options[n])) for menu in menus)
        return False

    def _command(self, text: str) -> Heard:
        """A command about something on the card holds that thing's position, or is no command."""
        heard, words = command(self.lexicon, text, self.players), self.lexicon.words
        match heard:
            case Matched(Order(id, _, thing) as meant) if thing and (
                takes := self.lexicon.commands[id].thing
            ):
                if (place := self._place(thing)) is not None:
                    return Matched(replace(meant, value=str(place)))
                player = next((each for each in self.players if words(each) == words(thing)), None)
                if takes.or_player and player:
                    return Matched(Order(id, player))
                return Matched(Order(id)) if words(thing) in map(words, takes.vague) else Unmatched()
        return heard

    def _place(self, thing: str) -> int | None:
        if thing.split()[-1] in self.lexicon.answers.dangling and " " in thing:  # "what is that for"
            return None
        match Answers(self.lexicon, self.options, (), self.nicknames or _NONE).match(thing):
            case Matched(Choices(((_, Pick(option)),), _, False)) | Unsure(
                Choices(((_, Pick(option)),), _, False)
            ):
                return option
        return None


def _doubt(heard: Heard) -> int:
    match heard:
        case Matched():
            return 0
        case Unsure():
            return 1
        case Incomplete():
            return 2
        case Unmatched(near):
            return 3 if near else 4


def label(meaning: Meaning) -> str:
    """A meaning at an answer prompt, in a word: a letter, a command's name, "pass", "later" or "same"."""
    match meaning:
        case Several((first, *_)):
            return label(first)
        case Order(name):
            return name
        case Choices((*_, (_, Pick(option)))):
            return LETTERS[option]
        case Choices((*_, (_, choice))):
            return type(choice).__name__.lower()
    raise ValueError(f"not a reply to an answer prompt: {meaning}")
