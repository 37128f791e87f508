"""Each player's chance of winning, if all play their best from here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import ReferenceType, ref

import numpy as np

from yams.coach.futures import Future, future_of
from yams.coach.playing import Kept
from yams.coach.strategy import Strategy
from yams.coach.turn import keep_index
from yams.games.dice import rolling
from yams.games.dice.outlook import highest_total
from yams.games.dice.score import DiceSheet

LEAST = 0.001  # what an outcome keeps for as long as any dice and any choices could lead to it


class Chance(NamedTuple):
    winning: float  # a win that is shared counts for its share
    expected: float  # the final total


def chances_of(table: Strategy, sheet: DiceSheet) -> list[Chance]:
    """In seat order. Only the columns that this process has not yet seen are worked out."""
    chances = [Chance(0, total) for total in sheet.score.totals]
    if sheet.over:
        winners = [player.seat for player in sheet.ranked if sheet.ranks[player.seat] == 1]
        for seat in winners:
            chances[seat] = chances[seat]._replace(winning=1 / len(winners))
        return chances
    seats = [p.seat for p in sheet.players if not (p.left and sheet.leaving_ranks_last(p.seat))]
    expected, finals = zip(*(_outlook(table, sheet, seat) for seat in seats), strict=True)
    lowest = {seat: sheet.score.totals[seat] for seat in seats}
    highest = {seat: highest_total(sheet.score.columns[seat][0]) for seat in seats}
    hopeful = [seat for seat in seats if highest[seat] >= max(lowest.values())]
    for seat, share, total in zip(seats, shares_of_the_win(finals), expected, strict=True):
        if seat in hopeful and len(hopeful) > 1:
            chances[seat] = Chance(min(max(share, LEAST), 1 - LEAST), total)
        else:
            chances[seat] = Chance(float(seat in hopeful), total)
    return chances


def shares_of_the_win(finals: Sequence[Future]) -> list[float]:
    """For independent players, given the chances of their final totals.

    A tie is split as if each drew a number from 0 to 1 to break it. A rival is then beaten with
    the chance `below + number * level`, and Gauss's rule integrates the product exactly.
    """
    totals = np.unique(np.concatenate([final.points for final in finals]))
    level = np.zeros((len(finals), len(totals)))
    for own, final in zip(level, finals, strict=True):
        own[np.searchsorted(totals, final.points)] = final.chances
    numbers, weights = np.polynomial.legendre.leggauss(len(finals) // 2 + 1)
    beaten = np.cumsum(level, axis=1) - level * (1 - numbers[:, None, None]) / 2
    wins = (np.delete(beaten, at, axis=1).prod(axis=1) * own for at, own in enumerate(level))
    return [round(float(weights @ own.sum(axis=1)) / 2, 9) for own in wins]


def _outlook(table: Strategy, sheet: DiceSheet, seat: int) -> tuple[float, Future]:
    """A player's expected total and possible totals, counting their dice on the screen."""
    column, kept = sheet.score.columns[seat][0], Kept()
    expected = table.expected(column)
    if column.open_boxes and (turn := rolling.waiting(sheet, seat)):
        best = table.options(column, turn.dice, turn.rolls_left)[0]
        expected = best.expected
        if best.box:
            column = column.with_mark(rolling.mark_of(sheet, turn, 0, best.box))
        else:
            kept = Kept(keep_index(best.keep or ()), turn.rolls_left)
    future = _remembered(ref(table), table.state_of(column), kept, len(column.open_boxes))
    return expected, future._replace(points=column.total + column.kind.times * future.points)


@lru_cache(maxsize=1024)
def _remembered(table: ReferenceType[Strategy], state: int, kept: Kept, turns: int) -> Future:
    """The reference is weak, so that this cache keeps no table in memory."""
    alive = table()
    assert alive
    return future_of(alive, state, kept, turns)
