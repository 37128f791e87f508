"""What the sheet's own scorer gives and allows, as arrays. The coach has no rule of its own."""

from collections.abc import Callable
from functools import partial

import numpy as np

from yams.coach.turn import Ints
from yams.games.dice.column import Mark, ScoredColumn, score_column
from yams.rules import ROLLS, Roll, Rules

YACHT = "five_kind"
OPEN, MISSED, MADE = range(3)  # what the Yacht box holds, which changes what five alike are worth
FIVE_ALIKE = [index for index, roll in enumerate(ROLLS) if len(set(roll)) == 1]
PLAIN_ROLL = ROLLS.index((1, 2, 3, 4, 6))  # stands for any roll that is no joker


class Scores:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        empty = score_column(rules, rules.columns[0], ())
        columns = [empty, *(_filled(empty, [YACHT], points) for points in (0, rules.five_kind))]
        shape = (len(columns), len(rules.boxes), len(ROLLS))
        # By Yacht box, box and roll: the points that count towards the bonus, or make the Yacht.
        self.base = np.zeros(shape, np.int64)
        # The same for all the points but the bonus: on a later roll, then on a first roll.
        self.gain = np.zeros((2, *shape), np.int64)
        for yacht, column in enumerate(columns):
            if yacht != OPEN:
                self.base[yacht], self.gain[:, yacht] = self.base[OPEN], self.gain[:, OPEN]
            for roll in range(len(ROLLS)) if yacht == OPEN else FIVE_ALIKE:
                self._ask(yacht, column, roll)
        # By Yacht box, roll and rank: a roll goes in the first set of boxes that has one open.
        self.ranks = np.zeros((len(columns), len(ROLLS), len(rules.boxes)), np.int64)
        in_order = self._ranked(empty, lambda column: column.next_boxes)
        self.ranks[..., : len(in_order)] = in_order
        self._depth = len(in_order)
        for yacht, column in enumerate(columns):
            for roll in FIVE_ALIKE:
                if column.forced_boxes(ROLLS[roll]):
                    forced = self._ranked(column, partial(_forced, ROLLS[roll]))
                    self.ranks[yacht, roll, : len(forced)] = forced
                    self._depth = max(self._depth, len(forced))

    def bits(self, boxes: list[str]) -> int:
        return sum(1 << self.rules.boxes.index(box) for box in boxes)

    def allowed(self, open_boxes: Ints, yacht: Ints, rolls: Ints) -> Ints:
        """The boxes that may take each roll. Sets of boxes are bits, and the arrays broadcast."""
        allowed: Ints = open_boxes & self.ranks[yacht, rolls, 0]
        for rank in range(1, self._depth):
            allowed = np.where(allowed, allowed, open_boxes & self.ranks[yacht, rolls, rank])
        return allowed

    def _ask(self, yacht: int, column: ScoredColumn, roll: int) -> None:
        dice = "".join(map(str, ROLLS[roll]))
        for index, box in enumerate(self.rules.boxes):
            for first in range(1 + self.rules.rewards_first_roll(box)):
                cell = column.with_mark(Mark(0, 0, box, dice=dice, first=bool(first))).cells[box]
                self.base[yacht, index, roll] = cell.base
                self.gain[first:, yacht, index, roll] = cell.points + cell.extra

    def _ranked(self, column: ScoredColumn, due: Callable[[ScoredColumn], list[str]]) -> list[int]:
        """Fills a column with the boxes that are due, again and again, and lists them."""
        ranks = []
        while column.open_boxes:
            ranks.append(self.bits(due(column)))
            column = _filled(column, due(column))
        return ranks


def _forced(roll: Roll, column: ScoredColumn) -> list[str]:
    return column.forced_boxes(roll) or column.open_boxes


def _filled(column: ScoredColumn, boxes: list[str], points: int = 0) -> ScoredColumn:
    marks = (Mark(0, 0, box, points=points) for box in boxes)
    return score_column(column.rules, column.kind, (*column.marks, *marks))
