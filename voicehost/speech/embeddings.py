"""The judge's sense of meaning: MiniLM's sentence embeddings, loaded when a shout first needs them."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.speech.models import store

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Embed = Callable[[str], NDArray[np.float32]]

REMEMBERED = 512  # texts; a card's phrases come up again at every shout


class Embeddings:
    """`similarity` gives None without a model that loads."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._loading = threading.Lock()  # warming and a card's phrases come on threads of their own

    @cached_property
    def _embed(self) -> "Embed | None":
        folder = self._folder
        assert folder
        try:
            return _load(folder)
        except Exception as error:  # neither library has a narrower type, and the game must go on
            logging.getLogger(__name__).warning(
                "%s can't be loaded (%s), so reasons are judged by their words alone. "
                "Delete it and run `voicehost models get minilm`.",
                folder,
                type(error).__name__,
            )
            return None

    def similarity(self, text: str, others: Sequence[str]) -> Sequence[float] | None:
        self._folder = self._folder or store.locate("minilm")  # it may come between two games
        with self._loading:
            embed = self._embed if self._folder else None
        return [float(embed(text) @ embed(other)) for other in others] if embed else None


def _load(folder: Path) -> "Embed":
    import numpy as np
    from tokenizers import Tokenizer

    from voicehost.audio.inference import open_session

    session = open_session(folder / "model.onnx")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    # One text at a time: the model is quantised afresh on each run, so a batch would sway its members.
    @lru_cache(maxsize=REMEMBERED)
    def embed(text: str) -> "NDArray[np.float32]":
        ids = np.array([tokenizer.encode(text, padding=None).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    return embed
