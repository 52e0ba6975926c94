"""Which models each use needs, and fetching those that are missing. With none missing, nothing is loaded."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from voicehost.errors import BadInput
from voicehost.speech import packages
from voicehost.speech.models import store


def for_ears(name: str | None) -> list[str]:
    """Raises BadInput if the recogniser's packages are absent."""
    vosk = store.uses_vosk(name)
    packages.require(*(packages.VOSK if vosk else packages.WHISPER))
    if vosk and store.own_vosk():
        return ["silero"]
    return ["silero", "vosk" if vosk else "whisper"]


def for_voice(name: str | None) -> list[str]:
    return ["piper"] if name != "system" and packages.installed(*packages.PIPER) else []


def for_later(ears: str | None, voice_prints: bool) -> list[str]:
    """What makes a spoken game better, though it can do without. The smallest comes first."""
    unused = {"whisper-base": store.uses_vosk(ears), "speaker": not voice_prints}
    wanted = [name for name in store.of_stage("later") if not unused.get(name)]
    return sorted(wanted, key=lambda name: store.manifest(name).size)


def missing(names: Iterable[str]) -> list[str]:
    """Those that can be fetched: none, for a user who has forbidden it."""
    return [] if store.offline() else [name for name in names if not store.locate(name)]


def due(names: Iterable[str]) -> list[str]:
    """The same, without those that have just failed. For models that play can do without."""
    return [name for name in missing(names) if not store.resting(name)]


def fetch(name: str, *, redraw: bool = True, watch: Callable[[int], None] = lambda done: None) -> None:
    """Download or mend a model. `watch` is given its bytes so far. Raises BadInput."""
    with packages.explained():
        from voicehost.speech.models.download import install  # its libraries are too slow for every start
        from voicehost.speech.models.progress import Audience

        install(store.manifest(name), Audience(redraw, watch))


def get(name: str) -> Path:
    """The model's folder, downloaded or mended first if need be."""
    wanted = store.manifest(name)
    if store.fault(wanted, thorough=True):
        fetch(name)
    return wanted.folder


def fetch_ears(name: str | None) -> None:
    for model in missing(for_ears(name)):
        fetch(model)


def fetch_judge(*, redraw: bool = True) -> None:
    """A failure is reported, and stops nothing."""
    if due(["minilm"]) and packages.installed(*packages.JUDGE):
        try:
            fetch("minilm", redraw=redraw)
        except BadInput as fault:
            print(f"{fault} Until then, reasons are judged by their words alone.", file=sys.stderr)
