"""The rolls and keeps of one turn, whatever the rules."""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yams.rules import FACES, ROLLS, Roll

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]

# From no dice to five. The last 252 are `ROLLS`: keeping all five is writing them in a box.
KEEPS: tuple[Roll, ...] = tuple(
    keep for size in range(6) for keep in combinations_with_replacement(FACES, size)
)
ALL_FIVE = len(KEEPS) - len(ROLLS)  # the index of the first keep of five dice
_INDEX = {keep: index for index, keep in enumerate(KEEPS)}


def keep_index(dice: Iterable[int | str]) -> int:
    return _INDEX[tuple(sorted(map(int, dice)))]


def roll_index(dice: Iterable[int | str]) -> int:
    return keep_index(dice) - ALL_FIVE


# By keep of under five dice: that keep with one more die, for each face.
WITH_ONE_MORE = [[keep_index((*keep, face)) for face in FACES] for keep in KEEPS[:ALL_FIVE]]
# By keep: each different keep that has one die less.
WITH_ONE_LESS = [
    sorted({_INDEX[keep[:at] + keep[at + 1 :]] for at in range(len(keep))}) for keep in KEEPS
]
# By roll: each different keep in it, from the most dice to the fewest.
KEEPS_IN = [
    sorted({_INDEX[keep] for size in range(6) for keep in combinations(roll, size)}, reverse=True)
    for roll in ROLLS
]


def _odds() -> Floats:
    odds = np.eye(len(KEEPS), len(ROLLS), -ALL_FIVE)
    for keep in reversed(range(ALL_FIVE)):
        odds[keep] = odds[WITH_ONE_MORE[keep]].mean(axis=0)
    return odds


ODDS = _odds()  # by keep and roll: the probability of that roll. `ODDS[0]` is for a first roll.
_PADDED = np.array([keeps + keeps[-1:] * (32 - len(keeps)) for keeps in KEEPS_IN])


def keep_values(now: Floats, after_next_roll: Floats) -> Floats:
    """What each keep is worth, given what each roll is worth in a box now and if it comes next.

    Rolls and keeps are on the last axis.
    """
    return np.concatenate([after_next_roll @ ODDS[:ALL_FIVE].T, now], axis=-1)


def choices(values: Floats) -> Floats:
    """For each roll, the values of the keeps in it, in the order of `KEEPS_IN`."""
    return values[..., _PADDED]
