from itertools import combinations, combinations_with_replacement

import pytest

from tests.games import oracle
from tests.games.table import Dice
from yams.games.dice import outlook
from yams.games.dice.column import Mark

HANDS = ["".join(dice) for dice in combinations_with_replacement("123456", 5)]


def test_a_blank_sheet_needs_three_of_each():
    assert outlook.dice_for_bonus(Dice().column()) == dict.fromkeys(range(1, 7), 3)


def test_three_fives_and_three_sixes():
    column = Dice().choose(ones=3, twos=3, threes=3, fours=3).column()
    assert (column.to_bonus, outlook.dice_for_bonus(column)) == (33, {5: 3, 6: 3})


def test_the_bonus_is_out_of_reach_when_five_of_each_fall_short():
    assert Dice().choose(sixes=5, fives=4, fours=2, threes=0, twos=0).column().bonus_in_reach
    column = Dice().choose(sixes=5, fives=3, fours=3, threes=0, twos=0).column()
    assert (column.bonus_in_reach, outlook.dice_for_bonus(column)) == (False, {})


def test_nothing_is_needed_once_the_bonus_is_won_or_where_there_is_none():
    assert outlook.dice_for_bonus(Dice().choose(sixes=5, fives=5, fours=2).column()) == {}
    assert outlook.dice_for_bonus(Dice(preset="yacht").column()) == {}


def test_the_dice_named_are_enough_and_none_is_spare():
    for filled in (boxes for n in range(1, 6) for boxes in combinations(oracle.UPPER, n)):
        table = Dice().cross_out(*filled)
        room = 5 * sum(n for n, box in enumerate(oracle.UPPER, 1) if box not in filled)
        for short in range(1, min(room, 63) + 1):
            column = table.column().with_mark(Mark(0, 0, filled[0], points=63 - short))
            needed = outlook.dice_for_bonus(column)
            gained = sum(face * count for face, count in needed.items())
            assert gained - min(needed) < short <= gained
            assert all(oracle.UPPER[n - 1] not in filled and 1 <= needed[n] <= 5 for n in needed)


@pytest.mark.parametrize("preset", ["french", "yatzy", "yacht"])
def test_the_highest_total_adds_the_best_roll_for_each_open_box(preset):
    table = Dice(preset=preset).choose(sixes=0, fives=0, fours=0, chance=20)
    rolls = [tuple(map(int, hand)) for hand in HANDS]
    best = [
        max(oracle.worth(preset, box, roll) for roll in rolls) for box in table.column().open_boxes
    ]
    assert outlook.highest_total(table.column()) == 20 + sum(best)


def best_by_search(column):
    """Tries every roll in every allowed box, in every order."""
    best = column.total
    for box in column.next_boxes:
        outcomes = {}
        for hand in HANDS:
            mark = Mark(0, 0, box, dice=hand, first=True)
            if box in (column.forced_boxes(mark.roll) or [box]):
                played = column.with_mark(mark)
                outcomes[played.cells[box].base, played.total] = played
        # Below the bonus line only the Yacht changes what later boxes are worth.
        kept = list(outcomes.values())
        if box not in (*oracle.UPPER, "five_kind"):
            kept = [max(kept, key=lambda played: played.total)]
        best = max(best, *map(best_by_search, kept))
    return best


@pytest.mark.parametrize(
    ("rules", "open_boxes"),
    [
        ({"preset": "american"}, ["five_kind", "large_straight", "chance"]),
        ({"preset": "american"}, ["sixes", "three_kind"]),
        ({"preset": "kniffel", "bonus_at": 5}, ["ones", "five_kind"]),
        ({"extra_five": 30, "first_roll": 5}, ["five_kind", "full_house", "large_straight"]),
        ({"preset": "yatzy", "joker": "forced"}, ["two_pairs", "full_house", "five_kind"]),
        ({"preset": "kniffel", "column_order": "down"}, ["large_straight", "five_kind", "chance"]),
    ],
)
def test_with_jokers_the_highest_total_matches_a_search(rules, open_boxes):
    column = Dice(**rules).leave_open(*open_boxes).column()
    assert outlook.highest_total(column) == best_by_search(column)


def test_a_full_column_has_reached_its_highest():
    assert outlook.highest_total(Dice().choose(chance=20).finish().column()) == 20
