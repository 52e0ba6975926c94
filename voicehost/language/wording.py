"""Putting lines into a locale's words. docs/architecture.md describes the books that hold them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Any

from voicehost.errors import BadInput
from voicehost.table import chance
from voicehost.table.lines import LITERAL, TERM, Line, Script, Text

Book = Mapping[str, Any]


class Wording:
    def __init__(self, books: Mapping[str, Book]) -> None:
        """The host's own book has the empty name, and gives whatever another lacks."""
        self._books = books

    def text(self, text: Text, seed: int = 0, family: bool = False) -> str:
        """The seed decides the order in which a line's wordings take turns."""
        return format(_Field(self, text, seed, family))

    def list(self, name: str, book: str = "") -> Sequence[str]:
        found: Sequence[str] = self._books[book]["lists"][name]
        return found

    def explains(self, line: Line) -> bool:
        """Whether it is longer the first time."""
        return "first" in self._entry(line.book, line.key)

    def once(self, line: Line) -> int:
        """How many wordings it has as a remark. Its `times` picks one."""
        return len(self._entry(line.book, line.key).get("once", ()))

    def check(self, script: Script) -> None:
        """Each line must be there, and use only its own fields and its book's terms."""
        for key, fields in script.declared.items():
            place = f'The line "{key}" of {script.book or "the host"}'
            if not {"usual", "once"} & (entry := self._entry(script.book, key)).keys():
                raise BadInput(f"{place} has no wording in this language. Add it to its lines.")
            used = {name for each in _templates(entry) for _, name, _, _ in Formatter().parse(each) if name}
            if unknown := used.difference(fields, self.terms(script.book, False)):
                raise BadInput(f"{place} has no field {min(unknown)}. Its fields are: {', '.join(fields)}.")

    def terms(self, book: str, family: bool) -> Mapping[str, str]:
        own = self._books[book]
        return {**own.get("terms", {}), **(own.get("family", {}) if family else {})}

    def template(self, line: Line, seed: int) -> str:
        entry, times = self._entry(line.book, line.key), line.times or 0
        if "once" in entry:
            return str(entry["once"][times % len(entry["once"])])
        if line.brief and "brief" in entry:
            return str(entry["brief"])
        if not times and "first" in entry:
            return str(entry["first"])
        usual = chance.shuffled(_several(entry["usual"]), seed, line.key)
        return usual[times % len(usual)]

    def _entry(self, book: str, key: str) -> Mapping[str, Any]:
        entry = self._books[book].get(key, self._books[""].get(key, {}))
        return entry if isinstance(entry, dict) else {"usual": entry}


@dataclass(frozen=True)
class _Field:
    """A value within a template. What follows its colon says how to put it, in steps split by `>`."""

    wording: Wording
    value: Text
    seed: int
    family: bool

    def __format__(self, steps: str) -> str:
        value = self.value
        for step in filter(None, steps.split(">")):
            value = self._put(value, step)
        return self._plain(value)

    def _put(self, value: Text, step: str) -> str:
        match value, step.partition("="):
            case tuple(), ("join", "=", between):
                return between.join(map(self._plain, value))
            case tuple(), ("and" | "or", _, _):
                *others, last = [*map(self._plain, value)] or [""]
                return f"{', '.join(others)} {self.wording.terms('', False)[step]} {last}" if others else last
            case int(), _:  # "point/points"
                return f"{value:,} {step.split('/')[value != 1]}"
        text = self._plain(value)
        match step:
            case "cap":
                return text[:1].upper() + text[1:]
            case "lower":
                return text.lower()
            case "sentence":  # users' text may have an ending of its own
                ended = not text or text.rstrip("\"'”’)").endswith((".", "?", "!", "…", ":"))
                return text if ended else f"{text}."
            case "spelt":
                return "; ".join(", ".join(filter(str.isalnum, word.upper())) for word in text.split())
        raise ValueError(f"no such way to put a field: {step}")

    def _plain(self, value: Text) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(self._plain, value))
        if not isinstance(value, Line):
            return str(value)
        if value.key == LITERAL:
            return str(value.fields[0][1])
        terms = self.wording.terms(value.book, self.family)
        if value.key == TERM:
            return terms[str(value.fields[0][1])]
        fields = {name: _Field(self.wording, each, self.seed, self.family) for name, each in value.fields}
        return self.wording.template(value, self.seed).format_map({**terms, **fields})


def _several(wordings: str | Sequence[str]) -> Sequence[str]:
    return [wordings] if isinstance(wordings, str) else wordings


def _templates(entry: Mapping[str, Any]) -> Iterator[str]:
    return (template for wordings in entry.values() for template in _several(wordings))
