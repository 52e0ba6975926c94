import datetime
import io
import re
import zipfile

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.xml.constants import SHEET_MAIN_NS

from tests.decks.saving import (
    SAMPLES,
    SHEET,
    STOCK,
    damaged,
    questions,
    read_deck,
    read_or_refused,
    refusal,
    sample_rows,
    saved,
    saved_workbook,
    seeded,
    workbook_of,
)
from voicehost.decks import limits
from voicehost.decks.cells import guarded
from voicehost.table.question_row import COLUMNS, to_cells

ROWS = sample_rows()
CLEAN = read_deck(SAMPLES / "questions.csv")
RAISED = InlineFont(vertAlign="superscript", rFont="Calibri", sz=11, scheme="minor")
STRINGS = "xl/sharedStrings.xml"


def with_cell(folder, reference, value, number_format="General", changes=None):
    workbook = workbook_of(ROWS)
    workbook.active[reference] = value
    workbook.active[reference].number_format = number_format
    return saved_workbook(folder, workbook, changes)


def sharing(text, count=1):
    """Every cell of column D becomes one shared string, as Excel would store it."""
    use = rb'<c r="\1" t="s"><v>0</v></c>'
    return {
        STRINGS: lambda _: (
            f'<sst xmlns="{SHEET_MAIN_NS}" uniqueCount="{count}"><si><t>{text}</t></si></sst>'.encode()
        ),
        SHEET: lambda xml: re.sub(rb'<c r="(D[2-9])".*?</c>', use, xml),
    }


def test_a_title_a_margin_and_true_numbers_give_the_same_cards(tmp_path):
    numbers = [[float(cell) if re.fullmatch(r"[\d.]+", cell) else cell for cell in row] for row in ROWS]
    workbook = workbook_of([[], ["", "", "Our quiz"], [], *(["", "", *row] for row in numbers)])
    assert read_deck(saved_workbook(tmp_path, workbook)) == CLEAN


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: re.sub(rb' r="\w+"', b"", re.sub(rb'<c r="[I-K][2-9]".*?</c>', b"", xml)),
        lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
        lambda xml: re.sub(rb'="([^"]*)"', rb"='\1'", xml),
    ],
    ids=["no references", "prefixes", "single quotes"],
)
def test_numbers_are_found_in_other_writers_xml(tmp_path, change):
    assert read_deck(with_cell(tmp_path, "D3", 0.5, "0%", {SHEET: change}))[1].options[0] == "50%"


def test_every_visible_sheet_is_read_and_the_rest_are_told(tmp_path):
    workbook = workbook_of([["Read me first"]])
    for name, rows in (("Questions", ROWS), ("Old", ROWS), ("Names", sample_rows("names.csv"))):
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook["Old"].sheet_state = "hidden"
    warnings = []
    cards = STOCK.read([saved_workbook(tmp_path, workbook)], warnings.append)
    assert cards == CLEAN + read_deck(SAMPLES / "names.csv")
    assert ['"Sheet": it has no header' in warnings[0], '"Old": it is hidden' in warnings[1]] == [True, True]


def test_a_cell_merged_downwards_counts_for_each_row(tmp_path):
    workbook = workbook_of(ROWS)
    workbook.active.merge_cells("B5:B6")
    assert read_deck(saved_workbook(tmp_path, workbook)) == CLEAN


def after_the_rows(xml):
    return {SHEET: lambda sheet: sheet.replace(b"</sheetData>", b"</sheetData>" + xml)}


def strict(xml):
    xml = xml.replace(b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml")
    return xml.replace(
        b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
    )


@pytest.mark.parametrize(
    "changes",
    [
        after_the_rows(b'<mergeCells><mergeCell ref="M1:XFD1048576"/></mergeCells>'),
        after_the_rows(
            b'<autoFilter ref="A1:K6"><filterColumn colId="1"><customFilters>'
            b'<customFilter operator="notEqual" val="old"/></customFilters></filterColumn></autoFilter>'
        ),
        dict.fromkeys((SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"), strict),
        {"xl/styles.xml": lambda xml: xml.replace(b'<family val="2"', b'<family val="34"')},
        {SHEET: lambda xml: re.sub(b"<t>.*?</t>", rb'<r><rPr><family val="34"/></rPr>\g<0></r>', xml)},
    ],
    ids=["all else merged", "a filter", "strict", "an odd font", "and within a cell"],
)
def test_what_surrounds_the_cells_changes_no_card(tmp_path, changes):
    assert read_deck(saved_workbook(tmp_path, workbook_of(ROWS), changes)) == CLEAN


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.00%", "12.50%"),
        (1250, "#,##0", "1,250"),
        (2.5, '"$"#,##0.00_);("$"#,##0.00)', "$2.50"),
        (5, "#,##0\\ [$€-407]", "5 €"),
        (7, "000", "007"),
        (-3, '0.0#" km"', "-3.0 km"),
        (-44, '0" AD";0" BC"', "44 BC"),
        (-3, '0" km";-0" km"', "-3 km"),
        (-2.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-$2.50"),
        (30, "0°", "30°"),
        (CellRichText("10", TextBlock(RAISED, "3")), "General", "10^3"),
        (CellRichText("1", TextBlock(RAISED, "st"), TextBlock(InlineFont(b=True), "0")), "General", "1st0"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (0.5, "# ?/?", "1/2"),
        (-2.75, "# ??/??", "-2 3/4"),
        (1.5, "?/8", "12/8"),
        (datetime.date(2024, 1, 2), "d-mmm", "2-Jan"),
        (datetime.date(1969, 7, 20), "mm-dd-yy", "20 July 1969"),
        (datetime.date(1969, 7, 20), "dd/mm/yyyy", "20/07/1969"),
        (datetime.date(1969, 7, 20), "[$-F800]dddd\\,\\ mmmm\\ d\\,\\ yyyy;@", "Sunday, July 20, 1969"),
        (datetime.time(20, 5), "h:mm AM/PM", "8:05 PM"),
        (datetime.time(0, 3, 59), "mm:ss", "03:59"),
    ],
)
def test_a_number_reads_as_its_writer_sees_it(tmp_path, value, number_format, text):
    assert read_deck(with_cell(tmp_path, "D3", value, number_format))[1].options[0] == text


@pytest.mark.parametrize(
    ("value", "number_format", "cause"),
    [
        (12345, "0.00E+00", "special format"),
        ("#N/A", "General", "error"),
        ("=1+1", "General", "formula with no result"),
    ],
)
def test_a_cell_that_would_be_misread_is_refused_where_it_is_used(tmp_path, value, number_format, cause):
    message = refusal(with_cell(tmp_path, "I3", value, number_format))
    assert "row 3: cell I3 " in message
    assert cause in message
    workbook = workbook_of([[*ROWS[0], "added"], *([*row, value] for row in ROWS[1:])])
    assert read_deck(saved_workbook(tmp_path, workbook)) == CLEAN


@pytest.mark.parametrize("reference", ["XFD1048576", "A1048576", "XFD1", "CV200000"])
def test_a_far_cell_is_refused_by_name_unless_it_is_empty(tmp_path, reference):
    assert f"cell {reference} is too far out" in refusal(with_cell(tmp_path, reference, "stray"))
    assert read_deck(with_cell(tmp_path, reference, None, "0%")) == CLEAN


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100_000)
    for changes in ({SHEET: lambda xml: xml + b" " * 100_000}, sharing("x" * 30_000)):
        assert "unpacks to over the limit" in refusal(saved_workbook(tmp_path, workbook_of(ROWS), changes))


def test_a_false_count_of_shared_strings_does_no_harm(tmp_path):
    cards = read_deck(saved_workbook(tmp_path, workbook_of(ROWS), sharing("Cher", 10**15)))
    assert {card.options[0] for card in cards} == {"Cher"}


def test_other_kinds_of_workbook_are_refused_with_the_remedy(tmp_path):
    ods = io.BytesIO()
    with zipfile.ZipFile(ods, "w") as archive:
        archive.writestr("content.xml", "<document/>")
    for content in (ods.getvalue(), b"\xd0\xcf\x11\xe0" + bytes(600), ods.getvalue()[:40]):
        assert "as xlsx or CSV" in refusal(saved(tmp_path, content, "quiz.xlsx"))


@seeded
@given(st.lists(questions, min_size=1, max_size=3))
def test_any_cards_read_back_from_a_workbook(tmp_path, cards):
    rows = [COLUMNS.names, *(list(map(guarded, to_cells(card))) for card in cards)]
    assert list(read_deck(saved_workbook(tmp_path, workbook_of(rows)))) == cards


@seeded
@given(st.data(), st.sampled_from([SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"]))
def test_a_damaged_workbook_gives_playable_cards_or_one_line(tmp_path, data, part):
    path = with_cell(tmp_path, "D3", 0.5, "0%", {part: lambda xml: data.draw(damaged(xml))})
    assert all(all(card.options) for card in read_or_refused(read_deck, path) or ())


def test_a_hidden_row_is_left_out_and_told(tmp_path):
    workbook, warnings = workbook_of(ROWS), []
    workbook.active.row_dimensions[3].hidden = True
    assert STOCK.read([saved_workbook(tmp_path, workbook)], warnings.append) == (CLEAN[0], *CLEAN[2:])
    assert "row 3: 1 hidden row left out" in warnings[0]


def test_rows_made_ready_and_a_sheet_of_lists_change_no_card(tmp_path):
    rows = [[*ROWS[0], "done"], *([*row, True] for row in ROWS[1:])]
    workbook = workbook_of([*rows, [*[""] * 11, False], [7], ["q8", "who", *[""] * 9, False]])
    lists = workbook.create_sheet("Lists")
    for row in (["Category", "Answer", "Deck", "Level"], ["who", "A", "women", "easy"], ["what", "B", "men"]):
        lists.append(row)
    assert read_deck(saved_workbook(tmp_path, workbook)) == CLEAN


def test_an_xls_reads_as_its_writer_sees_it(tmp_path):
    book, warnings = xlwt.Workbook(), []
    sheet = book.add_sheet("Quiz")
    book.add_sheet("Old").visibility = 1
    for n, heading in enumerate(["Topic", "Question", *"ABCD", "Answer"]):
        sheet.write(0, n, heading)
    sheet.write_merge(1, 3, 0, 0, "Sums")
    for row in (1, 2, 3):
        sheet.write(row, 1, f"Which, {row}?")
        sheet.write(row, 2, 0.5, xlwt.easyxf(num_format_str="0%"))
        sheet.write(row, 3, datetime.date(1969, 7, 20), xlwt.easyxf(num_format_str="D MMM YYYY"))
        sheet.write_rich_text(row, 4, ["10", ("3", xlwt.easyfont("escapement superscript"))])
        sheet.write(row, 5, 1066)
        sheet.write(row, 6, "B")
    sheet.row(2).hidden = True
    book.save(tmp_path / "quiz.xls")
    cards = STOCK.read([tmp_path / "quiz.xls"], warnings.append)
    options = ("50%", "20 Jul 1969", "10^3", "1066")
    assert [(card.clue, card.options, card.topic) for card in cards] == [
        (f"Which, {row}?", options, "Sums") for row in (1, 3)
    ]
    assert ["hidden row" in warnings[0], '"Old": it is hidden' in warnings[1]] == [True, True]


def ods(folder, *rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    with zipfile.ZipFile(folder / "quiz.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><style:style style:name="up">'
            '<style:text-properties style:text-position="super 58%"/></style:style>'
            f'<office:spreadsheet><table:table table:name="Quiz">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:document-content>",
        )
    return folder / "quiz.ods"


def ods_row(*texts, has=""):
    note = "<office:annotation><text:p>Check this</text:p></office:annotation>"
    cells = "".join(f"<table:table-cell>{note}<text:p>{text}</text:p></table:table-cell>" for text in texts)
    return f'<table:table-row {has}>{cells}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'


def test_an_ods_reads_as_its_writer_sees_it(tmp_path):
    path = ods(
        tmp_path,
        ods_row("Question", *"ABC", "Answer"),
        ods_row("Old?", *"xyz", "A", has='table:visibility="collapse"'),
        ods_row("The<text:s/>most?", "50%", '10<text:span text:style-name="up">3</text:span>', "1/2", "B"),
        ods_row(has='table:number-rows-repeated="1048000"'),
    )
    assert [(card.clue, card.options) for card in read_deck(path)] == [("The most?", ("50%", "10^3", "1/2"))]
    assert "too far out" in refusal(ods(tmp_path, ods_row("x", has='table:number-rows-repeated="999999999"')))
