"""A tournament, through the routes that programs can rely on."""

import pytest

from tests.support.games import standings
from tests.support.tournaments import found, play_round, play_table, tables, wins


@pytest.mark.both_databases
def test_each_round_waits_for_its_tables_and_counts_in_the_group(keeper):
    group = keeper.post("/groups").location
    page = found(keeper, ["Ann", "Bo", "Cy", "Di", "Ed"], group, rounds=2)
    for status in (303, 409):
        assert [len(seated) for seated in tables(keeper, page).values()] == [2, 2]
        assert keeper.post(f"{page}/rounds").status == 409
        play_round(keeper, page)
        assert keeper.post(f"{page}/rounds").status == status
    assert sum(wins(keeper, page).values()) == 6  # with two byes
    assert wins(keeper, page)[0] == 2
    assert sum(won for won, _ in standings(keeper, group).values()) == 4


def test_a_correction_moves_the_standings_and_leaves_later_draws(keeper):
    page = found(keeper, ["Ann", "Bo", "Cy", "Di"])
    game, (first, second) = next(iter(tables(keeper, page).items()))
    play_round(keeper, page)
    keeper.post(f"{page}/rounds")
    later = tables(keeper, page)
    for scores in ([1, 9], [9, 1]):
        keeper.write(game, round=1, score=scores, finisher=scores.index(1))
        won = wins(keeper, page)
        assert [won[first], won[second]] == [score == 1 for score in scores]
    assert tables(keeper, page) == later


def test_a_name_that_is_corrected_on_a_sheet_is_still_its_entrant(keeper):
    page = found(keeper, ["Ann", "Bo"], rounds=1)
    [(game, (first, second))] = tables(keeper, page).items()
    keeper.post(f"{game}/pen/take")
    keeper.do(game, "players/0", name="Zoé")
    play_table(keeper, game, [1, 9])
    assert wins(keeper, page) == {first: 1, second: 0}


def test_only_the_organiser_draws_and_may_take_a_pen_that_is_held(keeper, guest):
    page = found(keeper, ["Ann", "Bo", "Cy", "Di"])
    mine, other = tables(guest, page)
    play_table(guest, mine, [1, 2])
    keeper.post(f"{other}/pen/take")
    assert guest.post(f"{other}/pen/take").status == 403
    assert guest.post(f"{page}/rounds").status == 403
    assert keeper.post(f"{mine}/pen/take").location == mine
    assert keeper.get(mine).soup.select_one("#board")["data-role"] == "scorekeeper"
