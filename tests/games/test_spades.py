import pytest

from tests.games.table import Table, in_english, refused, why
from tests.games.test_belote import notes
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of


def spades(**rules):
    return Table.of("spades", 4, **rules)


def hand(bids, tricks, **more):
    """The first team’s hand. The other team bids 2, and takes the remaining tricks."""
    return {"bid": [*bids, 1, 1], "tricks": [*tricks, 13 - sum(tricks), 0]} | more


@pytest.mark.parametrize(
    ("bids", "tricks", "usual", "if_nil_helps"),
    [
        ([4, 2], [5, 3], 62, 62),
        ([4, 2], [0, 6], 60, 60),
        ([4, 2], [4, 1], -60, -60),
        ([13, 0], [13, 0], 230, 230),
        ([4, 0], [5, 0], 141, 141),
        ([4, 0], [3, 0], 60, 60),
        ([4, 0], [4, 1], -59, -59),
        ([4, 0], [3, 1], -139, -60),
        ([4, 0], [3, 3], -137, -58),
        ([4, 0], [1, 2], -138, -140),
        ([0, 0], [0, 0], 200, 200),
        ([0, 0], [0, 2], 2, 2),
        ([0, 0], [1, 2], -197, -197),
        ([1, 1], [6, 6], -70, -70),
    ],
)
def test_a_team_scores_its_contract_its_bags_and_each_nil(bids, tricks, usual, if_nil_helps):
    assert spades().write(**hand(bids, tricks)).totals[0] == usual
    assert spades(nil_helps=1).write(**hand(bids, tricks)).totals[0] == if_nil_helps
    swapped = {name: values[::-1] for name, values in hand(bids, tricks).items()}
    assert spades().write(**swapped).totals[1] == usual


@pytest.mark.parametrize(("tricks", "score"), [([4, 0], 240), ([4, 1], -159)])
def test_blind_doubles_the_nil_only(tricks, score):
    assert spades().write(**hand([4, 0], tricks, blind=[0, 1, 0, 0])).totals[0] == score


def test_bags_carry_over_and_every_tenth_costs_100():
    table = spades()
    for bids, tricks in [([5, 5], [6, 7]), ([5, 5], [6, 7]), ([6, 6], [6, 7])]:
        table.write(**hand(bids, tricks))
    table.write(**hand([1, 0], [1, 0])).write(**hand([5, 5], [0, 0]))
    assert table.totals[0] == 337
    assert table.write(**hand([3, 2], [4, 4])).totals[0] == 290
    assert table.write(**hand([1, 1], [6, 5])).totals[0] == 319


def test_one_hand_can_reach_two_tenth_bags():
    table = spades().write(**hand([1, 1], [6, 5]))
    assert table.write(**hand([1, 1], [6, 7])).totals[0] == 29 + 31 - 200


def test_bags_are_counted_apart_from_a_total_below_zero():
    table = spades().write(**hand([4, 0], [4, 1]))
    assert table.write(**hand([1, 1], [5, 5])).totals[0] == -59 + 28
    assert table.write(**hand([1, 1], [2, 1])).totals[0] == -31 + 21 - 100


def test_bags_follow_a_correction_and_an_erasure():
    table = spades().write(**hand([2, 2], [5, 4])).write(**hand([2, 2], [5, 4]))
    assert table.totals[0] == -10
    assert table.write(round=1, **hand([2, 2], [4, 4])).totals[0] == 89
    assert table.undo().do(moves.erase, round=1).totals[0] == 45


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({"bid": [14, 0, 1, 1]}, "bid-0"),
        ({"bid": [1, 1, 1, -1]}, "bid-3"),
        ({"bid": [1, 1, 7, 7]}, "bid"),
        ({"bid": [1, 0, 1, 1], "blind": [0, 0, 1, 0]}, "blind"),
        ({"bid": [1, 0, 1, 1], "blind": [0, 2, 0, 0]}, "blind-1"),
        ({"bid": [3, 3, 3, 3], "tricks": [3, 3, 3, 3]}, "tricks"),
        ({"bid": [3, 3, 3, 3], "tricks": [14, -1, 0, 0]}, "tricks-0"),
        ({"tricks": [4, 3, 3, 3]}, "bid-0"),
    ],
)
def test_an_impossible_hand_is_refused(entry, field):
    assert refused(spades().write, **entry).field == field


def test_both_teams_may_bid_13():
    assert spades().write(bid=[7, 6, 6, 7], tricks=[7, 6, 0, 0]).totals == [130, -130]


def test_it_ends_at_500_unless_the_lead_is_shared():
    table = spades().write(**hand([0, 0], [0, 0], blind=[1, 1, 0, 0]))
    assert not table.write(**hand([5, 4], [5, 8])).sheet.over
    assert table.write(round=2, **hand([5, 5], [5, 5])).sheet.over
    assert "is over" in why(table.write, bid=[3, 3, 3, 3])

    level = spades(target=100).write(bid=[3, 3, 3, 3], tricks=[4, 3, 3, 3])
    assert not level.write(bid=[3, 3, 3, 3], tricks=[3, 3, 3, 4]).sheet.over


def test_a_change_of_rules_scores_the_earlier_hands_again():
    table = spades().write(**hand([4, 0], [3, 1]))
    assert table.do(moves.set_rules, nil_helps=1).totals[0] == -60


def test_the_row_names_each_nil_and_a_tenth_bag():
    table = spades().write(bid=[0, 0, 2, 0], blind=[1, 0, 0, 0], tricks=[0, 1, 12, 0])
    assert notes(table) == ["blind nil made · nil lost", "12 of 2 · nil made · tenth bag"]
    marks = [table.scorer.seat_mark(seat, table.sheet.score.now) for seat in (0, 1)]
    assert [in_english(mark) for mark in marks] == ["1 bag", "0 bags"]


def test_a_result_counts_no_contract_for_two_nils():
    table = spades().write(**hand([0, 0], [0, 1])).write(**hand([3, 3], [3, 3])).do(moves.end)
    counted = {"rounds": 2, "points": 61, "contracts": 1, "made": 1, "nils": 2, "nils made": 1}
    assert facts_of(table.sheet)["Grace"] == counted
