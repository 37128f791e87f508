"""Best play the slow way, through the sheet's scorer. It shares no code with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from yams.games.dice.column import Mark
from yams.games.dice.form import check_joker
from yams.phrases import Refusal


@cache
def outcomes(kept):
    """Each roll that can follow these kept dice, with its probability."""
    throws = list(product(range(1, 7), repeat=5 - len(kept)))
    counts = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return [(roll, count / len(throws)) for roll, count in counts.items()]


@cache
def keeps_in(roll):
    return {kept for size in range(5) for kept in combinations(roll, size)}


ROLLS = [roll for roll, _ in outcomes(())]
KEEPS = {kept for roll in ROLLS for kept in keeps_in(roll)}


def written(column, box, roll, first):
    """The column with this roll in that box. Raises the refusal that a phone would get."""
    mark = Mark(0, 0, box, dice="".join(map(str, roll)), first=first)
    check_joker(column, mark)
    return column.with_mark(mark)


class BruteForce:
    def __init__(self):
        self._to_come = {}
        self.columns = []  # one for each position that was worked out

    def expected(self, column):
        if not column.open_boxes:
            return column.total
        yacht = column.cells.get("five_kind")
        position = frozenset(column.cells), column.upper, yacht and yacht.base
        if position not in self._to_come:
            first = self.options(column)[2]
            mean = sum(chance * max(first[roll].values()) for roll, chance in outcomes(()))
            self._to_come[position] = mean - column.total
            self.columns.append(column)
        return column.total + self._to_come[position]

    def options(self, column):
        """By rolls left and roll, the expected final total of each choice."""
        at_once = {roll: self._boxes(column, roll, True) for roll in ROLLS}
        if column.kind.order == "first":
            return {2: at_once}
        later = {roll: self._boxes(column, roll, False) for roll in ROLLS}
        options = {0: later}
        for left, boxes in ((1, later), (2, at_once)):
            best = {roll: max(choices.values()) for roll, choices in options[left - 1].items()}
            means = {kept: sum(p * best[roll] for roll, p in outcomes(kept)) for kept in KEEPS}
            options[left] = {
                roll: boxes[roll] | {kept: means[kept] for kept in keeps_in(roll)} for roll in ROLLS
            }
        return options

    def _boxes(self, column, roll, first):
        values = {}
        for box in column.next_boxes:
            try:
                values[box] = self.expected(written(column, box, roll, first))
            except Refusal:
                continue
        return values
