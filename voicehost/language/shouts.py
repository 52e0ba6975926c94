"""Shouts in the race for the reason. Whether one is right is for the judge."""

import re
from collections.abc import Sequence

from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import EVERYONE, Pass, Shout
from voicehost.language.mentions import exact_forms, find, strays
from voicehost.language.polling import Owner, player_forms


class Shouts:
    free = True

    def __init__(self, lexicon: Lexicon, options: Sequence[str], players: Sequence[str]) -> None:
        self._lexicon, known = lexicon, lexicon.shouts
        # With a Paul on the card, "Paul is a Beatle" is about him, whoever is at the table.
        on_card = set(lexicon.words(" ".join(options)))
        self._forms = player_forms(
            lexicon, [name for name in players if on_card.isdisjoint(lexicon.words(name))]
        )
        passing, everyone = lexicon.polls.passing + known.passing, known.everyone + known.all_passing
        self._forms += exact_forms(lexicon, {Pass(): passing, Owner(EVERYONE): everyone})

    def phrases(self) -> Sequence[str]:
        return self._lexicon.polls.usual_passes

    def rivals(self, text: str) -> Sequence[str]:
        return ()

    def match(self, text: str) -> Heard:
        lexicon, known = self._lexicon, self._lexicon.shouts
        because = lexicon.run(lexicon.because)
        said = lexicon.words(text)
        mentions = find(lexicon, said, self._forms)
        named = [(m, m.value.name) for m in mentions if isinstance(m.value, Owner)]
        passing = any(m.value == Pass() for m in mentions) or said in map(lexicon.words, known.all_passing)
        if passing and not strays(lexicon, said, mentions) and said[0] != because:
            return Matched(Shout("", named[0][1] if named else None))
        player = None
        for mention, name in named:  # a name that opens a shout signs it: "Ann, he's Norse"
            if name != EVERYONE and known.before_name.issuperset(said[: mention.start]):
                player, said = name, said[mention.end :]
                text = re.sub(f"^{known.after_name} ", "", " ".join(said))
                break
        if not said:
            return Incomplete() if player else Unmatched()
        if known.hanging.issuperset(said) and said[0] != because:
            return Incomplete()
        return Matched(Shout(text, player), open_ended=said[-1] in known.hanging)
