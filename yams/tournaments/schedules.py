"""Whether some rounds can still be played, with everyone in a new pair in each.

This is colouring a graph's edges, for which no fast and exact method is known. So the search is
bounded, and may miss a schedule. It depends on its arguments alone: a schedule that was found
before a round is found again after it.
"""

import random
from collections import Counter
from collections.abc import Collection
from itertools import chain

Pair = tuple[int, int]  # the lower number first

STEPS_FOR_EACH_PLACE = 60
RANDOM_STEPS = 0.05  # the share that ignore what they undo, to get out of a dead end


def pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def fewest_choices(everyone: Collection[int], unmade: Collection[Pair]) -> int:
    choices = Counter(chain.from_iterable(unmade))
    return min(choices[one] for one in everyone)


def exists(everyone: Collection[int], unmade: Collection[Pair], rounds: int) -> bool:
    # By Dirac's theorem, a round exists as long as everyone can still be paired with half of all.
    plenty = fewest_choices(everyone, unmade) - (rounds - 1) >= len(everyone) / 2
    return plenty or find(everyone, unmade, rounds) is not None


def find(
    everyone: Collection[int], unmade: Collection[Pair], rounds: int
) -> list[list[Pair]] | None:
    """Fills one empty place after another, each time undoing as few pairs as it can."""
    if fewest_choices(everyone, unmade) < rounds:
        return None
    luck = random.Random(0)
    choices: dict[int, list[int]] = {one: [] for one in sorted(everyone)}
    for one, other in sorted(unmade):
        choices[one].append(other)
        choices[other].append(one)
    mates: list[dict[int, int]] = [{} for _ in range(rounds)]
    round_with: dict[int, dict[int, int]] = {one: {} for one in choices}
    empty = [(number, one) for number in range(rounds) for one in choices]

    def undo(number: int, one: int) -> None:
        other = mates[number].pop(one)
        del mates[number][other], round_with[one][other], round_with[other][one]
        empty.extend([(number, one), (number, other)])

    for _ in range(STEPS_FOR_EACH_PLACE * len(empty)):
        if not empty:
            break
        number, one = luck.choice(empty)
        taken, met, others = mates[number], round_with[one], choices[one]
        if luck.random() > RANDOM_STEPS:
            undone = [(other in taken) + (other in met) for other in others]
            least = min(undone)
            others = [other for other, count in zip(others, undone, strict=True) if count == least]
        other = luck.choice(others)
        if other in taken:
            undo(number, other)
        if other in met:
            undo(met[other], one)
        taken[one], taken[other] = other, one
        met[other] = round_with[other][one] = number
        empty.remove((number, one))
        empty.remove((number, other))
    if empty:
        return None
    return [sorted(both for both in taken.items() if both[0] < both[1]) for taken in mates]
