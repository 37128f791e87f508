"""What a table says about a column, on sheets of a few boxes."""

import random
from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from tests.coach.policy import policy_of
from yams.coach import covers, rules_key
from yams.coach.solver import solve
from yams.coach.strategy import Strategy
from yams.coach.turn import ALL_FIVE, KEEPS, ODDS
from yams.games.dice.column import Mark, score_column
from yams.rules import PRESETS, ROLLS, Column, Rules

SMALL = Rules(boxes=("twos", "fives", "full_house", "five_kind", "chance"), bonus_at=21)
HOUSE_RULES = {
    "plain": SMALL,
    "forced joker": replace(SMALL, joker="forced", extra_five=100, first_roll=7),
    "free joker": replace(SMALL, joker="free", columns=(Column("up", 3),)),
    "downwards": replace(SMALL, extra_five=999, bonus=999, columns=(Column("down"),)),
    "first roll": replace(SMALL, joker="forced", first_roll=5, columns=(Column("first", 2),)),
    "no lower box": replace(SMALL, boxes=("ones", "sixes")),
    "no upper box": replace(SMALL, boxes=("pair", "two_pairs"), joker="free"),
}
each_set = pytest.mark.parametrize("rules", HOUSE_RULES.values(), ids=HOUSE_RULES)


@cache
def solved(rules):
    return Strategy(rules, solve(rules))


def typed(rules, **points):
    marks = (Mark(0, 0, box, points=each) for box, each in points.items())
    return score_column(rules, rules.columns[0], marks)


def some_columns(rules, count):
    """Columns with boxes open anywhere, and with points that no roll gives."""
    rng = random.Random(1)
    for _ in range(count):
        boxes = rng.sample(rules.boxes, rng.randrange(len(rules.boxes)))
        yield typed(rules, **{box: rng.choice([0, 1, 7, 13, 20, 49, 50, 999]) for box in boxes})


def names(table, column, dice, rolls_left):
    return [option.name for option in table.options(column, dice, rolls_left)]


@each_set
def test_a_column_is_worth_the_mean_of_its_best_options_and_the_policy_picks_them(rules):
    table = solved(rules)
    for column in some_columns(rules, 3):
        policy = policy_of(table, np.array([table.state_of(column)]))
        best = [table.options(column, roll, 2)[0].expected for roll in ROLLS]
        assert ODDS[0] @ best == pytest.approx(table.expected(column), abs=1e-4)
        for left in range(3):
            for roll in range(0, len(ROLLS), 11):
                option = table.options(column, ROLLS[roll], left)[0]
                keep, box = policy.keeps[left, 0, roll], policy.boxes[left, 0, roll]
                picked = (KEEPS[keep], None) if keep < ALL_FIVE else (None, rules.boxes[box])
                assert picked == (option.keep, option.box)
                if option.keep is not None:
                    kept = table.after_keep(column, option.keep, left)
                    assert kept == pytest.approx(option.expected)


@each_set
def test_a_box_is_worth_the_column_that_the_scorer_makes_of_it(rules):
    table = solved(rules)
    for column in some_columns(rules, 25):
        for dice in ("22222", "55555", "66666", "55522", "12346", "25561"):
            options = table.options(column, dice, 2)
            boxes = {option.box: option for option in options if option.box}
            assert set(boxes) == set(
                column.forced_boxes(tuple(map(int, dice))) or column.next_boxes
            )
            for box, option in boxes.items():
                after = column.with_mark(Mark(0, 0, box, dice=dice, first=True))
                assert option.points == after.total - column.total
                assert option.expected == pytest.approx(table.expected(after))


def test_a_first_roll_bonus_counts_with_two_rolls_left_only():
    rules = HOUSE_RULES["forced joker"]
    points = [
        {o.box: o.points for o in solved(rules).options(typed(rules), "55522", left)}["full_house"]
        for left in range(3)
    ]
    assert points == [25, 25, 32]


def test_a_first_roll_column_offers_no_keep_and_is_crossed_out_after_a_second_roll():
    rules = HOUSE_RULES["first roll"]
    table, column = solved(rules), typed(rules, five_kind=0)
    assert names(table, column, "55555", 2) == ["box:fives"]
    assert [(o.keep, o.points) for o in table.options(column, "55555", 1)] == [(None, 0)] * 4


def test_keeping_all_five_is_told_as_a_box_and_a_full_column_has_no_option():
    table = solved(SMALL)
    keeps = [f"keep:{'5' * count}" for count in range(5)]
    offered = names(table, typed(SMALL), "55555", 2)
    assert offered[0] == "box:five_kind"
    assert sorted(name for name in offered if name.startswith("keep")) == keeps
    full = typed(SMALL, **dict.fromkeys(SMALL.boxes, 11))
    assert (table.options(full, "55555", 2), table.expected(full)) == ([], full.total)


def test_the_multiplier_and_the_name_of_the_preset_need_no_table_of_their_own():
    tripled = replace(SMALL, preset="yatzy", columns=(Column(times=3),))
    assert rules_key(tripled) == rules_key(SMALL)
    table = Strategy(tripled, solved(SMALL).values)
    assert table.expected(typed(tripled)) == pytest.approx(3 * solved(SMALL).expected(typed(SMALL)))
    assert len({rules_key(rules) for rules in HOUSE_RULES.values()}) == len(HOUSE_RULES)


def test_values_of_another_size_are_refused():
    with pytest.raises(ValueError, match="other rules"):
        Strategy(SMALL, np.zeros(3))


def test_only_dice_sheets_of_one_column_are_covered():
    covered = [key for key, preset in PRESETS.items() if covers(preset.rules)]
    assert covered == ["french", "american", "kniffel", "yatzy", "yacht"]
    assert not covers(None)
