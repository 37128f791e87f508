import pytest

from tests.games.table import Dice, Skyjo, Tarot
from yams.games.engine import moves


def test_a_blank_sheet_has_nothing_to_tell():
    assert Dice().told is None


@pytest.mark.parametrize(
    ("move", "fields", "line"),
    [
        (moves.write, {"seat": 1, "box": "chance", "choice": 20}, "Liam · Chance · 20"),
        (moves.write, {"seat": 1, "box": "five_kind", "choice": 0}, "Liam · Yacht · crossed out"),
        (
            moves.write,
            {"seat": 0, "box": "fours", "choice": 3, "replace": 1},
            "Changed to: Grace · Fours · 12",
        ),
        (moves.erase, {"seat": 0, "box": "fours"}, "Erased: Grace · Fours · 8"),
        (moves.undo, {}, "Undone: Grace · Fours · 8"),
        (moves.end, {}, "End of the game"),
        (moves.join, {"name": "Zoé"}, "Zoé joined"),
        (moves.rename, {"seat": 1, "name": "Will"}, "Liam is now Will"),
        (moves.leave, {"seat": 1}, "Liam left"),
        (moves.reorder, {"seat": [1, 0]}, "New order: Liam, Grace"),
    ],
)
def test_each_change_is_told_in_a_line(move, fields, line):
    assert Dice(2).choose(fours=2).do(move, **fields).told == line


def test_so_are_changes_of_mind():
    table = Dice(2)
    assert table.do(moves.set_rules, preset="yatzy").told == "The rules were changed"
    assert table.do(moves.leave, seat=1).do(moves.come_back, seat=1).told == "Liam came back"
    assert table.do(moves.end).do(moves.reopen).told == "The game goes on"
    assert table.do(moves.end).undo().told == "Undone: End of the game"


def test_undo_names_the_correction_that_it_takes_back():
    table = Dice().choose(fours=2).correct("fours", choice=3).undo()
    assert table.told == "Undone: Changed to: Grace · Fours · 12"


def test_a_move_names_its_new_box_and_its_undo_names_the_old_one():
    table = Dice().choose(fours=2).write(seat=0, moved_from="0.fours", box="fives", choice=3)
    assert table.told == "Moved to: Grace · Fives · 15"
    assert table.undo().told == "Move taken back: Grace · Fours · 8"


def test_an_undone_joker_is_told_with_what_it_was_worth():
    table = Dice(preset="american").choose(five_kind=1, fours=5).undo()
    assert table.told == "Undone: Grace · Fours · 20 + 100"


def test_a_right_to_left_name_does_not_reorder_its_line():
    assert Dice().do(moves.join, name="نور").told == "\u2068نور\u2069 joined"


def test_a_skyjo_round_is_told_in_playing_order_after_doubling():
    table = Skyjo().do(moves.reorder, seat=[2, 1, 0]).round(10, -2, 5)
    assert table.told == "Round 1: Chloé 5 · Liam −2 · Grace 20"


def test_an_erased_round_is_told_by_the_number_it_had():
    table = Skyjo(2).round(1, 2).round(3, 4).round(5, 6).do(moves.erase, round=2)
    assert table.told == "Erased: Round 2: Grace 3 · Liam 4"


def test_a_tarot_deal_is_told_from_the_takers_side():
    table = Tarot().deal(taker=1, contract="garde", points=38)
    assert table.told == "Deal 1: Liam · Garde · −168"
    assert table.everyone_passes().told == "Deal 2: passed"
