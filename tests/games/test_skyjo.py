import pytest

from tests.games.table import Skyjo, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of
from yams.phrases import Missing


@pytest.mark.parametrize(
    ("sums", "written"),
    [
        ((10, 24, 10), [20, 24, 10]),
        ((9, 24, 10), [9, 24, 10]),
        ((-2, -5, 30), [-2, -5, 30]),
        ((0, -5, 30), [0, -5, 30]),
        ((1, 0, 30), [2, 0, 30]),
        ((142, -17, 0), [284, -17, 0]),
    ],
)
def test_the_finisher_doubles_when_above_zero_and_not_strictly_lowest(sums, written):
    assert Skyjo().round(*sums).totals == written


def test_the_preview_names_who_caused_the_doubling():
    preview = Skyjo().preview(score=[24, 10, 10], finisher=1)
    [warning] = map(in_english, preview.played.outcome.warnings)
    assert warning == "Liam finished with 10, which is not below Chloé’s 10: doubled to 20."
    assert (preview.played.after.totals, preview.ends) == ((24, 20, 10), False)


def test_the_finisher_starts_the_next_round_or_the_player_after_if_they_left():
    table = Skyjo()
    assert table.sheet.turn == 0
    assert table.round(1, 2, 3, finisher=2).sheet.turn == 2
    assert table.do(moves.leave, seat=2).sheet.turn == 0


def test_the_game_ends_at_100_and_the_lowest_total_wins():
    table = Skyjo().round(5, 99, 6)
    assert not table.sheet.over
    assert table.preview(score=[0, 1, -1], finisher=0).ends
    assert (table.round(0, 1, -1).sheet.over, table.sheet.ranks) == (True, (1, 3, 1))
    assert "This game is over" in why(table.round, 1, 2, 3)


def test_the_limit_can_be_changed_during_the_game():
    table = Skyjo(2, limit=150).round(1, 120)
    assert not table.sheet.over
    assert table.do(moves.set_rules, limit=120).sheet.over


@pytest.mark.parametrize("limit", [0, 1000, "soon"])
def test_an_impossible_limit_is_refused(limit):
    assert refused(Skyjo, limit=limit).field == "limit"


def test_a_correction_ends_or_reopens_the_game_without_dropping_a_round():
    table = Skyjo(2).round(1, 10).round(2, 20).round(3, 30)
    assert table.round(1, 100, round=1).sheet.over
    assert table.progress == [[0, 1, 3, 6], [0, 100, 120, 150]]
    assert (table.round(1, 11, round=1).totals, table.sheet.over) == ([6, 61], False)


def test_an_erased_round_comes_back_in_its_place():
    table = Skyjo(2).round(1, 2).round(3, 4).do(moves.erase, round=1)
    assert table.rows == [["Round 1", 3, 4]]
    assert table.undo().rows == [["Round 1", 1, 2], ["Round 2", 3, 4]]


def test_the_dialog_of_an_old_round_holds_its_sums_before_doubling():
    dialog = Skyjo().round(24, 10, 10, finisher=1).round(1, 2, 3).dialog(round=1)
    assert [dialog.fields.text(f"score-{seat}") for seat in range(3)] == ["24", "10", "10"]
    assert (dialog.number, dialog.fields.number("finisher"), bool(dialog.old)) == (1, 1, True)


def test_a_latecomer_starts_from_a_chosen_total():
    table = Skyjo(2).round(1, 40).do(moves.join, name="Zoé", start=30).round(1, 2, 3)
    assert table.totals == [2, 42, 33]
    assert table.rows == [["Start", 0, 0, 30], ["Round 1", 1, 40, None], ["Round 2", 1, 2, 3]]
    assert table.round(1, 41, round=1).totals == [2, 43, 33]


def test_a_starting_total_does_not_end_the_game_before_its_player_has_played():
    table = Skyjo(2).round(1, 2).do(moves.join, name="Zoé", start=100)
    assert not table.sheet.over
    assert table.round(1, 2, 3).sheet.over


def test_an_impossible_starting_total_is_refused():
    assert refused(Skyjo().do, moves.join, name="Zoé", start=1000).field == "start"


@pytest.mark.parametrize("sums", [(5, 6), (5, "", 6)])
def test_a_leaver_has_no_score_and_cannot_win(sums):
    table = Skyjo().do(moves.leave, seat=1).round(*sums)
    assert (table.rows, table.sheet.ranks) == ([["Round 1", 5, None, 6]], (1, 3, 2))
    assert refused(table.round, *sums, finisher=1).field == "finisher"


def test_every_minus_sign_is_understood():
    assert Skyjo(4).round("−3", "-3", " 12 ", "– 3").totals == [-3, -3, 12, -3]


def test_a_blank_is_not_a_zero():
    refusal = refused(Skyjo().round, 1, "", 3)
    assert (type(refusal), refusal.field) == (Missing, "score-1")


@pytest.mark.parametrize("typed", [-18, 143, "1.5", "ten", "--3"])
def test_a_wrong_sum_is_told_while_others_are_still_blank(typed):
    assert refused(Skyjo().round, "", typed, "").field == "score-1"
    what = " from −17 to 142." if isinstance(typed, int) else ", or a sum such as 12+7−3."
    assert why(Skyjo().round, "", typed, "") == f"Sum for Liam: type a whole number{what}"


def test_a_round_has_one_sum_a_player():
    assert why(Skyjo().round, 1, 2) == "Sum: this round needs 3, one for each player."


@pytest.mark.parametrize("number", [0, 2, "last"])
def test_only_a_written_round_can_be_corrected(number):
    assert refused(Skyjo(2).round(1, 2).round, 1, 2, round=number).field == "round"


def test_tapped_cards_are_added_up():
    assert Skyjo(2).round(1, "12 −2+0+5").totals == [1, 15]


def test_sums_follow_the_seats_named_beside_them_or_else_seat_order():
    table = Skyjo().do(moves.reorder, seat=[2, 0, 1])
    assert table.round(1, 2, 3).totals == [1, 2, 3]
    assert table.round(30, 10, 20, **{"for": [2, 0, 1]}).totals == [11, 22, 33]


@pytest.mark.parametrize("named", [[0, 1], [0, 1, 1], [0, 1, 9], [0, 1, "x"], [0, 1, 3]])
def test_sums_that_cannot_each_go_to_a_player_of_the_round_are_refused(named):
    table = Skyjo(4).do(moves.leave, seat=3)
    assert type(refused(table.round, 1, 2, 3, **{"for": named})) is not Missing


@pytest.mark.parametrize("sign", ["−", "-", "+"])
def test_a_sign_alone_is_a_sum_still_being_typed(sign):
    assert type(refused(Skyjo(2).round, 1, sign)) is Missing


def test_an_old_round_shows_the_totals_after_it():
    table = Skyjo(2).round(1, 2).round(3, 4).round(5, 6)
    assert table.totals_after(round=2, score=[10, 20], finisher=0) == (11, 22)


def test_a_correction_takes_in_a_latecomer_only_when_asked():
    table = Skyjo(2).round(5, 6).do(moves.join, name="Zoé", start=0)
    assert table.round(5, 6, 4, round=1).totals == [5, 6, 0]
    assert refused(table.round, 5, 6, "", round=1, joins=2).field == "score-2"
    assert refused(table.round, 5, 6, round=1, joins=3).field == "joins"
    assert table.round(5, 6, 4, round=1, joins=2).totals == [10, 6, 4]


def test_a_result_counts_rounds_points_and_finishes():
    assert facts_of(Skyjo(2).round(0, 6).sheet) == {
        "Grace": {"rounds": 1, "points": 0, "finished": 1, "doubled": 0},
        "Liam": {"rounds": 1, "points": 6},
    }
