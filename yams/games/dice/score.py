"""The whole dice sheet, scored."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from yams.games.dice.column import Cell, Mark, ScoredColumn, score_column
from yams.games.protocol import Score
from yams.games.sheet import Entry, Sheet
from yams.rules import Rules


@dataclass(frozen=True)
class DiceScore(Score):
    columns: tuple[tuple[ScoredColumn, ...], ...]  # by seat, then by column
    round: int
    rounds: int

    def column_of(self, mark: Mark) -> ScoredColumn:
        return self.columns[mark.seat][mark.column]


DiceSheet = Sheet[Rules, Mark, DiceScore]


@dataclass(frozen=True)
class Calculation:
    """What a mark would do to its player's score."""

    cell: Cell
    times: int
    bonus: int  # earned, or lost by a correction
    before: int
    after: int


class Strip(NamedTuple):
    """One column of the board."""

    seat: int
    position: int  # among its player's columns
    column: ScoredColumn
    turn: bool
    writable: list[str]


def score(sheet: DiceSheet) -> DiceScore:
    rules = sheet.rules
    marks: list[list[list[Mark]]] = [[[] for _ in rules.columns] for _ in sheet.players]
    for _, mark, _ in sheet.entries:
        marks[mark.seat][mark.column].append(mark)
    columns = tuple(
        tuple(score_column(rules, kind, own[index]) for index, kind in enumerate(rules.columns))
        for own in marks
    )
    rounds = len(rules.boxes) * len(rules.columns)
    filled = [sum(map(len, own)) for own in marks]
    turn = min((player.seat for player in sheet.playing), key=filled.__getitem__)
    complete = filled[turn] == rounds
    return DiceScore(
        totals=tuple(sum(column.total for column in own) for own in columns),
        turn=None if complete else turn,
        complete=complete,
        finishers=frozenset(seat for seat, count in enumerate(filled) if count == rounds),
        columns=columns,
        round=min(filled[turn] + 1, rounds),
        rounds=rounds,
    )


def calculate(sheet: DiceSheet, mark: Mark) -> Calculation:
    """Scores the mark's own column again, since no other depends on it."""
    old = sheet.score.column_of(mark)
    new = old.with_mark(mark)
    before = sheet.score.totals[mark.seat]
    after = before + new.total - old.total
    return Calculation(new.cells[mark.box], old.kind.times, new.bonus - old.bonus, before, after)


def cell_of(sheet: DiceSheet, entry: Entry[Mark]) -> Cell:
    """An entry scored in its place in time, whether or not it is still on the sheet."""
    mark = entry.value
    cell = sheet.score.column_of(mark).cells.get(mark.box)
    if cell and cell.mark is mark:
        return cell
    return sheet.showing(entry).score.column_of(mark).cells[mark.box]


def strips(sheet: DiceSheet, seats: Iterable[int]) -> list[Strip]:
    turn = sheet.turn
    open_seats = {player.seat for player in sheet.playing if turn is not None}
    return [
        Strip(seat, position, column, seat == turn, column.next_boxes if seat in open_seats else [])
        for seat in seats
        for position, column in enumerate(sheet.score.columns[seat])
    ]


def progress(sheet: DiceSheet) -> list[list[int]]:
    rules = sheet.rules
    columns = [[score_column(rules, kind, ()) for kind in rules.columns] for _ in sheet.players]
    series = [[0] for _ in sheet.players]
    for _, mark, _ in sheet.entries:
        own = columns[mark.seat]
        own[mark.column] = own[mark.column].with_mark(mark)
        series[mark.seat].append(sum(column.total for column in own))
    return series
