"""Reading one language's folders: the host's own, and each game's."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import yaml

from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.language.judging.idiom import Idiom
from voicehost.language.judging.judge import Judge
from voicehost.language.judging.paraphrase import Similarity
from voicehost.language.lexicon import Lexicon, lexicon_from
from voicehost.language.numerals import Numerals
from voicehost.language.sentences import Sentences, merged
from voicehost.language.wording import Wording

LANGUAGES = Path(__file__).parent


@dataclass(frozen=True)
class Locale:
    """Each part is read when it is first wanted."""

    folder: Path
    game_folders: Mapping[str, Path]  # by the game's id

    def read(self, name: str, game: str = "") -> dict[str, Any]:
        with _blaming(self._file(name, game)) as file:
            return tomllib.loads(file.read_text("utf-8"))

    @cached_property
    def wording(self) -> Wording:
        books = {book: self.read("lines.toml", book) for book in ("", *self.game_folders)}
        return Wording(books | {"notices": self.read("notices.toml")})

    @cached_property
    def shortcuts(self) -> Mapping[str, str]:
        """Keys, each with the reply that it stands for."""
        return dict(self.read("notices.toml")["keys"])

    @cached_property
    def accent(self) -> Accent:
        small = [run[0] for run in self.idiom.small_words if len(run) == 1] if self.idiom else []
        given = {"small-words": small, "numerals": self.numerals}
        with _blaming(self._file("speech.toml")) as file:
            return msgspec.convert(self.read(file.name) | given, Accent)

    @cached_property
    def numerals(self) -> Numerals:
        with _blaming(self._file("numbers.toml")) as file:
            return msgspec.convert(self.read(file.name), Numerals)

    @cached_property
    def idiom(self) -> Idiom | None:
        lexicon = self.lexicon
        with _blaming(self._file("judge.toml")) as file:
            try:
                return Idiom(self.read(file.name), lexicon) if file.exists() else None
            except (KeyError, TypeError, AttributeError, re.error) as fault:
                raise ValueError(f"a list is missing or ill-formed ({fault})") from None

    @property
    def classifier(self) -> Path | None:
        """Its weights. A language without them is understood by its templates alone."""
        return file if (file := self._file("gist.npz")).exists() else None

    def judge(self, similarity: Similarity | None = None) -> Judge:
        return Judge(self.lexicon, self.idiom, similarity)

    @cached_property
    def lexicon(self) -> Lexicon:
        sentences = Sentences()
        for game in ("", *self.game_folders):
            with _blaming(self._file("sentences.yaml", game)) as file:
                if not game or file.exists():
                    # The base loader leaves "no" and "on" as words.
                    listed = yaml.load(file.read_text("utf-8"), yaml.CBaseLoader) or {}
                    sentences = merged(sentences, msgspec.convert(listed, Sentences, strict=False), game)
        given = {"sentences": sentences, "numerals": self.numerals}
        with _blaming(self._file("words.toml")) as file:
            return lexicon_from(tomllib.loads(file.read_text("utf-8")) | given)

    @cached_property
    def pages(self) -> Mapping[str, Mapping[str, str]]:
        """The phones' words, in three tables: pages, server and spoken."""
        return self.read("pages.toml")

    def _file(self, name: str, game: str = "") -> Path:
        return (self.game_folders[game] if game else self.folder) / name


@contextmanager
def _blaming(file: Path) -> Iterator[Path]:
    try:
        yield file
    except (OSError, ValueError, yaml.YAMLError) as fault:
        cause = fault.strerror if isinstance(fault, OSError) else " ".join(str(fault).split())
        raise BadInput(f"{file}: {cause}. Mend the file, or install voicehost again.") from None
