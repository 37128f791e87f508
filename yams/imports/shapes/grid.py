"""A table as text, cut into sections that each have a header."""

from collections.abc import Callable, Hashable, Iterable
from statistics import median_high
from typing import NamedTuple, TypeVar

from yams.imports.files import Worksheet
from yams.imports.reading import Role
from yams.imports.shapes import cells, dates, headers

_SEARCHED = 40  # rows, for the header

T = TypeVar("T")


class Row(NamedTuple):
    line: int
    cells: dict[int, str]  # the filled ones only, so that a far column costs nothing
    after_gap: bool = False  # an empty row comes before it

    @property
    def text(self) -> str:
        return cells.shown(" · ".join(self.cells.values()))

    def get(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")


Rows = list[Row]


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def rows_of(table: Worksheet) -> Rows:
    rows: Rows = []
    expected = 0
    for line, values in table.rows:
        texts = (cells.text_of(value) for value in values)
        filled = {column: text for column, text in enumerate(texts) if text}
        if filled:
            rows.append(Row(line, filled, bool(rows) and line > expected))
            expected = line + 1 + sum(text.count("\n") for text in filled.values())
    return rows


def letter(column: int) -> str:
    """A, B, … AA, as a spreadsheet names its columns."""
    leading, last = divmod(column, 26)
    return (letter(leading - 1) if leading else "") + chr(ord("A") + last)


def _known(row: Row) -> int:
    """Dates, places and `Game 1` do not count, since the rows under a header have them too."""
    roles = {headers.role_of(text) for text in row.cells.values() if not headers.place_of(text)}
    return len(roles - {None, Role.EVENING})


def _has_figures(row: Row) -> bool:
    return any(cells.is_number(text) or dates.is_date(text) for text in row.cells.values())


def find_header(rows: Rows) -> int | None:
    """Of the rows above the first full row of figures, the one with the most known headers."""
    top = rows[:_SEARCHED]
    width = median_high([len(row.cells) for row in top if len(row.cells) > 1] or [2])
    above = []
    for position, row in enumerate(top):
        if _known(row) or not _has_figures(row) or all(map(dates.is_date, row.cells.values())):
            above += [position] if len(row.cells) > 1 else []
        elif len(row.cells) >= width:
            texts = row.cells.values()
            if not (above or any(map(dates.is_date, texts)) or all(map(cells.is_number, texts))):
                return position  # Some of its headers are numbers.
            break
    return max(above, key=lambda n: (_known(top[n]), len(top[n].cells)), default=None)


def sections(rows: Rows) -> list[Rows]:
    """Each starts with its header, which may come again further down with other players."""
    found = [rows[:1]]
    first, is_known = set(map(cells.fold, rows[0].cells.values())) - {""}, _known(rows[0])
    for row in rows[1:]:
        shared = [text for text in row.cells.values() if cells.fold(text) in first]
        again = any(not is_known or headers.role_of(text) for text in shared)
        if again and len(row.cells) > 1 and not _has_figures(row):
            found.append([])
        found[-1].append(row)
    return found
