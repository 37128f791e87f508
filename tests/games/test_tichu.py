import pytest

from tests.games.table import Table, refused, why
from tests.games.test_belote import notes
from yams.games.engine.ranking import facts_of


def tichu(**rules):
    return Table.of("tichu", 4, **rules)


@pytest.mark.parametrize(
    ("deal", "scores"),
    [
        ({"points": 60}, [60, 40]),
        ({"points": 0}, [0, 100]),
        ({"points": -25}, [-25, 125]),
        ({"points": 125, "first": 3}, [125, -25]),
        ({"double": 0}, [200, 0]),
        ({"double": 1, "first": 2}, [0, 200]),
        ({"points": 60, "call": [100, 0, 0, 0], "first": 0}, [160, 40]),
        ({"points": 50, "call": [200, 0, 0, 0], "first": 2}, [-150, 50]),
        ({"points": 50, "call": [100, 0, 0, 0], "first": 1}, [-50, 50]),
        ({"points": 50, "call": [100, 200, 0, 0], "first": 1}, [150, 50]),
        ({"points": 50, "call": [100, 100, 100, 200], "first": 3}, [-150, 150]),
        ({"double": 1, "call": [0, 100, 200, 0], "first": 2}, [-100, 400]),
        ({"double": 1, "call": [0, 0, 100, 0], "first": 3}, [0, 100]),
    ],
)
def test_a_deal_scores_its_cards_or_a_double_victory_and_each_call(deal, scores):
    assert tichu().write(**deal).totals == scores


@pytest.mark.parametrize(
    ("deal", "field"),
    [
        ({"first": 0}, "points"),
        ({"points": -30}, "points"),
        ({"points": 130}, "points"),
        ({"points": 52}, "points"),
        ({"points": 50, "double": 0}, "double"),
        ({"double": 2}, "double"),
        ({"double": 0, "first": 2}, "first"),
        ({"double": 1, "first": 1}, "first"),
        ({"points": 50, "first": 4}, "first"),
        ({"points": 50, "call": [0, 0, 100, 0]}, "first"),
        ({"double": 0, "call": [0, 0, 100, 0]}, "first"),
        ({"points": 50, "call": [0, 150, 0, 0], "first": 0}, "call-1"),
    ],
)
def test_an_impossible_deal_is_refused(deal, field):
    assert refused(tichu().write, **deal).field == field


def test_it_ends_at_1000_unless_the_lead_is_shared():
    table = tichu()
    for _ in range(4):
        table.write(double=0)
    assert not table.write(points=100).write(points=95).sheet.over
    assert table.write(points=5).sheet.over
    assert "is over" in why(table.write, points=50)

    level = tichu(target=50).write(points=50)
    assert not level.sheet.over
    assert level.write(points=45).sheet.ranks == (2, 1)


def test_the_row_and_a_result_tell_the_calls_and_double_victories():
    table = tichu(target=100).write(double=0, call=[200, 0, 100, 0], first=0)
    assert notes(table) == ["double victory · Grand Tichu made", "Tichu lost"]
    counted = {"rounds": 1, "points": 400, "calls": 1, "calls made": 1, "doubles": 1}
    assert facts_of(table.sheet)["Chloé"] == counted
