"""Train the classifier of loose wording: `python -m scripts.train.gist [--without WRITER]`.

It learns from `sentences/`, and writes `locales/en/gist.npz`. With `--without`, one writer's file is held out and
scored instead, which is how the sizes here and the thresholds of `language/loose.py` were chosen.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from scripts.train.examples import FILLINGS, Example, examples, writers
from voicehost.cli.wiring import locale
from voicehost.language.gist import PLAYER
from voicehost.speech.classifier import Network, Vectors, clues, readable
from voicehost.speech.minilm import MiniLM
from voicehost.speech.models import store

NAMING = ("names", "join", "rename")  # the labels whose new names are wanted
HIDDEN = 192
EPOCHS = 14
BATCH = 128
RATE = 3e-3
DECAY = 0.05
BARE = 0.2  # the share of lines that are shown without MiniLM's vectors
FORGOTTEN = 0.3  # the share of words and pairs that are hidden, as an unseen one would be
DROPPED = 0.2  # the share of inputs, and of pooled features, that are zeroed
SEEN = 4  # times that a word or a pair must come up to get a row of its own
EVERYDAY = 100  # and a name, such as "will"

Weights = dict[str, Vectors]


class Training:
    def __init__(self, lines: Sequence[Example], model: MiniLM) -> None:
        self.lines, self.rng = lines, np.random.default_rng(0)
        self.labels = sorted({line.label for line in lines})
        # A name is left out, so that the names which were never seen are treated alike.
        distinct = dict.fromkeys(line.nameless for line in lines)
        names = set(FILLINGS["names"].split())  # which the writers of talk have used too
        counts = Counter(chain(*distinct))
        known = {word for word, n in counts.items() if n >= (EVERYDAY if word in names else SEEN)}
        common = Counter(clue for words in distinct for each in clues(words, known) for clue in each)
        self.clues = ["", *sorted(clue for clue, n in common.items() if n >= SEEN)]
        rows = {clue: n for n, clue in enumerate(self.clues)}
        self.rows = [
            np.array([[rows.get(c, 0) for c in each] for each in clues(x.words, known)]) for x in lines
        ]
        vectors = {
            words: model.in_context(readable(words)) for words in dict.fromkeys(x.words for x in lines)
        }
        self.vectors = [vectors[line.words] for line in lines]

    def trained(self) -> Weights:
        width = self.vectors[0].shape[1]
        shapes = {
            "table": (len(self.clues), HIDDEN),
            "mixing": (width, HIDDEN),
            "bias": (HIDDEN,),
            "bare": (HIDDEN,),
            "labelling": (2 * HIDDEN, len(self.labels)),
            "prior": (len(self.labels),),
            "tagging": (HIDDEN, 3),
        }
        weights = {name: self.rng.normal(0, 0.03, size).astype(np.float32) for name, size in shapes.items()}
        speed, spread = ({name: np.zeros_like(w) for name, w in weights.items()} for _ in range(2))
        batches = [batch for _ in range(EPOCHS) for batch in self._batches()]
        for n, batch in enumerate(batches, 1):
            rate = RATE * min(n / 100, 1 - n / len(batches))
            slopes, used = self._slopes(weights, batch)
            for name, slope in slopes.items():  # AdamW, on only those rows of the table that were used
                at = used if name == "table" else slice(None)
                speed[name][at] += 0.1 * (slope - speed[name][at])
                spread[name][at] += 0.01 * (slope * slope - spread[name][at])
                step = speed[name][at] / (np.sqrt(spread[name][at]) + 1e-6)
                weights[name][at] -= rate * (step + DECAY * weights[name][at])
        return weights

    def _batches(self) -> list[NDArray[np.int64]]:
        order = self.rng.permutation(len(self.lines))
        return np.array_split(order, len(order) // BATCH)

    def _slopes(self, weights: Weights, batch: NDArray[np.int64]) -> tuple[Weights, NDArray[np.int64]]:
        sizes = np.array([len(self.rows[n]) for n in batch])
        starts, line = sizes.cumsum() - sizes, np.repeat(np.arange(len(batch)), sizes)
        bare = (self.rng.random(len(batch)) < BARE)[line, None]
        vectors = np.concatenate([self.vectors[n] for n in batch])
        vectors *= self._kept(vectors.shape) * ~bare
        rows = np.concatenate([self.rows[n] for n in batch])
        rows *= self.rng.random(rows.shape) > np.where(bare, FORGOTTEN / 3, FORGOTTEN)
        hidden = weights["table"][rows].sum(axis=1) + vectors @ weights["mixing"] + bare * weights["bare"]
        hidden = np.maximum(hidden + weights["bias"], 0)
        most, count = np.maximum.reduceat(hidden, starts), sizes[:, None].astype(np.float32)
        kept = self._kept((len(batch), 2 * HIDDEN))
        pooled = np.hstack([most, np.add.reduceat(hidden, starts) / count]) * kept

        labels = [self.labels.index(self.lines[n].label) for n in batch]
        d_labels = _error(pooled @ weights["labelling"] + weights["prior"], labels) / len(batch)
        tags = [tag for n in batch for tag in self.lines[n].tags]
        # A name in talk, or a player's stand-in, must not teach that such names are never new.
        lines = [self.lines[n] for n in batch]
        taught = np.array([x.label in NAMING and word != PLAYER for x in lines for word in x.words])[:, None]
        d_tags = _error(hidden @ weights["tagging"], tags) * taught / len(batch)
        d_most, d_mean = np.hsplit(d_labels @ weights["labelling"].T * kept, 2)
        d_hidden = (
            d_most[line] * (hidden == most[line]) + (d_mean / count)[line] + d_tags @ weights["tagging"].T
        )
        d_hidden *= hidden > 0
        order = np.argsort(rows, axis=None)
        used, firsts = np.unique(rows.flat[order], return_index=True)
        return {
            "table": np.add.reduceat(d_hidden[order // rows.shape[1]], firsts),
            "mixing": vectors.T @ d_hidden,
            "bias": d_hidden.sum(axis=0),
            "bare": (d_hidden * bare).sum(axis=0),
            "labelling": pooled.T @ d_labels,
            "prior": d_labels.sum(axis=0),
            "tagging": hidden.T @ d_tags,
        }, used

    def _kept(self, shape: tuple[int, ...]) -> Vectors:
        return np.where(self.rng.random(shape, np.float32) > DROPPED, np.float32(1 / (1 - DROPPED)), 0)

    def save(self, weights: Weights, path: Path) -> None:
        step = np.abs(weights["table"]).max() / 31  # six bits, which pack smaller
        np.savez_compressed(
            path,
            labels=np.array(self.labels),
            clues=np.array("\n".join(self.clues)),
            step=step,
            table=np.round(weights["table"] / step).astype(np.int8),
            mixing=weights["mixing"].astype(np.float16),
            bias=weights["bias"],
            bare=weights["bare"],
            labelling=weights["labelling"],
            prior=weights["prior"],
            tagging=weights["tagging"],
        )


def _error(scores: Vectors, right: Sequence[int]) -> Vectors:
    odds: Vectors = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    odds[np.arange(len(right)), right] -= 1
    return odds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--without", choices=writers())
    parser.add_argument("--to", type=Path, default=locale().folder / "gist.npz")
    args = parser.parse_args()
    folder = store.locate("minilm")
    assert folder, "run: voicehost models get minilm"
    model = MiniLM(folder)
    training = Training(examples([each for each in writers() if each != args.without], 3), model)
    training.save(training.trained(), args.to)
    print(
        f"{len(training.lines):,} lines, {len(training.labels)} labels, {len(training.clues):,} words and pairs"
    )
    if args.without:
        held = examples([args.without], 1, built_in=False)
        for name, in_context in (("with", model.in_context), ("without", lambda _: None)):
            network = Network(args.to, in_context)
            odds = (network.gist(line.words).odds for line in held)
            right = [
                max(each, key=each.__getitem__) == line.label for each, line in zip(odds, held, strict=True)
            ]
            print(
                f"{args.without}, {name} MiniLM: {np.mean(right):.1%} of {len(held):,} lines get their label"
            )


if __name__ == "__main__":
    main()
