"""Finding a whole sentence, by the votes of several Whispers, leaning towards the words that are expected."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voicehost.speech.ears.whisper.model import Floats, Tokens, Tree, WhisperModel
from voicehost.speech.ears.whisper.search import FASTEST, TOKEN_COST, USUAL

BEAM = 5  # texts followed at once
WITHIN = 4.0  # nats behind the best at which a text is dropped
EXPECTED_WITHIN = 12.0  # and behind the likeliest token, at which an expected one is not even tried
QUIET = 0.7  # seconds of the sound that come before and after the speech
_ECHO = 3  # tokens; a text that repeats so many is going round in circles


@dataclass(frozen=True)
class Voter:
    tree: Tree
    prompt: Tokens
    weight: float


class Leaning:
    """Nats for each expected phrase in a text. A phrase that is begun has them on loan, and earns them once."""

    def __init__(self, bonuses: Mapping[Tokens, float]) -> None:
        self._whole = bonuses
        self._longest = max(map(len, bonuses), default=0)
        self._begun: dict[Tokens, float] = {}
        self._following: dict[Tokens, set[int]] = {}
        for phrase, bonus in bonuses.items():
            for n, token in enumerate(phrase):
                self._begun[phrase[:n]] = max(self._begun.get(phrase[:n], 0), bonus * min(n, 1))
                self._following.setdefault(phrase[:n], set()).add(token)

    def followers(self, text: Tokens) -> set[int]:
        return {token for n in range(len(text) + 1) for token in self._following.get(text[n:], ())}

    def bonus(self, text: Tokens, ended: bool) -> float:
        earned: dict[Tokens, float] = {}
        start = 0
        while start < len(text):
            runs = (text[start:end] for end in range(min(len(text), start + self._longest), start, -1))
            run = next((run for run in runs if run in self._whole), text[start : start + 1])
            bonus = self._whole.get(run, 0.0)
            if not ended and (loan := self._begun.get(text[start:], 0.0)) > bonus:
                return sum(earned.values()) + loan
            earned[run] = bonus
            start += len(run)
        return sum(earned.values())


def sentences(
    model: WhisperModel, voters: Sequence[Voter], leaning: Leaning, seconds: float
) -> dict[Tokens, float]:
    """The likeliest texts, with their scores. `model` is any of the voters', since they share their tokens."""
    marks = [model.tokens(mark)[0] for mark in (".", "!", "?", "...")]
    live: dict[Tokens, float] = {(): 0.0}
    found: dict[Tokens, float] = {}
    for length in range(int(seconds * FASTEST) + 2):
        refund = TOKEN_COST if length < (seconds - QUIET) * USUAL else 0
        grown: dict[Tokens, float] = {}
        for (text, score), odds in zip(live.items(), _next(voters, list(live)), strict=True):
            if text:
                found[text] = score + float(odds[model.end]) + leaning.bonus(text, ended=True)
            odds[model.end :] = odds[model.suppressed] = -np.inf
            # Which mark ends a sentence is no evidence for its words, so a full stop stands for all.
            odds[marks], odds[marks[0]] = -np.inf, np.logaddexp.reduce(odds[marks])
            top = odds.max()
            (near,) = np.nonzero(odds >= top - WITHIN)
            likeliest = near[np.argsort(-odds[near])[: 2 * BEAM]].tolist()
            for token in {*likeliest, *leaning.followers(text)}:
                if odds[token] > top - EXPECTED_WITHIN and _goes_on(model, text, token):
                    grown[*text, token] = score + float(odds[token]) + refund * (token not in marks)
        worth = {text: score + leaning.bonus(text, ended=False) for text, score in grown.items()}
        ended = max(found.values(), default=-np.inf)
        least = max(max(worth.values(), default=0) - WITHIN, ended - 1)
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)[:BEAM]
        if not (live := {text: grown[text] for text in ranked if worth[text] > least}):
            break
    return found


def _goes_on(model: WhisperModel, text: Tokens, token: int) -> bool:
    """On a short window Whisper may start in the middle of a word, or say it all again."""
    if not text:
        return model.starts_word(token)
    return len(text) < 2 * _ECHO - 1 or (*text[1 - _ECHO :], token) != text[:_ECHO]


def _next(voters: Sequence[Voter], texts: Sequence[Tokens]) -> Floats:
    votes = [voter.weight * voter.tree.after([voter.prompt + text for text in texts]) for voter in voters]
    odds: Floats = np.sum(votes, axis=0)
    return odds
