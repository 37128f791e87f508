"""One turn of best play in many states at once: every way that it can end, with its probability.

Each row of an array is a keep, a roll or a write, and each of its columns is a state. A worth is a
whole number whose low bits name the choice, so that one maximum finds both.
"""

from typing import NamedTuple

import numpy as np

from yams.coach.scores import FIVE_ALIKE
from yams.coach.states import States
from yams.coach.turn import ALL_FIVE, KEEPS, WITH_ONE_LESS, WITH_ONE_MORE, Floats, Ints
from yams.rules import ROLLS

_BITS = 9  # enough to name a keep or a box
_CHOICE = (1 << _BITS) - 1
_UNITS = 1024  # in a point
_BARRED = -(1 << 31 - _BITS)  # 4,096 points below the state's own value, which no write comes near
_ROLLS = np.arange(len(ROLLS))[:, None]
_SIZES = [[k for k, keep in enumerate(KEEPS) if len(keep) == size] for size in range(6)]
_ROWS = [slice(keeps[0], keeps[-1] + 1) for keeps in _SIZES]
_ONE_MORE = [np.array([WITH_ONE_MORE[keep] for keep in keeps]).T for keeps in _SIZES[:5]]
# By size: the keeps with one die less, padded with a last row that holds no choice and no chance.
_ONE_LESS = [
    np.array([(WITH_ONE_LESS[keep] + [len(KEEPS)] * size)[:size] for keep in keeps], np.intp).T
    for size, keeps in enumerate(_SIZES)
]


class Kept(NamedTuple):
    """A turn that is under way: these dice are kept, and the others are about to be rolled."""

    keep: int = 0  # an index of `KEEPS`
    rolls_left: int = 3


class Endings(NamedTuple):
    origin: Ints  # a place among the states that were played
    chance: Floats
    gain: Ints
    after: Ints


class Player:
    """It makes the choices of `Strategy.options`, to a thousandth of a point."""

    def __init__(self, states: States, values: Floats) -> None:
        self._states, self._values = states, values
        scores, boxes = states.scores, len(states.rules.boxes)
        first, box, roll = np.indices((2, boxes, len(ROLLS))).reshape(3, -1)
        # Rolls that do the same in a box make one write. Five alike may be jokers, or forced.
        apart = np.isin(roll, FIVE_ALIKE) * (1 + roll) * (states.rules.joker == "forced")
        effects = [box, apart, *scores.gain[first, :, box, roll].T, *scores.base[:, box, roll]]
        order = np.lexsort(effects)
        new = np.diff(np.array(effects)[:, order], prepend=-1).any(axis=0)
        self._write_of = (np.cumsum(new) - 1)[np.argsort(order)].reshape(2, boxes, len(ROLLS))
        self._first, self._box, self._roll = (of[order[new], None] for of in (first, box, roll))

    def endings(self, states: Ints, kept: Kept) -> Endings:
        gain, after = self._states.write(states, self._box, self._roll, self._first)
        above = (gain + self._values[after] - self._values[states]) * _UNITS
        allowed = self._states.allowed(states, self._roll) >> self._box & 1
        worth = np.where(allowed, above.round(), _BARRED).astype(np.int32) << _BITS
        worth |= (_CHOICE - self._box).astype(np.int32)  # among equals, the first box
        later = first = self._best_writes(worth, 0)
        if self._states.rules.first_roll:
            first = self._best_writes(worth, 1)
        # For each roll that may follow, from the last: the best write, and the best keep.
        rolls = [later, later, first][: kept.rolls_left] if self._states.rerolls else [first]
        keeps, rolled = [], rolls[0][0]
        for now, _ in rolls[1:]:
            keep, rolled = _best_keeps(now, rolled)
            keeps.append(keep)
        held = np.zeros((ALL_FIVE, len(states)), np.float32)
        held[kept.keep] = 1
        written = np.zeros(worth.shape)
        for _, write in reversed(rolls):
            chance = _roll(held)
            if keeps:
                chosen = _gather(keeps.pop(), chance, len(KEEPS))
                held, chance = chosen[:ALL_FIVE], chosen[ALL_FIVE:]
            written += _gather(write, chance, len(worth))
        found = np.flatnonzero(written > 0)
        origin = found % len(states)
        return Endings(origin, written.take(found), gain.take(found), after.take(found))

    def _best_writes(self, worth: Ints, first: int) -> tuple[Ints, Ints]:
        """For each roll, the worth of its best box and that write."""
        best = worth.take(self._write_of[first], axis=0).max(axis=0)
        box = _CHOICE - (best & _CHOICE)
        return best >> _BITS, self._write_of[first].take(box * len(ROLLS) + _ROLLS)


def _best_keeps(now: Ints, next_roll: Ints) -> tuple[Ints, Ints]:
    """For each roll, its best keep and that keep's worth. Among equals, it has the most dice."""
    keeps = np.empty((len(KEEPS) + 1, now.shape[1]), np.int32)
    keeps[_ROWS[5]] = next_roll
    for size in reversed(range(5)):
        keeps[_ROWS[size]] = (keeps.take(_ONE_MORE[size], axis=0).sum(0, np.int32) + 3) // 6
    keeps[_ROWS[5]], keeps[-1] = now, _BARRED
    keeps <<= _BITS
    keeps |= np.arange(len(keeps), dtype=np.int32)[:, None]
    for rows, one_less in zip(_ROWS[1:], _ONE_LESS[1:], strict=True):
        np.maximum(keeps[rows], keeps.take(one_less, axis=0).max(axis=0), out=keeps[rows])
    return keeps[_ROWS[5]] & _CHOICE, keeps[_ROWS[5]] >> _BITS


def _roll(held: Floats) -> Floats:
    """From the chance of each keep to that of each roll, by adding one die at a time."""
    keeps = np.zeros((len(KEEPS) + 1, held.shape[1]), np.float32)
    keeps[:ALL_FIVE] = held
    for rows, one_less in zip(_ROWS[1:], _ONE_LESS[1:], strict=True):
        keeps[rows] += keeps.take(one_less, axis=0).sum(axis=0) / 6
    return keeps[_ROWS[5]]


def _gather(choice: Ints, chance: Floats, choices: int) -> Floats:
    """Adds up the chances of the rolls that lead to each choice."""
    width = chance.shape[1]
    places = (choice * width + np.arange(width)).ravel()
    sums = np.bincount(places, chance.ravel(), choices * width)
    return np.asarray(sums, float).reshape(choices, width)
