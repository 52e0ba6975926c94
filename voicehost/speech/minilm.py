"""MiniLM: a vector for each word of a text, and one for the whole."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicehost.audio.inference import open_session

REMEMBERED = 512  # texts; a card's phrases come up again at every shout


class MiniLM:
    """One text at a time: the model is quantised afresh on each run, so a batch would sway its members."""

    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "model.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.embedding = lru_cache(REMEMBERED)(self._embedding)

    def _embedding(self, text: str) -> NDArray[np.float32]:
        mean: NDArray[np.float32] = self._run(self._ids(text)).mean(axis=0)
        return mean / np.linalg.norm(mean)

    def in_context(self, words: Sequence[str]) -> NDArray[np.float32]:
        start, end = self._ids("")
        pieces = [self._ids(word)[1:-1] or [end] for word in words]
        vectors = self._run([start, *(id for each in pieces for id in each), end])[1:-1]
        sizes = np.array([len(each) for each in pieces])
        return np.asarray(np.add.reduceat(vectors, sizes.cumsum() - sizes) / sizes[:, None], np.float32)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, padding=None).ids)

    def _run(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        ids = np.array([tokens], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: NDArray[np.float32] = self._session.run(None, inputs)[0][0]
        return vectors
