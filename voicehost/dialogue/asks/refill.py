"""The cards have run out: finish, mix in the built-in ones, or go round again?"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice

from voicehost.dialogue import playing, telling, turns
from voicehost.dialogue.ask import Ask, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Item, Meaning
from voicehost.language.menus import PlainMenu
from voicehost.language.replies import Replies
from voicehost.table.cards import Card
from voicehost.table.facts import Drew
from voicehost.table.lines import Line, Text
from voicehost.table.moves import Restart

_FINISH, _MIX, _AGAIN = Item("finish"), Item("mix"), Item("again")
_NAMES = {_FINISH: lines.example_finish(), _MIX: lines.example_mix(), _AGAIN: lines.example_round_again()}


class AskRefill(Ask):
    about = About.REFILL

    def examples(self) -> Sequence[Text]:
        return [name for item, name in _NAMES.items() if item != _MIX or self._built_in()]

    def put(self) -> None:
        self.host.say(lines.ask_refill(tuple(self.examples())))

    def kinds(self) -> Sequence[Replies]:
        lexicon = self.host.kit.lexicon
        menu = {item: lexicon.menus.refill[item.value] for item in _NAMES}
        return *corrections(self.host), PlainMenu(lexicon, menu)

    def name(self, item: Item) -> Line:
        return _NAMES[item]

    def carry_on(self) -> None:
        self.take(_AGAIN, Source())

    def take(self, meaning: Meaning, source: Source) -> None:
        if meaning == _FINISH:
            playing.finish(self.host)
        elif meaning == _AGAIN:
            self._refill(self._played(), lines.going_round(), lines.of_going_round())
        elif built_in := self._built_in():
            self._refill(built_in, lines.mixed_in(), lines.of_mixing())
        else:
            self.host.say(lines.none_to_mix())

    def _played(self) -> dict[str, list[Card]]:
        """Each card once, in the same order, without those thrown out unless no other is in their pile."""
        piles = self.host.box.piles
        thrown = {piles[kind][place] for kind, place in self.host.play.thrown}
        cards = {kind: list(dict.fromkeys(pile)) for kind, pile in piles.items()}
        return {kind: [card for card in pile if card not in thrown] or pile for kind, pile in cards.items()}

    def _built_in(self) -> dict[str, list[Card]]:
        """Those that have not been in this game."""
        host = self.host
        seen = {host.game.face(card) for pile in host.box.piles.values() for card in pile}
        more = {
            kind: fresh
            for kind, pile in host.kit.built_in(host.setup, host.box.seed).items()
            if (fresh := [card for card in pile if host.game.face(card) not in seen])
        }
        mixed = replace(host.box, piles={kind: tuple(pile) for kind, pile in more.items()} | host.box.piles)
        return {kind: more[kind] for kind in host.state.in_use(mixed) if kind in more}

    def _refill(self, more: Mapping[str, Sequence[Card]], said: Line, reply: Line) -> None:
        """The new cards go behind all that were drawn, so that every earlier moment keeps its card."""
        host, piles = self.host, self.host.box.piles
        playing.accept(host, reply)
        drawn, sizes = (
            host.state.with_card_put_back().drawn,
            {kind: len(pile) for kind, pile in piles.items()},
        )
        used = {kind: islice(cycle(piles[kind]), max(n, drawn.get(kind, 0))) for kind, n in sizes.items()}
        filled = {kind: (*used.get(kind, ()), *more.get(kind, ())) for kind in {**piles, **more}}
        host.dealt = replace(host.box, piles=filled), replace(host.play, refills=(*host.play.refills, sizes))
        host.say(said)
        if playing.allowed(host, Restart()) and turns.out_of_cards(host):  # the new cards are in other piles
            playing.restart(host)
            return
        telling.relay(host, host.teller().turn())
        if host.state.category:
            telling.tell(host, [Drew(host.state.card(host.box))])
