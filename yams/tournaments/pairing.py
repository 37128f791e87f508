"""Drawing one round, as a pure function of the earlier ones, the standings and a seed."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from itertools import chain, combinations, islice, product
from typing import NamedTuple, TypeVar

from yams.tournaments import matching
from yams.tournaments.mixing import mix
from yams.tournaments.schedules import Pair, pair
from yams.tournaments.seating import sizes

# An evening plans no rounds, so its draw keeps this many more free of rematches.
EVENING_ROUNDS_LEFT = 3
# To avoid repeats, one entrant may sit at a larger table this many times more than another.
MOST_AHEAD = 2
LARGER_TABLE_COST, REPEAT_COST, UNFAIR_COST = 2, 3, 10_000
# Teams that are a win apart are a worse match than two people who face each other again.
WIN_APART_COST = 2

T = TypeVar("T")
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


def rounds_without_rematch(entrants: int) -> int:
    """The rounds of a round robin at two entrants a table. An odd number each have a bye."""
    return entrants if entrants % 2 else max(0, entrants - 1)


def draw(
    scores: Mapping[int, int],
    earlier: Sequence[Round],
    allowed: Format,
    method: Method,
    rounds_left: int,
    seed: str,
) -> Round:
    """`scores` has the wins of each entrant who is present, in order of rank.

    `rounds_left` are those planned after this one. Entrants are numbered from 0 up.
    """
    luck = random.Random(seed)
    if method is Method.AT_RANDOM:
        rounds_left = max(rounds_left, EVENING_ROUNDS_LEFT)
    if method is Method.AT_RANDOM or (method is Method.USUAL and not earlier):
        scores = dict.fromkeys(luck.sample(sorted(scores), len(scores)), 0)
    counts = _table_sizes(len(scores), allowed)
    if not counts:
        return Round([], list(scores))
    room = _Room(scores, _Past(earlier), len(scores) - sum(counts), luck)
    if method is Method.BY_RANK:
        tables = room.by_rank(counts, allowed.sides)
    elif allowed.size == 2:
        tables = room.swiss(rounds_left)
    elif allowed.sides:
        tables = room.drawn_teams(allowed.size // allowed.sides, allowed.sides, rounds_left)
    else:
        tables = room.larger_tables(counts)
    seated = {entrant for table in tables for seat in table for entrant in seat}
    return Round(
        [room.in_playing_order(table) for table in tables],
        [entrant for entrant in scores if entrant not in seated],
    )


def _table_sizes(entrants: int, allowed: Format) -> list[int]:
    """The tables that seat the most entrants."""
    if allowed.sides or allowed.size == 2:
        return [allowed.size] * (entrants // allowed.size)
    for seated in range(entrants, allowed.fewest - 1, -1):
        counts = sizes(seated, min(allowed.size, allowed.most), allowed.fewest)
        if counts[0] <= allowed.most:
            return counts
    return []


class _Past:
    """How often each thing happened in the earlier rounds."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        self.partners: Counter[Pair] = Counter()
        self.opponents: Counter[Pair] = Counter()
        self.byes = Counter(entrant for played in rounds for entrant in played.byes)
        self.at_larger_table: Counter[int] = Counter()
        self.first: Counter[int] = Counter()  # 0 for someone who sat first as often as is fair
        for played in rounds:
            smallest = min(map(len, played.tables), default=0)
            for table in played.tables:
                self._add(table, len(table) > smallest)

    def _add(self, table: Seats, is_larger: bool) -> None:
        for place, seat in enumerate(table):
            for both in combinations(sorted(seat), 2):
                self.partners[both] += 1
            for entrant in seat:
                self.at_larger_table[entrant] += is_larger
                self.first[entrant] += -1 if place else len(table) - 1
                for other in chain.from_iterable(table[:place]):
                    self.opponents[pair(entrant, other)] += 1


class _Room:
    """Those who are present, and each way to seat them."""

    def __init__(self, wins: Mapping[int, int], past: _Past, byes: int, luck: random.Random):
        self.wins, self.past, self.byes, self.luck = wins, past, byes, luck
        self.rank = {entrant: place for place, entrant in enumerate(wins)}
        self.bye_order = sorted(wins, key=lambda one: (past.byes[one], -self.rank[one]))
        self.playing = sorted(self.bye_order[byes:], key=self.rank.__getitem__)

    def swiss(self, rounds_left: int) -> list[Seats]:
        wins, first, count = self.wins, self.past.first, len(self.wins)
        # One pair that straddles a number of wins costs more than all that straddle lower ones.
        levels: dict[int, int] = {
            won: count**level for level, won in enumerate(sorted(set(wins.values())))
        }
        seat_costs = count * (2 * max(map(abs, first.values()), default=0) + 1)
        gap_costs = count * (max(levels) - min(levels)) ** 2 + 1

        def mismatch(one: int, other: int) -> int:
            straddled = abs(levels[wins[one]] - levels[wins[other]])
            unequal = straddled * gap_costs + (wins[one] - wins[other]) ** 2
            return unequal * seat_costs + abs(first[one] + first[other])

        order = sorted(self._shuffled(list(wins)), key=lambda entrant: -wins[entrant])
        field = matching.Field(
            order, self.past.opponents, mismatch, self.byes, self.bye_order, self.past.byes
        )
        tables = [[[one], [other]] for one, other in field.pairs(rounds_left) if one >= 0]
        return self._most_wins_first(tables)

    def larger_tables(self, counts: Sequence[int]) -> list[Seats]:
        people, past = self.playing, self.past
        clashes = [
            [REPEAT_COST * past.opponents.get(pair(a, b), 0) for b in people] for a in people
        ]
        times = [past.at_larger_table[entrant] for entrant in people]
        ahead = [n - min(times) for n in times]
        in_larger = [LARGER_TABLE_COST * n + UNFAIR_COST * (n >= MOST_AHEAD) for n in ahead]
        groups = sorted(mix(clashes, counts, self.luck, in_larger))
        return [[[people[n]] for n in group] for group in groups]

    def drawn_teams(self, team_size: int, sides: int, rounds_left: int) -> list[Seats]:
        if team_size == 2:
            teams = self._partners(rounds_left)
        else:
            teams = self._teams(self.playing, team_size)
        wins = [sum(self.wins[entrant] for entrant in team) for team in teams]

        def clash(one: int, other: int) -> int:
            faced = (self.past.opponents[pair(*both)] for both in product(teams[one], teams[other]))
            return WIN_APART_COST * (wins[one] - wins[other]) ** 2 + sum(n * n for n in faced)

        groups = self._groups(len(teams), sides, clash)
        return self._most_wins_first([[teams[n] for n in group] for group in groups])

    def by_rank(self, counts: Sequence[int], sides: int) -> list[Seats]:
        ranked = iter(self.playing)
        tables = [list(islice(ranked, count)) for count in counts]
        return [self._teams(table, len(table) // sides if sides else 1) for table in tables]

    def in_playing_order(self, table: Seats) -> Seats:
        seats = self.luck.sample(table, len(table))
        return sorted(seats, key=lambda seat: sum(self.past.first[entrant] for entrant in seat))

    def _partners(self, rounds_left: int) -> Seats:
        """A bye may pass to someone who has had as many, if that avoids the same partner twice."""
        had = self.past.byes
        most = had[self.bye_order[self.byes - 1]] if self.byes else 0
        overdue = [entrant for entrant in self.bye_order if had[entrant] < most]
        field = matching.Field(
            self._shuffled(self.bye_order[len(overdue) :]),
            self.past.partners,
            lambda one, other: self.past.opponents[one, other],
            self.byes - len(overdue),
            [entrant for entrant in self.bye_order if had[entrant] == most],
            had,
        )
        # A schedule has room for one bye a round.
        pairs = field.pairs(rounds_left if self.byes < 2 else 0)
        return self._shuffled([[one, other] for one, other in pairs if one >= 0])

    def _teams(self, people: Sequence[int], size: int) -> Seats:
        if size == 1:
            return [[entrant] for entrant in people]
        hat, partners = self._shuffled(people), self.past.partners
        groups = self._groups(len(hat), size, lambda a, b: partners.get(pair(hat[a], hat[b]), 0))
        return [[hat[n] for n in group] for group in groups]

    def _groups(
        self, count: int, size: int, clash: Callable[[int, int], int]
    ) -> Sequence[Sequence[int]]:
        """Splits the numbers below `count`. Only for pairs is there a fast and exact way."""
        if size == 2:
            return matching.cheapest({both: clash(*both) for both in combinations(range(count), 2)})
        clashes = [[clash(a, b) if a != b else 0 for b in range(count)] for a in range(count)]
        return mix(clashes, [size] * (count // size), self.luck)

    def _most_wins_first(self, tables: list[Seats]) -> list[Seats]:
        def standing(table: Seats) -> tuple[list[int], int]:
            entrants = list(chain.from_iterable(table))
            return sorted(-self.wins[e] for e in entrants), min(self.rank[e] for e in entrants)

        return sorted(tables, key=standing)

    def _shuffled(self, items: Sequence[T]) -> list[T]:
        return self.luck.sample(items, len(items))
