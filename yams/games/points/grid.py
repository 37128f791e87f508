"""A sheet that is filled by turn, laid out as rounds."""

from itertools import accumulate
from typing import NamedTuple

from yams.games.engine.protocol import Entry, Row
from yams.games.engine.rounds import credit_rows
from yams.games.points.entries import Turn, Written, turn_slot
from yams.games.points.score import PointsSheet
from yams.phrases import phrase


class Cell(NamedTuple):
    position: int  # among the sheet's entries, counting from 1
    entry: Entry[Written]


class Line(NamedTuple):
    number: int
    cells: dict[int, Cell]  # by seat
    credits: list[int]  # the keys of `Sheet.credits_after` that follow this round


def _round_counts(sheet: PointsSheet) -> list[int]:
    """The highest round with a turn in it: at the start, and after each entry."""
    numbers = (entry.value.round for entry in sheet.entries if isinstance(entry.value, Turn))
    return list(accumulate(numbers, max, initial=0))


def round_count(sheet: PointsSheet) -> int:
    return _round_counts(sheet)[-1]


def lines(sheet: PointsSheet, numbers: range) -> list[Line]:
    found = {number: Line(number, {}, []) for number in numbers}
    for line in found.values():
        for player in sheet.players:
            if entry := sheet.entry_in(turn_slot(player.seat, line.number)):
                line.cells[player.seat] = Cell(sheet.entries_before(entry.order), entry)
    counts = _round_counts(sheet)
    for done in sorted(sheet.credits_after):
        if counts[done] in found:
            found[counts[done]].credits.append(done)
    return list(found.values())


def rows(sheet: PointsSheet) -> list[Row]:
    """The rounds for a spreadsheet."""
    starts = [player.start for player in sheet.players]
    found: list[Row] = [[phrase("Start"), *starts]] if any(starts) else []
    found += credit_rows(sheet, 0)
    for line in lines(sheet, range(1, round_count(sheet) + 1)):
        cells = (line.cells.get(player.seat) for player in sheet.players)
        scores = (cell and cell.entry.value.scores[-1] for cell in cells)
        found.append([phrase("Round %(n)s", n=line.number), *scores])
        for done in line.credits:
            found += credit_rows(sheet, done)
    return found
