"""Finding known names among words, however they were spelt, shortened or misheard."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicehost.language.lexicon import Lexicon
from voicehost.language.sounds import likeness
from voicehost.language.words import Words

FAINT = 0.7  # below this likeness a run of words is not a mention at all
CLEAR = 0.84  # from here it needs no confirming, if nothing else was said
PLAIN = 0.9  # from here it needs none even within a sentence
TIE = 0.05  # two names this close are a near tie
_SHORTEST_SLIP = 4  # letters beside a figure; fewer must be exact, or B minus would pass for AB minus


@dataclass(frozen=True)
class Form:
    """One way to say something: its letters run together."""

    value: Hashable
    run: str
    length: int  # in words
    whole: bool = True  # false for part of a name
    floor: float = FAINT
    words: Words = ()  # on a card with figures, which a reply must have just as they are
    best: float = 1  # the most that it can score


@dataclass(frozen=True)
class Mention:
    value: Hashable
    start: int
    end: int
    score: float = 1.0
    whole: bool = True
    rival: Hashable | None = None  # something else that the same words fit as well


@lru_cache(maxsize=4096)  # a prompt's grammar is built afresh at every step
def form(lexicon: Lexicon, value: Hashable, text: str, floor: float = 1.0, whole: bool = True) -> Form:
    said = lexicon.words(text)
    return Form(value, "".join(said), len(said), whole, floor)


def exact_forms(lexicon: Lexicon, phrases: Mapping[Hashable, Sequence[str]]) -> list[Form]:
    return [form(lexicon, value, phrase) for value, ways in phrases.items() for phrase in ways]


def name_forms(
    lexicon: Lexicon,
    names: Mapping[Hashable, str],
    nicknames: Mapping[str, Sequence[str]],
    reserved: Iterable[str] = (),
) -> list[Form]:
    """Each name whole, its nicknames, and those of its words that no other name shares."""
    figured, read = lexicon.has_figures(names.values()), lexicon.reader(names.values())
    spoken = {value: read(name) for value, name in names.items()}
    uses = Counter(word for said in spoken.values() for word in set(said))
    taken = lexicon.fillers.union(lexicon.names.no_nickname, lexicon.numbers, lexicon.ordinals, reserved)
    taken = taken.union(lexicon.figures.links if figured else ())

    def named(value: Hashable, said: Words, whole: bool = True) -> Form:
        return Form(value, "".join(said), len(said), whole, FAINT, said if figured else ())

    forms = []
    for value, said in spoken.items():
        name = names[value]
        texts = (name, lexicon.numerals.spoken(name), *nicknames.get(name, ()))
        forms += [named(value, way) for way in dict.fromkeys(map(read, texts))]
        lettered = figured and said[:1] == read(name[:1]) and _splits(lexicon, said, 0, 3)  # "A plus"
        if len(said) > 1 and said[0] in lexicon.names.articles and not lettered:
            said = said[1:]
            if len(said) > 1 or said[0] not in taken:
                forms.append(named(value, said))
        own = [uses[word] == 1 and len(word) > 2 and word not in taken for word in said]
        forms += [
            named(value, said[start : start + size], whole=False)
            for size in range(1, min(len(said), 4))
            for start in range(len(said) - size + 1)
            if any(own[start : start + size]) and not (figured and _splits(lexicon, said, start, size))
        ]
    if figured:
        whole = {each.words for each in forms if each.whole}
        forms += [each for each in _figure_forms(lexicon, tuple(names.items())) if each.words not in whole]
    return [each for each in forms if each.run]


def _splits(lexicon: Lexicon, said: Words, start: int, size: int) -> bool:
    """Whether that part of a name holds a piece of an amount. "More" may still stand for "more than a redhead"."""
    figures = lexicon.figures
    amount = any(map(figures.is_number, said)) or all(
        len(word) < 3 or figures.is_figure(word) for word in said
    )
    return amount and bool(figures.among(said[start : start + size]))


@lru_cache(maxsize=64)
def _figure_forms(lexicon: Lexicon, names: tuple[tuple[Hashable, str], ...]) -> list[Form]:
    """The other ways to say each name, and its figures with or without the words beside them."""
    figures = lexicon.figures
    # Unless the card is about numbers, "one" is a position and not One Direction.
    about_numbers = sum(figures.are_in(name) for _, name in names) > 1
    forms, parts = [], []
    for value, name in names:
        said, ways = figures.words(name), figures.ways(name)
        forms += [Form(value, "".join(way), len(way), True, 1, way) for way in ways]
        own = figures.among(said)
        lone = [found for found in map(figures.among, ways) if len(found) == len(own) == 1]
        for part in dict.fromkeys(
            [*figures.parts(said), *(each for each in lone if figures.is_number(each[0]))]
        ):
            if about_numbers or len(part) > 1 or part[0][0].isdigit():
                best = 1 if len(figures.among(part)) == len(own) else FAINT  # "three pounds" for £3.50
                parts.append(Form(value, "".join(part), len(part), False, 1, part, best))
    owners = Counter(each.words for each in parts)
    # A number that two options share is worth a question. It must not pass for a position.
    return forms + [each for each in parts if owners[each.words] == 1 or each.length == 1]


def find(lexicon: Lexicon, said: Words, forms: Sequence[Form]) -> list[Mention]:
    """The best mentions that don't overlap, in the order spoken. Earlier forms win an exact tie."""
    found: list[tuple[Form, Mention]] = []
    longest_form = max((each.length for each in forms), default=0)
    spans = [
        (start, end, "".join(said[start:end]))
        for start in range(len(said))
        for end in range(start + 1, min(len(said), start + longest_form + 2) + 1)
    ]
    runs = {run for _, _, run in spans}
    for each in forms:
        if each.floor == 1 and each.run not in runs:
            continue
        spare = 0 if each.floor == 1 else 2  # a misheard name often comes as several words
        shortest, longest = 0.6 * len(each.run), 1.6 * len(each.run)
        for start, end, run in spans:
            if shortest <= len(run) <= longest and end - start <= each.length + spare:
                score = _score(lexicon, said[start:end], run, each)
                if score >= each.floor:
                    mention = Mention(each.value, start, end, min(score, each.best), each.whole)
                    found.append((each, mention))
    exact = [(each, mention) for each, mention in found if mention.score == 1 and len(each.run) > 2]
    found = [(each, mention) for each, mention in found if not _swallows(each, mention, exact)]
    found.sort(key=lambda pair: -len(pair[0].run) * pair[1].score ** 4)
    kept: list[Mention] = []
    for _, mention in found:
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(_with_rival(mention, [other for _, other in found]))
    return sorted(kept, key=lambda mention: mention.start)


def strays(lexicon: Lexicon, said: Words, mentions: Iterable[Mention]) -> list[str]:
    """The words that are neither mentioned nor fillers: the more of them, the likelier it was chatter."""
    covered = {n for mention in mentions for n in range(mention.start, mention.end)}
    return [word for n, word in enumerate(said) if n not in covered and word not in lexicon.fillers]


def is_plain(lexicon: Lexicon, said: Words, mention: Mention) -> bool:
    """Whether it names something even within a sentence. "Will" does not, and "wrong" is no slip for Ringo."""
    everyday = lexicon.fillers | lexicon.names.never
    own = set(said[mention.start : mention.end])
    slip = mention.score < 1 and own <= everyday | lexicon.loose.common
    return mention.score >= CLEAR and not (own <= everyday or slip)


def _score(lexicon: Lexicon, span: Words, run: str, each: Form) -> float:
    common = lexicon.fillers.issuperset(span)
    if each.words and (figures := lexicon.figures.among(span)) != lexicon.figures.among(each.words):
        return 0.0  # 1968 is not a slip for 1969
    if run == each.run:
        return 0.0 if common and len(span) != each.length else 1.0  # "a do" is not "ado"
    if common or each.floor == 1:
        return 0.0
    if each.words and figures:
        rests = ["".join(word for word in said if word not in figures) for said in (span, each.words)]
        return min(0.99, likeness(lexicon, *rests)) if min(map(len, rests)) >= _SHORTEST_SLIP else 0.0
    if run.isdigit():
        return 0.0
    return likeness(lexicon, run, each.run)


def _swallows(each: Form, mention: Mention, exact: Sequence[tuple[Form, Mention]]) -> bool:
    """Whether a loose match takes in a word that is plainly something else, such as the heading before it."""
    return mention.score < 1 and any(
        mention.start < other.end
        and other.start < mention.end
        and other.value != mention.value
        and word.run not in each.run
        for word, other in exact
    )


def _with_rival(mention: Mention, others: Sequence[Mention]) -> Mention:
    least = 1.0 if mention.score == 1 else mention.score - TIE
    for other in others:
        same_words = (other.start, other.end) == (mention.start, mention.end)
        if same_words and other.value != mention.value and other.score >= least:
            return Mention(
                mention.value, mention.start, mention.end, mention.score, mention.whole, other.value
            )
    return mention
