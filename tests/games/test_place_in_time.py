"""A box that is written again, or an entry that is moved, keeps its place in time."""

import pytest

from tests.games.table import Dice, why
from tests.games.test_rolled_turns import lying, throw
from yams.games.engine import moves, own_moves
from yams.games.engine.fields import Fields
from yams.phrases import NotYours


def erase(table, box, seat=0, **fields):
    return table.do(moves.erase, seat=seat, box=box, **fields)


def move(table, source, box, **fields):
    return table.write(seat=0, moved_from=source, box=box, **fields)


def boxes(table):
    return [entry.value.box for entry in table.sheet.entries]


def offered(table, **fields):
    return {each.value: each.plain.worth for each in table.dialog(seat=0, **fields).offers}


def yachts():
    table = Dice(preset="american").choose(five_kind=1)
    return table.roll(fours="44444", full_house="44444", large_straight="44444", chance="12346")


def test_the_yacht_written_again_brings_back_what_depended_on_it():
    table = yachts()
    total, progress = table.total, table.progress
    erase(table, "five_kind")
    assert table.dialog(seat=0, box="five_kind").results.choices[1].plain.after == total == 451
    assert table.preview(seat=0, box="five_kind", choice=1).after == total
    assert (table.choose(five_kind=1).total, table.progress) == (total, progress)


def test_the_joker_rule_is_that_of_the_erased_turn():
    table = Dice(preset="american").roll(chance="12346", five_kind="66666", ones="11234")
    erase(erase(table, "chance"), "ones")
    assert table.preview(seat=0, box="chance", dice="44444").after == 70
    assert "go in Fours" in why(table.roll, ones="44444")


def test_erased_boxes_of_an_ordered_column_are_written_again_in_any_order():
    table = Dice(preset="columns").choose(ones=1, twos=2, threes=3, fours=4)
    erase(erase(table, "ones"), "threes").choose(threes=3, ones=1)
    assert boxes(table) == ["ones", "twos", "threes", "fours"]


@pytest.mark.parametrize("since", [None, moves.leave, moves.end])
def test_a_box_is_written_again_out_of_turn_after_leaving_and_after_the_end(since):
    table = Dice(3).choose(ones=1).choose(ones=2).choose(ones=3).choose(twos=1)
    if since:
        table.do(since, seat=0)
    erase(table, "ones")
    squares = table.scorer.grid(table.sheet, [0]).rows["ones"]
    assert squares[0][-1]
    assert not table.dialog(seat=0, box="ones").needs_consent
    assert table.write(seat=0, box="ones", choice=1).totals == [3, 2, 3]
    assert table.sheet.entries[0].slot == "0.0.ones"


def test_only_a_new_roll_needs_consent_out_of_turn():
    table = Dice(2).choose(ones=1).choose(ones=2)
    erase(table, "ones").choose(twos=1).choose(threes=1)
    assert table.dialog(seat=0, box="ones", afresh=1).needs_consent
    assert "Write anyway" in why(table.write, seat=0, box="ones", choice=1, afresh=1)
    assert boxes(table.write(seat=0, box="ones", choice=1))[0] == "ones"


def test_the_dialog_asks_for_a_new_roll_once_the_player_has_played_on():
    table = erase(Dice(preset="american").roll(fours="44123", five_kind="66666"), "fours")
    assert not table.dialog(seat=0, box="fours").asks_afresh
    table.choose(ones=2)
    assert table.dialog(seat=0, box="fours").asks_afresh
    assert table.dialog(seat=0, dice="44444").asks_afresh
    assert not table.dialog(seat=0, box="twos").asks_afresh
    assert offered(table, dice="44444") == {"0.fours": 20}
    assert offered(table, dice="44444", afresh=1) == {"0.fours": 120}
    assert table.fill("fours", choice=5, afresh=1).total == 172


def test_each_erased_box_takes_back_its_own_rolled_dice():
    table = Dice()
    for dice, box in (("11123", "ones"), ("22234", "twos"), ("33345", "threes")):
        throw(table, dice).fill(box)
    erase(erase(table, "ones"), "twos")
    assert table.dialog(seat=0, box="twos").dice == "22234"
    assert (table.fill("twos").fill("ones").total, boxes(table)) == (18, ["ones", "twos", "threes"])


def test_other_rolled_dice_are_a_new_roll_and_a_typed_box_is_typed_again():
    table = throw(Dice().choose(ones=1, twos=2), "11155")
    erase(table, "ones")
    assert not table.dialog(seat=0, box="ones").rolled_dice
    assert (boxes(table.choose(ones=1)), lying(table)) == (["ones", "twos"], ("11155", 2))
    assert (boxes(table.undo().fill("ones")), table.total) == (["twos", "ones"], 7)


def test_a_move_is_one_step_that_keeps_the_place_and_what_depends_on_it():
    table = yachts()
    preview = table.preview(seat=0, moved_from="0.full_house", box="small_straight", dice="44444")
    assert [effect.points for effect in preview.effects] == [-25]
    move(table, "0.full_house", "small_straight", dice="44444")
    assert (table.total, preview.after, boxes(table)[2]) == (456, 456, "small_straight")
    assert table.scorer.undoing(table.sheet) == [(0, 0, "small_straight"), (0, 0, "full_house", 25)]
    assert (table.undo().total, boxes(table)[2]) == (451, "full_house")


def test_a_move_offers_every_open_box_for_known_dice_and_else_asks_for_the_box():
    table = Dice().leave_open("ones", "twos", "fives", "chance").roll(ones="55521").choose(twos=3)
    assert offered(table, moved_from="0.ones", move=1) == {"0.chance": 18, "0.fives": 15}
    targets = table.dialog(seat=0, moved_from="0.twos", move=1).targets
    assert [place.box for place in targets] == ["fives", "chance"]
    assert move(table, "0.twos", "fives", choice=3).total == 16


def test_a_move_to_another_column_counts_both_multipliers():
    table = Dice(preset="triple").choose(fours=3)
    fields = {"seat": 0, "moved_from": "0.fours", "box": "fours", "column": 2, "choice": 3}
    assert table.preview(**fields).after == table.write(**fields).total == 36


def test_a_move_obeys_the_rules_of_its_turn():
    assert "go in Fours" in why(move, yachts(), "0.fours", "four_kind", dice="44444")
    assert "already has" in why(move, yachts(), "0.fours", "chance", choice=9, replace=1)
    assert "is empty" in why(move, yachts(), "0.ones", "twos", choice=1)
    ordered = Dice(preset="columns").fill("fours", column=2, choice=3)
    assert "Ones is next" in why(move, ordered, "2.fours", "fours", column=0, choice=3)


def test_rolled_dice_move_as_they_are():
    table = throw(throw(Dice(), "55521"), "55566", keep="555").fill("ones").choose(twos=1)
    assert "rolled on the screen" in why(move, table, "0.ones", "sixes", choice=5)
    assert offered(table, moved_from="0.ones", move=1)["0.full_house"] == 25
    before = table.sheet
    move(table, "0.ones", "full_house")
    assert (table.total, boxes(table), lying(table)) == (27, ["full_house", "twos"], None)
    assert table.scorer.fits(before, table.sheet.entries[0])


def test_the_holder_of_a_seat_may_not_move_an_entry():
    fields = Fields.of(seat=0, moved_from="0.fours", box="fives", choice=1)
    with pytest.raises(NotYours):
        own_moves.allowed(moves.write, yachts().sheet, fields, [0])
