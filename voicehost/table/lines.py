"""What is to be said, before it has any words. A locale words it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeAlias

TERM, LITERAL = "term", "literal"  # keys that need no wording of their own


@dataclass(frozen=True)
class Line:
    key: str
    fields: "tuple[tuple[str, Text], ...]" = ()
    book: str = ""  # whose wording it is: a game's id, "notices", or empty for the host's own
    variety: str = ""  # each variety of a line has a first time of its own
    # Fixed when it is said, so that it can be said again in the same words.
    times: int | None = None
    brief: bool = False

    def of_variety(self, variety: str) -> Self:
        return replace(self, variety=variety)


# A string is someone's own words, such as a name or a card's text. A tuple is a list, which the wording joins.
Text: TypeAlias = "str | int | Line | tuple[Text, ...]"


def literal(text: str) -> Line:
    return Line(LITERAL, (("text", text),))


def letter(position: int) -> Line:
    """What an option is called by its place."""
    return Line(TERM, (("name", f"option-{position + 1}"),))


class Script:
    """Declares lines, so that the type checker knows each key and its fields.

    A subclass's methods have no body. `ask_answer(name)` makes the line "ask-answer", with the field `name`.
    """

    declared: ClassVar[dict[str, tuple[str, ...]]] = {}

    def __init__(self, book: str = "") -> None:
        self.book = book

    def __init_subclass__(cls) -> None:
        cls.declared = dict(cls.declared)
        for name, method in list(vars(cls).items()):
            if inspect.isfunction(method):
                key = name.replace("_", "-")
                cls.declared[key] = method.__code__.co_varnames[1 : method.__code__.co_argcount]
                setattr(cls, name, _maker(key, cls.declared[key]))

    def term(self, name: str) -> Line:
        """What something is called, such as a category or the game itself."""
        return Line(TERM, (("name", name),), self.book)


def _maker(key: str, names: tuple[str, ...]) -> Callable[..., Line]:
    def make(script: Script, *values: Text, **named: Text) -> Line:
        return Line(key, (*zip(names, values, strict=False), *named.items()), script.book)

    return make
