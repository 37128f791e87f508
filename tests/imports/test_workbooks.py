"""xlsx, ods and xls."""

from datetime import date
from pathlib import Path

import pytest

from tests.support.workbooks import ods, ods_cell, ods_row, xlsx, zipped
from yams.imports.files import read_tables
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
    assert read_tables(xlsx({"2024": rows, "Empty": "", "2025": ONE}, ["Zoé"]), "wrong.csv") == [
        ("2024", [(2, (None, "Zoé", "Bo")), (4, (date(2024, 1, 7), 164, 110, 2.5, 0, "TRUE"))]),
        ("2025", [(1, (1,))]),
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
    assert table == ("Sundays", [(line, (date(2024, 1, 7), 7, 7)) for line in (3, 4)])


def test_xls():
    [table] = read_tables((Path(__file__).parent / "tuesdays.xls").read_bytes())
    assert table == ("Mardis", [(1, ("Date", "Zoé", "Bo")), (3, (date(2023, 1, 3), 201, 188))])


TOO_LARGE = {
    "unpacked": (lambda: xlsx({"A": " " * 51 * 1024 * 1024}), "50 MB"),
    "unpacked in two sheets": (lambda: xlsx(dict.fromkeys("AB", " " * 26 * 1024 * 1024)), "50 MB"),
    "shared text": (
        lambda: xlsx({"A": '<row><c t="s"><v>0</v></c></row>' * 2000}, ["x" * 30_000]),
        "50 MB",
    ),
    "far cell": (
        lambda: xlsx({"A": ONE + '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'}),
        "5 million cells",
    ),
    "repeated rows": (lambda: ods(ods_row(ods_cell(1), times=10**9)), "100,000 rows"),
    "repeated cells": (lambda: ods(ods_row(ods_cell(1, 16_000), times=9000)), "5 million cells"),
    "far row": (
        lambda: ods(ods_row(ods_cell(), times=10**9) + ods_row(ods_cell(1))),
        "5 million cells",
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
