"""Splitting people into groups of any size, so that those who clash are apart."""

import random
from collections.abc import Sequence

# The search is bounded by its steps and not by the clock, so a seed always gives the same groups.
STEPS_FOR_EACH_PERSON = 100
SWAPS_WEIGHED = 300_000  # in all, which bounds the time for a crowd
WORSE_STEPS = 0.1  # the share of swaps for the worse that are made, to get out of a dead end


def mix(
    clashes: Sequence[Sequence[int]],
    sizes: Sequence[int],
    luck: random.Random,
    in_larger: Sequence[int] = (),
) -> list[list[int]]:
    """Groups of these sizes, at the lowest cost that swapping people finds.

    People are numbered from 0. `clashes[a][b]` is the cost of putting two together, and
    `in_larger[a]` that of putting one in a group that is larger than the smallest.
    """
    people, smallest = range(len(clashes)), min(sizes)
    group_of = [group for group, size in enumerate(sizes) for _ in range(size)]
    luck.shuffle(group_of)
    # What each person would cost in each group, beside those who are now in it.
    costs = [list(in_larger) if in_larger and n > smallest else [0] * len(people) for n in sizes]
    total = 0
    for person, group in enumerate(group_of):
        total += costs[group][person]
        costs[group] = [
            cost + more for cost, more in zip(costs[group], clashes[person], strict=True)
        ]
    ideal = sum(sorted(in_larger)[: sum(size for size in sizes if size > smallest)])
    lowest, best = total, group_of[:]
    steps = min(STEPS_FOR_EACH_PERSON * len(people), SWAPS_WEIGHED // len(people))
    for _ in range(steps if len(sizes) > 1 else 0):
        if lowest == ideal:
            break
        now = [costs[group][person] for person, group in enumerate(group_of)]
        one = luck.choice([person for person in people if now[person]])
        here, clash = group_of[one], clashes[one]
        changes = {
            other: costs[there][one] + costs[here][other] - now[other] - 2 * clash[other]
            for other, there in enumerate(group_of)
            if there != here
        }
        least = min(changes.values())
        other = luck.choice([other for other, change in changes.items() if change == least])
        if least > now[one]:
            if luck.random() > WORSE_STEPS:
                continue
            other = luck.choice(list(changes))
        there = group_of[other]
        for person in people:
            moved = clashes[other][person] - clash[person]
            costs[here][person] += moved
            costs[there][person] -= moved
        group_of[one], group_of[other] = there, here
        total += changes[other] - now[one]
        if total < lowest:
            lowest, best = total, group_of[:]
    return [[person for person in people if best[person] == group] for group in range(len(sizes))]
