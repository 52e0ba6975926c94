"""What answers and rankings share: whose choice it is, second thoughts, passing and copying."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import EVERYONE, Choice, Choices, Later, Pass, Rank, Same
from voicehost.language.mentions import CLEAR, Form, Mention, exact_forms, form, strays
from voicehost.language.words import Words


class Sign(Enum):
    RETHINK = auto()
    NOT = auto()
    OR = auto()
    SAME = auto()


@dataclass(frozen=True)
class Player:
    name: str | None  # None is the speaker


@runtime_checkable
class _Heading(Protocol):
    @property
    def place(self) -> int: ...


PASSING = (
    "pass, passes, no idea, no clue, not a clue, don't know, do not know, doesn't know, dunno, give up, "
    "haven't a clue, haven't got a clue, skip me, beats me, no answer, don't know why, no idea why"
)
_OUTRIGHT = frozenset(("pass", "passes", "skip"))  # the other ways to pass are also what people mutter
_SIGNS = exact_forms(
    {
        Pass(): PASSING,
        Later(): "ask me last, ask me later, come back to me, me last, go last, do me last, poll me last",
        Sign.RETHINK: "no, nope, wait, actually, sorry, i mean, i meant, make that, make it, scratch that, "
        "change that, change it, changed my mind, hang on, rather, on second thoughts",
        Sign.NOT: "not, isn't, can't be, don't think, never, wouldn't, anything but",
        Sign.OR: "or",
        Sign.SAME: "same as, same, same here, same again, me too, ditto, what he said, what she said, "
        "agree with, i agree, copy",
        Player(EVERYONE): "everyone, everybody, all of us, we all, we both, both of us, the rest of us, "
        "everyone else, everybody else",
    }
)
_CORRECTING = re.compile(
    r"(no |sorry |but |host )*(i (said|meant)|change (my answer|mine) to) |no (?!(idea|clue|answer))"
)
_QUESTION = re.compile(
    r"((sorry|wait|um|so|and) )*(did|was|were|does|which|why|where|(what|how)(?! about)s?|whos?|is(?! it)) "
)
# Replies that say too much to be one choice, and so are worth asking for again.
_TANGLED = re.compile(
    r"\b(every(one|body) (but|except|apart)|swap|switch|reverse|other way|is (wrong|out))\b"
)

Part = Callable[[Sequence[Mention]], Heard]


def player_forms(players: Sequence[str]) -> list[Form]:
    return [form(Player(name), name, CLEAR) for name in players]


def table_forms(players: Sequence[str]) -> list[Form]:
    return _SIGNS + player_forms(players)


def choices(said: Words, mentions: Sequence[Mention], read: Part) -> Heard:
    """Split a breath by the players that it names, and `read` each part as one choice."""
    if not mentions:
        return Unmatched()
    stray, text = len(strays(said, mentions)), " ".join(said)
    if (mentions[0].start and _QUESTION.match(text)) or (said[-1] == "who" and mentions[-1].end < len(said)):
        return Unmatched()
    inside = {
        word
        for mention in mentions
        if mention.end - mention.start > 1
        for word in said[mention.start : mention.end]
    }
    if (
        (tangle := _TANGLED.search(text))
        and not inside.issuperset(tangle[0].split())
        and stray + len(mentions) > 1
    ):
        return Unmatched(near=True)
    given: list[tuple[str | None, Choice]] = []
    rival: list[tuple[str | None, Choice]] = []
    sure, open_ended = True, False
    parts = _parts(mentions)
    for owners, part in parts:
        heard = _plain_choice(part, stray) or read(part)
        match heard:
            case Matched(meaning):
                best, other = _choice(meaning), None
                open_ended = heard.open_ended
                if open_ended and isinstance(best, Rank):
                    best = replace(best, stated=_two_headings(part))
            case Unsure(meaning, runner_up):
                best, other = _choice(meaning), runner_up and _choice(runner_up)
                sure = False
            case _ if given and not part:  # "B, Bob": someone was only being addressed
                sure = False
                continue
            case _:
                return Unmatched() if stray > 1 else heard
        given += [(owner, best) for owner in owners]
        rival += [(owner, other if isinstance(other, Choice) else best) for owner in owners]
    correcting = bool(_CORRECTING.match(text)) and len(given) == 1 and given[0][0] is None
    correcting = correcting and not isinstance(given[0][1], Pass | Later)
    shrug = given == [(None, Pass())] and _OUTRIGHT.isdisjoint(said)
    meant = Choices(tuple(given), correcting, stray > 0 or shrug)
    if sure:
        return Matched(meant, open_ended)
    return Unsure(meant, replace(meant, given=tuple(rival)) if rival != given else None)


def _two_headings(part: Sequence[Mention]) -> tuple[int, ...]:
    """Those that a ranking of two names filled. Bare names go in the headings' order."""
    places = list(dict.fromkeys(m.value.place for m in part if isinstance(m.value, _Heading)))
    return tuple(places[:2]) if len(places) > 1 else (0, 1)


def _choice(meaning: Hashable) -> Choice:
    assert isinstance(meaning, Choice)
    return meaning


def _parts(mentions: Sequence[Mention]) -> list[tuple[list[str | None], list[Mention]]]:
    parts: list[tuple[list[str | None], list[Mention]]] = []
    for n, mention in enumerate(mentions):
        copied = n > 0 and mentions[n - 1].value is Sign.SAME
        if isinstance(mention.value, Player) and not copied:
            if parts and not parts[-1][0] and all(each.value is Sign.RETHINK for each in parts[-1][1]):
                parts.pop()  # "no, Ann said B"
            if not parts or parts[-1][1]:
                parts.append(([], []))
            parts[-1][0].append(mention.value.name)
        elif parts:
            parts[-1][1].append(mention)
        else:
            parts.append(([], [mention]))
    if len(parts) > 1 and not parts[0][0] and not parts[-1][1]:  # "B for Ann, C for Bob": names come last
        return [(parts[n + 1][0], part) for n, (_, part) in enumerate(parts[:-1])]
    return [(owners or [None], part) for owners, part in parts]


def _plain_choice(part: Sequence[Mention], stray: int) -> Heard | None:
    """A part that names nothing on the card."""
    values = [mention.value for mention in part if mention.value is not Sign.RETHINK]
    match values:
        case []:
            return Unmatched() if stray else Incomplete()  # a name, or the "no" of "no ... I meant C"
        case [Pass() | Later() as choice] | [Pass(), Pass() as choice]:
            return Unmatched() if stray else Matched(choice)
        case [Sign.SAME]:
            return Unmatched() if stray else Matched(Same(None))
        case [Sign.SAME, Player(name)] if name != EVERYONE:
            return Unmatched() if stray else Matched(Same(name))
    return None
