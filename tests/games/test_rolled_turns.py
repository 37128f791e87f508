"""Dice rolled on the screen: what is held, what they write, and that nothing replaces them."""

import pytest

from tests.games.table import Dice, refused, why
from yams.games.dice import rolling, rolls
from yams.games.engine import moves


def throw(table, drawn, **fields):
    return table.do(rolls.roll, **{"seat": table.sheet.turn, "drawn": drawn} | fields)


def lying(table, seat=0):
    turn = rolling.waiting(table.sheet, seat)
    return turn and (turn.dice, turn.rolls_left)


@pytest.mark.parametrize(
    ("held", "dice"),
    [
        ({}, "66666"),
        ({"keep": "5"}, "56666"),
        ({"keep": "3, 5 5"}, "56563"),
        ({"keep": ["5", "1"]}, "56616"),
        ({"keep": "5", "held": 2}, "66566"),
        ({"held": [2, 4]}, "66563"),
    ],
)
def test_held_dice_stay_where_they_lie(held, dice):
    assert lying(throw(throw(Dice(), "52513"), "66666", **held)) == (dice, 1)


@pytest.mark.parametrize(
    "held",
    [{"keep": keep} for keep in ("555", "4", "x", "５", "52513", "525133")]
    + [{"held": held} for held in (5, -1, "x", [0, 0], [0, 1, 2, 3, 4])]
    + [{"keep": "5", "held": 1}],
    ids=str,
)
def test_only_some_of_the_dice_on_the_screen_can_be_held(held):
    assert refused(throw, throw(Dice(), "52513"), "66666", **held).field == "keep"


def test_a_roll_needs_its_turn_and_the_first_holds_nothing():
    assert refused(throw, Dice(), "66666", keep="6").field == "keep"
    assert "turn to roll" in why(throw, Dice(2), "66666", seat=1, anyway=1)
    assert "over" in why(throw, Dice().do(moves.end), "66666", seat=0)


@pytest.mark.parametrize(
    "typed",
    [{"choice": 3}, {"choice": 0}, {"points": 15}, {"dice": "55555"}, {"choice": "alike-5"}],
    ids=str,
)
def test_nothing_is_typed_over_them_before_or_after_they_are_written(typed):
    table = throw(Dice(), "55521")
    assert "on the screen" in why(table.fill, "fives", **typed)
    assert "on the screen" in why(table.fill("fives").correct, "fives", **typed)
    table.do(moves.erase, seat=0, box="fives").do(rolls.clear, seat=0).fill("fives", **typed)
    assert rolling.throws_of(table.sheet, table.sheet.entries[0].value) == ()


def test_real_dice_are_corrected_while_rolled_ones_wait():
    table = throw(Dice().choose(ones=2), "55521").correct("ones", choice=3)
    assert (table.total, lying(table)) == (3, ("55521", 2))


def test_undone_turns_come_back_in_their_order():
    table = throw(throw(Dice(), "11123"), "11111", keep="111").fill("ones")
    throw(table, "22234").undo()
    assert lying(table) == ("11111", 1)
    assert lying(table.fill("five_kind")) == ("22234", 2)


def test_undoing_an_erasure_forgets_no_roll():
    table = throw(Dice(), "11123").fill("ones").do(moves.erase, seat=0, box="ones")
    throw(table, "23456").undo()
    assert (table.total, lying(table)) == (3, None)
    assert lying(table.undo()) == ("23456", 1)


def test_dice_wait_through_changes_of_players_and_rules():
    table = throw(Dice(2), "55521")
    for move, fields in [
        (moves.leave, {"seat": 0}),
        (moves.come_back, {"seat": 0}),
        (moves.set_rules, {"preset": "yatzy"}),
        (moves.end, {}),
        (moves.reopen, {}),
        (moves.reorder, {"seat": [1, 0]}),
    ]:
        assert lying(table.do(move, **fields)) == ("55521", 2)
    assert table.scorer.on_screen(table.sheet) is None
    assert table.choose(ones=1).fill("fives").totals == [15, 1]


@pytest.mark.parametrize(("count", "points"), [(1, 35), (2, 25), (3, 25)])
def test_the_first_roll_bonus_applies_by_itself(count, points):
    table = Dice(first_roll=10)
    for _ in range(count):
        throw(table, "22333")
    assert not table.dialog().asks_first_roll
    assert table.fill("full_house", first=count > 1).total == points


@pytest.mark.parametrize(("count", "points"), [(1, 25), (2, 0)])
def test_a_first_roll_column_scores_only_a_first_roll(count, points):
    table = Dice(preset="columns")
    for _ in range(count):
        throw(table, "22333")
    offered = {offer.value: offer.plain.after for offer in table.dialog().offers}
    assert offered["3.full_house"] == table.fill("full_house", column=3).total == points


def test_the_joker_rule_holds():
    table = throw(throw(Dice(preset="american"), "44444").fill("five_kind"), "44444")
    assert why(table.fill, "chance").endswith("else in a lower box.")
    assert table.fill("fours").total == 170


def test_an_entry_keeps_its_rolls_and_keeps():
    table = throw(throw(Dice(), "52513"), "66666", keep="51").fill("sixes")
    throws = rolling.throws_of(table.sheet, table.sheet.entries[0].value)
    assert [(made.keep, made.dice) for made in throws] == [("", "52513"), ("15", "56616")]
