"""xlsx, ods and xls."""

import struct
from datetime import date
from pathlib import Path

import pytest

from tests.support.workbooks import ods, ods_cell, ods_row, xlsx, zipped
from yams import names
from yams.imports.files import Worksheet, read_tables
from yams.phrases import Refusal

ONE = '<row r="1"><c r="A1"><v>1</v></c></row>'
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def test_sheets_dates_and_formulas():
    rows = """
        <row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><t> Bo </t></is></c>
        </row>
        <row r="4"><c r="A4" s="1"><v>45298.85</v></c><c r="B4"><f>87+77</f><v>164</v></c>
          <c r="C4"><v>110.00000000000001</v></c><c r="D4"><v>2.5</v></c>
          <c r="E4"><v>0</v></c><c r="F4" t="b"><v>1</v></c></row>
        <row r="1048576"><c r="XFD1048576" s="1"/></row>"""
    played = "2024-01-07 20:24:00"
    assert read_tables(xlsx({"2024": rows, "Empty": "", "2025": ONE}, ["Zoé"]), "wrong.csv") == [
        Worksheet("2024", [(2, (None, "Zoé", "Bo")), (4, (played, 164, 110, 2.5, 0, "TRUE"))]),
        Worksheet("2025", [(1, (1,))]),
    ]


def test_an_error_or_a_formula_with_no_value_is_not_an_empty_cell():
    row = """<row><c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><f>87+77</f><v/></c>
        <c><f>1+2</f><v>0</v></c><c t="str"><f>""</f><v></v></c></row>"""
    [table] = read_tables(xlsx({"A": row}, settings='<calcPr fullCalcOnLoad="1"/>'))
    assert table.rows == [(1, ("#DIV/0!", "=87+77", "=1+2"))]
    error = (
        '<table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>'
    )
    [table] = read_tables(ods(ods_row(error, ods_cell(more='table:formula="of:=87+77"'))))
    assert table.rows == [(1, ("#REF!", "=87+77"))]


def test_a_merged_cell_holds_for_each_of_its_rows():
    rows = '<row><c><v>1</v></c><c><v>2</v></c></row><row><c r="B2"><v>3</v></c></row>'
    spanned = ods_cell(1, more='table:number-rows-spanned="2"')
    for data in (
        xlsx({"A": rows}, after='<mergeCells><mergeCell ref="A1:A2"/></mergeCells>'),
        ods(ods_row(spanned, ods_cell(2)) + ods_row("<table:covered-table-cell/>", ods_cell(3))),
    ):
        assert read_tables(data)[0].rows == [(1, (1, 2)), (2, (1, 3))]


def test_the_repetitions_that_libreoffice_writes():
    blank = ods_cell(times=16_000)
    day = ods_cell(more='office:value-type="date" office:date-value="2024-01-07"')
    rows = ods_row(blank, times=2) + ods_row(day, ods_cell(7, times=2), blank, times=2)
    [table] = read_tables(ods(rows + ods_row(blank, times=1_048_000)))
    assert table == Worksheet("Sundays", [(line, (date(2024, 1, 7), 7, 7)) for line in (3, 4)])


def test_xls():
    [table] = read_tables((Path(__file__).parent / "tuesdays.xls").read_bytes())
    assert table == Worksheet(
        "Mardis", [(1, ("Date", "Zoé", "Bo")), (3, (date(2023, 1, 3), 201, 188))]
    )


def test_an_error_in_xls_is_not_an_empty_cell():
    data = (Path(__file__).parent / "tuesdays.xls").read_bytes()
    # The record of the third row's numbers gives way to two of the same length in all.
    start = data.index(struct.pack("<3H", 0x00BD, 24, 2))
    error = struct.pack("<5HBBH", 0x0205, 10, 2, 1, 0, 0x07, 1, 0)
    number = struct.pack("<5HI", 0x027E, 10, 2, 2, 0, 188 << 2 | 2)
    [table] = read_tables(data[:start] + error + number + data[start + 28 :])
    assert table.rows[1].cells[1:] == ("#DIV/0!", 188)


def said(table):
    return [
        (remark.text, *map(names.unisolated, remark.values.values())) for remark in table.remarks
    ]


def test_hidden_sheets_are_left_out_and_named():
    hidden = {"Old copy": "hidden", "Macros": "veryHidden"}
    [table] = read_tables(xlsx({"Old copy": ONE, "2025": ONE, "Macros": ONE}, states=hidden))
    assert table.name == "2025"
    assert [sheet for _, sheet in said(table)] == ["Old copy", "Macros"]

    [table] = read_tables(ods(ods_row(ods_cell(1)), hidden=ods_row(ods_cell(2))))
    assert table.rows == [(1, (1,))]
    assert said(table) == [("The sheet “%(sheet)s” is hidden, so it is left out.", "Old copy")]


def test_hidden_columns_are_left_out_and_named_unless_they_are_empty():
    row = "<row>" + "".join(f"<c><v>{n}</v></c>" for n in (1, 2, 3, 4)) + "</row>"
    columns = """<cols><col min="1" max="1" hidden="0"/><col min="2" max="3" hidden="1"/>
        <col min="5" max="16384" hidden="true"/></cols>"""
    collapsed = (
        '<table:table-column table:visibility="collapse" table:number-columns-repeated="2"/>'
    )
    in_ods = f"<table:table-column/>{collapsed}<table:table-column/>{collapsed}"
    for data in (
        xlsx({"Sundays": row}, before=columns),
        ods(in_ods + ods_row(*map(ods_cell, (1, 2, 3, 4)))),
        (Path(__file__).parent / "hidden_columns.xls").read_bytes(),
    ):
        [table] = read_tables(data)
        assert table.rows == [(1, (1, None, None, 4))]
        assert [remark[1:] for remark in said(table)] == [("Sundays", "2"), ("Sundays", "3")]


def test_a_score_merged_across_players_goes_to_each_and_a_title_does_not():
    rows = """<row><c><v>2024</v></c></row>
        <row><c><v>90</v></c><c r="C2"><v>72</v></c></row><row><c r="D3"><v>5</v></c></row>"""
    last = ods_row(ods_cell(times=3), ods_cell(5))
    merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in ("A1:D1", "A2:B2", "C2:D2"))

    def across(number, columns):
        first = ods_cell(number, more=f'table:number-columns-spanned="{columns}"')
        return first + "<table:covered-table-cell/>" * (columns - 1)

    for data in (
        xlsx({"A": rows}, after=f"<mergeCells>{merges}</mergeCells>"),
        ods(ods_row(across(2024, 4)) + ods_row(across(90, 2), across(72, 2)) + last),
    ):
        assert read_tables(data)[0].rows[:2] == [(1, (2024,)), (2, (90, 90, 72, 72))]


TOO_LARGE = {
    "unpacked": (lambda: xlsx({"A": " " * 51 * 1024 * 1024}), "50 MB"),
    "unpacked in two sheets": (lambda: xlsx(dict.fromkeys("AB", " " * 26 * 1024 * 1024)), "50 MB"),
    "shared text": (
        lambda: xlsx({"A": '<row><c t="s"><v>0</v></c></row>' * 2000}, ["x" * 30_000]),
        "50 MB",
    ),
    "far cell": (
        lambda: xlsx({"A": ONE + '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'}),
        "2 million cells",
    ),
    "many values": (lambda: xlsx({"A": "<c><v>1</v></c>" * 3_000_000}), "at most 2 million"),
    "many columns": (lambda: ods(ods_row(ods_cell(1, 400_000))), "2,000 columns"),
    "repeated rows": (lambda: ods(ods_row(ods_cell(1), times=10**9)), "100,000 rows"),
    "repeated cells": (lambda: ods(ods_row(ods_cell(1, 16_000), times=9000)), "2 million cells"),
    "far row": (
        lambda: ods(ods_row(ods_cell(), times=10**9) + ods_row(ods_cell(1))),
        "2 million cells",
    ),
}


@pytest.mark.parametrize("case", TOO_LARGE)
def test_a_small_file_that_unpacks_large_never_reaches_calamine(case, monkeypatch):
    monkeypatch.delattr("yams.imports.files.workbooks.CalamineWorkbook")
    make, cause = TOO_LARGE[case]
    with pytest.raises(Refusal, match=cause):
        read_tables(make())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx({"A": ""}), "nothing to read"),
        (xlsx({"A": ONE})[:-40], "damaged"),
        (xlsx({"A": "<row>"}), "damaged"),
        (xlsx({"A": '<row><c t="s"><v>9</v></c></row>'}), "damaged"),
        (zipped({"xl/workbook.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
        (OLD_OFFICE + "Workbook".encode("utf-16-le"), "damaged"),
        (zipped({"word/document.xml": "<a/>"}), "kind of file"),
        (zipped({"mimetype": "opendocument.text", "content.xml": "<a/>"}), "kind of file"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), "kind of file"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_tables(data)


def test_ods_text_with_no_type_is_read_and_a_comment_is_not():
    comment = "<office:annotation><text:p>Check this</text:p></office:annotation>"
    cells = [
        f"<table:table-cell>{inner}</table:table-cell>"
        for inner in (comment, "<text:p>Bo</text:p>")
    ]
    assert read_tables(ods(ods_row(*cells)))[0].rows == [(1, (None, "Bo"))]
