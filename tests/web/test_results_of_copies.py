"""A game and its copies are one game: one result counts, and they are deleted together."""

import pytest

from tests.support.games import finish_short, group_of, standings
from tests.support.groups import id_in, purge, remove_latest_result, result_of
from tests.support.reading import attributes, form_with
from yams.store import Result, db

ANN_WINS = {"Ann": (1, 1), "Bob": (0, 1)}
BOB_WINS = {"Ann": (0, 1), "Bob": (1, 1)}


@pytest.fixture
def original(keeper, clock):
    game = keeper.start("Ann", "Bob", game="skyjo")
    keeper.write(game, score=[5, 10], finisher=0)
    return game


@pytest.fixture
def copy(guest, original, clock):
    clock.move(seconds=60)
    return guest.post(f"{original}/copy").location


@pytest.fixture
def group(keeper, original):
    return group_of(keeper, original)


@pytest.fixture
def both_finished(keeper, guest, original, copy):
    """Ann wins the original. Bob wins the copy, which has one more round."""
    guest.write(copy, score=[1, 2], finisher=0)
    finish_short(guest, copy, [99, 0])
    finish_short(keeper, original, [0, 99])


def choose(keeper, group, game):
    reply = keeper.post(f"{group}/results/choose", result=id_in(result_of(keeper, game)))
    assert reply.location == group


def test_the_finished_original_counts_though_its_copy_is_longer(guest, group, both_finished):
    assert standings(guest, group) == ANN_WINS


def test_of_two_cut_short_the_longer_counts(keeper, guest, original, copy, group):
    guest.write(copy, score=[20, 2], finisher=1)
    guest.do(copy, "end")
    keeper.do(original, "end")

    assert standings(guest, group) == BOB_WINS


def test_the_creator_alone_is_offered_the_choice(keeper, guest, copy, group, both_finished):
    assert not guest.get(group).soup.select('[name="result"]')
    page = keeper.get(group)
    action, picked = form_with(page, 'input[name="result"]')
    first, second = attributes(page, 'input[name="result"]', "value")
    assert picked == {"result": [first]}

    for result, expected in ((second, BOB_WINS), (second, BOB_WINS), (first, ANN_WINS)):
        assert keeper.post(action, result=result).location == group
        assert standings(guest, group) == expected


def test_a_choice_outlasts_corrections(keeper, guest, original, copy, group, both_finished):
    choose(keeper, group, copy)

    keeper.write(original, round=1, score=[4, 10], finisher=0)
    guest.do(copy, "undo")
    assert standings(guest, group) == ANN_WINS
    finish_short(guest, copy, [99, 0])

    assert standings(guest, group) == BOB_WINS


def test_removing_a_chosen_copy_spares_the_original(keeper, copy, group, both_finished):
    choose(keeper, group, copy)

    remove_latest_result(keeper, group)

    assert standings(keeper, group) == ANN_WINS
    assert not keeper.get(group).soup.select('input[name="result"]')


def test_another_groups_result_cannot_be_chosen(guest, copy, both_finished):
    own = group_of(guest, guest.start("Cy"))

    assert guest.post(f"{own}/results/choose", result=id_in(result_of(guest, copy))).status == 404


def test_a_reopened_games_result_expires_with_it(app, keeper, original, clock):
    finish_short(keeper, original, [0, 99])
    keeper.do(original, "undo")
    clock.move(days=31)
    purge(app)

    with app.app_context():
        assert db.session.query(Result).count() == 0
