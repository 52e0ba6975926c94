"""The commands' templates, parsed: what a line fits, and all the lines that a template takes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

import hassil
from hassil.parser import ParseError

from voicehost.errors import BadInput
from voicehost.language.sentences import Sentences
from voicehost.language.words import Words

Slots = Mapping[str, str]

# The slots that take any words.
_OPEN = (
    "player",
    "new",
    "back",
    "renaming",
    "thing",
    "number",
    "count",
    "team",
    "members",
    "side",
    "players",
    "rivals",
    "any",
    "written",
    "several",
)
_WORDS = re.compile(r"(\{.*?\})|[^\s()\[\]|;<>{}]+")


class Templates:
    def __init__(self, book: Sentences, words: Callable[[str], Words], letters: Sequence[str]) -> None:
        self._words = words
        self._lists: dict[str, hassil.SlotList] = {name: hassil.WildcardSlotList(name) for name in _OPEN}
        for name, values in {**book.lists, "letter": {each: each for each in letters}}.items():
            # Without the space, hassil would find a value at the start of a longer word.
            said = {id: [self._parsed(values[id]).expression, hassil.TextChunk(" ")] for id in values}
            listed = [hassil.TextSlotValue(hassil.Sequence(said[id]), id) for id in said]
            self._lists[name] = hassil.TextSlotList(name, listed)
        intents = {}
        for id, entry in book.commands.items():
            data = hassil.IntentData([])
            data.sentences.extend(self._parsed(each) for each in (*entry.sentences, entry.short) if each)
            intents[id] = hassil.intents.Intent(id, [data])
        self._intents = hassil.Intents("", intents, self._lists)
        self.fits = lru_cache(1024)(self._fits)

    def _fits(self, said: str) -> Mapping[str, Slots]:
        """Each command that these plain words fit, with the slots of the first way that they do.

        Of several counts, it is the shortest: "ten", and not "we have ten".
        """
        found: dict[str, Slots] = {}
        for way in hassil.recognize_all(said, self._intents):
            slots = {name: slot.value for name, slot in way.entities.items()}
            first = found.setdefault(way.intent.name, slots)
            if len(slots.get("count", "").strip()) < len(first.get("count", "").strip()):
                found[way.intent.name] = slots
        return found

    def listed(self, template: str) -> Iterator[str]:
        """In plain words, but for the slots that take any."""
        for sentence in hassil.sample_expression(self._parsed(template).expression, self._lists):
            yield sentence.strip()

    def _parsed(self, template: str) -> hassil.Sentence:
        plain = _WORDS.sub(lambda part: part[1] or " ".join(self._words(part[0])), template)
        try:
            sentence = hassil.parse_sentence(plain)
        except (ParseError, AssertionError):
            raise BadInput(f'sentences.yaml: "{template}" is not a template. Check its brackets.') from None
        if {*sentence.list_names()} - {*self._lists} or "<" in plain:
            raise BadInput(
                f'sentences.yaml: "{template}" has an unknown slot. Use: {", ".join(self._lists)}.'
            )
        return sentence
