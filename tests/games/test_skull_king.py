import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of


def skull_king(players=3, played=0, **rules):
    """After some rounds in which nobody bids and the last player takes one trick."""
    table = Table.of("skull_king", players, **rules)
    for _ in range(played):
        table.write(bid=[0] * players, tricks=[*[0] * (players - 1), 1], cards=1)
    return table


def hand(scoring, cards, bid, tricks, **own):
    """The first player's score."""
    own = {name: [value, 0, 0] for name, value in own.items()}
    table = skull_king(scoring=scoring)
    table.write(cards=cards, bid=[bid, 0, 0], tricks=[tricks, cards - tricks, 0], **own)
    return table.totals[0]


@pytest.mark.parametrize(
    ("cards", "bid", "tricks", "own", "classic", "rascal"),
    [
        (5, 3, 3, {}, 60, 50),
        (9, 0, 2, {}, -90, 0),
        (4, 0, 1, {}, -40, 20),
        (7, 0, 0, {}, 70, 70),
        (5, 3, 2, {}, -10, 25),
        (5, 1, 4, {}, -30, 0),
        (5, 3, 3, {"bonus": 30}, 90, 80),
        (5, 0, 0, {"bonus": 20}, 70, 70),
        (5, 3, 4, {"bonus": 40}, -10, 45),
        (5, 3, 5, {"bonus": 40}, -20, 0),
        (5, 0, 1, {"bonus": 10}, -50, 30),
        (5, 3, 3, {"wager": 10}, 70, 60),
        (5, 3, 3, {"wager": 20, "bonus": 10}, 90, 80),
        (5, 3, 2, {"wager": 20}, -30, 5),
        (5, 3, 1, {"wager": 10}, -30, -10),
        (10, 10, 10, {"bonus": 350}, 550, 450),
    ],
)
def test_both_ways_to_score(cards, bid, tricks, own, classic, rascal):
    assert hand("classic", cards, bid, tricks, **own) == classic
    assert hand("rascal", cards, bid, tricks, **own) == rascal


@pytest.mark.parametrize(
    ("bid", "tricks", "own", "score"),
    [
        (3, 3, {}, 75),
        (0, 0, {}, 75),
        (3, 3, {"bonus": 20, "wager": 10}, 105),
        (3, 2, {"bonus": 20}, 0),
        (3, 2, {"wager": 20}, -20),
    ],
)
def test_a_cannonball_is_15_a_card_or_nothing(bid, tricks, own, score):
    assert hand("rascal", 5, bid, tricks, cannonball=1, **own) == score


def test_classic_scoring_is_the_default_and_has_no_cannonball():
    assert hand(None, 5, 3, 3, cannonball=0) == 60
    assert refused(hand, None, 5, 3, 3, cannonball=1).field == "cannonball"


@pytest.mark.parametrize(
    ("name", "wrong"),
    [("bid", 2), ("bid", -1), ("tricks", 2), ("bonus", 15), ("bonus", -10), ("wager", 30)],
)
def test_a_value_out_of_range_is_refused(name, wrong):
    fields = {"bid": [0, 0, 0], "tricks": [1, 0, 0], name: [wrong, 0, 0]}
    assert refused(skull_king().write, **fields).field == f"{name}-0"


@pytest.mark.parametrize("cards", [0, 11])
def test_one_to_ten_cards_are_dealt(cards):
    assert refused(skull_king().write, cards=cards, bid=[0, 0, 0]).field == "cards"


@pytest.mark.parametrize(
    ("players", "number", "cards"),
    [(3, 1, 1), (3, 6, 6), (7, 10, 10), (3, 12, 10), (8, 8, 8), (8, 9, 8), (8, 10, 8)],
)
def test_the_deal_is_the_round_number_as_far_as_the_pack_goes(players, number, cards):
    table, others = skull_king(players, number - 1, rounds=12), [0] * (players - 1)
    assert refused(table.write, bid=[cards + 1, *others]).field == "bid-0"
    table.write(bid=[cards, *others], tricks=[cards, *others])
    assert table.rows[-1][1:3] == [20 * cards, 10 * cards]


@pytest.mark.parametrize(
    ("tricks", "accepted"),
    [
        ([3, 3, 0], False),
        ([3, 2, 0], True),
        ([3, 1, 0], True),
        ([3, 0, 0], True),
        ([2, 0, 0], False),
        ([0, 0], True),
        ([1, 0], True),
        ([3, 3], False),
    ],
)
def test_two_tricks_may_be_lost_or_any_number_with_two_players(tricks, accepted):
    table, fields = skull_king(len(tricks)), {"cards": 5, "bid": [1] * len(tricks)}
    if accepted:
        assert table.write(tricks=tricks, **fields).sheet.entries
    else:
        assert refused(table.write, tricks=tricks, **fields).field == "tricks"


@pytest.mark.parametrize(("rules", "rounds"), [({}, 10), ({"rounds": 1}, 1), ({"rounds": 15}, 15)])
def test_the_game_ends_after_its_rounds(rules, rounds):
    table = skull_king(2, rounds - 1, **rules)
    assert not table.write(bid=[0, 0]).sheet.over
    assert table.write(tricks=[0, 1]).sheet.over
    assert "is over" in why(table.write, bid=[0, 0], tricks=[0, 1])


def test_a_shared_lead_plays_another_round_and_a_shared_second_place_does_not():
    table = skull_king(played=10).write(bid=[0, 0, 0], tricks=[0, 0, 10])
    assert (table.totals, table.sheet.over) == ([200, 200, -200], False)
    assert table.write(bid=[0, 0, 0], tricks=[0, 1, 9]).sheet.over
    assert skull_king(rounds=1).write(bid=[1, 0, 0], tricks=[1, 0, 0]).sheet.ranks == (1, 2, 2)


def test_the_first_step_holds_the_cards_and_the_cannonball():
    table = skull_king(scoring="rascal").write(cards=6, bid=[4, 1, 0], cannonball=[1, 0, 0])
    assert table.write(tricks=[4, 2, 0], bonus=[10, 0, 0]).totals == [100, 30, 60]


def test_changing_the_scoring_in_play_scores_every_round_again():
    table = skull_king(scoring="rascal").write(cards=5, bid=[3, 1, 0], tricks=[3, 2, 0])
    assert table.do(moves.set_rules, scoring="classic").totals == [60, -10, 50]


def test_a_round_keeps_its_cards_when_an_earlier_one_is_erased_or_someone_joins():
    table = skull_king(7, played=8).write(bid=[0] * 7, tricks=[*[0] * 6, 9])
    assert table.do(moves.erase, round=1).rows[-1][1] == 90
    assert table.do(moves.join, name="Zoé").totals[0] == 160


def test_a_row_says_why_it_scored_so():
    fields = {"cards": 5, "bid": [3, 1, 0], "tricks": [3, 2, 0]}
    outcome = skull_king().preview(**fields, bonus=[30, 10, 0], wager=[10, 0, 0]).played.outcome
    assert [in_english(note) for note in outcome.notes.values()] == ["3 of 3", "2 of 1", "0 of 0"]
    assert [(in_english(title), value) for title, value in outcome.lines] == [
        ("Bonus for Grace", 30),
        ("Wager for Grace", 10),
        ("Liam missed the bid, so the bonus is lost.", None),
    ]


def test_a_result_counts_the_bids_made():
    facts = facts_of(skull_king(played=2).do(moves.end).sheet)
    assert facts["Grace"] == {"rounds": 2, "points": 20, "exact": 2, "zeros": 2, "zeros_made": 2}
    assert facts["Chloé"] == {"rounds": 2, "points": -20, "exact": 0, "zeros": 2, "zeros_made": 0}


def test_over_http(keeper):
    game = keeper.start("Grace", "Liam", game="skull_king", rounds=3)
    zeros = dict.fromkeys(("bonus", "wager", "cannonball"), (0, 0))
    blanks = dict.fromkeys(zeros, ("", "")) | {"cards": ""}
    assert keeper.write(game, bid=[1, 0], tricks=[1, 0], **zeros).totals == [20, 10]
    assert keeper.write(game, bid=[1, 0], **zeros).totals == [20, 10]
    assert keeper.write(game, tricks=[1, 1], **blanks).totals == [40, -10]
    keeper.write(game, bid=[0, 4], cards=5)
    board = keeper.write(game, tricks=[1, 4], bonus=["", 30], wager=[10, 0])
    assert (board.totals, board.ranks, board.over) == ([-20, 100], [2, 1], True)
    assert keeper.send(game, "entries", bid=[0, 0], tricks=[4, 0]).status == 422
