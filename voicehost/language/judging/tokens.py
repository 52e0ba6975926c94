"""A shout as a row of tokens, each with its part in the sentence."""

from dataclasses import dataclass

from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.roles import SUBJECTS, VERBS, Role
from voicehost.language.words import Words
from voicehost.table.cards import Question

NAME_SLIP = 0.13  # the most that a misheard option's name may differ by
_SHORTEST_NAME = 5  # sounds; a shorter name is near too many ordinary words, so it must sound just the same
_AFTER_A_TRAIT = (Role.AND, Role.STOP, Role.NOT, *SUBJECTS)


@dataclass(frozen=True)
class Token:
    words: Words
    role: Role
    named: bool = False  # an option, by its name


def holds(text: Words, run: Words) -> bool:
    return any(text[start : start + len(run)] == run for start in range(len(text)))


class Tokeniser:
    """Knows one card's names and key phrases, which come before the everyday meaning of their words."""

    def __init__(self, idiom: Idiom, card: Question) -> None:
        self._idiom = idiom
        phrases = [idiom.spelt_out(phrase) for phrase in (*card.odd, *card.others)]
        self._keys = set(phrases) - {(idiom.one,)}
        taken = {idiom.stem(word) for run in (*phrases, idiom.words(card.clue)) for word in run}
        stated = idiom.spelt_out(card.reason)
        whole: dict[Words, Role] = {}
        parts: dict[Words, set[Role]] = {}
        for position, option in enumerate(card.options):
            role = Role.ODD if position == card.answer else Role.OTHERS
            name = idiom.spelt_out(option)
            if name and name not in idiom.small_words:
                whole[name] = role
            # Beside Top Cat, "the others are cats" speaks of a trait and not of him.
            traits = taken if role is Role.ODD or holds(stated, name) else taken | set(self._stems(stated))
            for word in name:
                if len(word) > 2 and (word,) not in idiom.small_words and idiom.stem(word) not in traits:
                    parts.setdefault((word,), set()).add(role)
        self._spoken = whole | {
            part: next(iter(roles))
            for part, roles in parts.items()
            if len(roles) == 1 and not idiom.kind(part[0])
        }
        self._names = {self._stems(name): role for name, role in self._spoken.items()}
        further = list(map(idiom.spelt_out, (*card.true_of_odd, *card.true_of_others, *card.near_misses)))
        phrases += [trimmed for run in further if self._misleads(trimmed := self._trimmed(run))]
        self._phrases = {self._stems(phrase) for phrase in phrases if phrase}
        self._counts = any(phrase[-1:] == (idiom.one,) for phrase in phrases)  # as in "there is only one"
        self._traits = taken | {
            idiom.stem(word) for run in (idiom.words(card.reason), *further) for word in run
        }
        self._longest = max(map(len, (*self._names, *self._phrases, *idiom.small_words)))

    def tokens(self, said: Words) -> list[Token]:
        found: list[Token] = []
        while said:
            found.append(self._first(said))
            said = said[len(found[-1].words) :]
        return found

    def _stems(self, run: Words) -> Words:
        return tuple(map(self._idiom.stem, run))

    def _trimmed(self, run: Words) -> Words:
        """Without the verb that opens it, which belongs to the sentence: "has a pouch"."""
        return run[1:] if run[2:] and self._idiom.small_words.get(run[:1]) in VERBS else run

    def _misleads(self, run: Words) -> bool:
        """Whether a word of this phrase would be taken for a name, a joint or talk: "in the Who"."""
        roles = [self._idiom.small_words.get((word,)) for word in run]
        return len(run) > 1 and (
            any(role not in (None, Role.ARTICLE, Role.PREPOSITION, *VERBS) for role in roles)
            or any(self._stems((word,)) in self._names for word in run)
        )

    def _opens_with_a_trait(self, said: Words) -> bool:
        """A filler may be a key phrase: "they're even", but not "I don't even know"."""
        role, after = self._idiom.small_words.get(said[:1]), said[1:2]
        alone = self._idiom.small_words.get(after) in _AFTER_A_TRAIT or self._traits.issuperset(
            self._stems(after)
        )
        return role is None or (role is Role.FILLER and said[:1] in self._keys and alone)

    def _first(self, said: Words) -> Token:
        for length in range(min(self._longest, len(said)), 0, -1):
            run = said[:length]
            if role := self._names.get(self._stems(run)):
                return Token(run, role, named=True)
            if self._stems(run) in self._phrases and (length > 1 or self._opens_with_a_trait(said)):
                return Token(run, Role.CONTENT)
            if run in self._idiom.counting and self._counts:
                return Token(run, Role.CONTENT)
            if role := self._idiom.small_words.get(run):
                return Token(run, role)
        return self._misheard_name(said) or Token(said[:1], Role.CONTENT)

    def _misheard_name(self, said: Words) -> Token | None:
        idiom, sounds = self._idiom, self._idiom.slips.sounds
        near = [
            (idiom.slips.cost(sounds(run), sounds(name)), Token(run, role, named=True))
            for run in (said[:1], said[:2], said[:3])
            if not any(idiom.stem(word) in self._traits or (word,) in idiom.small_words for word in run)
            for name, role in self._spoken.items()
            if len(sounds(name)) >= _SHORTEST_NAME or (len(sounds(name)) > 2 and sounds(run) == sounds(name))
        ]
        cost, token = min(near, key=lambda pair: pair[0], default=(1.0, None))
        return token if cost <= NAME_SLIP else None
