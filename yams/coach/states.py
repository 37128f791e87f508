"""Numbers the states of a column: all that its past changes about the points still to come.

A state has an upper half and a lower half, and a box changes only its own half.
"""

from bisect import bisect_left
from functools import lru_cache

import numpy as np

from yams.coach.scores import MADE, MISSED, OPEN, YACHT, Scores
from yams.coach.turn import Ints
from yams.games.dice.column import ScoredColumn
from yams.rules import UPPER, Rules


def _subsets(bits: int) -> list[int]:
    return [subset for subset in range(bits + 1) if subset & bits == subset]


class UpperHalves:
    """The open upper boxes, and the points that the bonus still needs.

    A need is rounded up to the next total that the open boxes can give. That merges equal states,
    and covers typed points that no roll gives. A bonus that is won or out of reach needs 0.
    """

    def __init__(self, scores: Scores) -> None:
        rules = scores.rules
        self.boxes = [index for index, box in enumerate(rules.boxes) if box in UPPER]
        self.bits = sum(1 << box for box in self.boxes)
        points = {box: sorted({0, *scores.base[:, box].ravel().tolist()}) for box in self.boxes}
        self._needs: dict[int, list[int]] = {}
        self._start: dict[int, int] = {}
        halves: list[tuple[int, int]] = []
        for bits in _subsets(self.bits):
            totals = {0}
            for box in self.boxes:
                if rules.bonus and bits >> box & 1:
                    totals = {total + more for total in totals for more in points[box]}
            needs = sorted(totals)
            self._needs[bits] = needs[: bisect_left(needs, rules.bonus_at) + 1]
            self._start[bits] = len(halves)
            halves += [(bits, need) for need in self._needs[bits]]
        self.open = np.array([bits for bits, _ in halves])
        # By half, box and points up to `most`: the half that follows, and the bonus won on the way.
        self.most = max((max(own) for own in points.values()), default=0)
        self.after = np.zeros((len(halves), len(rules.boxes), self.most + 1), np.int16)
        self.after[...] = np.arange(len(halves))[:, None, None]
        self.bonus = np.zeros_like(self.after)
        for half, (bits, need) in enumerate(halves):
            for box in self.boxes:
                for won in points[box] if bits >> box & 1 else ():
                    self.after[half, box, won] = self.index(bits ^ 1 << box, need - won)
                    self.bonus[half, box, won] = rules.bonus if 0 < need <= won else 0

    def index(self, bits: int, need: int) -> int:
        needs = self._needs[bits]
        return self._start[bits] + bisect_left(needs, need) % len(needs)


class LowerHalves:
    """The open lower boxes, and whether the Yacht was made, where that matters."""

    def __init__(self, scores: Scores) -> None:
        rules = scores.rules
        self.boxes = [index for index, box in enumerate(rules.boxes) if box not in UPPER]
        self.bits = sum(1 << box for box in self.boxes)
        self._yacht = scores.bits([YACHT]) if YACHT in rules.boxes else 0
        self._made = MISSED if (scores.gain[:, MADE] == scores.gain[:, MISSED]).all() else MADE
        halves = sorted({self._half(bits, made) for bits in _subsets(self.bits) for made in (0, 1)})
        self._index = {half: index for index, half in enumerate(halves)}
        self.open, self.yacht = np.array(halves).T
        # By half, box and whether it scored: the half that follows.
        self.after = np.array(
            [[self._filling(*half, 1 << box) for box in range(len(rules.boxes))] for half in halves]
        )

    def index(self, bits: int, made: bool) -> int:
        return self._index[self._half(bits, made)]

    def _filling(self, bits: int, yacht: int, bit: int) -> list[int]:
        made = [False, True] if bit == self._yacht else [yacht == MADE] * 2
        return [self.index(bits & ~bit, each) for each in made]

    def _half(self, bits: int, made: int) -> tuple[int, int]:
        if bits & self._yacht or not self._yacht:
            return bits, OPEN
        return bits, self._made if made else MISSED


class States:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.scores = Scores(rules)
        self.upper = UpperHalves(self.scores)
        self.lower = LowerHalves(self.scores)
        self.shape = len(self.lower.open), len(self.upper.open)
        self.count = self.shape[0] * self.shape[1]
        self.rerolls = 0 if rules.columns[0].order == "first" else 2

    def of(self, column: ScoredColumn) -> int:
        bits = self.scores.bits(column.open_boxes)
        yacht = column.cells.get(YACHT)
        made = yacht is not None and yacht.base >= self.rules.five_kind
        lower = self.lower.index(bits & self.lower.bits, made)
        return lower * self.shape[1] + self.upper.index(bits & self.upper.bits, column.to_bonus)

    def allowed(self, states: Ints, rolls: Ints) -> Ints:
        """The boxes that may take each roll, as bits. The arrays broadcast."""
        lower, upper = np.divmod(states, self.shape[1])
        open_boxes = self.lower.open[lower] | self.upper.open[upper]
        return self.scores.allowed(open_boxes, self.lower.yacht[lower], rolls)

    def write(
        self, states: Ints, boxes: Ints, rolls: Ints, first: Ints | bool
    ) -> tuple[Ints, Ints]:
        """The points that each roll adds in its box, and the next states. The arrays broadcast.

        The points include bonuses, but not the column's multiplier.
        """
        lower, upper = np.divmod(states, self.shape[1])
        yacht = self.lower.yacht[lower]
        base = self.scores.base[yacht, boxes, rolls]
        step = upper, boxes, np.minimum(base, self.upper.most)
        gain = self.scores.gain[np.asarray(first, np.intp), yacht, boxes, rolls]
        after = self.lower.after[lower, boxes, np.minimum(base, 1)] * self.shape[1]
        return gain + self.upper.bonus[step], after + self.upper.after[step]

    def cross_out(self, states: Ints, boxes: Ints) -> Ints:
        lower, upper = np.divmod(states, self.shape[1])
        after: Ints = self.lower.after[lower, boxes, 0] * self.shape[1]
        after += self.upper.after[upper, boxes, 0]
        return after


@lru_cache(maxsize=8)
def states_for(rules: Rules) -> States:
    return States(rules)
