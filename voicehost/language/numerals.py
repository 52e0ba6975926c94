"""The one reading of numbers, signs and short forms. A language's numbers.toml has the rules, and says what each is."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

Rules = tuple[tuple[str, str], ...]

_TERM = re.compile(r"\{([a-z_]+)\}")
_FIELD = re.compile(r"\{(\d)(?::([\w>]+))?\}")
_RAISED = re.compile("[⁰¹²³⁴-⁹⁻ⁿ]+")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_PLAIN_SIGNS = str.maketrans("−⁄’′″", "-/'''")
_LOOSE_SPACE = re.compile(r" +(?=[ ,;:?!)]|\.(?![\w.]))")
_ROMAN_VALUES = (1, 5, 10, 50, 100, 500, 1000)
_MOST_DIGITS = 15  # of a number that is said as one


class Group(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    when: str
    rules: Rules
    cased: bool = False


class Numerals(msgspec.Struct, frozen=True, eq=False, dict=True, rename="kebab", forbid_unknown_fields=True):
    code: str
    rulesets: Mapping[str, str]
    values: tuple[tuple[int, str, str], ...]
    joint: str
    point: str
    nth: str
    plurals: Rules
    roman: str
    signs: str
    measures: str
    links: str
    same_words: Rules
    same_figures: Rules
    ways: Rules
    terms: Mapping[str, str]
    tables: Mapping[str, Rules]
    readings: tuple[Group, ...]

    @cached_property
    def spoken(self) -> Callable[[str], str]:
        """A text as a person reads it aloud, all in words."""
        return lru_cache(1024)(lambda text: self._read(text, aloud=True))

    @cached_property
    def heard(self) -> Callable[[str], str]:
        """The same for the ears, which can't trust capitals, and want no whole number spelt."""
        return lru_cache(1024)(lambda text: self._read(text, aloud=False))

    def rewritten(self, text: str, rules: Rules, aloud: bool = False, cased: bool = False) -> str:
        for pattern, template in rules:
            text = _compiled(self, pattern, aloud or cased).sub(self._filler(template, aloud), text)
        return text

    def plural(self, word: str) -> str:
        return self.rewritten(word, self.plurals)

    def _read(self, text: str, aloud: bool) -> str:
        text = _FRACTION.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text.replace("º", "°")))
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS).strip()
        for group in self.readings:
            if _compiled(self, group.when, aloud or group.cased).search(text):
                text = self.rewritten(text, group.rules, aloud, group.cased)
        return _LOOSE_SPACE.sub("", text).strip()

    def _filler(self, template: str, aloud: bool) -> Callable[[re.Match[str]], str]:
        def filled(found: re.Match[str], field: re.Match[str]) -> str:
            text = found[int(field[1])] or ""
            for step in field[2].split(">") if text and field[2] else ():
                text = self._step(step, text, aloud, one=found[1] == "1")
            return text

        return lambda found: _FIELD.sub(lambda field: filled(found, field), template)

    def _step(self, step: str, text: str, aloud: bool, one: bool) -> str:
        if step in self.tables:
            rows = self.tables[step]
            said = dict(rows).get(text) or next((b for a, b in rows if a.lower() == text.lower()), text)
            return said.split("/")[0 if one else -1]
        match step:
            case "digits":
                return " ".join(text)
            case "plural":
                return self.plural(text)
            case "falling":
                first, second = map(int, re.findall(r"\d+", text))
                return f"{first}:-{second}" if first >= second else text
            case "roman":
                worth = dict(zip(self.roman.lower(), _ROMAN_VALUES, strict=True))
                values = [worth.get(letter, 1) for letter in text.lower()]
                return str(sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True)))
        if len(digits := text.replace(",", "")) > _MOST_DIGITS:
            return " ".join(digits)
        if not aloud:
            return f"{int(digits)}{self.nth if step == 'ordinal' else ''}"
        spelt = self._speller.format_number(int(digits), ruleset_names=[self.rulesets[step]])
        return spelt.text.replace(",", "")

    @cached_property
    def _speller(self) -> "RbnfEngine":
        from unicode_rbnf import RbnfEngine  # slow to load, and a typed game seldom needs it

        return RbnfEngine.for_language(self.code)


@cache
def _terms(numerals: Numerals) -> Mapping[str, str]:
    listed = {name: [written for written, _ in rows] for name, rows in numerals.tables.items()}
    longest_first = {name: sorted(each, key=len, reverse=True) for name, each in listed.items()}
    terms = {name: f"(?:{'|'.join(map(re.escape, each))})" for name, each in longest_first.items()}
    numeral = "|".join(cardinal for _, cardinal, _ in numerals.values)
    return {**terms, "numeral": rf"(?:\d+|{numeral})", **numerals.terms}


@cache
def _compiled(numerals: Numerals, pattern: str, cased: bool) -> re.Pattern[str]:
    whole = _TERM.sub(lambda term: _terms(numerals)[term[1]], pattern)
    return re.compile(whole, 0 if cased else re.IGNORECASE)
