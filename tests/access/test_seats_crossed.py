"""Seated players, where they meet teams, corrections, the pen and archives."""

import pytest

from tests.support.archives import moved
from tests.support.games import group_of, on_screen
from tests.support.seats import seated


@pytest.mark.parametrize(
    "over",
    [
        {"box": "chance"},
        {"place": "0.chance"},
        {"box": "chance", "replace": "yes"},
        {"box": "chance", "replace": [0, 1]},
    ],
)
def test_no_spelling_lets_a_player_write_over_their_own_box(keeper, over):
    game, grace = seated(keeper, "Grace")
    grace.write(game, seat=0, box="chance", choice=10)

    assert grace.send(game, "entries", seat=0, points=30, **over).status in (403, 422)
    assert keeper.board(game).totals == [10]


def test_a_corrected_entry_is_the_players_again_only_once_the_correction_is_undone(keeper):
    game, grace, _ = seated(keeper, "Grace", "Liam")
    grace.write(game, seat=0, box="chance", choice=10)
    keeper.write(game, seat=0, box="chance", choice=20, replace=1)
    assert grace.send(game, "undo").status == 403

    keeper.do(game, "undo")
    assert grace.do(game, "undo").totals == [0, 0]


def test_rolled_dice_wait_through_a_neighbours_undo_and_a_move_of_the_pen(keeper):
    game, grace, liam = seated(keeper, "Grace", "Liam")
    grace.write(game, seat=0, box="chance", choice=10)
    liam.do(game, "roll", seat=1)
    dice = on_screen(keeper, game)
    grace.do(game, "undo")
    assert liam.send(game, "roll", seat=1).status == 422
    grace.take_pen_from(keeper, game)
    grace.write(game, seat=0, box="chance", choice=11)

    assert on_screen(keeper, game) == dice
    assert liam.write(game, seat=1, box="chance").totals == [11, sum(map(int, dice[0]))]


def test_teams_finish_a_round_past_a_correction_and_meet_again_in_the_next_game(keeper):
    names = "Grace", "Liam", "Zoe", "Omar"
    game, ours, theirs = seated(keeper, *names, game="points", team=[1, 2, 1, 2], rounds=2)
    ours.write(game, seat=0, score=1)
    version = theirs.write(game, seat=1, score=2).version
    assert theirs.send(game, "undo").status == 403
    ours.write(game, seat=0, score="10+5")
    keeper.write(game, round=1, score=[3, 4])
    board = theirs.write(game, seat=1, score=20, version=version)
    assert (board.totals, board.over) == ([18, 24], True)

    following = keeper.post(f"{game}/next").location
    seats = [one.get(following).soup.select_one("#seats")["data-mine"] for one in (ours, theirs)]
    assert sorted(seats) == ["0", "1"]
    ours.write(following, seat=seats[0], score=6)
    keeper.post(f"{group_of(keeper, game)}/keeping", keep=1)  # as an import would
    data = keeper.get(f"{group_of(keeper, game)}/archive.json").body
    assert keeper.get(f"{moved(keeper, data)}/archive.json").body == data
