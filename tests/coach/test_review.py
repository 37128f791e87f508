"""Splitting a player's total into par, luck, choices and the rest."""

import random

import pytest
from msgspec.structs import asdict

from tests.coach.sheets import roll, sheet_of, written
from tests.support.solved import solved
from yams.coach import review
from yams.games.dice.rolling import mark_of
from yams.games.dice.throws import rolled
from yams.rules import Column, Rules


def test_a_keep_is_judged_before_its_roll():
    box = written(0, "five_kind", dice="66666", turn=0, rolls=2)
    sheet = sheet_of(Rules(), ["Grace"], roll("22666"), roll("66666", (2, 3, 4)), box)
    table = solved(Rules())
    own = review.review(table, sheet, 0)
    assert (own.cost, own.costliest, own.right_choices) == (0, None, 2)
    assert own.choices[0].made.expected == pytest.approx(245.71, abs=0.01)
    assert own.luck == pytest.approx(table.expected(sheet.score.columns[0][0]) - own.par)


@pytest.mark.parametrize("order", ["free", "down", "first"])
def test_any_rolled_game_under_house_rules_leaves_no_rest(order):
    boxes, dice = ("sixes", "full_house", "five_kind", "chance"), random.Random(order)
    rules = Rules(
        boxes=boxes, bonus_at=12, first_roll=7, extra_five=50, columns=(Column(order, 3),)
    )
    table = solved(rules)
    for _ in range(30):
        sheet = sheet_of(rules, ["Grace"])
        for box in boxes:
            sheet = _roll_into(sheet, box, dice)
        own = review.review(table, sheet, 0)
        assert not own.has_rest
        assert own.split(2).rest == 0
        assert round(sum(own.split(1)), 6) == own.total


def _roll_into(sheet, box, dice):
    number, lying = sheet.length, ""
    for _ in range(dice.randint(1, 3)):
        held = range(dice.randint(0, 4) if lying else 0)
        lying = lying[: len(held)] + "".join(dice.choices("566", k=5 - len(held)))
        sheet = sheet.after(roll(lying, held, turn=number))
    return sheet.after(written(**asdict(mark_of(sheet, rolled(sheet)[number], 0, box))))
