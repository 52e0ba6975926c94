"""A quiz in a sheet: the templates of Kahoot, Blooket, Gimkit and Quizizz, and sheets of people's own design."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicehost.decks import limits
from voicehost.decks.cells import cleaned
from voicehost.decks.columns import HEADER_ROWS, squeezed
from voicehost.decks.faults import Findings
from voicehost.decks.importing.headings import Plan, plan_of, roles
from voicehost.decks.importing.items import PICTURE, ROUND, Item, Skipped
from voicehost.decks.importing.keys import Key, KeyColumn, key_of, stands_apart
from voicehost.decks.importing.reshaping import is_marked, reshaped
from voicehost.decks.importing.rows import Row
from voicehost.decks.markup import MEDIA, is_about_markup, may_have_markup, without_entities, without_markup
from voicehost.decks.sheets.sheet import Sheet, column_letters
from voicehost.plain import listed, quoted
from voicehost.table.layout import Unusable

_COUNT = re.compile(r"(?:Q ?)?[\d.)]*|TRUE|FALSE")  # what a template fills in ahead of its questions
_NO_RIGHT_ONE = re.compile("poll|survey|draw|wordcloud|essay|reorder|order|match|slide")
_GUIDANCE = re.compile(r"\((?:required|optional)\)$", re.IGNORECASE)  # Quizizz's second row
_LETTERED = re.compile(r"\(?([A-Ha-h1-8])[.):] (.+)")
_IN_QUOTES = re.compile(r"""(["'])((?:\\.|(?!\1)[^\\])*+)\1""")
_NO_MEDIA = ("", "no", "none", "null", "false", "n/a", "-", "–", "—")


def find_plan(head: Sequence[Sequence[str]]) -> tuple[int, Plan] | None:
    """The header's row and what it says, from a sheet's first rows. Row 0 stands for no header."""
    for number, row in enumerate(head[:HEADER_ROWS], 1):
        if plan := plan_of(row, number):
            return number, plan
        if plan := plan_of(row, number, marked=True):
            below = [Row("", cells).at(plan["option"]) for cells in head[number:] if any(cells)]
            if 2 * sum(map(is_marked, below)) > len(below):
                return number, plan
    return _unheaded_choices(head) or _unheaded_pairs(head)


def _unheaded_choices(head: Sequence[Sequence[str]]) -> tuple[int, Plan] | None:
    """With no header, a question, its options and then a letter or one of them again leave no doubt."""
    rows = [row for row in head if any(row)]
    if len(rows) < 2 or len({len(row) for row in rows}) > 1:
        return None
    clue, key = int(all(_COUNT.fullmatch(row[0]) for row in rows)), len(rows[0]) - 1
    options = range(clue + 1, key)
    letters = [*"ABCDE"[: len(options)]]
    if (
        not 2 <= len(options) <= 5
        or 2 * sum(row[clue].endswith("?") for row in rows) < len(rows)
        or any(row[n].endswith("?") for row in rows for n in options)
        or not all(
            row[key] and (row[key].upper() in letters or row[key] in row[clue + 1 : key]) for row in rows
        )
    ):
        return None
    return 0, Plan([""] * (key + 1), {"spare": range(clue), "clue": [clue], "option": options, "key": [key]})


def _unheaded_pairs(head: Sequence[Sequence[str]]) -> tuple[int, Plan] | None:
    """So do questions that each have one more cell beside them."""
    filled = [[n for n, cell in enumerate(row) if cell] for row in head]
    pairs = [(row, at) for row, at in zip(head, filled, strict=True) if len(at) > 1]
    asked = [
        tuple(at[-2:])
        for row, at in pairs
        if row[at[-2]].endswith("?") and all(_COUNT.fullmatch(row[n]) for n in at[:-2])
    ]
    if len(asked) < 2 or 2 * asked.count(asked[0]) <= len(pairs):
        return None
    clue, key = asked[0]
    return 0, Plan([""] * (key + 1), {"spare": range(clue), "clue": [clue], "key": [key]})


def lacks(head: Sequence[Sequence[str]]) -> str:
    """What a sheet with no header has, and what it would need."""
    row = max(head[:HEADER_ROWS], key=lambda row: (len(roles(row)), sum(map(bool, row))), default=())
    wanted = [name for role, name in (("clue", '"Question"'), ("key", '"Answer"')) if role not in roles(row)]
    found = listed([quoted(cell) for cell in row if cell][:8])
    return f"No column is headed {listed(wanted, 'or')}; found {found}." if found and wanted else ""


def items(sheet: Sheet, start: int, plan: Plan, place: str, findings: Findings) -> Iterator[Item | Skipped]:
    """`start` is the header's row. A later header begins another table."""
    tab = sheet.place.removeprefix(place).removeprefix(", ")
    rows: list[Row] = []
    for number, raw in enumerate(sheet.rows, 1):
        cells = cleaned(raw[: limits.COLUMNS])
        for n in (n for n in _shared(plan) if n < len(cells) and "\n" in raw[n].strip()):
            cells[n] = "|".join(filter(None, cleaned(raw[n].splitlines())))
        if number <= start:
            if ROUND.fullmatch("".join(cells)):
                rows = [Row("", cells)]
        elif _may_be_header(cells) and (later := plan_of(cells, 0)):
            title = rows[-1:] if rows and ROUND.fullmatch("".join(rows[-1].cells)) else []
            yield from table(rows, plan, sheet.place, findings)
            plan, rows = later, title
        elif any(cells) or number in sheet.doubts:
            rows.append(Row(f"{tab}, row {number}".removeprefix(", "), cells, sheet.doubts.get(number, {})))
    yield from table(rows, plan, sheet.place, findings)


def _shared(plan: Plan) -> Sequence[int]:
    """The column in which several options share a cell, if there is one."""
    columns = plan["option"] or plan["wrong"]
    several = len(columns) == 1 and (plan["option"] or squeezed(plan.headings[columns[0]]).endswith("s"))
    return columns if several else ()


def _may_be_header(cells: Sequence[str]) -> bool:
    return any(cell[:8].lower() in ("question", "clue", "q") for cell in cells) and "?" not in "".join(cells)


def table(
    rows: Sequence[Row], plan: Plan, place: str, findings: Findings, indexed: bool = False
) -> Iterator[Item | Skipped]:
    plan = _settled(plan, rows)
    used = [n for role in ("clue", "key", "option", "wrong", "reason") for n in plan[role]]
    asked: list[tuple[Row, str]] = []
    topic = ""
    for row in rows:
        clue, whole, pictured = row.first(plan["clue"]), "".join(row.cells), False
        if may_have_markup(whole):
            shown = "".join(row.at([n for n in used if n not in plan["reason"]]))
            pictured = bool(MEDIA.search(shown)) and not is_about_markup(clue)
            row = replace(row, cells=without_markup(clue, row.cells))
            clue, whole = row.first(plan["clue"]), "".join(row.cells)
        if not _COUNT.fullmatch(named := row.first(plan["round"])):  # it may stand only by its first question
            topic = named
        if sum(map(bool, row.cells)) == 1 and (title := ROUND.fullmatch(whole)):
            topic = title[1] or ""
        elif doubt := next((row.doubts[n] for n in used if n in row.doubts), None):
            yield Skipped(row.place, clue, doubt)
        elif _is_filler(row, plan, used):
            continue
        elif not all(cell in ("", "TRUE", "FALSE") for cell in row.cells[len(plan.headings) :]):
            yield Skipped(row.place, clue, "it has more cells than the header.")
        elif pictured or row.first(plan["media"]).lower() not in _NO_MEDIA:
            yield Skipped(row.place, clue, PICTURE)
        elif _NO_RIGHT_ONE.match(squeezed(kind := row.first(plan["type"]))):
            yield Skipped(row.place, clue, f"its type is {quoted(kind)}, which has no one right answer.")
        else:
            asked.append((row, topic))
    known = {n for columns in plan.columns.values() for n in columns}
    unused = [n for n in range(len(plan.headings)) if n not in known and plan.headings[n]]
    if unused:
        names = listed([quoted(plan.headings[n]) for n in unused])
        findings.warn(
            place, f"the columns {names} are not used." if unused[1:] else f"the column {names} is not used."
        )
    for n in (n for n, heading in enumerate(plan.headings) if n not in known and not heading):
        if not all(_COUNT.fullmatch(row.first([n])) for row, _ in asked):
            findings.warn(place, f"column {column_letters(n)} has no heading, and is not used.")
    if not asked:
        return
    plan, shaped = reshaped(plan, [row for row, _ in asked])
    asked = [(row, topic) for row, (_, topic) in zip(shaped, asked, strict=True)]
    if doubt := _doubt(plan, [row for row, _ in asked], known):
        yield Skipped(f"{asked[0][0].place} and on", "", doubt)
        return
    keys = [[_key(row, n, plan) for row, _ in asked] for n in plan["key"]]
    apart = bool(plan["wrong"]) or stands_apart([key for key in keys[0] if key.cell and any(key.options)])
    first = "".join(plan.headings[n] for n in plan["option"][:1])
    columns = [
        KeyColumn([key for key in each if any(key.options)], plan.headings[n], first, plan.template, indexed)
        for n, each in zip(plan["key"], keys, strict=True)
    ]
    for column in columns:
        if column.assumed and not apart:
            findings.warn(place, column.assumed)
    for (row, topic), *own in zip(asked, *keys, strict=True):
        try:
            yield _item(row, plan, topic, list(zip(columns, own, strict=True)), apart)
        except Unusable as cause:
            yield Skipped(row.place, row.first(plan["clue"]), str(cause))


def _settled(plan: Plan, rows: Sequence[Row]) -> Plan:
    """Of two columns with like headings, one may be empty, or only number the questions."""
    clues = [n for n in plan["clue"] if not all(_COUNT.fullmatch(row.first([n])) for row in rows)]
    keys = [n for n in plan["key"] if any(row.first([n]) for row in rows)]
    return replace(plan, columns={**plan.columns, "clue": clues or plan["clue"], "key": keys or plan["key"]})


def _is_filler(row: Row, plan: Plan, used: Sequence[int]) -> bool:
    """An unfilled row of a template, its guidance, a note, or the rule under a Markdown table's header."""
    clue, filled = row.first(plan["clue"]), [cell for cell in row.at(used) if cell]
    if not filled:
        return sum(not _COUNT.fullmatch(cell) for cell in row.cells) != 1 or bool(row.first(plan["spare"]))
    return (
        (not clue and set(filled) == {"FALSE"})
        or row.cells[0] == "#"
        or (row.cells[0].startswith("#") and not any(row.cells[2:]) and not row.first(plan["key"]))
        or not "".join(filled).strip("-:")
        or (bool(_GUIDANCE.search(clue)) and len(row.first(plan["key"])) > 10)
    )


def _doubt(plan: Plan, rows: Sequence[Row], known: set[int]) -> str:
    """Why no row under this header can be trusted."""

    def called(columns: Sequence[int]) -> str:
        return listed([quoted(plan.headings[n]) if plan.headings[n] else column_letters(n) for n in columns])

    if plan["clue"][1:]:
        return f"the columns {called(plan['clue'])} could each be the question. Rename all but one."
    if plan["gapped"]:
        return f"the columns {called(plan['option'])} miss or repeat an option. Head them in order."
    if plan["option"] and plan["wrong"]:
        return f"the columns {called([*plan['option'], *plan['wrong']])} mix options and wrong answers. Rename them."
    if plan["option"]:
        return ""
    if plan["key"][1:]:
        return f"the columns {called(plan['key'])} could each be the answer. Rename all but one."
    answers = [row.first(plan["key"]).upper() for row in rows]
    others = [n for n in range(len(plan.headings)) if n not in known and any(row.first([n]) for row in rows)]
    pointing = sum(
        answer
        in ((*"ABCDE01234", *filter(None, map(str.upper, row.at(others)))) if others[1:] else (*"ABCDE",))
        for answer, row in zip(answers, rows, strict=True)
    )
    if plan["wrong"]:
        lettered = sum(
            answer in (*"ABCD",) and len(row.first(plan["wrong"])) > 2
            for answer, row in zip(answers, rows, strict=True)
        )
        return (
            f"the answers are letters, but {called(plan['wrong'])} are not all the options."
            if 2 * lettered > len(rows)
            else ""
        )
    if 2 * pointing > len(rows):
        found = f"; found {called(others)}" if others else ""
        return f'the answers point to options, but no columns are headed "A", "B" and so on{found}.'
    return ""


def _key(row: Row, column: int, plan: Plan) -> Key:
    columns = plan["option"] or plan["wrong"]
    options = row.at(columns)
    if _shared(plan):
        options = _several(options[0])
    marked = [_LETTERED.fullmatch(option) for option in options if option]
    cell = row.first([column])
    marks = "".join(found[1].lower() if found else "?" for found in marked)
    if marked[1:] and ("abcdefgh".startswith(marks) or "12345678".startswith(marks)):
        if cell in options and cell and not plan["wrong"]:
            cell = chr(ord("A") + list(filter(None, options)).index(cell))
        options = [found[2] for found in marked if found]
    return key_of(row.place, cell, options)


def _several(cell: str) -> list[str]:
    """Options that share a cell: a list as a program prints one, or text split by a sign."""
    if cell[:2] in ("['", '["'):
        return [re.sub(r"\\(['\"])", r"\1", found[2]) for found in _IN_QUOTES.finditer(cell)]
    if "|" not in cell and re.match(r"\(?[Aa][.)] ", cell):
        return re.split(r"[,;|]? (?=\(?[B-Hb-h][.)] )", cell)
    sign = next((sign for sign in ("|", ";", ", ", " / ") if sign in cell), r",(?!\d{3})")
    return [part.strip() for part in re.split(sign.replace("|", r"\|"), cell.strip("[]"))]


def _item(row: Row, plan: Plan, topic: str, keys: Sequence[tuple[KeyColumn, Key]], apart: bool) -> Item:
    clue, given = row.first(plan["clue"]), [pair for pair in keys if pair[1].cell] or keys[:1]
    key = given[0][1]
    if not clue and not key.cell:
        raise Unusable(f"{quoted(' '.join(row.cells))} is not a question.")
    if not key.cell:
        raise Unusable("the answer is empty. Fill it in, or mark the right option.")
    filled = [n for n, option in enumerate(key.options) if option]
    if apart := apart or not filled:
        if plan["option"] and not filled and key.marks:
            raise Unusable(f"the right answer is {quoted(key.cell)}, but it has no options.")
        if not plan["wrong"] and filled and key.letters and key.marks:
            raise Unusable(f"the answer {quoted(key.cell)} is a letter, and those of other rows are not.")
        options, right = [key.cell, *(key.options[n] for n in filled)], [0]
        if plan["wrong"]:  # Open Trivia DB's, saved as a sheet
            clue, *options = map(without_entities, (clue, *options))
    else:
        meant, *others = (column.right(key) for column, key in given)
        if any(other != meant for other in others):
            raise Unusable("two columns give different answers. Mend one.")
        options, right = [key.options[n] for n in filled], [filled.index(n) for n in meant]
    topic = row.first([*plan["topic"], *plan["category"]]) or topic
    reason, level = row.first([*plan["reason"], *plan["solution"]]), row.first(plan["level"])
    return Item(
        row.place,
        clue,
        options,
        right,
        reason,
        level,
        without_entities(topic),
        apart,
        row.first(plan["category"]),
    )
