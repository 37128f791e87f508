import pytest
from msgspec.structs import replace

from tests.games.table import Dice, refused, stored, why
from yams.games import SCORERS
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.rules import PRESETS


@pytest.mark.parametrize(
    ("rules", "box", "dice", "points"),
    [
        ({"all_dice": 1}, "three_kind", "55521", 18),
        ({"preset": "american", "all_dice": 0}, "four_kind", "33336", 12),
        ({"preset": "yatzy", "all_dice": 1}, "pair", "33551", 10),
        ({"fixed_straights": 1}, "small_straight", "12346", 0),
        ({"fixed_straights": 1}, "small_straight", "23456", 0),
        ({"fixed_straights": 1}, "large_straight", "12345", 0),
        ({"preset": "yatzy", "fixed_straights": 0}, "small_straight", "34566", 15),
        ({"full_house": 30}, "full_house", "22666", 30),
        ({"full_house_sum": 1}, "full_house", "22666", 22),
        ({"preset": "yacht", "full_house_sum": 0}, "full_house", "22666", 25),
        ({"preset": "yacht", "full_house": 18}, "full_house", "22666", 18),
        ({"small_straight": 45}, "small_straight", "12334", 45),
        ({"large_straight": 50}, "large_straight", "12345", 50),
        ({"five_kind": 100}, "five_kind", "11111", 100),
        ({"bonus": 10, "bonus_at": 24}, "sixes", "66661", 34),
        ({"bonus": 10, "bonus_at": 25}, "sixes", "66661", 24),
    ],
)
def test_a_house_rule_goes_on_top_of_a_preset(rules, box, dice, points):
    assert Dice(**rules).fill(box, dice=dice).total == points


@pytest.mark.parametrize(("joker", "points"), [("none", 0), ("forced", 10), ("free", 28)])
def test_each_joker_in_a_summed_full_house(joker, points):
    table = Dice(preset="yatzy", extra_five=7, joker=joker).choose(five_kind=1, twos=0)
    assert table.roll(full_house="22222").total == 50 + points + 7


def test_a_lower_combination_earns_5_more_on_the_first_roll():
    table = Dice(first_roll_on=1).fill("full_house", choice=1, first=1)
    assert table.total == 30
    assert table.fill("small_straight", choice=1).total == 60


@pytest.mark.parametrize(
    ("box", "dice", "points"),
    [("sixes", "66612", 18), ("chance", "66612", 21), ("full_house", "66612", 0)],
)
def test_upper_boxes_chance_and_misses_earn_nothing_on_the_first_roll(box, dice, points):
    assert Dice(first_roll=10).fill(box, dice=dice, first=1).total == points


def test_the_first_roll_earns_nothing_unless_the_table_plays_it():
    assert Dice().fill("full_house", choice=1, first=1).total == 25


def test_the_first_roll_column_needs_no_asking():
    table = Dice(preset="columns", first_roll=10)
    assert table.dialog(seat=0, box="full_house", column=2).asks_first_roll
    assert not table.dialog(seat=0, box="full_house", column=3).asks_first_roll
    assert table.fill("full_house", column=3, choice=1).total == 35


def test_a_table_can_lay_out_its_own_columns():
    table = Dice(column_order=["up", "", "free"], column_times=["2", "9"])
    assert table.sheet.rules.columns == (("up", 2), ("free", 1))


def test_an_empty_form_gives_the_french_rules():
    assert Dice().sheet.rules == Dice(bonus="", joker=" ").sheet.rules == PRESETS["french"].rules


@pytest.mark.parametrize("shown", PRESETS)
@pytest.mark.parametrize("picked", PRESETS)
def test_only_typed_differences_pass_to_another_preset(shown, picked):
    form = SCORERS["yams"].rule_fields(PRESETS[shown].rules).plus(preset=picked)
    plain = PRESETS[picked].rules
    assert Dice(**form.values).sheet.rules == plain
    typed = form.plus(five_kind=75, full_house_sum=0, full_house=33)
    assert Dice(**typed.values).sheet.rules == replace(plain, five_kind=75, full_house=33)


@pytest.mark.parametrize(("switch", "points"), [(0, 0), (1, 10), (None, 10)])
def test_the_first_roll_switch_of_older_pages_still_counts(switch, points):
    assert Dice(first_roll=10, first_roll_on=switch).sheet.rules.first_roll == points


@pytest.mark.parametrize(
    ("rules", "field", "message"),
    [
        ({"preset": "poker"}, "preset", "french, american"),
        ({"bonus_at": 106}, "bonus_at", "from 1 to 105"),
        ({"bonus": -1}, "bonus", "Bonus: type a whole number from 0 to 999."),
        ({"five_kind": 0}, "five_kind", "Yacht: type a whole number from 1 to 999."),
        ({"full_house": "lots"}, "full_house", "Full house: type a whole number"),
        ({"all_dice": "maybe"}, "all_dice", "Pick one"),
        ({"joker": "wild"}, "joker", "Pick one"),
        ({"preset": "columns", "joker": "forced"}, "joker", "column filled in order"),
        ({"preset": "american", "column_order": "up"}, "joker", "column filled in order"),
        ({"column_order": ""}, "column_order", "1 to 6 columns"),
        ({"column_order": ["free"] * 7}, "column_order", "1 to 6 columns"),
        ({"column_order": "sideways"}, "column_order", "has an order"),
        ({"column_order": "free", "column_times": 10}, "column_order", "1 to 9 times"),
    ],
)
def test_an_impossible_setting_is_explained(rules, field, message):
    assert refused(Dice, **rules).field == field
    assert message in why(Dice, **rules)


@pytest.mark.parametrize(
    ("kind", "form"),
    [
        *(("yams", {"preset": key}) for key in PRESETS),
        ("skyjo", {}),
        ("skyjo", {"limit": 150}),
        ("tarot", {}),
        ("tarot", {"deals": 12, "misere": 1}),
    ],
)
def test_rules_come_back_unchanged_from_their_own_form(kind, form):
    scorer = SCORERS[kind]
    rules = stored(scorer.read_rules(Fields.of(**form)))
    assert stored(scorer.read_rules(scorer.rule_fields(scorer.load_rules(rules)))) == rules


def test_dice_rules_can_be_changed_while_the_sheet_is_empty():
    table = Dice().do(moves.set_rules, preset="yatzy").choose(pair=6)
    assert "while the sheet is empty" in why(table.do, moves.set_rules, preset="french")
    table.do(moves.erase, seat=0, box="pair").do(moves.set_rules, preset="french")
    assert table.undo().undo().total == 12
    assert table.undo().do(moves.set_rules).sheet.rules == PRESETS["french"].rules
