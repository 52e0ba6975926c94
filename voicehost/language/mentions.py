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


@dataclass(frozen=True)
class Form:
    """One way to say something: its letters run together."""

    value: Hashable
    run: str
    length: int  # in words
    whole: bool = True  # false for part of a name
    floor: float = FAINT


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
    spoken = {value: lexicon.words(name) for value, name in names.items()}
    uses = Counter(word for said in spoken.values() for word in set(said))
    taken = lexicon.fillers.union(lexicon.names.no_nickname, lexicon.numbers, lexicon.ordinals, reserved)
    forms = []
    for value, said in spoken.items():
        forms += [
            form(lexicon, value, text, FAINT) for text in (names[value], *nicknames.get(names[value], ()))
        ]
        if len(said) > 1 and said[0] in lexicon.names.articles:
            said = said[1:]
            if len(said) > 1 or said[0] not in taken:
                forms.append(form(lexicon, value, " ".join(said), FAINT))
        own = [uses[word] == 1 and len(word) > 2 and word not in taken for word in said]
        forms += [
            form(lexicon, value, " ".join(said[start : start + size]), FAINT, whole=False)
            for size in range(1, min(len(said), 4))
            for start in range(len(said) - size + 1)
            if any(own[start : start + size])
        ]
    return [each for each in forms if each.run]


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
                    mention = Mention(each.value, start, end, score, each.whole)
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
    if run == each.run:
        return 0.0 if common and len(span) != each.length else 1.0  # "a do" is not "ado"
    if common or each.floor == 1:
        return 0.0
    if run.isdigit() or each.run.isdigit():  # 1968 is not a slip for 1969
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
