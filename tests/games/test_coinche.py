import pytest

from tests.games.table import Table, in_english, refused, why
from tests.games.test_belote import mirrored, notes
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of

MADE, BID = {"counting": "made"}, {"counting": "bid"}
BID_ONLY, CONTREE, EXACT = {"double_bid_only": 1}, {"contree": 1}, {"rounding": 0}


def coinche(*deals, **rules):
    table = Table.of("coinche", 4, **rules)
    for deal in deals:
        table.write(**{"taker": 0} | deal)
    return table


@pytest.mark.parametrize(
    ("rules", "deal", "scores"),
    [
        # Made, undoubled, with a number: the takers’ count and the bid, and the defence’s count.
        ({}, {"bid": 100, "points": 83, "announce": [20, 0]}, [200, 80]),
        ({}, {"bid": 90, "points": 90}, [180, 70]),
        ({}, {"bid": 80, "points": 82}, [160, 80]),
        ({}, {"bid": 100, "points": 85, "belote": 0}, [210, 80]),
        ({}, {"bid": 100, "points": 120, "belote": 1, "announce": [0, 50]}, [220, 110]),
        ({}, {"bid": 180, "points": 162, "belote": 0}, [360, 0]),
        ({}, {"bid": 250, "points": 100, "announce": [150, 0]}, [500, 60]),
        ({}, {"bid": 100, "capot": 0}, [350, 0]),
        ({}, {"bid": 100, "capot": 0, "announce": [0, 50], "belote": 1}, [400, 20]),
        (EXACT, {"bid": 100, "points": 83, "announce": [20, 0]}, [203, 79]),
        (EXACT, {"bid": 100, "capot": 0}, [352, 0]),
        # Failed: short of the bid, or not ahead of the defence. There is no litige.
        ({}, {"bid": 90, "points": 89}, [0, 250]),
        ({}, {"bid": 80, "points": 80}, [0, 240]),
        ({}, {"bid": 80, "points": 81}, [0, 240]),
        ({}, {"bid": 90, "points": 90, "belote": 1}, [0, 270]),
        ({}, {"bid": 100, "points": 50, "belote": 0, "announce": [20, 0]}, [20, 280]),
        ({}, {"bid": 100, "capot": 1}, [0, 260]),
        ({}, {"bid": 300, "capot": 0}, [0, 550]),
        (EXACT, {"bid": 90, "points": 89}, [0, 250]),
        # Doubled: all is multiplied but belote.
        ({}, {"bid": 100, "times": 2, "points": 110, "belote": 0}, [540, 0]),
        ({}, {"bid": 100, "times": 2, "points": 110, "belote": 1}, [520, 20]),
        ({}, {"bid": 100, "times": 4, "points": 110, "announce": [0, 20]}, [1120, 0]),
        ({}, {"bid": 100, "times": 2, "points": 70, "belote": 0}, [20, 520]),
        ({}, {"bid": 100, "times": 2, "capot": 0}, [700, 0]),
        # A bid of capot needs every trick.
        ({}, {"bid": "capot", "capot": 0}, [500, 0]),
        ({}, {"bid": "capot", "capot": 0, "belote": 1, "announce": [0, 20]}, [520, 20]),
        ({}, {"bid": "capot", "points": 162}, [0, 500]),
        ({}, {"bid": "capot", "points": 162, "announce": [100, 0], "belote": 0}, [20, 600]),
        ({}, {"bid": "capot", "capot": 1, "times": 2}, [0, 1000]),
        (EXACT, {"bid": "capot", "capot": 0}, [500, 0]),
        # Points made: a bid of a number is worth nothing, and must still be reached.
        (MADE, {"bid": 100, "points": 110}, [110, 50]),
        (MADE, {"bid": 100, "points": 99}, [0, 160]),
        (MADE, {"bid": 100, "points": 110, "times": 2, "belote": 0}, [340, 0]),
        (MADE, {"bid": "capot", "capot": 0}, [500, 0]),
        # Points bid: the winner scores the bid alone, and belote still scores.
        (BID, {"bid": 100, "points": 110, "announce": [20, 0]}, [100, 0]),
        (BID, {"bid": 100, "points": 110, "belote": 1}, [100, 20]),
        (BID, {"bid": 100, "points": 60, "belote": 0, "times": 4}, [20, 400]),
        (BID, {"bid": 100, "capot": 0}, [100, 0]),
        (BID, {"bid": "capot", "capot": 0, "times": 2}, [500, 0]),
        # Only the bid is multiplied.
        (BID_ONLY, {"bid": 100, "points": 110}, [210, 50]),
        (BID_ONLY, {"bid": 100, "points": 110, "times": 2, "announce": [20, 0]}, [380, 0]),
        (BID_ONLY, {"bid": "capot", "points": 110, "times": 4, "belote": 0}, [20, 1250]),
        (BID_ONLY | MADE, {"bid": 100, "points": 110, "times": 4}, [160, 0]),
        (BID_ONLY | BID, {"bid": 100, "points": 110, "times": 2}, [200, 0]),
        # Contrée: reaching the bid is enough, and a failed or doubled deal wins belote too.
        (CONTREE, {"bid": 80, "points": 80}, [160, 80]),
        (CONTREE, {"bid": 80, "points": 80, "belote": 1}, [160, 100]),
        (CONTREE, {"bid": 80, "points": 60, "belote": 0}, [160, 100]),
        (CONTREE, {"bid": 100, "points": 70, "belote": 0}, [0, 280]),
        (CONTREE, {"bid": 100, "points": 110, "times": 2, "belote": 1}, [540, 0]),
        (CONTREE, {"bid": "capot", "capot": 0, "belote": 1}, [500, 20]),
        (CONTREE | BID, {"bid": 100, "points": 70, "belote": 0}, [0, 120]),
        (CONTREE | BID, {"bid": 100, "points": 100, "belote": 1}, [100, 20]),
        (CONTREE | MADE | EXACT, {"bid": 80, "points": 81}, [81, 81]),
        (CONTREE | BID_ONLY, {"bid": 90, "points": 60, "times": 2, "belote": 0}, [0, 360]),
    ],
)
def test_a_deal_scores_the_same_whichever_team_takes(rules, deal, scores):
    deal = {"taker": 0} | deal
    assert coinche(deal, **rules).totals == scores
    assert coinche(mirrored(deal), **rules).totals == scores[::-1]


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"bid": None}, "bid"),
        ({"bid": 70}, "bid"),
        ({"bid": 85}, "bid"),
        ({"times": 0}, "times"),
        ({"times": 3}, "times"),
        ({"points": 163}, "points"),
        ({"capot": 0}, "capot"),
        ({"announce": [20, 20]}, "announce"),
        ({"announce": [25, 0]}, "announce-0"),
    ],
)
def test_an_impossible_deal_is_refused(wrong, field):
    deal = {"taker": 0, "bid": 80, "points": 100} | wrong
    assert refused(coinche().write, **deal).field == field


def test_contree_refuses_announcements():
    deal = {"taker": 0, "bid": 80, "points": 100}
    assert refused(coinche(**CONTREE).write, **deal, announce=[20, 0]).field == "announce"


def test_a_contract_is_written_first_and_can_be_coinched_later():
    table = coinche({"bid": 100})
    assert table.write(taker=0, bid=100, times=2).totals == [0, 0]
    assert table.write(points=110).totals == [520, 0]
    assert table.write(round=1, taker=0, bid=120, points=110).totals == [0, 280]


@pytest.mark.parametrize("counting", ["both", "bid"])
def test_it_ends_at_2000_however_it_is_counted(counting):
    table = coinche(counting=counting)
    while table.totals[0] < 2000:
        assert not table.sheet.over
        table.write(taker=0, bid="capot", capot=0)
    assert table.totals == [2000, 0]
    assert "is over" in why(table.write, taker=0, bid=80)


FAILS = {"taker": 0, "bid": 80, "points": 50, "belote": 0}
TAKES_NO_TRICK = {"taker": 1, "bid": 80, "capot": 1, "belote": 0}


def nearly_there(**rules):
    """The first team has 500, and needs 10 more."""
    return coinche({"bid": "capot", "capot": 0}, target=510, **rules)


@pytest.mark.parametrize("deal", [FAILS, TAKES_NO_TRICK])
def test_belote_alone_wins_no_game_until_another_deal_is_played(deal):
    table = nearly_there().write(**deal)
    assert (table.totals[0], table.sheet.over) == (520, False)
    assert not table.write(contract="pass").sheet.over
    assert not table.write(taker=0, bid=80).sheet.over
    assert table.write(points=50, belote=0).sheet.over


def test_belote_alone_that_lands_exactly_on_the_target_wins_no_game():
    table = coinche({"bid": "capot", "capot": 0}, target=520).write(**FAILS)
    assert (table.totals[0], table.sheet.over) == (520, False)


def test_after_that_deal_the_higher_total_wins():
    table = nearly_there().write(**FAILS).write(taker=1, bid="capot", capot=1)
    assert (table.sheet.over, table.sheet.ranks) == (True, (2, 1))


def test_a_defence_that_took_a_trick_can_win_by_its_belote():
    table = nearly_there(**MADE).write(taker=1, bid=80, times=2, points=120, belote=0)
    assert (table.totals, table.sheet.over) == ([520, 320], True)


def test_belote_alone_does_not_hold_up_the_other_team_s_win():
    table = nearly_there().write(**FAILS, times=4)
    assert (table.totals, table.sheet.over) == ([520, 960], True)


def test_belote_alone_does_not_beat_a_team_that_is_also_at_the_target():
    table = nearly_there().write(**FAILS | {"bid": 350})
    assert (table.totals, table.sheet.over) == ([520, 510], False)


def test_erasing_the_further_deal_opens_the_game_again():
    table = nearly_there().write(**FAILS).write(**FAILS)
    assert not table.do(moves.erase, round=3).sheet.over


def test_a_change_of_rules_scores_the_earlier_deals_again():
    table = coinche({"bid": 100, "points": 83, "announce": [20, 0]}, {"bid": 80, "points": 80})
    assert table.do(moves.set_rules, **BID).totals == [100, 80]
    assert table.do(moves.set_rules, counting="both", contree=1).totals == [360, 160]


def test_the_row_and_undo_say_who_took_what_and_how_it_went():
    table = coinche({"bid": 100, "times": 2, "points": 90, "belote": 1})
    assert notes(table) == ["took, failed", "belote"]
    assert in_english(table.sheet.score.rows[0].outcome.title) == "100 × 2"
    assert table.told == "Deal 1: 100 × 2 · Grace & Chloé took, failed, 0 to 540"


def test_a_result_counts_the_contracts_made():
    table = coinche({"bid": 80, "points": 90}, FAILS, {"bid": 90}).do(moves.end)
    counted = {"deals": 2, "points": 190, "taken": 2, "made": 1, "capots": 0}
    assert facts_of(table.sheet)["Chloé"] == counted
