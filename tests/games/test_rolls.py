import pytest

from tests.games import oracle
from tests.games.table import Dice
from yams.rules import PRESETS, worth

DISTINCT_ROLLS = sorted({tuple(sorted(roll)) for roll in oracle.ROLLS})

every_preset = pytest.mark.parametrize("preset", oracle.SHEETS)


def test_the_oracle_knows_every_preset_and_box():
    boxes = {key: set(preset.rules.boxes) for key, preset in PRESETS.items()}
    assert boxes == {key: set(sheet) for key, sheet in oracle.SHEETS.items()}


@every_preset
def test_all_7776_rolls_in_every_box(preset):
    rules = PRESETS[preset].rules
    hands = [tuple(sorted(roll)) for roll in oracle.ROLLS]
    assert len(hands) == 7776
    for box in rules.boxes:
        expected = {hand: oracle.worth(preset, box, hand) for hand in DISTINCT_ROLLS}
        wrong = [
            roll
            for roll, hand in zip(oracle.ROLLS, hands, strict=True)
            if worth(rules, box, roll) != expected[hand]
        ]
        assert not wrong, box


@every_preset
def test_tapped_dice_are_worth_what_the_oracle_says(preset):
    table = Dice(preset=preset, column_order="free")
    for roll in DISTINCT_ROLLS:
        offers = table.dialog(seat=0, dice="".join(map(str, roll))).offers
        offered = {(offer.plain.cell.mark.box, offer.plain.cell.points) for offer in offers}
        assert offered == {(box, oracle.worth(preset, box, roll)) for box in oracle.SHEETS[preset]}


@every_preset
def test_a_box_offers_exactly_the_results_it_can_have(preset):
    table = Dice(preset=preset)
    for box in oracle.SHEETS[preset]:
        dialog = table.dialog(seat=0, box=box)
        offered = sorted(offer.plain.cell.points for offer in dialog.results.choices.values())
        possible = {oracle.worth(preset, box, roll) for roll in DISTINCT_ROLLS}
        assert offered == sorted(possible | {0}), box


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("65441", "fours", 8),
        ("65441", "chance", 20),
        ("55521", "three_kind", 15),
        ("33336", "four_kind", 12),
        ("12334", "small_straight", 30),
        ("22666", "full_house", 25),
        ("12346", "small_straight", 30),
        ("23456", "large_straight", 40),
        ("44444", "five_kind", 50),
        ("44444", "full_house", 0),
    ],
)
def test_the_examples_of_the_french_rules(dice, box, points):
    assert Dice().fill(box, dice=dice).total == points
    assert oracle.worth("french", box, tuple(map(int, dice))) == points
