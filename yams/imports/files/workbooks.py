"""xlsx, ods and xls, read by calamine."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time
from io import BytesIO, StringIO
from itertools import takewhile

import xlrd
from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from yams import names
from yams.imports.files import limits, packages
from yams.imports.files.surveys import Corner, Survey
from yams.imports.files.tables import Cell, Row, Worksheet, text_cell, trimmed
from yams.phrases import Refusal, phrase

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SCORE = re.compile(r"[-+−]?\d+(?:[\s+.,]+\d+)*")
_QUOTED = 40  # characters of a cell

_Grid = dict[int, list[Cell]]  # the rows that hold something, from 0


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> list[Worksheet]:
    try:
        return _tables(data, packages.survey(data) if data.startswith(_ZIP) else _old_office(data))
    except (Refusal, MemoryError):
        raise
    except PasswordError:
        raise packages.locked() from None
    except Exception as error:  # zip, zlib, XML and calamine each have their own
        raise limits.damaged() from error


def _old_office(data: bytes) -> dict[str, Survey]:
    """Word files and workbooks with a password have the same container as xls."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise packages.locked()
    if not any(stream.encode("utf-16-le") in data for stream in ("Workbook", "Book")):
        raise limits.unknown_kind()
    # calamine does not report hidden columns. xlrd would print its warnings.
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    return {
        sheet.name: Survey(hidden_columns={n for n, c in sheet.colinfo_map.items() if c.hidden})
        for sheet in book.sheets()
    }


def _tables(data: bytes, surveys: dict[str, Survey]) -> list[Worksheet]:
    tables, rows, area = [], 0, 0
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        for index, about in enumerate(workbook.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            name = text_cell(about.name) or ""
            if about.visible != SheetVisibleEnum.Visible:
                remark = phrase(
                    "The sheet “%(sheet)s” is hidden, so it is left out.", sheet=_quoted(name)
                )
                tables.append(Worksheet(name, [], (remark,)))
                continue
            survey = surveys.get(about.name) or Survey()
            sheet = workbook.get_sheet_by_index(index, load_merged_cells=not survey.is_ods)
            bottom, right = sheet.end or (0, 0)
            area += (bottom + 1) * (right + 1)
            limits.check_cells(area, bottom + 1, right + 1)
            tables.append(_table(name, sheet, survey))
            rows += len(tables[-1].rows)
            limits.check_rows(rows)
    return tables


def _table(name: str, sheet: CalamineSheet, survey: Survey) -> Worksheet:
    saved: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    grid: _Grid = {
        row: [None if value == "" else _cell(value) for value in values]
        for row, values in enumerate(saved)
        if values.count("") < len(values)
    }
    for (row, column), text in survey.unread.items():
        _put(grid.setdefault(row, []), column, text_cell(text))
    grid = dict(sorted(grid.items()))
    for first, last in survey.merged if survey.is_ods else sheet.merged_cell_ranges:
        _spread(grid, first, last)
    remarks = tuple(
        phrase(
            "In the sheet “%(sheet)s”, the column that starts with “%(cell)s” is hidden, "
            "so it is left out.",
            sheet=_quoted(name),
            cell=_quoted(cell),
        )
        for cell in _take_out(grid, survey.hidden_columns)
    )
    rows = [Row(row + 1, filled) for row, cells in grid.items() if (filled := trimmed(cells))]
    return Worksheet(name, rows, remarks)


def _quoted(cell: Cell) -> str:
    return names.isolated(str(cell)[:_QUOTED])


def _put(cells: list[Cell], column: int, cell: Cell) -> None:
    cells.extend([None] * (column + 1 - len(cells)))
    cells[column] = cell


def _spread(grid: _Grid, first: Corner, last: Corner) -> None:
    """A merged cell holds for each of its rows, as the date of a game does.

    A score also holds for each of its columns. A title does not, even if it is a year.
    """
    (top, left), (bottom, right) = first, last
    cells = grid.get(top, [])
    if left >= len(cells) or (value := cells[left]) is None:
        return
    is_score = _SCORE.fullmatch(str(value)) and cells.count(None) < len(cells) - 1
    columns = range(left, min(right + 1, len(cells)) if is_score else left + 1)
    for row in takewhile(grid.__contains__, range(top, bottom + 1)):
        for column in columns:
            if column < len(grid[row]) and grid[row][column] is None:
                grid[row][column] = value


def _take_out(grid: _Grid, columns: set[int]) -> list[Cell]:
    """Empties these columns, and gives the first cell of each that held something."""
    firsts: dict[int, Cell] = {}
    for cells in grid.values() if columns else ():
        for column, cell in enumerate(cells):
            if cell is not None and column in columns:
                firsts.setdefault(column, cell)
                cells[column] = None
    return [firsts[column] for column in sorted(firsts)]


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        shown = float(f"{value:.15g}")  # as in a spreadsheet, where 1.1 * 100 is 110
        return int(shown) if shown.is_integer() else shown
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds") if value.time() != time.min else value.date()
    if isinstance(value, int | date):
        return value
    return text_cell(value.value if isinstance(value, CellError) else str(value))
