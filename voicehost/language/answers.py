"""Answers to a question card: letters, numbers, ordinals and the options' names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Pick
from voicehost.language.mentions import CLEAR, FILLERS, PLAIN, Mention, exact_forms, find, name_forms, strays
from voicehost.language.polling import Player, Sign, choices, table_forms
from voicehost.language.words import NUMBERS, ORDINALS, Words, words
from voicehost.table.cards import LETTERS


@dataclass(frozen=True)
class Named:
    """An option called by its name."""

    option: int


@dataclass(frozen=True)
class Placed:
    """An option called by its letter, number or place."""

    option: int


PLACES = exact_forms(
    {
        Placed(0): "a, ay, eh, alpha, one, won, first, first one, top one",
        Placed(1): "b, be, bee, bravo, two, to, too, second, second one",
        Placed(
            2
        ): "c, see, sea, cee, si, charlie, three, third, third one, second to last, second last, one before last",
        Placed(3): "d, dee, delta, four, for, fore, fourth, forth, fourth one, last, last one",
    }
)
_PLACE_KINDS = {
    word: kind
    for kind, homophones in (
        (tuple(LETTERS), "ay eh be bee see sea cee si dee"),
        (NUMBERS[1:5], "won to too for fore"),
        (ORDINALS, ""),
    )
    for word in words(" ".join((*kind, homophones)))
}
# These are everyday words too, so they count only where nothing follows them.
_EVERYDAY = frozenset(words("a ay eh be bee see sea si to too for fore forth won last"))
_LEAD_INS = frozenset(words("letter option number answer"))
_POINTING = frozenset(words("that this which the odd no every any other another hard tough good easy tricky"))
_DENIAL_REACH = 3  # words between a "not" and the name that it denies
_BECAUSE = frozenset(words("because cause cos coz cuz since"))
_CLAUSE = frozenset(
    words("he he's she she's it it's they they're that's others rest is was isn't wasn't has")
)


def sound_places(said: Words, mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions, less the letters and numbers that are only parts of speech: "a", "to", "that one"."""
    starts = {mention.start: mention.value for mention in mentions}
    named_ends = {mention.end for mention in mentions if isinstance(mention.value, Named)}
    kept: list[Mention] = []
    for mention in mentions:
        word, before = said[mention.start], said[mention.start - 1] if mention.start else ""
        if isinstance(mention.value, Placed) and before not in _LEAD_INS:
            after = starts.get(mention.end)
            closes = mention.end == len(said) or after is Sign.RETHINK or isinstance(after, Player)
            if word == "a":
                closes = closes or after is not None or said[mention.end] in ("please", "i", "then")
                closes = closes and not (isinstance(after, Named) and after.option != 0)
            elif word in _EVERYDAY:  # never beside another answer: "B for Ann", "C too", "let me see"
                alone = not any(isinstance(each.value, Named | Placed) for each in kept[-1:])
                closes = closes and alone and before not in ("me", "lets", "to", "i", "you", "well")
            if (word in _EVERYDAY and not closes) or (
                word == "one" and (before in _POINTING or mention.start in named_ends)
            ):
                continue
        kept.append(mention)
    return kept


class Answers:
    free = False

    def __init__(
        self, options: Sequence[str], players: Sequence[str], nicknames: Mapping[str, Sequence[str]]
    ) -> None:
        self._options = options
        names = name_forms({Named(n): option for n, option in enumerate(options)}, nicknames)
        self._forms = names + PLACES + table_forms(players)

    def phrases(self) -> Sequence[str]:
        return [*LETTERS, *NUMBERS[1:5], *self._options, "pass", "no idea"]

    def rivals(self, text: str) -> Sequence[str]:
        said = words(text)
        last = [m for m in self._mentions(said) if isinstance(m.value, Named | Placed)][-1:]
        if not last or len(said) == 1:  # a lone word has been scored against the others already
            return ()
        (mention,) = last
        kind = (
            self._options if isinstance(mention.value, Named) else _PLACE_KINDS.get(said[mention.start], ())
        )
        return [" ".join((*said[: mention.start], other, *said[mention.end :])) for other in kind]

    def match(self, text: str) -> Heard:
        said, reason = self._without_reason(_without_spelling(words(text)))
        mentions = self._mentions(said)
        stray = len(strays(said, mentions))
        if stray:  # in a sentence, only a clear name or a plainly offered letter counts
            mentions = [mention for mention in mentions if _stands_out(said, mention, stray)]
            reach = {mention.start - gap for mention in mentions for gap in range(_DENIAL_REACH + 1)}
            mentions = [m for m in mentions if m.value is not Sign.NOT or m.end in reach]
            stray = len(strays(said, mentions))
        return choices(said, mentions, lambda part: _pick(part, stray, reason))

    def _mentions(self, said: Words) -> list[Mention]:
        return sound_places(said, [_settled(said, mention) for mention in find(said, self._forms)])

    def _without_reason(self, said: Words) -> tuple[Words, str]:
        """Split "Odin, he's Norse" into the answer and the reason that came with it."""
        mentions = find(said, self._forms)
        inside = {n for mention in mentions for n in range(mention.start + 1, mention.end)}
        for n in (n for n, word in enumerate(said) if word == "so" and n > 2 and n not in inside):
            verdict = self._mentions(said[n:])  # "the rest are boys, so Kanga"
            if (
                len(verdict) == 1
                and isinstance(verdict[0].value, Named | Placed)
                and not strays(said[n:], verdict)
            ):
                return said[n:], " ".join(said[:n])
        for n, word in enumerate(said):
            if n in inside or word not in _BECAUSE | _CLAUSE:
                continue
            head = self._mentions(said[:n])
            if not head or not isinstance(head[-1].value, Named | Placed) or strays(said[:n], head):
                continue
            if any(mention.value is Sign.NOT for mention in head[-2:]) or said[n + 1 :] in (
                ("wrong",),
                ("out",),
            ):
                continue
            tail = [mention for mention in mentions if mention.start >= n]
            if word in _BECAUSE:
                return said[:n], " ".join(("because", *said[n + 1 :])) if said[n + 1 :] else ""
            if set(strays(said, tail)) & set(said[n:]):
                return said[:n], " ".join(said[head[-1].start if isinstance(head[-1].value, Named) else n :])
        return said, ""


def _without_spelling(said: Words) -> Words:
    """ "B for Bob" and "D as in dog" become the bare letter."""
    for n, word in enumerate(said):
        for link in (("for",), ("as", "in"), ("like",)):
            at = n + 1 + len(link)
            if (
                word in ("a", "b", "c", "d")
                and said[n + 1 : at] == link
                and said[at:][:1]
                and said[at][0] == word
            ):
                return (*said[: n + 1], *said[at + 1 :])
    return said


def _settled(said: Words, mention: Mention) -> Mention:
    """Settle words that fit both a name and a place, where the table's conventions do."""
    match mention.value, mention.rival:
        case Named(option), Placed(place):
            bare_letter = said[mention.start] in ("a", "b", "c", "d")
            if bare_letter or option == place or _LEAD_INS.intersection(said[: mention.start][-1:]):
                return replace(mention, value=Placed(place), rival=None)
            if said[mention.start] in _EVERYDAY:
                return replace(mention, rival=None)
        case Placed(), Player() if said[mention.start] not in ("a", "b", "c", "d") and (
            mention.end < len(said) or said[0] in ("thanks", "thank")
        ):
            return replace(mention, value=mention.rival, rival=None)  # "Charlie, B"
        case Named(), Player() if not mention.whole and len(said) == mention.end + 1 == 2:
            return replace(mention, value=mention.rival, rival=None)  # "Paul, B", with a Paul on the card
    return mention


def _stands_out(said: Words, mention: Mention, stray: int) -> bool:
    match mention.value:
        case Named() if FILLERS.issuperset(said[mention.start : mention.end]):
            return False
        case Named() if mention.whole:
            return mention.score >= CLEAR or stray == 1
        case Named():
            return mention.score >= PLAIN and stray <= 4
        case Placed():
            offered = _LEAD_INS.intersection(said[: mention.start][-2:])
            return bool(offered) or (said[mention.start] in ("b", "c", "d") and stray <= 2)
        case Player():  # in a sentence, a name is more often addressed than reported for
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
            case Named(option) | Placed(option):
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
    best = Pick(options[-1], reason)
    if len(options) == 2:
        return Unsure(best, Pick(options[0], reason))
    if any(_beyond_doubt(mention, stray) for _, mention in picks):
        return Matched(best)
    rival = picks[-1][1].rival
    return Unsure(best, Pick(rival.option, reason) if isinstance(rival, Named | Placed) else None)


def _beyond_doubt(mention: Mention, stray: int) -> bool:
    if isinstance(mention.value, Placed):
        return not stray and mention.rival is None  # "Dee" may be the player
    if mention.rival is not None and not isinstance(mention.rival, Player):
        return False
    return mention.score >= (PLAIN if stray else CLEAR) and (mention.whole or stray <= 2)
