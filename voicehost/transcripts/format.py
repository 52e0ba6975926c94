"""The transcript format, which docs/testing.md describes."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from voicehost.decoding import decoded
from voicehost.errors import BadInput

FORMAT = 2
SOMEONE = "someone"
_LARGEST = 10_000_000  # bytes


@dataclass(frozen=True)
class Start:
    """A new run of the program. The last one, if any, is killed."""

    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Line:
    name: str | None
    text: str
    aloud: bool = False
    cut_short: bool = False


@dataclass(frozen=True)
class Clip:
    name: str | None
    files: tuple[str, ...]  # heard one after another, in one breath
    aloud: bool = False  # the host has cut it out already, so it is heard whole
    cut_short: bool = False


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Happening:
    """Something other than a reply, such as `tap Ann 2`, or how things stood before a start, such as `saved FILE`."""

    kind: str
    detail: str


@dataclass(frozen=True)
class Expect:
    """Words that the host says, or the start of an event; or, if not `wanted`, that it must not."""

    text: str
    event: bool
    wanted: bool


@dataclass(frozen=True)
class Format:
    number: int


Entry = Format | Start | Line | Clip | Wait | Happening | Expect

_SPEECH = re.compile(r"([^:]{1,30}?)( \(aloud(, cut short)?\))?:\s*(.*)")
_HAPPENING = re.compile(
    r"(clock|phones|tap|buzz|arrive|send|send-late|notice|microphone|saved|sound-checked|one-voice|last-table"
    r"|last-team|records)(?:\s+(.*))?"
)
_CLIP = re.compile(r"((?:\[[^\]]+\]\s*)+)(#.*)?")


def read_transcript(path: Path, warn: Callable[[str], None]) -> list[tuple[int, Entry]]:
    """Each entry with its line number."""
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
        if len(content) > _LARGEST:
            raise BadInput(f"{path} is over {_LARGEST // 10**6} MB, too long for a transcript. Split it.")
    except OSError as error:
        raise BadInput(f"{path} can't be read ({error.strerror}). Check the name.") from None
    text = decoded(content, str(path), warn).replace("\xa0", " ")
    entries = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("#"):
            try:
                entries.append((number, _entry(line)))
            except ValueError as error:
                raise BadInput(f"{path}, line {number}: {error}. See docs/testing.md.") from None
    if not any(isinstance(entry, Start) for _, entry in entries):
        raise BadInput(f"{path} starts no game. Begin it with a line such as: $ voicehost --text")
    return entries


def _entry(line: str) -> Entry:
    if found := re.fullmatch(r"\$\s+voicehost\b(.*)", line):
        return Start(tuple(shlex.split(found[1])))
    if found := re.fullmatch(r"wait\s+(\d{1,5}(\.\d+)?)\s*s", line):
        return Wait(float(found[1]))
    if found := re.fullmatch(r"expect\s+(no\s+)?(.+)", line):
        return Expect(found[2], event=True, wanted=not found[1])
    if found := re.fullmatch(r"host(\s+never)?:\s*(.+)", line, re.IGNORECASE):
        return Expect(found[2], event=False, wanted=not found[1])
    if found := _HAPPENING.fullmatch(line):
        return Happening(found[1], found[2] or "")
    if found := _SPEECH.fullmatch(line):
        name = None if found[1] == SOMEONE else found[1]
        clip = _CLIP.fullmatch(found[4])
        return (
            Clip(name, tuple(re.findall(r"\[([^\]]+)\]", clip[1])), bool(found[2]), bool(found[3]))
            if clip
            else Line(name, found[4], bool(found[2]), bool(found[3]))
        )
    if line in (f"format {number}" for number in range(1, FORMAT + 1)):
        return Format(int(line.split()[1]))
    if line.startswith("format "):
        raise ValueError("this transcript is from a later version of voicehost. Upgrade")
    raise ValueError('a line is "Name: words", "host: words", "wait 8s", "expect ..." or "$ voicehost ..."')
