import pytest

from tests.games.table import Dice, why
from yams.games.engine import moves


def test_the_first_column_goes_from_top_to_bottom():
    table = Dice(preset="columns").fill("ones", column=0, choice=3)
    assert why(table.fill, "threes", column=0, choice=3) == (
        "This column is filled from top to bottom: Twos is next."
    )


def test_the_second_goes_from_bottom_to_top():
    table = Dice(preset="columns").fill("chance", column=1, choice=20)
    assert why(table.fill, "ones", column=1, choice=3) == (
        "This column is filled from bottom to top: Yacht is next."
    )


@pytest.mark.parametrize("result", [{"choice": 0}, {"points": 8}, {"choice": 2, "anyway": 1}])
def test_nothing_gets_round_the_order(result):
    assert "Ones is next" in why(Dice(preset="columns").fill, "fours", column=0, **result)


def test_the_other_two_go_in_any_order():
    table = Dice(preset="columns").fill("fours", column=2, choice=2)
    assert table.fill("fours", column=3, choice=3).total == 20
    assert table.told == "Grace · Fours (First roll only) · 12"


def test_a_box_out_of_order_says_so_in_its_dialog():
    table = Dice(preset="columns")
    assert table.dialog(seat=0, box="ones", column=0).obstacle is None
    assert "top to bottom" in str(table.dialog(seat=0, box="twos", column=0).obstacle)


def test_an_erased_box_is_the_next_one_in_its_column():
    table = Dice(preset="columns").choose(ones=1, twos=1, threes=1)
    assert table.do(moves.erase, seat=0, box="twos").column().next_boxes == ["twos"]
    assert table.choose(twos=2).column().next_boxes == ["fours"]


def test_each_column_has_its_own_bonus_and_is_then_multiplied():
    table = Dice(preset="triple").fill("sixes", column=0, choice=5)
    for box, count in ("sixes", 5), ("fives", 5), ("fours", 2):
        table.fill(box, column=2, choice=count)
    assert table.total == 30 + (63 + 35) * 3
    assert ["Bonus, column 1", 0] in table.rows
    assert table.rows[-1] == ["Subtotal × 3, column 3", 294]


def test_triple_has_no_further_yacht():
    assert Dice(preset="triple").roll(five_kind="44444", fours="44444").total == 70


def test_a_further_yacht_looks_at_its_own_column():
    table = Dice(preset="triple", extra_five=100).fill("five_kind", column=1, choice=1)
    assert table.fill("ones", column=0, choice=5).total == 100 + 5
    assert table.fill("ones", column=1, choice=5).total == 105 + (5 + 100) * 2
