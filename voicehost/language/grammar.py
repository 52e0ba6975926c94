"""What a grammar is, and what it can make of some words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Meaning


@dataclass(frozen=True)
class Matched:
    meaning: Meaning
    # Enough to act on, though people usually go on, as after two thirds of a ranking: wait a little longer.
    open_ended: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Unsure:
    """A likely meaning that the host confirms before it acts."""

    best: Meaning
    runner_up: Meaning | None = None


@dataclass(frozen=True)
class Incomplete:
    """The start of a reply, such as one third of a ranking. More may be coming."""


@dataclass(frozen=True)
class Unmatched:
    """Not a reply. A near miss earns a short prompt; chatter earns silence."""

    near: bool = False


Heard = Matched | Unsure | Incomplete | Unmatched


class Grammar(Protocol):
    """All that may be said at one prompt."""

    @property
    def lexicon(self) -> Lexicon: ...

    @property
    def free(self) -> bool:
        """Whether any words at all may be a reply, as with a shouted reason or a new player's name."""

    def match(self, text: str) -> Heard: ...

    def reconsider(self, text: str, exact: Heard) -> Heard:
        """What `match` made of the text, weighed against its sense. Too slow for every guess at a sound."""

    def phrases(self) -> Sequence[str]:
        """Short replies that `match` accepts, worth scoring by their sound."""

    def rivals(self, text: str) -> Sequence[str]:
        """Replies shaped like this one that mean something else, such as a ranking's other orders."""

    def vocabulary(self) -> Sequence[str]:
        """The names that are likely to be said: the card's and the players'."""

    def headings(self) -> Sequence[str]:
        """Those under which a reply may rank the names."""
