"""The points that a column will still score under best play, and how likely each number is.

Many games are played together. Each turn's endings are known exactly, and the games are shared out
among them in proportion, which is far closer to the truth than rolling dice for each game.
"""

from typing import NamedTuple

import numpy as np

from yams.coach.playing import Endings, Kept, Player
from yams.coach.strategy import Strategy
from yams.coach.turn import Floats, Ints

GAMES = 32_768
WIDTH = 640  # the most states that are followed from one turn to the next


class Future(NamedTuple):
    points: Ints  # in rising order, before the column's multiplier
    chances: Floats


def future_of(table: Strategy, state: int, kept: Kept, turns: int) -> Future:
    """The draws are seeded by the state, so every process finds the same figures."""
    player, random = Player(table.states, table.values), np.random.default_rng(state)
    # The games are in the order of their states, and then of their points.
    states, counts, points = np.array([state]), np.array([GAMES]), np.zeros(GAMES, np.int64)
    for turn in range(turns):
        endings = player.endings(states, Kept() if turn else kept)
        starts = np.cumsum(counts) - counts
        means = np.add.reduceat(points, starts) / counts
        endings = endings._replace(chance=endings.chance * counts[endings.origin])
        endings = _narrowed(endings, means, table, random.random())
        # A game's place within its ending says which game of the earlier state it carries on.
        ends = np.cumsum(endings.chance)
        draws = (np.arange(GAMES) + random.random(GAMES)) * (ends[-1] / GAMES)
        ending = np.searchsorted(ends[:-1], draws)
        within = ((ends[ending] - draws) / endings.chance[ending]).clip(0, 1 - 1e-9)
        origin = endings.origin[ending]
        points = points[starts[origin] + (within * counts[origin]).astype(np.intp)]
        games = np.sort(
            endings.after[ending].astype(np.int64) << 32 | points + endings.gain[ending]
        )
        points = games & 0xFFFFFFFF
        states, counts = np.unique(games >> 32, return_counts=True)
    totals, counts = np.unique(points, return_counts=True)
    return Future(totals, counts / GAMES)


def _narrowed(endings: Endings, means: Floats, table: Strategy, draw: float) -> Endings:
    """The endings that lead to about `WIDTH` states, in the order of those states.

    Every likely state stays. The others are drawn evenly, in the order of their Yacht box and their
    expected total. Each stands for those that were dropped beside it, so no total is favoured.
    """
    states, place = np.unique(endings.after, return_inverse=True)
    chance = endings.chance
    if len(states) > WIDTH:
        shares = np.bincount(place, chance)
        so_far = np.bincount(place, chance * (means[endings.origin] + endings.gain)) / shares
        rising = np.sort(shares)
        likely = np.arange(WIDTH)  # how many might stay; `least` is the share from which they do
        least = (np.cumsum(rising)[-1 - likely] / (WIDTH - likely)).min()
        odds = np.minimum(shares / least, 1)
        yacht = table.states.lower.yacht[states // table.states.shape[1]]
        order = np.lexsort((so_far + table.values[states], yacht))
        drawn = np.zeros(len(states))
        drawn[order] = np.diff(np.floor(np.cumsum(odds[order]) + draw), prepend=0)
        chance = chance * (drawn / odds)[place]
    left = np.flatnonzero(chance > 0)
    left = left[np.argsort(place[left], kind="stable")]
    return Endings(endings.origin[left], chance[left], endings.gain[left], endings.after[left])
