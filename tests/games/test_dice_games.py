import pytest

from tests.games.oracle import UPPER
from tests.games.table import Dice
from yams.games.dice import outlook

# Each box: Grace's choice and points, then Liam's.
REFERENCE = {
    "ones": ((3, 3), (2, 2)),
    "twos": ((3, 6), (2, 4)),
    "threes": ((3, 9), (4, 12)),
    "fours": ((3, 12), (4, 16)),
    "fives": ((3, 15), (2, 10)),
    "sixes": ((3, 18), (3, 18)),
    "three_kind": ((5, 15), (6, 18)),
    "four_kind": ((3, 12), (5, 20)),
    "full_house": ((1, 25), (1, 25)),
    "small_straight": ((1, 30), (1, 30)),
    "large_straight": ((0, 0), (1, 40)),
    "five_kind": ((1, 50), (0, 0)),
    "chance": ((20, 20), (23, 23)),
}
BEST_SHEETS = {
    "french": 357,
    "american": 1575,
    "kniffel": 975,
    "yatzy": 374,
    "yacht": 297,
    "triple": 2250,
    "columns": 1428,
}


@pytest.fixture
def reference():
    table = Dice(2)
    for box, turns in REFERENCE.items():
        for choice, _ in turns:
            table.fill(box, choice=choice)
    return table


def test_grace_beats_liam_250_to_218(reference):
    assert reference.totals == [250, 218]
    assert [(reference.column(seat).upper, reference.column(seat).bonus) for seat in (0, 1)] == [
        (63, 35),
        (62, 0),
    ]
    assert (reference.sheet.over, reference.sheet.turn) == (True, None)
    assert reference.sheet.ranks == (1, 2)


def test_the_reference_sheet_box_by_box(reference):
    boxes = [[points for _, points in turns] for turns in REFERENCE.values()]
    assert [row[1:] for row in reference.rows] == [*boxes[:6], [35, 0], *boxes[6:]]
    assert [sum(column) for column in zip(*boxes[6:], strict=True)] == [152, 156]


def test_the_reference_game_turn_by_turn(reference):
    assert reference.progress == [
        [0, 3, 9, 18, 30, 45, 98, 113, 125, 150, 180, 180, 230, 250],
        [0, 2, 6, 18, 34, 44, 62, 80, 100, 125, 155, 195, 195, 218],
    ]


def test_the_bonus_comes_as_soon_as_63_is_reached():
    table = Dice().choose(sixes=5, fives=5)
    assert table.total == 55
    preview = table.preview(seat=0, box="fours", choice=2)
    assert (preview.before, preview.bonus, preview.after) == (55, 35, 98)


@pytest.mark.parametrize(("preset", "bonus"), [("french", 35), ("yatzy", 50), ("yacht", 0)])
def test_the_bonus_of_each_sheet(preset, bonus):
    assert Dice(preset=preset).choose(**dict.fromkeys(UPPER, 3)).total == 63 + bonus


def perfect_roll(preset, box):
    if box in UPPER:
        return str(UPPER.index(box) + 1) * 5
    if preset in ("american", "kniffel"):
        return "66666"
    shapes = {
        "two_pairs": "66554",
        "full_house": "66655",
        "small_straight": "12345",
        "large_straight": "23456",
    }
    return shapes.get(box, "66666")


@pytest.mark.parametrize(("preset", "best"), BEST_SHEETS.items())
def test_a_perfect_game_gives_the_best_sheet(preset, best):
    table = Dice(preset=preset)
    for index in range(len(table.sheet.rules.columns)):
        while boxes := table.column(0, index).next_boxes:
            box = "five_kind" if "five_kind" in boxes else boxes[0]
            table.fill(box, column=index, dice=perfect_roll(preset, box))
    assert (table.total, table.sheet.over) == (best, True)


@pytest.mark.parametrize(("preset", "best"), BEST_SHEETS.items())
def test_a_blank_sheet_can_still_reach_the_best(preset, best):
    assert sum(map(outlook.highest_total, Dice(preset=preset).sheet.score.columns[0])) == best


@pytest.mark.parametrize(
    ("preset", "turns"),
    [("french", 13), ("yatzy", 15), ("yacht", 12), ("triple", 39), ("columns", 52)],
)
def test_a_game_has_a_turn_for_each_box(preset, turns):
    assert Dice(preset=preset).sheet.score.rounds == turns
