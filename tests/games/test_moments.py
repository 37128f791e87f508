"""What every screen celebrates, and what it does not."""

import pytest

from tests.games.table import Table, in_english
from yams.games.engine import moves
from yams.games.engine.moments import just_won, moments_of

GARDE = {"taker": 1, "contract": "garde", "oudlers": 3, "points": 91}
YACHT = {"seat": 0, "box": "five_kind", "dice": "66666"}
TEAMS = {"team": [1, 2, 1, 2]}


def cheered(table):
    return [(in_english(title), seats) for title, seats in moments_of(table.sheet)]


@pytest.mark.parametrize(
    ("kind", "players", "rules", "entry", "expected"),
    [
        ("yams", 2, {}, YACHT, [("Yacht!", (0,))]),
        ("yams", 2, {}, YACHT | {"dice": "66665"}, []),
        ("tarot", 4, {}, GARDE | {"chelem": "announced_made"}, [("Chelem!", (1,))]),
        ("tarot", 5, {}, GARDE | {"chelem": "announced_made", "partner": 3}, [("Chelem!", (1, 3))]),
        ("tarot", 4, {}, GARDE | {"chelem": "defence", "points": 0}, [("Chelem!", (0, 2, 3))]),
        ("tarot", 4, {}, GARDE | {"chelem": "announced_failed"}, []),
        ("belote", 4, TEAMS, {"taker": 0, "capot": 1}, [("Capot!", (1,))]),
        ("belote", 4, TEAMS, {"taker": 0, "points": 100}, []),
        ("coinche", 4, TEAMS, {"taker": 0, "bid": 80, "capot": 0}, [("Capot!", (0,))]),
        ("coinche", 4, TEAMS, {"taker": 0, "bid": "capot"}, []),
        ("darts", 2, {}, {"seat": 0, "score": 180}, [("180!", (0,))]),
        ("darts", 2, {"start": 101}, {"seat": 0, "score": 180}, []),
        ("hearts", 3, {}, {"score": [0, 26, 0]}, [("Shot the moon!", (1,))]),
        ("papayoo", 3, {}, {"score": [0, 250, 0]}, [("All 250!", (1,))]),
        ("papayoo", 3, {}, {"score": [1, 249, 0]}, []),
        (
            "tichu",
            4,
            TEAMS,
            {"points": 50, "call": [0, 0, 200, 0], "first": 2},
            [("Grand Tichu!", (1,))],
        ),
        ("tichu", 4, TEAMS, {"points": 50, "call": [0, 0, 200, 0], "first": 3}, []),
        (
            "spades",
            4,
            TEAMS,
            {"bid": [0, 4, 4, 4], "blind": [1, 0, 0, 0], "tricks": [0, 5, 4, 4]},
            [("Blind nil!", (0,))],
        ),
    ],
)
def test_a_game_declares_its_moments(kind, players, rules, entry, expected):
    assert cheered(Table.of(kind, players, **rules).write(**entry)) == expected


def test_the_bonus_is_cheered_once():
    table = Table.of("yams", 1).write(seat=0, box="sixes", choice=5)
    assert cheered(table.write(seat=0, box="fives", choice=5)) == []
    assert cheered(table.write(seat=0, box="fours", choice=2)) == [("Bonus!", (0,))]
    assert cheered(table.write(seat=0, box="ones", choice=1)) == []


def test_an_undo_and_a_correction_have_no_moment():
    table = Table.of("yams", 2).write(**YACHT).write(seat=1, box="ones", choice=1)
    assert cheered(table.do(moves.undo)) == []
    assert cheered(table.write(**YACHT | {"dice": "55555"}, replace=1)) == []


def test_a_new_leader_is_cheered_after_the_first_round_and_when_alone():
    table = Table.of("points", 2)
    rounds = [[5, 1], [5, 1], [0, 9], [1, 0], [3, 0]]
    lead = "In the lead!"
    expected = [[], [], [(lead, (1,))], [], [(lead, (0,))]]
    assert [cheered(table.write(score=scores)) for scores in rounds] == expected


@pytest.mark.parametrize("kind", ["points", "yams"])
def test_by_turn_only_whole_rounds_change_the_leader(kind):
    table = Table.of(kind, 2, turns=1)
    turns = [("ones", 1), ("ones", 2), ("twos", 2), ("twos", 2), ("threes", 3), ("threes", 1)]
    found = [
        cheered(table.write(seat=n % 2, box=box, choice=count, score=count))
        for n, (box, count) in enumerate(turns)
    ]
    assert found == [[], [], [], [], [], [("In the lead!", (0,))]]


@pytest.mark.parametrize(("hidden", "expected"), [(0, [("In the lead!", (1,))]), (1, [])])
def test_a_category_changes_the_leader_unless_totals_are_hidden(hidden, expected):
    table = Table.of("points", 2, category=["Birds", "Eggs", "Food"], hide_totals=hidden)
    assert cheered(table.write(round=1, score=[5, 1]).write(round=2, score=[0, 9])) == expected


def test_correcting_a_category_is_no_new_lead_and_no_new_win():
    table = Table.of("points", 2, category=["Birds", "Eggs", "Food"])
    table.write(round=1, score=[5, 1]).write(round=2, score=[1, 1])
    assert cheered(table.write(round=2, score=[0, 9])) == []
    assert just_won(table.write(round=3, score=[1, 1]).sheet)
    assert not just_won(table.write(round=3, score=[2, 1]).sheet)


def test_the_win_is_cheered_when_the_game_ends_and_not_when_it_is_corrected():
    table = Table.of("points", 2, rounds=2)
    assert not just_won(table.write(score=[5, 1]).sheet)
    assert just_won(table.write(score=[0, 9]).sheet)
    assert cheered(table) == []
    assert not just_won(table.write(round=1, score=[6, 1], replace=1).sheet)
    assert not just_won(table.do(moves.undo).sheet)
    assert just_won(table.do(moves.name_winners, seat=0).sheet)


def test_a_game_that_is_ended_by_hand_is_won_if_it_has_a_result():
    assert just_won(Table.of("points", 2).write(score=[5, 1]).do(moves.end).sheet)
    assert not just_won(Table.of("points", 2).do(moves.end).sheet)
