"""Works out the points still to come from every state, back from the full column."""

import numpy as np

from yams.coach import essentials
from yams.coach.scores import FIVE_ALIKE
from yams.coach.states import States, states_for
from yams.coach.turn import ALL_FIVE, KEEPS, ODDS, WITH_ONE_LESS, WITH_ONE_MORE, Floats, Ints
from yams.rules import ROLLS, Rules

BATCH = 4096


def solve(rules: Rules) -> Floats:
    """The expected points to come under best play, by state, before the column's multiplier."""
    states = states_for(essentials(rules))
    values = np.zeros(states.count)
    turns_left = np.add.outer(
        np.bitwise_count(states.lower.open), np.bitwise_count(states.upper.open)
    ).ravel()
    for turns in range(1, len(rules.boxes) + 1):
        layer = np.flatnonzero(turns_left == turns)
        for start in range(0, len(layer), BATCH):
            batch = layer[start : start + BATCH]
            values[batch] = _turn(states, values, batch)
    return values


def _turn(states: States, values: Floats, batch: Ints) -> Floats:
    keeps = np.empty((len(KEEPS), len(batch)))
    keeps[ALL_FIVE:] = _best_box(states, values, batch, False)
    for _ in range(states.rerolls):
        for keep in reversed(range(ALL_FIVE)):
            keeps[keep] = keeps[WITH_ONE_MORE[keep]].mean(axis=0)
        for keep in range(1, len(KEEPS)):
            np.maximum(keeps[keep], keeps[WITH_ONE_LESS[keep]].max(axis=0), out=keeps[keep])
    if states.rules.first_roll:
        np.maximum(keeps[ALL_FIVE:], _best_box(states, values, batch, True), out=keeps[ALL_FIVE:])
    return ODDS[0] @ keeps[ALL_FIVE:]


def _best_box(states: States, values: Floats, batch: Ints, first: bool) -> Floats:
    best = np.zeros((len(ROLLS), len(batch)))
    for box in range(len(states.rules.boxes)):
        kinds = states.scores.base[0, box].copy()
        kinds[FIVE_ALIKE] = -1 - np.arange(6)
        _, rolls, spread = np.unique(kinds, return_index=True, return_inverse=True)
        gain, after = states.write(batch, np.array(box), rolls[:, None], first)
        allowed = states.allowed(batch, rolls[:, None]) >> box & 1
        np.maximum(best, ((gain + values[after]) * allowed)[spread], out=best)
    return best
