"""The whole grammar of a prompt: its own replies, and the commands that work anywhere."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from voicehost.language.answers import Answers
from voicehost.language.commands import SHORT, command
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Choices, Command, Pick, Shout, Word
from voicehost.language.menus import Menu
from voicehost.language.rankings import Rankings
from voicehost.language.shouts import Shouts
from voicehost.language.words import words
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

    kind: Replies
    moved_on: bool  # the next card has been read, so a bare "no, C" is about that one
    free = False

    def phrases(self) -> Sequence[str]:
        return ()

    def rivals(self, text: str) -> Sequence[str]:
        return () if self.match(text) == Unmatched() else self.kind.rivals(text)

    def match(self, text: str) -> Heard:
        if self.moved_on and {"said", "meant"}.isdisjoint(words(text)):
            return Unmatched()
        match self.kind.match(text):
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
        return Prompt(tuple(Passes(kind) if kind.free else kind for kind in self.kinds), self.players)

    def vocabulary(self) -> Sequence[str]:
        return list(dict.fromkeys([*self.options, *self.likely, *self.players]))

    def phrases(self) -> Sequence[str]:
        return list(dict.fromkeys([*(phrase for kind in self.kinds for phrase in kind.phrases()), *SHORT]))

    def rivals(self, text: str) -> Sequence[str]:
        return [rival for kind in self.kinds for rival in kind.rivals(text)]

    def match(self, text: str) -> Heard:
        if len(text) > LONGEST_REPLY or not (said := words(text)):
            return Unmatched()
        ordered = self._command(text)
        kinds = [kind for kind in self.kinds if kind.free or len(said) <= _MOST_WORDS]
        heards = [kind.match(text) for kind in kinds]
        heard = min(heards, key=_doubt, default=Unmatched())
        match ordered, heard:
            case Matched(meaning), Matched(Choices() | Word() as reply) | Unsure(Choices() as reply):
                if any(said == words(option) for option in self.options):
                    return Unsure(reply, meaning)  # an option called "Help!"
                menus = [kind for kind in kinds if isinstance(kind, Menu)]
                offered = any(menu.lists(said) for menu in menus) or meaning == Command(
                    "bonus", getattr(reply, "value", "")
                )
                return heard if isinstance(reply, Word) and offered else ordered
            case Matched(), Matched(Shout()) if any(said == words(phrase) for phrase in self.likely):
                return heard  # on a card about speed, "faster" is a reason
            case (Matched(), _) | (Unsure(), Unmatched()):
                return ordered
        return heard

    def _command(self, text: str) -> Heard:
        """A command about something on the card holds that thing's position, or is no command."""
        heard = command(text, self.players)
        match heard:
            case Matched(Command("hint" | "spell" | "option" as name, _, thing) as meant) if thing:
                if (place := self._place(thing)) is not None:
                    return Matched(replace(meant, value=str(place)))
                player = next((each for each in self.players if words(each) == words(thing)), None)
                if name == "spell" and player:
                    return Matched(Command(name, player))
                vague = name != "option" and thing in ("that", "this", "she", "he")
                return Matched(Command(name)) if vague else Unmatched()
        return heard

    def _place(self, thing: str) -> int | None:
        if thing.split()[-1] in ("for", "to", "too") and " " in thing:  # "what is that for"
            return None
        match Answers(self.options, (), self.nicknames or _NONE).match(thing):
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


def answer_grammar(
    options: Sequence[str], players: Sequence[str] = ("Ann", "Bob"), nicknames: Nicknames = _NONE
) -> Prompt:
    return Prompt((Answers(options, players, nicknames),), players, options, nicknames)


def ranking_grammar(
    names: Sequence[str],
    group: str,
    players: Sequence[str] = ("Ann", "Bob"),
    nicknames: Nicknames = _NONE,
    so_far: str = "",
) -> Prompt:
    return Prompt((Rankings(names, group, players, nicknames, so_far),), players, names, nicknames)


def reason_grammar(options: Sequence[str], players: Sequence[str] = ("Ann", "Bob")) -> Prompt:
    return Prompt((Shouts(options, players),), players, options)


def label(meaning: Hashable) -> str:
    """A meaning at an answer prompt, in a word: a letter, a command's name, "pass", "later" or "same"."""
    match meaning:
        case Command(name):
            return name
        case Choices((*_, (_, Pick(option)))):
            return LETTERS[option]
        case Choices((*_, (_, choice))):
            return type(choice).__name__.lower()
    raise ValueError(f"not a reply to an answer prompt: {meaning}")
