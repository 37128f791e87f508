"""A row of any shape, as the results of the players whom it names."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from yams.imports.reading import Role, Shape
from yams.imports.shapes import cells, headers
from yams.imports.shapes.grid import Row, Rows
from yams.imports.shapes.layout import PEOPLE, Cell, Layout


class Result(NamedTuple):
    row: Row
    name: Cell
    total: Cell
    place: Cell

    @property
    def has_figure(self) -> bool:
        return not (cells.is_absent(self.total.text) and cells.is_absent(self.place.text))

    @property
    def is_absent(self) -> bool:
        return bool(self.total.text or self.place.text) and not self.has_figure


def of_game(layout: Layout, rows: Rows) -> list[Result]:
    """Without those who were absent, and empty if nothing says how the game went."""
    if layout.heads_people:
        return list(_under_names(layout, rows))
    found = [result for row in rows for result in _beside_names(layout, row)]
    found = [each for each in found if each.has_figure or not cells.is_dash(each.name.text)]
    if any(each.has_figure for each in found):  # Only then does a dash mean absent.
        are_seated = len(layout.seats) > 1  # Nobody absent is written under Player 2.
        return [each for each in found if are_seated or not each.is_absent or layout.won(each.row)]
    return [] if all(cells.is_absent(layout.get(row, Role.WINNER)) for row in rows) else found


def _under_names(layout: Layout, rows: Rows) -> Iterator[Result]:
    filled = [(column, row) for row in rows for column in layout.filled(row, *PEOPLE)]
    for column, row in sorted(filled, key=lambda at: at[0]):
        name, cell = layout.cell(layout.header, column), layout.cell(row, column)
        if not (cells.is_absent(cell.text) or cell.text in ("x", "X")):
            blank, is_total = cell._replace(text=""), layout.fields[column].role is Role.PLAYER
            if not cells.is_number(cell.text) and (won := cells.won(cell.text)) is not None:
                cell, is_total = cell._replace(text="1" if won else "2"), False  # W or L
            yield Result(row, name, cell, blank) if is_total else Result(row, name, blank, cell)


def _beside_names(layout: Layout, row: Row) -> Iterator[Result]:
    """Player, Score; or Player 1, Score 1; or 1st, 2nd, 3rd; or a list of names in one cell."""
    totals = layout.filled(row, Role.EVENING) or layout.columns(Role.TOTAL)
    ranks = layout.columns(Role.RANK)
    stated = {column: headers.place_of(layout.header.get(column)) for column in layout.seats}
    are_opponents = layout.shape is not Shape.BY_PLAYER and not (
        totals or ranks or layout.seats[1:]
    )
    for column, total, rank in zip_longest(layout.seats, totals, ranks):
        name, place = layout.cell(row, column), layout.cell(row, rank)
        if cells.place_in(place.text) == 0:  # Other apps write 0 where no place was given.
            place = place._replace(text="")
        if any(stated.values()) and not (place.text or cells.is_dash(name.text)):
            place = place._replace(text=str(stated[column] or 1))
        for text in cells.split_list(name.text) if are_opponents else [name.text]:
            yield Result(row, name._replace(text=text), layout.cell(row, total), place)
