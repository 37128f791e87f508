"""A solved set of rules, and what it says about a column and its dice."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from yams.coach import essentials, turn
from yams.coach.scores import PLAIN_ROLL
from yams.coach.states import states_for
from yams.coach.turn import ALL_FIVE, KEEPS, KEEPS_IN, Floats, Ints
from yams.games.dice.column import ScoredColumn
from yams.rules import ROLLS, Roll, Rules

Dice = Iterable[int | str]  # in any order: "55521" or (5, 5, 5, 2, 1)
_ROLLS = np.arange(len(ROLLS))


class Option(NamedTuple):
    """Dice to keep, in rising order, or a box to fill."""

    expected: float  # the final total
    keep: Roll | None = None
    box: str | None = None
    points: int = 0  # what the box adds to the total now, with bonuses and the multiplier

    @property
    def name(self) -> str:
        return f"box:{self.box}" if self.keep is None else "keep:" + "".join(map(str, self.keep))


class Strategy:
    """Expected values are final totals, with the multiplier of the column that is passed in."""

    def __init__(self, rules: Rules, values: Floats) -> None:
        self.rules = rules
        self.states = states_for(essentials(rules))
        if values.shape != (self.states.count,):
            raise ValueError("These values were solved for other rules.")
        self.values = values

    def state_of(self, column: ScoredColumn) -> int:
        return self.states.of(column)

    def expected(self, column: ScoredColumn) -> float:
        """Before the first roll of a turn."""
        return _final(column, self.values[self.state_of(column)])

    def options(self, column: ScoredColumn, dice: Dice, rolls_left: int) -> list[Option]:
        """Every choice, best first. Among equals a box comes first, then the larger keep.

        A first-roll column offers no keep, and after a second roll its boxes are crossed out.
        """
        state, roll = np.array(self.state_of(column)), turn.roll_index(dice)
        gains, values = self._boxes(state, np.array(roll), rolls_left)
        options = [
            Option(_final(column, value), box=box, points=int(gain) * column.kind.times)
            for box, gain, value in zip(self.rules.boxes, gains, values, strict=True)
            if value >= 0
        ]
        if options and rolls_left and self.states.rerolls:
            keeps = self._keeps(state, rolls_left)
            options += [Option(_final(column, keeps[k]), KEEPS[k]) for k in KEEPS_IN[roll][1:]]
        return sorted(options, key=lambda option: -round(option.expected, 8))

    def after_keep(self, column: ScoredColumn, keep: Dice, rolls_left: int) -> float:
        """Once these dice are kept, with 1 or 2 rolls left, and before the others are rolled."""
        keeps = self._keeps(np.array(self.state_of(column)), rolls_left - 1)
        rolls = turn.choices(keeps).max(axis=-1) if rolls_left > 1 else keeps[ALL_FIVE:]
        return _final(column, turn.ODDS[turn.keep_index(keep)] @ rolls)

    def _boxes(self, states: Ints, rolls: Ints, rolls_left: int) -> tuple[Ints, Floats]:
        """On a new last axis, each box's points and those plus all to come; -1 if not allowed."""
        states, rolls, boxes = states[..., None], rolls[..., None], np.arange(len(self.rules.boxes))
        if rolls_left == 2 or self.states.rerolls:
            gains, after = self.states.write(states, boxes, rolls, rolls_left == 2)
        else:
            rolls = np.full_like(rolls, PLAIN_ROLL)
            after = self.states.cross_out(states, boxes)
            gains = np.zeros_like(after)
        allowed = self.states.allowed(states, rolls) >> boxes & 1
        return gains, np.where(allowed, gains + self.values[after], -1)

    def _keeps(self, state: Ints, rolls_left: int) -> Floats:
        """The points to come after each keep, for a roll that is not written at once."""
        now = self._boxes(state, _ROLLS, 0)[1].max(axis=-1)
        keeps = turn.keep_values(now, now)
        return turn.keep_values(now, turn.choices(keeps).max(axis=-1)) if rolls_left > 1 else keeps


def _final(column: ScoredColumn, to_come: Floats | float) -> float:
    return column.total + column.kind.times * float(to_come)
