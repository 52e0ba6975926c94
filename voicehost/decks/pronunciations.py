"""Reading `pronunciations.csv`: ours, and the user's own, which has the last word."""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from voicehost import paths
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import without_remark
from voicehost.decks.faults import Findings
from voicehost.decks.files import BUILT_IN_ENCODING, named, read_bytes
from voicehost.decks.sheets.formats import read_sheets
from voicehost.decks.sheets.sheet import Sheet
from voicehost.errors import BadInput
from voicehost.language.pronunciation import MOST_WORDS, Pronunciation, harmless, name_key
from voicehost.plain import plain
from voicehost.table.layout import Columns, Unusable

Pronounced = tuple[str, Pronunciation]  # a name, and how it is said

PRONUNCIATIONS_FILE = "pronunciations.csv"
LARGEST_FILE = 1_000_000  # bytes
LONGEST_CELL = 200  # characters
_HEADER = ("name", "say", "ipa")  # also the order of a file that has no header
_ALSO = {"word": "name"} | dict.fromkeys(("pronunciation", "respelling", "sayas", "soundslike"), "say")
_COLUMNS = Columns(_HEADER, ("ipa",), _ALSO)
# English as Piper knows it. Dictionaries write some of these sounds with other signs.
_IPA = frozenset("abdefhijklmnopstuvwxzæðŋɐɑɒɔəɛɜɡɪɹʃʊʌʒʔθˈˌː ")
_DICTIONARY_IPA = str.maketrans(
    {"g": "ɡ", "r": "ɹ", "æ": "a", "ɚ": "ə", "ɝ": "ɜː", "ɫ": "l", "ʧ": "tʃ", "ʤ": "dʒ", "'": "ˈ", ":": "ː"}
    | dict.fromkeys("/[].\u0361", "")
)


def all_pronunciations(
    home: Path | None = None,
    warn: Callable[[str], None] = lambda _: None,
    refuse: Callable[[str], None] | None = None,
) -> list[Pronounced]:
    """With `refuse`, a fault in the user's file goes to it and costs only that file, not the host's voice."""
    findings = Findings()
    ours = read_pronunciations(paths.bundled("decks") / PRONUNCIATIONS_FILE, findings, BUILT_IN_ENCODING)
    findings.refuse_faults()
    if not home or not os.access(home / PRONUNCIATIONS_FILE, os.F_OK):
        return ours
    own = read_pronunciations(home / PRONUNCIATIONS_FILE, findings)
    findings.tell(warn, refuse)
    return ours if findings.faults else ours + own


def read_pronunciations(path: Path, findings: Findings, encoding: str | None = None) -> list[Pronounced]:
    """The good rows. Whatever is wrong goes into the findings."""
    try:
        sheets = read_sheets(read_bytes(path, LARGEST_FILE), [_COLUMNS], named(path), findings, encoding)
        return [entry for sheet in sheets for entry in _entries(sheet, findings)]
    except BadInput as refusal:
        findings.faults.append(str(refusal))
        return []


def _entries(sheet: Sheet, findings: Findings) -> Iterator[Pronounced]:
    rows = {n: row for n, row in enumerate(map(cleaned, sheet.rows), 1) if any(row) and row[0][:1] != "#"}
    top = next((number for number, cells in rows.items() if _is_header(cells)), 0)
    headings: Sequence[str] = _HEADER
    for number, cells in rows.items():
        place = f"{sheet.place}, row {number}"
        if number < top:
            if sum(map(bool, cells)) > 1:  # a single cell is a title
                findings.fault(place, "it is above the header. Move it down, or begin it with #.")
        elif _is_header(cells):
            headings = _headings(cells)
            if any(headings.count(column) > 1 for column in _HEADER) or "say" not in headings:
                raise BadInput(f"{place}: the header must be {','.join(_HEADER)}. Change it.")
        else:
            try:
                yield _entry(cells, headings)
            except Unusable as cause:
                findings.fault(place, str(cause))


def _headings(cells: Sequence[str]) -> list[str]:
    return [_ALSO.get(key, key) for key in map(without_remark, cells)]


def _is_header(cells: Sequence[str]) -> bool:
    return len(set(_headings(cells)) & set(_HEADER)) > 1 or (cells[0].casefold() == "name" and any(cells[1:]))


def _entry(cells: Sequence[str], headings: Sequence[str]) -> Pronounced:
    row = list(zip_longest(headings, cells, fillvalue=""))
    if any(cell and not heading for heading, cell in row):
        raise Unusable(f"there are too many cells. The columns are {', '.join(_HEADER)}.")
    name, say, ipa = (dict(row).get(column, "") for column in _HEADER)
    if max(map(len, (name, say, ipa))) > LONGEST_CELL:
        raise Unusable(f"a cell is over the limit of {LONGEST_CELL} characters. Shorten it.")
    if "\ufffd" in name + say:
        raise Unusable("it has a letter in an unknown encoding. Mend it, and save as CSV UTF-8.")
    if not 0 < len(name_key(name)) <= MOST_WORDS:
        raise Unusable(f'it needs a name of 1 to {MOST_WORDS} words in the column "name".')
    if not name_key(say):
        raise Unusable(f'"{plain(name)}" has no respelling. Write how it sounds in the column "say".')
    ipa = ipa.translate(_DICTIONARY_IPA)
    if strange := plain(" ".join(sorted(set(ipa) - _IPA))):
        raise Unusable(f"the voice has no English sound for {strange}. Change the IPA, or leave it out.")
    return name, Pronunciation(harmless(say), plain(ipa))
