"""Reading `pronunciations.csv`: ours, and the user's own, which has the last word."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from voicehost import paths
from voicehost.errors import BadInput
from voicehost.language.pronunciation import MOST_WORDS, Pronunciation, harmless, name_key
from voicehost.plain import plain
from voicehost.speech.voices.pronounce import Pronunciations

FILE = "pronunciations.csv"
LARGEST_FILE = 1_000_000  # bytes
LONGEST_CELL = 200  # characters
_HEADER = ["name", "say", "ipa"]  # also the order of a file that has no header
_ALSO = {"word": "name"} | dict.fromkeys(("pronunciation", "respelling", "sayas", "soundslike"), "say")
_SEPARATORS = "\t;,|"
_NOTE = re.compile(r'"?(?:#|sep=)|```')  # a remark, Excel's name for the separator, or a chat's fence
_INVISIBLE = re.compile(r"[\u00ad\u200b\ufeff]|\x1b\[[0-9;]*m")
# English as Piper knows it. Dictionaries write some of these sounds with other signs.
_IPA = frozenset("abdefhijklmnopstuvwxzæðŋɐɑɒɔəɛɜɡɪɹʃʊʌʒʔθˈˌː ")
_DICTIONARY_IPA = str.maketrans(
    {"g": "ɡ", "r": "ɹ", "æ": "a", "ɚ": "ə", "ɝ": "ɜː", "ɫ": "l", "ʧ": "tʃ", "ʤ": "dʒ", "'": "ˈ", ":": "ː"}
    | dict.fromkeys("/[].\u0361", "")
)


def load_pronunciations(warn: Callable[[str], None] | None = None) -> Pronunciations:
    """With `warn`, a fault in the user's file goes to it and costs only that file, not the host's voice."""
    entries = list(read_entries(paths.bundled("decks") / FILE))
    try:
        entries += list(read_entries(paths.home() / FILE))
    except BadInput as fault:
        if warn is None:
            raise
        warn(str(fault))
    return Pronunciations(entries)


def read_entries(
    path: Path, fault: Callable[[str], None] | None = None
) -> Iterator[tuple[str, Pronunciation]]:
    """None if there is no such file. With `fault`, each bad row goes to it, and the reading goes on."""
    place = plain(str(path))
    rows = _rows(_text(path, place), place)
    top = next((number for number, cells in rows.items() if _is_header(cells)), 0)
    headings = _headings(rows[top]) if top else _HEADER
    for number, cells in rows.items():
        try:
            if number < top:
                if sum(map(bool, cells)) > 1:  # a single cell is a title
                    raise ValueError("it is above the header. Move it down, or begin it with #.")
            elif _is_header(cells):
                headings = _headings(cells)
                if any(headings.count(column) > 1 for column in _HEADER) or "say" not in headings:
                    raise BadInput(
                        f"{place}, row {number}: the header must be {','.join(_HEADER)}. Change it."
                    )
            else:
                yield _entry(cells, headings)
        except ValueError as error:
            message = f"{place}, row {number}: {error}"
            if fault is None:
                raise BadInput(message) from None
            fault(message)


def _rows(text: str, place: str) -> dict[int, list[str]]:
    """By number, without blank rows and notes."""
    lines = ["\n" if _NOTE.match(line) else line for line in io.StringIO(text, newline=None)]
    # A title may hold any sign, so the separator is the one on most lines.
    separator = max(_SEPARATORS, key=lambda each: sum(each in line for line in lines))
    rows: dict[int, list[str]] = {}
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
        ):
            if any(cells := [plain(_INVISIBLE.sub("", cell)) for cell in row]):
                rows[number] = cells
    except csv.Error:
        raise BadInput(f"{place}, row {number + 1}: it isn't CSV. Check its quotation marks.") from None
    return rows


def _headings(cells: Sequence[str]) -> list[str]:
    keys = ("".join(name_key(cell[:LONGEST_CELL].partition("(")[0])) if cell else "" for cell in cells)
    return [_ALSO.get(key, key) for key in keys]


def _is_header(cells: Sequence[str]) -> bool:
    return len(set(_headings(cells)) & set(_HEADER)) > 1 or (cells[0].casefold() == "name" and any(cells[1:]))


def _text(path: Path, place: str) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise BadInput(f"{place}: it can't be read ({error.strerror}). Mend or remove it.") from None
    if len(content) > LARGEST_FILE:
        raise BadInput(f"{place}: it is over the limit of {LARGEST_FILE:,} bytes. Make it smaller.")
    try:
        return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f'{place}: its letters are not in Unicode. Save it as "CSV UTF-8".') from None


def _entry(cells: Sequence[str], headings: Sequence[str]) -> tuple[str, Pronunciation]:
    row = list(zip_longest(headings, cells, fillvalue=""))
    if any(cell and not heading for heading, cell in row):
        raise ValueError(f"there are too many cells. The columns are {', '.join(_HEADER)}.")
    name, say, ipa = (dict(row).get(column, "") for column in _HEADER)
    if max(map(len, (name, say, ipa))) > LONGEST_CELL:
        raise ValueError(f"a cell is over the limit of {LONGEST_CELL} characters. Shorten it.")
    if not 0 < len(name_key(name)) <= MOST_WORDS:
        raise ValueError(f'it needs a name of 1 to {MOST_WORDS} words in the column "name".')
    if not name_key(say):
        raise ValueError(f'"{plain(name)}" has no respelling. Write how it sounds in the column "say".')
    ipa = ipa.translate(_DICTIONARY_IPA)
    if strange := plain(" ".join(sorted(set(ipa) - _IPA))):
        raise ValueError(f"the voice has no English sound for {strange}. Change the IPA, or leave it out.")
    return name, Pronunciation(harmless(say), plain(ipa))
