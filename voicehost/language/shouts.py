"""Shouts in the race for the reason. Whether one is right is for the judge."""

import re
from collections.abc import Sequence

from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched
from voicehost.language.meanings import EVERYONE, Pass, Shout
from voicehost.language.mentions import exact_forms, find, strays
from voicehost.language.polling import PASSING, Player, player_forms
from voicehost.language.words import words

_PASSING = exact_forms(
    {Pass(): f"{PASSING}, nothing, just guessed, lucky guess", Player(EVERYONE): "we, everyone, nobody knows"}
)
_HANGING = frozenset(words("because cause cos the a an is are was were it's he's she's they're and um uh er"))
_SIGNATURE = frozenset(words("it's this is here says that's"))


class Shouts:
    free = True

    def __init__(self, options: Sequence[str], players: Sequence[str]) -> None:
        # With a Paul on the card, "Paul is a Beatle" is about him, whoever is at the table.
        on_card = set(words(" ".join(options)))
        self._players = player_forms([name for name in players if on_card.isdisjoint(words(name))])

    def phrases(self) -> Sequence[str]:
        return ["pass", "no idea"]

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def match(self, text: str) -> Heard:
        said = words(text)
        mentions = find(said, self._players + _PASSING)
        named = [(m, m.value.name) for m in mentions if isinstance(m.value, Player)]
        passing = any(m.value == Pass() for m in mentions) or said == ("nobody", "knows")
        if passing and not strays(said, mentions) and said[0] != "because":
            return Matched(Shout("", named[0][1] if named else None))
        player = None
        for mention, name in named:  # a name that opens a shout signs it: "Ann, he's Norse"
            if name != EVERYONE and _SIGNATURE.issuperset(said[: mention.start]):
                player, said = name, said[mention.end :]
                text = re.sub("^(here|says) ", "", " ".join(said))
                break
        if not said:
            return Incomplete() if player else Unmatched()
        if _HANGING.issuperset(said) and said[0] != "because":
            return Incomplete()
        return Matched(Shout(text, player), open_ended=said[-1] in _HANGING)
