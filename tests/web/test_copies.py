"""Carrying on from a copy, when the scorekeeper's phone has died."""

import pytest

from tests.support.games import finish_short, group_of, standings
from tests.support.groups import remove_latest_result
from tests.support.phone import Phone
from tests.support.reading import links

ANN_WINS = {"Ann": (1, 1), "Bob": (0, 1)}
BOB_WINS = {"Ann": (0, 1), "Bob": (1, 1)}


@pytest.fixture
def original(keeper):
    game = keeper.start("Anne", "Bob", game="skyjo")
    keeper.write(game, score=[5, 10], finisher=0)
    keeper.do(game, "players/0", name="Ann")
    return game


@pytest.fixture
def copy(guest, original):
    return guest.post(f"{original}/copy").location


@pytest.fixture
def group(keeper, original):
    return group_of(keeper, original)


def test_a_copy_has_the_sheet_and_the_original_only_points_to_it(keeper, guest, original, copy):
    assert guest.write(copy, score=[1, 2], finisher=0).totals == [6, 12]
    guest.do(copy, "undo")
    assert guest.do(copy, "undo").totals == [0, 0]

    board = keeper.board(original)
    assert (board.role, board.totals) == ("scorekeeper", [5, 10])
    assert copy in links(keeper.get(f"{original}/board"))


def test_a_second_viewer_is_led_to_the_same_copy(app, original, copy, group):
    third = Phone(app)

    assert third.post(f"{original}/copy").location == copy
    assert third.board(copy).role == "spectator"
    assert [link for link in links(third.get(group)) if link.startswith("/g/")] == [original]


def test_a_copy_is_fresh_if_the_original_went_on(keeper, guest, original, copy):
    keeper.write(original, score=[1, 2], finisher=0)

    newer = guest.post(f"{original}/copy").location

    assert newer != copy
    assert guest.board(newer).totals == [6, 12]


def test_a_finished_game_cannot_be_copied(keeper, guest, original):
    finish_short(keeper, original, [0, 99])

    assert guest.post(f"{original}/copy").status == 422


def test_the_one_played_to_its_end_counts(keeper, guest, original, copy, group):
    finish_short(guest, copy, [99, 0])
    keeper.do(original, "end")

    assert standings(guest, group) == BOB_WINS


def test_the_original_counts_if_both_went_as_far(keeper, guest, original, copy, group):
    finish_short(guest, copy, [99, 0])
    finish_short(keeper, original, [0, 99])
    assert standings(guest, group) == ANN_WINS

    keeper.do(original, "undo")
    assert standings(guest, group) == BOB_WINS


def test_deleting_the_abandoned_original_leaves_the_copys_result_unless_asked(
    keeper, guest, original, copy, group
):
    finish_short(guest, copy, [99, 0])
    keeper.do(original, "end")

    keeper.post(f"{original}/delete")

    assert standings(guest, group) == BOB_WINS


@pytest.mark.parametrize("way", ["deleted", "removed"])
def test_a_stray_copys_result_goes_and_the_real_game_still_counts(
    keeper, guest, original, copy, group, way
):
    finish_short(guest, copy, [99, 0])

    if way == "deleted":
        keeper.post(f"{copy}/delete", result=1, only=1)
    else:
        remove_latest_result(keeper, group)
    finish_short(keeper, original, [0, 99])

    assert standings(guest, group) == ANN_WINS


def test_a_removed_result_is_not_replaced_by_its_twin(keeper, guest, original, copy, group):
    finish_short(guest, copy, [99, 0])
    finish_short(keeper, original, [0, 99])

    remove_latest_result(keeper, group)

    assert standings(guest, group) == {}


def test_a_later_copy_does_not_bring_a_removed_result_back(keeper, guest, original, group):
    finish_short(keeper, original, [0, 99])
    remove_latest_result(keeper, group)
    keeper.do(original, "undo")

    finish_short(guest, guest.post(f"{original}/copy").location, [0, 99])

    assert standings(guest, group) == {}


def test_the_last_entry_of_a_revived_phone_does_not_hide_the_copy(keeper, original, copy):
    keeper.write(original, score=[1, 2], finisher=0)

    assert copy in links(keeper.get(f"{original}/board"))


def test_an_unused_copy_gives_way_to_the_game_that_went_on(keeper, guest, original, copy, group):
    keeper.write(original, score=[1, 2], finisher=0)
    finish_short(keeper, original, [0, 99])

    assert copy not in links(guest.get(f"{original}/board")) + links(guest.get(group))
    following = guest.start("Ann", "Bob", group=group.removeprefix("/group/"))
    assert following in links(keeper.get(f"{original}/board"))
