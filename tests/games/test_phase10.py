import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of


def phase10(players=3):
    return Table.of("phase10", players)


def nine_hands(table, made=(1, 1, 1, 0)):
    """The first player goes out each time, and the others are left with 5."""
    for _ in range(9):
        table.write(score=[0, *[5] * (len(made) - 1)], made=made)
    return table


def tied():
    """Grace and Liam finish on 45. Chloé finishes on 100, and Omar has no phase and 50."""
    return nine_hands(phase10(4)).write(score=[45, 0, 55, 5], made=[1, 1, 1, 0])


def marks(table):
    now = table.sheet.score.now
    return [in_english(table.scorer.seat_mark(seat, now)) for seat in table.sheet.order]


def test_the_cards_left_add_up_and_a_phase_made_advances():
    table = phase10().write(score=[0, 250, "25+15+5"], made=[1, 0, 1])
    assert table.totals == [0, 250, 45]
    assert marks(table) == ["Phase 2", "Phase 1", "Phase 2"]
    assert in_english(table.scorer.seat_task(0, table.sheet.score.now)) == "set of 3, run of 4"


@pytest.mark.parametrize("score", [-5, 7, 255])
def test_a_score_runs_to_250_by_fives(score):
    assert refused(phase10().write, score=[0, 5, score], made=[1, 0, 0]).field == "score-2"


@pytest.mark.parametrize(
    ("score", "made"),
    [
        ([5, 5, 5], [1, 1, 1]),
        ([0, 0, 5], [1, 1, 0]),
        ([0, 0, 5], [1, 0, 0]),
        ([0, 5, 5], [0, 1, 1]),
        ([0, 5, 5], [1, 2, 0]),
    ],
)
def test_exactly_one_player_goes_out_with_0_and_their_phase(score, made):
    assert refused(phase10().write, score=score, made=made).field.startswith(("score", "made"))


def test_the_tenth_phase_wins_whatever_the_totals():
    table = nine_hands(phase10(), (1, 1, 0))
    assert not table.sheet.over
    table.write(score=[5, 200, 0], made=[0, 1, 1])
    assert (table.totals, table.sheet.ranks) == ([5, 245, 45], (2, 1, 3))
    assert "is over" in why(table.write, score=[0, 5, 5], made=[1, 0, 0])


def test_of_those_who_finish_together_the_lowest_total_wins():
    table = nine_hands(phase10(4)).write(score=[100, 0, 55, 5], made=[1, 1, 1, 0])
    assert (table.totals, table.sheet.over) == ([100, 45, 100, 50], True)
    assert table.sheet.ranks == (2, 1, 2, 4)


def test_a_tie_is_replayed_and_whoever_goes_out_wins():
    table = tied()
    assert not table.sheet.over
    assert marks(table) == ["Phase 10", "Phase 10", "All ten phases", "Phase 1"]
    table.write(score=[80, 0, 0, 0], made=[1, 1, 0, 0])
    assert (table.totals, table.sheet.over) == ([125, 45, 100, 50], True)
    assert table.sheet.ranks == (3, 1, 2, 4)


@pytest.mark.parametrize(
    ("score", "made"),
    [
        ([0, 5, 5, 0], [1, 0, 0, 0]),
        ([0, 5, 0, 0], [1, 0, 1, 0]),
        ([5, 5, 0, 0], [0, 0, 1, 0]),
        ([0, 0, 0, 0], [1, 0, 0, 0]),
    ],
)
def test_only_the_tied_players_replay(score, made):
    assert refused(tied().write, score=score, made=made).field.startswith(("score", "made"))


def test_correcting_an_early_phase_reopens_the_game():
    table = nine_hands(phase10(2), (1, 0)).write(score=[0, 5], made=[1, 0])
    assert table.sheet.over
    assert not table.write(round=1, score=[5, 0], made=[0, 1]).sheet.over
    assert marks(table) == ["Phase 10", "Phase 2"]
    assert marks(table.do(moves.erase, round=2))[0] == "Phase 9"


def test_a_correction_that_undoes_the_tie_makes_the_replay_count_for_nothing():
    table = tied().write(score=[80, 0, 0, 0], made=[1, 1, 0, 0])
    table.write(round=1, score=[0, 10, 5, 5], made=[1, 1, 1, 0])
    assert (table.totals, table.sheet.ranks) == ([45, 50, 100, 50], (1, 2, 3, 4))


def test_if_one_of_two_tied_players_leaves_the_other_wins():
    table = tied().do(moves.leave, seat=0)
    assert (table.sheet.over, table.sheet.ranks[1]) == (True, 1)


def test_a_latecomer_starts_on_the_first_phase():
    table = nine_hands(phase10(2), (1, 1)).do(moves.join, name="Zoé")
    table.write(score=[5, 0, 5], made=[0, 1, 1])
    assert (table.sheet.over, table.sheet.ranks) == (True, (2, 1, 3))


def test_a_result_counts_phases_and_going_out():
    facts = facts_of(tied().write(score=[80, 0, 0, 0], made=[0, 1, 0, 0]).sheet)
    assert facts["Grace"] == {"rounds": 11, "points": 125, "made": 10, "out": 9}
    assert facts["Omar"] == {"rounds": 10, "points": 50, "made": 0, "out": 0}


def test_over_http(keeper):
    game = keeper.start("Grace", "Liam", "Chloé", game="phase10")
    for score in [[0, 20, 5], [20, 0, 5]] * 5:
        board = keeper.write(game, score=score, made=[1, 1, 0])
    assert (board.totals, board.ranks, board.over) == ([100, 100, 50], [1, 1, 3], False)
    board = keeper.write(game, score=[15, 0, 0], made=[0, 1, 0])
    assert (board.totals, board.ranks, board.over) == ([115, 100, 50], [2, 1, 3], True)
    assert keeper.send(game, "entries", score=[0, 5, 5], made=[1, 0, 0]).status == 422


def test_whoever_goes_out_needs_no_tick():
    ticked = phase10().write(score=[0, 30, 5], made=[1, 0, 1]).sheet.entries
    assert phase10().write(score=[0, 30, 5], **{"made-2": 1}).sheet.entries == ticked
