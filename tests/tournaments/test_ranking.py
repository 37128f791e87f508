"""A tournament's standings, against tables worked out by hand."""

from fractions import Fraction

from yams.tournaments.ranking import BY_POINTS, Figure, Side, standings


def table(totals, best=max):
    return [Side((n,), total == best(totals.values()), total) for n, total in totals.items()]


def told(rows):
    return [(row.entrant, row.rank, row.ahead_by) for row in rows]


def test_the_opponents_wins_come_before_the_difference():
    played = [{0: 9, 1: 8}, {2: 90, 3: 0}, {0: 9, 2: 8}, {1: 9, 3: 8}, {4: 99, 5: 0}]
    rows = standings(6, map(table, played), byes=[])
    assert told(rows) == [
        (0, 1, None),
        (2, 2, Figure.DIFFERENCE),
        (1, 3, Figure.OPPONENTS_WINS),
        (4, 4, None),
        (3, 5, Figure.OPPONENTS_WINS),
        (5, 6, None),
    ]
    assert [row.opponents_wins for row in rows] == [2, 2, 2, 0, 2, 1]
    assert [row.difference for row in rows] == [2, 89, 0, 99, -91, -99]


def test_a_bye_is_a_win_and_those_who_are_level_share_a_rank():
    rows = standings(5, [table({0: 5, 1: 3}), table({2: 5, 3: 3})], byes=[4])
    assert [(row.entrant, row.rank, row.wins) for row in rows] == [
        *((0, 1, 1), (2, 1, 1), (4, 3, 1), (1, 4, 0), (3, 4, 0))
    ]


def test_the_difference_is_from_the_mean_and_follows_the_games_direction():
    rows = standings(3, [table({0: 30, 1: 10, 2: 15}, min)], [], lowest_wins=True)
    assert [(row.entrant, row.difference) for row in rows] == [
        *((1, Fraction(25, 2)), (2, 5), (0, Fraction(-35, 2)))
    ]


def test_points_can_outrank_wins():
    played = [{0: 10, 1: -5, 2: -5}, {0: 10, 1: -5, 2: -5}, {0: -50, 1: 100, 2: -50}]
    assert [row.entrant for row in standings(3, map(table, played), [], BY_POINTS)] == [1, 0, 2]


def test_partners_share_a_result_and_are_not_opponents():
    rows = standings(4, [[Side((0, 2), True, 9), Side((1, 3), False, 4)]], [])
    assert {row.entrant: (row.wins, row.opponents) for row in rows} == {
        **dict.fromkeys((0, 2), (1, [1, 3])),
        **dict.fromkeys((1, 3), (0, [0, 2])),
    }


def test_an_opponent_who_is_met_twice_counts_twice():
    rows = standings(3, map(table, [{0: 9, 1: 8}, {0: 8, 1: 9}, {2: 9, 1: 8}]), byes=[])
    assert {row.entrant: row.opponents_wins for row in rows} == {0: 2, 1: 3, 2: 1}
