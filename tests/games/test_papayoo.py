import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of


def papayoo(players=3, **rules):
    return Table.of("papayoo", players, **rules)


def test_a_player_scores_their_payoos_and_the_papayoo():
    assert papayoo().write(score=["20+12+40", 0, 178]).totals == [72, 0, 178]


def test_taking_every_point_earns_nothing_back():
    assert papayoo().write(score=[0, 250, 0]).totals == [0, 250, 0]


@pytest.mark.parametrize(
    ("scores", "field"),
    [([100, 100, 10], "score"), ([100, 100, 51], "score"), ([200, 51, -1], "score-2")],
)
def test_a_round_hands_out_exactly_250_points(scores, field):
    assert refused(papayoo().write, score=scores).field == field


def test_someone_must_have_taken_the_papayoo():
    assert "Who took the Papayoo?" in why(papayoo(7).write, score=[39] * 6 + [16])
    assert papayoo(7).write(score=[40] + [35] * 6).totals[0] == 40


def test_the_lowest_total_wins_after_four_rounds():
    table = papayoo()
    for _ in range(3):
        assert not table.write(score=[150, 0, 100]).sheet.over
    assert table.write(score=[0, 250, 0]).sheet.over
    assert table.sheet.ranks == (3, 1, 2)


def test_a_tie_after_the_agreed_rounds_shares_the_win():
    table = papayoo(rounds=1).write(score=[50, 150, 50])
    assert (table.sheet.over, table.sheet.ranks) == (True, (1, 3, 1))


@pytest.mark.parametrize(
    ("players", "dealt", "passed"),
    [(3, 20, 5), (4, 15, 5), (5, 12, 4), (6, 10, 3), (7, 8, 3), (8, 7, 3)],
)
def test_the_sheet_says_how_many_cards_to_deal_and_pass(players, dealt, passed):
    table = papayoo(players)
    notice = table.scorer.notice(table.sheet.score.now, None)
    assert in_english(notice) == f"Deal {dealt} cards each. Pass {passed} to the left."


def test_a_result_counts_the_rounds_without_a_point():
    table = papayoo().write(score=[0, 250, 0]).write(score=[1, 49, 200]).do(moves.end)
    assert facts_of(table.sheet)["Grace"] == {"rounds": 2, "points": 1, "clean": 1}


def test_a_number_of_rounds_that_is_set_after_playing_on_ends_the_game():
    table = papayoo(rounds=1).write(score=[50, 150, 50]).do(moves.reopen)
    assert not table.do(moves.set_rules, rounds=2).sheet.over
    assert table.write(score=[50, 150, 50]).sheet.over


def test_the_rules_say_who_wins_and_when():
    table = papayoo(rounds=8)
    said = [in_english(words) for words in table.scorer.rules_in_full(table.sheet.rules)]
    assert said[1:] == ["The lowest total wins. The game ends after 8 rounds."]
