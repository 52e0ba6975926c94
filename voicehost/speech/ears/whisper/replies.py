"""Whisper as ears: it scores what could be said at this prompt beside what it would write unprompted."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from voicehost.audio.clips import RATE, Audio
from voicehost.language.accent import Accent
from voicehost.language.deciding import WORTH_ASKING, Hearing, Scores, expected
from voicehost.language.grammar import Grammar, Matched, Unmatched
from voicehost.language.lexicon import Lexicon
from voicehost.speech.ears.whisper.lone_names import LONGEST_SOUND, LoneNames
from voicehost.speech.ears.whisper.model import LONGEST_AUDIO, WINDOW, Floats, Tokens, Tree, WhisperModel
from voicehost.speech.ears.whisper.search import Search
from voicehost.speech.ears.whisper.spotter import Spotter, Vote, spotted, trust

QUICK_WINDOW = 4  # seconds. It halves the time, and does for a letter that the spotter is sure of
LONGEST_HINT = 72  # tokens
MOST_TEXTS = 40  # that are reported
MOST_RIVALS = 6
LONGEST_TESTED = 8  # words. Rivals of longer replies cost much, and are never close
SHORTEST_NAME = 4  # letters, of a name that is favoured within a sentence; or every "and" would be Ann
FEW_WORDS = 2  # the most that is taken for a lone reply rather than a sentence

# The rest are scores, in nats.
WITHIN = 12.0  # a text further than this behind the best is not reported
OTHERWISE = -6.5  # "none of these", for a sound that Whisper takes to be speech
IF_SILENT = 4.0  # and how much more if it is sure that nobody spoke
FOR_EACH_TOKEN = -1.5  # past a word and its full stop, since long or rare words score low however clear
LISTED = 1.2  # for a name or a command of this prompt, which Whisper takes for a word like any other
INVENTED = -3.5  # a few words that score below this, on what is probably no speech, were not said
PROBABLY = 0.5
FAVOURED = -2.0  # a name that fits its sentence worse than this may be there only because it was favoured
BURIED = -5.0  # a name that fits somewhere in a sentence this well is worth a question

_BROKEN_OFF = re.compile(r" ([a-z](\.\.\.)?|\w,)$")  # "can I have a" is no vote for A


class WhisperEars:
    def __init__(self, folder: Path, accent: Accent) -> None:
        self._accent = accent
        self._model = WhisperModel(folder, accent.code)
        self._spotter = Spotter(self._model) if accent.spotter else None
        self._names = LoneNames(self._model)

    def hear(self, audio: Audio, grammar: Grammar) -> Hearing:
        audio = audio[: LONGEST_AUDIO * RATE]
        if not audio.any():
            return Hearing("")
        short = len(audio) <= LONGEST_SOUND * RATE and not grammar.free
        vote = self._vote(audio, grammar.lexicon, grammar.phrases()) if short else None
        window = QUICK_WINDOW if vote and vote.clear else WINDOW
        return self._hear(audio, self._model.encoding(audio, window), grammar, vote)

    def _hear(
        self, audio: Audio, encoding: Future[Floats], grammar: Grammar, vote: Vote | None = None
    ) -> Hearing:
        model, seconds = self._model, len(audio) / RATE
        lexicon, words = grammar.lexicon, grammar.lexicon.words
        # Whatever does not need the encoded sound is done meanwhile.
        vocabulary, phrases = expected(grammar), grammar.phrases()
        short = seconds <= LONGEST_SOUND and not grammar.free
        offered = self._names.lifts([name for name in phrases if short and name in vocabulary])
        parts = [part for name in vocabulary for part in (name, *name.split()[1:])]
        names = self._spellings(lexicon, (part for part in parts if len(part) >= SHORTEST_NAME))
        prompts = [model.prompt(()), model.prompt(self._hint(grammar, vocabulary))]
        tree = Tree(model, encoding.result())
        search = Search(model, tree, prompts)
        found = search.find(self._spellings(lexicon, phrases), names, seconds, eager=not grammar.free)
        written = {tokens: text for tokens in found if words(text := model.written(tokens))}
        if not written:
            return Hearing("")
        scores = [(text, found[tokens]) for tokens, text in written.items()]
        best = max(written, key=found.__getitem__)
        text, size, silence = written[best], len(set(words(written[best]))), tree.silence()
        invented = size <= FEW_WORDS and found[best] < INVENTED and silence > PROBABLY
        if grammar.free:
            return Hearing("" if invented else text)
        otherwise = OTHERWISE + IF_SILENT * silence + FOR_EACH_TOKEN * max(0, len(best) - 2)
        if size <= FEW_WORDS:
            voted = spotted(lexicon) if self._spotter else ()
            listed = {words(phrase) for phrase in phrases if phrase not in voted}
            scores = [
                (said, score + LISTED * (1 - silence) * (words(said) in listed)) for said, score in scores
            ]
            if vote := vote or self._vote(audio, lexicon, phrases):
                scores = [(said, score + vote(said)) for said, score in scores]
                likeliest, _ = max(scores, key=lambda pair: pair[1])
                weight = 1.0 if words(likeliest) in listed else trust(audio)
                scores = [(said, weight * score) for said, score in scores]
                otherwise = weight * (otherwise + vote(""))
        scores.sort(key=lambda pair: -pair[1])
        text, top = scores[0]
        name, fit = self._names.best(search, offered)
        if invented and top < otherwise + WORTH_ASKING and fit < 0:
            return Hearing("")
        near = tuple(pair for pair in scores[:MOST_TEXTS] if pair[1] > top - WITHIN)
        buried = search.buried(best, names) if size > FEW_WORDS else {}
        shape = vote.shape if vote and size <= FEW_WORDS else ()
        hearing = Hearing(text, near, otherwise, alone=(name, fit), shape=shape)
        return self._sentence(search, grammar, hearing, buried, size)

    def _sentence(
        self, search: Search, grammar: Grammar, hearing: Hearing, buried: dict[Tokens, float], size: int
    ) -> Hearing:
        """With what is known of the names within it. `size` is how many different words Whisper wrote."""
        named = {self._model.written(name): fit for name, fit in buried.items()}
        match grammar.match(hearing.text):
            case Matched():
                fit = max((fit for name, fit in named.items() if name in hearing.text), default=0)
                if fit < FAVOURED or (size > FEW_WORDS and _BROKEN_OFF.search(hearing.text)):
                    _, top = hearing.scores[0]
                    hearing = replace(hearing, otherwise=top)  # level with "something else", so the host asks
                if 1 < size <= LONGEST_TESTED:
                    return replace(hearing, rivals=self._rivals(search, grammar, hearing.text))
            case Unmatched() if named and max(named.values()) > BURIED:
                return replace(hearing, buried=max(named, key=named.__getitem__))
        return hearing

    def _vote(self, audio: Audio, lexicon: Lexicon, phrases: Sequence[str]) -> Vote | None:
        """The second opinion on a letter or number, at a prompt that takes one."""
        offered = set(spotted(lexicon)) <= set(phrases)
        return self._spotter.vote(audio, lexicon) if self._spotter and offered else None

    def _rivals(self, search: Search, grammar: Grammar, text: str) -> Scores:
        rivals = list(dict.fromkeys(grammar.rivals(text)))[:MOST_RIVALS]
        if len(rivals) < 2:
            return ()
        return tuple(zip(rivals, search.compare([self._tokens(rival) for rival in rivals]), strict=True))

    def _hint(self, grammar: Grammar, vocabulary: list[str]) -> Tokens:
        """What is likely to be said, to stand as the text before the utterance. Commands only dilute it."""
        commands = grammar.lexicon.short
        replies = () if grammar.free else [phrase for phrase in grammar.phrases() if phrase not in commands]
        likely = dict.fromkeys([*replies, *vocabulary])
        return self._tokens(f"{', '.join(likely)}.")[:LONGEST_HINT] if likely else ()

    def _tokens(self, text: str) -> Tokens:
        return self._model.tokens(f" {text}")

    def _spellings(self, lexicon: Lexicon, phrases: Iterable[str]) -> set[Tokens]:
        spelt = set(phrases)
        digits = {str(n) for n, number in enumerate(lexicon.numbers) if number in spelt}
        return self._model.spellings(spelt | digits)
