"""Prompts with a few set replies: yes or no, one of a list, a player."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from voicehost.language.grammar import Heard, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Called, Item, Meaning, Word
from voicehost.language.mentions import CLEAR, FAINT, Mention, exact_forms, find, form, strays
from voicehost.language.polling import Sign, as_a_team
from voicehost.language.words import Words

_Offered = TypeVar("_Offered", bound=Meaning)


class Menu:
    free = False
    _most_strays = 1

    def __init__(self, lexicon: Lexicon, offered: Mapping[_Offered, Sequence[str]]) -> None:
        """Each meaning has its phrases, the usual one first."""
        self._lexicon, self.offered = lexicon, frozenset[Meaning](offered)
        self._usual = [phrase for phrases in offered.values() for phrase in phrases[:2]]
        self._forms = [
            form(lexicon, meaning, phrase, FAINT if self._may_be_misheard(meaning, phrase) else 1)
            for meaning, phrases in offered.items()
            for phrase in phrases
        ] + exact_forms(lexicon, {Sign.RETHINK: lexicon.menus.rethinking, Sign.NOT: lexicon.menus.denying})

    def phrases(self) -> Sequence[str]:
        return self._usual

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def lists(self, said: Words) -> bool:
        """Whether these very words are on the menu, where they outrank a command that they also are."""
        return any(each.run == "".join(said) and not isinstance(each.value, Sign) for each in self._forms)

    def match(self, text: str) -> Heard:
        lexicon = self._lexicon
        said = lexicon.words(text)
        mentions = find(lexicon, said, self._forms)
        stray = [word for word in strays(lexicon, said, mentions) if word not in lexicon.menus.talk]
        chosen: list[tuple[Meaning, Mention]] = []
        for before, mention in zip([None, *(m.value for m in mentions)], mentions, strict=False):
            if isinstance(mention.value, Meaning) and before is not Sign.NOT:
                chosen = [*([] if before is Sign.RETHINK else chosen), (mention.value, mention)]
        meant = list(dict.fromkeys(meaning for meaning, _ in chosen))
        if not meant or len(stray) > self._most_strays:
            return Unmatched()
        if len(meant) > 1:
            return Unsure(meant[-1], meant[0]) if stray else self._several(meant)
        best = max((mention for _, mention in chosen), key=lambda mention: mention.score)
        if stray and best.score < CLEAR:
            return Unmatched()
        rival = best.rival if isinstance(best.rival, Meaning) else None
        return Unsure(meant[0], rival) if stray or rival or best.score < CLEAR else Matched(meant[0])

    def picked(self, said: Words) -> Heard:
        """The item in a sentence that is known to pick one. Of several, it is the last that is not denied."""
        mentions = [each for each in find(self._lexicon, said, self._forms) if each.score >= CLEAR]
        denied = {each.end + gap for each in mentions if each.value is Sign.NOT for gap in (0, 1)}
        other = find(self._lexicon, said, exact_forms(self._lexicon, {True: self._lexicon.menus.other}))
        denied.update(*(range(each.start) for each in other))
        named = [(m.value, m.start in denied) for m in mentions if isinstance(m.value, Item)]
        items = list(dict.fromkeys(item for item, is_denied in named if not is_denied))
        others = [each for each in self.offered if isinstance(each, Item) and (each, True) not in named]
        if named and not items and len(others) == 1:  # "anything but the quiz"
            return Matched(others[0])
        return Unmatched() if not items else Unsure(items[-1], items[0]) if items[1:] else Matched(items[0])

    def _may_be_misheard(self, meaning: Meaning, phrase: str) -> bool:
        return len(phrase) > 4

    def _several(self, meant: Sequence[Meaning]) -> Heard:
        return Unsure(meant[-1], meant[0])


class PlainMenu(Menu):
    """One whose replies the classifier was never shown, so that its own phrases count for more."""


class Roll(Menu):
    """A menu of players, of whom several may be named."""

    _most_strays = 3  # a name is less likely than a menu's everyday words to be chatter

    def __init__(self, lexicon: Lexicon, names: Sequence[str], extra: Mapping[Word, Sequence[str]]) -> None:
        others = {Called((word,)): phrases for word, phrases in extra.items()}
        super().__init__(lexicon, {Called((name,)): (name,) for name in names} | others)
        self._forms += exact_forms(lexicon, {Called((name,)): as_a_team(lexicon, name) for name in names})

    def _may_be_misheard(self, meaning: Meaning, phrase: str) -> bool:
        return meaning == Called((phrase,))

    def _several(self, meant: Sequence[Meaning]) -> Heard:
        return Matched(Called(tuple(who for each in meant if isinstance(each, Called) for who in each.who)))
