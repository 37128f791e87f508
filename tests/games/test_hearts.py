import pytest

from tests.games.table import Table, in_english, refused, why
from tests.games.test_belote import notes
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of

SUBTRACT, OMNIBUS = {"moon": "subtract"}, {"omnibus": 1}


def hearts(players=4, **rules):
    return Table.of("hearts", players, **rules)


@pytest.mark.parametrize(
    ("rules", "taken", "jack", "scores"),
    [
        ({}, [5, 3, 10, 8], None, [5, 3, 10, 8]),
        ({}, [25, 1, 0], None, [25, 1, 0]),
        ({}, [0, 26, 0, 0], None, [26, 0, 26, 26]),
        ({}, [0, 0, 0, 0, 26], None, [26, 26, 26, 26, 0]),
        (SUBTRACT, [13, 13, 0], None, [13, 13, 0]),
        (SUBTRACT, [0, 26, 0, 0], None, [0, -26, 0, 0]),
        (OMNIBUS, [5, 3, 18, 0], 0, [-5, 3, 18, 0]),
        (OMNIBUS, [0, 26, 0, 0], 1, [26, -10, 26, 26]),
        (OMNIBUS, [0, 26, 0, 0], 2, [26, 0, 16, 26]),
        (OMNIBUS | SUBTRACT, [0, 26, 0, 0], 1, [0, -36, 0, 0]),
        (OMNIBUS | SUBTRACT, [0, 26, 0, 0], 3, [0, -26, 0, -10]),
    ],
)
def test_a_hand_scores_what_was_taken_then_the_moon_then_the_jack(rules, taken, jack, scores):
    assert hearts(len(taken), **rules).write(score=taken, jack=jack).totals == scores


@pytest.mark.parametrize(
    ("rules", "entry", "field"),
    [
        ({}, {"score": [13, 12, 0, 0]}, "score"),
        ({}, {"score": [26, 0, 26, 26]}, "score"),
        ({}, {"score": [0, 0, 0, 0]}, "score"),
        ({}, {"score": [27, -1, 0, 0]}, "score-0"),
        ({}, {"score": [14, 13, -1, 0]}, "score-2"),
        ({}, {"score": [13, 13, 0, 0], "jack": 0}, "jack"),
        (OMNIBUS, {"score": [13, 13, 0, 0]}, "jack"),
        (OMNIBUS, {"score": [13, 13, 0, 0], "jack": 4}, "jack"),
    ],
)
def test_an_impossible_hand_is_refused(rules, entry, field):
    assert refused(hearts(**rules).write, **entry).field == field


def test_it_takes_three_to_five_players():
    assert "makes 2" in why(hearts(3).do, moves.leave, seat=0)
    assert "makes 6" in why(hearts(5).do, moves.join, name="Zoé")


def test_it_ends_at_100_and_the_lowest_total_wins():
    table = hearts()
    for _ in range(3):
        table.write(score=[25, 1, 0, 0])
    assert not table.write(score=[24, 0, 2, 0]).sheet.over
    assert table.write(score=[1, 13, 6, 6]).sheet.over
    assert table.sheet.ranks == (4, 3, 2, 1)
    assert "is over" in why(table.write, score=[13, 13, 0, 0])


def test_a_shared_lowest_total_plays_on_and_other_ties_share_a_rank():
    table = hearts(target=13).write(score=[13, 13, 0, 0])
    assert not table.sheet.over
    assert table.write(score=[13, 13, 0, 0]).write(score=[0, 0, 26, 0]).sheet.over
    assert table.sheet.ranks == (3, 3, 1, 2)


def test_a_total_that_falls_back_under_the_target_ends_nothing():
    table = hearts(target=25, **SUBTRACT).write(score=[25, 1, 0, 0])
    assert not table.write(score=[26, 0, 0, 0]).sheet.over


def test_a_change_of_rules_scores_the_moons_again_and_keeps_a_jack_that_was_played():
    table = hearts(3, **OMNIBUS).write(score=[26, 0, 0], jack=1)
    assert notes(table) == ["shot the moon", "jack of diamonds", ""]
    assert table.do(moves.set_rules, moon="subtract", omnibus=0).totals == [-26, -10, 0]


def test_a_hand_without_the_queen_of_spades_gets_a_warning():
    assert hearts().preview(score=[12, 12, 2, 0]).played.outcome.warnings
    assert not hearts().preview(score=[13, 12, 1, 0]).played.outcome.warnings


@pytest.mark.parametrize(
    ("players", "ways"),
    [
        (3, ["pass left", "pass right", "no passing", "pass left"]),
        (4, ["pass left", "pass right", "pass across", "no passing", "pass left"]),
        (5, [None]),
    ],
)
def test_the_sheet_says_which_way_to_pass(players, ways):
    table = hearts(players)
    for way in ways:
        assert in_english(table.scorer.round_mark(table.sheet.score.now)) == way
        table.write(score=[13, 13, *[0] * (players - 2)])


def test_a_result_counts_moons_and_hands_without_a_point():
    table = hearts(3).write(score=[26, 0, 0]).write(score=[0, 13, 13]).do(moves.end)
    assert facts_of(table.sheet)["Grace"] == {"rounds": 2, "points": 0, "clean": 1, "moons": 1}
