import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of


def wizard(players=3, rounds=0, **rules):
    """After some rounds in which nobody bids and the last player takes every trick."""
    table = Table.of("wizard", players, **rules)
    for cards in range(1, rounds + 1):
        table.write(bid=[0] * players, tricks=[*[0] * (players - 1), cards])
    return table


def last_scores(table):
    return table.rows[-1][1:]


@pytest.mark.parametrize(
    ("bid", "tricks", "score"), [(3, 3, 50), (2, 4, -20), (4, 1, -30), (0, 0, 20), (0, 1, -10)]
)
def test_an_exact_bid_scores_20_and_10_a_trick_and_a_miss_loses_10_a_trick(bid, tricks, score):
    table = wizard(rounds=3).write(bid=[bid, 0, 0], tricks=[tricks, 4 - tricks, 0])
    assert last_scores(table)[0] == score


def test_it_takes_three_to_six_players():
    assert "makes 2" in why(wizard(3).do, moves.leave, seat=0)
    assert "makes 7" in why(wizard(6).do, moves.join, name="Zoé")


@pytest.mark.parametrize(("players", "rounds"), [(3, 20), (4, 15), (5, 12), (6, 10)])
def test_the_game_ends_with_the_round_that_deals_the_whole_pack(players, rounds):
    table, nobody = wizard(players, rounds - 1), [0] * (players - 1)
    assert not table.write(bid=[0, *nobody]).sheet.over
    assert table.write(tricks=[*nobody, rounds]).sheet.over
    assert table.sheet.ranks == (*[1] * (players - 1), players)
    assert "is over" in why(table.write, bid=[0, *nobody])
    assert "is full" in why(table.do, moves.reopen)


@pytest.mark.parametrize("wrong", [3, -1, "x", ""])
def test_a_bid_and_tricks_run_from_0_to_the_cards(wrong):
    table = wizard(rounds=1)
    assert refused(table.write, bid=[0, wrong, 2]).field == "bid-1"
    assert refused(table.write, bid=[0, 0, 2], tricks=[0, 2, wrong]).field == "tricks-2"


@pytest.mark.parametrize("tricks", [[1, 0, 0], [1, 1, 1]])
def test_the_tricks_add_up_to_the_cards(tricks):
    assert why(wizard(rounds=1).write, bid=[0, 0, 0], tricks=tricks) == (
        f"Tricks: these add up to {sum(tricks)}, and must add up to 2."
    )


@pytest.mark.parametrize("rest", [{}, {"tricks": [1, 0, 0]}])
def test_only_uneven_refuses_bids_that_add_up_to_the_cards(rest):
    assert wizard().write(bid=[1, 0, 0], **rest).sheet.entries
    assert refused(wizard(uneven=1).write, bid=[1, 0, 0], **rest).field == "bid"
    assert wizard(uneven=1).write(bid=[1, 1, 0], **rest).sheet.entries


def test_turning_to_uneven_between_the_steps_asks_for_other_bids():
    table = wizard().write(bid=[1, 0, 0]).do(moves.set_rules, uneven=1)
    assert refused(table.write, tricks=[1, 0, 0]).field == "bid"
    assert table.write(bid=[1, 1, 0]).write(tricks=[1, 0, 0]).totals == [30, -10, 20]


@pytest.mark.parametrize(
    ("bids", "notice"),
    [
        ([1, 1, 1], "The bids add up to 3, for 1 trick."),
        ([0, 0, 0], "The bids add up to 0, for 1 trick."),
        ([0, 1, 0], "The bids add up to 1, for 1 trick."),
    ],
)
def test_the_bids_are_weighed_against_the_cards(bids, notice):
    assert in_english(wizard().preview(bid=bids).notice) == notice


def test_the_deal_moves_on_only_after_the_tricks():
    table = wizard().write(bid=[0, 0, 0])
    assert (table.sheet.turn, table.write(tricks=[1, 0, 0]).sheet.turn) == (0, 1)


def test_an_erased_round_stays_blank_if_a_later_one_would_have_the_wrong_cards():
    table = wizard(rounds=2).do(moves.erase, round=1)
    assert table.told == "Erased: Round 1: Grace 20 · Liam 20 · Chloé −10"
    assert table.rows == [["Round 1: erased", None, None, None], ["Round 2", 20, 20, -20]]
    assert facts_of(table.sheet)["Chloé"] == {"rounds": 1, "points": -20, "exact": 0}
    assert "nothing to erase" in why(table.do, moves.erase, round=1)
    assert (
        table.write(round=1, bid=[1, 0, 0], tricks=[1, 0, 0]).told
        == "Round 1: Grace 30 · Liam 20 · Chloé 20"
    )


def test_the_last_round_is_taken_out():
    table = wizard(rounds=2)
    assert table.do(moves.erase, round=2).totals == [20, 20, -10]


def test_nobody_joins_when_the_pack_is_too_small_for_the_next_round():
    assert "too late" in why(wizard(4, rounds=12).do, moves.join, name="Zoé")
    assert wizard(4, rounds=11).do(moves.join, name="Zoé").sheet.lineup_seats == (0, 1, 2, 3, 4)


def test_a_result_counts_the_bids_made_and_no_open_round():
    table = wizard(rounds=2).write(bid=[1, 1, 1]).do(moves.end)
    assert facts_of(table.sheet)["Grace"] == {"rounds": 2, "points": 40, "exact": 2}
    assert facts_of(table.sheet)["Chloé"] == {"rounds": 2, "points": -30, "exact": 0}
