"""A file or pasted text, read into tables of cells. Its kind is told by its content."""

from yams.imports.files import limits
from yams.imports.files.decoding import decode
from yams.imports.files.delimited import read_text
from yams.imports.files.tables import Cell, Row, Worksheet
from yams.imports.files.workbooks import is_workbook, read_workbook
from yams.phrases import Refusal

__all__ = ["Cell", "Row", "Worksheet", "read_tables"]


def read_tables(data: bytes | str, filename: str = "") -> list[Worksheet]:
    """The sheets that hold something. Text is one table, named `filename`.

    A large file takes seconds, and a damaged workbook can end the process: call this in a `Pool`.
    """
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if len(data) > limits.MAX_SENT:
        raise limits.too_large()
    found = read_workbook(data) if is_workbook(data) else [read_text(decode(data), filename)]
    if tables := [table for table in found if table.rows]:
        return tables
    raise Refusal("There is nothing to read. Choose a file that holds results, or paste its rows.")
