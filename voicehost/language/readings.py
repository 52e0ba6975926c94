"""What a line would mean at one prompt, if it had a given label. Its players, options and numbers are found here."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from voicehost.language.answers import Answers
from voicehost.language.gist import PLAYER, Gist, Masked
from voicehost.language.grammar import Heard, Matched, Unmatched, Unsure
from voicehost.language.hands import Hands
from voicehost.language.meanings import (
    SOMEONE,
    Called,
    Choice,
    Choices,
    Item,
    Later,
    Meaning,
    Names,
    Order,
    Pass,
    Pick,
    Same,
    Several,
    Shout,
    Word,
)
from voicehost.language.mentions import Mention, exact_forms, find
from voicehost.language.menus import Menu
from voicehost.language.names import NewNames, one_name
from voicehost.language.polling import unowned
from voicehost.language.rankings import Rankings
from voicehost.language.replies import Corrections, Prompt
from voicehost.language.shouts import Shouts
from voicehost.language.words import Words

TALK = ("talk", "talk-tempting", "talk-option", "talk-game")
# For each label, the first of these that a menu offers.
_WORDS = {
    "yes": (Word.YES, Word.SAME, Word.READY),
    "no": (Word.NO, Word.UNCLEAR),
    "resume-yes": (Word.YES, Word.WAKE, Word.READY, Word.SAME),
    "resume-no": (Word.NO,),
    "ready": (Word.READY, Word.DONE, Word.WAKE, Word.SAME),
    "all-here": (Word.DONE, Word.READY),
    "carry-on": (Word.WAKE, Word.READY, Word.DONE, Word.YES),
    "any": (Word.EITHER, Word.CHANCE),
    "pass": (Word.EITHER, Word.CHANCE),
    "again": (Word.SAME,),
    "switch-game": (Word.OTHER,),
    "first-me": (Word.ME,),
}
# At the offer of a saved game, and while paused, these commands are only ways to reply.
_WHERE_OFFERED = {
    Word.NONE: {"new-game": Word.NO, "saved-games": Word.YES, "ready": Word.YES},
    Word.WAKE: {"return": Word.WAKE, "all-here": Word.WAKE},
}
_PICKING = ("pick", "switch-game", "answer")  # "the second one" is no different at a menu
_ORDERING = ("talk-option", "correct", "reason")  # what "I'll have Odin, with bells on" is taken for
_OUTWEIGHS_WANTING = 0.8  # the odds that a command needs, as "give me a clue on Odin" has for a hint
_OTHERWISE = {"option": "card", "correct": "undo", "again": "repeat"}  # where the label itself won't do

_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class Reading:
    prompt: Prompt
    games: Mapping[str, Words]
    text: str
    line: Masked
    gist: Gist
    exact: Heard

    def of(self, label: str) -> Heard | None:
        """None if that is no reply here, and Unmatched if it is talk or lacks a part."""
        heard = self._shout(label) or self._from_menu(label) or self._choice(label) or self._names(label)
        heard = heard or (Unmatched() if label in TALK else self._order(label))
        return (
            self._order(_OTHERWISE[label]) if heard in (None, Unmatched()) and label in _OTHERWISE else heard
        )

    def is_plain(self) -> bool:
        """Whether the exact grammar accounted for every word."""
        match self.exact:
            case Matched(Choices() as meant):
                return not meant.wordy
            case Matched(Names(names)):
                lexicon = self.prompt.lexicon
                rest = set(self._said) - set(lexicon.words(" ".join(names)))
                return rest <= set(lexicon.words(lexicon.ampersand))
        return isinstance(self.exact, Matched) and not isinstance(self.exact.meaning, Order)

    def has_key_word(self) -> bool:
        """One of the card's own reasons."""
        lexicon, prompt = self.prompt.lexicon, self.prompt
        keys = [phrase for phrase in prompt.likely if phrase not in prompt.options]
        return bool(find(lexicon, self._said, exact_forms(lexicon, {True: keys})))

    @property
    def _said(self) -> Words:
        return self.prompt.lexicon.words(self.text)

    def _kind(self, wanted: type[_Kind]) -> _Kind | None:
        return next((kind for kind in self.prompt.kinds if isinstance(kind, wanted)), None)

    def _shout(self, label: str) -> Heard | None:
        if not (
            self._kind(Shouts) and isinstance(self.exact, Matched) and isinstance(self.exact.meaning, Shout)
        ):
            return None
        if label in ("pass", "no-reason"):
            return Matched(replace(self.exact.meaning, text=""))
        return self.exact if label == "reason" else None

    def _from_menu(self, label: str) -> Heard | None:
        if not (menu := self._kind(Menu)):
            return None
        special = (
            labels[label]
            for word, labels in _WHERE_OFFERED.items()
            if word in menu.offered and label in labels
        )
        for word in (*special, *_WORDS.get(label, ())):
            for meaning in (word, Called((word,))):
                if meaning in menu.offered:
                    return (
                        self.exact
                        if (word, self.exact) == (Word.READY, Matched(Word.AGREED))
                        else Matched(meaning)
                    )
        if isinstance(menu, Hands):  # a name in a loose sentence may be of one who does not say so
            return None
        if label in ("first", "names") and (
            named := [n for n in self._put_up() if Called((n,)) in menu.offered]
        ):
            return Unsure(Called((named[-1],))) if named[1:] else Matched(Called((named[0],)))
        if label in _PICKING and any(isinstance(each, Item) for each in menu.offered):
            picked, of_games = menu.picked(self._said), not menu.offered.isdisjoint(map(Item, self.games))
            return None if picked == Unmatched() and label == "switch-game" and not of_games else picked
        return None

    def _put_up(self) -> list[str]:
        """The players named, but for one who is only passed over: "Bob is older than Ann"."""
        line, over = self.line, self.prompt.lexicon.loose.passed_over
        befores = [before for before, word in pairwise(("", *line.words)) if word == PLAYER]
        if len(befores) != len(line.players):
            return list(line.players)
        return [name for name, before in zip(line.players, befores, strict=True) if before not in over]

    def _choice(self, label: str) -> Heard | None:
        late, now = self._kind(Corrections), self._kind(Answers) or self._kind(Rankings)
        match self.exact:
            case Matched(Choices(((_, Pick()),), correcting=False)) if self._is_wanted(label):
                return self.exact
        if label == "correct" and (kind := late.kind if late else now):
            return _changed(kind.meant(self.text), correcting=True, late=bool(late))
        match self.exact:
            case Matched(Choices(((_, Pick(_, reason)),))) if reason and label == "reason":
                return self.exact
        if now and label in ("answer", "rank" if isinstance(now, Rankings) else ""):
            return now.meant(self.text)
        players = self.line.players
        plain: dict[str, Choice] = {
            "pass": Pass(),
            "no-reason": Pass(),
            "later": Later(),
            "same": Same(players[-1] if players else None),
        }
        if not now or label not in plain:
            return None
        return Matched(replace(unowned(plain[label]), wordy=True))

    def _is_wanted(self, label: str) -> bool:
        """Whether the line asks for its option, and this label only mistakes that."""
        loose = self.prompt.lexicon.loose
        faint = label not in TALK and self.gist.odds[label] < _OUTWEIGHS_WANTING
        asking = re.match(rf"(\w+ )?{loose.wanting} (?!{loose.no_option} )", " ".join(self._said))
        return bool(asking) and (faint or label in _ORDERING)

    def _names(self, label: str) -> Heard | None:
        if not (self._kind(NewNames) and label in ("names", "join")):
            return None
        if (
            isinstance(self.exact, Matched)
            and isinstance(self.exact.meaning, Names)
            and (self.is_plain() or not self._new())
        ):
            return self.exact
        return Matched(Names(names, own=len(names) == 1)) if (names := self._new()) else Unmatched()

    def _new(self) -> tuple[str, ...]:
        lexicon, line = self.prompt.lexicon, self.line
        befores = ("", *line.words)
        spans = (line.said[a:b] for a, b in self.gist.names if befores[a] not in lexicon.loose.passed_over)
        said = (" ".join(word for part in span for word in part) for span in spans)
        names = (one_name(lexicon, each, self.text) for each in said)
        bare = (re.sub(f"(?i)['’]{lexicon.loose.possessive}$", "", name) for name in names if name)
        return tuple(dict.fromkeys(bare))

    def _order(self, id: str) -> Heard | None:
        lexicon = self.prompt.lexicon
        if id not in lexicon.commands:
            return None
        match self.exact:
            case Matched(Order(command)) if command == id:
                return self.exact
        entry, said = lexicon.commands[id], set(self._said)
        players = (
            self.line.players
            if entry.slots & {"player", "back"} or (entry.thing and entry.thing.or_player)
            else ()
        )
        if not players and "player" in entry.slots and not said.isdisjoint(lexicon.loose.someone):
            players = () if not said.isdisjoint(lexicon.loose.me) else (SOMEONE,)
        values = self._values(id)
        if entry.needs_value and not values:
            return Unmatched()
        together = (PLAYER, *lexicon.words(lexicon.ampersand), PLAYER)
        listed = any(self.line.words[n : n + len(together)] == together for n in range(len(self.line.words)))
        orders: list[Meaning] = [
            Order(id, player, value, guessed=True)
            for player in (players if listed else players[:1]) or [None]
            for value in (values[-1:] if players else values) or [""]
        ]
        meaning = Several(tuple(orders)) if orders[1:] else orders[0]
        # In "Bob, I have to go", Bob is only being spoken to.
        addressed = (
            players
            and self.line.words[0] == PLAYER
            and self.line.words[1:2]
            and self.line.words[1] in lexicon.loose.me
        )
        return (
            Unsure(replace(orders[0], player=None))
            if addressed and isinstance(orders[0], Order)
            else Matched(meaning)
        )

    def _values(self, id: str) -> Sequence[str]:
        prompt, lexicon = self.prompt, self.prompt.lexicon
        slots = lexicon.commands[id].slots
        if "new" in slots:
            return self._new()
        if slots & {"number", "count"}:
            figures = lexicon.figures
            rest = set(self._said) - figures.measures - lexicon.fillers
            if lexicon.has_figures(prompt.options) and all(map(figures.is_figure, rest)):
                return []  # a try at the card, and no setting
            return [str(n) for n in lexicon.figures.whole_numbers(self._said) if n is not None][-1:]
        if "thing" in slots:
            match Answers(lexicon, prompt.options, (), prompt.nicknames or {}).meant(self.text):
                case Matched(Choices(((_, Pick(option)),))):
                    return [str(option)]
        lists = {
            name: {value: tuple(said.split("|")) for value, said in values.items()}
            for name, values in lexicon.sentences.lists.items()
        }
        ways = {
            value: said
            for name, values in (lists | {"game": dict(self.games)}).items()
            if name in slots
            for value, said in values.items()
        }
        found = find(lexicon, self._said, exact_forms(lexicon, dict(ways.items())))
        return [str(each.value) for each in found if not self._is_ruled_out(each)][-1:]

    def _is_ruled_out(self, mention: Mention) -> bool:
        """As in "no sport questions". A longer phrase, such as "too hard", means what it is listed for."""
        before = " ".join(self._said[: mention.start])
        against = re.search(rf"\b{self.prompt.lexicon.loose.against}( \w{{1,3}})?$", before)
        return bool(against) and mention.end - mention.start == 1


def _changed(heard: Heard, correcting: bool, late: bool) -> Heard:
    match heard:
        case Matched(Choices() as meant):
            return Matched(replace(meant, correcting=correcting, late=late))
        case Unsure(Choices() as meant):
            return Unsure(replace(meant, correcting=correcting, late=late))
    return Unmatched()
