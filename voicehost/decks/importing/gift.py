"""Moodle's GIFT: "::title:: question { =right#feedback ~wrong ~wrong ~wrong }"."""

import html
import re
from collections.abc import Iterator

from voicehost.decks import limits
from voicehost.decks.importing.items import GAP, PICTURE, Item, Skipped
from voicehost.decks.markup import MEDIA
from voicehost.table.question_row import TRUTHS

SIGN = re.compile(r"\{\s*+(?:[=~#}]|(?:T|F|TRUE|FALSE)\s*+[#}])")
# While an item is taken apart, each escaped character is a lone surrogate, which no decoded text can hold.
_HIDDEN = {mark: chr(0xD800 + n) for n, mark in enumerate("\\~=#{}:n")}
_REVEALED = str.maketrans({hidden: " " if mark == "n" else mark for mark, hidden in _HIDDEN.items()})
_ESCAPE = re.compile(r"\\([\\~=#{}:n])")
_TITLE = re.compile(r"\s*::.*?::", re.DOTALL)
_MARKUP = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:\.\d{1,9})?)%")
_BREAK = re.compile(r"</?(?:p|br|div|li|tr|td)\b[^<>]*+>", re.IGNORECASE)
_POWER = re.compile(r"<sup>(?!st|nd|rd|th)", re.IGNORECASE)
_SURELY_HTML = re.compile(r"</|<br\b|&(?:[a-z]{2,8}|#\d{2,6});", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__?|`)(?=\S)([^*_`\n]+)(?<=\S)\1(?!\w)")
_REMARK = re.compile(r"\}[^\S\n]*+//.*")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_OTHER_KIND = "it is {}, and a card needs options to choose from."


def items(text: str) -> Iterator[Item | Skipped]:
    for number, block, topic in _blocks(text):
        yield _item(f"line {number}", block, topic)


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Items end at a blank line. People also leave those out, or put them among the answers."""
    lines: list[str] = []
    start, opened, closed = 0, False, False
    topic = latest = ""
    for number, written in enumerate([*text.split("\n"), "::"], 1):
        line = _ESCAPE.sub(lambda escape: _HIDDEN[escape[1]], written.strip())
        if line.startswith("$CATEGORY:"):  # a path, such as $course$/top/Rivers
            latest = re.sub(
                r"^\s*(?:\$\w+\$|top|Default for .*)$", "", written.partition(":")[2].split("/")[-1].strip()
            )
        if line.startswith(("//", "$CATEGORY:")) or (not line and opened and not closed):
            continue
        if lines and (not line or line.startswith("::") or (opened and "{" in line)):
            yield start, "\n".join(lines), topic
            lines, opened, closed = [], False, False
        if line:
            start, topic = (start, topic) if lines else (number, latest)
            lines.append(line)
            opened, closed = opened or "{" in line, closed or "}" in line


def _item(place: str, block: str, topic: str) -> Item | Skipped:
    if len(block) > limits.ITEM_CHARACTERS:
        return Skipped(place, "", f"it is over {limits.ITEM_CHARACTERS:,} characters.")
    block = _REMARK.sub("}", block)
    title = _TITLE.match(block)
    before, opening, rest = block[title.end() if title else 0 :].partition("{")
    answers, closing, after = rest.partition("}")
    markup = found[1] if (found := _MARKUP.match(before)) else "moodle"
    unfinished = not _text(before, markup).rstrip().endswith((".", "?", "!"))
    missing_word = any(map(str.isalnum, _text(after, markup))) or (
        unfinished and after.strip() in (".", "?", "!") and not GAP.search(_text(before, markup))
    )
    clue = _text(f"{before} blank{after}" if missing_word else before, markup)
    answers = answers.partition("####")[0].strip()
    if not opening and "}" not in block:
        return Skipped(place, clue, "it is a description, with no answers between { and }.")
    if not opening or not closing or "{" in rest:
        return Skipped(place, clue, "it needs one set of answers between { and }, and a blank line after it.")
    verdict = answers.partition("#")[0].strip().upper()
    truth = verdict in ("T", "F", "TRUE", "FALSE")
    if not truth and (cause := _other_kind(answers)):
        return Skipped(place, clue, cause)
    shown = before + after + re.sub("#[^=~]*", "", answers)  # all but the feedback
    if MEDIA.search(shown.translate(_REVEALED)):
        return Skipped(place, clue, PICTURE)
    if truth:
        stated = _text(before + after, markup)
        return Item(place, stated, TRUTHS, [int(verdict[0] == "F")], topic=topic)
    options, right = [], []
    for n, (mark, answer) in enumerate(re.findall(r"([=~])([^=~]*)", re.sub(r"~\s*=", "=", answers))):
        weight = _WEIGHT.match(answer)
        options.append(_text(answer[weight.end() if weight else 0 :].partition("#")[0], markup))
        right.append((float(weight[1]) if weight else 100 * (mark == "="), n))
    full = [n for credit, n in right if credit >= 100]
    return Item(place, clue, options, full or [n for credit, n in right if credit > 0], topic=topic)


def _other_kind(answers: str) -> str:
    if not answers:
        return _OTHER_KIND.format("an essay question")
    if answers.startswith("#"):
        return _OTHER_KIND.format("a numerical question")
    if "~" not in answers:
        return _OTHER_KIND.format("a matching question" if "->" in answers else "a short-answer question")
    return "" if answers[0] in "=~" else "its first answer has no = or ~ before it."


def _text(written: str, markup: str) -> str:
    own = _MARKUP.match(written)
    text = written[own.end() if own else 0 :].translate(_REVEALED)
    # Moodle's default markup allows HTML, but there a tag that is never closed is more likely meant as text.
    markup = own[1] if own else markup
    if markup == "html" or (markup == "moodle" and _SURELY_HTML.search(text)):
        return html.unescape(_TAG.sub("", _POWER.sub("^", _BREAK.sub(" ", text))))
    return _EMPHASIS.sub(r"\2", text) if markup == "markdown" else text
