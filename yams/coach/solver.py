"""Works out the points still to come from every state, back from the full column.

Each row of an array is a keep, a roll or an outcome, and each of its columns is a state.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from yams.coach import essentials
from yams.coach.outcomes import Outcomes
from yams.coach.states import States, states_for
from yams.coach.turn import ALL_FIVE, KEEPS, ODDS, WITH_ONE_LESS, WITH_ONE_MORE, Floats, Ints
from yams.rules import Rules

BLOCK = 2048  # states whose outcomes are worked out together
WIDTH = 256  # states whose turn is played together, few enough to stay in the processor's cache


def solve(rules: Rules) -> Floats:
    """The expected points to come under best play, by state, before the column's multiplier."""
    states = states_for(essentials(rules))
    outcomes = Outcomes(states)
    turn = _Turn(states, outcomes)
    values = np.zeros(states.shape)
    for lower, upper in _blocks(states):
        floor, worth = outcomes.worth(values.ravel(), lower, upper)
        above = [turn.play(worth[:, at : at + WIDTH]) for at in range(0, floor.size, WIDTH)]
        values[lower[:, None], upper] = floor + np.concatenate(above).reshape(floor.shape)
    return values.ravel()


def _blocks(states: States) -> Iterator[tuple[Ints, Ints]]:
    """Lower and upper halves, such that every pair comes after all the states that it leads to."""
    lower_open, upper_open = map(np.bitwise_count, (states.lower.open, states.upper.open))
    for lowers, yacht in sorted(set(zip(lower_open, states.lower.yacht, strict=True))):
        lower = np.flatnonzero((lower_open == lowers) & (states.lower.yacht == yacht))
        for uppers in range(0 if lowers else 1, len(states.upper.boxes) + 1):
            upper = np.flatnonzero(upper_open == uppers)
            step = max(1, BLOCK // len(upper))
            for start in range(0, len(lower), step):
                yield lower[start : start + step], upper


def _shape(keep: int) -> tuple[int, int]:
    return len(KEEPS[keep]), len(set(KEEPS[keep]))


# Keeps with as many dice and as many different faces have as many neighbours. They are put in
# adjacent rows, so that one call to numpy serves them all.
_KEEP_AT = sorted(range(len(KEEPS)), key=_shape)
_ROW_OF = np.argsort(_KEEP_AT)
_BY_SHAPE = [list(keeps) for _, keeps in groupby(_KEEP_AT, _shape)]
_BY_SIZE = [list(keeps) for _, keeps in groupby(_KEEP_AT, lambda keep: len(KEEPS[keep]))]


class _Step(NamedTuple):
    """Adjacent rows, each to be made from the rows that its column of `sources` lists."""

    rows: slice
    sources: Ints

    @classmethod
    def of(cls, keeps: list[int], sources: Sequence[Sequence[int] | Ints]) -> "_Step":
        start, most = _ROW_OF[keeps[0]], max(map(len, sources))
        padded = [np.resize(own, most) for own in sources]  # a repeat does not change a maximum
        return cls(slice(start, start + len(keeps)), np.array(padded).T.copy())


_MEANS = [
    _Step.of(keeps, [_ROW_OF[WITH_ONE_MORE[keep]] for keep in keeps]) for keeps in _BY_SIZE[4::-1]
]
_BESTS = [
    _Step.of(keeps, [_ROW_OF[[keep, *WITH_ONE_LESS[keep]]] for keep in keeps])
    for keeps in _BY_SHAPE[1:]
]
_FIRST_ROLL = ODDS[0, np.array(_KEEP_AT[ALL_FIVE:]) - ALL_FIVE]


class _Turn:
    def __init__(self, states: States, outcomes: Outcomes) -> None:
        self._rerolls = states.rerolls
        self._later, self._first = (
            [
                _Step.of(keeps, [of_roll[keep - ALL_FIVE] for keep in keeps])
                for keeps in _BY_SHAPE
                if keeps[0] >= ALL_FIVE
            ]
            for of_roll in outcomes.of_roll
        )
        self._first_differs = outcomes.of_roll[0] != outcomes.of_roll[1]

    def play(self, worth: Floats) -> Floats:
        """What a whole turn is worth in each state, given what each outcome is worth."""
        worth = np.ascontiguousarray(worth)
        # These are differences within a turn, so 32 bits cost under a millionth of a point.
        keeps = np.empty((len(KEEPS), worth.shape[1]), np.float32)
        _take_best(self._later, worth, keeps)
        for _ in range(self._rerolls):
            for rows, sources in _MEANS:
                np.add.reduce(keeps.take(sources, axis=0), out=keeps[rows])
                keeps[rows] /= 6
            _take_best(_BESTS, keeps, keeps)
        rolls = keeps[ALL_FIVE:]
        if self._first_differs:
            at_once = np.empty_like(keeps)
            _take_best(self._first, worth, at_once)
            rolls = np.maximum(rolls, at_once[ALL_FIVE:])
        mean: Floats = _FIRST_ROLL @ rolls
        return mean


def _take_best(steps: list[_Step], source: Floats, target: Floats) -> None:
    for rows, sources in steps:
        np.maximum.reduce(source.take(sources, axis=0), out=target[rows])
