"""Only those who played are ranked, and a finished result changes only by a correction."""

import pytest

from tests.games.table import NAMES, Dice, Points, Skyjo, Tarot, refused, why
from yams.games.engine import actions, moves
from yams.games.engine.sheet import Sheet


def ranking(sheet):
    return [player.name for player in sheet.ranking]


def lineup(table):
    return [player.name for player in table.sheet.lineup]


def ranking_everyone(table):
    names = NAMES[: len(table.blank.players)]
    blank = Sheet.blank(table.scorer, table.blank.stored_rules | {"ranks_everyone": True}, names)
    return blank.replay(table.log)


def test_a_latecomer_with_no_round_comes_last_once_the_game_is_over():
    table = Skyjo(2).round(10, 20).do(moves.join, name="Cy")
    assert table.sheet.ranks == (2, 3, 1)
    table.do(moves.end)
    assert (table.sheet.ranks, ranking(table.sheet)) == ((1, 2, 3), ["Grace", "Liam"])
    assert ranking(ranking_everyone(table)) == ["Cy", "Grace", "Liam"]


def test_those_who_did_not_play_come_after_those_who_left():
    table = Skyjo(3).round(10, 20, 5, finisher=2).do(moves.leave, seat=2).do(moves.join, name="Cy")
    assert table.do(moves.end).sheet.ranks == (1, 2, 3, 4)


def test_a_crossed_out_box_is_something_written():
    assert ranking(Dice(2).cross_out("ones").do(moves.end).sheet) == ["Grace"]


def test_passed_deals_give_no_result():
    table = Tarot().everyone_passes().do(moves.end)
    assert table.sheet.ranked == ()
    assert ranking(ranking_everyone(table)) == NAMES[:4]


def test_someone_who_only_sat_out_is_not_ranked():
    assert Tarot(5).deal(out=4).do(moves.end).sheet.ranks == (1, 2, 2, 2, 5)


def test_a_tarot_leaver_ranks_by_their_total_unless_everyone_is_ranked():
    table = Tarot().deal().do(moves.leave, seat=0).do(moves.end)
    assert table.sheet.ranks == (1, 2, 2, 2)
    assert ranking_everyone(table).ranks == (4, 1, 1, 1)


@pytest.mark.parametrize(
    ("rules", "ranks"),
    [
        ({}, (2, 1, 3)),
        ({"edition": 2}, (1, 3, 2)),
        ({"target": 100}, (1, 3, 2)),
        ({"rounds": 5}, (1, 3, 2)),
    ],
)
def test_a_leaver_keeps_their_rank_in_a_new_game_with_no_set_end(rules, ranks):
    table = Points(3, **rules).round(5, 9, 1).do(moves.leave, seat=1).do(moves.end)
    assert table.sheet.ranks == ranks


def test_a_leaver_ranks_last_where_missing_a_round_is_an_advantage():
    table = Points(3, lowest_wins=1).round(5, 1, 9).do(moves.leave, seat=1).do(moves.end)
    assert table.sheet.ranks == (1, 3, 2)


def test_ranking_everyone_survives_a_change_of_rules_and_is_not_handed_on():
    table = Tarot().deal().do(moves.set_rules, deals=5).do(moves.leave, seat=0).do(moves.end)
    assert ranking_everyone(table).ranks == (4, 1, 1, 1)
    for played in table, Tarot():
        assert ranking_everyone(played).stored_rules == played.sheet.stored_rules


def test_a_removed_player_leaves_the_lineup_and_frees_their_name():
    table = Dice(3).cross_out("ones").do(moves.remove, seat=1)
    assert (lineup(table), table.sheet.turn, table.totals) == (["Grace", "Chloé"], 2, [0, 0, 0])
    assert table.told == "Liam was removed"
    for move in moves.remove, moves.come_back, moves.leave, moves.rename:
        assert "Pick one of the players" in why(table.do, move, seat=1, name="Zoé")
    table.do(moves.reorder, seat=[2, 0]).do(moves.join, name="Liam")
    assert table.sheet.lineup_seats == (2, 0, 3)


def test_removing_keeps_to_the_rules():
    assert "has played" in why(Dice(2).cross_out("ones").do, moves.remove, seat=0)
    assert "makes 1" in why(Skyjo(2).do, moves.remove, seat=0)
    assert "is over" in why(Dice(2).do(moves.end).do, moves.remove, seat=1)
    assert lineup(Skyjo(3).do(moves.leave, seat=0).do(moves.remove, seat=0)) == NAMES[1:3]


def test_removed_players_make_room_but_not_for_ever():
    table = Dice(12)
    for seat in range(11, moves.MAX_SEATS_EVER - 1):
        table.do(moves.remove, seat=seat).do(moves.join, name="Zoé")
    table.do(moves.remove, seat=0)
    assert "Too many" in why(table.do, moves.join, name="Eve")


def test_an_old_undo_that_brings_an_entry_back_shows_its_player_as_left():
    table = Dice(2).choose(ones=1, twos=1).do(moves.erase, seat=1, box="twos")
    table.do(moves.remove, seat=1).do(moves.join, name="Liam").undo_as_in_release_2()
    assert [player.left for player in table.sheet.lineup] == [False, True, False]
    assert "same name" in why(table.do, moves.come_back, seat=1)
    assert table.undo_as_in_release_2().sheet.lineup_seats == (0, 2)


def test_the_deal_moves_on_from_a_removed_dealer():
    table = Tarot(5).everyone_passes().everyone_passes().do(moves.remove, seat=1)
    assert table.sheet.turn == 2


def test_nobody_comes_back_after_the_end():
    table = Skyjo().round(1, 20, 30).do(moves.leave, seat=0).do(moves.end)
    assert "is over" in why(table.do, moves.come_back, seat=0)


def test_a_starting_total_can_be_corrected_even_after_the_end():
    table = Skyjo(2).round(10, 20).do(moves.join, name="Cy", start=2).round(1, 2, 3).do(moves.end)
    table.do(moves.correct_start, seat=2, start=20)
    assert (table.totals, table.sheet.ranks) == ([11, 22, 23], (1, 2, 3))
    assert table.told == "Starting total of Cy changed to 20"
    for typed in "", "x", 1000:
        assert refused(table.do, moves.correct_start, seat=2, start=typed).field == "start"


def test_only_a_total_that_was_given_can_be_corrected():
    skyjo, tarot = Skyjo().do(moves.join, name="Cy"), Tarot(3).do(moves.join, name="Cy")
    for table, fields in (skyjo, {"seat": 0}), (skyjo, {"credit": 0}), (tarot, {}):
        given = {"seat": 3, "start": 5} | fields
        assert "no starting total" in why(table.do, moves.correct_start, **given)


def back_from(start):
    table = Skyjo().round(1, 20, 30).do(moves.leave, seat=0).round(10, 20, finisher=1)
    return table.do(moves.come_back, seat=0, start=start)


def test_a_returning_player_is_credited_at_that_point_of_the_game():
    table = back_from(50)
    assert (table.totals, table.told) == ([50, 30, 50], "Grace came back, and resumes from 50")
    table.round(2, 3, 4)
    assert table.progress[0] == [0, 1, 1, 52]
    assert table.rows[2:] == [["Return", 49, None, None], ["Round 3", 2, 3, 4]]
    table.do(moves.correct_start, seat=0, credit=table.sheet.credits[0].order, start=40)
    assert table.totals == [42, 33, 54]


def test_an_old_round_shows_its_totals_without_a_later_credit():
    table = back_from(50).round(2, 3, 4)
    assert table.totals_after(round=2, score=[10, 20], finisher=1) == (1, 30, 50)
    assert table.totals_after(round=3, score=[2, 3, 4], finisher=0) == (52, 33, 54)


def test_coming_back_without_a_total_keeps_it_and_adds_no_row():
    assert (back_from(None).totals, len(back_from(None).rows)) == ([1, 30, 50], 2)


def test_only_a_round_ends_the_game():
    table = back_from(100)
    assert not table.sheet.over
    assert table.round(2, 3, 4).sheet.over
    assert not table.undo().sheet.over


def test_a_return_stored_without_a_total_still_ends_the_game():
    table = Skyjo().round(1, 2, 60).do(moves.leave, seat=2).do(moves.set_rules, limit=50)
    assert table.sheet.after(actions.load("return", {"seat": 2})).over
    assert not table.do(moves.come_back, seat=2).sheet.over


def test_rules_keep_the_game_going_unless_its_end_changes():
    table = Skyjo(2).round(1, 120).do(moves.reopen).do(moves.set_rules, limit=100)
    assert (table.sheet.over, table.sheet.stored_rules) == (False, {"limit": 100})
    assert table.sheet.after(actions.load("rules", {"limit": 100})).over
    assert table.do(moves.set_rules, limit=110).sheet.over
    tarot = Tarot(deals=1).deal().do(moves.reopen)
    assert not tarot.do(moves.set_rules, deals=1, misere=1).sheet.over


@pytest.mark.parametrize(("name", "seats"), [("Cy", (1, 0, 2)), ("", (1, 0))])
def test_one_form_holds_the_order_and_the_latecomer(name, seats):
    assert Skyjo(2).do(moves.join, seat=[1, 0], name=name, start=0).sheet.order == seats


def test_a_starting_total_without_a_name_is_not_dropped():
    assert refused(Skyjo(2).do, moves.join, seat=[1, 0], name="", start=30).field == "name"
