import pytest

from tests.games.table import Dice, Skyjo, Tarot, refused, why
from yams.games import SCORERS
from yams.games.engine import moves, teams


def test_the_turn_goes_round_the_table():
    table, seen = Dice(3), []
    for box in "ones", "ones", "ones", "twos":
        seen.append((table.sheet.score.round, table.sheet.turn))
        table.cross_out(box)
    assert seen == [(1, 0), (1, 1), (1, 2), (2, 0)]


def test_writing_out_of_turn_must_be_meant():
    table = Dice(3)
    assert why(table.fill, "ones", seat=1, choice=1) == (
        "It is Grace’s turn. Choose “Write anyway” to write for Liam."
    )
    assert table.fill("ones", seat=1, choice=1, anyway=1).sheet.turn == 0
    assert table.cross_out("ones").sheet.turn == 2


def test_a_latecomer_plays_until_they_have_caught_up():
    table = Dice().cross_out("ones", "twos").do(moves.join, name=" Zoé ")
    assert (table.sheet.players[1].name, table.sheet.turn) == ("Zoé", 1)
    assert table.cross_out("ones").sheet.turn == 1
    assert table.cross_out("twos").sheet.turn == 0


def test_a_leaver_keeps_their_column_is_skipped_and_ranks_last():
    table = Dice(3).choose(ones=1, five_kind=1, twos=1).do(moves.leave, seat=1)
    assert table.cross_out("chance").sheet.turn == 2
    assert why(table.fill, "ones", seat=1, choice=1, anyway=1) == "Liam has left the game."
    assert (table.finish().totals, table.sheet.ranks) == ([1, 50, 2], (2, 3, 1))


def test_leaving_with_a_full_column_costs_no_rank():
    table = Dice(2).choose(five_kind=1)
    for box in table.column(0).open_boxes:
        table.fill(box, seat=0, choice=0, anyway=1)
    assert table.do(moves.leave, seat=0).finish().sheet.ranks == (1, 2)


def test_a_leaver_can_come_back_and_catch_up():
    table = Dice(2).do(moves.leave, seat=1).cross_out("ones")
    assert why(table.do, moves.leave, seat=1) == "Liam has left the game."
    assert table.do(moves.come_back, seat=1).sheet.turn == 1
    assert why(table.do, moves.come_back, seat=1) == "Liam is still playing."


def test_a_new_order_moves_the_turn_but_not_the_seats():
    table = Dice(3).choose(sixes=1).do(moves.reorder, seat=[2, 0, 1])
    assert (table.sheet.turn, table.totals) == (2, [6, 0, 0])
    assert [player.name for player in table.sheet.lineup] == ["Chloé", "Grace", "Liam"]


@pytest.mark.parametrize("seats", [[], [0, 1], [0, 1, 1], [0, 1, 3], [0, 1, 2, 2], [0, 1, "x"]])
def test_an_order_names_each_player_once(seats):
    assert "each player once" in why(Dice(3).do, moves.reorder, seat=seats)


def test_a_name_can_be_fixed_even_after_the_game():
    table = Dice(2).finish().do(moves.rename, seat=0, name="GRACE")
    assert table.sheet.players[0].name == "GRACE"


def test_nobody_takes_a_name_that_is_on_the_sheet():
    table = Dice(2).do(moves.leave, seat=1)
    assert "same name" in why(table.do, moves.join, name="liam")
    assert "same name" in why(table.do, moves.rename, seat=0, name="LIAM ")


@pytest.mark.parametrize(
    ("kind", "fewest", "most"), [("yams", 1, 12), ("skyjo", 2, 8), ("tarot", 3, 7)]
)
def test_each_game_has_its_table_size(kind, fewest, most):
    assert list(SCORERS[kind].seats) == list(range(fewest, most + 1))
    for size in fewest - 1, most + 1:
        assert f"{fewest} to {most} players" in why(teams.check_table_size, SCORERS[kind], size)


@pytest.mark.parametrize(("game", "fewest", "most"), [(Dice, 1, 12), (Skyjo, 2, 8), (Tarot, 3, 7)])
def test_joining_and_leaving_keep_to_the_table_size(game, fewest, most):
    assert f"makes {fewest - 1}" in why(game(fewest).do, moves.leave, seat=0)
    assert f"makes {most + 1}" in why(game(most).do, moves.join, name="Zoé")


def test_a_leaver_cannot_come_back_to_a_full_table():
    table = Tarot(7).do(moves.leave, seat=0).do(moves.join, name="Zoé")
    assert "makes 8" in why(table.do, moves.come_back, seat=0)


def test_those_who_left_still_take_room_on_the_sheet():
    assert "holds 12" in why(Dice(12).do(moves.leave, seat=0).do, moves.join, name="Zoé")


def test_a_latecomer_needs_a_name():
    assert refused(Dice().do, moves.join, name=" ").field == "name"


@pytest.mark.parametrize(
    ("totals", "ranks"),
    [((20, 20, 10), (1, 1, 3)), ((10, 20, 10), (2, 1, 2)), ((9, 9, 9), (1, 1, 1))],
)
def test_ties_share_a_rank(totals, ranks):
    table = Dice(3)
    for total in totals:
        table.choose(chance=total)
    assert table.sheet.ranks == ranks
    assert [ranks[player.seat] for player in table.sheet.ranking] == sorted(ranks)
