"""Understanding by meaning: the classifier's opinion of a line, weighed against what the exact grammar found."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicehost.language.answers import Answers
from voicehost.language.gist import Classifier, Gist, Masked, masked
from voicehost.language.grammar import Heard, Incomplete, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Called, Choices, Item, Meaning, Names, Order, Pick, Several, Shout
from voicehost.language.menus import Menu, PlainMenu
from voicehost.language.readings import TALK, Reading
from voicehost.language.replies import Corrections, Prompt
from voicehost.language.words import Words

# Shares of the odds, chosen on writers whom the classifier had not met. docs/tuning.md has the method.
SURE = 0.8  # to act on
SURE_IF_HARMLESS = 0.55  # to answer a question, or to put something to the table
MOST_TALK = 0.06  # with more than this for talk, nothing is changed unasked
MOST_TALK_IF_GRAVE = 0.01
WORTH_ASKING = 0.45
WORTH_CHECKING = 0.065  # for an option that was named; a misheard answer reads much like a story
ASKED_FOR = 3.0  # the weight of a reply to a menu
UNASKED = 0.3  # of an answer, where the question in hand is "ready?" or a check
OUT_OF_PLACE = 0.25  # the weight, as talk, of a reply to some other question
# How much the exact grammar's own finding counts for: if it explained every word, and if not.
PLAIN, WORDY = 12.0, 2.5
_UNTHOUGHT = 0.02  # the odds of a finding that no label leads to
_MOST_WORDS = 40
_MOST_CUTS = 2
_LONGEST_PICK = 12  # words


@dataclass(frozen=True)
class Bearing:
    """How a command stands at this moment."""

    weight: float = 1
    harmless: bool = False  # it only tells, or asks the table anyway
    idle: bool = False  # before another wish, it only clears the throat: "hang on", "go on then"
    grave: bool = False  # it ends or reshapes the game


@dataclass(frozen=True)
class LoosePrompt(Prompt):
    classifier: Classifier = lambda words: None
    commands: Mapping[str, Bearing] = field(default_factory=dict)
    games: dict[str, Words] = field(default_factory=dict)  # what each is called
    decisive: bool = False  # a program is driving, so an option named exactly is never checked

    def reconsider(self, text: str, exact: Heard) -> Heard:
        menu = next((kind for kind in self.kinds if isinstance(kind, PlainMenu)), None)
        return self._by_menu(menu, text, exact) if menu else self._by_sense(text, exact)

    def _by_menu(self, menu: PlainMenu, text: str, exact: Heard) -> Heard:
        """The classifier would take "let's call it a day" for the nearest command that it knows."""
        if isinstance(exact, Matched) and not self._bearing(exact.meaning).grave:
            return exact if isinstance(exact.meaning, Item) else self._by_sense(text, exact)
        said = self.lexicon.words(text)
        if len(said) <= _LONGEST_PICK and isinstance(own := menu.match(text), Matched):
            return own
        loose = self._by_sense(text, exact)
        harmless = isinstance(loose, Matched) and not self._bearing(loose.meaning).grave
        if len(said) <= _LONGEST_PICK and not harmless and isinstance(named := menu.picked(said), Matched):
            return Unsure(named.meaning)
        return loose

    def _by_sense(self, text: str, exact: Heard) -> Heard:
        if self._is_certain(text, exact):
            return exact
        whole, cuts = self._weighed(text, exact), self._cuts(text)
        if cuts and not isinstance(whole, Matched) and self._odds_of_talk(text) > 1 - _UNTHOUGHT:
            return whole
        for first, second in cuts:
            match self._both(first, second), whole:
                case Matched(Several(wishes)) as both, Matched(one) if one in wishes or whole == exact:
                    return both
                case Matched() as both, Unsure() | Unmatched() | Incomplete():
                    return both
                case Matched(Several()) as both, Matched(Order()):
                    return both  # taken whole, the two were blurred into one
        return whole

    def _is_certain(self, text: str, exact: Heard) -> bool:
        said = self.lexicon.words(text)
        if not 0 < len(said) <= _MOST_WORDS or self.lexicon.host.issuperset(said):
            return True
        match exact:
            case Matched(Shout(shout)):
                return self.lexicon.is_deliberate(shout)
            case Matched(Order(id, player, value)):  # any words at all fit where a new name goes
                return bool(player) or not (value and "new" in self.lexicon.commands[id].slots)
            case Matched(Called()):
                return True
            case Matched(Choices(((_, choice),), wordy=False)) if not getattr(choice, "reason", ""):
                return len(said) <= 2 or self.lexicon.polls.recalling.isdisjoint(said)
            case Matched(Choices(((_, Pick(_, reason)),))) if reason and self.lexicon.is_deliberate(reason):
                return True
            case Matched(Names() as names):
                return len(said) == 1 or names.spelt or names.fixing
            case Unsure(Choices()) if said in map(self.lexicon.words, self.lexicon.rankings.as_read):
                return True
            case Unsure(Called() | Item()):
                return len(said) == 1
            case Matched(meaning) | Unsure(meaning):
                return len(said) <= 2 or (isinstance(meaning, Choices) and len(meaning.given) > 1)
        return isinstance(exact, Incomplete) and len(said) <= 2

    def _look(self, text: str) -> tuple[Masked, Gist | None]:
        earlier = [each for kind in self.kinds if isinstance(kind, Corrections) for each in kind.kind.options]
        options = tuple(dict.fromkeys((*self.options, *earlier)))
        line = masked(self.lexicon, text, self.players, options, self.nicknames or {})
        return line, self.classifier(line.words)

    def _odds_of_talk(self, text: str) -> float:
        _, gist = self._look(text)
        return sum(odds for label, odds in gist.odds.items() if label in TALK) if gist else 1

    def _weighed(self, text: str, exact: Heard) -> Heard:
        line, gist = self._look(text)
        if gist is None:
            return exact
        reading = Reading(self, self.games, text, line, gist, exact)
        odds: dict[Meaning | None, float] = defaultdict(float)
        heards: dict[Meaning, Matched | Unsure] = {}
        for label, share in sorted(gist.odds.items(), key=lambda pair: -pair[1]):
            match heard := reading.of(label) if share > _UNTHOUGHT / 10 else Unmatched():
                case Matched(meaning) | Unsure(meaning):
                    odds[meaning] += share * self._bearing(meaning).weight
                    heards.setdefault(meaning, heard)
                case _:
                    odds[None] += share * (OUT_OF_PLACE if heard is None else 1)
        if isinstance(exact, Matched) and isinstance(exact.meaning, Shout):
            return self._shouted(exact.meaning, _shares(odds), reading)
        if isinstance(exact, Matched | Unsure):
            found = exact.meaning if isinstance(exact, Matched) else exact.best
            odds[found] = (odds[found] + _UNTHOUGHT) * (PLAIN if reading.is_plain() else WORDY)
            heards[found] = exact if isinstance(exact, Matched) else heards.get(found, exact)
        return self._chosen(_shares(odds), heards, exact)

    def _chosen(
        self, odds: dict[Meaning | None, float], heards: dict[Meaning, Matched | Unsure], exact: Heard
    ) -> Heard:
        best = max(heards, key=odds.__getitem__, default=None)
        if best is None or odds[best] < WORTH_ASKING:
            match exact:
                case Matched(Choices() as named) | Unsure(Choices() as named) if not self.decisive:
                    if odds[named] >= WORTH_CHECKING:
                        return Unsure(named)
            return exact if isinstance(exact, Unmatched | Incomplete) else Unmatched()
        heard = heards[best]
        if self._is_sure(best, odds) and isinstance(heard, Matched):
            return heard if heard is exact else replace(heard, open_ended=True)
        if isinstance(exact, Incomplete):
            return exact
        if heard is exact and isinstance(heard, Matched) and self.decisive and isinstance(best, Choices):
            return exact if odds[best] >= SURE else Unmatched()
        return heard if isinstance(heard, Unsure) else Unsure(best)

    def _is_sure(self, best: Meaning, odds: dict[Meaning | None, float]) -> bool:
        bearing = self._bearing(best)
        if isinstance(best, Order) and bearing.harmless:
            return odds[best] >= SURE_IF_HARMLESS
        return odds[best] >= SURE and odds.get(None, 0) <= (
            MOST_TALK_IF_GRAVE if bearing.grave else MOST_TALK
        )

    def _shouted(self, shout: Shout, odds: dict[Meaning | None, float], reading: Reading) -> Heard:
        """In the race anything may be the reason, so the judge gets all that is not surely something else."""
        best = max(odds, key=odds.__getitem__)
        if best not in (None, shout) and best and odds[best] >= SURE and not reading.has_key_word():
            return Matched(best, open_ended=True)
        return Matched(
            replace(shout, earnest=odds.get(shout, 0)),
            isinstance(reading.exact, Matched) and reading.exact.open_ended,
        )

    def _cuts(self, text: str) -> list[tuple[str, str]]:
        """Where one wish may end and another begin."""
        parts, joints = text.split(), self.lexicon.loose.joints
        cuts = []
        for n in range(1, len(parts)):
            joint, after_joint = (joints.issuperset(self.lexicon.words(parts[at])) for at in (n, n - 1))
            if not after_joint and (joint or parts[n - 1][-1] in ",.;?!"):
                rest = next(
                    (
                        at
                        for at in range(n, len(parts))
                        if not joints.issuperset(self.lexicon.words(parts[at]))
                    ),
                    n,
                )
                cuts.append((" ".join(parts[:n]), " ".join(parts[rest:])))
        return sorted(cuts, key=lambda cut: -min(map(len, cut)))[:_MOST_CUTS]

    def _both(self, *halves: str) -> Matched | None:
        meanings: list[Meaning] = []
        for half in halves:
            if self.lexicon.fillers.issuperset(said := self.lexicon.words(half)) and len(said) == 1:
                return None  # "um, …"
            exact = self.match(half)
            match exact if self._is_certain(half, exact) else self._weighed(half, exact):
                case Matched(meaning) if meaning not in meanings and not isinstance(meaning, Shout):
                    meanings += meaning.meanings if isinstance(meaning, Several) else [meaning]
                case _:
                    return None
        replies = [each for each in meanings if not isinstance(each, Order)]
        one_reply = len(replies) < 2 or [isinstance(each, Names) for each in replies] == [True, False]
        if self._bearing(meanings[0]).idle or not one_reply:  # but for "Ann and Bob, and that's everyone"
            return None
        return Matched(Several(tuple(meanings)), open_ended=True)

    def _bearing(self, meaning: Meaning) -> Bearing:
        match meaning:
            case Order(command) | Several((Order(command), *_)):
                return self.commands.get(command, Bearing())
            case Choices(correcting=False) if any(isinstance(kind, Menu) for kind in self.kinds):
                return Bearing(UNASKED)
            case Choices() | Shout():
                return Bearing()
        return Bearing(ASKED_FOR)


def _shares(odds: dict[Meaning | None, float]) -> dict[Meaning | None, float]:
    total = sum(odds.values())
    return {meaning: share / total for meaning, share in odds.items()}


def answer_grammar(
    lexicon: Lexicon, options: Sequence[str], classifier: Classifier = lambda words: None
) -> Prompt:
    """For hearing an answer outside a game."""
    players = lexicon.names.examples
    return LoosePrompt(
        lexicon, (Answers(lexicon, options, players, {}),), players, options, classifier=classifier
    )
