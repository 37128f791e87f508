import pytest

from tests.games.table import Table, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of

POINTS = ("military", "wonder", "civil", "commerce", "guild")
HELD = ("coins", "compass", "gear", "tablet", "wild")


def wonders(players=3):
    return Table.of("seven_wonders", players)


def city(**own):
    return wonders().write(**{name: [value, 0, 0] for name, value in own.items()})


@pytest.mark.parametrize(
    ("own", "points"),
    [
        *(({name: 7}, 7) for name in POINTS),
        ({"military": -6}, -6),
        ({"military": 18}, 18),
        ({"coins": 14}, 4),
        ({"coins": 2}, 0),
        ({"coins": 150}, 50),
        ({"compass": 3, "gear": 2, "tablet": 1}, 21),
        ({"compass": 3, "gear": 2, "tablet": 1, "wild": 1}, 31),
        ({"compass": 2, "gear": 2, "tablet": 2}, 26),
        ({"gear": 4}, 16),
        ({"gear": 4, "wild": 2}, 36),
        ({"gear": 1, "wild": 2}, 10),
        ({"gear": 1, "tablet": 1, "wild": 1}, 10),
        ({"wild": 1}, 1),
        ({"wild": 3}, 10),
        (dict.fromkeys(POINTS, 5) | dict.fromkeys(HELD, 3), 25 + 1 + 76),
    ],
)
def test_what_a_city_scores(own, points):
    assert city(**own).totals == [points, 0, 0]


@pytest.mark.parametrize(
    ("name", "wrong"),
    [("military", -7), ("military", 19), *((name, -1) for name in (*POINTS[1:], *HELD))],
)
def test_only_military_may_be_negative(name, wrong):
    assert refused(city, **{name: wrong}).field == f"{name}-0"


def test_ties_go_to_the_most_coins_and_then_are_shared():
    table = wonders(5).write(civil=[10, 10, 10, 12, 0], coins=[3, 5, 5, 0, 9])
    assert (table.totals, table.sheet.ranks) == ([11, 11, 11, 12, 3], (4, 2, 2, 1, 5))


def test_one_entry_ends_the_game_and_can_be_corrected_or_erased():
    table = wonders().write(coins=[1, 0, 0])
    assert "is over" in why(table.write, civil=[1, 2, 3])
    assert "is full" in why(table.do, moves.reopen)
    assert table.write(round=1, coins=[1, 2, 0]).sheet.ranks == (2, 1, 3)
    assert not table.do(moves.erase, round=1).sheet.over


def test_a_result_keeps_the_points_of_each_category():
    facts = facts_of(city(military=-2, coins=14, gear=3, civil=20).sheet)["Grace"]
    scored = {name: points for name, points in facts.items() if points}
    assert scored == {"games": 1, "military": -2, "treasury": 4, "civil": 20, "science": 9}


def test_over_http(keeper):
    game = keeper.start("Grace", "Liam", "Chloé", game="seven_wonders")
    science = {"compass": [3, "", 0], "gear": [2, "", 0], "tablet": [1, "", 0], "wild": [1, "", 0]}
    board = keeper.write(game, military=[-1, 18, 0], coins=[0, 14, ""], **science)
    assert (board.totals, board.ranks, board.over) == ([30, 22, 0], [1, 2, 3], True)
    assert keeper.send(game, "entries", civil=[1, 2, 3]).status == 422


def test_every_field_is_optional():
    assert Table.of("seven_wonders", 3).write().totals == [0, 0, 0]
