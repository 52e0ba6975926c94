"""A user's file as bytes, then as text."""

import codecs
import re
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.encodings import WESTERN, telling_words, western
from voicehost.decks.faults import Findings
from voicehost.errors import BadInput
from voicehost.plain import listed, plain, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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


def as_text(content: bytes, place: str, findings: Findings) -> str:
    """The text, with every line ending as a line feed."""
    marked = next((encoding for mark, encoding in _MARKS.items() if content.startswith(mark)), None)
    try:
        text = content.decode(marked or _unmarked(content))
    except UnicodeDecodeError:
        if marked or b"\0" in content:
            raise _not_text(place) from None
        text = _mixed(content, place, findings)
    text = text.rstrip("\x1a")  # the end-of-file mark of old programs
    text = text.replace("\0", "").replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return _FENCE.sub("", text) if "```" in text else text


def _unmarked(content: bytes) -> str:
    """UTF-16 without its mark shows by the zero beside its first letter."""
    if content[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if content[1:2] == b"\0" else "utf-8"


def _mixed(content: bytes, place: str, findings: Findings) -> str:
    """Files that were joined or edited hold UTF-8 on some lines and an older encoding on others."""
    if content.count(b"\n") + content.count(b"\r") > 2 * limits.LINES:
        raise BadInput(f"{place}: it has over {limits.LINES:,} lines. Split the file.")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    old = [n for n, line in enumerate(lines) if line.decode(errors="ignore").encode() != line]
    encoding, decoded = western([lines[n] for n in old])
    texts = [line.decode(errors="ignore") for line in lines]
    for n, text in zip(old, decoded, strict=True):
        texts[n] = text
    if words := telling_words(decoded):
        findings.warn(
            place,
            f"it is not UTF-8, so it was taken for {WESTERN[encoding]}. "
            f"If {listed(list(map(quoted, words)), 'or')} looks wrong, "
            "open it in the program that made it, and save it as UTF-8 or xlsx.",
        )
    return "".join(texts)


def _not_text(place: str) -> BadInput:
    return BadInput(f"{place}: this is not text in a known encoding. Save it as CSV UTF-8 or xlsx.")
