"""Rankings of three names under three headings, in any order and in everyday words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations

from voicehost.language.answers import Named, Position, sound_places
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Rank, Swap
from voicehost.language.mentions import CLEAR, Mention, exact_forms, find, form, name_forms, strays
from voicehost.language.polling import Owner, Sign, choices, table_forms, unowned
from voicehost.language.words import Words
from voicehost.table.cards import Headings


@dataclass(frozen=True)
class Heading:
    place: int


_RUN_OF_DIGITS = re.compile(r"\b([123])([123])([123])\b")
_MOST_STRAYS = 6  # a ranking's shape is its own proof, so it may come with some talk


class Rankings:
    free = False

    def __init__(
        self,
        lexicon: Lexicon,
        names: Sequence[str],
        headings: Headings,
        players: Sequence[str],
        nicknames: Mapping[str, Sequence[str]],
        so_far: str = "",
    ) -> None:
        """`so_far` is the start of a ranking that was left hanging, which the next words may finish."""
        self._lexicon, self.options, self._so_far = lexicon, names, so_far
        self.headings, self._players = headings.names, players
        reserved = lexicon.words(" ".join(headings.names))
        self._forms = [
            *name_forms(lexicon, {Named(n): name for n, name in enumerate(names)}, nicknames, reserved),
            *exact_forms(lexicon, {Heading(n): ways for n, ways in enumerate(headings.also)}),
            *(form(lexicon, Heading(n), heading, CLEAR) for n, heading in enumerate(headings.names)),
            *exact_forms(lexicon, {Position(n): ways for n, ways in enumerate(lexicon.rankings.places)}),
            *table_forms(lexicon, players),
        ]

    def phrases(self) -> Sequence[str]:
        return self._lexicon.polls.usual_passes

    def rivals(self, text: str) -> Sequence[str]:
        lexicon = self._lexicon
        said = lexicon.reader(self.options)(text)
        named = [(m, m.value.option) for m in find(lexicon, said, self._forms) if isinstance(m.value, Named)]
        others = []
        for order in permutations(range(3)) if named else ():
            swapped = list(said)
            for mention, option in reversed(named):
                swapped[mention.start : mention.end] = [self.options[order[option]]]
            others.append(" ".join(swapped))
        return others

    def match(self, text: str) -> Heard:
        if self._lexicon.run(text) in map(self._lexicon.run, self._lexicon.rankings.as_read):
            return Unsure(unowned(Rank((0, 1, 2))))  # it may be the tail of the last player's ranking
        heard = self._match(text)
        if self._so_far and isinstance(heard, Incomplete):
            joined = self._match(f"{self._so_far} {text}")
            return joined if isinstance(joined, Matched | Unsure) else heard
        return heard

    def meant(self, text: str) -> Heard:
        """The order in a sentence that is known to be a ranking, however much else it says."""
        return exact if isinstance(exact := self.match(text), Matched) else self._match(text, known=True)

    def _match(self, text: str, known: bool = False) -> Heard:
        lexicon = self._lexicon
        said = lexicon.reader(self.options)(_RUN_OF_DIGITS.sub(r"\1 \2 \3", text))
        mentions = sound_places(lexicon, said, find(lexicon, said, self._forms))
        if any(isinstance(mention.value, Named) for mention in mentions):  # then "a" is an article
            mentions = [
                m for m in mentions if " ".join(said[m.start : m.end]) not in lexicon.answers.articles
            ]
        mentions = _settled(mentions)
        stray = len(strays(lexicon, said, mentions))
        mentions = [mention for mention in mentions if not self._only_talked_of(said, mention, mentions)]
        linked = any(
            isinstance(m.value, Heading) and lexicon.rankings.links.intersection(said[: m.start][-1:])
            for m in mentions
        )
        if swap := self._swap(said, mentions):
            return Matched(replace(unowned(swap), correcting=True, wordy=stray > 1))
        if known:
            return _amid_talk(mentions)
        if stray > _MOST_STRAYS:
            return Unmatched()
        return choices(lexicon, said, mentions, lambda part: _rank(part, stray, linked))

    def _swap(self, said: Words, mentions: Sequence[Mention]) -> Swap | None:
        names = frozenset(m.value.option for m in mentions if isinstance(m.value, Named) and m.score >= CLEAR)
        bare = len(names) == 2 and not any(
            isinstance(m.value, Heading) or m.value is Sign.SAME for m in mentions
        )
        return Swap(names) if bare and self._lexicon.rankings.swapping.intersection(said) else None

    def _only_talked_of(self, said: Words, mention: Mention, mentions: Sequence[Mention]) -> bool:
        """What Ann "would" do is a guess about her, and must not become her own choice."""
        if not isinstance(mention.value, Owner) or mention.value.name not in self._players:
            return False
        supposing, before = self._lexicon.rankings.supposing, said[: mention.start][-1:]
        then = next((m.start for m in mentions if m.start >= mention.end), mention.end)
        between = said[mention.end : then]
        own = not self._lexicon.loose.me.isdisjoint(between)  # "Ann is mad, I'd marry…"
        aside = own + len([word for word in between if word not in self._lexicon.fillers]) > 1
        return aside or not supposing.isdisjoint((*before, *between[:1]))


def _amid_talk(mentions: Sequence[Mention]) -> Heard:
    """By its headings and clear names alone. It is sure only if each pairing is."""
    names = [m for m in mentions if isinstance(m.value, Named) and m.score >= CLEAR]
    clear = [m for m in mentions if m in names or isinstance(m.value, Heading)]
    if not names:
        return Unmatched()
    kept = [m for m in mentions if m in clear or (m.value is Sign.RETHINK and m.end <= clear[-1].start)]
    heard, named = _rank(kept, 0), {m.value for m in names}
    in_order = len(clear) == len(named) == 3
    paired = len({m.value for m in clear}) >= len(named) + 2 and _alternate(clear)
    return Unsure(heard.meaning) if isinstance(heard, Matched) and not (in_order or paired) else heard


def _alternate(mentions: Sequence[Mention]) -> bool:
    """Whether each heading has one name beside it, so that no pairing is in doubt."""
    pairs = zip(mentions[::2], mentions[1::2], strict=False)
    return all(isinstance(one.value, Heading) != isinstance(other.value, Heading) for one, other in pairs)


def _settled(mentions: Sequence[Mention]) -> list[Mention]:
    """Tell a heading from a name that sounds like it, and a player from a name that is ranked."""
    ranked = {m.value for m in mentions if isinstance(m.value, Named) and m.rival is None}
    settled: list[Mention] = []
    for n, mention in enumerate(mentions):
        before_name = any(isinstance(m.value, Named) for m in mentions[n + 1 : n + 2])
        after_heading = bool(settled) and isinstance(settled[-1].value, Heading)
        if isinstance(mention.rival, Heading) and (
            mention.value in ranked or (before_name and not after_heading)
        ):
            mention = replace(mention, value=mention.rival, rival=None)
        elif isinstance(mention.rival, Heading) and after_heading:
            mention = replace(mention, rival=None)
        settled.append(mention)
    if len(ranked) == 3:  # with all three named, a letter or number is only talk
        return [mention for mention in settled if not isinstance(mention.value, Position)]
    return settled


def _rank(part: Sequence[Mention], stray: int, linked: bool = False) -> Heard:
    named = [mention for mention in part if isinstance(mention.value, Named | Position)]
    if not named:
        return Incomplete() if not stray and isinstance(part[-1].value, Heading) else Unmatched()
    headed = any(isinstance(mention.value, Heading) for mention in part)
    if not headed and len({type(mention.value) for mention in named}) > 1:  # "Leia last, Lara first"
        return Unmatched(near=not stray)
    terms = [m.value for m in part if isinstance(m.value, Heading | Named | Position)]
    kinds = [isinstance(term, Heading) for term in terms]
    if len(set(terms)) == len(terms) == 6 and part[-1].value is not Sign.RETHINK:
        part = [
            m for m in part if m.value is not Sign.RETHINK
        ]  # with each said once, "sorry" corrects nothing
    # A stray word and a name to spare, though headings come first: one of them was misheard.
    before_names = (True, True) not in pairwise((*kinds, True)) and not linked
    heading_lost = stray > 0 and before_names and kinds.count(False) > kinds.count(True)
    placed, loose = _paired(part, heading_lost) if headed else (_in_order(part), [])
    if placed is None or len(set(placed.values())) < len(placed):
        return Unmatched(near=True)
    loose = [name for name in dict.fromkeys(loose) if name not in placed.values()]
    guessed = len(placed) == 1 and len(loose) == 2  # one heading, and then the other two names
    if guessed:
        placed |= dict(zip(sorted({0, 1, 2} - set(placed)), loose, strict=True))
    if len(placed) < 2 or part[-1].value is Sign.RETHINK:
        return Unmatched() if stray and not headed else Incomplete()
    if stray and not headed and len(placed) == 2:
        return Unmatched()  # two names in a sentence are gossip
    (left,) = {0, 1, 2} - set(placed.values()) or {0}
    rank = unowned(Rank(tuple(placed.get(heading, left) for heading in range(3))))
    clear = {m.value for m in named if m.score >= CLEAR and isinstance(m.rival, Owner | None)}
    hedged = any(mention.value in (Sign.NOT, Sign.OR) for mention in part)
    # Two clear names settle the third; and three faint ones that fall on three different names are no fluke.
    enough = len(clear) >= 2 or (len(placed) == 3 and all(m.rival is None for m in named))
    if guessed or hedged or not enough or (stray and not headed):
        return Unsure(rank)
    return Matched(rank, open_ended=len(placed) == 2)


def _in_order(part: Sequence[Mention]) -> dict[int, int] | None:
    """Bare names, in the headings' order. Second thoughts start the list again, or replace its last name."""
    runs: list[list[int]] = [[]]
    for mention in part:
        if isinstance(mention.value, Position) or (
            isinstance(mention.value, Named) and runs[-1][-1:] != [mention.value.option]
        ):
            runs[-1].append(mention.value.option)
        elif mention.value is Sign.RETHINK and runs[-1]:
            runs.append([])
    names = runs[-1] if len(runs) == 1 or len(runs[-1]) > 1 else runs[-2][:-1] + runs[-1]
    said_again = all(name == names[n % 3] for n, name in enumerate(names))  # by a player, or by Whisper
    return dict(enumerate(names[:3])) if said_again else None


def _paired(part: Sequence[Mention], heading_lost: bool) -> tuple[dict[int, int] | None, list[int]]:
    """Each heading with the name beside it, and the names left over; None where they contradict."""
    placed: dict[int, int] = {}
    loose: list[int] = []
    heading: int | None = None
    name: int | None = None
    last: int | None = None
    rethought = just_rethought = False
    for n, mention in enumerate(part):
        match mention.value:
            case Sign.RETHINK:
                rethought = just_rethought = True
                continue
            case Heading(place):
                if place == last and part[n - 1].value == mention.value:
                    continue  # two words for the one heading
                if name is not None and heading_lost:  # this name's own heading went unheard
                    loose.append(name)
                    name = None
                heading = place
            case Named(option) | Position(option):
                if last is not None and placed.get(last) == option and heading is None and not just_rethought:
                    continue  # "Dolly ... Parton"
                if name is not None and name != option:
                    loose.append(name)
                name = option
                name_first = isinstance(part[0].value, Named) and n + 1 < len(part)
                if just_rethought and heading is None and not name_first:
                    heading = last  # a heading, then "Adele, no, Cher"
        just_rethought = False
        if heading is not None and name is not None:
            if not rethought and placed.get(heading, name) != name:
                return None, []
            placed = {h: other for h, other in placed.items() if other != name or not rethought}
            placed[heading], last = name, heading
            heading = name = None
    return placed, loose if name is None else [*loose, name]
