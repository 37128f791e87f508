"""A tournament's standings, as a pure function of its tables' results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple


class Side(NamedTuple):
    """One seat of a table that has a result."""

    entrants: tuple[int, ...]  # empty for a stand-in who is not in the tournament
    first: bool
    total: int | None


class Figure(StrEnum):
    """Each is an attribute of `Row`."""

    POINTS = "points"
    WINS = "wins"
    TIES = "ties"
    OPPONENTS_WINS = "opponents_wins"
    DIFFERENCE = "difference"


BY_WINS: tuple[Figure, ...] = (Figure.WINS, Figure.TIES, Figure.OPPONENTS_WINS, Figure.DIFFERENCE)
BY_POINTS: tuple[Figure, ...] = (Figure.POINTS, Figure.WINS)


@dataclass
class Row:
    entrant: int
    rank: int = 1
    games: int = 0
    byes: int = 0
    wins: int = 0  # a bye is one, and so is a first place that some of a table share
    ties: int = 0  # the games in which every seat came first, so that nobody won
    opponents_wins: int = 0
    points: int = 0
    # How far ahead of the opponents' mean total, so it is positive for winners in any game.
    difference: Fraction | int = 0
    opponents: list[int] = field(default_factory=list)  # once for each meeting
    # The tie-break that put this row ahead of the next, if the first figure did not.
    ahead_by: Figure | None = None


def standings(
    entrants: int,
    tables: Iterable[Sequence[Side]],
    byes: Iterable[int],
    figures: Sequence[Figure] = BY_WINS,
    lowest_wins: bool = False,
) -> list[Row]:
    """The best first. Entrants who are level on every figure share a rank."""
    rows, sign = [Row(entrant) for entrant in range(entrants)], -1 if lowest_wins else 1
    for entrant in byes:
        rows[entrant].byes += 1
        rows[entrant].wins += 1
    for table in tables:
        for seat, side in enumerate(table):
            for entrant in side.entrants:
                _add(rows[entrant], side, [*table[:seat], *table[seat + 1 :]], sign)
    for row in rows:
        row.opponents_wins = sum(rows[opponent].wins for opponent in row.opponents)
    return in_order(rows, figures, lowest_wins)


def in_order(rows: Iterable[Row], figures: Sequence[Figure], lowest_wins: bool) -> list[Row]:
    """Gives copies of the rows, with their ranks and tie-breaks."""
    sign = -1 if lowest_wins else 1

    def merit(row: Row) -> list[Fraction]:
        return [getattr(row, name) * (sign if name is Figure.POINTS else 1) for name in figures]

    rows = sorted(rows, key=lambda row: row.entrant)
    ranked: list[Row] = []
    for _, level in groupby(sorted(rows, key=merit, reverse=True), merit):
        rank = len(ranked) + 1
        ranked += [replace(row, rank=rank, ahead_by=None) for row in level]
    for row, following in pairwise(ranked):
        differing = (name for name in figures if getattr(row, name) != getattr(following, name))
        decided = next(differing, None)
        row.ahead_by = None if decided is figures[0] else decided
    return ranked


def _add(row: Row, own: Side, others: Sequence[Side], sign: int) -> None:
    row.games += 1
    tied = own.first and bool(others) and all(side.first for side in others)
    row.ties += tied
    row.wins += own.first and not tied
    row.points += own.total or 0
    row.opponents += [entrant for side in others for entrant in side.entrants]
    theirs = [side.total for side in others if side.total is not None]
    if own.total is not None and theirs:
        mean = Fraction(sum(theirs), len(theirs)) if theirs[1:] else theirs[0]
        row.difference += sign * (own.total - mean)
