"""The points sheet, filled by turn: Scrabble and Mölkky."""

import pytest

from tests.games.table import Points, in_english, refused, why
from yams.games.engine import moves


def molkky(players=2, **rules):
    return Points(players, preset="molkky", **rules)


def test_the_turn_goes_round_and_undo_takes_back_one():
    table = Points(3, turns=1).turns(10, "4+4", "", 7)
    assert (table.totals, table.sheet.turn, table.told) == ([17, 8, 0], 1, "Grace · round 2 · 7")
    assert table.rows == [["Round 1", 10, 8, 0], ["Round 2", 7, None, None]]
    assert (table.undo().totals, table.sheet.turn) == ([10, 8, 0], 0)


def test_out_of_turn_takes_anyway_and_skips_nobody():
    table = Points(turns=1)
    assert "It is Grace’s turn" in why(table.write, seat=1, score=5)
    assert "It is Grace’s turn" in why(table.write, seat=1, score=5, round=1)
    table.write(seat=1, score=5, anyway=1).write(seat=1, score=6, anyway=1)
    assert table.turns(1, 2).rows == [["Round 1", 1, 5], ["Round 2", 2, 6]]


@pytest.mark.parametrize(
    "form",
    [{"score": 1}, {"seat": 0}, {"seat": 0, "score": [1, 2]}, {"seat": 0, "score": 1, "round": 2}],
)
def test_a_turn_takes_a_seat_and_one_score(form):
    assert refused(Points(turns=1).write, **form).field


def test_an_old_turn_is_changed_erased_and_written_again_in_its_place():
    table = Points(turns=1).turns(1, 2, 3, 4).write(seat=1, round=1, score=20)
    table.do(moves.erase, seat=0, round=1)
    assert (table.rows, table.sheet.turn) == ([["Round 1", None, 20], ["Round 2", 3, 4]], 0)
    assert table.write(seat=0, round=1, score=9).turns(5).totals == [17, 24]
    assert table.rows[-1] == ["Round 3", 5, None]


def test_everyone_gets_the_same_number_of_turns():
    table = Points(3, turns=1, target=100).turns(100, 5)
    assert not table.sheet.over
    assert (table.turns(101).sheet.over, table.sheet.ranks) == (True, (2, 3, 1))


def test_playing_on_survives_a_correction_in_the_middle_of_a_round():
    table = Points(turns=1, target=100).turns(100, 5).do(moves.reopen).turns(1)
    assert not table.write(seat=0, round=2, score=2).turns(3).sheet.over
    assert table.undo().undo().undo().undo().undo().turns(5).sheet.over


def test_nobody_plays_past_the_last_round():
    table = Points(turns=1, rounds=1).turns(4)
    assert "no turn left" in why(table.write, seat=0, score=1, anyway=1)
    assert table.turns(2).sheet.over
    assert table.do(moves.reopen).turns(1).totals == [5, 2]


def test_tiles_left_at_scrabble_are_a_last_negative_turn():
    table = Points(preset="scrabble").turns(300, 295, "-4-3", 0)
    assert not table.sheet.over
    assert (table.do(moves.end).totals, table.sheet.ranks) == ([293, 295], (2, 1))


@pytest.mark.parametrize(("played", "first_round"), [(0, 1), (3, 2), (4, 3)])
def test_a_latecomer_plays_from_the_round_in_play(played, first_round):
    table = Points(turns=1).turns(*[1] * played).do(moves.join, name="Zoé")
    while table.sheet.turn != 2:
        table.turns(1)
    assert table.turns(7).rows[-1] == [f"Round {first_round}", 1, 1, 7]
    assert table.sheet.turn == 0


def test_someone_who_comes_back_does_not_catch_up():
    table = Points(3, turns=1).turns(1, 1, 1).do(moves.leave, seat=1).turns(2, 2, 3, 3)
    assert "has left" in why(table.write, seat=1, score=1, anyway=1)
    table.do(moves.come_back, seat=1, start=6).turns(4, 4, 4)
    assert table.rows[-2:] == [["Return", None, 5, None], ["Round 4", 4, 4, 4]]
    assert table.totals == [10, 10, 10]


def test_molkky_falls_back_to_25_and_is_won_at_once_on_50():
    table = molkky()
    for score in (12, 12, 12, 12, 5):
        table.turns(score, 1)
    assert table.totals == [25, 5]
    table.turns(12, 1, 12, 1, 1)
    assert (table.totals, table.sheet.over, table.sheet.ranks) == ([50, 7], True, (1, 2))
    assert table.progress[0][-1] == 50


@pytest.mark.parametrize("score", [13, -1, "6+7"])
def test_a_throw_scores_from_0_to_12(score):
    assert why(molkky().turns, score) == "Score: type a whole number from 0 to 12."


def test_three_zeros_running_put_a_player_out_and_last():
    table = molkky(3).turns(12, 1, 0, 0, 1, 0, 0, 1, 1)
    assert [*map(in_english, table.scorer.outlook(table.sheet, 0))] == [
        "38 points short of 50.",
        "Out after 1 more zero.",
    ]
    table.turns(0, 1, 0)
    assert (table.sheet.turn, table.sheet.ranks, table.sheet.over) == (1, (3, 1, 2), False)
    assert "Grace is out" in why(table.write, seat=0, score=5, anyway=1)


def test_the_last_one_left_wins_whatever_the_totals():
    table = molkky().turns(12, 1, 0, 1, 0, 1, 0)
    assert (table.sheet.over, table.totals, table.sheet.ranks) == (True, [12, 3], (2, 1))


def test_alone_at_molkky_the_game_lasts_until_50_or_three_zeros():
    table = molkky(1).turns(0, 0)
    assert not table.sheet.over
    assert table.turns(0).sheet.over


def test_playing_on_at_molkky_settles_the_other_places():
    table = molkky(3, target=12).turns(1, 12).do(moves.reopen).turns(12)
    assert (table.sheet.ranks, table.sheet.turn) == ((3, 1, 2), 0)
    assert "no turn left" in why(table.write, seat=1, score=1, anyway=1)


def test_a_correction_scores_the_later_throws_again():
    table = molkky(1).turns(12, 12, 12, 12, 5, 3)
    assert table.totals == [28]
    assert (table.write(seat=0, round=5, score=2).totals, table.sheet.over) == ([50], True)
    table.undo().do(moves.erase, seat=0, round=1).write(seat=0, round=1, score=12)
    assert table.totals == [28]


@pytest.mark.parametrize(("target", "fall_back"), [(30, 25), (20, 10)])
def test_a_total_falls_back_below_a_changed_target(target, fall_back):
    assert molkky(1, target=target).turns(*[11] * (target // 10)).totals == [fall_back]


def test_the_lowest_cannot_win_a_race():
    assert refused(molkky, lowest_wins=1).field == "lowest_wins"
