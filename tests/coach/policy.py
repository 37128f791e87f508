"""Best play for many states at once, so that tests can play thousands of games with real dice."""

from typing import NamedTuple

import numpy as np

from yams.coach import turn
from yams.rules import ROLLS

EVERY_ROLL = np.arange(len(ROLLS))


class Policy(NamedTuple):
    """Each array is by rolls left (0 to 2), state and roll."""

    keeps: np.ndarray  # an index of `KEEPS`. From `ALL_FIVE` on, it means writing the roll.
    boxes: np.ndarray  # an index of `Rules.boxes`


def policy_of(table, states):
    """For every roll of these states, none of them full. It takes 0.2 MB a state."""
    keeps = np.empty((3, len(states), len(ROLLS)), np.int16)
    boxes = np.empty_like(keeps)
    keeps[:] = turn.ALL_FIVE + EVERY_ROLL
    boxes[:], later = best_boxes(table, states, 0)
    first = later
    if table.rules.first_roll or not table.states.rerolls:
        boxes[2], first = best_boxes(table, states, 2)
    if table.states.rerolls:
        worth = turn.keep_values(later, later)
        keeps[1] = best_keeps(worth)
        second = np.take_along_axis(worth, keeps[1], axis=-1)
        keeps[2] = best_keeps(turn.keep_values(first, second))
    return Policy(keeps, boxes)


def best_boxes(table, states, rolls_left):
    values = table._boxes(states[:, None], EVERY_ROLL, rolls_left)[1]
    return first_best(values), values.max(axis=-1)


def best_keeps(values):
    """For each roll, its best keep. Among equals, the one with the most dice."""
    keeps = turn.choices(np.arange(len(turn.KEEPS)))
    return keeps[EVERY_ROLL, first_best(turn.choices(values))]


def first_best(values):
    """The place of the highest value on the last axis. Rounding errors do not break a tie."""
    return (values >= values.max(axis=-1, keepdims=True) - 1e-9).argmax(axis=-1)
