"""Answers to a card: letters, numbers, ordinals and the options' names."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from voicehost.language.amounts import Amounts
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Choices, Pick
from voicehost.language.mentions import (
    CLEAR,
    FAINT,
    PLAIN,
    Form,
    Mention,
    exact_forms,
    find,
    form,
    is_plain,
    name_forms,
    strays,
)
from voicehost.language.polling import Owner, Sign, choices, table_forms, unowned
from voicehost.language.words import Words
from voicehost.table.cards import LETTERS

_DENIAL_REACH = 3  # words between a "not" and the name that it denies


@dataclass(frozen=True)
class Named:
    """An option called by its name."""

    option: int


@dataclass(frozen=True)
class Position:
    """An option called by its letter, number or place."""

    option: int


@cache
def _places(lexicon: Lexicon, count: int = len(LETTERS)) -> list[Form]:
    known = lexicon.answers
    rows = zip(known.letters, known.numbers, lexicon.ordinals, known.places, strict=False)
    ways = ((*letter, *number, ordinal, *others) for letter, number, ordinal, others in rows)
    from_the_end = {Position(count - n): phrases for n, phrases in enumerate(known.from_the_end, 1)}
    forms = exact_forms(lexicon, {Position(n): phrases for n, phrases in enumerate(ways)})
    return forms + exact_forms(lexicon, dict(from_the_end.items()))


@cache
def _letters(lexicon: Lexicon) -> Words:
    return tuple(lexicon.run(letter) for letter, *_ in lexicon.answers.letters)


@cache
def _series(lexicon: Lexicon) -> dict[str, list[str]]:
    """For each word that is a letter, a number or an ordinal, all those of its kind."""
    kinds = lexicon.answers.letters, lexicon.answers.numbers, [(each,) for each in lexicon.ordinals]
    return {lexicon.run(word): [row[0] for row in kind] for kind in kinds for row in kind for word in row}


def place_called(lexicon: Lexicon, name: str) -> int | None:
    """The option whose letter, number or place this name would be taken for."""
    run = "".join(lexicon.reader([name])(name))
    places = (form.value for form in _places(lexicon) if form.run == run)
    return next((place.option for place in places if isinstance(place, Position)), None)


def sounds_like_a_place(lexicon: Lexicon, name: str) -> bool:
    return place_called(lexicon, name) is not None


def sound_places(lexicon: Lexicon, said: Words, mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions, less the letters and numbers that are only parts of speech: "a", "to", "that one"."""
    known = lexicon.answers
    starts = {mention.start: mention.value for mention in mentions}
    named_ends = {mention.end for mention in mentions if isinstance(mention.value, Named)}
    kept: list[Mention] = []
    for mention in mentions:
        word, before = said[mention.start], said[mention.start - 1] if mention.start else ""
        pronoun = word in known.pronouns and mention.end - mention.start == 1
        if (pronoun or isinstance(mention.value, Position)) and before not in known.lead_ins:
            after = starts.get(mention.end)
            closes = mention.end == len(said) or after is Sign.RETHINK or isinstance(after, Owner)
            if word in known.articles:
                closes = closes or after is not None or said[mention.end] in known.after_article
                closes = closes and not (isinstance(after, Named) and after.option != 0)
            elif word in known.everyday:  # never beside another answer: "B for Ann", "C too", "let me see"
                closes = closes or (
                    mention.end - mention.start > 1 and lexicon.fillers >= set(said[mention.end :])
                )
                alone = not any(isinstance(each.value, Named | Position) for each in kept[-1:])
                closes = closes and alone and before not in known.before_verb
            if (word in known.everyday and not closes) or (
                word in known.pronouns and (before in known.pointing or mention.start in named_ends)
            ):
                continue
        kept.append(mention)
    return kept


class Answers:
    free = False

    def __init__(
        self,
        lexicon: Lexicon,
        options: Sequence[str],
        players: Sequence[str],
        nicknames: Mapping[str, Sequence[str]],
    ) -> None:
        self._lexicon, self.options = lexicon, options
        names = name_forms(lexicon, {Named(n): option for n, option in enumerate(options)}, nicknames)
        self._forms = names + _places(lexicon, len(options)) + table_forms(lexicon, players)
        self._read = lexicon.reader(options)
        # Each option's words, on a card with figures.
        self._amounts: dict[Hashable, Words] = {}
        if lexicon.has_figures(options):
            self._amounts = {Named(n): self._read(option) for n, option in enumerate(options)}
            self._forms += _beside_figures(lexicon, names, len(options), players)

    def phrases(self) -> Sequence[str]:
        known, count = self._lexicon.answers, len(self.options)
        places = [usual for usual, *_ in (*known.letters[:count], *known.numbers[:count])]
        return [*places, *self.options, *self._lexicon.polls.usual_passes, *self._figures_as_said()]

    def _figures_as_said(self) -> list[str]:
        """Each option that has figures as the host reads it, and its number alone."""
        lexicon = self._lexicon
        spoken = [lexicon.numerals.spoken(each) for each in self.options if lexicon.figures.are_in(each)]
        alone = [each.run for each in self._forms if not each.whole and each.length == 1 and each.words]
        return [*spoken, *filter(str.isdigit, alone)]

    def rivals(self, text: str) -> Sequence[str]:
        said = self._read(text)
        last = [m for m in self._mentions(said) if isinstance(m.value, Named | Position)][-1:]
        if not last or len(said) == 1:  # a lone word has been scored against the others already
            return ()
        (mention,) = last
        kind = (
            self.options
            if isinstance(mention.value, Named)
            else _series(self._lexicon).get(said[mention.start], [])
        )[: len(self.options)]
        return [" ".join((*said[: mention.start], other, *said[mention.end :])) for other in kind]

    def match(self, text: str) -> Heard:
        lexicon = self._lexicon
        said, reason = self._parted(text)
        mentions = self._mentions(said)
        stray = len(strays(lexicon, said, mentions))
        if stray:  # in a sentence, only a clear name or a plainly offered letter counts
            mentions = [mention for mention in mentions if _stands_out(lexicon, said, mention, stray)]
            reach = {mention.start - gap for mention in mentions for gap in range(_DENIAL_REACH + 1)}
            mentions = [m for m in mentions if m.value is not Sign.NOT or m.end in reach]
            stray = len(strays(lexicon, said, mentions))
        if stray and not self._amounts:
            mentions = [_unless_numbered(lexicon, said, mention, mentions) for mention in mentions]
        heard = choices(lexicon, said, mentions, lambda part: _pick(part, stray, reason))
        denied = (after.value for before, after in pairwise(mentions) if before.value is Sign.NOT)
        match heard, next(denied, None):
            case Matched(Choices() as meant), Named(option) | Position(option):
                return Matched(replace(meant, instead_of=option))
            case Unmatched(near=True), Named(option) | Position(option) if option < len(self.options) == 2:
                return Unsure(unowned(Pick(1 - option)))  # "not true"
        return heard

    def meant(self, text: str) -> Heard:
        """The option in a sentence that is known to be an answer, however much else it says."""
        if (
            isinstance(exact := self.match(text), Matched)
            and isinstance(exact.meaning, Choices)
            and isinstance(exact.meaning.given[0][1], Pick)
        ):
            return exact
        lexicon = self._lexicon
        said, reason = self._parted(text)
        mentions = self._mentions(said)
        named = [m for m in mentions if isinstance(m.value, Named) and is_plain(lexicon, said, m)]
        places = [m for m in mentions if isinstance(m.value, Position)]
        letters = [m for m in places if said[m.start] in _letters(lexicon)]
        if self._amounts and any(isinstance(m.value, Named) for m in mentions):
            places = []  # the number may be a part of the name
        picks = sorted(named + letters, key=lambda mention: mention.start) or places
        starts = {mention.start - gap for mention in picks for gap in (0, 1)}
        signs = [m for m in mentions if m.value in (Sign.NOT, Sign.RETHINK, Sign.OR) and m.end in starts]
        recalled = [
            m for m in picks if re.search(rf"\b{lexicon.polls.correcting}( \w+)?$", " ".join(said[: m.start]))
        ]
        part = sorted(signs + (recalled[-1:] or picks), key=lambda mention: mention.start)
        part = [m for m in part if m not in signs or not recalled or 0 <= recalled[-1].start - m.end <= 1]
        match heard := _pick(part, 0, reason) if picks else Unmatched():
            case Matched(Choices() as meant):
                return Matched(replace(meant, wordy=True))
        return heard

    def _mentions(self, said: Words) -> list[Mention]:
        lexicon = self._lexicon
        found = find(lexicon, said, self._forms)
        if not self._amounts:
            return sound_places(lexicon, said, [_settled(lexicon, said, mention) for mention in found])
        found = Amounts(lexicon, self._amounts, said, sound_places(lexicon, said, found)).held()
        return [_settled(lexicon, said, self._or_value(said, mention)) for mention in found]

    def _or_value(self, said: Words, mention: Mention) -> Mention:
        """ "Too" is as likely as "two" to be the option that is 2."""
        match mention.value:
            case Position(place) if place < len(numbers := self._lexicon.answers.numbers):
                number, *alike = numbers[place]
                values = [each.value for each in self._forms if each.words == (number,)]
                if said[mention.start] in alike and values and Named(place) not in values:
                    return replace(mention, rival=values[0])
        return mention

    def _parted(self, text: str) -> tuple[Words, str]:
        """The answer's words, and any reason. The judge gets that in the player's own words."""
        lexicon = self._lexicon
        said, reason = self._without_reason(_without_spelling(lexicon, self._read(text)))
        if reason and self._amounts:
            reason = self._without_reason(_without_spelling(lexicon, lexicon.words(text)))[1] or reason
        return said, reason

    def _without_reason(self, said: Words) -> tuple[Words, str]:
        """Split "Odin, he's Norse" into the answer and the reason that came with it."""
        lexicon, known = self._lexicon, self._lexicon.answers
        mentions = find(lexicon, said, self._forms)
        inside = {n for mention in mentions for n in range(mention.start + 1, mention.end)}
        for n in (n for n, word in enumerate(said) if word in known.therefore and n > 2 and n not in inside):
            verdict = self._mentions(said[n:])  # "the rest are boys, so Kanga"
            if (
                len(verdict) == 1
                and isinstance(verdict[0].value, Named | Position)
                and not strays(lexicon, said[n:], verdict)
            ):
                return said[n:], " ".join(said[:n])
        for n, word in enumerate(said):
            if n in inside or not (word in known.because or word in known.clauses):
                continue
            head = self._mentions(said[:n])
            if (
                not head
                or not isinstance(head[-1].value, Named | Position)
                or strays(lexicon, said[:n], head)
            ):
                continue
            dismissed = said[n + 1 :] in map(lexicon.words, known.dismissing)
            if any(mention.value is Sign.NOT for mention in head[-2:]) or dismissed:
                continue
            tail = [mention for mention in mentions if mention.start >= n]
            if word in known.because:
                return said[:n], " ".join((lexicon.because, *said[n + 1 :])) if said[n + 1 :] else ""
            if set(strays(lexicon, said, tail)) & set(said[n:]):
                return said[:n], " ".join(said[head[-1].start if isinstance(head[-1].value, Named) else n :])
        return said, ""


def _beside_figures(
    lexicon: Lexicon, names: Sequence[Form], count: int, players: Sequence[str]
) -> list[Form]:
    """The players as their names are read on such a card, and "number two" where it is also Symphony No. 2."""
    leads = lexicon.answers.lead_ins.intersection(word for each in names for word in each.words)
    numbers = enumerate(lexicon.answers.numbers[:count])
    return [
        *(form(lexicon, Owner(name), " ".join(lexicon.figures.words(name))) for name in players),
        *(form(lexicon, Position(n), f"{lead} {ways[0]}") for n, ways in numbers for lead in sorted(leads)),
    ]


def _without_spelling(lexicon: Lexicon, said: Words) -> Words:
    """ "B for Bob" and "D as in dog" become the bare letter."""
    letters = {lexicon.run(way): lexicon.run(ways[0]) for ways in lexicon.answers.letters for way in ways}
    for n, word in enumerate(said):
        for link in map(lexicon.words, lexicon.answers.as_in) if word in letters else ():
            at = n + 1 + len(link)
            if said[n + 1 : at] == link and said[at:][:1] and said[at][0] == letters[word]:
                return (*said[:n], letters[word], *said[at + 1 :])
    return said


def _settled(lexicon: Lexicon, said: Words, mention: Mention) -> Mention:
    """Settle words that fit both a name and a place, where the table's conventions do."""
    match mention.value, mention.rival:
        case Named(option), Position(place):
            bare_letter = said[mention.start] in _letters(lexicon)
            if (
                bare_letter
                or option == place
                or lexicon.answers.lead_ins.intersection(said[: mention.start][-1:])
            ):
                return replace(mention, value=Position(place), rival=None)
            if said[mention.start] in lexicon.answers.everyday:
                return replace(mention, rival=None)
        case Position(), Owner() if said[mention.start] not in _letters(lexicon) and (
            mention.end < len(said) or said[0] in lexicon.answers.thanking
        ):
            return replace(mention, value=mention.rival, rival=None)  # "Charlie, B"
        case Named(), Owner() if not mention.whole and len(said) == mention.end + 1 == 2:
            return replace(mention, value=mention.rival, rival=None)  # "Paul, B", with a Paul on the card
    return mention


def _unless_numbered(lexicon: Lexicon, said: Words, mention: Mention, others: Sequence[Mention]) -> Mention:
    """A name with a number after it may be something else: "Rocky five" is not Rocky."""
    after = set(said[mention.end :][:1]).difference(lexicon.answers.pronouns)
    numbered = any(map(lexicon.figures.is_number, after)) and all(m.start != mention.end for m in others)
    return replace(mention, score=FAINT) if numbered and isinstance(mention.value, Named) else mention


def _stands_out(lexicon: Lexicon, said: Words, mention: Mention, stray: int) -> bool:
    match mention.value:
        case Named() if lexicon.fillers.issuperset(said[mention.start : mention.end]):
            return False
        case Named() if mention.whole:
            return mention.score >= CLEAR or stray == 1
        case Named():
            return mention.score >= PLAIN and stray <= 4
        case Position():
            offered = lexicon.answers.lead_ins.intersection(said[: mention.start][-2:])
            letter = said[mention.start] in set(_letters(lexicon)) - lexicon.answers.articles
            return bool(offered) or (letter and stray <= 2)
        case Owner():  # in a sentence, a name is more often addressed than reported for
            return stray == 1 or mention.start == 0
    return True


def _pick(part: Sequence[Mention], stray: int, reason: str) -> Heard:
    picks: list[tuple[int, Mention]] = []
    negated = rethinking = denied = ruled_out = False
    for mention in part:
        match mention.value:
            case Sign.NOT:
                negated = denied = True
            case Sign.RETHINK:
                rethinking = True
            case Sign.OR:
                negated = ruled_out  # "not A or B"
            case Named(option) | Position(option):
                if negated:
                    picks = [pick for pick in picks if pick[0] != option]
                else:
                    picks = [*([] if rethinking else picks), (option, mention)]
                    rethinking = False
                negated, ruled_out = False, negated
    options = list(dict.fromkeys(option for option, _ in picks))
    if not options or len(options) > 2:
        return Unmatched(near=denied and not stray)
    if not stray and part[-1].value in (Sign.RETHINK, Sign.OR):
        return Incomplete()
    best = unowned(Pick(options[-1], reason))
    if len(options) == 2:
        return Unsure(best, unowned(Pick(options[0], reason)))
    if any(_beyond_doubt(mention, stray) for _, mention in picks):
        return Matched(best)
    rival = picks[-1][1].rival
    return Unsure(best, unowned(Pick(rival.option, reason)) if isinstance(rival, Named | Position) else None)


def _beyond_doubt(mention: Mention, stray: int) -> bool:
    if isinstance(mention.value, Position):
        return not stray and mention.rival is None  # "Dee" may be the player
    if mention.rival is not None and not isinstance(mention.rival, Owner):
        return False
    return mention.score >= (PLAIN if stray else CLEAR) and (mention.whole or stray <= 2)
