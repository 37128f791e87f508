import pytest

from tests.games.table import Dice, Points, Skyjo, Tarot, in_english, undoable, why
from yams.games.dice import rolls
from yams.games.engine import moves
from yams.games.engine.descriptions import describe_step
from yams.games.engine.rounds import parts


def test_undo_goes_back_to_the_first_entry_and_no_further():
    table = Dice(2).choose(ones=1, twos=2)
    assert (table.undo().totals, table.sheet.turn) == ([1, 0], 1)
    assert (table.undo().totals, table.sheet.turn) == ([0, 0], 0)
    assert why(table.undo) == "There is nothing to undo."


def test_undo_takes_back_corrections_one_by_one():
    table = Dice().choose(sixes=1).correct("sixes", choice=2).do(moves.erase, seat=0, box="sixes")
    assert [table.undo().total for _ in range(3)] == [12, 6, 0]


CHANGES = [
    (moves.write, {"score": [1, 2, 3]}, "Round 1: Grace 1 · Liam 2 · Chloé 3"),
    (
        moves.write,
        {"score": [1, 2, 4], "round": 1},
        "Changed to: Round 1: Grace 1 · Liam 2 · Chloé 4",
    ),
    (moves.join, {"name": "Zoé", "start": 5}, "Zoé joined"),
    (moves.correct_start, {"seat": 3, "start": 7}, "Starting total of Zoé changed to 7"),
    (moves.rename, {"seat": 3, "name": "Zo"}, "Zoé is now Zo"),
    (moves.reorder, {"seat": [3, 2, 1, 0]}, "New order: Zo, Chloé, Liam, Grace"),
    (moves.remove, {"seat": 3}, "Zo was removed"),
    (moves.leave, {"seat": 2}, "Chloé left"),
    (moves.come_back, {"seat": 2, "start": 9}, "Chloé came back, and resumes from 9"),
    (moves.set_rules, {"target": 2}, "The rules were changed"),
    (moves.name_winners, {"seat": 0}, "The players gave the win to Grace"),
    (moves.reopen, {}, "The game goes on"),
    (moves.end, {}, "End of the game"),
    (moves.name_winners, {"seat": 1}, "The players gave the win to Liam"),
    (moves.reopen, {}, "The game goes on"),
    (moves.erase, {"round": 1}, "Erased: Round 1: Chloé 4 · Liam 2 · Grace 1"),
]


def test_undo_takes_back_each_change_in_turn_and_says_which():
    table, history = Points(3), []
    for move, fields, words in CHANGES:
        history.append((table.sheet, words))
        assert table.do(move, **fields).told == words
    for earlier, words in reversed(history):
        assert in_english(describe_step(table.sheet, table.sheet.steps[-1])) == words
        assert table.undo().told == f"Undone: {words}"
        assert undoable(table.sheet) == undoable(earlier)


def test_an_undo_of_release_2_passes_over_changes_of_player_and_a_reopened_end():
    table = Dice().choose(ones=1).do(moves.join, name="Zoé").do(moves.end).do(moves.reopen)
    table.do(moves.rename, seat=0, name="G").undo_as_in_release_2()
    assert [player.name for player in table.sheet.players] == ["G", "Zoé"]
    assert (table.totals, table.sheet.over) == ([0, 0], False)
    assert table.undo().told == "Undone: Grace is now G"


def test_the_next_player_inherits_nothing_from_one_whose_joining_is_undone():
    dice = Dice().choose(ones=1).do(moves.join, name="Zoé").do(rolls.roll, seat=1, drawn="66666")
    assert not dice.undo().do(moves.join, name="Bo").sheet.custom_state
    points = Points().do(moves.join, name="Zoé").do(parts.write, seat=2, score=5)
    points.do(parts.write, seat=0, score=1).undo().do(moves.join, name="Bo")
    assert list(points.sheet.pending.parts) == [0]


def test_a_full_sheet_reopens_by_undoing_or_erasing():
    table = Dice(2).finish()
    assert "Undo or erase" in why(table.do, moves.reopen)
    assert table.undo().sheet.turn == 1
    assert table.finish().do(moves.erase, seat=0, box="ones").sheet.turn == 0


def test_a_late_correction_changes_the_winner():
    table = Dice(2).choose(sixes=1).finish().correct("sixes", seat=1, choice=2)
    assert (table.sheet.over, table.sheet.ranks) == (True, (2, 1))


@pytest.mark.parametrize(
    ("move", "fields"),
    [
        (moves.write, {"seat": 1, "box": "ones", "choice": 1}),
        (moves.join, {"name": "Zoé"}),
        (moves.leave, {"seat": 0}),
        (moves.end, {}),
    ],
)
def test_an_ended_game_is_not_played_on(move, fields):
    table = Dice(2).choose(ones=1).do(moves.end)
    assert (table.sheet.over, table.sheet.turn) == (True, None)
    assert "This game is over" in why(table.do, move, **fields)


@pytest.mark.parametrize("move", [moves.undo, moves.reopen])
def test_an_ended_game_reopens_with_all_its_entries(move):
    table = Dice(2).choose(ones=1).do(moves.end).do(move)
    assert (table.totals, table.sheet.turn) == ([1, 0], 1)
    assert table.choose(twos=1).totals == [1, 2]


def test_a_game_in_play_has_no_reopening():
    assert why(Dice().do, moves.reopen) == "This game is still being played."


def test_a_correction_leaves_an_ended_game_ended_and_so_does_undoing_it():
    table = Dice().choose(ones=1).do(moves.end).correct("ones", choice=2)
    assert table.sheet.over
    assert (table.undo().total, table.sheet.over) == (1, True)
    assert (table.undo().total, table.sheet.over) == (1, False)
    assert table.undo().total == 0


def test_the_table_can_play_on_past_the_limit_until_it_stops():
    table = Skyjo(2).round(1, 100).do(moves.reopen).round(1, 10)
    assert (table.totals, table.sheet.over) == ([2, 110], False)
    assert not table.round(1, 20, round=2).undo().sheet.over
    assert table.do(moves.end).sheet.over
    assert not table.undo().sheet.over


def test_a_new_limit_applies_after_playing_on():
    table = Skyjo(2).round(1, 100).do(moves.reopen).do(moves.set_rules, limit=120)
    assert not table.sheet.over
    assert table.round(1, 20).sheet.over


@pytest.mark.parametrize(
    "mend",
    [
        lambda table: table.round(1, 10, round=1),
        lambda table: table.do(moves.erase, round=1),
        lambda table: table.undo().undo(),
    ],
    ids=["corrected", "erased", "undone"],
)
def test_reopening_to_mend_a_slip_keeps_the_limit(mend):
    table = mend(Skyjo(2).round(1, 100).do(moves.reopen))
    assert not table.sheet.over
    assert table.round(2, 100).sheet.over


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Skyjo(2).round(1, 100).do(moves.reopen).round(1, 10, round=1),
        lambda: Skyjo(2).round(1, 100).do(moves.reopen).do(moves.erase, round=1),
        lambda: Tarot(deals=1).deal().do(moves.reopen).do(moves.erase, round=1),
        lambda: (
            Points(target=20, turns=1)
            .turns(25, 1)
            .do(moves.reopen)
            .turns(2)
            .write(seat=0, round=1, score=5)
        ),
    ],
    ids=["corrected", "erased", "last deal", "in the middle of a round"],
)
def test_undoing_a_correction_goes_back_to_playing_on(mistake):
    assert not mistake().sheet.overtime
    for table in (mistake(), mistake().do(moves.end).do(moves.reopen).undo().undo()):
        assert (table.undo().sheet.overtime, table.sheet.over) == (True, False)


def test_erasing_the_last_round_and_writing_it_again_goes_back_to_playing_on():
    table = Skyjo(2).round(1, 100).do(moves.reopen).do(moves.erase, round=1).round(1, 100)
    assert (table.sheet.overtime, table.sheet.over) == (True, False)


def test_reopening_to_undo_the_last_deal_keeps_the_number_of_deals():
    assert Tarot(deals=1).deal().do(moves.reopen).undo().undo().deal().sheet.over


def test_an_end_that_waited_behind_the_last_round_is_taken_once():
    table = Skyjo(2).round(1, 100)
    assert "is over" in why(table.do, moves.end)
    assert table.do(moves.end, after="key").sheet.ended
    assert "is over" in why(table.do, moves.end, after="key")
