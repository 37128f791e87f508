import pytest

from tests.games.table import Tarot, prise, refused, why
from yams.games.engine import moves


def proposed_out(table):
    return table.dialog().fields.numbers("out")


def test_the_dealer_moves_one_seat_each_deal_even_a_passed_one():
    table = Tarot(3)
    assert table.sheet.turn == 0
    dealers = [play().sheet.turn for play in (table.deal, table.everyone_passes, table.deal)]
    assert dealers == [1, 2, 0]
    assert table.undo().sheet.turn == 2


def test_the_deal_follows_the_playing_order_and_skips_a_leaver():
    table = Tarot().do(moves.reorder, seat=[3, 1, 0, 2])
    assert table.sheet.turn == 3
    assert table.deal().do(moves.leave, seat=1).sheet.turn == 0


@pytest.mark.parametrize("players", [3, 4, 5])
def test_up_to_five_nobody_is_asked_to_sit_out(players):
    assert proposed_out(Tarot(players)) == []


@pytest.mark.parametrize("players", [6, 7])
def test_everyone_sits_out_equally_often_the_dealer_first(players):
    table, sat_out = Tarot(players), []
    for _ in range(players):
        out = proposed_out(table)
        assert out[0] == table.sheet.turn
        taker = min(set(range(players)) - set(out))
        table.deal(out=out, taker=taker, partner=taker)
        sat_out += out
    assert sorted(sat_out) == sorted([*range(players)] * (players - 5))


def test_five_who_play_four_handed_keep_doing_so():
    table = Tarot(5).deal(out=0, taker=1)
    assert proposed_out(table) == [1]
    assert proposed_out(table.everyone_passes()) == [2]
    assert proposed_out(table.do(moves.leave, seat=4)) == []


def test_a_passed_deal_uses_up_none_of_the_chosen_number():
    table = Tarot(deals=2).deal(taker=2).everyone_passes().everyone_passes()
    assert not table.sheet.over
    assert (table.deal(taker=2).sheet.over, table.sheet.ranks) == (True, (2, 2, 1, 2))
    assert not table.write(round=1, contract="pass").sheet.over


def test_a_passed_deal_counts_in_a_game_that_release_2_started():
    table = Tarot(deals=2, edition=2).deal(taker=2)
    assert not table.sheet.over
    assert (table.everyone_passes().sheet.over, table.sheet.ranks) == (True, (2, 2, 1, 2))


@pytest.mark.parametrize("deals", [-1, 100, "many"])
def test_an_impossible_number_of_deals_is_refused(deals):
    assert refused(Tarot, deals=deals).field == "deals"


def test_an_old_deal_is_corrected_among_those_who_played_it():
    table = Tarot(3).deal().do(moves.join, name="Zoé", start=50).deal()
    assert table.deal(round=1, taker=1).progress == [
        [0, -25, 50],
        [0, 50, 25],
        [0, -25, -50],
        [0, 0, -25],
    ]
    assert table.sheet.turn == 2
    assert refused(table.deal, round=1, taker=3).field == "taker"


def test_an_old_deal_saved_as_its_dialog_shows_it_does_not_change():
    table = Tarot(6, misere=1).deal(
        out=5, partner=2, points="40,5", petit="defence", poignee=["simple", "double"], misere=3
    )
    entries = table.do(moves.set_rules, misere=0).sheet.entries
    assert table.write(**table.dialog(round=1).fields.values).sheet.entries == entries


def test_the_points_of_either_side_can_be_counted():
    assert Tarot().deal(side="defence", points=42).totals == Tarot().deal(points=49).totals


@pytest.mark.parametrize(
    ("players", "deal", "field"),
    [
        (4, {"taker": None}, "taker"),
        (4, {"taker": 4}, "taker"),
        (4, {"taker": [0, 1]}, "taker"),
        (4, {"out": 0}, "taker"),
        (4, {"partner": 1}, "partner"),
        (5, {}, "partner"),
        (6, {"out": 5, "partner": 5}, "partner"),
        (4, {"contract": None}, "contract"),
        (4, {"contract": "pousse"}, "contract"),
        (4, {"oudlers": 4}, "oudlers"),
        (4, {"points": ""}, "points"),
        (4, {"points": 92}, "points"),
        (4, {"points": -1}, "points"),
        (4, {"points": "nan"}, "points"),
        (4, {"points": 40.5}, "points"),
        (3, {"points": 40.25}, "points"),
        (4, {"side": "both"}, "side"),
        (4, {"petit": "nobody"}, "petit"),
        (4, {"chelem": "almost"}, "chelem"),
        (4, {"poignee": "quadruple"}, "poignee"),
        (3, {"poignee": ["simple"] * 4}, "poignee"),
        (3, {"out": 1}, "out"),
        (6, {}, "out"),
        (4, {"out": 9}, "out"),
    ],
)
def test_a_refusal_names_the_field_at_fault(players, deal, field):
    assert refused(Tarot(players).deal, **deal).field == field


def test_miseres_are_off_by_default():
    assert "Misère: this table does not play that" in why(Tarot().deal, misere=1)


@pytest.mark.parametrize("sitter", range(4))
def test_at_four_a_sitter_is_never_carried_over(sitter):
    assert proposed_out(Tarot().deal(out=sitter, taker=(sitter + 1) % 4)) == []


@pytest.mark.parametrize(
    ("players", "out", "proposed"),
    [(5, [3], []), (5, [0, 2], []), (6, [0, 3], [1]), (6, [0, 5], [1, 0]), (7, [0, 6, 3], [1, 0])],
)
def test_extra_sitters_are_carried_over_only_if_it_was_their_turn(players, out, proposed):
    assert proposed_out(Tarot(players).deal(out=out, taker=1)) == proposed


def test_a_passed_deal_opens_blank_with_the_sitters_of_its_time():
    table = Tarot(6).everyone_passes().deal(out=[1, 0], taker=2).everyone_passes()
    first, third = (table.dialog(round=number).fields for number in (1, 3))
    assert (first.text("contract"), first.numbers("out")) == ("", [0])
    assert third.numbers("out") == [2, 1]


def test_an_old_deal_shows_the_totals_after_it():
    table = Tarot(3).deal().deal().deal()
    assert table.totals_after(**prise(round=2, taker=1)) == (25, 25, -50)


def test_a_correction_takes_in_a_latecomer_and_undo_takes_them_out():
    table = Tarot().deal().do(moves.join, name="Zoé")
    assert refused(table.deal, round=1, joins=4).field == "partner"
    assert table.deal(round=1, joins=4, partner=4).totals == [50, -25, -25, -25, 25]
    assert table.deal(round=1, joins=4, out=1).totals == [75, 0, -25, -25, -25]
    assert table.undo().undo().totals == [75, -25, -25, -25, 0]


@pytest.mark.parametrize("fields", [{"round": 1, "joins": 9}, {"joins": "x"}, {"joins": 3}])
def test_only_a_player_joins_and_a_leaver_joins_no_new_deal(fields):
    assert refused(Tarot().deal().do(moves.leave, seat=3).deal, **fields).field == "joins"


def test_a_removed_player_is_not_dealt_into_a_corrected_deal():
    table = Tarot(5).everyone_passes().deal(out=4).do(moves.remove, seat=4)
    assert table.dialog(round=2).fields.numbers("out") == []
    assert table.deal(round=1).totals == [150, -50, -50, -50, 0]
