"""Open Trivia DB's JSON, in any of its encodings: HTML entities, URL or base64. Other JSON is read as a sheet."""

import base64
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from urllib.parse import unquote, unquote_plus

from voicehost.decks import limits
from voicehost.decks.faults import Findings
from voicehost.decks.importing import records, tables
from voicehost.decks.importing.headings import plan_of, roles
from voicehost.decks.importing.items import PICTURE, Item, Skipped
from voicehost.decks.importing.rows import Row
from voicehost.decks.markup import MEDIA, is_about_markup, without_entities, without_tags
from voicehost.errors import BadInput
from voicehost.plain import listed, quoted

_GAP = r"(?:\s++|//[^\n]*+)*+"  # what may stand before a reply: spaces and comments
SIGN = re.compile(rf'{_GAP}(?:\[\s*+)?(?:\{{\s*+["}}/]|\])')
_MOST_MARKS = 20 * limits.CARDS  # a question has a dozen commas and brackets; each costs memory
_FIELDS = "question, correct_answer and incorrect_answers"
_URL_ENCODED = re.compile(r"(?:[\w.~+*!'()-]|%[0-9A-Fa-f]{2})*+", re.ASCII)
_REFUSALS = {  # by response code
    "1": "it had too few such questions. Ask for fewer, or for another category",
    "2": "the request was not valid. Check its address",
    "3": "it did not know the session token. Ask without one",
    "4": "the session token has had all such questions. Reset it, or ask without one",
    "5": "it was asked too often. Wait five seconds and download it again",
}


def items(text: str, place: str, findings: Findings) -> Iterator[Item | Skipped]:
    results = list(_results(text, place))
    if not any(isinstance(each, dict) and "incorrect_answers" in each for each in results):
        found = [dict(records.cells(each)) for each in _questions(results)]
        header = list(dict.fromkeys(name for record in found for name in record))[: limits.COLUMNS]
        if plan := plan_of(header, 0):
            rows = [
                Row(f"item {number}", [record.get(name, "") for name in header])
                for number, record in enumerate(found, 1)
            ]
            yield from tables.table(rows, plan, place, findings, indexed=True)
            return
        if header and "response_code" not in header:
            lacking = '"answer"' if "clue" in roles(header) else '"question"'
            names = listed([quoted(name) for name in header[:8]])
            yield Skipped("item 1 and on", "", f"no field is named {lacking}; found {names}.")
            return
    for number, result in enumerate(results, 1):
        here = f"item {number}"
        fields = result if isinstance(result, dict) else {}
        if (code := str(fields.get("response_code", 0))) != "0":
            cause = _REFUSALS.get(code, "it reported an error. Download it again")
            yield Skipped(here, "", f"Open Trivia DB sent no questions, as {cause}.")
            continue
        wrong = fields.get("incorrect_answers")
        texts = [
            fields.get("question"),
            fields.get("correct_answer"),
            *(wrong if isinstance(wrong, list) else [None]),
        ]
        if not all(type(each) in (str, int) for each in texts):
            yield Skipped(here, str(texts[0] or ""), f"it needs {_FIELDS}, as text.")
            continue
        written = list(map(str, texts))
        decode = _decoder(written)
        if MEDIA.search("".join(written)) and not is_about_markup(written[0]):
            yield Skipped(here, written[0], PICTURE)
            continue
        clue, *options = map(decode, without_tags(written[0], written))
        labels = [str(fields.get(name) or "") for name in ("difficulty", "category")]
        level, topic = map(decode if _decoder([*written, *labels]) is decode else without_entities, labels)
        yield Item(here, clue, options, [0], level=level, topic=topic, apart=True)


def _questions(results: Sequence[object]) -> Iterator[Mapping[str, object]]:
    """What holds no question stays, so that it is told of."""
    for each in results:
        yield from list(records.questions_in(each)) or [each if isinstance(each, dict) else {}]


def _results(text: str, place: str) -> Iterator[object]:
    """One reply, a list of replies or of questions, or several of those one after another."""
    if text.count("{") + text.count("[") + text.count(",") > _MOST_MARKS:
        raise BadInput(
            f"{place}: it holds more than the limit of {limits.CARDS:,} questions. Split the file."
        )
    decoder, space = json.JSONDecoder(parse_float=str, strict=False), re.compile(_GAP)
    at = 0
    while (gap := space.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise BadInput(
                f"{place}, line {error.lineno}: this is not JSON ({error.msg}). Mend it."
            ) from None
        except (ValueError, RecursionError):
            raise BadInput(f"{place}: this JSON is not Open Trivia DB's. Download it again.") from None
        for each in value if isinstance(value, list) else [value]:
            results = each.get("results", each.get("questions")) if isinstance(each, dict) else None
            refused = results == [] and str(each.get("response_code", 0)) != "0"
            yield from results if isinstance(results, list) and not refused else [each]


def _decoder(texts: Sequence[str]) -> Callable[[str], str]:
    """The file doesn't name its encoding, but all the texts of a question have the same one."""
    if all(map(_is_base64, texts)):
        return _from_base64
    if re.search(r"%|[A-Za-z]\+|\+[A-Za-z]", texts[0]) and all(map(_URL_ENCODED.fullmatch, texts)):
        return unquote if "%20" in texts[0] else unquote_plus
    return without_entities


def _from_base64(text: str) -> str:
    return base64.b64decode(text, validate=True).decode()


def _is_base64(text: str) -> bool:
    try:
        _from_base64(text)
    except ValueError:
        return False
    return True
