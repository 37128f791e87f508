import pytest

from tests.games.table import Dice, refused, why
from yams.games.engine import moves
from yams.phrases import Missing


@pytest.mark.parametrize(
    ("box", "result", "points"),
    [
        ("fours", {"choice": 2}, 8),
        ("three_kind", {"choice": 5}, 15),
        ("full_house", {"choice": 1}, 25),
        ("chance", {"choice": 23}, 23),
        ("chance", {"choice": 0}, 0),
        ("ones", {"points": 0}, 0),
        ("chance", {"points": " 999 "}, 999),
        ("three_kind", {"dice": "5 5 5, 2-1"}, 15),
        ("large_straight", {"dice": "12346"}, 0),
        ("fours", {"choice": 2, "points": "", "dice": " "}, 8),
    ],
)
def test_a_result_is_picked_typed_or_rolled(box, result, points):
    assert Dice().fill(box, **result).points(box) == points


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"choice": 6}, "choice"),
        ({"choice": -1}, "choice"),
        ({"choice": "three"}, "choice"),
        ({"choice": [1, 2]}, "choice"),
        ({"choice": 1, "points": 4}, "choice"),
        ({"choice": 4, "box": "chance"}, "choice"),
        ({"choice": 2, "box": "full_house"}, "choice"),
        ({"choice": "alike-7"}, "dice"),
        ({"points": 1000}, "points"),
        ({"points": -1}, "points"),
        ({"points": "1.5"}, "points"),
        ({"dice": "1234"}, "dice"),
        ({"dice": "123456"}, "dice"),
        ({"dice": "12347"}, "dice"),
        ({"choice": 1, "box": "pair"}, "box"),
        ({"choice": 1, "column": 1}, "column"),
        ({"choice": 1, "column": -1}, "column"),
        ({"choice": 1, "seat": 1}, "seat"),
        ({"choice": 1, "seat": -1}, "seat"),
    ],
)
def test_a_refusal_names_the_field_at_fault(fields, field):
    refusal = refused(Dice().write, **{"seat": 0, "box": "fours"} | fields)
    assert (refusal.field, refusal.status) == (field, 422)


def test_an_unfinished_form_is_only_missing_something():
    assert isinstance(refused(Dice().fill, "fours"), Missing)
    assert isinstance(refused(Dice().write, seat=0, dice="55521"), Missing)


def test_a_filled_box_is_not_filled_again_by_accident():
    table = Dice().choose(fours=2)
    assert why(table.choose, fours=3) == "Grace already has 8 in Fours. Tap that box to change it."


def test_a_crossed_out_box_is_filled_for_good():
    assert "already has 0" in why(Dice().cross_out("fours").choose, fours=3)


def test_an_empty_box_can_be_neither_changed_nor_erased():
    assert "nothing to change" in why(Dice().correct, "fours", choice=1)
    assert "nothing to erase" in why(Dice().do, moves.erase, seat=0, box="fours")


def test_a_correction_is_checked_like_an_entry():
    assert why(Dice().choose(fours=2).correct, "fours", choice=9) == "No roll gives that in Fours."


def test_a_correction_ignores_the_turn_and_keeps_what_came_after():
    table = Dice(2).choose(fours=2, sixes=3, ones=1).correct("fours", choice=4)
    assert (table.totals, table.sheet.turn) == ([17, 18], 1)
    assert table.progress == [[0, 16, 17], [0, 18]]


def test_a_correction_can_lose_the_bonus_and_win_it_back():
    table = Dice().choose(sixes=5, fives=5, fours=2)
    assert table.preview(seat=0, box="fours", choice=1, replace=1).bonus == -35
    assert table.correct("fours", choice=1).total == 59
    assert table.correct("fours", points=8).total == 98


def test_an_erased_box_is_empty_and_not_a_zero():
    table = Dice().choose(ones=0, twos=2).do(moves.erase, seat=0, box="twos")
    assert table.rows[:2] == [["Ones", 0], ["Twos", None]]
    assert table.choose(twos=3).total == 6
