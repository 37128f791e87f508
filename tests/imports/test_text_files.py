"""CSV and pasted rows, as people and their spreadsheets save them."""

import csv
from contextlib import suppress
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yams.imports.files import read_tables
from yams.phrases import Refusal

ROWS = [
    ("Mardis, 2023",),
    ("Date", "Zoé", "Noël", "Note"),
    ("03/01/2023", "37,0", "1 204", 'a "close" one; really, it was'),
    ("10/01/2023", None, "87+77"),
]


def cells(data):
    [table] = read_tables(data)
    return [row.cells for row in table.rows]


def saved(rows, **dialect):
    file = StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
def test_separators_line_ends_and_quotes(separator):
    for end in ("\n", "\r\n", "\r", "\r\r\n"):
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
            text = saved(ROWS, delimiter=separator, lineterminator=end, quoting=quoting)
            assert cells(text) == cells(text.rstrip()) == ROWS


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_the_encodings_that_spreadsheets_save(encoding):
    rows = [("Date", "Zoé", "Irène", "François", "Note"), ("3/1", "1", "2", "3", "très serré")]
    assert cells(saved(rows, delimiter=";").encode(encoding)) == rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = "Ann;1234567890\n" * 20_000 + "Irène;1"
    assert cells(text.encode(encoding))[-1] == ("Irène", "1")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sep=:\na:b,c", [("a", "b,c")]),
        ('\ufeff"sep=;"\r\na;b,c,d', [("a", "b,c,d")]),
        ("a;b\n1,0;2,0\n3,0;4,0", [("a", "b"), ("1,0", "2,0"), ("3,0", "4,0")]),
        ("a,b,c\n1,2,x;y", [("a", "b", "c"), ("1", "2", "x;y")]),
        ('a, "b, c" , d', [("a", "b, c", "d")]),
        ('a;"b\n1;2', [("a", '"b'), ("1", "2")]),
        ('a;"Bo" won', [("a", '"Bo" won')]),
        ('a;b\n";1\n";2', [("a", "b"), ('"', "1"), ('"', "2")]),
        ('a;"";\n"";b', [("a",), (None, "b")]),
        ("\ta\t\t\n1\t2", [(None, "a"), ("1", "2")]),
        ("Zoe\u0301;\u200bB\x00o\xa0;" + "x" * 50, [("Zoé", "Bo", "x" * 50)]),
        ("| a | b |\n|---|--:|\n| 1 | 2 |", [(None, "a", "b"), (None, "1", "2")]),
        ("Ann Lee   Bo\n1 204  2", [("Ann Lee", "Bo"), ("1 204", "2")]),
        ("Ann Bo\n1 2", [("Ann", "Bo"), ("1", "2")]),
        ("Ann Bo Cy\n1 2", [("Ann Bo Cy",), ("1 2",)]),
    ],
)
def test_typed_text(text, expected):
    assert cells(text) == expected


def test_lines_are_those_of_the_file():
    [table] = read_tables('sep=;\na;b\n;;\n\n1;"two\nlines"\n3;4', "old.csv")
    assert table.name == "old.csv"
    assert [row.line for row in table.rows] == [2, 5, 7]
    assert table.rows[1].cells == ("1", "two\nlines")


def test_the_most_rows():
    assert len(cells("a;b\n" + "1;2\n" * 100_000)) == 100_001


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "nothing to read"),
        (b" \r\n;;;\n", "nothing to read"),
        (b"%PDF-1.7\n1 0 obj", "kind of file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "kind of file"),
        (b"<!doctype html>\n<table>", "kind of file"),
        (b'{"games": []}', "kind of file"),
        (b"\xff\xfea", "cannot be read"),
        (b"a;b\n" + b"1;2\n" * 100_001, "100,000 rows"),
        (b"1;" * 1500 + b"\n1" * 1500, "2 million cells"),
        ((b"1" + b";" * 999 + b"\n") * 3000, "2 million cells"),
        (b"a;" * 400_000, "2,000 columns"),
        (b"x" * (5 * 1024 * 1024 + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_tables(data)


@given(st.binary() | st.text('a1;,\t|"\n\r é'))
def test_anything_is_read_or_refused(data):
    with suppress(Refusal):
        [table] = read_tables(data)
        lines = [row.line for row in table.rows]
        assert lines == sorted(set(lines))
        assert all(row.cells[-1] for row in table.rows)
