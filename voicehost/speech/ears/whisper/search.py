"""Finding and scoring what may have been said, under several prompts at once.

A score is the mean over the prompts of the log-probability of a whole text, its ending included. One prompt
is empty, so a text that only echoes another prompt scores badly.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from voicehost.speech.ears.whisper.model import Floats, Tokens, Tree, WhisperModel

BEAM = 3  # free texts followed at once
FREE_WITHIN = 3.0  # a free text is dropped once it is this far behind the best, in nats
LISTED_WITHIN = 8.0  # a listed one is followed further: its score is a margin even where it loses
MOST_LISTED = 10  # listed texts followed at once
NAME_BONUS = 1.5  # nats for each token that carries on a name of the card or the table
MOST_PLACES = 12  # in a sentence, at which a name is tried
_OPENING = 4  # tokens; a text that comes back to its first ones is starting again
FASTEST = 7  # tokens a second; nobody says more
# Every token costs a text some score, which would favour stopping halfway through a sentence. So the usual
# cost is refunded for as many tokens as the sound is likely to hold.
TOKEN_COST = 0.9  # nats
USUAL = 4.5  # tokens a second
ONE_WORD = 1.2  # seconds of sound that one word can fill, with the quiet kept around it


def continuations(texts: Iterable[Tokens]) -> dict[Tokens, set[int]]:
    """For each start of these texts, the tokens that can follow it."""
    following: dict[Tokens, set[int]] = defaultdict(set)
    for text in texts:
        for length, token in enumerate(text):
            following[text[:length]].add(token)
    return dict(following)


class Search:
    def __init__(self, model: WhisperModel, tree: Tree, prompts: Sequence[Tokens]) -> None:
        self._model, self._tree, self._prompts = model, tree, prompts
        self._marks = [model.tokens(mark)[0] for mark in (".", "!", "?", ",", "...")]
        (self._first,) = self._next([()])
        self._openers: dict[Tokens, dict[int, float]] = {}  # after each text, the odds that a name begins

    def find(
        self, listed: set[Tokens], names: set[Tokens], seconds: float, eager: bool
    ) -> dict[Tokens, float]:
        """The likeliest texts, and those listed ones that come near them.

        A name that has begun is favoured. If `eager`, so is beginning one anywhere in a sentence.
        """
        on_list, in_name = continuations(listed), continuations(names)
        live: dict[Tokens, float] = {(): 0.0}
        found: dict[Tokens, float] = {}
        for length in range(int(seconds * FASTEST) + 2):
            refund = TOKEN_COST if length < (seconds - ONE_WORD) * USUAL else 0
            grown: dict[Tokens, float] = {}
            following = self._next(list(live)) if length else [self._first.copy()]
            for (text, score), odds in zip(live.items(), following, strict=True):
                found[text] = score + float(odds[self._model.end])
                self._openers[text] = {token: float(odds[token]) for token in in_name.get((), ())}
                starts = len(text) + (eager and (length > 0 or seconds > 2 * ONE_WORD))
                for token in {token for n in range(starts) for token in in_name.get(text[n:], ())}:
                    odds[token] = min(odds[token] + NAME_BONUS, odds[token] / 4)
                for token in self._followers(text, odds, text in listed) | on_list.get(text, set()):
                    longer = (*text, token)
                    if once := _said_once(longer):
                        again = score + float(odds[token]) - refund * (len(text) - len(once))
                        found[once] = float(np.logaddexp(found[once], again))
                    else:
                        grown[longer] = score + float(odds[token]) + refund * (token not in text[-2:])
            ended = max((score for text, score in found.items() if text), default=-np.inf)
            ranked = sorted(grown, key=grown.__getitem__, reverse=True)
            best = max([ended, *grown.values()])
            free = [text for text in ranked[:BEAM] if grown[text] > max(best - FREE_WITHIN, ended - 1)]
            known = [text for text in ranked if text in on_list or text in listed or text[:-1] in listed]
            known = [text for text in known[:MOST_LISTED] if grown[text] > best - LISTED_WITHIN]
            if not (live := {text: grown[text] for text in free + known}):
                break
        return found | {text: score - FREE_WITHIN for text, score in live.items()}

    def _followers(self, text: Tokens, odds: Floats, whole: bool) -> set[int]:
        """The likeliest next tokens, and a mark if the text is `whole`. The odds are changed to suit."""
        odds[self._model.end :] = odds[self._model.suppressed] = -np.inf
        # Which mark follows a word is no evidence for another word, so the likeliest stands for all.
        mark, any_mark = self._marks[odds[self._marks].argmax()], np.logaddexp.reduce(odds[self._marks])
        odds[self._marks], odds[mark] = -np.inf, any_mark
        (near,) = np.nonzero(odds >= odds.max() - FREE_WITHIN)
        likeliest = near[np.argsort(-odds[near])[: 2 * BEAM]].tolist()
        # On a short window Whisper sometimes starts in the middle of a word.
        tokens = {token for token in likeliest if text or self._model.starts_word(token)}
        return tokens | {mark} if whole else tokens

    def buried(self, text: Tokens, names: set[Tokens]) -> dict[Tokens, float]:
        """The odds of each name at the place in a found text where it fits best, whatever was written there."""
        places = [
            (self._openers[text[:n]][name[0]], text[:n], name) for name in names for n in range(len(text))
        ]
        tried = sorted(places, reverse=True)[:MOST_PLACES]
        starts = list(
            dict.fromkeys(before + name[:n] for _, before, name in tried for n in range(1, len(name)))
        )
        odds = dict(zip(starts, self._next(starts), strict=True)) if starts else {}
        fits: dict[Tokens, float] = {}
        for first, before, name in tried:
            fit = first + sum(float(odds[before + name[:n]][name[n]]) for n in range(1, len(name)))
            fits[name] = max(fit, fits.get(name, fit))
        return fits

    def opening(self, text: Tokens) -> float:
        """The score of a text's first token, which the whole can only fall below."""
        return float(self._first[text[0]])

    def compare(self, texts: Sequence[Tokens]) -> list[float]:
        """Their scores, leaving out what they all start with."""
        shared = next((n for n, tokens in enumerate(zip(*texts, strict=False)) if len(set(tokens)) > 1), 0)
        return self.score(texts, shared)

    def score(self, texts: Sequence[Tokens], shared: int = 0) -> list[float]:
        """Of texts that were not found but made, from their `shared`th token on."""
        starts = list(dict.fromkeys(text[:n] for text in texts for n in range(shared, len(text) + 1)))
        odds = dict(zip(starts, self._next(starts), strict=True))
        return [
            sum(float(odds[text[:n]][text[n]]) for n in range(shared, len(text)))
            + float(np.logaddexp.reduce(odds[text][[self._model.end, *self._marks]]))
            for text in texts
        ]

    def _next(self, texts: Sequence[Tokens]) -> Floats:
        odds = self._tree.after([prompt + text for text in texts for prompt in self._prompts])
        mean: Floats = odds.reshape(len(texts), len(self._prompts), -1).mean(axis=1)
        return mean


def _said_once(text: Tokens) -> Tokens:
    """If the text has begun to repeat itself, as Whisper would for ever, the part before that."""
    if len(text) >= 2 * _OPENING and text[-_OPENING:] == text[:_OPENING]:
        return text[:-_OPENING]
    return next((text[: -2 * n] for n in range(1, len(text) // 3 + 1) if text[-n:] * 3 == text[-3 * n :]), ())
