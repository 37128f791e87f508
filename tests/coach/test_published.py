"""Figures that other solvers have published, and the examples in docs/coach.md."""

import pytest
from msgspec.structs import replace

from tests.support.solved import solved
from yams.games.dice.column import Mark, score_column
from yams.rules import PRESETS, Rules

FRENCH = Rules()


def column_of(rules, filled=()):
    return score_column(rules, rules.columns[0], (Mark(0, 0, box, choice=0) for box in filled))


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        (PRESETS["american"].rules, 254.5877),
        (replace(FRENCH, all_dice=True), 245.8708),
        (PRESETS["yatzy"].rules, 248.4400),
        (FRENCH, 237.0274),
    ],
)
def test_the_expected_total_of_an_empty_sheet(rules, total):
    assert round(solved(rules).expected(column_of(rules)), 4) == total


@pytest.mark.parametrize(
    ("dice", "rolls_left", "best", "others"),
    [
        ("55521", 2, ("keep:555", 243.65), {}),
        ("55521", 0, ("box:fives", 233.96), {"box:three_kind": 232.11, "box:chance": 222.20}),
        ("22666", 2, ("keep:666", 245.71), {}),
    ],
)
def test_advice_on_an_empty_sheet(dice, rolls_left, best, others):
    options = solved(FRENCH).options(column_of(FRENCH), dice, rolls_left)
    named = [(option.name, round(option.expected, 2)) for option in options]
    assert named[0] == best
    assert others.items() <= dict(named).items()


@pytest.mark.parametrize(("box", "to_come"), [("chance", 23.33), ("five_kind", 2.30)])
def test_the_last_box(box, to_come):
    column = column_of(FRENCH, set(FRENCH.boxes) - {box})
    assert round(solved(FRENCH).expected(column), 2) == to_come
