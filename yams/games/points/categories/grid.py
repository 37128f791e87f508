"""An entry holds the cells that it wrote, and the sheet shows the last of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta

from yams.games.engine.protocol import Entry, Score, Seat, Shape
from yams.games.engine.sheet import Sheet
from yams.games.points.presets import Rules


class Place(NamedTuple):
    row: int  # counting from 1, as the field `round` does
    seat: int


class Cell(Shape, frozen=True):
    round: Annotated[int, Meta(ge=1)]
    seat: Seat
    text: str = ""  # as typed
    score: int | None = None  # None erases the cell

    @property
    def place(self) -> Place:
        return Place(self.round, self.seat)


class Cells(Shape, frozen=True):
    """An entry: some cells of one category, or of one player."""

    cells: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    by_player: bool
    corrects: bool  # all of them were filled, or had been erased


class Filled(NamedTuple):
    text: str
    score: int
    entry: Entry[Cells]


@dataclass(frozen=True)
class Grid(Score):
    filled: Mapping[Place, Filled] = field(repr=False)
    # The cells of the last entry, each with what undoing that entry would put back.
    covered: Mapping[Place, Filled | None] = field(repr=False)
    scored: frozenset[Place] = field(repr=False)  # the filled cells, and those that were erased
    open_rows: tuple[int, ...]  # those in which someone who still plays has no score

    def text_in(self, place: Place) -> str:
        return self.filled[place].text if place in self.filled else ""

    def score_in(self, row: int, seat: int) -> int | None:
        found = self.filled.get(Place(row, seat))
        return found.score if found else None

    @property
    def next_row(self) -> int | None:
        """The first empty row or, once there is none, the first that is not full."""
        begun = {place.row for place in self.filled}
        return min(self.open_rows, key=lambda row: (row in begun, row), default=None)


CategorySheet = Sheet[Rules, Cells, Grid]


def rows_of(sheet: CategorySheet) -> range:
    return range(1, len(sheet.rules.categories) + 1)


def fold(sheet: CategorySheet) -> Grid:
    filled: dict[Place, Filled] = {}
    covered: dict[Place, Filled | None] = {}
    for entry in sheet.entries:
        covered = {cell.place: filled.pop(cell.place, None) for cell in entry.value.cells}
        for cell in entry.value.cells:
            if cell.score is not None:
                filled[cell.place] = Filled(cell.text, cell.score, entry)
    totals = [0] * len(sheet.players)
    for place, written in filled.items():
        totals[place.seat] += written.score
    empty = {Place(row, p.seat) for row in rows_of(sheet) for p in sheet.players} - filled.keys()
    open_rows = sorted({place.row for place in empty if not sheet.players[place.seat].left})
    return Grid(
        tuple(totals),
        turn=None,
        complete=not open_rows,
        finishers=frozenset(sheet.order) - {place.seat for place in empty},
        played=frozenset(place.seat for place in filled),
        filled=filled,
        covered=covered,
        scored=frozenset(cell.place for entry in sheet.entries for cell in entry.value.cells),
        open_rows=tuple(open_rows),
    )
