"""Ranks from totals, stated places and winners."""

import pytest

from yams.games.engine.ranking import Stated, ranks_of

N = None


@pytest.mark.parametrize(
    ("totals", "places", "winners", "ranks"),
    [
        ([5, 9, 9, -1], [N, N, N, N], [], [3, 1, 1, 4]),
        ([5, N, 0], [N, N, N], [], [1, 3, 2]),
        ([N, N, N], [N, N, N], [], [0, 0, 0]),
        ([N, N, N], [N, N, N], [1], [2, 1, 2]),
        ([9, 9, 3], [N, N, N], [1], [2, 1, 3]),
        ([9, 5, 3], [N, N, N], [1, 2], [3, 1, 1]),
        ([9, 9, 3], [2, 1, 3], [], [2, 1, 3]),
        ([1, 2, 3], [1, 1, 2], [], [1, 1, 3]),
        ([N, N], [3, 2], [], [3, 2]),
        ([9, 7, 8], [2, N, N], [], [2, 3, 1]),
        ([N, N], [1, 2], [1], [2, 1]),
    ],
)
def test_winners_come_before_places_and_places_before_totals(totals, places, winners, ranks):
    pairs = enumerate(zip(totals, places, strict=True))
    seats = [Stated((str(n),), total, place, n in winners) for n, (total, place) in pairs]
    assert ranks_of(seats, lowest_wins=False) == ranks


def test_the_lowest_total_may_win():
    assert ranks_of([Stated(("A",), 4), Stated(("B",), 0)], lowest_wins=True) == [2, 1]
