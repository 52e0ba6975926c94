"""The host's sense of meaning, for the judge and for loose wording. Each part is loaded when first needed."""

import logging
import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.language.gist import Gist
from voicehost.language.words import Words
from voicehost.speech.models import store

if TYPE_CHECKING:
    from voicehost.speech.classifier import Network
    from voicehost.speech.minilm import MiniLM


class Embeddings:
    def __init__(self, weights: Path | None = None) -> None:
        """`weights` are the classifier's, if the language has one."""
        self._weights = weights
        self._folder: Path | None = None
        self._loading = threading.Lock()  # warming and a card's phrases come on threads of their own
        self.gist = lru_cache(64)(self._gist)  # the endpoint and the host both ask

    def similarity(self, text: str, others: Sequence[str]) -> Sequence[float] | None:
        """None without a model that loads."""
        model = self._model()
        return [float(model.embedding(text) @ model.embedding(other)) for other in others] if model else None

    def _gist(self, words: Words) -> Gist | None:
        return self._network.gist(words) if self._network else None

    def _model(self) -> "MiniLM | None":
        self._folder = self._folder or store.locate("minilm")  # it may come between two games
        with self._loading:
            return self._loaded if self._folder else None

    @cached_property
    def _network(self) -> "Network | None":
        try:
            from voicehost.speech.classifier import Network
        except ImportError:  # typed play goes on where numpy could not be installed
            return None
        if not self._weights:
            return None
        return Network(
            self._weights, lambda words: model.in_context(words) if (model := self._model()) else None
        )

    @cached_property
    def _loaded(self) -> "MiniLM | None":
        assert self._folder
        try:
            from voicehost.speech.minilm import MiniLM

            return MiniLM(self._folder)
        except Exception as error:  # neither library has a narrower type, and the game must go on
            logging.getLogger(__name__).warning(
                "%s can't be loaded (%s), so reasons are judged by their words alone. "
                "Delete it and run `voicehost models get minilm`.",
                self._folder,
                type(error).__name__,
            )
            return None
