"""The headings of a turn: a face of a die, or the table's own."""

from collections.abc import Mapping
from typing import Any

from voicehost.games.marry_date_dump.rules import OWN, State
from voicehost.language.words import words
from voicehost.table.cards import Headings


def headings_of(state: State, die: Mapping[str, Any]) -> Headings:
    """An own heading that is also on a die keeps its other words, but for any that another heading uses."""
    if state.group != OWN:
        face = die[state.group]
        return Headings(tuple(face["headings"]), tuple(map(tuple, face["also"])))
    known = {
        words(heading): also
        for face in die.values()
        for heading, also in zip(face["headings"], face["also"], strict=True)
    }
    taken = set(words(" ".join(state.own)))
    others = (
        [way for way in known.get(words(each), ()) if taken.isdisjoint(words(way))] for each in state.own
    )
    return Headings(state.own, tuple((each, *also) for each, also in zip(state.own, others, strict=True)))
