"""Text that is not UTF-8: Excel's plain "CSV" is Windows-1252, or Mac Roman on a Mac.

A deck has only a few accented words, too few for statistical detectors, which garble them without a sign.
So an encoding is taken only where its words look like words, and the rest is marked as unreadable.
"""

import re
from collections.abc import Sequence

WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}  # on a tie, the first
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœšžß"
_CAPITAL = _SMALL[:-1].upper()
_LETTER = f"[A-Za-z{_SMALL}{_CAPITAL}]"
_VOWEL = "[aeiouyAEIOUYáéíóú]"
_SIGNS = "€£¥¢°±×÷½¼¾§·•†¿¡«„“‘"
_GARBLED = re.compile(
    "|".join(
        (
            f"[^\x00-\x7f{_SMALL}{_CAPITAL}{_SIGNS}’”»–—…©®™²³µºª´\u00a0\u00ad]",
            f"[{_SMALL}{_CAPITAL}]{{4}}",  # another alphabet
            f"(?<![A-Za-z])[{_SMALL}{_CAPITAL}]{{2,3}}(?![A-Za-z])",
            f"[a-z{_SMALL}][{_CAPITAL}]|Õ(?!E)",  # BeyoncŽ, OÕConnor
            f"{_LETTER}[{_SIGNS}²³ºª”»©®™]{_LETTER}|[a-z][†‘“•]",  # Wa³êsa, Bront‘
            f"[£¥¢³ºª]{_LETTER}{{2}}|[{_SIGNS}]{{2}}|\\w[¡¿]",
            f"(?<={_LETTER})(?<!{_VOWEL})[šž](?!{_VOWEL})|Ž(?!{_LETTER})",  # Bjšrk
            f"\\d[{_CAPITAL}]|[{_SMALL}{_CAPITAL}]\\d",  # 1914Ð18
            "[aeiu]–[ao]",  # Pi–ata
        )
    )
)
_FOREIGN = re.compile(r"[^\x00-\x7f](?:.{0,2}[^\x00-\x7f])*+")
_MOSTLY = 0.8  # with fewer sound lines than this share, those that look sound only happen to
_SAMPLE_LINES = 500
_LONGEST_LINE = 1_000_000  # bytes; room for a whole JSON quiz, and searching a longer one is slow
_SHARED = "áâäçéëíîóôöúüßšžÁÂÄÇÉËÍÎÓÔÖÚÜŠŽ‘’“”„–—…€°"  # the same in Central European Windows
_WORD = re.compile(r"[^\x00-/:-@\[-`{-\x7f\s]{1,30}")
_MOST_WORDS = 8  # the host reads them out


def western(lines: Sequence[bytes]) -> tuple[str, list[str]]:
    """The likelier encoding, and the lines in it. A line that it doesn't fit has U+FFFD for its letters."""
    sample = lines[:_SAMPLE_LINES]
    sound = {name: sum(_decoded(line, name) is not None for line in sample) for name in WESTERN}
    best = max(WESTERN, key=sound.__getitem__)
    trusted = sound[best] >= _MOSTLY * len(sample)
    texts = [(trusted and _decoded(line, best)) or line.decode("ascii", "replace") for line in lines]
    return best, texts


def telling_words(lines: Sequence[str]) -> list[str]:
    """A word for each foreign letter, to judge the encoding by. The likeliest to be misread come first."""
    text = "\n".join(line for line in lines if "\ufffd" not in line)[:_LONGEST_LINE]
    words: list[str] = []
    seen: set[str] = set()
    for word in dict.fromkeys(_WORD.findall(text)):
        if new := {letter for letter in word if not letter.isascii()} - seen:
            seen |= new
            words.append(word)
    words.sort(key=lambda word: all(letter.isascii() or letter in _SHARED for letter in word))
    return words[:_MOST_WORDS]


def _decoded(line: bytes, encoding: str) -> str | None:
    if len(line) > _LONGEST_LINE:
        return None
    text = line.decode(encoding, "replace")
    # Only the neighbours of a foreign letter matter, and searching just those keeps a large file quick.
    around = (text[max(run.start() - 2, 0) : run.end() + 2] for run in _FOREIGN.finditer(text))
    return None if any(map(_GARBLED.search, around)) else text
