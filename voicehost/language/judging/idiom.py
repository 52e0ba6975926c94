"""The words that the judge knows before it sees a card. A locale's judge.toml says what each list is for."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from voicehost.language.judging.roles import Role
from voicehost.language.judging.slips import Slips
from voicehost.language.lexicon import Lexicon
from voicehost.language.words import Words


class Idiom:
    def __init__(self, lists: Mapping[str, Any], lexicon: Lexicon) -> None:
        self.words, self.one = lexicon.words, lexicon.numbers[1]
        self.small_words: dict[Words, Role] = {
            tuple(phrase.split()): Role[role.upper()]
            for role, phrases in lists["small-words"].items()
            for phrase in phrases
        }
        self.bids = {(word,) for word in lists["bids"].split()}
        self.counting = {(word, self.one) for word in lists["counting"].split()}
        self.only: str = lists["only"]
        self.anyone: str = lists["anyone"]
        self.it: str = lists["it"]
        self.denies_verb, self.participle = re.compile(lists["denies-verb"]), re.compile(lists["participle"])
        self.slips = Slips(**lists["slips"])
        self._contractions = [(re.compile(short, re.I), full) for short, full in lists["contractions"]]

        self._irregular = {form: forms[0] for forms in _groups(lists["irregular"]) for form in forms[1:]}
        self.plural: str = lists["plural"]
        self._singular = re.compile(lists["singular"])
        self._endings = [(re.compile(ending), rest) for ending, rest in lists["endings"]]
        self.stem = lru_cache(8192)(self._stem)
        self.light, self.cheers = self._stems(lists["light"]), self._stems(lists["cheers"])
        self.remarks, self.requests = self._stems(lists["remarks"]), frozenset(lists["requests"].split())

        lack = lists["lack"]
        self.no: str = lack["no"]
        self.less: str = lack["less"]
        self._without, self._free = lack["without"], re.compile(lack["free"], re.I)
        self._adverb, self._inflected = re.compile(lack["adverb"]), re.compile(lack["inflected"])
        self._freely = self.light | self._stems(lack["freely"])

        members = [(kind, names) for kind, text in lists["kinds"].items() for names in _groups(text)]
        alike = [names for _, names in members] + _groups(lists["synonyms"])
        self._senses = {self.stem(name): self.stem(names[0]) for names in alike for name in names}
        self._kinds: dict[str, str] = {self.stem(names[0]): kind for kind, names in members}

    def spelt_out(self, text: str) -> Words:
        """Its words, with contractions undone and a joining word for each break between sentences."""
        for short, full in self._contractions:
            text = short.sub(full, text)
        return self.words(self._free.sub(self._freed, text))

    def meaningful(self, run: Words) -> Words:
        return tuple(word for word in run if (word,) not in self.small_words)

    def telling(self, word: str) -> bool:
        return (word,) not in self.small_words and self.stem(word) not in self.light

    def is_denial(self, run: Words) -> bool:
        return self.small_words.get(run[:1]) is Role.NOT

    def sense(self, word: str) -> str:
        """One key for all the forms of a word and its plain synonyms: "Dutch", "Holland"."""
        key = self.stem(word)
        return self._senses.get(key, key)

    def kind(self, word: str) -> str | None:
        return self._kinds.get(self.sense(word))

    def rivals(self, one: str, another: str) -> bool:
        """Whether two words are different members of one kind, like Austria and Australia."""
        kind = self.kind(one)
        return kind is not None and kind == self.kind(another) and self.sense(one) != self.sense(another)

    def _stem(self, word: str) -> str:
        """Enough of a word to meet its plural, its tenses and its doer: "painted", "painters"."""
        if (word,) in self.small_words:
            return word.upper()  # apart from every stem, or "in" would meet "innings" and "not" "notes"
        word = self._irregular.get(word, word)
        if not self._singular.fullmatch(word):
            word = word.removesuffix(self.plural)
            word = self._irregular.get(word, word)
        for ending, rest in self._endings:
            word = ending.sub(rest, word)
        return word

    def _stems(self, text: str) -> frozenset[str]:
        return frozenset(map(self.stem, text.split()))

    def _freed(self, found: re.Match[str]) -> str:
        """Both "gluten free" and "free of gluten" deny gluten; "all free" and "broke free of Spain" stay."""
        before = (found[1] or "").lower()
        if not before or (before,) in self.small_words or self._adverb.fullmatch(before):
            return f"{before} {self._without}" if found[2] else found[0]
        if self.stem(before) in self._freely or self._inflected.fullmatch(before):
            return found[0]
        return f"{before} {self._without}" if found[2] else f"{self.no} {before}"


def _groups(text: str) -> list[list[str]]:
    return [group.split("/") for group in text.split()]
