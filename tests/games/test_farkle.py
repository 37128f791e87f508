import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of


def farkle(*scores, players=3, **rules):
    return bank(Table.of("farkle", players, **rules), *scores)


def bank(table, *scores):
    for score in scores:
        table.write(seat=table.sheet.turn, score=score)
    return table


def test_a_turn_out_of_order_is_refused():
    assert "Liam’s turn" in why(farkle(0).write, seat=2, score=500)


@pytest.mark.parametrize("score", [-50, 525, "", "x"])
def test_a_score_goes_by_fifties(score):
    assert refused(farkle, score).field == "score"


@pytest.mark.parametrize(("rule", "opening"), [(None, 500), (750, 750), (1000, 1000)])
def test_a_first_score_must_reach_the_opening(rule, opening):
    assert str(opening) in why(farkle, opening - 50, opening=rule)
    assert str(opening) in why(farkle, 0, opening, 0, 50, opening=rule)
    assert farkle(opening, 0, 0, 350, opening=rule).totals == [opening + 350, 0, 0]


def test_an_opening_of_0_is_none():
    assert farkle(50, opening=0).totals == [50, 0, 0]


@pytest.mark.parametrize("seat", range(3))
def test_once_a_total_reaches_the_target_every_other_player_has_one_turn(seat):
    table = farkle(*[0] * seat, 9950, 0, 0, 50, 0)
    assert (table.sheet.over, table.sheet.turn) == (False, (seat + 2) % 3)
    assert bank(table, 0).sheet.over
    assert table.sheet.ranks[seat] == 1
    for late in range(3):
        assert "is over" in why(table.write, seat=late, score=500)


def test_passing_the_leader_in_the_last_lap_wins_and_gives_nobody_another_turn():
    table = farkle(0, 1000, 1500, 2000, target=1000)
    assert (table.sheet.over, table.sheet.ranks) == (True, (1, 3, 2))


def test_a_shared_lead_shares_the_win():
    table = farkle(1000, 1000, 0, target=1000)
    assert (table.sheet.over, table.sheet.ranks) == (True, (1, 1, 3))


@pytest.mark.parametrize("scores", [[1000], [500, 1000], [0, 0, 500, 0, 0, 500]])
def test_with_no_last_round_the_game_ends_at_once(scores):
    table = farkle(*scores, target=1000, last_round=0)
    assert (table.sheet.over, table.sheet.ranks[(len(scores) - 1) % 3]) == (True, 1)


def test_a_correction_calls_off_the_last_lap_or_starts_it():
    table = farkle(500, 0, 0, 500, 0, 0, target=1000)
    assert table.sheet.over
    table.write(seat=0, round=2, score=450)
    assert (table.sheet.over, table.sheet.turn) == (False, 0)
    assert not bank(table, 0).write(seat=1, round=2, score=0).sheet.over
    assert table.write(seat=1, round=2, score=1000).sheet.over


def test_an_erased_last_turn_is_played_again():
    table = farkle(0, 1000, 500, 0, target=1000).do(moves.erase, seat=0, round=2)
    assert (table.sheet.over, table.sheet.turn) == (False, 0)


def test_a_turn_that_is_erased_and_written_again_is_not_taken_for_the_last():
    table = farkle(500, 1000, 0, target=1000).do(moves.erase, seat=0, round=1)
    assert not table.write(seat=0, round=1, score=600).sheet.over
    assert bank(table, 500).sheet.ranks == (1, 2, 3)


def test_a_corrected_first_score_must_open_too_or_the_next_ones_do_not_count():
    table = farkle(500, 0, 0, 350)
    assert "500" in why(table.write, seat=0, round=1, score=450)
    assert table.write(seat=0, round=1, score=0).totals == [0, 0, 0]
    assert table.write(seat=0, round=1, score=600).totals == [950, 0, 0]


def test_the_target_and_the_last_lap_can_change_in_play():
    table = farkle(1000, 0, target=1000)
    assert table.do(moves.set_rules, target=1000, last_round=0).sheet.over
    assert bank(table.do(moves.set_rules, target=2000), 0).sheet.turn == 0


def test_the_last_lap_waits_for_a_latecomer_and_not_for_a_leaver():
    table = farkle(1000, 0, target=1000).do(moves.join, name="Zoé").do(moves.leave, seat=2)
    assert table.sheet.turn == 3
    assert bank(table, 0).sheet.over


def test_a_table_plays_on_by_raising_the_target():
    table = farkle(1000, 0, 0, target=1000).do(moves.set_rules, target=2000)
    assert bank(table, 50, 500).totals == [1050, 500, 0]


def test_a_farkle_is_named_and_counted():
    assert in_english(farkle().preview(seat=0, score=0).played.outcome.notes[0]) == "farkle"
    facts = facts_of(farkle(0, 0, 0, 600).do(moves.end).sheet)
    assert facts["Grace"] == {"rounds": 2, "points": 600, "farkles": 1}


def test_over_http(keeper):
    game = keeper.start("Grace", "Liam", game="farkle", target=1000, opening="", last_round=1)
    assert keeper.send(game, "entries", seat=0, score=450).status == 422
    assert keeper.send(game, "entries", seat=1, score=500).status == 422
    assert keeper.write(game, seat=0, score=500).turn == 1
    assert keeper.write(game, seat=1, score=1000).turn == 0
    board = keeper.write(game, seat=0, score=350)
    assert (board.totals, board.ranks, board.turn, board.over) == ([850, 1000], [2, 1], None, True)
    assert keeper.send(game, "entries", seat=1, score=500).status == 422
