"""OpenTriviaQA's text: "#Q question", "^ right answer", then "A option" and so on."""

import re
from collections.abc import Iterator, Sequence

from voicehost.decks.cells import clean
from voicehost.decks.importing.items import Item, Skipped
from voicehost.plain import quoted
from voicehost.table.question_row import with_text

SIGN = re.compile(r"^[^\S\n]*#Q\b", re.MULTILINE | re.IGNORECASE)
_OPTION = re.compile(r"([A-Za-z])[.)]?(?:\s+(.*))?")


def items(text: str) -> Iterator[Item | Skipped]:
    preamble, *blocks = SIGN.split(text)
    if preamble.strip():
        yield Skipped("line 1", preamble, 'it is above the first "#Q".')
    number = preamble.count("\n") + 1
    for block in blocks:
        yield _item(f"line {number}", list(filter(None, map(clean, block.split("\n")))))
        number += block.count("\n")


def _item(place: str, lines: Sequence[str]) -> Item | Skipped:
    # A question may run over several lines, blank ones and ones that begin with "A" among them.
    marked = [n for n, line in enumerate(lines) if line.startswith("^")]
    if len(marked) != 1:
        return Skipped(place, " ".join(lines), 'it needs one line that gives the answer after "^".')
    clue, answer = " ".join(lines[: marked[0]]), lines[marked[0]][1:].strip()
    options: list[str] = []
    for line in lines[marked[0] + 1 :]:
        found = _OPTION.fullmatch(line)
        if not found or ord(found[1].upper()) - ord("A") != len(options):
            return Skipped(place, clue, f"{quoted(line)} is not the next lettered option.")
        options.append(found[2] or "")
    right = sorted(with_text(answer, options))
    if not right:
        return Skipped(place, clue, f"its answer, {quoted(answer)}, is not among its options.")
    return Item(place, clue, options, right)
