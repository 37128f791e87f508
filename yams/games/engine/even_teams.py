"""Teams of about the same strength. A team's strength is the sum of its players' skills."""

import random
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from yams.games.engine.teams import Members

_AS_EVEN = 0.1  # a gap this much wider than the best is as good; a game moves a skill by about 2
_MOST_TRIES = 60
_EFFORT = 12_000  # tries times the square of the headcount, which is about what one try costs

Split = list[list[int]]  # each team, as positions in a list of skills


class Evenness(NamedTuple):
    skills: Mapping[str, float]  # by name
    widest_gap: float

    def holds_for(self, seats: Iterable[Members]) -> bool:
        return _gap([self.skills[name] for name in team] for team in seats) <= self.widest_gap


def draw(sizes: Sequence[int], skills: Mapping[str, float]) -> tuple[list[Members], Evenness]:
    """One of the most even splits found, and a test that the others pass too.

    The search depends only on the sizes and the skills, so a form sent twice gets the same test.
    """
    luck = random.SystemRandom()
    # People of the same skill, such as newcomers, come in any order.
    people = sorted(skills, key=lambda name: (skills[name], luck.random()))
    values = [skills[name] for name in people]
    tries = min(_MOST_TRIES, 1 + _EFFORT // len(people) ** 2)
    splits = [_evened(_dealt(sorted(sizes), seed), values) for seed in range(tries)]
    found = [[tuple(people[n] for n in team) for team in split] for split in splits]
    best = min(_gap([values[n] for n in team] for team in split) for split in splits)
    evenness = Evenness(skills, best + _AS_EVEN)
    seats = luck.choice([seats for seats in found if evenness.holds_for(seats)])
    return seats, evenness


def _gap(teams: Iterable[list[float]]) -> float:
    strengths = list(map(sum, teams))
    return max(strengths) - min(strengths)


def _dealt(sizes: Sequence[int], seed: int) -> Split:
    hat = iter(random.Random(seed).sample(range(sum(sizes)), sum(sizes)))
    return [list(islice(hat, size)) for size in sizes]


def _evened(split: Split, skills: Sequence[float]) -> Split:
    """Exchanges two players for as long as that brings their teams closer."""
    exchanged = True
    while exchanged:
        exchanged = False
        for ours, theirs in combinations(split, 2):
            lead = sum(skills[n] for n in ours) - sum(skills[n] for n in theirs)
            for i, j in product(range(len(ours)), range(len(theirs))):
                after = lead - 2 * (skills[ours[i]] - skills[theirs[j]])
                if abs(after) < abs(lead) - 1e-6:  # a rounding error is no gain
                    ours[i], theirs[j] = theirs[j], ours[i]
                    lead, exchanged = after, True
    return split
