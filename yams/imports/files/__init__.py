"""A file or pasted text, read into tables of cells. Its kind is told by its content."""

import chardet

from yams.imports.files import limits
from yams.imports.files.delimited import read_text
from yams.imports.files.tables import Cell, Row, Worksheet
from yams.imports.files.workbooks import is_workbook, read_workbook
from yams.phrases import Refusal

__all__ = ["Cell", "Row", "Worksheet", "read_tables"]

# What spreadsheets save. Among all encodings, a few accented names are too little to tell by.
_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "mac_roman",
]


def read_tables(data: bytes | str, filename: str = "") -> list[Worksheet]:
    """The sheets that hold something. Text is one table, named `filename`.

    Hidden sheets are left out, and the first table's remarks name them.

    A large file takes seconds, and a damaged workbook can end the process: call this in a `Pool`.
    """
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if len(data) > limits.MAX_SENT:
        raise limits.too_large()
    found = read_workbook(data) if is_workbook(data) else [read_text(_text(data), filename)]
    if tables := [table for table in found if table.rows]:
        remarks = tuple(remark for table in found if not table.rows for remark in table.remarks)
        return [tables[0]._replace(remarks=remarks + tables[0].remarks), *tables[1:]]
    raise Refusal("There is nothing to read. Choose a file that holds results, or paste its rows.")


def _text(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limits.MAX_SENT)
    if not found["encoding"]:
        raise limits.unknown_kind()
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError as error:
        raise Refusal(
            "Line %(line)s holds a character that cannot be read. Save the file as CSV UTF-8.",
            line=error.object.count(b"\n", 0, error.start) + 1,
        ) from None
