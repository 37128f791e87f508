"""Drawing a crowd into tables that suit a game."""

import random
from collections.abc import Sequence
from itertools import islice

from yams.games.engine import teams
from yams.games.engine.protocol import AnyScorer

Party = list[teams.Members]  # its seats, in playing order


def sizes(people: int, most: int, fewest: int) -> list[int]:
    """As few tables of up to `most` as will do, as even as can be, the largest first.

    Tables go over `most` only where one would otherwise have fewer than `fewest`.
    """
    count = max(1, min(-(-people // most), people // fewest))
    size, larger = divmod(people, count)
    return [size + 1] * larger + [size] * (count - larger)


def draw(
    people: Sequence[str], scorer: AnyScorer, rules: object, most: int, seed: str
) -> list[Party]:
    """The same people, in the same order, and the same seed give the same tables."""
    hat = iter(random.Random(seed).sample(people, len(people)))
    fewest = max(2, scorer.seats[0])  # nobody comes to a club to play alone
    sides = scorer.seats[0] if scorer.team_size else scorer.usual_teams(rules)
    return [_seats(list(islice(hat, size)), sides) for size in sizes(len(people), most, fewest)]


def _seats(people: list[str], sides: int) -> Party:
    """A table that cannot make equal teams plays each for themselves."""
    if sides and len(people) % sides == 0 and len(people) // sides <= teams.MAX_MEMBERS:
        return [tuple(people[side::sides]) for side in range(sides)]
    return [(name,) for name in people]
