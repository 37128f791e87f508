"""The tables, checked against a second solver and against games that are really played."""

import random
import statistics

import numpy as np
import pytest
from msgspec.structs import replace

from tests.coach.brute_force import ROLLS, BruteForce, written
from tests.coach.policy import policy_of
from tests.support.solved import solved
from yams import rules as game
from yams.coach.solver import solve
from yams.coach.strategy import Strategy
from yams.coach.turn import KEEPS, roll_index
from yams.games.dice.column import Mark, score_column
from yams.rules import BOXES, JOKERS, ORDERS, PRESETS, UPPER, Column, Rules

PRECISION = 1e-6  # the solver works on 32-bit floats
AMERICAN = PRESETS["american"].rules
# The product refuses a forced joker in a column that is filled in order.
KINDS = [(j, o) for j in JOKERS for o in ORDERS if j != "forced" or o in ("free", "first")]


def empty(rules):
    return score_column(rules, rules.columns[0], ())


def house_rules(chance, joker, order, size):
    """A small sheet with a Yacht box, since most special cases come from it."""
    boxes = {"five_kind", chance.choice(list(UPPER))}
    boxes |= set(chance.sample([box for box in BOXES if box not in boxes], size - 2))
    return Rules(
        boxes=tuple(box for box in BOXES if box in boxes),
        all_dice=chance.random() < 0.5,
        fixed_straights=chance.random() < 0.5,
        full_house=chance.choice([None, chance.randint(1, 99)]),
        small_straight=chance.randint(1, 99),
        large_straight=chance.randint(1, 999),
        five_kind=chance.randint(1, 999),
        bonus=chance.choice([0, 35, 35, 999]),
        bonus_at=chance.randint(1, 4 * sum(UPPER.get(box, 0) for box in boxes)),
        extra_five=chance.choice([0, 100, 999]),
        joker=joker,
        first_roll=chance.choice([0, 5, 200]),
        columns=(Column(order, chance.randint(1, 9)),),
    )


def assert_agree(table, start, chance):
    brute = BruteForce()
    brute.expected(start)
    for column in brute.columns:
        assert table.expected(column) == pytest.approx(brute.expected(column), rel=PRECISION)
    for column in (start, *chance.sample(brute.columns, 2)):
        for left, by_roll in brute.options(column).items():
            for roll in [*chance.sample(ROLLS, 5), *((face,) * 5 for face in range(1, 7))]:
                told = {o.box or o.keep: o.expected for o in table.options(column, roll, left)}
                assert told == pytest.approx(by_roll[roll], rel=PRECISION)


@pytest.mark.parametrize(("joker", "order"), KINDS)
def test_brute_force_agrees_on_a_small_sheet_with_random_house_rules(joker, order):
    chance = random.Random(f"{joker} {order}")
    rules = house_rules(chance, joker, order, size=3)
    assert_agree(Strategy(rules, solve(rules)), empty(rules), chance)


@pytest.mark.parametrize(
    ("left", "upper", "yacht"),
    [(("twos", "sixes"), 44, 50), (("fours", "full_house"), 50, 0), (("fives", "chance"), 61, 7)],
)
def test_brute_force_agrees_on_last_turns_after_typed_points(left, upper, yacht):
    typed = {"ones": upper, "five_kind": yacht}
    marks = [Mark(0, 0, b, points=typed.get(b, 0)) for b in AMERICAN.boxes if b not in left]
    column = score_column(AMERICAN, Column(), marks)
    assert_agree(solved(AMERICAN), column, random.Random(upper))


def best_turn(column, keeps, boxes, chance):
    kept = ()
    for left in (2, 1, 0):
        roll = (*kept, *chance.choices(game.FACES, k=5 - len(kept)))
        kept = KEEPS[keeps[left, roll_index(roll)]]
        if len(kept) == 5:
            break
    box = column.rules.boxes[boxes[left, roll_index(roll)]]
    assert box in column.next_boxes
    return written(column, box, roll, first=left == 2)


def assert_play_agrees(table, games):
    chance, columns = random.Random(games), [empty(table.rules)] * games
    for _ in table.rules.boxes:
        states, places = np.unique([table.state_of(c) for c in columns], return_inverse=True)
        keeps, boxes = policy_of(table, states)
        columns = [
            best_turn(column, keeps[:, place], boxes[:, place], chance)
            for column, place in zip(columns, places, strict=True)
        ]
    totals = [column.total for column in columns]
    error = statistics.stdev(totals) / games**0.5
    expected = table.expected(empty(table.rules))
    assert statistics.mean(totals) == pytest.approx(expected, abs=3 * error)
    assert 3 * error < 0.04 * expected


def test_best_play_on_a_whole_sheet_reaches_the_expected_total():
    assert_play_agrees(solved(AMERICAN), 400)


@pytest.mark.parametrize(("joker", "order"), [("forced", "free"), ("free", "up")])
def test_best_play_under_house_rules_reaches_the_expected_total(joker, order):
    boxes = ("fours", "sixes", "two_pairs", "full_house", "five_kind", "chance")
    rules = replace(AMERICAN, boxes=boxes, bonus_at=26, joker=joker, first_roll=15)
    rules = replace(rules, columns=(Column(order, 2),))
    assert_play_agrees(Strategy(rules, solve(rules)), 2500)
