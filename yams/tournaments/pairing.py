"""Drawing one round, as a pure function of the earlier ones, the standings and a seed."""

import random
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from yams.tournaments.seating import sizes

Seats = list[list[int]]  # the entrants on each seat of a table, in playing order


class Round(NamedTuple):
    tables: list[Seats]
    byes: list[int]


class Format(NamedTuple):
    """What tables the game allows. Sizes are in entrants."""

    size: int  # the most that the organiser wants
    fewest: int  # that the game can be played by
    most: int  # that the game can be played by
    sides: int = 0  # the teams that a table is drawn into; 0 if each entrant has a seat


class Method(Enum):
    AT_RANDOM = auto()  # an evening: the standings play no part
    USUAL = auto()  # Swiss for two entrants a table, and else with as few repeats as possible
    BY_RANK = auto()  # the leaders at the first table, and so on down


def draw(
    scores: Mapping[int, int],
    earlier: Sequence[Round],
    allowed: Format,
    method: Method,
    rounds_left: int,
    seed: str,
) -> Round:
    """`scores` has the wins of each entrant who is present, in order of rank.

    `rounds_left` are those planned after this one.
    """
    hat = iter(random.Random(seed).sample(sorted(scores), len(scores)))
    if allowed.sides or allowed.size == 2:
        counts = [allowed.size] * (len(scores) // allowed.size)
    else:
        counts = sizes(len(scores), allowed.size, allowed.fewest)
    tables = [list(islice(hat, count)) for count in counts]
    sides = allowed.sides
    return Round(
        [
            [table[n::sides] for n in range(sides)] if sides else [[e] for e in table]
            for table in tables
        ],
        list(hat),
    )


def rounds_without_rematch(entrants: int) -> int:
    """The rounds of a round robin at two entrants a table. An odd number each have a bye."""
    return entrants if entrants % 2 else max(0, entrants - 1)
