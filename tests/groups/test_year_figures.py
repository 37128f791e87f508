"""The figures of a year in review, against histories worked out by hand."""

from datetime import date

import pytest

from yams.games import rules_named
from yams.games.engine.ranking import Stated
from yams.groups.notebook import Noted, columns_of, lines_from
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import Played, outcomes
from yams.groups.statistics.year import year_in
from yams.models import Result

BEFORE, DAY = date(2024, 5, 1), date(2025, 5, 1)


def game(title="Go", day=DAY, lowest=False, won="", left="", cut_short=False, **totals):
    """A team is written as Ann_Bob."""
    played = Played.under(*rules_named(title, lowest))
    seats = [Stated(tuple(n.split("_")), total, won=n == won) for n, total in totals.items()]
    lines = [ln._replace(left=ln.members == (left,)) for ln in lines_from(seats, lowest)]
    noted = Noted(played, day, lines, cut_short=cut_short)
    return Result(**columns_of(noted), started_at=0.0, finished_at=0.0)


def review(*results, first=date(2025, 1, 1), aliases=None):
    roster = Roster(aliases or {}, ([place.name for place in each.places] for each in results))
    return year_in(outcomes(results, roster), roster, "UTC", first)


def falls(*results, **options):
    return [
        (fall.new.setters, fall.new.total, list(fall.old.holders), fall.old.total, fall.times)
        for fall in review(*results, **options).records
    ]


def duels(*winners):
    """A game for each pair of letters, won by the first."""
    return [game(**{winner: 2, loser: 1}) for winner, loser in winners]


def test_a_first_or_an_equal_score_breaks_no_record():
    assert falls(game(Ann=10, Bob=30), game(Ann=30, Bob=5)) == []


def test_a_record_falls_against_earlier_years_and_names_all_who_held_it():
    earlier = game(day=BEFORE, Ann=5, Bob=1), game(day=BEFORE, Ann=30, Bob=30)
    assert falls(*earlier, game(Cy=20, Di=1)) == []
    assert falls(*earlier, game(Cy=31, Di=31)) == [
        ([("Cy",), ("Di",)], 31, [("Ann",), ("Bob",)], 30, 1)
    ]


def test_the_last_fall_is_told_with_those_who_equalled_it():
    games = game(Ann=1), game(Bob=2), game(Cy=3), game(Di=3), game(Cy=3)
    assert falls(*games) == [([("Cy",)], 3, [("Bob",)], 2, 2)]
    assert review(*games).records[0].new.equalled_by == [("Di",)]


def test_records_are_kept_apart_by_game_and_direction():
    low = game(lowest=True, Ann=10, Bob=50)
    assert falls(low, game(Ann=3), game("Chess", Ann=99), game(lowest=True, Ann=60)) == []
    assert falls(low, game(lowest=True, Bob=9)) == [([("Bob",)], 9, [("Ann",)], 10, 1)]


def test_an_early_end_or_a_leaver_neither_sets_nor_breaks_a_record():
    odd = game(cut_short=True, Ann=90, Bob=1), game(left="Ann", Ann=90, Bob=1)
    assert falls(game(Cy=10), *odd, game(Di=11)) == [([("Di",)], 11, [("Cy",)], 10, 1)]


def test_an_undated_score_is_to_be_beaten_but_beats_nothing():
    undated = game(day=None, Ann=1), game(day=None, Ann=20)
    assert falls(*undated, game(Bob=10), first=None) == []
    assert falls(*undated, game(Bob=21)) == [([("Bob",)], 21, [("Ann",)], 20, 1)]


def test_the_closest_finish_is_one_that_totals_decided():
    undecided = (
        game(Ann=5, Bob=5),
        game(won="Bob", Ann=5, Bob=4),
        game(cut_short=True, Ann=5, Bob=4),
        game(left="Bob", Ann=5, Bob=4),
        game(day=BEFORE, Ann=5, Bob=4),
        game("Darts", lowest=True, Ann=0, Bob=2),
        game("Phase 10", lowest=True, Ann=50, Bob=51),
    )
    close = game(lowest=True, Ann=13, Bob=10, Cy=13, Di=40)
    assert review(*undecided, close).finishes.closest == []
    finishes = review(*undecided, close, game(Ann=50, Bob=4)).finishes
    assert (finishes.margin, finishes.count, finishes.shared_wins) == (3, 1, 1)
    assert [line.label for line in finishes.closest[0].lines] == ["Bob", "Ann", "Cy"]


def test_finishes_as_close_are_counted_and_the_latest_kept():
    finishes = review(*(game(Ann=n + 1, Bob=n) for n in range(5))).finishes
    assert (finishes.count, [each.lines[0].total for each in finishes.closest]) == (5, [5, 4, 3])


def test_a_streak_lies_within_the_year_and_survives_a_game_alone_or_missed():
    assert review(game(day=BEFORE, A=2, B=1), *duels("AB", "BA")).streak is None
    games = *duels("AB"), game(A=1), *duels("CB", "AB", "CB", "BA")
    assert review(*games).streak == (2, ["A", "C"])


def test_the_best_partners_won_most_often_as_a_team():
    games = [game(Ann_Bob=2, Cy_Di=1), game(Ann_Bob=1, Cy_Di=2), game(Ann_Cy=2, Bob_Di=1)]
    assert review(*games).partners == []
    games.append(game(Bob_Ann=2, Cy_Di=1))
    assert review(*games).partners == [(("Ann", "Bob"), 2, 3)]
    games.append(game(Cy_Di=2, Ed_Flo=1))
    assert review(*games).partners == [(("Ann", "Bob"), 2, 3), (("Cy", "Di"), 2, 4)]


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ("AB AB BA", []),
        ("AB AB AB AB AB BA BA", []),
        ("AB AB BA BA BA", [("B", "A", 3, 2)]),
        ("AB AB BA BA BA CD CD DC DC", [("D", "C", 2, 2)]),
        ("AB AB AB AB BA BA BA CD CD DC DC", [("A", "B", 4, 3)]),
        ("AB AB BA BA CD CD DC DC", [("B", "A", 2, 2), ("D", "C", 2, 2)]),
        ("AB AB BA BA CD CD DC DC EF EF FE FE", []),
    ],
)
def test_the_fiercest_rivalry_is_long_and_close(games, expected):
    found = review(*duels(*games.split())).rivalries
    assert [(*each.first, *each.second, each.ahead, each.behind) for each in found] == expected


def test_two_steady_teams_make_one_rivalry():
    games = [game(Ann_Bob=total, Cy_Di=1) for total in (2, 0, 2, 0, 1)]
    assert review(*games).rivalries == [(("Cy", "Di"), ("Ann", "Bob"), 2, 2)]


def test_each_player_has_a_line_under_their_main_name():
    games = game(Ann=2, Bob=1), game(Annie=1), game("Chess", date(2025, 6, 1), Ann=1, Bob=2)
    lines = [
        (
            p.name,
            p.wins,
            p.contests,
            p.alone,
            len(p.evenings),
            len(p.champion_of),
            bool(p.favourite),
        )
        for p in review(*games, aliases={"annie": "ann"}).players
    ]
    assert lines == [("Ann", 1, 2, 1, 2, 1, True), ("Bob", 1, 2, 0, 2, 1, False)]
