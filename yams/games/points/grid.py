"""A sheet that is filled by turn, laid out as rounds."""

from typing import NamedTuple

from yams.games.points.entries import Turn, Written
from yams.games.points.score import PointsSheet
from yams.games.protocol import Row
from yams.games.rounds import credit_rows
from yams.games.sheet import Entry
from yams.phrases import phrase


class Cell(NamedTuple):
    position: int  # among the sheet's entries, counting from 1
    entry: Entry[Written]


class Line(NamedTuple):
    number: int
    cells: dict[int, Cell]  # by seat
    credits: list[int]  # the keys of `Sheet.credits_after` that follow this round


def lines(sheet: PointsSheet) -> list[Line]:
    """Every round in which a turn is written, and those before it."""
    found: list[Line] = []
    for position, entry in enumerate(sheet.entries, 1):
        if isinstance(turn := entry.value, Turn):
            found += (Line(n, {}, []) for n in range(len(found) + 1, turn.round + 1))
            found[turn.round - 1].cells[turn.seat] = Cell(position, entry)
            if position in sheet.credits_after:
                found[-1].credits.append(position)
    return found


def rows(sheet: PointsSheet) -> list[Row]:
    """The rounds for a spreadsheet."""
    starts = [player.start for player in sheet.players]
    found: list[Row] = [[phrase("Start"), *starts]] if any(starts) else []
    found += credit_rows(sheet, 0)
    for line in lines(sheet):
        cells = (line.cells.get(player.seat) for player in sheet.players)
        scores = (cell and cell.entry.value.scores[-1] for cell in cells)
        found.append([phrase("Round %(n)s", n=line.number), *scores])
        for done in line.credits:
            found += credit_rows(sheet, done)
    return found
