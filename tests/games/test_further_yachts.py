import pytest

from tests.games.table import Dice, why
from yams.games.engine import moves


def american(**dice_by_box):
    return Dice(preset="american").roll(five_kind="66666", **dice_by_box)


def test_a_second_french_yacht_earns_nothing_extra():
    table = Dice().roll(five_kind="44444", fours="44444", full_house="44444")
    assert table.total == 50 + 20


def test_a_second_american_yacht_earns_100():
    table = american(fours="44444")
    assert (table.points("fours"), table.total) == (20, 170)
    assert table.told == "Grace · Fours · 20 + 100"
    assert table.rows[-1] == ["Further Yachts", 100]


def test_five_alike_are_an_ordinary_roll_while_the_yacht_box_is_open():
    table = Dice(preset="american").roll(large_straight="44444", chance="44444", five_kind="44444")
    assert table.total == 0 + 20 + 50


def test_a_crossed_out_yacht_gives_the_joker_but_not_the_100():
    table = Dice(preset="american").cross_out("five_kind")
    assert "go in Fours" in why(table.roll, large_straight="44444")
    assert table.roll(fours="44444", large_straight="44444").total == 20 + 40


@pytest.mark.parametrize("box", ["ones", "full_house", "chance"])
def test_the_joker_goes_in_its_upper_box_while_that_is_open(box):
    assert why(american().fill, box, dice="44444") == (
        "Joker rule: these five alike go in Fours while it is open. "
        "To get round it, type the points."
    )


@pytest.mark.parametrize(
    ("box", "points"),
    [
        ("three_kind", 20),
        ("four_kind", 20),
        ("full_house", 25),
        ("small_straight", 30),
        ("large_straight", 40),
        ("chance", 20),
    ],
)
def test_then_in_any_lower_box(box, points):
    table = american().cross_out("fours").fill(box, dice="44444")
    assert (table.points(box), table.total) == (points, 50 + points + 100)


def test_and_in_another_upper_box_only_once_the_lower_ones_are_filled():
    table = american().leave_open("ones", "chance")
    assert "in a lower box" in why(table.roll, ones="44444")
    table.cross_out("chance").roll(ones="44444")
    assert (table.points("ones"), table.total) == (0, 150)


def test_a_count_of_five_in_an_upper_box_is_five_alike():
    assert american().choose(fours=5).total == 170


def test_the_scorekeeper_can_say_that_five_alike_were_rolled():
    assert american().cross_out("fours").choose(full_house="alike-4").total == 175


def test_typed_points_are_never_five_alike_and_get_round_the_joker():
    assert american().fill("fours", points=20).fill("chance", points=30).total == 100


def test_a_typed_50_counts_as_the_yacht():
    assert Dice(preset="american").fill("five_kind", points=50).roll(fours="44444").total == 170


def test_the_box_dialog_asks_about_five_alike_only_where_they_may_go():
    def asked(table, box):
        return [offer.value for offer in table.dialog(seat=0, box=box).five_alike]

    assert asked(american().cross_out("twos", "fours"), "chance") == ["alike-2", "alike-4"]
    assert asked(american(), "chance") == []
    assert asked(Dice(preset="american").cross_out("twos"), "chance") == []
    assert asked(Dice().choose(five_kind=1, twos=0), "chance") == []


@pytest.mark.parametrize(
    ("box", "points"),
    [("sixes", 30), ("ones", 5), ("three_kind", 30), ("large_straight", 40), ("chance", 30)],
)
def test_a_further_kniffel_earns_50_and_fills_any_box_at_its_best(box, points):
    table = Dice(preset="kniffel").choose(five_kind=1).fill(box, dice="22222")
    assert (table.points(box), table.total) == (points, 50 + points + 50)


def test_a_crossed_out_kniffel_gives_nothing_more():
    assert Dice(preset="kniffel").cross_out("five_kind").roll(sixes="22222").total == 0


def test_correcting_the_yacht_rescores_the_later_ones():
    table = american(fours="44444", full_house="44444")
    assert table.total == 295
    assert table.correct("five_kind", choice=0).total == 20 + 25
    assert table.correct("five_kind", choice=1).total == 295


def test_erasing_the_yacht_takes_its_jokers_with_it_until_undone():
    table = american(fours="44444", full_house="44444")
    assert table.do(moves.erase, seat=0, box="five_kind").total == 20
    assert table.undo().total == 295


def test_a_box_filled_before_the_yacht_never_becomes_a_further_one():
    table = Dice(preset="american").roll(chance="12345", five_kind="66666")
    assert table.correct("chance", dice="44444").total == 70


def test_a_correction_follows_the_joker_rule_of_its_own_turn():
    table = american(chance="12345", fours="44123")
    assert "go in Fours" in why(table.correct, "chance", dice="44444")
