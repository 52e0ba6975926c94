"""Whisper's ears for whole sentences, on which two models vote: shouts in the race, and loose wording."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from functools import cached_property

from voicehost.audio.clips import RATE, Audio
from voicehost.language.accent import Accent
from voicehost.language.deciding import Hearing, decide, expected
from voicehost.language.grammar import Grammar, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Choices, Shout
from voicehost.language.replies import Prompt
from voicehost.language.sounds import likeness
from voicehost.language.words import words
from voicehost.speech.ears.whisper.lone_names import LONGEST_SOUND
from voicehost.speech.ears.whisper.model import Floats, Tokens, Tree, WhisperModel
from voicehost.speech.ears.whisper.replies import WhisperEars
from voicehost.speech.ears.whisper.sentence import Leaning, Voter, sentences
from voicehost.speech.ears.whisper.spotter import Vote
from voicehost.speech.models import store

LARGER = "whisper-base"
LARGER_SAY = 0.65  # its share of the vote. The two models slip on different words, so both are asked
LONGEST_LIST = 120  # tokens of names and key phrases that stand before the shout

# Nats in favour of a word. Both sides of the card are favoured alike.
FOR_CARD = 2.0
FOR_DENIAL = 0.6  # a "not" is short and unstressed, and losing it turns a wrong shout right
FOR_USUAL = 1.0
FOR_NAME = 1.5  # outside the race
SHORTEST_WORD = 4  # letters, of a word that is favoured apart from its phrase

# Leaning could make a key phrase of a clatter, so a doubtful sound is left to the ordinary ears.
DOUBTFUL = 0.2  # Whisper's probability that nobody speaks
UNCLEAR = -3.5  # nats, for the best sentence
SILENT, BRIEF = 0.5, 1.0  # that probability, and seconds, for a sound that is not worth even their time

WORTH_REHEARING = range(2, 17)  # words
LONGEST_SLIP = 3  # words that a pass or a command can be mistaken for
ALIKE = 0.6  # and how like it in sound one such word is


class VotingEars(WhisperEars):
    def _hear(
        self, audio: Audio, encoding: Future[Floats], grammar: Grammar, vote: Vote | None = None
    ) -> Hearing:
        if not (isinstance(grammar, Prompt) and grammar.free and grammar.likely):
            first = super()._hear(audio, encoding, grammar, vote)
            return self._second_hearing(audio, encoding.result(), grammar, first)
        before = ", ".join(dict.fromkeys([*grammar.players, *grammar.likely]))
        text = self._voted(
            audio, encoding.result(), before, self._accent.before_shouts, self._leaning(grammar)
        )
        if text is None:
            text = super()._hear(audio, encoding, grammar).text
        if len(audio) <= LONGEST_SOUND * RATE and _may_be_a_slip(self._accent, grammar, text):
            text = self._set_reply(audio, encoding, grammar, text)
        return Hearing(text)

    def _second_hearing(self, audio: Audio, encoded: Floats, grammar: Grammar, first: Hearing) -> Hearing:
        """Of a sentence that fitted no set wording, since its sense may hang on any word."""
        if len(grammar.lexicon.words(first.text)) not in WORTH_REHEARING:
            return first
        heard = decide(grammar, first)
        exact = isinstance(heard, Matched) and not (heard.open_ended or grammar.free)
        if exact or not store.locate(LARGER):
            return first
        names = expected(grammar)
        leaning = Leaning(self._favoured(_forms(self._accent, grammar.lexicon, names), FOR_NAME))
        second = Hearing(
            self._voted(audio, encoded, ", ".join(names), self._accent.before_wishes, leaning) or ""
        )
        # The two hearings may agree on the option, though the first was too garbled to read as an answer.
        match decide(grammar, second), grammar.match(first.text) if heard == Unmatched() else heard:
            case Matched(Choices(given)), Matched(Choices(before)) | Unsure(Choices(before)) if (
                given == before
            ):
                return second
            case Matched(Choices()), _:  # leaning can make a name out of a blur, so the host asks
                return Hearing(second.text, ((second.text, 0),), otherwise=0)
            case (Matched(), _) | (_, Matched()):
                return second if second.text else first
        return first

    def _set_reply(self, audio: Audio, encoding: Future[Floats], race: Prompt, shout: str) -> str:
        """The pass or command that this is, if any other prompt would take it unasked, and otherwise the shout.

        A word that may be either, as "pants" may be "pass" or "paints", is let go: it must neither win nor lose.
        """
        prompt, lexicon = race.without_reasons(), race.lexicon
        hearing = super()._hear(audio, encoding, prompt)
        match heard := decide(prompt, hearing):
            case Matched():
                return next((text for text, _ in hearing.scores if prompt.match(text) == heard), shout)
            case Unsure(best) if len(lexicon.words(shout)) == 1:
                ways = (way for way in prompt.phrases() if prompt.match(way) == Matched(best))
                if any(likeness(lexicon, lexicon.run(shout), lexicon.run(way)) >= ALIKE for way in ways):
                    return ""
        return _bare(race, shout)

    @cached_property
    def _larger(self) -> WhisperModel | None:
        """Loaded when it is first wanted, so that a game of short replies never pays for it."""
        folder = store.locate(LARGER)
        return WhisperModel(folder, self._accent.code) if folder else None

    def _voted(self, audio: Audio, encoded: Floats, names: str, talk: str, leaning: Leaning) -> str | None:
        """The sentence that follows those `names` and such `talk`. None if in doubt."""
        model, seconds = self._model, len(audio) / RATE
        tree = Tree(model, encoded)
        if (silence := tree.silence()) > DOUBTFUL:
            return "" if silence > SILENT and seconds < BRIEF else None
        prompt = model.prompt(model.tokens(f" {names}")[:LONGEST_LIST] + model.tokens(f". {talk}"))
        voters = [Voter(tree, prompt, 1)]
        if store.locate(LARGER) and (larger := self._larger):  # it may have come since the last game
            larger_tree = Tree(larger, larger.encoding(audio).result())
            voters = [Voter(tree, prompt, 1 - LARGER_SAY), Voter(larger_tree, prompt, LARGER_SAY)]
        found = sentences(model, voters, leaning, seconds)
        clear = {text: score for text, score in found.items() if score > UNCLEAR}
        text = model.written(max(clear, key=clear.__getitem__, default=()))
        return text if words(text) else None

    def _leaning(self, race: Prompt) -> Leaning:
        return Leaning(
            self._favoured([*self._accent.usual, *race.phrases()], FOR_USUAL)
            | self._favoured(self._accent.denials, FOR_DENIAL)
            | self._favoured(_forms(self._accent, race.lexicon, race.likely), FOR_CARD)
        )

    def _favoured(self, phrases: Iterable[str], bonus: float) -> dict[Tokens, float]:
        return dict.fromkeys(self._model.spellings(phrases), bonus)


def _forms(accent: Accent, lexicon: Lexicon, phrases: Sequence[str]) -> list[str]:
    """The phrases, and their telling words in either number."""
    parts = [word for phrase in phrases for word in phrase.split() if len(word) >= SHORTEST_WORD]
    parts = [word for word in parts if not accent.small_words.issuperset(lexicon.words(word))]
    singular = [word.removesuffix(accent.plural) for word in parts if len(word) > SHORTEST_WORD]
    return [*phrases, *parts, *singular, *(word + accent.plural for word in singular)]


def _bare(race: Prompt, text: str) -> str:
    """A set reply with one blurred word after it, as in "repeat not", is that reply."""
    said = race.lexicon.words(text)
    return said[0] if len(said) == 2 and said[0] in race.phrases() else text


def _may_be_a_slip(accent: Accent, race: Prompt, text: str) -> bool:
    """Whether it is a short reason with none of the card's key words, as "Pess." for "pass" is."""
    words = race.lexicon.words
    match race.match(text):
        case Matched(Shout(reason)) if 0 < len(said := set(words(reason))) <= LONGEST_SLIP:
            keys = _forms(
                accent, race.lexicon, [phrase for phrase in race.likely if phrase not in race.options]
            )
            return not any(said.issuperset(words(key)) for key in keys)
    return False
