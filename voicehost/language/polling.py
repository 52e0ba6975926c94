"""What answers and rankings share: whose choice it is, second thoughts, passing and copying."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Protocol, runtime_checkable

from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import EVERYONE, Choice, Choices, Later, Meaning, Pass, Rank, Same
from voicehost.language.mentions import CLEAR, Form, Mention, exact_forms, form, strays
from voicehost.language.words import Words


class Sign(Enum):
    RETHINK = auto()
    NOT = auto()
    OR = auto()
    SAME = auto()


@dataclass(frozen=True)
class Owner:
    """A player, named as the one whose choice it is."""

    name: str | None  # None is the speaker


@runtime_checkable
class _Heading(Protocol):
    @property
    def place(self) -> int: ...


Part = Callable[[Sequence[Mention]], Heard]


def player_forms(lexicon: Lexicon, players: Sequence[str]) -> list[Form]:
    return [form(lexicon, Owner(name), name, CLEAR) for name in players]


def as_a_team(lexicon: Lexicon, name: str) -> list[str]:
    return [way.replace("{}", name) for way in lexicon.polls.of_team]


def table_forms(lexicon: Lexicon, players: Sequence[str]) -> list[Form]:
    teams = exact_forms(lexicon, {Owner(name): as_a_team(lexicon, name) for name in players})
    return _signs(lexicon) + player_forms(lexicon, players) + teams


@cache
def _signs(lexicon: Lexicon) -> list[Form]:
    known = lexicon.polls
    return exact_forms(
        lexicon,
        {
            Pass(): known.passing,
            Later(): known.later,
            Sign.RETHINK: known.rethinking,
            Sign.NOT: known.denying,
            Sign.OR: known.either,
            Sign.SAME: known.same,
            Owner(EVERYONE): known.everyone,
        },
    )


def unowned(choice: Choice) -> Choices:
    """What one part of a breath means, before it is known whose it is."""
    return Choices(((None, choice),))


def choices(lexicon: Lexicon, said: Words, mentions: Sequence[Mention], read: Part) -> Heard:
    """Split a breath by the players that it names, and `read` each part as one choice."""
    if not mentions:
        return Unmatched()
    stray, text = len(strays(lexicon, said, mentions)), " ".join(said)
    known = lexicon.polls
    if mentions[0].start and re.match(
        f"({known.before_asking} )*(?!{known.not_asking}){known.asking} ", text
    ):
        return Unmatched()
    if said[-1] in known.asking_last and mentions[-1].end < len(said):
        return Unmatched()
    inside = {
        word
        for mention in mentions
        if mention.end - mention.start > 1
        for word in said[mention.start : mention.end]
    }
    if (
        (tangle := re.search(rf"\b{known.tangled}\b", text))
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
                best, other = _choice(meaning), _choice(runner_up) if runner_up else None
                sure = False
            case _ if given and not part:  # "B, Bob": someone was only being addressed
                sure = False
                continue
            case _:
                return Unmatched() if stray > 1 else heard
        given += [(owner, best) for owner in owners]
        rival += [(owner, other or best) for owner in owners]
    opening = f"({known.before_correcting} )*{known.correcting} |(?!{known.not_correcting}){known.no} "
    correcting = bool(re.match(opening, text)) and len(given) == 1 and given[0][0] is None
    correcting = correcting and not isinstance(given[0][1], Pass | Later)
    shrug = given == [(None, Pass())] and known.outright.isdisjoint(said)
    meant = Choices(tuple(given), correcting, stray > 0 or shrug)
    if sure:
        return Matched(meant, open_ended)
    return Unsure(meant, replace(meant, given=tuple(rival)) if rival != given else None)


def _two_headings(part: Sequence[Mention]) -> tuple[int, ...]:
    """Those that a ranking of two names filled. Bare names go in the headings' order."""
    places = list(dict.fromkeys(m.value.place for m in part if isinstance(m.value, _Heading)))
    return tuple(places[:2]) if len(places) > 1 else (0, 1)


def _choice(meaning: Meaning) -> Choice:
    assert isinstance(meaning, Choices)
    return meaning.given[0][1]


def _parts(mentions: Sequence[Mention]) -> list[tuple[list[str | None], list[Mention]]]:
    parts: list[tuple[list[str | None], list[Mention]]] = []
    for n, mention in enumerate(mentions):
        copied = n > 0 and mentions[n - 1].value is Sign.SAME
        if isinstance(mention.value, Owner) and not copied:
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
            return Unmatched() if stray else Matched(unowned(choice))
        case [Sign.SAME]:
            return Unmatched() if stray else Matched(unowned(Same(None)))
        case [Sign.SAME, Owner(name)] if name != EVERYONE:
            return Unmatched() if stray else Matched(unowned(Same(name)))
    return None
