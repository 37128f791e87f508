"""xlsx, ods and xls, read by calamine."""

from datetime import date, datetime
from io import BytesIO

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum

from yams.imports.files import limits, packages
from yams.imports.files.surveys import Survey
from yams.imports.files.tables import Cell, Row, Worksheet, text_cell, trimmed
from yams.phrases import Refusal

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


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
    return {}


def _tables(data: bytes, surveys: dict[str, Survey]) -> list[Worksheet]:
    tables, rows, area = [], 0, 0
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        for index, about in enumerate(workbook.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_index(index)
            bottom, right = sheet.end or (0, 0)
            area += (bottom + 1) * (right + 1)
            limits.check_cells(area, bottom + 1, right + 1)
            table = Worksheet(text_cell(about.name) or "", _rows(sheet, surveys.get(about.name)))
            rows += len(table.rows)
            limits.check_rows(rows)
            tables.append(table)
    return tables


def _rows(sheet: CalamineSheet, survey: Survey | None) -> list[Row]:
    survey = survey or Survey()
    grid = {
        row: [None if value == "" else _cell(value) for value in values]
        for row, values in enumerate(sheet.to_python(skip_empty_area=False))
        if values.count("") < len(values)
    }
    for (row, column), text in survey.unread.items():
        cells = grid.setdefault(row, [])
        cells.extend([None] * (column + 1 - len(cells)))
        cells[column] = text_cell(text)
    merged = [(top, end[0], left) for (top, left), end in sheet.merged_cell_ranges or ()]
    _fill_down(grid, merged + survey.merged)
    return [Row(row + 1, filled) for row in sorted(grid) if (filled := trimmed(grid[row]))]


def _fill_down(grid: dict[int, list[Cell]], merged: list[tuple[int, int, int]]) -> None:
    """A cell merged over several rows, such as the date of a game, holds for each of them."""
    for top, bottom, column in merged:
        if column >= len(grid.get(top, ())):
            continue
        for row in range(top + 1, bottom + 1):
            if row not in grid:
                break
            if column < len(grid[row]) and grid[row][column] is None:
                grid[row][column] = grid[top][column]


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        shown = float(f"{value:.15g}")  # as in a spreadsheet, where 1.1 * 100 is 110
        return int(shown) if shown.is_integer() else shown
    if isinstance(value, datetime):
        return value.date()
    if isinstance(value, int | date):
        return value
    return text_cell(str(value))
