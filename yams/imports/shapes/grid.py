"""A table as text, cut into sections that each have a header."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import median_low
from typing import NamedTuple

from yams import names
from yams.imports.files import Worksheet
from yams.imports.reading import Role
from yams.imports.shapes import cells, dates, words

_SEARCHED = 40  # rows, for the header


class Row(NamedTuple):
    line: int
    cells: dict[int, str]  # the filled ones only, so that a far column costs nothing
    after_gap: bool = False  # an empty row comes before it

    @property
    def text(self) -> str:
        return cells.shortened(" · ".join(self.cells.values()))

    def get(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")


@dataclass
class Section:
    sheet: str
    header: Row
    rows: list[Row] = field(default_factory=list)


def rows_of(table: Worksheet) -> list[Row]:
    rows: list[Row] = []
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


def _is_figure(text: str) -> bool:
    return cells.is_number(text) or dates.is_date(text)


def _has_figures(row: Row) -> bool:
    return any(map(_is_figure, row.cells.values()))


def _heads_evenings(row: Row) -> bool:
    """Whether its figures are the dates or the numbers of games, beside a column of names."""
    figures = [text for text in row.cells.values() if _is_figure(text)]
    labels = [text for text in row.cells.values() if not _is_figure(text)]
    if figures == [str(n + 1) for n in range(len(figures))] or all(map(dates.is_date, figures)):
        return Role.NAME in map(words.role_of, labels) or (
            len(figures) > 1 and dates.is_date(figures[0]) and len(labels) < len(figures)
        )
    return False


def _merit(row: Row, chosen: Mapping[str, Role]) -> int:
    """How much it looks like a header; 0 if it cannot be one."""
    texts = list(row.cells.values())
    known = {
        chosen.get(names.identity(text[: cells.LONGEST])) or words.role_of(text)
        for text in texts
        if len(text) <= 60
    } - {None}
    figures = sum(map(_is_figure, texts))
    if len(texts) < 2 or (figures > len(known) and not _heads_evenings(row)):
        return 0
    if figures and not (_heads_evenings(row) or Role.DATE in known or len(known) > 1):
        return 0
    return len(texts) + 2 * len(known)


def find_header(rows: list[Row], chosen: Mapping[str, Role]) -> tuple[Row, int, int] | None:
    """The header, with the positions of its first row and of the row after it."""
    top = rows[:_SEARCHED]
    usual_width = median_low(len(row.cells) for row in top) if top else 0
    best, most = 0, 0
    for position, row in enumerate(top):
        merit = _merit(row, chosen)
        if merit > most:
            best, most = position, merit
        elif not merit and len(row.cells) >= max(usual_width, 2) and _has_figures(row):
            if _is_detail(row) and most <= 2:
                continue
            if most and len(top[best].cells) * 2 >= usual_width:
                break
            if not most and len(row.cells) > 2:
                return None  # The games start before any header.
    if not most:
        return None
    header, start, end = rows[best], best, best + 1
    for top_row in range(max(best - 1, 0), min(best + 1, len(rows) - 1)):
        if paired := _names_over_figures(rows[top_row], rows[top_row + 1]):
            return paired, top_row, top_row + 2
    # Merged cells spread a header over two rows: Date and Scores, then the names under Scores.
    if end + 1 < len(rows) and _continues(header, rows[end]) and _has_figures(rows[end + 1]):
        header, end = Row(rows[end].line, header.cells | rows[end].cells), end + 1
    elif best and not header.after_gap and len(rows[best - 1].cells) > 1:
        above = {
            column: text
            for column, text in rows[best - 1].cells.items()
            if column not in header.cells and words.role_of(text)
        }
        header, start = Row(header.line, above | header.cells), start - bool(above)
    return header, start, end


def _names_over_figures(upper: Row, lower: Row) -> Row | None:
    """One header from two rows, where each name is merged over its own Score and Place."""
    figures = {
        column: role
        for column, text in lower.cells.items()
        if (role := words.role_of(text)) in (Role.TOTAL, Role.RANK)
    }
    people = {
        n: text for n, text in upper.cells.items() if n in figures and not words.role_of(text)
    }
    if len(people) < 2 or len(figures) != 2 * len(people) or _has_figures(upper):
        return None
    header = upper.cells | lower.cells
    for first, name in people.items():
        if {figures[first], figures.get(first + 1)} != {Role.TOTAL, Role.RANK}:
            return None
        header |= {column: f"{name} ({lower.get(column)})" for column in (first, first + 1)}
    return Row(lower.line, dict(sorted(header.items())))


def _is_detail(row: Row) -> bool:
    """Like `Season; 2024`, under a title."""
    return [_is_figure(text) for text in row.cells.values()] == [False, True]


def _continues(header: Row, row: Row) -> bool:
    adds_columns = row.cells.keys() - header.cells.keys() and header.cells.keys() - row.cells.keys()
    return bool(adds_columns) and len(row.cells) > 1 and not _has_figures(row)


def sections(sheet: str, header: Row, rows: list[Row]) -> Iterator[Section]:
    """A header may come again further down, with other players."""
    section = Section(sheet, header)
    known = {cells.fold(text): bool(words.role_of(text)) for text in header.cells.values()}
    known.pop("", None)
    for row in rows:
        shared = [known[key] for key in map(cells.fold, row.cells.values()) if key in known]
        if _is_header_again(row, shared, any(known.values())):
            yield section
            section = Section(sheet, row)
        else:
            section.rows.append(row)
    yield section


def _is_header_again(row: Row, shared: list[bool], has_keywords: bool) -> bool:
    if not (any(shared) if has_keywords else shared) or len(row.cells) < 2:
        return False
    if all(cells.fold(text) in cells.UNITS for text in row.cells.values()):
        return False
    if len(shared) == 1 and any(map(cells.is_absent, row.cells.values())):
        return False
    return not _has_figures(row) or _heads_evenings(row)
