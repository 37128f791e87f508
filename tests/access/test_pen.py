from itertools import pairwise

import pytest

from tests.support.games import play_short
from tests.support.phone import HTMX, Phone
from tests.support.reading import form_with, texts

ENTRY = {"seat": 0, "box": "fours", "choice": 3}


def roles(game, *phones):
    return [phone.board(game).role for phone in phones]


def test_opening_a_pen_link_changes_nothing_until_its_button(keeper, guest):
    game = keeper.start("Ann")
    link = keeper.post(f"{game}/pen/link").link("pen")

    action, _ = form_with(guest.get(link), "main button")
    assert roles(game, keeper, guest) == ["scorekeeper", "spectator"]
    assert keeper.board(game).version == 0

    assert guest.post(action).location == game
    assert roles(game, keeper, guest) == ["spectator", "scorekeeper"]
    assert keeper.send(game, "entries", **ENTRY).status == 403
    assert guest.write(game, **ENTRY).version == 2


@pytest.mark.both_databases
def test_the_creator_takes_the_pen_back_and_the_link_dies(keeper, guest):
    game = keeper.start("Ann")
    link = guest.take_pen_from(keeper, game)

    board = keeper.post(f"{game}/pen/back", HTMX).board

    assert (board.role, board.version) == ("scorekeeper", 2)
    assert (guest.get(link).status, guest.post(link).status) == (404, 404)
    assert guest.post(f"{game}/pen/back").status == 403


@pytest.mark.both_databases
def test_a_link_works_until_a_newer_one_replaces_it(app, keeper, guest):
    game, third = keeper.start("Ann"), Phone(app)
    link = guest.take_pen_from(keeper, game)

    assert third.post(link).location == game
    newer = third.post(f"{game}/pen/link").link("pen")

    assert guest.post(link).status == 404
    assert guest.post(newer).location == game
    assert roles(game, keeper, guest, third) == ["spectator", "scorekeeper", "spectator"]


def test_a_saved_entry_is_acknowledged_after_the_pen_has_moved(keeper, guest):
    game = keeper.start("Ann")
    keeper.write(game, version=0, key="lost-reply", **ENTRY)
    guest.take_pen_from(keeper, game)

    board = keeper.write(game, version=0, key="lost-reply", **ENTRY)

    assert (board.role, board.totals) == ("spectator", [12])


def test_starting_the_next_game_does_not_lock_the_first_creator_out(keeper, guest):
    second = guest.post(f"{play_short(keeper, {'Ann': 0, 'Bob': 9})}/next").location
    assert roles(second, keeper, guest) == ["spectator", "scorekeeper"]

    assert keeper.post(f"{second}/pen/back").location == second

    assert roles(second, keeper, guest) == ["scorekeeper", "spectator"]


@pytest.fixture
def chain(app, keeper):
    """A game, and four phones that had its pen in this order."""
    game, phones = keeper.start("Ann"), [keeper, Phone(app), Phone(app), Phone(app)]
    for giver, taker in pairwise(phones):
        taker.take_pen_from(giver, game)
    return game, *phones


def offered(game, *phones):
    """Who has the button to take the pen back, on the page and once it is refreshed."""
    on_page, refreshed = (
        [bool(phone.get(path).soup.select("#pen-back button")) for phone in phones]
        for path in (game, f"{game}/pen/back")
    )
    assert on_page == refreshed
    return on_page


@pytest.mark.both_databases
def test_an_earlier_holder_outranks_a_later_one(chain, guest):
    game, creator, second, third, fourth = chain
    link = fourth.post(f"{game}/pen/link").link("pen")
    assert offered(game, creator, second, third, fourth, guest) == [True, True, True, False, False]

    assert second.post(f"{game}/pen/back").location == game

    assert roles(game, second, fourth) == ["scorekeeper", "spectator"]
    assert offered(game, creator, third, fourth) == [True, False, False]
    assert [phone.post(f"{game}/pen/back").status for phone in (third, fourth)] == [403, 403]
    assert fourth.post(link).status == 404


def test_a_second_tap_on_take_back_changes_nothing(chain):
    game, _, second, *_ = chain
    first, again = (second.post(f"{game}/pen/back", HTMX).board for _ in range(2))
    assert first == again


@pytest.mark.both_databases
def test_a_pen_handed_back_by_link_drops_the_later_holders_too(chain):
    game, _, second, third, fourth = chain
    second.take_pen_from(fourth, game)
    assert offered(game, third, fourth) == [False, False]


@pytest.mark.both_databases
def test_the_groups_creator_outranks_those_who_had_the_pen_before_them(app, keeper, guest):
    game = guest.post(f"{play_short(keeper, {'Ann': 0, 'Bob': 9})}/next").location
    second, third = Phone(app), Phone(app)
    second.take_pen_from(guest, game)
    third.take_pen_from(second, game)

    keeper.post(f"{game}/pen/back")

    assert offered(game, guest, second, third) == [True, False, False]


def test_every_board_says_that_the_pen_moved_until_the_next_write(app, keeper, guest):
    game = keeper.start("Ann")

    def lines():
        return [texts(phone.get(game), "#pen-moved") for phone in (guest, keeper, Phone(app))]

    assert lines() == [[], [], []]
    guest.take_pen_from(keeper, game)
    assert lines() == [["You have the pen now."], *[["The pen has moved to another phone."]] * 2]
    guest.write(game, **ENTRY)
    guest.do(game, "undo")
    assert lines() == [[], [], []]


def hand_over(phone, game):
    action, fields = form_with(phone.get(f"{game}/seats"), "[action$='/pen/link'] button")
    return phone.post(action, **fields)


def test_reloading_a_pen_link_cancels_nothing_and_replacing_it_cancels_once(keeper, guest):
    game = keeper.start("Ann")
    link, page = hand_over(keeper, game).link("pen"), hand_over(keeper, game)
    assert page.link("pen") == link

    action, fields = form_with(page, ".warning")
    newer, reloaded = (keeper.post(action, **fields).link("pen") for _ in range(2))

    assert link != newer == reloaded
    assert (guest.get(link).status, guest.get(newer).status) == (404, 200)


@pytest.mark.both_databases
def test_a_link_that_was_taken_back_never_returns(keeper, guest):
    game = keeper.start("Ann")
    link = hand_over(keeper, game).link("pen")
    guest.post(link)
    keeper.post(f"{game}/pen/back")

    assert hand_over(keeper, game).link("pen") != link
    assert guest.post(link).status == 404


def test_a_creator_is_warned_before_cancelling_the_scorekeepers_link(keeper, guest):
    game = keeper.start("Ann")
    guest.take_pen_from(keeper, game)
    link = hand_over(guest, game).link("pen")

    warned = hand_over(keeper, game)
    assert (warned.soup.select(".qr"), guest.get(link).status) == ([], 200)

    action, fields = form_with(warned, ".warning")
    assert keeper.post(action, **fields).link("pen") != link
    assert guest.get(link).status == 404


def test_an_entry_from_before_the_pen_moved_is_stale(keeper, guest):
    game = keeper.start("Ann")
    guest.take_pen_from(keeper, game)
    keeper.post(f"{game}/pen/back")
    assert keeper.send(game, "entries", version=0, **ENTRY).status == 409
