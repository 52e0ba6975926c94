"""A user's file as bytes, then as text."""

import re
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decoding import decoded
from voicehost.errors import BadInput
from voicehost.plain import plain

BUILT_IN_ENCODING = "utf-8"

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # round text that was copied from a chat


def named(path: Path) -> str:
    return plain(str(path))


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{named(path)}: this is a folder. Name a file in it.")
        with path.open("rb") as file:
            content = file.read(most + 1)
    except FileNotFoundError:
        raise BadInput(f"{named(path)}: there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise BadInput(f"{named(path)}: it can't be read ({error.strerror}). Try a copy of it.") from None
    if len(content) > most:
        raise BadInput(f"{named(path)}: the file is over the limit of {most:,} bytes. Make it smaller.")
    return content


def as_text(content: bytes, place: str, findings: Findings, encoding: str | None) -> str:
    text = decoded(content, place, findings.assume, encoding).rstrip("\x1a")  # old programs' end of file
    return _FENCE.sub("", text) if "```" in text else text
