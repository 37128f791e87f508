"""A game and its copies are one game: one result counts, and they are deleted together."""

import pytest

from tests.support.games import finish_short, group_of, standings
from tests.support.groups import id_in, purge, remove_latest_result, result_of
from tests.support.phone import Phone
from tests.support.reading import attributes, form_with, links, texts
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


@pytest.mark.sqlite_only
def test_of_two_started_at_the_same_moment_the_one_that_counts_stays(
    keeper, guest, original, group
):
    copy = guest.post(f"{original}/copy").location
    finish_short(keeper, original, [0, 99])
    keeper.do(original, "undo")
    finish_short(guest, copy, [99, 0])

    finish_short(keeper, original, [0, 99])

    assert standings(guest, group) == BOB_WINS


def test_the_creator_alone_is_offered_the_choice(keeper, guest, copy, group, both_finished):
    assert not guest.get(f"{group}/manage").soup.select('[name="result"]')
    page = keeper.get(f"{group}/manage")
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
    assert not keeper.get(f"{group}/manage").soup.select('input[name="result"]')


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


def statuses(phone, *paths):
    return [phone.get(path).status for path in paths]


def delete_as_offered(phone, game):
    """Confirms the dialog unchanged, and returns what it said."""
    dialog = phone.get(f"{game}/delete")
    action, fields = form_with(dialog, "dialog form button")
    assert phone.post(action, **fields).location
    return texts(dialog, "dialog p")[0]


@pytest.mark.parametrize("opened", ["original", "copy"])
def test_an_owner_deletes_the_whole_line_from_either_end(
    keeper, guest, original, copy, group, opened
):
    finish_short(guest, copy, [99, 0])
    result = result_of(guest, copy)

    said = delete_as_offered(keeper, copy if opened == "copy" else original)

    assert "All 2 of its sheets" in said
    assert statuses(guest, original, copy, result, group) == [404] * 4


def test_the_first_games_creator_deletes_other_peoples_copies(app, keeper, guest, group):
    game, copier = guest.start("Cy", "Di", game="skyjo", group=id_in(group)), Phone(app)
    copy = copier.post(f"{game}/copy").location
    finish_short(copier, copy, [0, 100])

    assert guest.post(f"{game}/delete", result=1).status == 403
    delete_as_offered(guest, game)

    assert statuses(guest, game, copy) == [404, 404]
    assert standings(guest, group) == {"Cy": (1, 1), "Di": (0, 1)}


def test_a_deleted_line_leaves_only_the_result_that_counts(
    keeper, original, copy, group, both_finished
):
    results = [result_of(keeper, game) for game in (original, copy)]

    keeper.post(f"{original}/delete")

    assert statuses(keeper, original, copy, *results) == [404, 404, 200, 404]
    assert standings(keeper, group) == ANN_WINS


def test_deleting_a_stray_copy_spares_the_rest(keeper, original, copy, group, both_finished):
    assert keeper.post(f"{copy}/delete", result=1).location == group

    assert statuses(keeper, original, copy) == [200, 404]
    assert standings(keeper, group) == ANN_WINS


def test_a_copy_offered_as_stray_goes_alone_though_the_table_moved_to_it(
    keeper, guest, original, copy
):
    dialog = keeper.get(f"{copy}/delete")
    assert texts(dialog, "dialog h2") == ["Delete this copy"]
    guest.write(copy, score=[1, 2], finisher=0)

    action, fields = form_with(dialog, "dialog form button")
    keeper.post(action, **fields)

    assert statuses(keeper, original, copy) == [200, 404]


def test_a_copier_deletes_only_their_copy(guest, original, copy):
    guest.write(copy, score=[1, 2], finisher=0)

    assert "Only this copy" in delete_as_offered(guest, copy)

    assert statuses(guest, original, copy) == [200, 404]
    assert copy not in links(guest.get(original))


def test_an_owner_may_delete_only_the_copy_that_the_table_is_on(keeper, guest, original, copy):
    guest.write(copy, score=[1, 2], finisher=0)
    assert keeper.get(f"{copy}/delete").soup.select('[type="checkbox"][name="only"]')

    keeper.post(f"{copy}/delete", only=1)

    assert statuses(keeper, original, copy) == [200, 404]


def test_an_original_that_expires_leaves_its_copy(app, guest, original, copy, clock):
    clock.move(days=20)
    guest.write(copy, score=[1, 2], finisher=0)
    clock.move(days=11)

    assert purge(app) == (1, 0)
    assert statuses(guest, original, copy) == [404, 200]


def test_the_banners_follow_the_result_that_counts(keeper, original, copy, group, both_finished):
    def followed(game):
        return attributes(keeper.get(f"{game}/board"), "[data-follow]", "href")

    choose(keeper, group, copy)
    assert (followed(original), followed(copy)) == ([copy], [])

    remove_latest_result(keeper, group)
    assert (followed(original), followed(copy)) == ([], [original])
