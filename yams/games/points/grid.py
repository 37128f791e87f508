"""A sheet that is filled by turn, laid out as rounds."""

from typing import NamedTuple

from yams.games.engine.items import Entry
from yams.games.engine.protocol import Row
from yams.games.engine.rounds import credit_rows
from yams.games.engine.rounds.window import recent
from yams.games.points.entries import Turn, Written, turn_slot
from yams.games.points.score import PointsSheet, last_rounds
from yams.phrases import phrase


class Cell(NamedTuple):
    position: int  # among the sheet's entries, counting from 1
    entry: Entry[Written]


class Line(NamedTuple):
    number: int
    cells: dict[int, Cell]  # by seat
    credits: list[int]  # the keys of `Sheet.credits_after` that follow this round


def round_count(sheet: PointsSheet, done: int = -1) -> int:
    """The highest round with a turn in it, after this many entries or else now."""
    return max((number for number, _ in last_rounds(sheet)[done].values()), default=0)


def last_filled_in(sheet: PointsSheet) -> int:
    """The position in the log of the last turn written in a round that had left the board."""

    def step(state: tuple[int, int], entry: Entry[Written]) -> tuple[int, int]:
        number = entry.value.round if isinstance(entry.value, Turn) else 0
        highest, found = state
        return max(highest, number), entry.order if number < recent(highest).start else found

    return sheet.folds.states("filled in", sheet.entries, (0, 0), step)[-1][1]


def lines(sheet: PointsSheet, numbers: range) -> list[Line]:
    found = {number: Line(number, {}, []) for number in numbers}
    for line in found.values():
        for player in sheet.players:
            if entry := sheet.entry_in(turn_slot(player.seat, line.number)):
                line.cells[player.seat] = Cell(sheet.entries_before(entry.order), entry)
    for done in sorted(sheet.credits_after):
        if (number := round_count(sheet, done)) in found:
            found[number].credits.append(done)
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
