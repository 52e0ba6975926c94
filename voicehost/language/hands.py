"""The reply to "who says A?": names, "me", "the rest" or "nobody"."""

import re
from collections.abc import Sequence

from voicehost.language.grammar import Heard, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Called, Word
from voicehost.language.mentions import find
from voicehost.language.menus import Roll
from voicehost.language.polling import Sign
from voicehost.language.words import Words


class Hands(Roll):
    _most_strays = 1

    def __init__(self, lexicon: Lexicon, names: Sequence[str], options: Sequence[str]) -> None:
        super().__init__(lexicon, names, lexicon.menus.hands)
        known = lexicon.answers
        ways = (*(row[0] for row in (*known.letters, *known.numbers)), *lexicon.ordinals, *options)
        self._choices = set(lexicon.words(" ".join(ways))) - lexicon.fillers | known.articles

    def match(self, text: str) -> Heard:
        """Not where a choice is named too, as in "Ann says C", or where it is unclear who is left out."""
        said = self._lexicon.words(text)
        mentions = find(self._lexicon, said, self._forms)
        others = (word for n, word in enumerate(said) if not any(m.start <= n < m.end for m in mentions))
        if not self._choices.isdisjoint(others):
            return Unmatched()
        match heard := self._all_but(said) or super().match(text):
            case Matched(Called(but=(_, *_))):
                pass
            case Matched(Called(who)) | Unsure(Called(who)):
                excepting = who[1:] or any(each.value is Sign.NOT for each in mentions)
                tangled = re.search(rf"\b{self._lexicon.polls.tangled}\b", " ".join(said))
                if tangled or Word.NOBODY in who[:-1] or (Word.REST in who and excepting):
                    return Unmatched(near=True)
        return heard

    def _all_but(self, said: Words) -> Heard | None:
        parts = re.split(rf"\b(?:{self._lexicon.polls.excepting})\b", " ".join(said), maxsplit=1)
        match [Roll.match(self, part) for part in parts if part]:
            case [Matched(Called((Word.REST,))), Matched(Called(who))] if all(
                isinstance(n, str) for n in who
            ):
                return Matched(Called((Word.REST,), tuple(map(str, who))))
        return None
