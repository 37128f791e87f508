"""Putting entrants in pairs, as opponents or as partners, so that no pair is made twice."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import islice

from yams.tournaments import schedules
from yams.tournaments.schedules import Pair, pair

# The library's time grows with the pairs that it is offered. This is every pair of 40 entrants.
PAIRS_OFFERED = 1600
# Matchings are tried from the best down, for one that leaves the later rounds possible. Each try
# has a place to fill for each entrant in each of those rounds, and all tries have this many.
PLACES_TRIED = 600


def cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can be made at once, at the lowest total cost."""
    import networkx  # It is slow to import, and most servers never draw a round.

    graph, top = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*both, top - cost) for both, cost in costs.items())
    return sorted(pair(*both) for both in networkx.max_weight_matching(graph, maxcardinality=True))


@dataclass(frozen=True)
class Field:
    """Those to pair. A bye is a pair with a negative number, which stands for nobody."""

    entrants: Sequence[int]  # those who suit each other are near each other
    together: Counter[Pair]  # how often each pair has been made
    mismatch: Callable[[int, int], int]
    byes: int  # to give in this round
    bye_order: Sequence[int]  # who may have one, the most due first
    byes_had: Counter[int]

    def pairs(self, rounds_left: int) -> list[Pair]:
        """The best round of those that leave the most of `rounds_left` free of repeats."""
        reach = max(1, PAIRS_OFFERED // len(self.entrants))
        while True:
            costs = self._costs(reach)
            best = cheapest(costs)
            if reach >= len(self.entrants) or self._is_whole_and_new(best):
                break
            reach *= 2
        if not rounds_left or not self._is_whole_and_new(best):
            return best
        return self._looking_ahead(best, rounds_left)

    @property
    def _everyone(self) -> list[int]:
        return [*self.entrants, *range(-self.byes, 0)]

    def _is_whole_and_new(self, pairs: Sequence[Pair]) -> bool:
        return 2 * len(pairs) == len(self._everyone) and not any(map(self.together.get, pairs))

    def _costs(self, reach: int) -> dict[Pair, int]:
        """Offers each entrant the next `reach` of those whom they have been with least.

        A repeat costs more than any choice of byes, and that more than all mismatches together.
        """
        mismatches = {}
        for place, one in enumerate(self.entrants):
            below = [pair(one, other) for other in self.entrants[place + 1 :]]
            for both in sorted(below, key=lambda both: self.together.get(both, 0))[:reach]:
                mismatches[both] = self.mismatch(*both)
        count = len(self.entrants)
        bye = count * max(mismatches.values(), default=0) + 1
        repeat = bye * count * (self.byes + 1)
        costs = {both: cost + repeat * self.together[both] for both, cost in mismatches.items()}
        for place, entrant in enumerate(self.bye_order[: reach + self.byes]):
            costs |= {(nobody, entrant): bye * place for nobody in range(-self.byes, 0)}
        return costs

    def _unmade(self) -> set[Pair]:
        """The pairs that are still to make, with a bye for each of those who have had fewest."""
        fewest = min(self.byes_had[entrant] for entrant in self.entrants)
        due = [entrant for entrant in self.bye_order if self.byes_had[entrant] == fewest]
        return {(nobody, entrant) for nobody in range(-self.byes, 0) for entrant in due} | {
            (one, other)
            for one in self.entrants
            for other in self.entrants
            if one < other and (one, other) not in self.together
        }

    def _looking_ahead(self, best: list[Pair], rounds_left: int) -> list[Pair]:
        everyone, unmade = self._everyone, self._unmade()

        def leaves(pairs: list[Pair], rounds: int) -> bool:
            return schedules.exists(everyone, unmade.difference(pairs), rounds)

        later = min(rounds_left, schedules.fewest_choices(everyone, unmade) - 1)
        if later < 1 or leaves(best, later):
            return best
        # Withdrawals and swaps can leave fewer rounds without a repeat than were planned.
        if not (plan := schedules.find(everyone, unmade, later + 1)):
            later = bisect_left(
                range(1, later), True, key=lambda n: not schedules.find(everyone, unmade, n + 1)
            )
            plan = schedules.find(everyone, unmade, later + 1) or [best]
        costs = {both: c for both, c in self._costs(len(self.entrants)).items() if both in unmade}
        tries = PLACES_TRIED // (len(everyone) * max(1, later))
        for pairs in islice(_from_cheapest(costs, len(best)), tries):
            if leaves(pairs, later):
                return pairs
        plan.sort(key=lambda pairs: sum(costs.get(both, 0) for both in pairs))
        return next((pairs for pairs in plan if leaves(pairs, later)), plan[0])


def _from_cheapest(costs: dict[Pair, int], count: int) -> Iterator[list[Pair]]:
    """Every matching of `count` pairs, in order of cost, by Murty's method."""
    queue: list[tuple[int, list[Pair], int, dict[Pair, int]]] = []

    def add(kept: list[Pair], offered: dict[Pair, int]) -> None:
        if len(pairs := kept + cheapest(offered)) == count:
            heappush(queue, (sum(costs[both] for both in pairs), pairs, len(kept), offered))

    add([], costs)
    while queue:
        _, pairs, kept, offered = heappop(queue)
        yield pairs
        for place, dropped in enumerate(pairs[kept:], kept):
            add(pairs[:place], {both: c for both, c in offered.items() if both != dropped})
            offered = {both: c for both, c in offered.items() if set(both).isdisjoint(dropped)}
