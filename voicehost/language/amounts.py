"""Holding a reply to the numbers on a card: "Henry the seventh" names no Henry VIII, and "four years" is not D."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from voicehost.language.lexicon import Lexicon
from voicehost.language.mentions import FAINT, Mention
from voicehost.language.words import Words


@dataclass(frozen=True)
class Amounts:
    lexicon: Lexicon
    names: Mapping[Hashable, Words]  # each option's words
    said: Words
    mentions: Sequence[Mention]

    def held(self) -> list[Mention]:
        """The mentions, less those that are only a piece of some other amount."""
        kept = (self._name(each) if each.value in self.names else self._other(each) for each in self.mentions)
        return [each for each in kept if each]

    def _name(self, mention: Mention) -> Mention | None:
        figures, own = self.lexicon.figures, self.names[mention.value]
        if not figures.among(own) and mention.score == 1 and not self._has_sequel(mention):
            return mention
        counted = not figures.measures.isdisjoint(own)
        beside = list(self._beside(mention))
        for word, other in beside:
            differs = figures.is_figure(word) or (counted and word in figures.measures)
            if differs and (other is None or self._is_vague(mention)):
                return None
        if any(other and self._is_place(other) for _, other in beside):
            return replace(mention, score=FAINT)  # its position, or more of its number?
        if instead := self._instead(mention):
            taken = any(not instead.isdisjoint(name) for name in self.names.values())
            return None if taken else replace(mention, score=FAINT, whole=True)
        return mention if counted else self._with_measure(mention)

    def _instead(self, mention: Mention) -> set[str]:
        """The words that stand where the rest of the name would: "Henry" the twelfth, for Louis XII."""
        figures, own = self.lexicon.figures, self.names[mention.value]
        known = figures.measures.union(
            figures.links, figures.among(own), self.said[mention.start : mention.end]
        )
        found = set()
        for edge, side in (own[0], self.said[: mention.start][::-1]), (own[-1], self.said[mention.end :]):
            if edge not in known and mention.score == 1:
                found.update([word for word in side if word not in figures.links][:1])
        sure = (each for each in self.mentions if not self._is_vague(each))
        return found.difference(self.lexicon.fillers, own, *(self.said[m.start : m.end] for m in sure))

    def _other(self, mention: Mention) -> Mention | None:
        figures, said = self.lexicon.figures, self.said
        if self._is_place(mention):
            amounts = (name for name in self.names.values() if figures.among(name))
            telling = figures.measures.union(*amounts) - self.lexicon.fillers
            for word, other in self._beside(mention):
                if other is None and (figures.is_figure(word) or word in telling):
                    return None
                if (
                    other
                    and figures.is_figure(word)
                    and (other.value in self.names or self._is_linked(mention, other))
                ):
                    return None
                if other and other.end == mention.start and self._has_sequel(other):
                    return None
        elif len(said[mention.start]) == 1 == mention.end - mention.start:
            signs = [word for word in figures.among(said[mention.end :][:1]) if not figures.is_number(word)]
            if signs and not self._at(mention.end):
                return None  # "B plus"
        return mention

    def _beside(self, mention: Mention) -> Iterator[tuple[str, Mention | None]]:
        """The nearest word on each side that tells anything, and what it surely belongs to."""
        figures, said, own = self.lexicon.figures, self.said, self.names.get(mention.value, ())
        skipped = figures.links.union(own).difference(figures.among(own))
        for side in reversed(range(mention.start)), range(mention.end, len(said)):
            for n in [n for n in side if said[n] not in skipped][:1]:
                other = self._at(n)
                if other or n != mention.end or said[n] not in self.lexicon.answers.pronouns:  # "the 48 one"
                    yield said[n], None if other and self._is_vague(other) else other

    def _at(self, n: int) -> Mention | None:
        return next((each for each in self.mentions if each.start <= n < each.end), None)

    def _has_sequel(self, mention: Mention) -> bool:
        """Whether another option's name goes on from its own, as Shrek 2 does from Shrek."""
        own = self.names.get(mention.value, ())
        return bool(own) and any(name != own and name[: len(own)] == own for name in self.names.values())

    def _is_vague(self, mention: Mention) -> bool:
        """Whether it is a part or a slip of a name, with no figure to show which."""
        exact = mention.value not in self.names or (mention.whole and mention.score == 1)
        return not exact and not self.lexicon.figures.among(self.said[mention.start : mention.end])

    def _is_place(self, mention: Mention) -> bool:
        """Whether it is a lone number that was taken for a position."""
        lone = mention.end - mention.start == 1 and mention.value not in self.names
        return lone and self.lexicon.figures.is_number(self.said[mention.start])

    def _is_linked(self, one: Mention, other: Mention) -> bool:
        """As in "two over two"."""
        return one.end != other.start and other.end != one.start

    def _with_measure(self, mention: Mention) -> Mention:
        """The question may have given the unit. With it, a number is no position."""
        end = mention.end
        while end < len(self.said) and self.said[end] in self.lexicon.figures.measures and not self._at(end):
            end += 1
        if end == mention.end:
            return mention
        return replace(mention, end=end, rival=mention.rival if mention.rival in self.names else None)
