import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of
from yams.games.engine.rounds import layout


def oh_hell(players=3, **rules):
    return Table.of("oh_hell", players, **rules)


def play(table):
    """A hand in which nobody bids and the first player takes every trick. Gives its cards."""
    seats = len(table.sheet.playing)
    cards = table.scorer.round_mark(table.sheet.score.now).values["num"]
    table.write(bid=[0] * seats, tricks=[cards, *[0] * (seats - 1)])
    return cards


def hands(table):
    found = []
    while not table.sheet.over:
        found.append(play(table))
    return found


@pytest.mark.parametrize(
    ("rules", "bid", "tricks", "scores"),
    [
        ({}, 2, 2, (12, 12, 12)),
        ({}, 2, 3, (3, 0, -1)),
        ({}, 0, 0, (10, 10, 10)),
        ({}, 4, 1, (1, 0, -3)),
        ({"bonus": 5, "per_trick": 2}, 3, 3, (11, 11, 11)),
        ({"bonus": 5, "per_trick": 2}, 1, 3, (6, 0, -4)),
        ({"bonus": 0, "per_trick": 10}, 2, 2, (20, 20, 20)),
        ({"per_trick": 0}, 2, 2, (10, 10, 10)),
        ({"per_trick": 0}, 2, 3, (0, 0, 0)),
    ],
)
def test_each_way_to_score_a_miss(rules, bid, tricks, scores):
    for miss, score in zip((None, "tricks", "zero", "minus"), (scores[0], *scores), strict=True):
        table = oh_hell(miss=miss, **rules).write(bid=[bid, 0, 0], tricks=[tricks, 10 - tricks, 0])
        assert table.totals[0] == score


@pytest.mark.parametrize(
    ("order", "cards", "dealt"),
    [
        (None, 3, [3, 2, 1, 2, 3]),
        ("down_up", 2, [2, 1, 2]),
        ("up_down", 3, [1, 2, 3, 2, 1]),
        ("down", 3, [3, 2, 1]),
        ("up", 3, [1, 2, 3]),
        *((order, 1, [1]) for order in ("down_up", "up_down", "down", "up")),
    ],
)
def test_the_hands_run_between_the_largest_and_one(order, cards, dealt):
    table = oh_hell(order=order, cards=cards)
    assert hands(table) == dealt
    assert "is over" in why(table.write, bid=[0, 0, 0], tricks=[dealt[-1], 0, 0])


@pytest.mark.parametrize(
    ("players", "usual", "most"),
    [(2, 10, 26), (3, 10, 17), (4, 10, 13), (5, 10, 10), (6, 8, 8), (7, 7, 7)],
)
def test_the_largest_hand_depends_on_the_players(keeper, players, usual, most):
    assert len(hands(oh_hell(players))) == 2 * usual - 1
    assert hands(oh_hell(players, cards=most, order="down"))[0] == most
    start = {"game": "oh_hell", "name": list("ABCDEFG"[:players])}
    assert keeper.post("/games", cards=most, **start).status == 303
    assert keeper.post("/games", cards=most + 1, **start).status == 422
    assert keeper.post("/games", cards=0, **start).status == 422


@pytest.mark.parametrize("rest", [{}, {"tricks": [10, 0, 0]}])
def test_the_bids_may_not_add_up_to_the_cards_unless_the_table_allows_it(rest):
    assert refused(oh_hell().write, bid=[5, 5, 0], **rest).field == "bid"
    assert oh_hell(uneven=0).write(bid=[5, 5, 0], **rest).sheet.entries


def test_bids_and_tricks_fit_the_cards():
    table = oh_hell(cards=3)
    assert refused(table.write, bid=[4, 0, 0]).field == "bid-0"
    assert refused(table.write, bid=[0, 0, 0], tricks=[4, 0, 0]).field == "tricks-0"
    assert refused(table.write, bid=[0, 0, 0], tricks=[1, 1, 0]).field == "tricks"
    assert refused(table.write, bid=[0, 0, 0], tricks=[2, 2, 0]).field == "tricks"


def test_a_shared_lead_shares_the_win():
    table = oh_hell(cards=1).write(bid=[0, 0, 0], tricks=[1, 0, 0])
    assert (table.sheet.over, table.sheet.ranks) == (True, (3, 1, 1))


def test_the_hands_stay_as_they_were_planned_when_someone_leaves():
    table = oh_hell(6)
    assert play(table) == 8
    assert hands(table.do(moves.leave, seat=5)) == [*range(7, 0, -1), *range(2, 9)]


def test_someone_forgotten_at_the_start_joins_and_the_usual_hand_follows():
    assert play(oh_hell(5).do(moves.join, name="Zoé")) == 8


def test_a_blank_sheet_has_the_hands_of_its_number_of_players():
    table = oh_hell()
    assert len(layout.blank_lines(table.scorer, table.sheet.rules, 7)) == 13


def test_a_latecomer_joins_if_the_pack_is_enough_for_the_hands_to_come():
    table = oh_hell(5, order="down")
    play(table)
    assert "8 cards" in why(table.do, moves.join, name="Zoé")
    play(table)
    assert hands(table.do(moves.join, name="Zoé")) == [*range(8, 0, -1)]


def test_the_scoring_can_change_in_play_and_the_hands_already_dealt_cannot():
    table = oh_hell(cards=3, order="up").write(bid=[0, 0, 0], tricks=[1, 0, 0])
    assert table.do(moves.set_rules, cards=3, order="up", miss="minus").totals == [-1, 10, 10]
    assert "already" in why(table.do, moves.set_rules, cards=3, order="down")
    assert hands(table.do(moves.set_rules, cards=2, order="up_down")) == [2, 1]


def test_an_early_hand_is_corrected_with_its_own_cards_and_is_erased_in_its_place():
    table = oh_hell(cards=3)
    play(table), play(table)
    assert table.write(round=1, bid=[3, 1, 0], tricks=[3, 0, 0]).totals == [15, 10, 20]
    assert table.do(moves.erase, round=1).sheet.score.now.number == 3
    assert table.write(round=1, bid=[3, 1, 0], tricks=[3, 0, 0]).totals == [15, 10, 20]


def test_an_erased_hand_stops_neither_a_latecomer_nor_a_change_of_scoring():
    table = oh_hell(cards=3)
    play(table), play(table)
    table.do(moves.erase, round=1).do(moves.join, name="Zoé")
    assert table.do(moves.set_rules, cards=3, miss="minus").totals == [-2, 10, 10, 0]
    assert "already" in why(table.do, moves.set_rules, cards=4)


def test_the_bids_are_weighed_and_counted():
    notice = oh_hell().preview(bid=[4, 4, 4]).notice
    assert in_english(notice) == "The bids add up to 12, for 10 tricks."
    table = oh_hell(cards=1).write(bid=[0, 0, 0], tricks=[1, 0, 0])
    assert facts_of(table.sheet)["Liam"] == {"rounds": 1, "points": 10, "exact": 1}


def test_over_http(keeper):
    game = keeper.start("Grace", "Liam", game="oh_hell", cards=2, order="down", bonus="")
    assert keeper.send(game, "entries", bid=[1, 1], tricks=[1, 1]).status == 422
    assert keeper.write(game, bid=[2, 1], tricks=[2, 0]).totals == [12, 0]
    assert not keeper.write(game, bid=[0, 0]).over
    board = keeper.write(game, tricks=[1, 0])
    assert (board.totals, board.ranks, board.over) == ([13, 10], [1, 2], True)
    assert keeper.send(game, "entries", bid=[0, 0], tricks=[1, 0]).status == 422
    even = keeper.start("Grace", "Liam", game="oh_hell", uneven=0)
    assert keeper.write(even, bid=[5, 5], tricks=[5, 5]).totals == [15, 15]
